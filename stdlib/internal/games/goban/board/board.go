// Package board has the stones on a Go board or on a part of one, their coordinates, and the rule of capture.
package board

import (
	"iter"
	"strconv"
	"strings"

	"cgt/eval/rules"
	"cgt/stdlib/internal/shape/bitboard"
)

// Colour is that of a player or a stone.
type Colour int

// Black is Left.
const (
	Black Colour = iota
	White
)

// Colours has both.
var Colours = [...]Colour{Black, White}

// ColourOf returns the colour of Left or Right.
func ColourOf(player rules.Player) Colour {
	if player == rules.Right {
		return White
	}
	return Black
}

// Other returns the opponent's colour.
func (c Colour) Other() Colour { return 1 - c }

// Player returns who plays the colour.
func (c Colour) Player() rules.Player { return rules.Left << c }

// Sign is what a point for the colour adds to the score.
func (c Colour) Sign() int { return 1 - 2*int(c) }

func (c Colour) String() string { return [...]string{"Black", "White"}[c] }

// Edges says which sides of a diagram are edges of the board. Beyond the others the board goes on.
type Edges struct{ Top, Bottom, Left, Right bool }

// AllEdges are those of a whole board.
var AllEdges = Edges{true, true, true, true}

// Board is a whole board or a diagram of a part.
type Board struct {
	Rows, Cols int
	Edges      Edges
	Stones     [2]Points
	// Prisoners is how many more stones Black has captured than White.
	Prisoners int
}

// Points returns all the points.
func (b *Board) Points() Points { return Box{0, b.Rows - 1, 0, b.Cols - 1}.Points() }

// Occupied returns the points with a stone.
func (b *Board) Occupied() Points { return b.Stones[Black].Or(b.Stones[White]) }

// Ring returns the outermost points on each side that is no edge.
func (b *Board) Ring() Points {
	inset := func(isEdge bool) int {
		if isEdge {
			return 0
		}
		return 1
	}
	inner := Box{inset(b.Edges.Top), b.Rows - 1 - inset(b.Edges.Bottom), inset(b.Edges.Left), b.Cols - 1 - inset(b.Edges.Right)}
	return b.Points().Without(inner.Points())
}

// Around returns the points that are next to one of s.
func (b *Board) Around(s Points) (around Points) {
	for p := range s.All() {
		row, col := p.Row(), p.Col()
		for _, next := range [...][2]int{{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}} {
			if 0 <= next[0] && next[0] < b.Rows && 0 <= next[1] && next[1] < b.Cols {
				around = around.With(At(next[0], next[1]))
			}
		}
	}
	return around
}

// Flood returns the points of within that are joined, through it, to those of the seeds that lie in it.
func (b *Board) Flood(seeds, within Points) Points {
	var seen Points
	return bitboard.Fill(seeds.And(within), within, func(reached Points) Points {
		front := reached.Without(seen)
		seen = reached
		return b.Around(front).And(within).Or(reached)
	})
}

// FirstComponent returns the connected part of s that has its first point.
func (b *Board) FirstComponent(s Points) Points { return b.Flood(Only(s.First()), s) }

// Components gives the connected parts of s, such as the chains of a colour.
func (b *Board) Components(s Points) iter.Seq[Points] {
	return func(yield func(Points) bool) {
		for !s.IsEmpty() {
			part := b.FirstComponent(s)
			if !yield(part) {
				return
			}
			s = s.Without(part)
		}
	}
}

// Chains returns the stones that are joined to one of the seeds, of either colour.
func (b *Board) Chains(seeds Points) Points {
	return b.Flood(seeds, b.Stones[Black]).Or(b.Flood(seeds, b.Stones[White]))
}

// Breathes reports whether a chain has a liberty, or one of the immortal points.
func (b *Board) Breathes(chain, immortal Points) bool {
	return chain.Meets(immortal) || !b.Around(chain).Without(b.Occupied()).IsEmpty()
}

// Play returns the board after a move, or false if the point is taken or the move is suicide. A chain
// with an immortal point is never captured. Kos are the caller's affair.
func (b *Board) Play(p Point, c Colour, immortal Points) (Board, bool) {
	after := *b
	after.Stones[c] = b.Stones[c].With(p)
	for chain := range b.Components(b.Flood(b.Around(Only(p)), b.Stones[c.Other()])) {
		if !after.Breathes(chain, immortal) {
			after.Stones[c.Other()] = after.Stones[c.Other()].Without(chain)
			after.Prisoners += c.Sign() * chain.Count()
		}
	}
	return after, !b.Occupied().Has(p) && after.Breathes(b.Flood(Only(p), after.Stones[c]), immortal)
}

// Columns has the letters of the columns. Go players leave out I.
const Columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ"

// Name returns the coordinates of a point, with A1 at the bottom left.
func (b *Board) Name(p Point) string {
	return Columns[p.Col():p.Col()+1] + strconv.Itoa(b.Rows-p.Row())
}

// Named is the inverse of Name, in either case.
func (b *Board) Named(name string) (Point, bool) {
	if len(name) < 2 || name[1] == '+' {
		return 0, false
	}
	col := strings.Index(Columns, strings.ToUpper(name[:1]))
	row, err := strconv.Atoi(name[1:])
	return At(b.Rows-row, col), err == nil && 0 <= col && col < b.Cols && 1 <= row && row <= b.Rows
}

// Landmarks names the first point of each connected part of each set.
func (b *Board) Landmarks(sets ...Points) (names []string) {
	for _, s := range sets {
		for part := range b.Components(s) {
			names = append(names, b.Name(part.First()))
		}
	}
	return names
}
