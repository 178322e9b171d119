package grid

import (
	"math/bits"

	"cgt/stdlib/internal/shape/bitboard"
)

const (
	wordCells      = 64
	unused    rune = -1
)

// palette gives the character for each code of two bits. A grid need not use them all.
type palette [4]rune

var noCharacters = palette{unused, unused, unused, unused}

// code returns the code of the character, which it adds if need be, or false if there is no room.
func (p *palette) code(char rune) (int, bool) {
	for code := range p {
		if p[code] == char || p[code] == unused {
			p[code] = char
			return code, true
		}
	}
	return 0, false
}

// encode returns the planes of the cells, and adds their characters, or returns false if they do not fit.
func (p *palette) encode(cells []rune) (planes, bool) {
	var encoded planes
	if len(cells) > wordCells {
		return encoded, false
	}
	for place, char := range cells {
		code, ok := p.code(char)
		if !ok {
			return encoded, false
		}
		encoded = encoded.with(1<<place, code)
	}
	return encoded, true
}

// planes has the two bits of each cell's code. Cell r, c is at bit r*cols + c, and other bits are 0.
type planes struct{ low, high uint64 }

func (p planes) code(place int) int { return int(p.low>>(place&63)&1 | p.high>>(place&63)&1<<1) }

// holding returns the cells that have the code. For code 0 the bits beyond the grid are set too.
func (p planes) holding(code int) uint64 {
	return (p.low ^ uint64(code&1-1)) & (p.high ^ uint64(code>>1-1))
}

// with returns the planes with the code in these cells.
func (p planes) with(cells uint64, code int) planes {
	return planes{p.low&^cells | cells&uint64(-(code&1)), p.high&^cells | cells&uint64(-(code>>1))}
}

// lowBits returns a word with the lowest n bits set, for n from 1 to 64.
func lowBits(n int) uint64 { return ^uint64(0) >> ((wordCells - n) & 63) }

func newFrame(l layout) *Frame {
	return &Frame{layout: l, packing: bitboard.NewLayout(uint(l.cols)), weights: l.weights()}
}

func (l *layout) size() int { return int(l.rows * l.cols) }

// all returns the bits that stand for cells.
func (l *layout) all() uint64 { return lowBits(l.size()) }

// grid returns the grid that has these planes, in the layout of f.
func (f *Frame) grid(p planes) Grid {
	if f.size() <= wordCells/2 {
		return Grid{frame: f, word: p.low | p.high<<(wordCells/2)}
	}
	if p.high != f.high {
		f = new(*f)
		f.high = p.high
	}
	return Grid{frame: f, word: p.low}
}

func (g Grid) inPlanes() bool { return g.frame != nil && g.frame.cells == nil }

func (g Grid) planes() planes {
	if g.frame.size() <= wordCells/2 {
		return planes{uint64(uint32(g.word)), g.word >> (wordCells / 2)}
	}
	return planes{g.word, g.frame.high}
}

// holding returns the cells that have the character.
func (g Grid) holding(char rune) uint64 {
	for code, known := range &g.frame.palette {
		if known == char {
			return g.planes().holding(code) & g.frame.all()
		}
	}
	return 0
}

// holdingAny returns the cells that have one of the characters.
func (g Grid) holdingAny(chars string) uint64 {
	var cells uint64
	for _, char := range chars {
		cells |= g.holding(char)
	}
	return cells
}

// weights give the hash of a grid in planes. That is a sum over its characters: a random factor for
// the character times the bits of its cells. So it does not depend on the palette, and multiplied
// out it takes a term for each plane and one for their overlap.
type weights struct{ constant, low, high, both uint64 }

func (l *layout) weights() weights {
	var factors [len(l.palette)]uint64
	for code, char := range l.palette {
		factors[code] = mix(mix(uint64(l.rows)<<32|uint64(l.cols), char), 0)
	}
	return weights{
		constant: factors[0] * l.all(),
		low:      factors[1] - factors[0],
		high:     factors[2] - factors[0],
		both:     factors[3] - factors[2] - factors[1] + factors[0],
	}
}

func mix(word uint64, char rune) uint64 {
	high, low := bits.Mul64(word^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15+uint64(char)*0x8bb84b93962eacc8)
	return high ^ low
}
