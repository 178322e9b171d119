package domineering

import (
	"math"
	"math/bits"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/stdlib/internal/shape/bitboard"
)

// stripValues gives one goroutine the values of strips of one width. A strip is a few rows in a
// word, without gaps, the top row lowest.
type stripValues struct {
	prover *prover
	width  int
	// maxRows is how many rows fit both a word and the layout of packed, which is nil if only one does: then no value is asked for.
	maxRows int
	packed  *packed
	square  *packed        // has the layout of 8 by 8, whatever the width
	turned  bool           // the rows of a strip are columns in the layout
	places  [8][256]uint64 // in the layout, of the cells in each byte of a strip

	cache []stripValue
	shift uint
}

// stripValue is kept small and without pointers, as the search spends most of its time fetching them.
type stripValue struct {
	strip   uint64
	summand uint32 // its index, or 0 if the value has not been found
	measure int32  // the mean as a score, or else the effort that finding the value would take
}

const (
	leastStripCacheBits = 11
	anyEffort           = math.MaxInt32
)

func (b *bounds) stripValues(width int) *stripValues {
	if v := b.values[width]; v != nil {
		return v
	}
	v := &stripValues{prover: b.prover, square: b.solver.packed(b.worker, squareStride), width: width, maxRows: 1, turned: width > squareStride}
	v.growCache(leastStripCacheBits)
	b.values[width] = v
	stride := bitboard.StrideFor(width)
	if stride == 0 {
		return v
	}
	v.maxRows = int(stride)
	if !v.turned {
		stride = max(leastStride, uint(1)<<bits.Len(uint(width-1)))
		v.maxRows = 64 / int(stride)
	}
	v.packed = b.solver.packed(b.worker, stride)
	for cell := range v.maxRows * width {
		row, col := cell/width, cell%width
		if v.turned {
			row, col = col, row
		}
		places, bit := &v.places[cell/8], 1<<(cell%8)
		for lower := range bit {
			places[bit|lower] = places[lower] | 1<<(row*int(stride)+col)
		}
	}
	return v
}

func (v *stripValues) growCache(cacheBits uint) {
	const entryBytes = 16
	work := v.prover.games.Budget()
	if len(v.cache) >= 1<<cacheBits || !work.Fits(entryBytes<<cacheBits) {
		return
	}
	old := v.cache
	v.cache, v.shift = budget.Make[stripValue](work, 1<<cacheBits), 64-cacheBits
	for _, entry := range old {
		*v.slot(entry.strip) = entry
	}
	*v.slot(0) = v.found(0, game.Zero)
}

func (v *stripValues) slot(strip uint64) *stripValue {
	return &v.cache[strip*0x9e3779b97f4a7c15>>(v.shift&63)]
}

// of returns the value of the strip, unless it is new and one of its regions costs more than the effort.
func (v *stripValues) of(strip uint64, effort int) stripValue {
	entry := v.slot(strip)
	if entry.strip != strip || entry.summand == 0 && int(entry.measure) <= effort {
		*entry = v.find(strip, effort)
	}
	return *entry
}

func (v *stripValues) find(strip uint64, effort int) stripValue {
	games, p := v.prover.games, v.packed
	var cells uint64
	for i := 0; strip>>(8*i) != 0; i++ {
		cells |= v.places[i][uint8(strip>>(8*i))]
	}
	total := game.Zero
	for cells &= p.Neighbours(cells); cells != 0; {
		region := p.Flood(cells&-cells, cells)
		if cost := p.cost(region); cost > effort {
			return stripValue{strip: strip, measure: int32(cost)}
		}
		cells ^= region
		total = games.Add(total, p.smallValue(region))
	}
	if v.turned {
		total = games.Neg(total)
	}
	return v.found(strip, total)
}

func (v *stripValues) found(strip uint64, g game.Game) stripValue {
	s := v.prover.summand(g)
	return stripValue{strip: strip, summand: s.index, measure: int32(s.mean)}
}

// runsThrough returns those runs of a row that hold one of the cells.
func runsThrough(row, cells uint64) uint64 {
	cells &= row
	// Adding carries to the upper end of each run.
	cells |= row &^ (row + cells)
	for {
		grown := (cells | cells>>1) & row
		if grown == cells {
			return cells
		}
		cells = grown
	}
}
