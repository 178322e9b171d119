package misere

import (
	"slices"

	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/theory/heap"
)

// offers is what a form offers, as sums of atoms that may not be settled yet.
type offers struct {
	both, left, right []position
	// is has one item, if the form says what game it is.
	is []position
}

// positionOf returns the form as a sum of atoms.
func (s *Solver) positionOf(f *rules.Form) position {
	return s.resolve(s.summands(f, false))
}

func (s *Solver) summands(f *rules.Form, negated bool) position {
	var terms []term
	s.space.Summands(f, func(summand *rules.Form, count number.Number) {
		terms = append(terms, term{s.atom(summand, negated != (count.Sign() < 0)), count.Abs()})
	})
	return terms
}

// resolve replaces each atom by what it stands for.
func (s *Solver) resolve(p position) position {
	var terms []term
	for _, t := range p {
		if !t.settled {
			s.settle(t.atom)
		}
		if len(p) == 1 && t.count.Cmp(one) == 0 {
			return t.parts
		}
		for _, part := range t.parts {
			terms = append(terms, term{part.atom, part.count.Mul(t.count)})
		}
	}
	return sumOfTerms(terms)
}

func (s *Solver) atom(f *rules.Form, negated bool) *atom {
	s.space.CheckOwnMoves(f, "misere play")
	g, isCanonical := f.Canonical()
	if isCanonical {
		if size, ok := s.space.Games().AsNimber(g); ok {
			return s.atom(heap.Form(s.space, heap.Nim{}, size), false)
		}
	}
	heapRules, size, isHeap := heap.Of(f)
	key := atomKey(s.space.Identity(f))
	if negated && !isHeap {
		key = -key
	}
	if a := s.atoms[key]; a != nil {
		return a
	}
	s.lastID++
	a := &atom{id: s.lastID, form: f, negated: key < 0, heap: heapRules, size: size}
	_, isNative := f.Position().(rules.Native)
	_, isDivisible := f.Position().(rules.Divisible)
	// Play from these ends, so their moves are listed only when they are needed.
	a.settled = isCanonical || isNative && !isDivisible
	if a.settled {
		a.parts = position{{a, one}}
	}
	switch {
	case isCanonical:
		a.impartial = no
	case isHeap:
		a.impartial = yes
		if heapRules.MoveCount(size).Sign() == 0 {
			a.parts = nil
		}
	}
	s.atoms[key] = a
	return a
}

// settle works out what an atom stands for. A literal or a position of a user's ruleset is followed
// through all its lines of play, so that a fault in one is found whatever the question.
func (s *Solver) settle(root *atom) {
	if board, ok := root.form.Position().(rules.Divisible); ok {
		s.settleBoard(root, board)
		return
	}
	s.walk(root, func(a *atom) bool {
		if board, ok := a.form.Position().(rules.Divisible); ok && !a.settled {
			s.settleBoard(a, board)
		}
		return a.settled
	}, func(a *atom) []*atom {
		a.pending = s.unfold(a)
		return atomsOf(a.pending.both, a.pending.left, a.pending.right, a.pending.is)
	}, func(a *atom) {
		if a.pending.is != nil {
			a.parts = s.resolve(a.pending.is[0])
		} else {
			s.setOptions(a, a.pending)
			if len(a.left)+len(a.right) > 0 {
				a.parts = position{{a, one}}
			}
		}
		a.settled, a.pending = true, nil
	})
}

// settleBoard makes a board stand for those of its regions that have moves.
func (s *Solver) settleBoard(a *atom, board rules.Divisible) {
	var terms []term
	for _, form := range board.Components() {
		region := s.atom(form, a.negated)
		if !region.settled {
			s.space.Unfold(form, func(rules.Player, *rules.Form) { region.parts = position{{region, one}} })
			region.settled = true
		}
		terms = append(terms, region.parts...)
	}
	a.parts, a.settled = sumOfTerms(terms), true
}

