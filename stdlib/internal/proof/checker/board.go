package checker

import (
	"bytes"
	"slices"
)

// Board is one region of a game of [Patterns], or the negative of that.
type Board struct {
	Rules *Patterns
	// key is "b", the number of the rules, the grid, and 1 for a negative or else 0.
	key string
}

// Board returns the regions of a board, which is given by its rows.
func (p *Patterns) Board(rows [][]rune) Sum { return p.regions(p.encode(rows, other), false) }

func (b Board) grid() grid       { return grid(b.key[2 : len(b.key)-1]) }
func (b Board) isNegative() bool { return b.key[len(b.key)-1] == 1 }
func (b Board) Key() string      { return b.key }
func (b Board) Negative() Part   { return b.Rules.least(b.grid(), !b.isNegative()) }

// Cells returns those of the region in reading order, and whether the board is its negative.
func (b Board) Cells() (cells []byte, cols int, isNegative bool) {
	return b.grid()[2:], int(b.key[3]), b.isNegative()
}

func (b Board) Moves(player Player) (int, func(int) Sum) {
	places := b.Places(player)
	return len(places), func(i int) Sum {
		after := b.grid()
		for j, cell := range places[i].Cells {
			if put := places[i].puts[j]; put != 0 {
				after[cell] = put
			}
		}
		return b.Rules.regions(after, b.isNegative())
	}
}

// Place is where a pattern lies: the indices of its cells in a grid, and what it puts in each.
type Place struct {
	Cells []uint16
	puts  []byte
}

// Places returns one for each of the player's moves.
func (b Board) Places(player Player) []Place {
	g := b.grid()
	places, all := make([]Place, 0, len(g)), make([]uint16, 0, 2*len(g))
	b.Rules.eachPlace(g, b.Rules.moves[player.swappedIf(b.isNegative())], func(at Place) {
		all = append(all, at.Cells...)
		places = append(places, Place{all[len(all)-len(at.Cells):], at.puts})
	})
	return places
}

// eachPlace gives the places where the patterns fit, pattern by pattern, in reading order. It reuses their cells.
func (p *Patterns) eachPlace(g grid, patterns []pattern, visit func(Place)) {
	rows, cols := g.size()
	var offsets, cells []uint16
	for _, move := range patterns {
		p.poll()
		height, width := move.needs.size()
		needs := move.needs[2:]
		if len(cells) != len(needs) {
			offsets, cells = make([]uint16, len(needs)), make([]uint16, len(needs))
		}
		for i := range offsets {
			offsets[i] = uint16(i/width*cols + i%width)
		}
		for row := 0; row+height <= rows; row++ {
			for corner := 2 + row*cols; corner+width <= 2+(row+1)*cols; corner++ {
				i := 0
				for ; i < len(needs) && g[corner+int(offsets[i])]&needs[i] != 0; i++ {
					cells[i] = uint16(corner) + offsets[i]
				}
				if i == len(needs) {
					visit(Place{cells, move.puts[2:]})
				}
			}
		}
	}
}

// regions is the lemma on regions. They come in the order of their first cells.
func (p *Patterns) regions(g grid, negative bool) (parts Sum) {
	// Each cell keeps every bit that it ever gets. It points to an earlier cell of its region, to itself, or if it is dead to 0.
	ever, earlier := slices.Clone(g), make([]uint16, len(g))
	first := func(cell uint16) uint16 {
		for earlier[cell] != 0 && earlier[cell] != cell {
			earlier[cell] = earlier[earlier[cell]]
			cell = earlier[cell]
		}
		return cell
	}
	grown := true
	join := func(at Place) {
		for i, cell := range at.Cells {
			a, b := first(at.Cells[0]), first(cell)
			earlier[a], earlier[b] = min(a, b), min(a, b)
			// The bit other lets no pattern fit that did not.
			grown = grown || at.puts[i]&^ever[cell]&^other != 0
			ever[cell] |= at.puts[i]
		}
	}
	for grown {
		grown = false
		p.eachPlace(ever, p.all, join)
	}
	for cell := range earlier {
		earlier[cell] = earlier[earlier[cell]]
	}
	for cell := 2; cell < len(g); cell++ {
		if int(earlier[cell]) == cell {
			parts = append(parts, p.least(crop(g, earlier, uint16(cell)), negative))
		}
	}
	return parts
}

// crop returns the cells whose region starts at the given one, in the least rectangle that holds them.
func crop(g grid, starts []uint16, start uint16) grid {
	rows, cols := g.size()
	top, bottom, left, right := (int(start)-2)/cols, 0, cols, 0
	for row := top; row < rows && (row == top || bottom == row-1); row++ {
		for col, region := range starts[2+row*cols:][:cols] {
			if region == start {
				bottom, left, right = row, min(left, col), max(right, col)
			}
		}
	}
	part := append(make(grid, 0, 2+(bottom-top+1)*(right-left+1)), byte(bottom-top+1), byte(right-left+1))
	for row := top; row <= bottom; row++ {
		for cell := 2 + row*cols + left; cell <= 2+row*cols+right; cell++ {
			part = append(part, 0)
			if starts[cell] == start {
				part[len(part)-1] = g[cell]
			}
		}
	}
	return part
}

// least is the lemma on symmetry: the least image stands for them all.
func (p *Patterns) least(g grid, negative bool) Board {
	var least grid
	buffer := make(grid, 0, len(g)+1)
	for _, s := range p.symmetries {
		if image := s.image(buffer, g, least); image != nil {
			image = append(image, byte(Left.swappedIf(negative != s.negates)))
			if least == nil || bytes.Compare(image, least) < 0 {
				least = append(least[:0], image...)
			}
		}
	}
	return Board{p, "b" + string([]byte{p.number}) + string(least)}
}
