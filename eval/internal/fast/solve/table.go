package solve

import (
	"runtime/debug"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/rules"
	"cgt/eval/store"
)

const (
	// A table may have this many cells however few are used, and beyond that so many for each position solved.
	smallTable, cellsPerPosition = 1 << 22, 32
	// A larger one is made on trust, for a game whose moves change its arguments by no more than this, or run along lines.
	nearMove = 1024
	// The smaller copies of a table this large would double the memory that the process holds.
	worthFreeing = 1 << 24
	// That trust ends here, unless one argument is all that is large.
	largeTable, longestTable = 1 << 28, 1 << 33
)

// trouble is why a table has given no answer, other than a failure of the body.
type trouble int

const (
	none trouble = iota
	tooSparse
	tooNarrow
)

// layout gives each position in a box its index.
type layout []machine.Axis

func (l layout) index(args []int64) (index int64, inside bool) {
	for i := range l {
		offset := args[i] - l[i].Low
		if uint64(offset) >= uint64(l[i].Size) {
			return 0, false
		}
		index += offset * l[i].Stride
	}
	return index, true
}

func (l layout) args(index int64, args []int64) []int64 {
	for i := range l[:len(l)-1] {
		args[i], index = l[i].Low+index/l[i].Stride, index%l[i].Stride
	}
	args[len(l)-1] = l[len(l)-1].Low + index
	return args
}

// table has a cell for each position in a box, which grows as needed. A cell is 0 until its position is solved.
type table[Cell uint8 | uint32] struct {
	walk
	layout
	// planes has the cells for each player to move, or just one.
	planes  [][]Cell
	solved  int64
	lane    *store.Lane // may be nil
	trouble trouble
	// current has the arguments of the position whose body runs, and other those of an option.
	current, other []int64
	// decoded is room for the current arguments.
	decoded []int64
	rows
	sweeping bool
	// changed says that the machine has a view of older cells. It may finish its run with that, since a cell that is set never changes.
	changed bool
}

func (t *table[Cell]) init(s *Solver, planes int) {
	arity := len(s.Bodies[0].Params)
	t.walk = walk{solver: s, ascending: true}
	t.layout, t.planes = make(layout, arity), make([][]Cell, planes)
	t.decoded, t.other = make([]int64, arity), make([]int64, arity)
}

// indexOf returns the index of a position, or -1 if the table cannot grow to hold it. Growing changes all other indices.
func (t *table[Cell]) indexOf(args []int64) int64 {
	index, inside := t.index(args)
	if inside {
		return index
	}
	if !t.grow(args) {
		t.trouble = tooSparse
		return -1
	}
	index, _ = t.index(args)
	return index
}

func (t *table[Cell]) indexOfTerm(term *machine.Term, registers *[machine.Registers]int64) int64 {
	var index int64
	for i, arg := range term.Args {
		axis := &t.layout[i]
		offset := registers[arg.Register%machine.Registers] - axis.Low
		if uint64(offset) >= uint64(axis.Size) {
			for i, arg := range term.Args {
				t.other[i] = registers[arg.Register]
			}
			return t.indexOf(t.other)
		}
		index += offset * axis.Stride
	}
	return index
}

func (t *table[Cell]) indexOfKey(key uint64) int64 {
	t.solver.machine().Args(key, t.other)
	return t.indexOf(t.other)
}

// line returns the index of a term in the first round of a stride, and how that changes with t.
func (l layout) line(term *machine.Term, stride *machine.Stride) (first, slope int64, inside bool) {
	for i, arg := range term.Args {
		axis := &l[i]
		start, step := stride.Line(arg.Register)
		from := start - axis.Low
		if step != 0 {
			if uint64(from+step*stride.Last) >= uint64(axis.Size) {
				return 0, 0, false
			}
			from, slope = from+step*stride.First, slope+step*axis.Stride
		}
		if uint64(from) >= uint64(axis.Size) {
			return 0, 0, false
		}
		first += from * axis.Stride
	}
	return first, slope, true
}

