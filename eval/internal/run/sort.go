package run

import (
	"cmp"
	"slices"

	"cgt/eval/game"
)

func (v Value) isPlaced() bool {
	_, ok := ObjectWith[Placed](v)
	return ok
}

func (v Value) place() (near Value, rank int) {
	if placed, ok := ObjectWith[Placed](v); ok {
		return placed.Place()
	}
	return v, 0
}

// Order returns the order that sort uses: by type, and within a type by content.
func (th *Thread) Order() func(a, b Value) int {
	games := th.Space.Games()
	orderGames := games.Order()
	var order func(a, b Value) int
	order = func(a, b Value) int {
		th.Budget.Poll()
		a, b = a.unpacked(), b.unpacked()
		switch {
		case a.isSmallInt() && b.isSmallInt():
			return cmp.Compare(a.word, b.word)
		case a.IsGame() && b.IsGame():
			if areShortGames(a, b) {
				return orderGames(th.ToGame(a, "sort"), th.ToGame(b, "sort"))
			}
			return th.leftStop(a).Cmp(th.leftStop(b))
		case a.IsList() && b.IsList():
			return slices.CompareFunc(th.toList(a, "sort").items, th.toList(b, "sort").items, order)
		case sortClass(a) != sortClass(b):
			return cmp.Compare(sortClass(a), sortClass(b))
		case a.isPlaced() || b.isPlaced():
			x, xRank := a.place()
			y, yRank := b.place()
			if xRank == 0 && yRank == 0 {
				return order(x, y)
			}
			if found := th.orderPlaces(x, xRank, y, yRank); found != 0 {
				return found
			}
		case a.isIrrational() || b.isIrrational():
			return th.orderByStops(a, b)
		}
		switch ref := a.ref.(type) {
		case text:
			other, _ := b.ref.(text)
			return cmp.Compare(ref, other)
		case foreign:
			other, _ := b.ref.(foreign)
			return order(ref.key(byValue), other.key(byValue))
		case *mapping:
			other, _ := b.ref.(*mapping)
			return th.orderMappings(ref, other, order)
		case *Function, *Builtin:
			return cmp.Compare(th.Brief(a), th.Brief(b))
		}
		return cmp.Compare(a.word, b.word)
	}
	return order
}

func (th *Thread) orderPlaces(x Value, xRank int, y Value, yRank int) int {
	switch {
	case IsSet(x) && IsSet(y):
		return cmp.Or(th.orderByStops(x, y), cmp.Compare(xRank, yRank))
	case IsSet(x):
		xRank = 0
	case IsSet(y):
		yRank = 0
	}
	return cmp.Compare(xRank, yRank)
}

// orderByStops orders two games or numbers, which may be [Irrational].
func (th *Thread) orderByStops(a, b Value) int {
	stop := func(v Value) Value {
		if v.IsGame() {
			return Number(th.leftStop(v))
		}
		return v
	}
	return [...]int{game.Less: -1, game.Equal: 0, game.Greater: 1, game.Confused: 0}[th.compare(stop(a), stop(b))]
}

// sortClass is the same for values that are sorted among each other.
func sortClass(v Value) string {
	switch {
	case v.IsGame(), v.isIrrational(), v.isPlaced():
		return "game"
	case v.IsList():
		return "list"
	}
	// An object's type may have the name of one of the language's own, as a ruleset's does.
	if _, ok := v.AsObject(); ok {
		return "object " + v.ref.typeName()
	}
	return v.ref.typeName()
}

// orderMappings orders two sets or two maps as the lists of their entries.
func (th *Thread) orderMappings(a, b *mapping, order func(a, b Value) int) int {
	for i := range min(a.entries.Len(), b.entries.Len()) {
		x, y := a.at(i), b.at(i)
		found := order(x.rank, y.rank)
		if found == 0 && !a.isSet {
			found = order(x.value, y.value)
		}
		if found != 0 {
			return found
		}
	}
	return cmp.Compare(a.entries.Len(), b.entries.Len())
}
