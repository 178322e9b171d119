// Package long has the games with finitely many moves whose play stops at any numbers, such as {omega | 1/3}.
//
// The theorems of number avoidance and translation hold for them, as docs/methods/numbers.md shows. So nobody moves in a
// number while anything else is left, and which of two such games is greater depends only on the order of their stops.
// The same then goes for canonical forms. A game is held as the short game that has the ranks of its stops in their place.
// Only the simplicity rule, and the adding of two stops, look at the numbers themselves.
package long

import (
	"slices"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/stdlib/internal/theory/recursion"
	"cgt/stdlib/internal/theory/surreal"
	"cgt/stdlib/internal/theory/temperature"
)

// Game is a canonical form. Equal games that this package returns have the same shape and the same stops.
type Game struct {
	// shape stops at the integer i where the game stops at stops[i].
	shape game.Game
	stops []surreal.Number // ascending
}

// Theory computes with the games of one store.
type Theory struct {
	games *game.Store
	field surreal.Field
}

// New returns the theory of a store.
func New(games *game.Store) Theory { return Theory{games, surreal.Field{Budget: games.Budget()}} }

// Parts returns the short game whose stops are the ranks of those of g, and these stops. The caller must not change them.
func (g Game) Parts() (shape game.Game, stops []surreal.Number) { return g.shape, g.stops }

// follower returns a follower of g by its shape. It may have stops that it does not use.
func (g Game) follower(shape game.Game) Game { return Game{shape, g.stops} }

func (g Game) stopAt(rank number.Number) surreal.Number { return g.stops[index(rank)] }

func index(rank number.Number) int {
	i, _ := rank.Int64()
	return int(i)
}

// Number returns x as a game.
func Number(x surreal.Number) Game { return Game{game.Zero, []surreal.Number{x}} }

// AsNumber returns g if it is a number.
func (th Theory) AsNumber(g Game) (surreal.Number, bool) {
	rank, ok := th.games.AsNumber(g.shape)
	return g.stopAt(rank), ok
}

// Short returns a short game as a Game.
func (th Theory) Short(g game.Game) Game {
	shape, stops := th.ranked(g)
	return Game{shape, budget.Map(th.field.Budget, stops, surreal.Rational)}
}

// AsShort returns g if it is a short game.
func (th Theory) AsShort(g Game) (game.Game, bool) {
	if slices.ContainsFunc(g.stops, func(x surreal.Number) bool { return !x.IsDyadic() }) {
		return game.Zero, false
	}
	return th.relabelling(func(rank number.Number) number.Number {
		x, _ := g.stopAt(rank).AsRational()
		return x
	}).Of(g.shape), true
}

// relabelling replaces each stop of a short game by its image. The map must keep their order.
func (th Theory) relabelling(image func(stop number.Number) number.Number) *recursion.Function[game.Game] {
	return recursion.New(th.games, func(g game.Game) (game.Game, bool) {
		closed, ok := th.games.AsClosed(g)
		if !ok {
			return g, false
		}
		closed.Number = image(closed.Number)
		return th.games.Closed(closed), true
	}, func(_ game.Game, left, right []game.Game) game.Game { return th.games.Make(left, right) })
}

// survey returns the stops of all the followers of a short game, ascending, and counts those that a sum may go through:
// all but closed forms, and the followers of the largest nimber.
func (th Theory) survey(g game.Game) (stops []number.Number, followers number.Number) {
	var star number.Number
	listed := int64(0)
	recursion.New(th.games, func(g game.Game) (struct{}, bool) {
		closed, ok := th.games.AsClosed(g)
		if ok {
			stops = append(stops, closed.Number)
			if closed.Star.Cmp(star) > 0 {
				star = closed.Star
			}
		}
		return struct{}{}, ok
	}, func(game.Game, []struct{}, []struct{}) struct{} {
		listed++
		return struct{}{}
	}).Of(g)
	budget.Sort(th.field.Budget, stops, number.Number.Cmp)
	return slices.CompactFunc(stops, func(x, y number.Number) bool { return x.Cmp(y) == 0 }), star.Add(number.Int(listed))
}

// ranked returns the stops within a short game, and that game with their ranks in their place.
func (th Theory) ranked(g game.Game) (shape game.Game, stops []number.Number) {
	stops, _ = th.survey(g)
	if last := len(stops) - 1; stops[0].Sign() == 0 && stops[last].Cmp(number.Int(int64(last))) == 0 &&
		!slices.ContainsFunc(stops, func(x number.Number) bool { return !x.IsInt() }) {
		return g, stops
	}
	return th.relabelling(func(stop number.Number) number.Number {
		rank, _ := slices.BinarySearchFunc(stops, stop, number.Number.Cmp)
		return number.Int(int64(rank))
	}).Of(g), stops
}

// trimmed returns g without the stops that it does not use.
func (th Theory) trimmed(g Game) Game {
	shape, used := th.ranked(g.shape)
	return Game{shape, budget.Map(th.field.Budget, used, g.stopAt)}
}

