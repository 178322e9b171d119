package rules

import "cgt/eval/game"

// findRelation is [Space.Compare] without the store.
func (s *Space) findRelation(f, g *Form) (relation game.Relation) {
	if isPlain(f) && isPlain(g) {
		return s.compareValues(f, g)
	}
	if g == s.zero {
		if winners, ok := s.quickWinners(f, Both); ok {
			return relationBy(func(player Player) bool { return winners&player != 0 })
		}
	}
	difference := s.Sum(f, s.Neg(g))
	if wins := s.ownSearch(difference); wins != nil {
		return relationBy(wins)
	}
	s.eitherWay(func() { relation = s.compareValues(f, g) }, func(searcher *formSearch) {
		relation = relationBy(func(player Player) bool { return searcher.wins(difference, player) })
	})
	return relation
}

// compareValues reduces less than the two values would take.
func (s *Space) compareValues(f, g *Form) game.Relation {
	if position, ok := f.body.(Impartial); ok && g == s.zero {
		if position.IsZero() {
			return game.Equal
		}
		return game.Confused
	}
	if relation, ok := s.relationOfLone(f, g); ok {
		return relation
	}
	// Adding a large nimber to an infinitesimal takes long, but comparing the two does not. So the
	// closed summands all go to the side that has no others, if there is one.
	fClosed, fOthers := s.valueInParts(f)
	gClosed, gOthers := s.valueInParts(g)
	closed := s.games.Add(fClosed, s.games.Neg(gClosed))
	if fOthers == game.Zero || fOthers == gOthers {
		return s.games.Compare(closed, s.games.Add(gOthers, s.games.Neg(fOthers)))
	}
	return s.games.Compare(fOthers, s.games.Add(gOthers, s.games.Neg(closed)))
}

// valueInParts returns a closed form and another game that add up to f.
func (s *Space) valueInParts(f *Form) (closed, others game.Game) {
	terms, isSum := s.unreducedTerms(f)
	if !isSum {
		if g := s.Value(f); !g.IsClosed() {
			return game.Zero, g
		}
		return f.value, game.Zero
	}
	closed, others = s.addValues(terms, func(i int) game.Game { return s.Value(terms[i].form) })
	// Where the sum is cheap it is kept, so that one that grows in a loop is not added anew each time.
	if c, _ := s.games.AsClosed(closed); others.IsClosed() || hasFewUpsAndStars(c) {
		s.settle(f, s.games.Add(others, closed))
		return s.valueInParts(f)
	}
	return closed, others
}

// findWins is [Space.Wins] without the store.
func (s *Space) findWins(f *Form, player Player) (wins bool) {
	if player == Both && s.isImpartialByRule(f) {
		player = Left
	}
	if player == Both {
		s.refusePartizanPositions(f)
	}
	if player == Both || isPlain(f) {
		return s.winsByValue(f, player)
	}
	if winners, ok := s.quickWinners(f, player); ok {
		return winners != 0
	}
	if own := s.ownSearch(f); own != nil {
		return own(player)
	}
	s.eitherWay(func() { wins = s.winsByValue(f, player) }, func(searcher *formSearch) { wins = searcher.wins(f, player) })
	return wins
}

func (s *Space) winsByValue(f *Form, player Player) bool {
	if _, impartial := f.body.(Impartial); player == Both && !impartial {
		if _, ok := s.games.AsNimber(s.Value(f)); !ok {
			s.FailPartizan(f)
		}
	}
	return winsFirst(s.compareValues(f, s.zero), player)
}

// partWins is Wins without a form.
func (s *Space) partWins(p Part, player Player) (wins bool) {
	if own := p.ownSearch(s, game.Zero); own != nil {
		return own(player)
	}
	s.eitherWay(func() { wins = winsFirst(s.games.Compare(p.Value(), game.Zero), player) }, func(searcher *formSearch) {
		if p.position.isImpartial() {
			wins = !s.addUpToZero(p.folded())
		} else {
			wins = searcher.leftWins(p.negatedIf(player == Right).appendTerms(nil, searcher.engine))
		}
	})
	return wins
}

// isPlain reports at a glance that there is nothing in f to search: it is reduced, or is the sum of
// heaps, closed values and at most one other.
func isPlain(f *Form) bool {
	terms, isSum := openUnreducedSums(f)
	if !isSum {
		return f.reduced || isOpaque(f)
	}
	others := 0
	for _, t := range terms {
		_, isHeap := t.form.body.(Impartial)
		if isHeap || t.form.reduced && t.form.value.IsClosed() {
			continue
		}
		others++
		if others > 1 || !t.form.reduced || t.count.Cmp(one) != 0 {
			return false
		}
	}
	return true
}
