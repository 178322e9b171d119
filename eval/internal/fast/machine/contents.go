package machine

import (
	"iter"

	"cgt/eval/verdict"
)

// Items yields the words, in the pool, of the items that a Subset has.
func (u *Universe) Items(subset int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for i, word := range u.Words[:min(len(u.Words), MaxSubset)] {
			if subset>>i&1 != 0 && !yield(word) {
				return
			}
		}
	}
}

// Contents returns a hash of the numbers and cells in a word, which is the same in any order.
func (m *Machine) Contents(t *Type, word int64) (hash uint64) {
	switch {
	case t.Kind == Member:
		return m.Contents(t.Universe.Item, t.Universe.Words[word])
	case t.Kind == PackedGrid:
		return m.Contents(GridType, m.Unpack(t, word))
	case t.Kind == Subset:
		for item := range t.Universe.Items(word) {
			hash += m.Contents(t.Universe.Item, item)
		}
	case !t.InHeap():
		return verdict.Mix(verdict.Mix(uint64(word)+verdict.Mix(uint64(t.Kind))) + 1)
	default:
		for i, item := range m.Items(word) {
			if t.Kind != Grid || i >= gridHeader {
				hash += m.Contents(t.At(i), item)
			}
		}
	}
	return hash
}
