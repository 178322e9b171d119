package rules

import (
	"encoding/binary"
	"slices"

	"cgt/eval/number"
)

// A position that says what game it is may state only its value in normal play. The checks in this file
// are for the questions that depend on its moves.

// abridged is a position whose rules may go on past the point where they say what game it is.
type abridged interface {
	// MovesPastReturn is Moves, but goes on wherever [Offers.Passes] says so. It reports false if that
	// does not come to an end.
	MovesPastReturn(offers Offers) bool
	// PlainMoves is MovesPastReturn, but also reports false if the rules fail.
	PlainMoves(offers Offers) bool
	// Excludes reports that an option which was found so lies outside the ruleset.
	Excludes(option *Form) bool
	// RunsOnBelowZero reports that only a return of 0 keeps play from counting down for ever.
	RunsOnBelowZero() bool
	// IsRearranged reports that the game is the position itself with its arguments in another order, as in a mirror image.
	IsRearranged(is *Form) bool
	// Shortcut is asked when the position says that it is a sum of such positions. It returns one of its ruleset
	// that has been found to cut play short so, with the game that it says it is; or else nil.
	Shortcut(is *Form) (f, says *Form)
}

// OptionsPastReturn returns what f would offer either player, or say that it is, if its rules went on where they return is.
func (s *Space) OptionsPastReturn(f, is *Form) (options []*Form, says *Form) {
	var past Options[*Form]
	f.body.Moves(Offers{space: s, options: &past, wanted: Both, passed: is})
	for _, p := range past.parts {
		if p.role == itself {
			return nil, p.position
		}
		options = append(options, p.position)
	}
	return options, nil
}

// PastReturn reports whether the moves are wanted that a return hides.
func (o Offers) PastReturn() bool { return o.passed != nil }

// Passes reports whether the rules must go on, though they say that the position is f.
func (o Offers) Passes(f *Form) bool {
	return o.passed != nil && (o.plain || f == o.space.zero || o.space.Identity(f) == o.space.Identity(o.passed))
}

// A return is refused if it takes more positions than this to confirm.
const maxTreeSteps = 20_000

// CheckReturn ends the work if f says that it is a game whose moves may not be its own. The purpose is what needs them.
func (s *Space) CheckReturn(f, is *Form, purpose string) {
	(&returnCheck{Space: s, purpose: purpose}).check(f, is)
}

// CheckReturns is CheckReturn for the positions that [Space.Moves] opens in f, and CheckOwnMoves for its summands.
func (s *Space) CheckReturns(f *Form, purpose string) {
	l := s.newListing()
	l.returned = (&returnCheck{Space: s, purpose: purpose}).check
	for _, t := range l.terms(f) {
		s.CheckOwnMoves(t.form, purpose)
	}
}

// returnCheck compares game trees, which it numbers from 1 on.
type returnCheck struct {
	*Space
	purpose string
	steps   int
	byForm  map[uint32]uint32
	byMoves map[string]uint32
}

func (c *returnCheck) check(f, is *Form) {
	ownRules, moveless := true, true
	c.Summands(is, func(summand *Form, _ number.Number) {
		if _, ok := summand.Canonical(); ok || summand.IsSimplified() {
			Failf("%s returns the value %s, which holds in normal play only: for %s the ruleset must offer its moves",
				c.Brief(f), c.Brief(summand), c.purpose)
		}
		_, isAbridged := summand.body.(abridged)
		ownRules, moveless = ownRules && isAbridged, moveless && c.isMoveless(summand)
	})
	position, isAbridged := f.body.(abridged)
	switch {
	case !isAbridged:
		return
	case ownRules && !moveless:
		// A split or a symmetry is a part of the rules, but a step to a smaller game of the same value is not.
		c.turn.Hold(func() { f, is = position.Shortcut(is) })
		if f == nil {
			return
		}
	case ownRules && position.IsRearranged(is), c.confirms(position, is, moveless):
		return
	}
	advice := "take that return out"
	if moveless {
		advice += ", or write a bare return if no move is left"
	}
	Failf("%s returns %s, which may hold in normal play only, since its ruleset goes on to other moves: for %s %s",
		c.Brief(f), c.Brief(is), c.purpose, advice)
}

