// Package colouring solves the games in which the players take the vertices of a graph: Col, Snort and Node Kayles.
package colouring

import (
	"fmt"
	"slices"
	"sync"

	"cgt/eval/rules"
	"cgt/stdlib/internal/shape/graph"
)

// What a vertex may hold. A tinted one is free, but counts as having a neighbour of that colour.
const (
	Free graph.Colour = iota
	TakenByLeft
	TakenByRight
	TintedByLeft
	TintedByRight
)

// Owner returns the player who has taken a vertex of this colour, or 0.
func Owner(colour graph.Colour) rules.Player {
	if colour > TakenByRight {
		return 0
	}
	return rules.Player(colour)
}

// IsFree reports whether nobody has taken a vertex of this colour.
func IsFree(colour graph.Colour) bool { return Owner(colour) == 0 }

// Col keeps a player away from their own colour.
func Col(colour rules.Player) rules.Player { return colour }

// Snort keeps a player away from the other's colour.
func Snort(colour rules.Player) rules.Player { return colour.Opponent() }

// NodeKayles keeps both players away from any vertex that is taken.
func NodeKayles(rules.Player) rules.Player { return rules.Both }

// New returns a solver of whole graphs. It has no view, and gives no moves: it hands each graph to a solver of its parts.
// A part is a connected graph of the vertices that somebody may still take, each coloured by who may, in its canonical labelling.
func New(space *rules.Space, ban Ban) *rules.Solver[*graph.Graph] {
	return newSolver(space, ban, ban.isNodeKayles())
}

func newSolver(space *rules.Space, ban Ban, impartial bool) *rules.Solver[*graph.Graph] {
	variant := sync.OnceValue(func() *rules.Solver[*graph.Graph] { return newSolver(space, ban, true) })
	tiny := make([]tinyGraphs, len(space.Workers()))
	parts := rules.NewSolver(space, rules.Ruleset[graph.Packed]{
		NewMoves: func(r *rules.Reducer[graph.Packed]) func(graph.Packed, rules.Player, *rules.Options[graph.Packed]) {
			return newMover(r.Worker().Games(), ban, impartial).moves
		},
		Ends:      true,
		Impartial: impartial,
		Label:     fmt.Sprint("colouring ", uint8(ban(rules.Left)), impartial),
		Size:      graph.Packed.Order,
		Lead:      func(part graph.Packed) float64 { return float64(lead(part.Order(), part.Colour)) },
	})
	return rules.NewSolver(space, rules.Ruleset[*graph.Graph]{
		Ends:       true,
		Impartial:  impartial,
		EitherSide: func(g *graph.Graph) rules.Part { return variant().Part(g, false) },
		Translate: func(g *graph.Graph) (sum []rules.Part, ok bool) {
			d := newDivider(space.Games().Budget(), ban)
			d.Reset(d.work, g)
			open := slices.Repeat([]graph.Colour{graph.Colour(rules.Both)}, g.Order())
			for u, colour := range g.Colours {
				if !IsFree(colour) {
					d.take(open, u, Owner(colour))
				} else if colour != Free {
					open[u] &^= graph.Colour(ban(Owner(colour - TakenByRight)))
				}
			}
			d.Split(d.work, open, d.linked[:], func(part *graph.Graph) {
				image, negative := d.fold(part)
				if ban.isNodeKayles() {
					if dense, isDense := densePart(space, image, tiny); isDense {
						sum = append(sum, dense)
						return
					}
				}
				sum = append(sum, parts.Part(image, negative))
			})
			return sum, true
		},
	})
}
