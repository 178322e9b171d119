package run

import (
	"errors"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/rules"
)

// Solver answers for the positions of one frozen ruleset without making them. It reports false where the
// body must be interpreted.
type Solver interface {
	Value(args []Value) (game.Game, bool)
	// Winners returns those among the players who win moving first.
	Winners(args []Value, among rules.Player, misere bool) (rules.Player, bool)
	IsImpartial(args []Value) bool
	// LossTest is quickest for positions that come in ascending order.
	LossTest() LossTest
	Report() Report
}

// Speed says when code is specialised. Only the checker of certificates chooses, and tests that hold the ways equal.
type Speed int

// The speeds.
const (
	WhereItPays Speed = iota
	Never
	Always
)

// SolverOf returns the solver of a frozen ruleset, or nil.
func (th *Thread) SolverOf(ruleset *Function) Solver {
	return th.positionsOf(ruleset, len(ruleset.Code.Params)).solver()
}

func (t *positionTable) solver() Solver {
	if newSolver := t.ruleset.Code.NewSolver; t.quick == nil && newSolver != nil && t.thread.Speed != Never {
		t.quick = newSolver(t.thread, t.ruleset)
	}
	return t.quick
}

// QuickValue and the next two let package rules solve a position without forms of its followers.
func (p *Position) QuickValue() (game.Game, bool) {
	p.refuseScoring()
	if solver := p.table.solver(); solver != nil {
		return solver.Value(p.args())
	}
	return game.Zero, false
}

// QuickWinners is [Solver.Winners].
func (p *Position) QuickWinners(among rules.Player, misere bool) (rules.Player, bool) {
	p.refuseScoring()
	if solver := p.table.solver(); solver != nil {
		return solver.Winners(p.args(), among, misere)
	}
	return 0, false
}

// IsImpartial reports whether the rules are known to be so.
func (p *Position) IsImpartial() bool {
	solver := p.table.solver()
	return solver != nil && solver.IsImpartial(p.args())
}

// Tiled is an object that is a grid.
type Tiled interface {
	Object
	Rows() int
	Cols() int
	At(row, col int) rune
}

// Frozen returns the copy of a function that keeps the values that its names have now.
func (th *Thread) Frozen(f *Function) *Function {
	frozen, _ := th.freeze(Value{ref: f}).ref.(*Function)
	return frozen
}

// Try does work without side effects, and returns an unset value in place of an error or a fixed limit.
func (th *Thread) Try(work func() Value) (result Value) {
	depth, at := th.calls.depth, th.At
	err, failed := budget.Catch[error](func() { result = work() })
	if stop, ok := errors.AsType[*budget.Stop](err); ok && stop.Reason != budget.Limit {
		panic(stop)
	}
	if failed {
		// The frames that were cut short are not fit for reuse.
		th.calls.frames, th.calls.depth, th.At = th.calls.frames[:depth], depth, at
	}
	return result
}

// FunctionValue is the inverse of [AsFunction].
func FunctionValue(f *Function) Value { return Value{ref: f} }

// BuiltinValue is the inverse of [AsBuiltin].
func BuiltinValue(b *Builtin) Value { return Value{ref: b} }

// Reads reports whether a function can reach the variable, however indirectly.
func (f *Function) Reads(variable *Cell) bool {
	seen := map[*Function]bool{}
	var reaches func(v Value) bool
	reaches = func(v Value) bool {
		if items, ok := AsItems(v); ok {
			return HoldsCode(v) && slices.ContainsFunc(items, reaches)
		}
		f, ok := AsFunction(v)
		if !ok || seen[f] {
			return false
		}
		seen[f] = true
		return slices.ContainsFunc(f.Cells, func(c *Cell) bool {
			for outer := c; outer != nil; outer = outer.outer {
				if outer == variable {
					return true
				}
			}
			return reaches(c.Get())
		})
	}
	return reaches(Value{ref: f})
}

// Function returns the function whose body runs in the frame.
func (f *Frame) Function() *Function { return f.function }

// CellIn returns the cell in a slot, or nil if no function has taken the variable.
func (f *Frame) CellIn(slot int) *Cell {
	box, _ := f.Slots[slot].ref.(*Cell)
	return box
}

// IsComparable reports whether Go's == can be used on v.
func IsComparable(v Value) bool {
	_, isForeign := v.ref.(foreign)
	return !isForeign
}

// AsPlayer returns v if it is a player.
func AsPlayer(v Value) (rules.Player, bool) {
	_, ok := v.ref.(player)
	return rules.Player(v.word), ok
}

// AsCanonical returns v if it is a short game in canonical form.
func (th *Thread) AsCanonical(v Value) (game.Game, bool) {
	if f, ok := v.ref.(gameForm); ok {
		return f.Canonical()
	}
	if x, ok := v.AsNumber(); ok && x.IsDyadic() {
		return th.Space.Games().Number(x), true
	}
	return game.Zero, false
}

// SameForm reports whether a ruleset takes a and b for the same argument.
func (th *Thread) SameForm(a, b Value) bool { return th.same(a, b, byForm) }

// HashOfForm is the same for values that have the [Thread.SameForm].
func (th *Thread) HashOfForm(v Value) uint64 { return th.hash(v, byForm) }