// cover reports whether the table could grow to hold a term in all rounds of a stride.
func (t *table[Cell]) cover(term *machine.Term, stride *machine.Stride) bool {
	for _, round := range [...]int64{stride.First, stride.Last} {
		for i, arg := range term.Args {
			start, step := stride.Line(arg.Register)
			t.other[i] = start + step*round
		}
		if t.indexOf(t.other) < 0 {
			return false
		}
	}
	return true
}

func (t *table[Cell]) grow(args []int64) bool {
	wider, volume, longest := slices.Clone(t.layout), int64(1), int64(0)
	for i, n := range slices.Backward(args) {
		if n <= -longestTable || n >= longestTable {
			return false
		}
		a := &wider[i]
		spare := a.Size / int64(max(len(args)-1, 2))
		high := max(a.Low+a.Size, n+1)
		if n >= a.Low+a.Size {
			high += spare + 1
		} else if n < a.Low {
			// Play that has gone below 0 may well never end, so a sweep does not follow it.
			if t.sweeping {
				return false
			}
			a.Low = n - spare
		}
		// Strides that are powers of two would crowd into a few sets of the cache.
		a.Size, a.Stride = (high-a.Low)|1, volume
		if a.Size > longestTable/volume {
			return false
		}
		volume, longest = volume*a.Size, max(longest, a.Size)
	}
	if !t.mayHave(volume, longest, args) {
		return false
	}
	planes := make([][]Cell, len(t.planes))
	for i := range planes {
		planes[i] = budget.Make[Cell](t.solver.budget(), int(volume))
	}
	t.moveTo(wider, planes)
	if volume > worthFreeing {
		debug.FreeOSMemory()
	}
	return true
}

func (t *table[Cell]) mayHave(volume, longest int64, args []int64) bool {
	switch {
	case volume <= smallTable:
		return true
	case !t.solver.budget().Fits(4 * volume * int64(len(t.planes))):
		return false
	case volume <= cellsPerPosition*t.solved:
		return true
	case volume > largeTable && volume > 16*longest:
		return false
	}
	return t.solver.Strides || t.solver.movesAreNear(args)
}

func (t *table[Cell]) moveTo(wider layout, planes [][]Cell) {
	args := make([]int64, len(wider))
	moved := func(index uint64) uint64 {
		to, _ := wider.index(t.args(int64(index), args))
		return uint64(to)
	}
	row := int(t.layout[len(wider)-1].Size)
	for i, cells := range t.planes {
		for start := 0; start < len(cells); start += row {
			// Memory that is never written is never taken from the system.
			if slices.Max(cells[start:start+row]) != 0 {
				copy(planes[i][moved(uint64(start)):], cells[start:start+row])
			}
		}
	}
	for i := range t.frames {
		t.frames[i].place = moved(t.frames[i].place)
	}
	for i := range t.waiting {
		t.waiting[i].place = moved(t.waiting[i].place)
	}
	t.layout, t.planes, t.changed = wider, planes, true
}

// ready returns the machine, with its moves going to the sink. If they did not, or if the table has changed,
// the machine gets a view of the plane that the options are in.
func (t *table[Cell]) ready(sink machine.Table, wanted rules.Player, plane int, least Cell, seen []uint32) *machine.Machine {
	m := t.solver.machine()
	if t.changed || !m.HasView(seen, wanted) {
		m.SendMoves(sink, sink, wanted)
		m.View.Least, m.View.Seen, t.changed = uint32(least), seen, false
		copy(m.View.Axes[:], t.layout)
		m.View.Narrow, _ = any(t.planes[plane]).([]uint8)
		m.View.Wide, _ = any(t.planes[plane]).([]uint32)
	}
	return m
}

// runBody runs the body for the current position.
func (t *table[Cell]) runBody(m *machine.Machine) machine.Status {
	s := t.solver
	m.Reset()
	s.load(m, t.current)
	return s.run(m, &s.Bodies[0])
}

func (t *table[Cell]) count() {
	const countedTogether = 1024
	t.solved++
	if t.solved%countedTogether == 0 {
		t.solver.budget().Count(countedTogether)
		t.solver.budget().Poll()
	}
}
