package heap

import (
	"math/bits"
	"slices"
)

// class is a value, followed by the parity of the tokens that a split of its heap leaves.
func (e *sparseMethod) class(heap, value int) int { return value<<1 | (heap-e.splits[0])&1 }

// isCommon reports whether a heap with this value would be common. No split into two common heaps
// has such a value.
func (e *sparseMethod) isCommon(heap, value int) bool {
	return bits.OnesCount(uint(e.class(heap, value)&e.mask))&1 != 0
}

// countNew takes note of the new values.
func (e *sparseMethod) countNew(g []uint16) {
	if e.limit == 0 {
		e.resize(8)
	}
	for ; e.counted < len(g); e.counted++ {
		heap, value := e.counted, g[e.counted]
		if int(value) >= e.limit {
			e.resize(1 << bits.Len16(value))
		}
		e.classCounts[e.class(heap, int(value))]++
		if e.mask != 0 && !e.isCommon(heap, int(value)) {
			e.rare = append(e.rare, rareHeap{uint32(heap), value})
			if len(e.rare) == leastBatchedRare {
				e.restartRows()
			}
		}
	}
	if len(g) >= e.review {
		e.review += e.review / 16
		e.setMask(e.bestMask(), g)
	}
}

// rowCount returns a power of two that suffices for the rows of one heap, and so many more.
func (e *sparseMethod) rowCount(ahead int) int {
	return 1 << bits.Len(uint(e.splits[len(e.splits)-1]-e.splits[0]+ahead))
}

// restartRows empties the rows. Without batches it is faster to keep to a few.
func (e *sparseMethod) restartRows() {
	e.rows, e.batchEnd = e.rows[:cap(e.rows)], 0
	if !e.usesBatches() {
		e.rows = e.rows[:e.rowCount(0)]
	}
	for i := range e.rows {
		e.rows[i].total = 0
	}
}

// resize makes empty rows for the values below the limit.
func (e *sparseMethod) resize(limit int) {
	e.makeRows(e.rowCount(batch), limit)
	e.restartRows()
	e.classCounts = append(e.classCounts, make([]int, 2*limit-len(e.classCounts))...)
}

func (e *sparseMethod) makeRows(count, limit int) {
	bytes := (count+1)*limit + len(marks{})
	e.budget.Reserve(int64(bytes))
	memory := make([]byte, bytes)
	e.limit, e.rows, e.direct = limit, make([]splitRow, count), memory[:limit]
	for i := range e.rows {
		e.rows[i].seen = memory[(i+1)*limit:]
	}
}

// bestMask returns the mask with the fewest rare heaps, or 0 if they are too many. The Walsh-Hadamard
// transform of the counts gives, for every mask at once, the rare heaps less the common ones.
func (e *sparseMethod) bestMask() int {
	excess := slices.Clone(e.classCounts)
	for half := 1; half < len(excess); half *= 2 {
		for i := range excess {
			if i&half == 0 {
				excess[i], excess[i+half] = excess[i]+excess[i+half], excess[i]-excess[i+half]
			}
		}
	}
	mixed := slices.ContainsFunc(e.splits, func(tokens int) bool { return (tokens-e.splits[0])&1 != 0 })
	best, heaps := 0, excess[0]
	for mask := range excess {
		if excess[mask] < excess[best] && (mask&1 == 0 || !mixed) {
			best = mask
		}
	}
	if rare := (heaps + excess[best]) / 2; rare > heaps/rarity {
		return 0
	}
	return best
}

// setMask changes the mask.
func (e *sparseMethod) setMask(mask int, g []uint16) {
	if mask == e.mask {
		return
	}
	e.mask, e.rare = mask, e.rare[:0]
	for heap := 1; mask != 0 && heap < len(g); heap++ {
		if !e.isCommon(heap, int(g[heap])) {
			e.rare = append(e.rare, rareHeap{uint32(heap), g[heap]})
		}
	}
	e.restartRows()
	e.steps += len(g)
}
