package prover

import (
	"cmp"
	"math/bits"
	"slices"

	"cgt/eval/budget"
	"cgt/stdlib/internal/proof/checker"
)

// counter searches games such as Domineering by itself, since their proofs are short only where they
// head for positions that the checker can count. Play in them ends within the cells of a board.
type counter struct {
	work  *budget.Budget
	proof checker.Proof
	// verdicts are by the keys of goals, whether or not those hold.
	verdicts map[string]verdict
}

// So many moves are looked at for a quick win before any is searched. More shorten a proof by little.
const firstMoves = 4

// verdict is who wins a sum, with the steps that the search took to prove it.
type verdict struct {
	winner checker.Player
	steps  float32
}

// isForCounting leaves out impartial games, in which no move is safe, and narrow boards, which soon fall into parts that have values.
func isForCounting(s checker.Sum) bool {
	_, counts := checker.Lead(s, checker.Left)
	return counts && slices.ContainsFunc(s, func(part checker.Part) bool {
		board, ok := part.(checker.Board)
		if !ok || isImpartial(board) {
			return false
		}
		cells, cols, _ := board.Cells()
		return 4*min(len(cells)/cols, cols) > max(len(cells)/cols, cols)
	})
}

func isImpartial(board checker.Board) bool {
	return slices.Equal(slices.Sorted(slices.Values(footprints(board, checker.Left))), slices.Sorted(slices.Values(footprints(board, checker.Right))))
}

// footprints returns the cells of each of the player's moves, as bits. Cells that are 64 apart share one.
func footprints(board checker.Board, player checker.Player) []uint64 {
	places := board.Places(player)
	prints := make([]uint64, len(places))
	for i, at := range places {
		for _, cell := range at.Cells {
			prints[i] |= 1 << ((cell - 2) % 64)
		}
	}
	return prints
}

func winsByCount(s checker.Sum, second checker.Player) bool {
	lead, counts := checker.Lead(s, second)
	return counts && lead >= 0
}

// glance judges a sum if that takes no search.
func (c *counter) glance(s checker.Sum, mover checker.Player) (v verdict, known bool) {
	v, known = c.verdicts[checker.Goal{Sum: s, Mover: mover}.Key()]
	if !known && winsByCount(s, 1-mover) {
		return verdict{1 - mover, 1}, true
	}
	return v, known
}

func (c *counter) search(s checker.Sum, mover checker.Player) verdict {
	if v, known := c.glance(s, mover); known {
		return verdict{v.winner, 1}
	}
	return c.play(s, mover)
}

// play tries the moves.
func (c *counter) play(s checker.Sum, mover checker.Player) (v verdict) {
	c.work.Count(1)
	_, option := s.Moves(mover)
	moves := inOrder(s, mover)
	glanced := min(len(moves), firstMoves)
	v = verdict{1 - mover, float32(1 + glanced)}
	var open []checker.Sum
	for i := 0; i < glanced && v.winner != mover; i++ {
		after := option(moves[i])
		if reply, known := c.glance(after, 1-mover); !known {
			open = append(open, after)
		} else if reply.winner == mover {
			v = verdict{mover, 2}
		}
	}
	for i := 0; i < len(open)+len(moves)-glanced && v.winner != mover; i++ {
		c.work.Poll()
		var reply verdict
		if i < len(open) {
			reply = c.search(open[i], 1-mover)
		} else {
			reply = c.search(option(moves[glanced+i-len(open)]), 1-mover)
		}
		v.steps += reply.steps
		if reply.winner == mover {
			v = verdict{mover, 1 + reply.steps}
		}
	}
	c.verdicts[checker.Goal{Sum: s, Mover: mover}.Key()] = v
	// A quick win is found again sooner than its negative is made.
	if v.steps > 2 {
		c.verdicts[checker.Goal{Sum: checker.Add(s.Negative()), Mover: 1 - mover}.Key()] = verdict{1 - v.winner, v.steps}
	}
	return v
}

// cheapestWin returns a move of Left's that wins, and seems to take the fewest further steps.
func (c *counter) cheapestWin(s checker.Sum) int {
	_, option := s.Moves(checker.Left)
	moves := inOrder(s, checker.Left)
	best, least := -1, verdict{}
	for i := 0; i < len(moves) && (best < 0 || i < 2*firstMoves); i++ {
		after := option(moves[i])
		v, known := c.glance(after, checker.Right)
		switch {
		case !known || v.winner != checker.Left:
		case v.steps == 1 || c.proof[checker.Goal{Sum: after, Mover: checker.Right}.Key()]:
			return moves[i]
		case best < 0 || v.steps < least.steps:
			best, least = moves[i], v
		}
	}
	if best >= 0 {
		return best
	}
	return moves[slices.IndexFunc(moves, func(move int) bool { return c.search(option(move), checker.Right).winner == checker.Left })]
}

// inOrder returns the moves, those first that seem to gain most by a count. It makes none of them.
func inOrder(s checker.Sum, mover checker.Player) (moves []int) {
	var gains []int
	var ownAfter, hostileAfter []uint64
	for _, part := range s {
		board, ok := part.(checker.Board)
		if !ok {
			if count, _ := part.Moves(mover); count > 0 {
				gains = append(gains, -checker.MaxNumber)
			}
			continue
		}
		own, hostile := footprints(board, mover), footprints(board, 1-mover)
		before := standing(own, hostile)
		for _, move := range own {
			ownAfter, hostileAfter = apartFrom(move, own, ownAfter), apartFrom(move, hostile, hostileAfter)
			gains = append(gains, standing(ownAfter, hostileAfter)-before)
		}
	}
	for move := range gains {
		moves = append(moves, move)
	}
	slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(gains[b], gains[a]) })
	return moves
}

func apartFrom(move uint64, places, buffer []uint64) []uint64 {
	buffer = buffer[:0]
	for _, place := range places {
		if place&move == 0 {
			buffer = append(buffer, place)
		}
	}
	return buffer
}

// standing guesses how far the owner of the first places is ahead.
func standing(own, hostile []uint64) int {
	return roughLead(own, hostile) - roughLead(hostile, own) + 2*(len(own)-len(hostile))
}

// roughLead is about twice [checker.Lead].
func roughLead(own, hostile []uint64) (lead int) {
	var contested, pins, taken uint64
	for _, place := range hostile {
		contested |= place
		if place&pins == 0 {
			pins |= 1 << (bits.Len64(place) - 1)
			lead -= 2
		}
	}
	for _, place := range own {
		if place&(contested|taken) == 0 {
			taken |= place
			lead += 2
		}
	}
	for leastPins := 2; leastPins >= 0; leastPins-- {
		for _, place := range own {
			if pinned := bits.OnesCount64(place & pins); place&taken == 0 && pinned >= leastPins {
				lead += 1 + pinned
				taken |= place
				for _, spoiler := range hostile {
					if spoiler&place != 0 {
						taken |= spoiler
					}
				}
			}
		}
	}
	return lead
}
