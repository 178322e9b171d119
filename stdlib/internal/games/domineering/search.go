package domineering

import (
	"sync/atomic"

	"cgt/eval/verdict"
	"cgt/stdlib/internal/games/domineering/estimate"
)

// The search tries to prove that one player, the claimant, wins. Its result is a hope: proved, disproved, or
// else a guess at the claimant's lead. It gives up where the hope falls below a floor, because then another
// move further up looks better. So it seldom has to refute a bad move, which costs as much as proving a good one.
//
// Only proved and disproved are facts. All other hopes just set the order of work.
const (
	proved    score = 1 << 60
	disproved       = -proved
)

const (
	// A claim or a move is left for the next best when its hope is lower than that one's by so much.
	claimMargin = oneMove / 4
	moveMargin  = oneMove / 2
	// A probe is cheap to leave, and a move that has passed one is worth staying with.
	probeMargin  = oneMove / 8
	probedMargin = oneMove * 5 / 8

	// The first level of effort ends after so many positions, and each other one after four times as many as the last.
	firstPositions    = 64
	maxStripCacheBits = 22
)

// tuning has the sizes at which the search changes its ways. Tests lower them, so that small boards are searched too.
type tuning struct{ leastEffort, leastProbedCells int }

var usualTuning = tuning{leastEffort: 19, leastProbedCells: 56}

// searcher is one worker's search for who wins. Play is at most 2048 moves long
// on the board, and the bounds end it long before the rest could add as many.
type searcher struct {
	*verdict.Searcher
	tuning
	hopes            *hopes
	guesses          estimate.Board
	line             []*step
	trial            view
	defence          defence
	positions, level int
	probing          bool
}

// step is a position of the line under search.
type step struct {
	position
	key   verdict.Key
	lead  score // the guess, where the claimant moves
	moves []move
}

// hopes remembers where the search gave up. An entry has the high half of a hash, and then a coarse hope.
type hopes [1 << 18]atomic.Uint64

const hopeShift = scoreBits - 12

// moverWins tries the claims of both players in turn, the more hopeful first.
func (s *searcher) moverWins(root position) bool {
	s.line = []*step{{position: root, key: root.mover.key()}}
	s.raiseEffort(0)
	for claims := [2]score{proved - 1, proved - 1}; ; {
		claim := 0
		if claims[1] > claims[0] {
			claim = 1
		}
		claims[claim] = s.try(0, claim == 0, claims[1-claim]-claimMargin)
		if claims[claim] == proved || claims[claim] == disproved {
			return (claims[claim] == proved) == (claim == 0)
		}
	}
}

// try settles a step of the line, or returns a hope below the floor.
func (s *searcher) try(ply int, claimantMoves bool, floor score) (hope score) {
	key := s.line[ply].key
	hash := key.First
	if claimantMoves {
		hash = key.Second
	}
	if s.probing {
		if wins, known := s.Get(key).Wins(); known {
			return factOf(wins == claimantMoves)
		}
		// A probe plays another game, whose verdicts must not be taken for those of Domineering.
		key = key.With(hash)
	}
	entry := &s.hopes[hash%uint64(len(s.hopes))]
	wins, known := s.Try(key, func() verdict.Note {
		held := entry.Load()
		hope = score(int32(held)) << hopeShift
		if held>>32 == hash>>32 && hope < floor {
			return 0
		}
		hope = s.expand(ply, claimantMoves, floor)
		if hope == proved || hope == disproved {
			return noteOf((hope == proved) == claimantMoves)
		}
		entry.Store(hash>>32<<32 | uint64(uint32(hope>>hopeShift)))
		return 0
	}).Wins()
	if known {
		return factOf(wins == claimantMoves)
	}
	return hope
}

func factOf(claimantWins bool) score {
	if claimantWins {
		return proved
	}
	return disproved
}

