package solve

import (
	"math/bits"

	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/rules"
)

// nimberTable is [nimbers] of any width.
type nimberTable interface {
	// nimber returns the Grundy value of a position, or Unset.
	nimber(args []int64) (int64, trouble)
	size() int64
}

// maxNimber bounds the list of the values that a position's options have.
const maxNimber = 1 << 24

// nimbers finds Grundy values in a table. A cell has the value, and its highest bit set. A position whose options are
// not all solved waits for them, and is then run again.
type nimbers[Cell uint8 | uint32] struct {
	table[Cell]
	// seen has the stamp of the current run for each value that an option has. Its length is a power of two above all values.
	seen  []uint32
	stamp uint32
	// is has the value of a position that says what it is, and is otherwise negative.
	is int64
}

func newNimbers[Cell uint8 | uint32](s *Solver) *nimbers[Cell] {
	t := &nimbers[Cell]{seen: make([]uint32, 1)}
	t.init(s, 1)
	t.lane = s.lasting.nimbersLane()
	return t
}

func solvedBit[Cell uint8 | uint32]() Cell { return ^Cell(0)/2 + 1 }

func (t *nimbers[Cell]) nimber(args []int64) (int64, trouble) {
	t.trouble = none
	if index, inside := t.index(args); inside && t.isFilled(index, args) {
		return t.valueAt(index), none
	}
	if !t.solve(args) {
		return machine.Unset, t.trouble
	}
	return t.valueAt(t.indexOf(args)), none
}

// isFilled reports whether a position is solved, by now or with its row.
func (t *nimbers[Cell]) isFilled(index int64, args []int64) bool {
	if t.planes[0][index] == 0 && t.mayFillAround() {
		t.fillAround(args, t.fill)
	}
	return t.planes[0][index] != 0
}

func (t *nimbers[Cell]) solve(args []int64) bool {
	index := t.indexOf(args)
	if index < 0 || t.planes[0][index] != 0 {
		return index >= 0
	}
	// Positions are mostly asked for in an order in which they need not wait.
	t.current = args
	waited := len(t.waiting)
	status := t.attempt()
	waits := len(t.waiting) > waited
	t.waiting = t.waiting[:waited]
	return status != machine.Failed && (!waits || t.settle(t, spot{place: uint64(t.indexOf(args))}))
}

func (t *nimbers[Cell]) isSettled(p spot) bool          { return t.planes[0][p.place] != 0 }
func (t *nimbers[Cell]) settledBy(_, _ spot) bool       { return false }
func (t *nimbers[Cell]) conclude(p spot) machine.Status { return t.expand(p) }
func (t *nimbers[Cell]) deepened()                      { t.sweep(t.solve, t.fill) }

func (t *nimbers[Cell]) expand(p spot) machine.Status {
	t.current = t.args(int64(p.place), t.decoded)
	if t.isFilled(int64(p.place), t.current) {
		return machine.Finished
	}
	return t.attempt()
}

// attempt settles the current position, or has it wait.
func (t *nimbers[Cell]) attempt() machine.Status {
	if t.lane.Recalls() {
		if status := t.recall(); status != machine.Running {
			return status
		}
	}
	t.is = -1
	t.stamp++
	if t.stamp == 0 {
		clear(t.seen)
		t.stamp++
	}
	waited := len(t.waiting)
	m := t.ready(t, rules.Both, 0, solvedBit[Cell](), t.seen)
	m.View.Stamp = t.stamp
	status := t.runBody(m)
	if status == machine.Failed || len(t.waiting) > waited {
		return status
	}
	n := t.is
	if n < 0 {
		n = mex(t.seen, t.stamp)
	}
	return t.settleAs(n)
}

// settleAs gives the current position its value.
func (t *nimbers[Cell]) settleAs(n int64) machine.Status {
	if !t.admit(n) {
		return machine.Failed
	}
	t.planes[0][t.indexOf(t.current)] = Cell(n) | solvedBit[Cell]()
	if t.lane.Keeps() {
		t.lane.Put(t.lastingKey, uint32(n))
	}
	t.count()
	return machine.Finished
}

// fill is the [filler] for values that fit the bits of a word.
func (t *nimbers[Cell]) fill(r *row) (filled int64) {
	const mostMoves = 63
	cells, offsets, solved := t.planes[0], r.offsets[0], solvedBit[Cell]()
	if len(offsets) > mostMoves || !t.admit(int64(len(offsets))) {
		return 0
	}
	for at := r.start; filled < r.count; at, filled = at+r.stride, filled+1 {
		all, seen := solved, uint64(0)
		for _, offset := range offsets {
			cell := cells[at+offset]
			all, seen = all&cell, seen|1<<(cell&^solved)
		}
		if all == 0 {
			break
		}
		cells[at] = Cell(bits.TrailingZeros64(^seen)) | solved
	}
	return filled
}

