// Package toads solves Toads and Frogs. Toads go to the right and frogs to the left: a step to a
// free cell, or a jump to one over a piece of the other kind.
package toads

import (
	"iter"
	"math/bits"

	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/games/internal/pieces"
	"cgt/stdlib/internal/shape/bitboard"
	"cgt/stdlib/internal/shape/grid"
)

// Game returns the rules.
func Game() *pieces.Game {
	return &pieces.Game{
		Name: "toads_and_frogs", Left: 't', Right: 'f', Joins: grid.Sideways, Outside: grid.Blocked,
		MovesOf: hopsOf, Fold: foldLane,
		Packed: func(_ bitboard.Layout, eitherSide bool) rules.Ruleset[planes] {
			return rules.Ruleset[planes]{NewMoves: func(r *rules.Reducer[planes]) func(planes, rules.Player, *rules.Options[planes]) {
				return (&packed{r.Worker().Games(), eitherSide}).moves
			}}
		},
	}
}

// New returns a solver whose boards are forms of the space.
func New(space *rules.Space) *rules.Solver[grid.Board] { return Game().Solver(space) }

type planes = bitboard.Planes

// packed gives one worker the moves of lanes that fit a word.
type packed struct {
	games      *game.Store
	eitherSide bool
}

func hopsOf(b grid.Board, cell int) iter.Seq[grid.Board] {
	ahead, other := grid.Step{Right: 1}, byte('f')
	if b.Cells[cell] == 'f' {
		ahead, other = grid.Step{Right: -1}, 't'
	}
	return func(yield func(grid.Board) bool) {
		to, holds := b.Next(cell, ahead)
		if holds == other {
			to, holds = b.Next(to, ahead)
		}
		if holds == grid.Free {
			yield(b.Moved(cell, to))
		}
	}
}

// foldLane knows that the negative of a lane is its mirror image with the kinds exchanged.
func foldLane(_ *bitboard.Layout, lane planes) (image planes, negated bool) {
	cells := lane.A | lane.B
	start, spare := bits.TrailingZeros64(cells)&63, bits.LeadingZeros64(cells)&63
	image = planes{A: lane.A >> start, B: lane.B >> start}
	negative := planes{A: bits.Reverse64(lane.B) >> spare, B: bits.Reverse64(lane.A) >> spare}
	if negative.Precedes(image) {
		return negative, true
	}
	return image, false
}

func (p *packed) moves(lane planes, players rules.Player, options *rules.Options[planes]) {
	toads, frogs, open := lane.A&^lane.B, lane.B&^lane.A, lane.A&lane.B
	for places := (toads<<1 | (toads<<1&frogs)<<1) & open; places != 0 && players != rules.Right; places &= places - 1 {
		to := places & -places
		from := to >> 1
		if from&toads == 0 {
			from >>= 1
		}
		options.Move(rules.Left)
		p.addLanes(planes{A: lane.A, B: lane.B ^ from ^ to}, options)
	}
	for places := (frogs>>1 | (frogs>>1&toads)>>1) & open; places != 0 && players != rules.Left; places &= places - 1 {
		to := places & -places
		from := to << 1
		if from&frogs == 0 {
			from <<= 1
		}
		options.Move(rules.Right)
		p.addLanes(planes{A: lane.A ^ from ^ to, B: lane.B}, options)
	}
}

// addLanes adds the stretches of a lane between the pieces that are stuck.
func (p *packed) addLanes(lane planes, options *rules.Options[planes]) {
	spareMoves := 0
	for cells := unstuck(lane); cells != 0; {
		stretch := cells &^ (cells + cells&-cells)
		cells ^= stretch
		rest, moves := lane.Within(stretch), 0
		if !p.eitherSide {
			rest, moves = withoutFinished(rest)
		}
		spareMoves += moves
		if rest.A != rest.B {
			options.Add(foldLane(nil, rest))
		}
	}
	if spareMoves != 0 {
		options.AddValue(p.games.Number(number.Int(int64(spareMoves))))
	}
}

// unstuck returns the cells that are free or may become so. Each other piece faces a cell that never
// will, so it is never jumped over either, and is as good as a wall.
func unstuck(lane planes) uint64 {
	toads, frogs := lane.A&^lane.B, lane.B&^lane.A
	return bitboard.Fill(lane.A&lane.B, lane.A|lane.B, func(cells uint64) uint64 {
		return cells | toads&((cells|frogs&(cells>>1))>>1) | frogs&((cells|toads&(cells<<1))<<1)
	})
}

// withoutFinished takes out the pieces that have passed all of the other kind, cell and all, and returns
// Left's moves with them less Right's. By Erickson's terminal toads theorem, a lane that ends in a toad
// and n free cells is worth n more than the lane without the toad.
func withoutFinished(lane planes) (rest planes, moves int) {
	toads, frogs, open := lane.A&^lane.B, lane.B&^lane.A, lane.A&lane.B
	head, tail := toads&-toads-1, ^uint64(0)<<bits.Len64(frogs)
	for finished := toads & tail; finished != 0; finished &= finished - 1 {
		moves += bits.OnesCount64(open & -(finished & -finished))
	}
	for finished := frogs & head; finished != 0; finished &= finished - 1 {
		moves -= bits.OnesCount64(open & (finished&-finished - 1))
	}
	// The free cells at each end close up.
	cells := lane.A | lane.B
	cells &= cells << bits.OnesCount64(frogs&head) & (cells >> bits.OnesCount64(toads&tail))
	ends := head | tail
	return planes{A: lane.A | ends, B: lane.B | ends}.Within(cells), moves
}