func noteOf(moverWins bool) verdict.Note {
	if moverWins {
		return verdict.Not(0)
	}
	return verdict.Exactly(0)
}

func (s *searcher) expand(ply int, claimantMoves bool, floor score) score {
	s.positions++
	if s.positions >= firstPositions<<(2*s.level) {
		s.level++
		s.raiseEffort(ply)
	}
	if ply+1 == len(s.line) {
		s.line = append(s.line, new(step))
	}
	if claimantMoves {
		return s.attack(ply, floor)
	}
	return s.defend(ply, floor)
}

// enter makes the position after a move the next step.
func (s *searcher) enter(ply int, m *move) *step {
	next := s.line[ply+1]
	next.follow(&s.line[ply].position, m)
	next.key = next.mover.key()
	return next
}

// attack looks for one move that wins for the claimant.
func (s *searcher) attack(ply int, floor score) score {
	if s.list(ply) {
		return proved
	}
	for moves := s.line[ply].moves; len(moves) > 0; {
		second := bestFirst(moves)
		m := &moves[0]
		if m.merit < floor {
			return m.merit
		}
		if !m.weighed {
			if s.weigh(ply, m) {
				return proved
			}
			continue
		}
		cells := s.enter(ply, m).cells()
		switch {
		case s.probing:
			m.merit = s.try(ply+1, false, max(floor, second-probeMargin))
		case cells < s.leastProbedCells:
			m.merit = s.try(ply+1, false, max(floor, second-moveMargin))
		default:
			m.merit = s.probe(ply+1, max(floor, second-probeMargin))
			if m.merit == proved {
				m.merit = s.try(ply+1, false, max(floor, second-probedMargin))
			}
		}
		switch m.merit {
		case proved:
			return proved
		case disproved:
			moves = moves[1:]
		}
	}
	return disproved
}

// probe is try against only the few most dangerous moves at each turn, which finds most bad moves at little
// cost. What it proves is only likely. What it disproves is false, since more moves cannot hurt the opponent.
func (s *searcher) probe(ply int, floor score) score {
	s.probing = true
	defer func() { s.probing = false }()
	return s.try(ply, false, floor)
}

// defend answers every move of the claimant's opponent, the most dangerous first.
func (s *searcher) defend(ply int, floor score) (hope score) {
	p, effort := s.line[ply], s.effort(ply)
	p.other.cutUp(effort)
	if p.other.proves(false) {
		return proved
	}
	p.mover.cutUp(effort)
	if p.mover.proves(true) {
		return disproved
	}
	open := s.threats(ply)
	hope = proved
	var entered move
	verdict.Any(s.Searcher, open, func(m *move) (verdict.Key, uint32) {
		entered = *m
		return s.enter(ply, m).key, 0
	}, func(m *move) bool {
		if *m != entered {
			entered = *m
			s.enter(ply, m)
		}
		hope = s.try(ply+1, true, floor)
		return hope != proved
	})
	return hope
}

// effort returns what to spend on strips. Near the root there are few positions, and much to gain from each.
func (s *searcher) effort(ply int) effort {
	const mostRagged, mostStraight = 32, 44
	ragged := min(mostRagged, s.leastEffort+max(0, s.level-3))
	straight := max(ragged, min(mostStraight, s.leastEffort+3*s.level)-7*ply)
	return effort{straight, ragged, max(3, (straight-4)/6)}
}

// raiseEffort bounds the line again. The search leaves any part of it that this settles.
func (s *searcher) raiseEffort(ply int) {
	for i, p := range s.line[:ply+1] {
		for _, v := range []*view{&p.mover, &p.other} {
			v.values.growCache(uint(min(leastStripCacheBits+3*s.level/2, maxStripCacheBits)))
			v.valid = 1
			v.cutUp(s.effort(i))
			first := v == &p.mover
			if v.proves(first) {
				s.Put(p.key, noteOf(first), uint64(s.positions))
			}
		}
	}
}
