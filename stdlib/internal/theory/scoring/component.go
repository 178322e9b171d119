package scoring

import (
	"fmt"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/eval/rules"
)

// A position lists each copy of a summand, and the table has each position, so longer sums are out of reach.
const maxSummands = 10_000

// component is a summand.
type component struct {
	id   int
	form *rules.Form // a negative too
	// moves has those of Left and of Right, the richest first.
	moves [rules.Both][]move
	// It equals its parts plus the points returned. The only part of one that has moves is itself.
	parts    position
	returned number.Number
	embedding
}

type componentKey struct {
	identity uint32
	negated  bool
}

// move is opened when it is first played, since that runs the rules of all that it leaves.
type move struct {
	// gain is in the mover's favour. Until the move is opened, it lacks the points that its summands return.
	gain     number.Number
	unopened *rules.Form
	leaves   position
}

// position is a sum of components, sorted by id.
type position []*component

func byID(a, b *component) int { return a.id - b.id }

// replacing returns p with other components in the place of the one at i.
func (p position) replacing(i int, others position) position {
	checkSummands(len(p) - 1 + len(others))
	sum := slices.Concat(p[:i], others, p[i+1:])
	slices.SortFunc(sum, byID)
	return sum
}

func checkSummands(count int) {
	if count > maxSummands {
		budget.Exceed(fmt.Sprintf("too many summands in a scoring game: the limit is %d", maxSummands))
	}
}

// open returns the points in f, and the summands that have moves.
func (s *search) open(f *rules.Form) (banked number.Number, p position) {
	s.space.Summands(f, func(summand *rules.Form, count number.Number) {
		if scored, ok := summand.Position().(points); ok {
			banked = banked.Add(scored.lead.Mul(count))
			return
		}
		c := s.component(summand, count.Sign() < 0)
		banked = banked.Add(c.returned.Mul(count.Abs()))
		if len(c.parts) == 0 {
			return
		}
		copies, fits := count.Abs().Int64()
		if !fits || copies > maxSummands {
			copies = maxSummands + 1
		}
		checkSummands(len(p) + int(copies)*len(c.parts))
		p = append(p, slices.Repeat(c.parts, int(copies))...)
	})
	slices.SortFunc(p, byID)
	return banked, p
}

// component runs the rules of a form that is no sum, or of its negative, unless that has been done.
func (s *search) component(f *rules.Form, negated bool) *component {
	key := componentKey{s.space.Identity(f), negated}
	if c := s.components[key]; c != nil {
		return c
	}
	sign := number.Int(1)
	if negated {
		sign = sign.Neg()
	}
	c := &component{form: s.space.Times(sign, f)}
	is := s.space.Unfold(f, func(movers rules.Player, option *rules.Form) {
		option = s.space.Times(sign, option)
		for _, player := range players {
			if movers == rules.Both || (movers == player) != negated {
				c.moves[player] = append(c.moves[player], move{gain: favour(player, s.Banked(option)), unopened: option})
			}
		}
	})
	switch {
	case is != nil:
		c.returned, c.parts = s.openReturned(s.space.Times(sign, is))
	case len(c.moves[rules.Left])+len(c.moves[rules.Right]) > 0:
		c.parts = position{c}
	}
	for _, player := range players {
		slices.SortStableFunc(c.moves[player], func(a, b move) int { return b.gain.Cmp(a.gain) })
	}
	c.id = len(s.components)
	s.components[key] = c
	return c
}

// openReturned is open for the game that a position says it is.
func (s *search) openReturned(f *rules.Form) (number.Number, position) {
	const longChain = 64
	if s.returns == longChain {
		// The space follows a chain of any length, and reports one that comes round.
		f = s.space.Sum(budget.Map(s.budget, s.space.Addends(f), func(a rules.Addend) *rules.Form { return s.space.Times(a.Copies(), a.Form()) })...)
	}
	s.returns++
	banked, p := s.open(f)
	s.returns--
	return banked, p
}

// opened returns a move of the player with its whole gain, and what it leaves.
func (s *search) opened(m *move, player rules.Player) *move {
	if m.unopened != nil {
		banked, leaves := s.open(m.unopened)
		*m = move{gain: favour(player, banked), leaves: leaves}
	}
	return m
}

// favour turns points as Left counts them into points as the player does, and back.
func favour(player rules.Player, x number.Number) number.Number {
	if player == rules.Right {
		return x.Neg()
	}
	return x
}
