package fast

import (
	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/run"
	"cgt/eval/rules"
)

// loopyKernel gives the moves of a loopy ruleset by keys. It solves nothing itself, since play need not end.
type loopyKernel struct{ kernel }

// LoopySolver returns the solver of a frozen copy of a loopy ruleset.
func LoopySolver(th *run.Thread, ruleset *run.Function) run.Solver {
	return &loopyKernel{kernel{function: function{th, ruleset}, definition: &Definition{}, pool: machine.NewPool(th.Budget), lender: newLender(th), keepsLists: true}}
}

func (*loopyKernel) Value([]run.Value) (game.Game, bool) { return game.Zero, false }
func (*loopyKernel) IsImpartial([]run.Value) bool        { return false }

func (*loopyKernel) Winners([]run.Value, rules.Player, bool) (rules.Player, bool) { return 0, false }

func (k *loopyKernel) Keyed(args []run.Value) (rules.Keyed, uint64) {
	if !k.admit(args) {
		return nil, 0
	}
	return k.solver, k.solver.Key(k.words)
}

func (k *loopyKernel) Report() run.Report {
	report := k.kernel.Report()
	if s := k.solver; s != nil {
		report.Positions, report.Method = s.Expanded, "by compiled rules, working back through the graph of positions"
		if at, reason := s.Unkeyed(); reason != "" {
			report.Obstacle = &run.Obstacle{Site: run.Site{Source: k.Source(), Pos: k.Syntax().Pos}, Reason: reason}
			if at.Source != nil {
				report.Obstacle.Site = run.Site{Source: at.Source, Pos: at.Pos}
			}
		}
	}
	return report
}
