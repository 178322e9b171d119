package cram

import (
	"math/bits"

	"cgt/eval/game"
	"cgt/eval/rules"
	"cgt/stdlib/internal/shape/bitboard"
)

// region is a connected set of free cells, without its leaves: the cells that have one neighbour. All that a
// leaf does is to let its neighbour be taken alone, so it does not matter where it lies, or whether there are several.
type region struct {
	cells uint64
	// leafy has the cells that have a leaf.
	leafy  uint64
	stride uint64
}

// packed gives the moves of regions.
type packed struct {
	layouts [bitboard.SquareStride + 1]bitboard.Layout // by stride
	star    game.Game
}

func (p *packed) dominoes(r region) (across, down uint64) {
	return r.cells & (r.cells >> 1) &^ p.layouts[r.stride].LastColumn, r.cells & (r.cells >> (r.stride & 63))
}

func (p *packed) moveCount(r region) int {
	across, down := p.dominoes(r)
	return bits.OnesCount64(across) + bits.OnesCount64(down) + bits.OnesCount64(r.leafy)
}

// moves gives first those that raise the Euler number: they cut the region or open a ring, and so leave what is most often known.
func (p *packed) moves(r region, player rules.Player, options *rules.Options[region]) {
	l := &p.layouts[r.stride]
	leave := func(cells uint64) (enough bool) {
		options.Move(player)
		if p.split(region{cells, r.leafy, r.stride}, options.Add) {
			options.AddValue(p.star)
		}
		return options.Enough()
	}
	var room [128]uint64
	later, euler := room[:0], l.EulerNumber(r.cells)
	across, down := p.dominoes(r)
	for _, kind := range [...]struct{ starts, step uint64 }{{down, r.stride}, {across, 1}, {r.leafy, 0}} {
		for starts := kind.starts; starts != 0; starts &= starts - 1 {
			first := starts & -starts
			left := r.cells &^ (first | first<<(kind.step&63))
			if l.EulerNumber(left&l.Neighbours(left)) <= euler {
				later = append(later, left)
			} else if leave(left) {
				return
			}
		}
	}
	for _, left := range later {
		if leave(left) {
			return
		}
	}
}

// split gives the folded regions of any cells, but for those that are plainly 0 or *. It reports whether those add up to *.
func (p *packed) split(all region, add func(r region, negative bool)) (star bool) {
	l := &p.layouts[all.stride]
	rest := all.cells & l.Neighbours(all.cells)
	star = bits.OnesCount64(all.cells&all.leafy&^rest)%2 == 1
	leaves := rest &^ (all.leafy | l.Crowded(rest))
	leafy := all.leafy | l.Neighbours(leaves)
	for rest != 0 {
		cells := l.Flood(rest&-rest, rest)
		rest &^= cells
		cells &^= leaves
		if cells&(cells-1) == 0 {
			star = !star
		} else if r := p.fold(region{cells, cells & leafy, all.stride}); !p.isPaired(r) {
			add(r, false)
		}
	}
	return star
}

// fold moves a region to the square layout if it fits, where it may be turned too.
func (p *packed) fold(r region) region {
	const side = bitboard.SquareStride
	if r.stride != side {
		l := &p.layouts[r.stride]
		if corner, rows, _ := l.Frame(r.cells); rows <= side {
			r = region{l.InSquare(r.cells >> corner), l.InSquare(r.leafy >> corner), side}
		}
	}
	image, _ := p.layouts[r.stride].FoldPlanes(bitboard.Planes{A: r.cells, B: r.cells ^ r.leafy})
	return region{image.A | image.B, image.A ^ image.B, r.stride}
}

// isPaired reports that a half turn takes a folded region to itself, and no move meets its own image. The
// second player then wins by answering with that.
func (p *packed) isPaired(r region) bool {
	if turned := bits.Reverse64(r.cells); turned>>(bits.TrailingZeros64(turned)&63) != r.cells>>(bits.TrailingZeros64(r.cells)&63) {
		return false
	}
	l := &p.layouts[r.stride]
	_, rows, cols := l.Frame(r.cells)
	_, _, cells := l.Reflections(r.cells, rows, cols)
	_, _, leafy := l.Reflections(r.leafy, rows, cols)
	return cells == r.cells && leafy == r.leafy && (rows%2 == 0 && cols%2 == 0 || r.cells>>(rows/2*l.Stride+cols/2)&1 == 0)
}
