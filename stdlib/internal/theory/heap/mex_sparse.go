package heap

import (
	"encoding/binary"
	"math/bits"

	"cgt/eval/budget"
)

// The sparse-space method, as in Winning Ways, chapter 4.
//
// Fix a mask, and call a value odd if it has an odd number of the mask's bits. The nim-sum of two
// odd values is even. In many games nearly all heaps have odd values, for the right mask: these heaps
// are common, and the rest rare. A split with an odd value must then have a rare heap in it, so the
// few such splits give all the odd options. The even values below the least odd one that is missing
// nearly always turn up among the first few other splits. Only if one does not are all splits tried,
// and then the heap is rare. The mask decides the speed, never the result.
//
// If all splitting moves take an even number of tokens, or all an odd number, the parity of the heap
// may join in as one more bit.

const (
	// A stretch of this many splits is marked between two looks at the mex, and more as the search goes on.
	leastStretch = 32
	// After so many splits of a row, few give a new value.
	earlySplits = 384
	// The method pays if at most one heap in this many is rare.
	rarity = 8
)

// splitRow has values of two heaps with a given total: those of all splits that have a rare heap, or
// whose smaller heap is not from next to last. Each digit that splits uses the row in turn.
type splitRow struct {
	total, next, last int
	seen              []byte
	// ahead says that the row is of a batch, and lacks the rare heaps that were too small or not yet known.
	// Skipped says that it still lacks the other splits with a small heap.
	ahead, skipped bool
}

type rareHeap struct {
	size  uint32
	value uint16
}

// sparseMethod serves finite codes that leave at most two heaps, while the values are narrow.
// Without a sparse space it tries every split.
type sparseMethod struct {
	code   Code
	budget *budget.Budget
	splits []int  // how many tokens the moves take that split, ascending
	others []take // the digits with other moves

	limit  int        // a power of two above every value so far
	rows   []splitRow // by total, modulo their number, which is a power of two
	direct []byte     // the marks of the moves that do not split
	open   []*splitRow
	steps  int // since the last value

	// classCounts counts the first counted heaps, by class.
	classCounts     []int
	counted, review int
	mask            int // on classes; 0 if there is no sparse space
	rare            []rareHeap

	// The last batch ends before the total batchEnd, and knew so many rare heaps.
	batchEnd, batchRare int
	// The heaps before provedEnd have their values in the table's spare room. Each took provedSteps.
	provedEnd, provedSteps int
}

func newSparseMethod(code Code, b *budget.Budget) *sparseMethod {
	e := &sparseMethod{code: code, budget: b, counted: 1, review: 64}
	for _, t := range code.takes {
		if t.digit&leavesTwo != 0 {
			e.splits = append(e.splits, t.tokens)
		}
		if t.digit&(leavesNone|leavesOne) != 0 {
			e.others = append(e.others, t)
		}
	}
	return e
}

func (e *sparseMethod) next(known *values) (value, steps int) {
	g := known.narrow
	heap := len(g)
	if heap >= e.provedEnd {
		e.countNew(g)
		e.runAhead(g, known.checkpoint)
	}
	if heap < e.provedEnd {
		return int(g[:heap+1][heap]), e.provedSteps
	}
	e.prepare(g, heap-e.splits[0])
	steps, e.steps = e.steps+e.heapSteps(), 0
	e.markDirect(g, 1)
	e.open = e.open[:0]
	for _, tokens := range e.splits {
		if total := heap - tokens; total >= 2 {
			row := e.row(total)
			if row.total != total {
				steps += e.start(row, g, total, e.rare)
			} else if row.ahead {
				steps += e.catchUp(row, g)
			}
			e.open = append(e.open, row)
		}
	}
	value, searched := e.search(g, heap, e.open, e.direct)
	e.markDirect(g, 0)
	return value, steps + searched
}

// heapSteps is what every heap takes, besides its splits.
func (e *sparseMethod) heapSteps() int { return 32 + 4*len(e.others) }

// search marks splits in the rows of a heap, until the least value that they and the direct marks lack is the mex.
func (e *sparseMethod) search(g []uint16, heap int, open []*splitRow, direct []byte) (value, steps int) {
	for {
		value = firstUnseen(open, direct, value)
		row := leastSearched(open)
		if row == nil || e.isCommon(heap, value) {
			return value, steps + value/8*len(open)
		}
		last := row.last
		if e.mask != 0 {
			last = min(last, row.next+max(leastStretch, row.next/4&^15)-1)
		}
		e.mark(row, g, row.next, last)
		steps += last - row.next + 4*len(open)
		row.next = last + 1
	}
}

func (e *sparseMethod) row(total int) *splitRow { return &e.rows[total&(len(e.rows)-1)] }

// mark marks the splits whose smaller heap is from first to last.
func (e *sparseMethod) mark(r *splitRow, g []uint16, first, last int) {
	seen, total, late := (*marks)(r.seen), r.total, min(max(first, earlySplits), last+1)
	markEach(seen, g[first:late], g[total-late+1:total-first+1])
	if late <= last {
		markLate(seen, e.limit, g[late:last+1], g[total-last:total-late+1])
	}
}

func (e *sparseMethod) markDirect(g []uint16, mark byte) {
	for _, t := range e.others {
		if left := len(g) - t.tokens; left == 0 && t.digit&leavesNone != 0 || left > 0 && t.digit&leavesOne != 0 {
			e.direct[g[left]] = mark
		}
	}
}

// start makes a row of the splits that have one of these rare heaps, and returns the steps that took.
func (e *sparseMethod) start(row *splitRow, g []uint16, total int, rare []rareHeap) int {
	*row = splitRow{total: total, next: 1, last: e.code.largestFirstOfTwo(total), seen: row.seen}
	clear(row.seen[:e.limit])
	return e.addRare(row, g, rare) + e.limit/32
}

func (e *sparseMethod) addRare(row *splitRow, g []uint16, rare []rareHeap) (steps int) {
	for len(rare) > 0 && int(rare[len(rare)-1].size) >= row.total {
		rare = rare[:len(rare)-1]
	}
	zero := row.seen[0]
	markRare((*marks)(row.seen), g, uint(row.total), rare)
	if e.code.unequal && row.total%2 == 0 {
		// That may have been two equal heaps. If two others give 0, the search will find them.
		row.seen[0] = zero
	}
	return len(rare)
}

// firstUnseen returns the least value that no move is known to reach, given that it is not below from.
func firstUnseen(open []*splitRow, direct []byte, from int) int {
	const allSeen = 0x0101010101010101
	for at := from &^ 7; at < len(direct); at += 8 {
		seen := binary.LittleEndian.Uint64(direct[at:])
		for _, row := range open {
			seen |= binary.LittleEndian.Uint64(row.seen[at:])
		}
		if seen != allSeen {
			return at + bits.TrailingZeros64(seen^allSeen)/8
		}
	}
	return len(direct)
}

// leastSearched returns an open row with splits left to try, or nil.
func leastSearched(open []*splitRow) *splitRow {
	var least *splitRow
	for _, row := range open {
		if row.next > row.last && row.skipped {
			row.next, row.last, row.skipped = 1, batch, false
		}
		if row.next <= row.last && (least == nil || row.next < least.next) {
			least = row
		}
	}
	return least
}
