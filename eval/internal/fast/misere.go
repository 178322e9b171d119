package fast

import (
	"math"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/specialise"
	"cgt/eval/internal/run"
)

// checkReturn is the [solve.ReturnCheck] of the kernel's solver.
func (k *kernel) checkReturn(m *machine.Machine, body int) bool {
	e := exchange{thread: k.thread, heap: &m.Heap, pool: k.pool, universes: k.universes}
	var args []run.Value
	for _, param := range k.solver.Bodies[body].Params {
		args = append(args, e.load(param.Type, m.Registers[param.Register]))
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
