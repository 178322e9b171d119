package run

import (
	"cmp"

	"cgt/eval/game"
	"cgt/eval/number"
)

func relationOf(order int) game.Relation {
	switch {
	case order < 0:
		return game.Less
	case order > 0:
		return game.Greater
	}
	return game.Equal
}

// compare tells how two games, two strings or two lists compare. Of lists, the first items that
// differ decide.
func (th *Thread) compare(a, b Value) game.Relation {
	if a.isSmallInt() && b.isSmallInt() {
		return relationOf(cmp.Compare(a.word, b.word))
	}
	s, aIsText := a.ref.(text)
	t, bIsText := b.ref.(text)
	switch {
	case areShortGames(a, b):
		return th.Space.Compare(th.ToForm(a, "a comparison"), th.ToForm(b, "a comparison"))
	case a.IsGame() && b.IsGame():
		return th.compareStops(a, b)
	case aIsText && bIsText:
		return relationOf(cmp.Compare(s, t))
	case a.IsList() && b.IsList():
		xs, ys := th.toList(a, "a comparison").items, th.toList(b, "a comparison").items
		for i := range min(len(xs), len(ys)) {
			if !th.equal(xs[i], ys[i]) {
				return th.compare(xs[i], ys[i])
			}
		}
		return relationOf(cmp.Compare(len(xs), len(ys)))
	}
	x, _ := a.ref.(*mapping)
	if y, _ := b.ref.(*mapping); x != nil && y != nil && x.isSet && y.isSet {
		return th.inclusion(x, y)
	}
	if relation, ok := th.order(a, b); ok {
		return relation
	}
	advice := ""
	if _, ok := a.ref.(boolean); ok {
		advice = "; conditions are joined with and and or"
	} else if a.IsOperand() || b.IsOperand() {
		advice = "; only games under normal play have an order"
	}
	Failf("cannot compare %s with %s%s", th.Mention(a), th.Mention(b), advice)
	return game.Equal
}

// compareStops compares two numbers, or a short game with a number that is not dyadic, and so is neither of its stops.
func (th *Thread) compareStops(a, b Value) game.Relation {
	aLeft, aRight := th.stops(a)
	bLeft, bRight := th.stops(b)
	if order := aRight.Cmp(bLeft); order == aLeft.Cmp(bRight) {
		return relationOf(order)
	}
	return game.Confused
}

// areShortGames reports whether a and b are short games, and not both plain numbers.
func areShortGames(a, b Value) bool {
	_, aIsForm := WithoutSummands(a).ref.(gameForm)
	_, bIsForm := WithoutSummands(b).ref.(gameForm)
	return aIsForm && b.IsGame() && !b.isNonDyadic() || bIsForm && a.IsGame() && !a.isNonDyadic()
}

func (th *Thread) equal(a, b Value) bool {
	if a.isSmallInt() && b.isSmallInt() {
		return a.word == b.word
	}
	if areShortGames(a, b) && b.isSmallInt() {
		return th.compare(a, b) == game.Equal
	}
	return th.same(a, b, byValue)
}

func (th *Thread) stops(v Value) (left, right number.Number) {
	if x, ok := v.AsNumber(); ok {
		return x, x
	}
	return th.Space.Games().Stops(th.ToGame(v, "a comparison"))
}

func (th *Thread) leftStop(v Value) number.Number {
	x, _ := th.stops(v)
	return x
}

// order lets an operand that is [Ordered] compare a with b.
func (th *Thread) order(a, b Value) (game.Relation, bool) {
	if ordered, ok := ObjectWith[Ordered](a, b); ok {
		return ordered.Compare(th.OperatorCall("a comparison"), a, b), true
	}
	return game.Equal, false
}

// inclusion compares two sets.
func (th *Thread) inclusion(x, y *mapping) game.Relation {
	relation := relationOf(x.entries.Len() - y.entries.Len())
	if relation == game.Greater {
		x, y = y, x
	}
	for e := range x.all() {
		th.Budget.Poll()
		if !y.has(e) {
			return game.Confused
		}
	}
	return relation
}
