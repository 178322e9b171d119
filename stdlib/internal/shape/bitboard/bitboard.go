// Package bitboard moves, mirrors and floods sets of cells that are packed into one word.
package bitboard

import "math/bits"

// SquareStride is the stride of the layout of 8 by 8 cells.
const SquareStride = 8

// Layout packs cells into a word, a row after a row from the lowest bit.
type Layout struct {
	Stride                  uint // cells to a row, from 1 to 64
	FirstColumn, LastColumn uint64
}

// NewLayout returns the layout with this stride.
func NewLayout(stride uint) Layout {
	first := uint64(1)
	for shift := stride; shift < 64; shift *= 2 {
		first |= first << shift
	}
	return Layout{stride, first, first << (stride - 1)}
}

// FirstRow returns the cells of the top row.
func (l Layout) FirstRow() uint64 { return ^uint64(0) >> ((64 - l.Stride) & 63) }

// Frame returns the bit of the top left corner, and the size, of the least rectangle around one or more cells.
func (l Layout) Frame(cells uint64) (corner, rows, cols uint) {
	used := cells
	if l.Stride == SquareStride {
		used |= used >> 32
		used |= used >> 16
		used |= used >> 8
		corner = uint(bits.TrailingZeros64(cells)) &^ (SquareStride - 1)
		rows = (uint(bits.Len64(cells)-1)-corner)/SquareStride + 1
	} else {
		for shift := l.Stride; shift < 64; shift *= 2 {
			used |= used >> (shift & 63)
		}
		corner = uint(bits.Len64(l.FirstColumn&(cells^(cells-1))) - 1)
		rows = uint(bits.OnesCount64(l.FirstColumn << (bits.LeadingZeros64(cells>>(corner&63)) & 63)))
	}
	left := uint(bits.TrailingZeros64(used))
	return corner + left, rows, uint(bits.Len64(used&l.FirstRow())) - left
}

// Square returns the layout of 8 by 8 cells.
func Square() Layout {
	const first = 0x0101010101010101
	return Layout{SquareStride, first, first << (SquareStride - 1)}
}

// LayoutFor returns the square layout if a board fits that, and otherwise one as wide as its shorter side.
func LayoutFor(rows, cols int) (l Layout, fits bool) {
	switch {
	case max(rows, cols) <= SquareStride:
		return Square(), true
	case rows*cols <= 64:
		return NewLayout(uint(min(rows, cols))), true
	}
	return l, false
}

// InSquare returns in the square layout some cells that fit it.
func (l Layout) InSquare(cells uint64) (moved uint64) {
	for shift := 0; cells != 0; shift += SquareStride {
		moved |= cells & l.FirstRow() << (shift & 63)
		cells >>= l.Stride & 63
	}
	return moved
}

// StrideFor returns the widest stride whose layout has so many rows, or 0.
func StrideFor(rows int) uint {
	for stride := SquareStride; stride > 1; stride /= 2 {
		if rows*stride <= 64 {
			return uint(stride)
		}
	}
	return 0
}

// Beside returns the cells that are just left or right of one of these.
func (l Layout) Beside(cells uint64) uint64 {
	return cells&^l.LastColumn<<1 | cells&^l.FirstColumn>>1
}

// AboveAndBelow returns the cells that are just above or below one of these.
func (l Layout) AboveAndBelow(cells uint64) uint64 {
	return cells<<(l.Stride&63) | cells>>(l.Stride&63)
}

// Neighbours returns the cells that share an edge with one of these.
func (l Layout) Neighbours(cells uint64) uint64 {
	stride := l.Stride & 63
	return cells<<stride | cells>>stride | cells&^l.LastColumn<<1 | cells&^l.FirstColumn>>1
}

// Crowded returns the cells that share an edge with two or more of these.
func (l Layout) Crowded(cells uint64) uint64 {
	above, below, left, right := cells>>(l.Stride&63), cells<<(l.Stride&63), cells&^l.FirstColumn>>1, cells&^l.LastColumn<<1
	return above&below | left&right | (above|below)&(left|right)
}

// Flood returns those of the cells that can be reached from the region, which is a part of them.
func (l Layout) Flood(region, cells uint64) uint64 {
	return Fill(region, cells, func(region uint64) uint64 {
		// Two steps a round halve the branches, which are hard to predict.
		region = (region | l.Neighbours(region)) & cells
		return (region | l.Neighbours(region)) & cells
	})
}

// FloodDiagonally is Flood for cells that are also joined at their corners.
func (l Layout) FloodDiagonally(region, cells uint64) uint64 {
	return Fill(region, cells, func(region uint64) uint64 {
		row := region | l.Beside(region)
		return (row | l.AboveAndBelow(row)) & cells
	})
}

// EulerNumber returns the number of regions less the number of holes: cells - edges + squares.
func (l Layout) EulerNumber(cells uint64) int {
	stride := l.Stride & 63
	across := cells & (cells >> 1) &^ l.LastColumn
	return bits.OnesCount64(cells&^(cells>>stride)) - bits.OnesCount64(across&^(across>>stride))
}

// Crop moves one or more cells into the top left corner, and returns them with the size of their frame.
func (l Layout) Crop(cells uint64) (cropped uint64, rows, cols uint) {
	corner, rows, cols := l.Frame(cells)
	return cells >> (corner & 63), rows, cols
}

// Fill is the one flood fill of sets of bits. It widens what has been reached until that stops growing, or is all.
// It is small enough to be compiled into its caller, together with a function that is written in the call.
func Fill[Set comparable](reached, all Set, widen func(Set) Set) Set {
	for {
		wider := widen(reached)
		if wider == reached || wider == all {
			return wider
		}
		reached = wider
	}
}
