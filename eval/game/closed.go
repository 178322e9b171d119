package game

import (
	"fmt"

	"cgt/eval/number"
)

// Closed is the game Number + Ups.^ + *Star. Such games are stored without their options, so
// their size costs nothing.
type Closed struct {
	Number number.Number // dyadic
	Ups    number.Number // an integer, negative for downs
	Star   number.Number // an integer, not negative
}

const (
	// A closed form is small if its number is on the grid and its ups and star are below this.
	smallBound = 1 << 30
	// wideUps marks the node of any other.
	wideUps = 1 << 31
)

// Closed returns the game c. It panics if c breaks the conditions on its fields.
func (s *Store) Closed(c Closed) Game {
	if !c.Number.IsDyadic() || !c.Ups.IsInt() || !c.Star.IsInt() || c.Star.Sign() < 0 {
		panic(fmt.Sprintf("game: %v is not a short game", c))
	}
	point := numberCut(c.Number)
	ups, upsFit := c.Ups.Int64()
	star, starFits := c.Star.Int64()
	if !point.isVague() && upsFit && starFits && max(ups, -ups, star) < smallBound {
		return s.small(point, ups, star)
	}
	return s.wideClosed(c, point)
}

// Number returns the dyadic number x as a game.
func (s *Store) Number(x number.Number) Game {
	return s.Closed(Closed{Number: x})
}

// Nimber returns *n, for an integer n that is not negative.
func (s *Store) Nimber(n number.Number) Game {
	return s.Closed(Closed{Star: n})
}

// AsClosed returns the parts of g, if it is a number plus ups plus a nimber.
func (s *Store) AsClosed(g Game) (Closed, bool) {
	if g.isListed() {
		return Closed{}, false
	}
	return s.closed(g), true
}

// AsNumber returns g if it is a number.
func (s *Store) AsNumber(g Game) (number.Number, bool) {
	if !g.IsNumber() {
		return number.Number{}, false
	}
	return s.closed(g).Number, true
}

// AsNimber returns n if g is *n.
func (s *Store) AsNimber(g Game) (number.Number, bool) {
	c, ok := s.AsClosed(g)
	return c.Star, ok && c.Number.Sign() == 0 && c.Ups.Sign() == 0
}

func (s *Store) closed(g Game) Closed {
	n := s.node(g)
	if n.first == wideUps {
		return (*s.wide.Load())[n.second]
	}
	return Closed{n.point().number(), number.Int(n.ups()), number.Int(n.star())}
}

// point, ups and star are the parts of a small closed form.
func (n *node) point() cut  { return (n.low + 1) &^ (1<<cutShift - 1) }
func (n *node) ups() int64  { return int64(int32(n.first)) }
func (n *node) star() int64 { return int64(n.second) }

// clamped returns a count of ups or a star that compares with the small ones as the integer x does.
func clamped(x number.Number) int64 {
	if n, ok := x.Int64(); ok {
		return min(max(n, -smallBound), smallBound)
	}
	return smallBound * int64(x.Sign())
}

func closedKind(sign Relation) Game {
	if sign == Equal {
		return kindNumber
	}
	return kindUpStar
}

func (s *Store) small(point cut, ups, star int64) Game {
	kind := closedKind(infinitesimalSign(ups, star))
	hash := mix(mix(0, uint64(point)), uint64(ups)<<32|uint64(star))
	return s.intern(hash, kind, func(g Game) bool {
		n := s.node(g)
		return g&kindMask == kind && n.point() == point && n.ups() == ups && n.star() == star
	}, func(n *node) {
		n.outline, n.first, n.second = s.closedOutline(point, ups, star), uint32(ups), uint32(star)
	})
}

func (s *Store) wideClosed(c Closed, point cut) Game {
	ups, star := clamped(c.Ups), clamped(c.Star)
	hash := mix(mix(mix(1, c.Number.Hash()), c.Ups.Hash()), c.Star.Hash())
	return s.intern(hash, closedKind(infinitesimalSign(ups, star)), func(g Game) bool {
		return !g.isListed() && s.closed(g).equal(c)
	}, func(n *node) {
		wide := append(*s.wide.Load(), c)
		s.wide.Store(&wide)
		n.outline, n.first, n.second = s.closedOutline(point, ups, star), wideUps, uint32(len(wide)-1)
	})
}

func (c Closed) equal(d Closed) bool {
	return c.Number.Cmp(d.Number) == 0 && c.Ups.Cmp(d.Ups) == 0 && c.Star.Cmp(d.Star) == 0
}

func (c Closed) neg() Closed {
	return Closed{c.Number.Neg(), c.Ups.Neg(), c.Star}
}

func (c Closed) add(d Closed) Closed {
	return Closed{c.Number.Add(d.Number), c.Ups.Add(d.Ups), c.Star.Xor(d.Star)}
}

// addUpStar returns the closed form g plus so many ups plus *.
func (s *Store) addUpStar(g Game, ups int64) Game {
	return s.addClosed(g, s.small(0, ups, 1))
}

func (s *Store) addClosed(g, h Game) Game {
	if m, n := s.node(g), s.node(h); m.first != wideUps && n.first != wideUps {
		point, ups := m.point()+n.point(), m.ups()+n.ups()
		if max(point, -point) < gridEnd<<cutShift && max(ups, -ups) < smallBound {
			return s.small(point, ups, m.star()^n.star())
		}
	}
	return s.Closed(s.closed(g).add(s.closed(h)))
}

// A closed form with no more ups and star than this is cheaper to play out than to reason about.
const smallInfinitesimal = 16
