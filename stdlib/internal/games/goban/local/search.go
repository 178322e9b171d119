// Package local finds the value of a region of a Go board whose surrounding stones live.
//
// The game is that of Berlekamp and Wolfe. Nobody may pass, but a player may give back a prisoner in place of a move.
// So a point of territory and a prisoner are worth one move each, and a neutral point is *. A stone that is joined to a
// living one lives, and so does a group that can never be captured; it may then fill its eyes.
//
// Captures make cycles. So each position gets two short games as bounds, one as if White won all endless play and one
// as if Black did. Where they are equal, no rule of ko can matter.
package local

import (
	"slices"

	"cgt/eval/rules"
	"cgt/stdlib/internal/games/goban/board"
)

// Search remembers the positions of one region, for the goroutine that runs the space. Other cores may fill its table.
type Search struct {
	*worker
	space  *rules.Space
	start  part
	points []board.Point
}

// New returns the search of an area of at most MaxPoints points. All stones next to it live.
func New(space *rules.Space, b *board.Board, area board.Points, tooLarge string) *Search {
	s := &Search{space: space, points: slices.Collect(area.All())}
	maskOf := func(set board.Points) (m mask) {
		for i, p := range s.points {
			if set.Has(p) {
				m |= 1 << i
			}
		}
		return m
	}
	neighbours := make([]mask, len(s.points))
	for i, p := range s.points {
		neighbours[i] = maskOf(b.Around(board.Only(p)))
	}
	s.worker = newWorker(&region{geometry: newGeometry(neighbours), table: newTable(), tooLarge: tooLarge}, space.Workers()[0])
	s.start.area = maskOf(area)
	for _, c := range board.Colours {
		s.start.stones[c], s.start.walls[c] = maskOf(b.Stones[c]), maskOf(b.Around(b.Stones[c].Without(area)))
	}
	return s
}

// boundsOf returns the bounds of a part that need not be connected.
func (s *Search) boundsOf(p part) bounds {
	return rules.OnAllCores(s.space, func(core *rules.Worker) bounds {
		if core == s.core {
			return s.solve(p)
		}
		return newWorker(s.region, core).solve(p)
	})
}
