package fast

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/run"
)

// A list among the arguments of a ruleset is often passed on as it is, such as a subtraction set, or only ever
// loses items, such as the edges of a graph. Then a position needs just its number, or a bit for each item.

// universe numbers the values that have been given for one argument, or their items.
type universe struct {
	*machine.Universe
	values []run.Value
	byHash map[uint64][]int
}

// universesOf returns an empty universe for each type that has one, and nil for the others.
func universesOf(types []*machine.Type) []*universe {
	universes := make([]*universe, len(types))
	for i, t := range types {
		if t.Universe != nil {
			universes[i] = &universe{Universe: t.Universe, byHash: map[uint64][]int{}}
		}
	}
	return universes
}

func placeOf(universes []*universe, u *machine.Universe) int {
	return slices.IndexFunc(universes, func(own *universe) bool { return own != nil && own.Universe == u })
}

// number returns that of a value, or Unset if it is of another type.
func (u *universe) number(e *exchange, v run.Value) int64 {
	if last := len(u.values) - 1; last >= 0 && run.IsComparable(v) && u.values[last] == v {
		return int64(last)
	}
	hash := e.thread.HashOfForm(v)
	for _, n := range u.byHash[hash] {
		if e.thread.SameForm(u.values[n], v) {
			return int64(n)
		}
	}
	word := e.store(u.Item, v)
	if word == machine.Unset {
		return word
	}
	n := len(u.values)
	u.Add(word)
	u.values, u.byHash[hash] = append(u.values, v), append(u.byHash[hash], n)
	return int64(n)
}

// outOfOrder is no subset: the items are not in the order of the universe, or it has no room for them.
const outOfOrder = -1

// subset returns the bits of the items, or Unset if they are of another type, or outOfOrder.
func (u *universe) subset(e *exchange, items []run.Value) (bits int64) {
	for _, item := range items {
		n := u.number(e, item)
		switch {
		case n == machine.Unset:
			return n
		case n >= machine.MaxSubset || bits>>n != 0:
			return outOfOrder
		}
		bits |= 1 << n
	}
	return bits
}

// restart empties the universe, and fills it so that the items are in its order. If they are sorted it keeps
// the old ones too, since the next list may then be of those.
func (u *universe) restart(e *exchange, items []run.Value) {
	if order := e.thread.Order(); slices.IsSortedFunc(items, order) {
		all := slices.Concat(u.values, items)
		slices.SortFunc(all, order)
		all = slices.CompactFunc(all, e.thread.SameForm)
		if len(all) <= machine.MaxSubset {
			items = all
		}
	}
	u.Clear()
	u.values, u.byHash = nil, map[uint64][]int{}
	u.subset(e, items)
}
