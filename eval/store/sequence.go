package store

import (
	"cgt/eval/game"
)

// Sequence keeps the start of an endless table, such as the nim-values of a heap game, in blocks.
type Sequence struct {
	Keeper  *Keeper
	Subject Subject
}

// Put adds the items from first on. Its key is that place and their number.
func (s Sequence) Put(first, count int, item func(place int) int, question string) {
	w := NewWriter(s.Keeper.games)
	w.write(NaturalsNode(count, func(i int) int { return item(first + i) }))
	s.Keeper.Put(Record{
		Subject: s.Subject.Key, Key: Key{uint64(first), uint64(count)}, Kind: Table, Data: w.Bytes(), Name: s.Subject.Name, Question: question,
	})
}

// From returns as many items from first on as one block has, or none.
func (s Sequence) From(first int) []uint32 {
	var best Key
	for _, key := range s.Keeper.shelf.Keys(s.Keeper.versioned(s.Subject.Key)) {
		if key.First <= uint64(first) && key.First+key.Second > max(uint64(first), best.First+best.Second) {
			best = key
		}
	}
	data := s.Keeper.Get(s.Subject.Key, best)
	if data == nil {
		return nil
	}
	items, err := Read(s.Keeper.games, data, func(n Node, _ [][]uint32, _ game.Game) []uint32 {
		if n.Shape != Naturals {
			return nil
		}
		return n.Naturals()
	})
	if err != nil || uint64(len(items)) != best.Second {
		s.Keeper.shelf.Fail(ErrDamaged)
		return nil
	}
	return items[uint64(first)-best.First:]
}
