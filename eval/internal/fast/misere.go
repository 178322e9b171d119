package fast

import (
	"math"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/specialise"
	"cgt/eval/internal/run"
)

// checkReturn is the [solve.ReturnCheck] of the kernel's solver.
func (k *kernel) checkReturn(m *machine.Machine, body int) bool {
	e := exchange{thread: k.thread, heap: &m.Heap, pool: k.pool}
	var args []run.Value
	for _, param := range k.solver.Bodies[body].Params {
		args = append(args, e.loadArgument(param.Type, m.Registers[param.Register]))
	}
	if body == 0 {
		args = gathered(args, k.solver.Widths)
	}
	// The body may ask this kernel, which is in the middle of an answer.
	before := k.patience
	k.waiting = math.MaxInt64
	defer func() { k.patience = before }()
	return k.thread.ReturnHoldsInMisere(frozenRuleset(k.solver.Functions[body]), args)
}

func frozenRuleset(f specialise.Function) *run.Function {
	ruleset, _ := f.(function)
	return ruleset.Function
}

// loadArgument is load for a word that may have a universe.
func (e *exchange) loadArgument(t *machine.Type, word int64) run.Value {
	switch t.Kind {
	case machine.Member:
		return e.load(t.Universe.Item, t.Universe.Words[word])
	case machine.PackedGrid:
		return e.load(machine.GridType, e.heap.Unpack(t, word))
	case machine.Subset:
		var items []run.Value
		for item := range t.Universe.Items(word) {
			items = append(items, e.load(t.Universe.Item, item))
		}
		if t.Keyed {
			return e.thread.SetOf(run.List(items))
		}
		return run.List(items)
	}
	return e.load(t, word)
}
