package domineering

import (
	"math/bits"

	"cgt/stdlib/internal/games/domineering/estimate"
)

const (
	// A move that gains less than the best by more than this is weighed only if its turn comes. A probe weighs half as far.
	weighedRange = oneMove
	// A probe answers one threat for so many cells, and picks them from a few more that gain most.
	cellsPerThreat, spareThreats = 15, 2
)

// list gives each of the claimant's moves a hope, unless it can tell at once that one wins.
func (s *searcher) list(ply int) (wins bool) {
	p := s.line[ply]
	bound := p.mover.cutUp(s.effort(ply))
	if p.mover.proves(true) {
		return true
	}
	p.moves = p.appendMoves(p.moves[:0])
	s.guesses.Look(p.mover.rows, p.other.rows)
	p.lead = score(s.guesses.Lead())*(oneMove/estimate.Unit) + p.mover.rest.mean
	least := s.rate(p) - weighedRange
	if s.probing {
		least += weighedRange / 2
	}
	near := 0
	for i := range p.moves {
		if m := &p.moves[i]; m.gain < least {
			m.merit = p.hopeOf(m, bound+m.gain)
		} else {
			p.moves[near], *m = *m, p.moves[near]
			near++
		}
	}
	best := disproved
	for i := range near {
		bestFirst(p.moves[i:near])
		m := &p.moves[i]
		if s.weigh(ply, m) {
			return true
		}
		best = max(best, m.merit)
		if m.merit > best-moveMargin && s.Get(s.line[ply+1].mover.key()) == noteOf(false) {
			return true
		}
	}
	return false
}

// weigh bounds the position after one of the claimant's moves, and reports whether that shows a win.
func (s *searcher) weigh(ply int, m *move) (wins bool) {
	p, next := s.line[ply], s.line[ply+1]
	next.follow(&p.position, m)
	m.merit, m.weighed = p.hopeOf(m, next.other.cutUp(s.effort(ply))), true
	return next.other.proves(false)
}

// hopeOf takes the bound after the move. The guess tells whether the move wins, and the bound how far off the proof is.
func (p *step) hopeOf(m *move, bound score) score {
	return (9*(p.lead+m.gain)+7*bound)/16 + p.bonus(m)
}

// threats lists the moves of the claimant's opponent that the claimant's bound does not answer, the most dangerous first.
// The claimant's view must have been cut up.
func (s *searcher) threats(ply int) []move {
	p, effort := s.line[ply], s.effort(ply)
	p.moves = p.appendMoves(p.moves[:0])
	s.guesses.Look(p.mover.rows, p.other.rows)
	s.defence.hold(&p.other)
	open, most := p.moves[:0], len(p.moves)
	if s.probing {
		most = max(2, p.cells()/cellsPerThreat)
		s.rate(p)
	}
	for i := 0; i < len(p.moves) && len(open) < most+spareThreats; i++ {
		if s.probing {
			bestFirst(p.moves[i:])
		}
		m := p.moves[i]
		if s.defence.answers(&m) {
			continue
		}
		s.trial.set(&p.other)
		s.trial.suffer(&m)
		bound := s.trial.cutUp(effort)
		if !s.trial.proves(true) {
			m.merit = 2*s.gain(p, &m) - bound
			open = append(open, m)
		}
	}
	for i := range open {
		bestFirst(open[i:])
	}
	return open[:min(len(open), most)]
}

// rate gives each move its gain, as its merit too, and returns the greatest.
func (s *searcher) rate(p *step) (most score) {
	most = disproved
	for i := range p.moves {
		m := &p.moves[i]
		m.gain = s.gain(p, m)
		m.merit, most = m.gain, max(most, m.gain)
	}
	return most
}

// gain guesses what a move adds to the mover's lead. The guesses must have looked at the position.
func (s *searcher) gain(p *step, m *move) score {
	if m.rest != nil {
		return m.rest.mean - p.mover.rest.mean
	}
	return score(s.guesses.Gain(int(m.row), int(m.col))) * (oneMove / estimate.Unit)
}

// bonus favours the moves that keep a proof small: those that block many of the opponent's, each of which would need
// an answer, and a little those near one corner, so that different lines of play meet again.
func (p *position) bonus(m *move) score {
	if m.rest != nil {
		return 0
	}
	sides := uint64(1)<<m.col<<1 | uint64(1)<<m.col>>1
	blocked := bits.OnesCount64(p.mover.rows[m.row]&sides) + bits.OnesCount64(p.mover.rows[m.row+1]&sides)
	return score(40*blocked-2*int(m.row)-int(m.col)) * (oneMove / 256)
}

// bestFirst brings the move of greatest merit to the front, and returns the next greatest merit.
func bestFirst(moves []move) (second score) {
	best, second := 0, disproved
	for i := 1; i < len(moves); i++ {
		second = max(second, min(moves[i].merit, moves[best].merit))
		if moves[i].merit > moves[best].merit {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
	return second
}
