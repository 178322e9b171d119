package game

import (
	"math/bits"

	"cgt/eval/number"
)

// cutsOf returns the cuts of {left | right}, if that is no number: a number is at least the game
// exactly when it is at most no Left option. Otherwise the numbers that fit lie from high to low.
func (s *Store) cutsOf(left, right []Game) cuts {
	c := cuts{high: noLeftCut, low: noRightCut}
	for _, option := range left {
		c.high = max(c.high, s.node(option).low)
	}
	for _, option := range right {
		c.low = min(c.low, s.node(option).high)
	}
	if !c.high.isVague() {
		c.high++
	}
	if !c.low.isVague() {
		c.low--
	}
	return c
}

// seenBy returns the cuts of the game for Left, and those of its negative for Right.
func (g cuts) seenBy(d side) cuts {
	if d == rightSide {
		return cuts{-g.high, -g.low}
	}
	return g
}

// atMost tries to settle G <= H by the cuts of the two.
func (g cuts) atMost(h cuts) (verdict, settled bool) {
	if g.low > h.low || g.high > h.high {
		return false, true
	}
	verdict = g.high < h.low || g.high == h.low && !g.high.isVague()
	return verdict, verdict
}

// Stops returns the numbers at which play in g stops when Left starts, and when Right does.
func (s *Store) Stops(g Game) (left, right number.Number) {
	return s.closed(s.stop(g, leftSide)).Number, s.closed(s.stop(g, rightSide)).Number
}

// stop returns the number at which play in g stops when that side starts.
func (s *Store) stop(g Game, d side) Game {
	n := s.node(g)
	switch {
	case g.IsNumber():
		return g
	case g.isListed() && d == leftSide:
		return Game(n.first)
	case g.isListed():
		return Game(n.second)
	case n.first != wideUps:
		return s.small(n.point(), 0, 0)
	}
	return s.Number(s.closed(g).Number)
}

// bestStop returns the best stop that a side reaches by a move to one of the options, of which
// there is at least one.
func (s *Store) bestStop(options []Game, d side) Game {
	best := s.stop(options[0], d.other())
	for _, option := range options[1:] {
		if stop := s.stop(option, d.other()); s.noWorse(d, stop, best) {
			best = stop
		}
	}
	return best
}

// simplestOnGrid returns the simplest number from the cut low to the cut high, neither of them
// vague, unless that lies off the grid.
func simplestOnGrid(low, high cut) (cut, bool) {
	const one = 1 << (gridBits + cutShift)
	if high < 0 {
		mirrored, ok := simplestOnGrid(-high, -low)
		return -mirrored, ok
	}
	if low <= 0 {
		return 0, true
	}
	if integer := (low + one - 1) &^ (one - 1); integer <= high {
		return integer, integer < gridEnd<<cutShift
	}
	cleared := bits.Len64(uint64((low-1)^high)) - 1
	return high >> cleared << cleared, cleared >= cutShift
}
