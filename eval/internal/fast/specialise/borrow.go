package specialise

import "cgt/eval/internal/fast/machine"

// object is a constant that only the interpreter can look into, such as a graph.
type object struct{ Value }

func (object) isOperand() {}

// isObject is also true of such an argument of a ruleset.
func isObject(x operand) bool {
	_, isConstant := x.(object)
	return isConstant || kindOf(x) == machine.Object
}

// borrow compiles a call of the built-in itself. Games and grids take longer to hand over than to interpret.
func (c *compiler) borrow(name builtin, args ...operand) word {
	isCostly := func(t *machine.Type) bool {
		return t.Kind == machine.Game || t.Kind == machine.Grid || t.Universe != nil || isForm(t)
	}
	if c.isLoopy() {
		// The graph of positions is built once, so the type of the result cannot be learnt on the way.
		c.refuse("it calls %s", name)
	}
	result, call := c.lender.Lend(string(name), mapped(args, func(arg operand) Argument {
		if constant, ok := arg.(object); ok {
			return Argument{Object: constant.Value}
		}
		if isObject(arg) {
			return Argument{Slot: c.whole(arg).Slot}
		}
		if kindOf(arg) == machine.Form {
			c.refuse("it calls %s", name)
		}
		w := c.plain(arg)
		if w.Type.Has(isCostly) || w.Type.Has(mayBeRange) {
			c.refuse("it calls %s", name)
		}
		return Argument{Slot: w.Slot}
	}), c.program.Pool)
	if call == nil {
		c.refuse("it calls %s", name)
	}
	c.noteResult(result)
	return c.compute(result, machine.Borrow, enlist(&c.program.Borrowed, call))
}

// noteResult is given what a call is known to give so far.
func (c *compiler) noteResult(t *machine.Type) {
	if c.ruleset != nil && t.Has(func(t *machine.Type) bool { return t.Kind == machine.Nothing }) {
		c.ruleset.Provisional = true
	}
}

func mayBeRange(t *machine.Type) bool { return t.MayBeRange }
