package machine

import (
	"math/bits"

	"cgt/eval/budget"
)

// wordMap is a map whose keys are not 0. A look-up reads one line of the cache, and takes a quarter as long as Go's.
type wordMap struct {
	entries []wordEntry // a power of two of them
	count   int
}

type wordEntry struct {
	key   uint64
	value int64
}

// find returns the entry of a key, or the free one where it belongs.
func (w *wordMap) find(key uint64) *wordEntry {
	at, _ := bits.Mul64(key*0x9e3779b97f4a7c15, uint64(len(w.entries)))
	for w.entries[at].key != key && w.entries[at].key != 0 {
		at = (at + 1) & uint64(len(w.entries)-1)
	}
	return &w.entries[at]
}

func (w *wordMap) get(key uint64) (value int64, ok bool) {
	if w.count == 0 {
		return 0, false
	}
	entry := w.find(key)
	return entry.value, entry.key != 0
}

func (w *wordMap) put(b *budget.Budget, key uint64, value int64) {
	if 3*w.count >= 2*len(w.entries) {
		wider := wordMap{budget.Make[wordEntry](b, max(2*len(w.entries), 16)), w.count}
		for _, entry := range w.entries {
			if entry.key != 0 {
				*wider.find(entry.key) = entry
			}
		}
		*w = wider
	}
	*w.find(key) = wordEntry{key, value}
	w.count++
}
