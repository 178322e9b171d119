// Package clobber solves the game in which a stone takes the place of an opposing stone next to it.
package clobber

import (
	"iter"
	"math/bits"

	"cgt/eval/rules"
	"cgt/stdlib/internal/games/internal/pieces"
	"cgt/stdlib/internal/shape/bitboard"
	"cgt/stdlib/internal/shape/grid"
)

// Game returns the rules.
func Game() *pieces.Game {
	return &pieces.Game{
		Name: "clobber", Left: 'x', Right: 'o', Joins: grid.Orthogonal, Outside: grid.Free,
		MovesOf: movesOf, Fold: (*bitboard.Layout).FoldPlanes,
		Strips: strips,
		Packed: func(in bitboard.Layout, eitherSide bool) rules.Ruleset[planes] {
			l := &layout{in}
			if eitherSide {
				return rules.Ruleset[planes]{Moves: l.moves, Size: l.contacts}
			}
			return rules.Ruleset[planes]{Moves: l.moves, Lead: l.lead}
		},
	}
}

// New returns a solver whose boards are forms of the space.
func New(space *rules.Space) *rules.Solver[grid.Board] { return Game().Solver(space) }

type planes = bitboard.Planes

type layout struct{ bitboard.Layout }

// Checkerboard returns the board on which Clobber starts, with x at the top left.
func Checkerboard(rows, cols int) grid.Grid {
	return grid.Build(rows, cols, func(r, c int) rune { return rune("xo"[(r+c)%2]) })
}

func movesOf(b grid.Board, cell int) iter.Seq[grid.Board] {
	return func(yield func(grid.Board) bool) {
		for _, d := range grid.Orthogonal {
			to, holds := b.Next(cell, d)
			if holds != grid.Free && holds != grid.Blocked && holds != b.Cells[cell] && !yield(b.Moved(cell, to)) {
				return
			}
		}
	}
}

func (l *layout) moves(region planes, players rules.Player, options *rules.Options[planes]) {
	stones := region.A | region.B
	var movers uint64
	if players&rules.Left != 0 {
		movers = region.A & l.Neighbours(region.B)
	}
	if players&rules.Right != 0 {
		movers |= region.B & l.Neighbours(region.A)
	}
	for ; movers != 0 && !options.Enough(); movers &= movers - 1 {
		from := movers & -movers
		player, targets := rules.Left, l.Neighbours(from)&region.B
		if from&region.B != 0 {
			player, targets = rules.Right, l.Neighbours(from)&region.A
		}
		// Only the group that the stone moves into depends on where it goes.
		var room [4]uint64
		groups := l.appendGroups(room[:0], stones^from)
		for ; targets != 0; targets &= targets - 1 {
			to := targets & -targets
			options.Move(player)
			for _, group := range groups {
				// Nobody can move in a group of one colour.
				part := planes{A: region.A ^ to, B: region.B ^ to}.Within(group)
				if part.A != 0 && part.B != 0 {
					options.Add(l.FoldPlanes(part))
				}
			}
		}
	}
}

// appendGroups adds the edge-connected groups of the stones, but for lone stones.
func (l *layout) appendGroups(groups []uint64, stones uint64) []uint64 {
	for stones &= l.Neighbours(stones); stones != 0; {
		group := l.Flood(stones&-stones, stones)
		groups = append(groups, group)
		stones ^= group
	}
	return groups
}

// lead guesses the atomic weight, in thirds. The weights are a least-squares fit to regions of 8 to 12 stones from random play.
func (l *layout) lead(region planes) float64 {
	ends := ^l.Crowded(region.A | region.B)
	nearA, nearB, amidA, amidB := l.Neighbours(region.A), l.Neighbours(region.B), l.Crowded(region.A), l.Crowded(region.B)
	worth := func(own, other, friend, friends, enemy, enemies uint64) int {
		// A stone with a friend beside it can be avenged, while a lone one is soon cut off.
		pairs := bits.OnesCount64(own&(own>>1)&^l.LastColumn) + bits.OnesCount64(own&(own>>(l.Stride&63)))
		backed := own & friend &^ friends
		return 31*pairs + 23*bits.OnesCount64(backed&enemy&^enemies|own&enemies&^friend) +
			14*(bits.OnesCount64(own&l.Neighbours(other&ends))-bits.OnesCount64(backed&^enemy))
	}
	return 0.03 * float64(worth(region.A, region.B, nearA, amidA, nearB, amidB)-worth(region.B, region.A, nearB, amidB, nearA, amidA))
}

// contacts counts the pairs of neighbours that differ in colour.
func (l *layout) contacts(region planes) int {
	across := (region.A&(region.B>>1) | region.B&(region.A>>1)) &^ l.LastColumn
	return bits.OnesCount64(across) + bits.OnesCount64(region.A&(region.B>>(l.Stride&63))|region.B&(region.A>>(l.Stride&63))) + 1
}