// ascending sorts numbers in place, and drops the repeats.
func (th Theory) ascending(xs []surreal.Number) []surreal.Number {
	budget.Sort(th.field.Budget, xs, th.field.Cmp)
	return slices.CompactFunc(xs, func(x, y surreal.Number) bool { return th.field.Cmp(x, y) == 0 })
}

func (th Theory) rankAmong(stops []surreal.Number, x surreal.Number) number.Number {
	rank, _ := slices.BinarySearchFunc(stops, x, th.field.Cmp)
	return number.Int(int64(rank))
}

// together returns shapes for the games that share one list of stops.
func (th Theory) together(games ...Game) (shapes []game.Game, stops []surreal.Number) {
	for _, g := range games {
		stops = append(stops, g.stops...)
	}
	stops = th.ascending(stops)
	return budget.Map(th.field.Budget, games, func(g Game) game.Game {
		if len(g.stops) == len(stops) {
			return g.shape
		}
		return th.relabelling(func(rank number.Number) number.Number { return th.rankAmong(stops, g.stopAt(rank)) }).Of(g.shape)
	}), stops
}

// Compare tells how g compares with h.
func (th Theory) Compare(g, h Game) game.Relation {
	shapes, _ := th.together(g, h)
	return th.games.Compare(shapes[0], shapes[1])
}

// Make returns {left | right}.
func (th Theory) Make(left, right []Game) Game {
	shapes, stops := th.together(slices.Concat(left, right)...)
	lefts, rights := shapes[:len(left)], shapes[len(left):]
	made := Game{th.games.Make(lefts, rights), stops}
	if !made.shape.IsNumber() {
		return th.trimmed(made)
	}
	// Some number fits between the options of the shape, and so between those of the game.
	return Number(th.field.Simplest(th.bound(made, lefts, game.Greater), th.bound(made, rights, game.Less)))
}

// bound returns the end of the numbers that fit beside one player's options. That player favours what is so related to it.
func (th Theory) bound(g Game, options []game.Game, favoured game.Relation) surreal.Bound {
	var best number.Number
	fits := false
	for i, option := range options {
		leftStop, stop := th.games.Stops(option)
		if favoured == game.Less {
			stop = leftStop
		}
		if i == 0 || th.games.Compare(th.games.Number(stop), th.games.Number(best)) == favoured {
			best, fits = stop, true
		}
		if relation := th.games.Compare(option, th.games.Number(best)); relation == favoured || relation == game.Equal {
			fits = false
		}
	}
	if len(options) == 0 {
		return surreal.Bound{}
	}
	return surreal.Bound{At: g.stopAt(best), Exists: true, Inclusive: fits}
}

// Tiny returns {0 || 0 | -g}.
func (th Theory) Tiny(g Game) Game {
	zero := []Game{Number(surreal.Number{})}
	return th.Make(zero, []Game{th.Make(zero, []Game{th.Neg(g)})})
}

// Options returns the canonical options of a game that is no number, in the order in which they are printed.
func (th Theory) Options(g Game) (left, right []Game) {
	lefts, rights := th.games.Options(g.shape)
	option := func(shape game.Game) Game { return th.trimmed(g.follower(shape)) }
	return budget.Map(th.field.Budget, lefts, option), budget.Map(th.field.Budget, rights, option)
}

// Stops returns the numbers at which play in g stops when Left starts, and when Right does.
func (th Theory) Stops(g Game) (left, right surreal.Number) {
	leftRank, rightRank := th.games.Stops(g.shape)
	return g.stopAt(leftRank), g.stopAt(rightRank)
}

// Reduced returns the simplest game that differs from g by less than every positive number.
func (th Theory) Reduced(g Game) Game {
	return th.trimmed(g.follower(temperature.Reduced(th.games, g.shape)))
}

// Birthday returns the day on which g is born, if that of each of its stops is known.
func (th Theory) Birthday(g Game) (day surreal.Number, found bool) {
	days := make([]surreal.Number, len(g.stops))
	for i, stop := range g.stops {
		days[i], found = th.field.Birthday(stop)
		if !found {
			return day, false
		}
	}
	return recursion.New(th.games, func(shape game.Game) (surreal.Number, bool) {
		rank, rest, ok := th.asClosed(shape)
		return th.field.Add(days[rank], surreal.Rational(th.games.Birthday(rest))), ok
	}, func(_ game.Game, left, right []surreal.Number) surreal.Number {
		return th.field.Add(slices.MaxFunc(slices.Concat(left, right), th.field.Cmp), surreal.Rational(number.Int(1)))
	}).Of(g.shape), true
}

// asClosed returns the rank of the one stop of a shape, and its ups and star, if that is all of it.
func (th Theory) asClosed(shape game.Game) (rank int, rest game.Game, ok bool) {
	closed, ok := th.games.AsClosed(shape)
	if !ok {
		return 0, game.Zero, false
	}
	return index(closed.Number), th.games.Closed(game.Closed{Ups: closed.Ups, Star: closed.Star}), true
}