func (s *Solver) unfold(a *atom) *offers {
	o := &offers{}
	is := s.space.Unfold(a.form, func(player rules.Player, option *rules.Form) {
		if a.negated {
			player = player.Opponent()
		}
		list := [...]*[]position{rules.Left: &o.left, rules.Right: &o.right, rules.Both: &o.both}[player]
		*list = append(*list, s.summands(option, a.negated))
	})
	if is != nil {
		s.space.CheckReturn(a.form, is, "misere play")
		o.is = []position{s.summands(is, a.negated)}
	}
	return o
}

func (s *Solver) setOptions(a *atom, o *offers) {
	distinct := func(own []position) []position {
		options := slices.Concat(o.both, own)
		for i, p := range options {
			s.meter.budget.Poll()
			options[i] = s.resolve(p)
		}
		slices.SortFunc(options, position.compare)
		return slices.CompactFunc(options, func(p, q position) bool { return p.compare(q) == 0 })
	}
	left := distinct(o.left)
	right := left
	if len(o.left)+len(o.right) > 0 {
		right = distinct(o.right)
	}
	a.alike = slices.CompareFunc(left, right, position.compare) == 0
	if a.alike {
		right = left
		if !slices.ContainsFunc(left, func(p position) bool { return !p.all((*atom).knownImpartial) }) {
			a.impartial = yes
		}
	}
	a.left, a.right, a.expanded = left, right, true
	a.alone = [2]verdict{winsAmong(left, rules.Right), winsAmong(right, rules.Left)}
}

// winsAmong decides, without search, a game whose options are decided for the opponent. So a ruleset
// that never splits is solved as it is settled.
func winsAmong(options []position, opponent rules.Player) verdict {
	wins := verdictOf(len(options) == 0)
	for _, option := range options {
		switch option.alone(opponent) {
		case no:
			return yes
		case unknown:
			wins = unknown
		case yes:
		}
	}
	return wins
}

// options returns the player's distinct options in a settled atom.
func (s *Solver) options(a *atom, player rules.Player) []position {
	if !a.expanded {
		s.meter.spendOnMoves(a)
		s.setOptions(a, s.unfold(a))
		s.meter.spend(listingCost * len(a.left))
	}
	if player == rules.Right {
		return a.right
	}
	return a.left
}

// followers returns the atoms in the options of a settled atom.
func (s *Solver) followers(a *atom) []*atom {
	left := s.options(a, rules.Left)
	if a.alike {
		return atomsOf(left)
	}
	return atomsOf(a.left, a.right)
}

// walk finishes each atom that the root needs, and is not done, after those that it needs in turn.
// It keeps its own stack, since play can be millions of moves deep.
func (s *Solver) walk(root *atom, done func(*atom) bool, needs func(*atom) []*atom, finish func(*atom)) {
	type visit struct {
		*atom
		needs []*atom
	}
	s.walks++
	walk := s.walks
	var path []visit
	formAt := func(i int) *rules.Form { return path[i].form }
	enter := func(a *atom) {
		if done(a) {
			return
		}
		var repeated *rules.Form
		if a.walk == walk {
			repeated = a.form
		}
		s.space.CheckPlay(len(path), formAt, repeated)
		a.walk = walk
		path = append(path, visit{a, needs(a)})
	}
	enter(root)
	for len(path) > 0 {
		s.meter.budget.Poll()
		if top := &path[len(path)-1]; len(top.needs) > 0 {
			next := top.needs[0]
			top.needs = top.needs[1:]
			enter(next)
		} else {
			finish(top.atom)
			path = path[:len(path)-1]
		}
	}
}

// impartial reports whether both players have the same options, from every position in the play of p.
func (s *Solver) impartial(p position) bool {
	partizan := false
	for _, t := range p {
		s.walk(t.atom, func(a *atom) bool {
			partizan = partizan || a.impartial == no
			return partizan || a.impartial == yes
		}, s.followers, func(a *atom) {
			partizan = partizan || !s.forms.hasSameOptions(a)
			a.impartial = verdictOf(!partizan)
		})
	}
	return !partizan
}

// Impartial reports whether both players have the same options in f, and after any moves.
func (s *Solver) Impartial(f *rules.Form) bool { return s.impartial(s.positionOf(f)) }