// isMoveless reports that a form which is no sum offers nothing, or says that it is 0.
func (s *Space) isMoveless(f *Form) bool {
	if heap, ok := f.body.(Impartial); ok {
		return heap.MoveCount().Sign() == 0
	}
	if _, ok := f.Canonical(); ok || f.IsSum() {
		return f == s.zero
	}
	parts := listing{Space: s}.ask(f, Both)
	return len(parts) == 0 || parts[0].role == itself && parts[0].position == s.zero
}

// confirms reports whether the rules, if they went on, would offer no move, or just those of the game that they return.
func (c *returnCheck) confirms(position abridged, is *Form, moveless bool) bool {
	var past Options[*Form]
	finished := false
	c.turn.Hold(func() {
		finished = position.MovesPastReturn(Offers{space: c.Space, options: &past, wanted: Both, passed: is})
		// No game of value 0 has a move to 0. If these rules give one, the return is what ends play.
		past.parts = slices.DeleteFunc(past.parts, func(p part[*Form]) bool {
			return position.Excludes(p.position) || moveless && p.role != itself && c.allMoveless(p.position, maxReturnsInARow)
		})
	})
	if !finished || len(past.parts) == 0 {
		return finished
	}
	if past.parts[0].role == itself {
		return len(past.parts) == 1 && c.tree(is) == c.tree(past.parts[0].position) && c.steps <= maxTreeSteps
	}
	return !moveless && c.tree(is) == c.treeOver(past.parts) && c.steps <= maxTreeSteps
}

// A position is not followed through more returns than this to see that it has no move.
const maxReturnsInARow = 8

// allMoveless reports that no summand of f has a move, after at most so many returns.
func (s *Space) allMoveless(f *Form, returns int) bool {
	moveless := true
	s.Summands(f, func(summand *Form, _ number.Number) {
		if moveless && !s.isMoveless(summand) {
			is := s.Anatomy(summand).Returns
			moveless = is != nil && returns > 0 && s.allMoveless(is, returns-1)
		}
	})
	return moveless
}

// tree returns the number of the game tree of f, unless the steps run out.
func (c *returnCheck) tree(f *Form) uint32 {
	id := c.Identity(f)
	if tree, ok := c.byForm[id]; ok {
		return tree
	}
	c.steps++
	if c.steps > maxTreeSteps {
		return 0
	}
	var options []part[*Form]
	l := c.newListing()
	l.returned = c.check
	terms := l.terms(f)
	for _, t := range terms {
		if heap, ok := t.form.body.(Impartial); ok && heap.MoveCount().Cmp(number.Int(maxTreeSteps)) > 0 {
			c.steps = maxTreeSteps + 1
			return 0
		}
	}
	for _, player := range []Player{Left, Right} {
		for _, move := range c.collect(terms, func(index int) []*Form { return l.options(terms[index], player) }) {
			options = append(options, part[*Form]{position: c.Play(move), role: role(player)})
		}
	}
	tree := c.treeOver(options)
	c.byForm[id] = tree
	return tree
}

func (c *returnCheck) treeOver(options []part[*Form]) uint32 {
	if c.byMoves == nil {
		c.byForm, c.byMoves = map[uint32]uint32{}, map[string]uint32{}
	}
	var key []byte
	for _, player := range []Player{Left, Right} {
		var trees []uint32
		for _, option := range options {
			if option.role&role(player) != 0 {
				trees = append(trees, c.tree(option.position))
			}
		}
		slices.Sort(trees)
		for _, tree := range append(slices.Compact(trees), 0) {
			key = binary.LittleEndian.AppendUint32(key, tree)
		}
	}
	if c.byMoves[string(key)] == 0 {
		c.byMoves[string(key)] = uint32(len(c.byMoves) + 1)
	}
	return c.byMoves[string(key)]
}
