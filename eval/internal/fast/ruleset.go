// Package fast runs users' rulesets, and their loops, as specialised programs. Wherever that cannot be done, or
// fails on the way, it declines, and the interpreter does the work. So it changes no result and no error.
package fast

import (
	"slices"
	"sync/atomic"

	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/patterns"
	"cgt/eval/internal/fast/solve"
	"cgt/eval/internal/fast/specialise"
	"cgt/eval/internal/run"
	"cgt/eval/rules"
)

const (
	// Compiling takes as long as the interpreter takes over so many positions.
	compileCost = 200
	// A ruleset whose arguments keep changing their types is compiled no more often than this.
	maxCompilations = 16
	// A universe is filled anew no more often than this, for lists whose positions were few.
	maxRestarts = 12
)

// Definition is what the copies of one ruleset share. A function may define thousands that each have few
// positions, and those are not worth compiling.
type Definition struct {
	// idle counts the copies since the last that was worth it.
	idle atomic.Int64
	// constants is how many words the last compiled copy has taken from outside.
	constants atomic.Int64
}

// cost is how many positions a copy must have to be worth compiling.
func (d *Definition) cost() int64 { return compileCost + d.constants.Load()/wordsPerStep }

// Solver returns the solver of a frozen copy.
func (d *Definition) Solver(th *run.Thread, ruleset *run.Function) run.Solver {
	const trusted = 16
	k := &kernel{function: function{th, ruleset}, definition: d, pool: machine.NewPool(th.Budget), lender: newLender(th)}
	if d.idle.Add(1) > trusted {
		k.waiting = d.cost()
	}
	k.patterns = patterns.NewFinder(th, ruleset)
	return k
}

// kernel solves the positions of one frozen ruleset.
type kernel struct {
	function
	patience
	definition *Definition
	patterns   *patterns.Finder // or nil
	pool       *machine.Pool
	lender     *lender

	solver *solve.Solver
	// universes has one for each argument that is a member or a subset.
	universes []*universe
	// plain has the arguments that are not to be tried as subsets again.
	plain []bool
	// keepsLists says that none is to be spread.
	keepsLists             bool
	compilations, restarts int
	refused                [][]*machine.Type
	// obstacle is why the last position was left to the interpreter.
	obstacle *specialise.Refusal
	// words has the arguments of the last position, and whole is room for them before they are spread.
	whole, words []int64
	naming       naming
}

func (k *kernel) LossTest() run.LossTest {
	var sieve *solve.Sieve
	var sieved *solve.Solver
	return func(args []run.Value) (lost, known bool) {
		if k.solver != nil && k.solver != sieved {
			sieve, sieved = k.solver.NewSieve(), k.solver
		}
		if sieve != nil && k.waiting == 0 && k.solver != nil && k.store(args) {
			lost, known = sieve.Next(k.words)
		}
		if known {
			return lost, true
		}
		sieve = nil
		winners, known := k.Winners(args, rules.Both, false)
		return winners == 0, known
	}
}

func (k *kernel) Value(args []run.Value) (game.Game, bool) {
	answer := k.answer(&machine.Query{Question: machine.Value}, args)
	return game.Game(answer), answer != machine.Unset
}

func (k *kernel) Winners(args []run.Value, among rules.Player, misere bool) (rules.Player, bool) {
	if misere && k.compilations == 0 {
		// The interpreter will not ask again for the followers.
		k.waiting = 0
	}
	if among == rules.Both {
		answer := k.answer(&machine.Query{Question: machine.Outcome, Misere: misere}, args)
		return rules.Player(answer), answer != machine.Unset
	}
	answer := k.answer(&machine.Query{Question: machine.Wins, Player: among, Misere: misere}, args)
	return among * rules.Player(answer), answer != machine.Unset
}

func (k *kernel) IsImpartial(args []run.Value) bool {
	if solver, _ := k.patternSolver(args); solver != nil {
		return solver.IsImpartial()
	}
	return k.waiting == 0 && k.admit(args) && !k.solver.Partizan && !k.solver.Provisional
}

func (k *kernel) answer(q *machine.Query, args []run.Value) int64 {
	if answer, taken := k.byPatterns(q, args); taken {
		return answer
	}
	if k.passes() {
		return machine.Unset
	}
	if !k.admit(args) {
		k.wasted(0)
		return machine.Unset
	}
	answer := k.solve(q)
	if answer == machine.Unset && k.learns() {
		return k.answer(q, args)
	}
	return answer
}

// learns drops a solver that has failed, if the failure shows how to compile the ruleset better.
func (k *kernel) learns() bool {
	s, widened := k.solver, k.lender.hasWidened()
	failedAt := func(op machine.Op) bool { return s.Failure >= 0 && s.Code.Code[s.Failure].Op == op }
	switch {
	case failedAt(machine.Include):
		// A body that puts items in another order has no subsets.
		k.plain = slices.Repeat([]bool{true}, len(s.Params))
	case s.Spreads && (failedAt(machine.Unpack) || !s.IsTabular()):
		k.keepsLists = true
	case !widened:
		return false
	}
	k.solver, k.patience = nil, patience{}
	return true
}

func (k *kernel) solve(q *machine.Query) int64 {
	s := k.solver
	if s.CheckReturn == nil {
		s.CheckReturn = k.checkReturn
	}
	before := s.Expanded
	answer := s.Answer(q, k.words)
	if cost := k.definition.cost(); before < cost && s.Expanded >= cost {
		k.definition.idle.Store(0)
	}
	if answer == machine.Unset && s.Expanded > before {
		// The interpreter must now come as far, before it meets whatever has stopped the machine.
		k.wasted(s.Depth)
		k.obstacle = &specialise.Refusal{Site: specialise.Site{Source: k.Source(), Pos: k.Syntax().Pos}, Reason: "its play has no end"}
		if s.Failure >= 0 {
			k.obstacle = &specialise.Refusal{Site: s.Sites[s.Failure], Reason: s.FailureReason(s.Failure)}
		}
	}
	return answer
}

func (k *kernel) Report() (report run.Report) {
	if k.solver != nil {
		report.Positions, report.Method = k.solver.Solved(), k.solver.Method()
	}
	if o := k.obstacle; o != nil {
		report.Obstacle = &run.Obstacle{Site: run.Site{Source: o.Source, Pos: o.Pos}, Reason: o.Reason}
	}
	if k.patterns != nil {
		k.patterns.AddTo(&report)
	}
	return report
}
