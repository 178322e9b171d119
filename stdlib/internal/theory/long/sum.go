package long

import (
	"fmt"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/stdlib/internal/theory/recursion"
	"cgt/stdlib/internal/theory/surreal"
)

// maxPairs bounds the pairs of a follower of each summand, of which a sum makes a canonical form each.
const maxPairs = 250_000

// Neg returns -g.
func (th Theory) Neg(g Game) Game {
	stops := budget.Map(th.field.Budget, g.stops, surreal.Number.Neg)
	slices.Reverse(stops)
	return Game{th.games.Add(th.games.Neg(g.shape), th.games.Number(number.Int(int64(len(stops)-1)))), stops}
}

// Sub returns g - h.
func (th Theory) Sub(g, h Game) Game { return th.Add(g, th.Neg(h)) }

// Add returns g + h.
func (th Theory) Add(g, h Game) Game {
	if len(g.stops) == 1 {
		g, h = h, g
	}
	if len(h.stops) == 1 {
		// The shape of h has the one stop 0, so the ranks add as the stops do.
		return th.trimmed(Game{th.games.Add(g.shape, h.shape), th.shifted(g.stops, h.stops[0])})
	}
	if sum, ok := th.addTranslates(g, h); ok {
		return sum
	}
	size := func(g Game) number.Number {
		stops, followers := th.survey(g.shape)
		return followers.Add(number.Int(int64(len(stops))))
	}
	if size(g).Mul(size(h)).Cmp(number.Int(maxPairs)) > 0 {
		budget.Exceed(fmt.Sprintf("this sum of games that are not short is too large: the limit is %d pairs of followers", maxPairs))
	}
	table := budget.Map(th.field.Budget, h.stops, func(y surreal.Number) []surreal.Number { return th.shifted(g.stops, y) })
	stops := th.ascending(slices.Concat(table...))
	s := summing{Theory: th, known: map[[2]game.Game]game.Game{}}
	for j := range h.stops {
		s.firstPlus = append(s.firstPlus, th.relabelling(func(i number.Number) number.Number { return th.rankAmong(stops, table[j][index(i)]) }))
	}
	for i := range g.stops {
		s.secondPlus = append(s.secondPlus, th.relabelling(func(j number.Number) number.Number { return th.rankAmong(stops, table[index(j)][i]) }))
	}
	return th.trimmed(Game{s.add(g.shape, h.shape), stops})
}

// addTranslates adds two games that are each a number plus a short game. The store does that without a limit.
func (th Theory) addTranslates(g, h Game) (_ Game, ok bool) {
	first, firstOK := th.AsShort(Game{g.shape, th.shifted(g.stops, g.stops[0].Neg())})
	second, secondOK := th.AsShort(Game{h.shape, th.shifted(h.stops, h.stops[0].Neg())})
	if !firstOK || !secondOK {
		return Game{}, false
	}
	sum := th.Short(th.games.Add(first, second))
	return Game{sum.shape, th.shifted(sum.stops, th.field.Add(g.stops[0], h.stops[0]))}, true
}

func (th Theory) shifted(stops []surreal.Number, by surreal.Number) []surreal.Number {
	return budget.Map(th.field.Budget, stops, func(x surreal.Number) surreal.Number { return th.field.Add(x, by) })
}

// summing adds followers of two shapes. Its results stop at ranks among the sums of a stop of each.
type summing struct {
	Theory
	// firstPlus[j] adds stop j of the second game to a follower of the first, and secondPlus is the other way round.
	firstPlus, secondPlus []*recursion.Function[game.Game]
	known                 map[[2]game.Game]game.Game
}

// add needs no simplicity rule. If two games that are no numbers add up to a number, then no other
// number fits between the options of the sum, and that one is a stop of an option.
func (s summing) add(g, h game.Game) game.Game {
	if j, rest, ok := s.asClosed(h); ok {
		return s.games.Add(s.firstPlus[j].Of(g), rest)
	}
	if i, rest, ok := s.asClosed(g); ok {
		return s.games.Add(s.secondPlus[i].Of(h), rest)
	}
	sum, ok := s.known[[2]game.Game{g, h}]
	if ok {
		return sum
	}
	s.field.Budget.Poll()
	side := func(ofG, ofH []game.Game) (options []game.Game) {
		for _, option := range ofG {
			options = append(options, s.add(option, h))
		}
		for _, option := range ofH {
			options = append(options, s.add(g, option))
		}
		return options
	}
	gLeft, gRight := s.games.StoredOptions(g)
	hLeft, hRight := s.games.StoredOptions(h)
	sum = s.games.Make(side(gLeft, hLeft), side(gRight, hRight))
	s.known[[2]game.Game{g, h}] = sum
	return sum
}

// Times returns the sum of n copies of g, or for a negative integer n of -g.
func (th Theory) Times(n number.Number, g Game) Game {
	if n.Sign() < 0 {
		n, g = n.Neg(), th.Neg(g)
	}
	total, two := Number(surreal.Number{}), number.Int(2)
	for ; n.Sign() > 0; n = n.FloorDiv(two) {
		if len(g.stops) == 1 {
			return th.Add(total, Game{th.games.Times(n, g.shape), []surreal.Number{th.field.Mul(g.stops[0], surreal.Rational(n))}})
		}
		if n.IsOdd() {
			total = th.Add(total, g)
		}
		if n.Cmp(two) >= 0 {
			g = th.Add(g, g)
		}
	}
	return total
}
