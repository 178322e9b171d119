package rules

import (
	"slices"
	"unsafe"

	"cgt/eval/budget"
	"cgt/eval/number"
)

// Move is a move in one summand of a game.
type Move struct {
	site  *moveSite
	after *Form
}

// moveSite is one term of a game, in which moves are made.
type moveSite struct {
	terms  []term
	index  int
	before *Form
}

// Before returns the summand in which the move is made.
func (m Move) Before() *Form { return m.site.before }

// After returns what that summand becomes.
func (m Move) After() *Form { return m.after }

// Play returns the whole game after the move.
func (s *Space) Play(m Move) *Form {
	terms, index := m.site.terms, m.site.index
	var changed []term
	if m.after != s.zero {
		changed = append(changed, term{m.after, one})
	}
	if t := terms[index]; t.count.Cmp(t.sign()) != 0 {
		changed = append(changed, term{t.form, t.count.Sub(t.sign())})
	}
	return s.sumOf(slices.Concat(terms[:index], changed, terms[index+1:]))
}

// listing finds the moves in the summands of a game, asking each position only once.
type listing struct {
	*Space
	offered map[*Form][]part[*Form]
	// returned, unless it is nil, hears of each position that gives way to the game that it says it is.
	returned func(f, is *Form)
}

func (s *Space) newListing() listing {
	return listing{Space: s, offered: map[*Form][]part[*Form]{}}
}

func (l listing) ask(f *Form, wanted Player) []part[*Form] {
	parts, ok := l.offered[f]
	if !ok {
		var options Options[*Form]
		l.turn.Hold(func() { f.body.Moves(Offers{space: l.Space, options: &options, wanted: wanted}) })
		parts = options.parts
	}
	return parts
}

// terms returns the distinct summands of f. A position that says what game it is gives way to that game.
func (l listing) terms(f *Form) []term {
	return l.merge(l.flatten(f, func(f *Form) ([]term, bool) {
		if _, native := f.body.(Native); native || !isRulesetPosition(f) {
			return openSums(f)
		}
		parts := l.ask(f, Both)
		if len(parts) == 1 && parts[0].role == itself {
			if l.returned != nil {
				l.returned(f, parts[0].position)
			}
			return []term{{parts[0].position, one}}, true
		}
		l.offered[f] = parts
		return nil, false
	}))
}

// options returns the distinct options that a player has in one copy of the term. For Both they
// must be the same for the two players.
func (l listing) options(t term, player Player) []*Form {
	if t.count.Sign() < 0 {
		player = player.Opponent()
	}
	parts := l.ask(t.form, player)
	if player != Both {
		return l.distinct(t, parts, player)
	}
	left := l.distinct(t, parts, Left)
	if slices.ContainsFunc(parts, func(p part[*Form]) bool { return p.role&players != players }) &&
		!slices.Equal(l.sortedIdentities(left), l.sortedIdentities(l.distinct(t, parts, Right))) {
		l.FailPartizan(t.form)
	}
	return left
}

func (l listing) distinct(t term, parts []part[*Form], player Player) []*Form {
	_, native := t.form.body.(Native)
	seen := map[uint32]bool{}
	var options []*Form
	for _, p := range parts {
		l.budget.Poll()
		if p.role&role(player) == 0 {
			continue
		}
		if !native {
			id := l.Identity(p.position)
			if seen[id] {
				continue
			}
			seen[id] = true
		}
		options = append(options, l.Times(t.sign(), p.position))
	}
	return options
}

func (l listing) sortedIdentities(options []*Form) []uint32 {
	ids := make([]uint32, len(options))
	for i, option := range options {
		ids[i] = l.Identity(option)
	}
	slices.Sort(ids)
	return ids
}

// refusePartizanPositions ends the work if the players have different options in a summand that is a position of a
// ruleset. Its value could take hours to show that.
func (s *Space) refusePartizanPositions(f *Form) {
	l := s.newListing()
	for _, t := range l.terms(f) {
		if _, isImpartial := t.form.body.(Impartial); !isImpartial && isRulesetPosition(t.form) && !t.form.IsSimplified() {
			l.options(t, Both)
		}
	}
}

// FailPartizan ends the work, because a question about f named no player.
func (s *Space) FailPartizan(f *Form) {
	Failf("%s is not impartial, so say which player moves: left or right", s.Brief(f))
}

// collect returns the moves to the options that choose picks from each term.
func (s *Space) collect(terms []term, choose func(index int) []*Form) []Move {
	var moves []Move
	for index, t := range terms {
		options := choose(index)
		budget.CheckItems(len(moves)+len(options), "moves")
		site := &moveSite{terms, index, s.Times(t.sign(), t.form)}
		for _, option := range options {
			moves = append(moves, Move{site, option})
		}
	}
	return moves
}

// Moves returns the player's moves in f, summand by summand, with no form twice. Both asks for the
// moves of an impartial game.
func (s *Space) Moves(f *Form, player Player) []Move {
	l := s.newListing()
	terms := l.terms(f)
	return s.collect(terms, func(index int) []*Form { return l.options(terms[index], player) })
}

// Addend is one of the distinct summands of a game, with how often it occurs.
type Addend struct {
	site *moveSite
}

// Form returns one copy of the summand.
func (a Addend) Form() *Form { return a.site.before }

// Copies returns how often the summand occurs: a positive integer of any size.
func (a Addend) Copies() number.Number { return a.site.terms[a.site.index].count.Abs() }

// Addends returns the summands of f in which [Space.Moves] finds the moves. It reduces nothing.
func (s *Space) Addends(f *Form) []Addend {
	terms := s.newListing().terms(f)
	addends := make([]Addend, len(terms))
	for index, t := range terms {
		s.budget.Poll()
		addends[index] = Addend{&moveSite{terms, index, s.Times(t.sign(), t.form)}}
	}
	return addends
}

// MovesIn returns those of [Space.Moves] that are made in the summand.
func (s *Space) MovesIn(a Addend, player Player) []Move {
	options := s.newListing().options(a.site.terms[a.site.index], player)
	moves := make([]Move, len(options))
	for i, option := range options {
		moves[i] = Move{a.site, option}
	}
	return moves
}

// ChooseMoves returns some of the player's moves in f. For each distinct summand, choose gets a
// function that lists its options as [Space.Moves] would, and returns those that it wants.
func (s *Space) ChooseMoves(f *Form, player Player, choose func(summand, rest *Form, options func() []*Form) []*Form) []Move {
	l := s.newListing()
	terms := l.terms(f)
	return s.collect(terms, func(index int) []*Form {
		t := terms[index]
		rest := s.Play(Move{&moveSite{terms: terms, index: index}, s.zero})
		return choose(s.Times(t.sign(), t.form), rest, func() []*Form { return l.options(t, player) })
	})
}

// Components returns the summands of f. A position that says it is a sum, or is [Divisible],
// gives its parts.
func (s *Space) Components(f *Form) []*Form {
	var components []*Form
	for _, t := range s.newListing().terms(f) {
		parts := []*Form{t.form}
		if whole, ok := t.form.body.(Divisible); ok {
			parts = whole.Components()
		}
		copies, ok := t.count.Abs().Int64()
		if !ok || copies > budget.MaxItems {
			copies = budget.MaxItems + 1
		}
		budget.CheckItems(len(components)+int(copies)*len(parts), "components")
		s.budget.Reserve(2 * copies * int64(len(parts)) * int64(unsafe.Sizeof(f)))
		for _, part := range parts {
			s.budget.Poll()
			components = append(components, slices.Repeat([]*Form{s.Times(t.sign(), part)}, int(copies))...)
		}
	}
	return components
}
