package domineering

import (
	"math/bits"

	"cgt/eval/game"
	"cgt/eval/verdict"
	"cgt/stdlib/internal/shape/grid"
)

// Larger regions cost more to reduce than they save.
const mostPeeledCells = 15

// position is a board and the rest, a game that is played beside it. Each player has a view of it.
type position struct{ mover, other view }

// view is a position turned if need be, so that the player is Left.
type view struct {
	rows   []uint64
	rest   *summand
	values *stripValues
	// cuts has one for each line between rows, from the top. The first few are valid.
	cuts  []cut
	valid int
}

// move covers a cell and the one below it, or else changes the rest.
type move struct {
	row, col uint8
	weighed  bool // the merit rests on the bound after the move
	gain     score
	merit    score
	rest     *summand
}

func (b *bounds) view(board grid.Board, rest game.Game) view {
	rows := make([]uint64, board.Rows)
	for cell := range len(board.Cells) {
		if board.Cells[cell] == grid.Free {
			rows[cell/board.Cols] |= 1 << (cell % board.Cols)
		}
	}
	return view{rows, b.prover.summand(rest), b.stripValues(board.Cols), make([]cut, board.Rows+1), 1}
}

func (v *view) set(to *view) {
	v.rest, v.values, v.valid = to.rest, to.values, to.valid
	v.rows, v.cuts = append(v.rows[:0], to.rows...), append(v.cuts[:0], to.cuts...)
}

func (v *view) cover(row int, cells uint64) {
	v.rows[row] ^= cells
	v.valid = min(v.valid, row+1)
}

// play makes a move of the player's own.
func (v *view) play(m *move) {
	if m.rest != nil {
		v.rest = m.rest
		return
	}
	v.cover(int(m.row), 1<<m.col)
	v.cover(int(m.row)+1, 1<<m.col)
}

// suffer makes a move of the opponent's.
func (v *view) suffer(m *move) {
	if m.rest != nil {
		v.rest = v.values.prover.negative(m.rest)
		return
	}
	v.cover(int(m.col), 3<<m.row)
}

// key is that of the least reflection. It does not say who moves, as each player sees the board as Left.
func (v *view) key() verdict.Key {
	last, spare := len(v.rows)-1, uint(maxSide-v.values.width)
	image := func(reflection, row int) uint64 {
		if reflection&1 != 0 {
			row = last - row
		}
		if reflection&2 != 0 {
			return bits.Reverse64(v.rows[row]) >> (spare & 63)
		}
		return v.rows[row]
	}
	least := 0
	for reflection := 1; reflection < 4; reflection++ {
		row := 0
		for row < last && image(reflection, row) == image(least, row) {
			row++
		}
		if image(reflection, row) < image(least, row) {
			least = reflection
		}
	}
	key := v.values.prover.key(v.rest)
	for row := range v.rows {
		key = key.With(image(least, row))
	}
	return key
}

func (p *position) cells() (count int) {
	for _, row := range p.mover.rows {
		count += bits.OnesCount64(row)
	}
	return count
}

// distinct returns in how many rows a piece of this height can start, but only those of the upper half if the lower mirrors it.
func (v *view) distinct(height int) int {
	last := len(v.rows) - 1
	for row, cells := range v.rows[:len(v.rows)/2] {
		if cells != v.rows[last-row] {
			return len(v.rows) - height + 1
		}
	}
	return (len(v.rows) - height + 2) / 2
}

// appendMoves appends those of the mover's that no neighbour dominates. Of two that are mirror images it keeps the first.
func (p *position) appendMoves(moves []move) []move {
	cols, rows := p.other.rows, uint64(1)<<p.mover.distinct(2)-1
	for col, cells := range cols[:p.other.distinct(1)] {
		var beside uint64
		if col > 0 {
			beside = cols[col-1]
		}
		if col+1 < len(cols) {
			beside |= cols[col+1]
		}
		for tops := undominated(cells&(cells>>1), cells&beside, 1) & rows; tops != 0; tops &= tops - 1 {
			moves = append(moves, move{row: uint8(bits.TrailingZeros64(tops)), col: uint8(col)})
		}
	}
	options, _ := p.mover.values.prover.options(p.mover.rest)
	for _, option := range options {
		moves = append(moves, move{rest: option})
	}
	return moves
}

// follow makes this the position after a move in another.
func (p *position) follow(before *position, m *move) {
	p.mover.set(&before.other)
	p.other.set(&before.mover)
	p.mover.suffer(m)
	p.other.play(m)
	if m.rest == nil {
		p.peel(int(m.col), int(m.row))
	}
}

// peel moves the small regions that touch a cell, or the one to its right, from the board into the rest.
// Their values have fewer options, bound the game exactly, and make more positions alike.
func (p *position) peel(row, col int) {
	const size = squareStride
	rows, square, prover := p.mover.rows, p.mover.values.square, p.mover.values.prover
	top, left := max(0, min(row-3, len(rows)-size)), max(0, min(col-3, len(p.other.rows)-size))
	// The rim of the window has the cells with a free neighbour outside it.
	var window, rim uint64
	for r, cells := range rows[top:min(len(rows), top+size)] {
		window |= cells >> (left & 63) & 0xff << (r * size & 63)
		rim |= (cells<<1>>(left&63)&1 | cells>>1>>(left&63)&0x80) << (r * size & 63)
	}
	if top > 0 {
		rim |= rows[top-1] >> left & 0xff
	}
	if top+size < len(rows) {
		rim |= rows[top+size] >> left << (64 - size)
	}
	for seeds := square.Neighbours(3<<((row-top)*size+col-left)) & window; seeds != 0; {
		region := square.Flood(seeds&-seeds, window)
		seeds &^= region
		if region&rim != 0 || bits.OnesCount64(region) > mostPeeledCells {
			continue
		}
		if g := square.smallValue(region); g != game.Zero {
			p.mover.rest = prover.summand(prover.games.Add(p.mover.rest.game, g))
			p.other.rest = prover.negative(p.mover.rest)
		}
		for ; region != 0; region &= region - 1 {
			cell := bits.TrailingZeros64(region)
			r, c := top+cell/size, left+cell%size
			p.mover.cover(r, 1<<c)
			p.other.cover(c, 1<<r)
		}
	}
}
