package run

import (
	"slices"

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

// LossTest tells whether the second player wins the position of a ruleset that has some arguments. It makes no
// position, and reports false where one must be made and asked.
type LossTest func(args []Value) (lost, known bool)

// LossTest returns the test for a ruleset. Only a compiled one has answers.
func (c *Call) LossTest(ruleset Value) LossTest {
	var solver Solver
	if f, ok := AsFunction(ruleset); ok && f.Code.Ruleset && !f.Code.Loopy {
		solver = c.thread.SolverOf(f)
	}
	if solver == nil {
		return func([]Value) (bool, bool) { return false, false }
	}
	test := solver.LossTest()
	return func(args []Value) (bool, bool) {
		if slices.ContainsFunc(args, HoldsCode) {
			return false, false
		}
		return test(args)
	}
}

// KeyedSolver is the [Solver] of a loopy ruleset.
type KeyedSolver interface {
	// Keyed returns nil where the body must be interpreted.
	Keyed(args []Value) (ruleset rules.Keyed, key uint64)
}

// Keyed makes a position a [rules.KeyedPosition].
func (p *Position) Keyed() (ruleset rules.Keyed, key uint64) {
	if solver, ok := p.table.solver().(KeyedSolver); ok {
		return solver.Keyed(p.args())
	}
	return nil, 0
}

// QuickPart lets the search for who wins take the position as its solver has it.
func (p *Position) QuickPart() (rules.Part, bool) {
	if solver, ok := p.table.solver().(partSolver); ok {
		return solver.Part(p.args())
	}
	return rules.Part{}, false
}

type partSolver interface {
	Part(args []Value) (rules.Part, bool)
}