func mex(seen []uint32, stamp uint32) int64 {
	for n, last := range seen {
		if last != stamp {
			return int64(n)
		}
	}
	return int64(len(seen))
}

// admit makes room for a value.
func (t *nimbers[Cell]) admit(n int64) bool {
	switch {
	case n < int64(len(t.seen)):
		return true
	case n >= maxNimber:
		t.trouble = tooSparse
	case n >= int64(solvedBit[Cell]()):
		t.trouble = tooNarrow
	default:
		t.seen = append(t.seen, make([]uint32, 1<<bits.Len64(uint64(n))-len(t.seen))...)
		// The running body must mark the new list, and can wait for its view until the next.
		t.solver.machine().View, t.changed = machine.View{}, true
		return true
	}
	return false
}

// valueAt returns the value of a position, or has the current one wait for it.
func (t *nimbers[Cell]) valueAt(index int64) int64 {
	cell := t.planes[0][index]
	if cell == 0 {
		t.waitFor(spot{place: uint64(index)})
	}
	return int64(cell &^ solvedBit[Cell]())
}

func (t *nimbers[Cell]) record(player rules.Player, n int64) machine.Status {
	if player == machine.Itself {
		t.is = n
	} else {
		t.seen[n] = t.stamp
	}
	return machine.Running
}

func (t *nimbers[Cell]) Take(player rules.Player, parts []machine.Part) machine.Status {
	var sum int64
	for _, part := range parts {
		if !part.IsGame {
			index := t.indexOfKey(part.Word)
			if index < 0 {
				return machine.Failed
			}
			sum ^= t.valueAt(index)
			continue
		}
		size, _ := t.solver.space.Games().AsNimber(game.Game(part.Word))
		n, fits := size.Int64()
		if !fits || !t.admit(n) {
			return machine.Failed
		}
		sum ^= n
	}
	return t.record(player, sum)
}

func (t *nimbers[Cell]) TakeTerms(offer *machine.Offering, registers *[machine.Registers]int64) machine.Status {
	var sum int64
	for i := range offer.Terms {
		index := t.indexOfTerm(&offer.Terms[i], registers)
		if index < 0 {
			return machine.Failed
		}
		sum ^= t.valueAt(index)
	}
	return t.record(offer.Player, sum)
}

func (t *nimbers[Cell]) TakeAll(offer *machine.Offering, stride *machine.Stride) machine.Status {
	var first, slope [2]int64
	for i := range offer.Terms {
		var inside bool
		first[i], slope[i], inside = t.line(&offer.Terms[i], stride)
		switch {
		case inside:
		case t.cover(&offer.Terms[i], stride):
			return t.TakeAll(offer, stride)
		default:
			return machine.Failed
		}
	}
	cells, count := t.planes[0], stride.Last-stride.First+1
	var all Cell
	switch {
	case stride.Points != nil:
		all = markPoints(cells, t.seen, t.stamp, stride.Points, first, slope, len(offer.Terms))
	case len(offer.Terms) == 1:
		all = mark(cells, t.seen, t.stamp, first[0], slope[0], count)
	default:
		all = markSums(cells, t.seen, t.stamp, first, slope, count)
	}
	if all&solvedBit[Cell]() == 0 {
		for round := range stride.Rounds() {
			for i := range offer.Terms {
				t.valueAt(first[i] + slope[i]*round)
			}
		}
	}
	return machine.Running
}

// The next three stamp the values on a line, and return the bits that all its cells have.

func mark[Cell uint8 | uint32](cells []Cell, seen []uint32, stamp uint32, at, slope, count int64) Cell {
	all, mask := ^Cell(0), len(seen)-1
	_ = seen[mask]
	for ; count > 0; count-- {
		cell := cells[at]
		all &= cell
		seen[int(cell)&mask] = stamp
		at += slope
	}
	return all
}

func markSums[Cell uint8 | uint32](cells []Cell, seen []uint32, stamp uint32, first, slope [2]int64, count int64) Cell {
	all, mask := ^Cell(0), len(seen)-1
	_ = seen[mask]
	for a, b, aSlope, bSlope := first[0], first[1], slope[0], slope[1]; count > 0; count-- {
		x, y := cells[a], cells[b]
		all &= x & y
		seen[int(x^y)&mask] = stamp
		a, b = a+aSlope, b+bSlope
	}
	return all
}

func markPoints[Cell uint8 | uint32](cells []Cell, seen []uint32, stamp uint32, points []int64, first, slope [2]int64, terms int) Cell {
	all, mask := ^Cell(0), len(seen)-1
	_ = seen[mask]
	a, b, aSlope, bSlope := first[0]-slope[0]*points[0], first[1]-slope[1]*points[0], slope[0], slope[1]
	for _, t := range points {
		cell := cells[a+aSlope*t]
		all &= cell
		if terms == 2 {
			other := cells[b+bSlope*t]
			all, cell = all&other, cell^other
		}
		seen[int(cell)&mask] = stamp
	}
	return all
}
