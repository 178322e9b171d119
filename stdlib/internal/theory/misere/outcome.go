package misere

import (
	"slices"

	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/theory/quotient"
)

// Wins reports whether the player wins f moving first. Both asks about an impartial game.
func (s *Solver) Wins(f *rules.Form, player rules.Player) bool {
	if wins, ok := s.quickWins(f, player); ok {
		return wins
	}
	p := s.positionOf(f)
	s.checkPlayer(f, p, player)
	return s.decider(p).wins(p, player)
}

func (s *Solver) checkPlayer(f *rules.Form, p position, player rules.Player) {
	if player == rules.Both && !s.impartial(p) {
		s.space.FailPartizan(f)
	}
}

// decider decides a position and its options: by a quotient or by a search, whichever is done first.
type decider struct {
	*Solver
	// family is set if all the atoms are, or equal, heaps of one built-in game. Otherwise followerGame is.
	family       *Family
	followerGame *followerGame
}

func (s *Solver) decider(root position) decider {
	if i := slices.IndexFunc(root, func(t term) bool { return !t.isNim() }); i >= 0 && root[i].heap != nil {
		family := s.Family(root[i].heap)
		if root.all(func(a *atom) bool { _, ok := family.equalHeap(a); return ok }) {
			return decider{Solver: s, family: family}
		}
	}
	return decider{Solver: s, followerGame: &followerGame{Solver: s, root: root}}
}

// known decides a position by as much of the quotient as there is.
func (j decider) known(p position) verdict {
	if j.family != nil {
		return byQuotient(j.family.solver.Latest(), p, j.family.size)
	}
	if c := j.followerGame; c.solver != nil {
		return byQuotient(c.solver.Latest(), p, c.heapOf)
	}
	return unknown
}

func byQuotient(q quotient.Quotient, p position, heapOf func(*atom) number.Number) verdict {
	x, ok := classOf(q, p, heapOf)
	if !ok {
		return unknown
	}
	return verdictOf(!q.Losing(x))
}

func (j decider) wins(p position, player rules.Player) bool {
	if player == rules.Both {
		player = rules.Left
	}
	play := &search{Solver: j.Solver, known: j.known}
	if v := play.lookUp(p, player); v != unknown {
		return v == yes
	}
	defer j.meter.budget.Report(j.meter.budget.Status())
	// The search goes first, since in a table of positions it soon meets those that it has decided.
	return j.meter.race(func() verdict {
		return verdictOf(play.run(p, player))
	}, func() verdict {
		for j.known(p) == unknown {
			if j.family != nil {
				j.family.advance(false)
			} else if !j.followerGame.advance() {
				break
			}
		}
		return j.known(p)
	}, func() verdict {
		if !j.impartial(p) {
			return unknown
		}
		plain := &search{Solver: j.Solver, known: func(position) verdict { return unknown }}
		return verdictOf(plain.run(j.simplified(p), player))
	}) == yes
}

// simplified returns an impartial position with each atom replaced by its canonical form, in which
// there are far fewer ways to play.
func (s *Solver) simplified(p position) position {
	var terms []term
	for _, t := range p {
		for _, part := range s.positionOf(s.forms.formOf(s.forms.ofAtom(t.atom))) {
			terms = append(terms, term{part.atom, t.count})
		}
	}
	return sumOfTerms(terms)
}

// WinningMoves returns those of the player's moves in f after which that player wins.
func (s *Solver) WinningMoves(f *rules.Form, player rules.Player) []rules.Move {
	if wins, ok := s.quickWins(f, player); ok && wins {
		return s.quickWinningMoves(f, player)
	} else if ok {
		return nil
	}
	whole := s.positionOf(f)
	s.checkPlayer(f, whole, player)
	j := s.decider(whole)
	if !j.wins(whole, player) {
		return nil
	}
	return s.space.ChooseMoves(f, player, func(summand, rest *rules.Form, options func() []*rules.Form) []*rules.Form {
		moved, others := s.positionOf(summand), s.positionOf(rest)
		if len(moved) == 1 && moved[0].isNim() && others.all((*atom).isNim) {
			if winning, ok := s.winningInNim(summand, moved[0].size, others); ok {
				return winning
			}
		}
		if len(moved) == 1 && j.family != nil && isHeap(summand) && !moved[0].isNim() {
			if winning, ok := j.family.winningInPeriod(moved[0].atom, others); ok {
				return winning
			}
		}
		return slices.DeleteFunc(options(), func(option *rules.Form) bool {
			return j.wins(sumOfTerms(slices.Concat(others, s.positionOf(option))), player.Opponent())
		})
	})
}
