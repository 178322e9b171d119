package solve

import (
	"cgt/eval/internal/fast/machine"
	"cgt/eval/rules"
)

const (
	// A row is filled so many positions at a time, and only once so many have been solved.
	rowLength = 1 << 14
	// With more moves, a scan that ends at the first lost option is quicker.
	mostRowMoves = 256
	// Rows that fill too little may waste the time of one in so many positions.
	solvedPerWasted = 64
)

// row is the moves that a run of positions have in common, as the distances from a cell to those of its options.
type row struct {
	// offsets are by plane, that is by the player who moves.
	offsets [2][]int64
	// start is the index of the first position, and the others follow so many cells apart.
	start, stride, count int64
}

// filler solves the positions of a row in order, for as long as their options are solved, and returns how many.
type filler func(r *row) int64

// rows is what a table needs to fill them.
type rows struct {
	recorder rowRecorder
	first    []int64
	// wasted is the time that rows have taken beyond what they have saved, counted in positions.
	wasted int64
}

func (t *table[Cell]) rowsPay() bool { return t.wasted <= t.solved/solvedPerWasted }

func (t *table[Cell]) mayFillAround() bool { return t.solved >= rowLength && t.rowsPay() }

// fillAround solves as much as is quick of the gap in its row that a position lies in. Play mostly comes to the
// earlier positions there, and a script to the later ones.
func (t *table[Cell]) fillAround(args []int64, fill filler) {
	// The cells of the last argument lie together.
	param := len(args) - 1
	for i, axis := range t.layout {
		if axis.Size > 16*t.layout[param].Size {
			param = i
		}
	}
	t.first = append(t.first[:0], args...)
	axis, first := t.layout[param], t.first
	at, _ := t.index(args)
	for lowest := max(axis.Low, args[param]-rowLength); first[param] > lowest && t.planes[0][at-axis.Stride] == 0; at -= axis.Stride {
		first[param]--
	}
	t.wasted += (args[param] - first[param]) / solvedPerWasted
	for filled := int64(1); filled > 0 && first[param] <= args[param]; first[param] += filled {
		filled = t.fillRow(first, param, axis.Low+axis.Size-1, fill)
	}
}

// fillRow solves some of the positions from args up to the last value of one argument, if each has the same
// moves, and returns how many.
func (t *table[Cell]) fillRow(args []int64, param int, last int64, fill filler) (filled int64) {
	start, inside := t.index(args)
	if !inside || args[param] > last || !t.rowsPay() {
		return 0
	}
	s, r := t.solver, &t.recorder
	r.layout, r.row = t.layout, row{[2][]int64{r.offsets[0][:0], r.offsets[1][:0]}, start, t.layout[param].Stride, 0}
	m := s.machine()
	m.Reset()
	s.load(m, args)
	m.SendMoves(r, r, rules.Both)
	before := m.Steps
	last, ok := m.Row(param, min(last, args[param]+rowLength))
	if ok {
		r.count = last - args[param] + 1
		filled = fill(&r.row)
	}
	t.wasted = max(t.wasted+2+(m.Steps-before)/4-filled, -rowLength)
	t.solved, s.Expanded = t.solved+filled, s.Expanded+filled
	s.budget().Count(filled)
	s.budget().Poll()
	return filled
}

// rowRecorder is the sink for [machine.Machine.Row]. It fails unless each option is at a fixed distance.
type rowRecorder struct {
	layout
	row
}

func (r *rowRecorder) Take(rules.Player, []machine.Part) machine.Status { return machine.Failed }

func (r *rowRecorder) TakeTerms(*machine.Offering, *[machine.Registers]int64) machine.Status {
	return machine.Failed
}

func (r *rowRecorder) TakeAll(offer *machine.Offering, stride *machine.Stride) machine.Status {
	if offer.Player == machine.Itself || offer.HasGame || len(offer.Terms) != 1 || offer.Terms[0].Negative {
		return machine.Failed
	}
	first, slope, inside := r.line(&offer.Terms[0], stride)
	if !inside || slope != r.stride || len(r.offsets[0])+len(r.offsets[1]) >= 2*mostRowMoves {
		return machine.Failed
	}
	for plane, player := range [...]rules.Player{rules.Left, rules.Right} {
		if offer.Player&player != 0 {
			r.offsets[plane] = append(r.offsets[plane], first-r.start)
		}
	}
	return machine.Running
}
