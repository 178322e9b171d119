package rules

import (
	"sync/atomic"

	"cgt/eval/game"
)

// ReduceAll finds the values of those forms that a [Solver] has made, sharing them out among the cores.
// It leaves the other forms as they are.
func (s *Space) ReduceAll(forms []*Form) {
	keep := s.recallAll(forms)
	var pending []*Form
	var parts []Part
	for _, f := range forms {
		if body, ok := f.body.(solved); ok && !f.reduced {
			pending, parts = append(pending, f), append(parts, body.asPart())
		}
	}
	// A few positions are better served by all cores joining in each.
	const perTurn = 16
	if len(s.workers) < 2 || len(parts) < perTurn*len(s.workers) || s.workers[0].task != nil {
		return
	}
	values := make([]game.Game, len(parts))
	var taken atomic.Int64
	s.budget.Together(len(s.workers), func(worker int) {
		for first := int(taken.Add(perTurn)) - perTurn; first < len(parts); first = int(taken.Add(perTurn)) - perTurn {
			for i := first; i < min(first+perTurn, len(parts)); i++ {
				s.budget.Poll()
				values[i] = parts[i].valueOn(s.workers[worker])
			}
		}
	})
	for i, f := range pending {
		s.settle(f, values[i])
	}
	keep(pending)
}

// HasSolver reports whether f is a position of a [Solver], so that [Space.ReduceAll] can share it out.
func (f *Form) HasSolver() bool {
	_, ok := f.body.(solved)
	return ok
}
