package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

func (c *compiler) operate(a operand, op lang.Op, b operand) operand {
	if isNothing(a) || isNothing(b) {
		return c.fail()
	}
	if x := c.fractional(a, op, b); x != nil {
		return x
	}
	switch op {
	case lang.Plus:
		return c.plus(a, b)
	case lang.Minus:
		return c.subtract(a, b)
	case lang.Times:
		return c.times(a, b)
	case lang.Divide:
		return c.calculate(machine.Divide, a, b)
	case lang.FloorDivide:
		return c.calculate(machine.FloorDivide, a, b)
	case lang.Modulo:
		return c.calculate(machine.Modulo, a, b)
	case lang.Power:
		return c.calculate(machine.Power, a, b)
	case lang.NimSum:
		return c.calculate(machine.Xor, a, b)
	case lang.Through:
		return span{c.asInt(a), c.asInt(b)}
	}
	c.refuse("it uses %s, which only the interpreter has", op)
	return nil
}

// calculate compiles an operation on two integers.
func (c *compiler) calculate(op machine.Op, a, b operand) word {
	x, y := c.asInt(a), c.asInt(b)
	if op == machine.Multiply && y.is(1) {
		return x
	}
	if op == machine.Multiply && x.is(1) {
		return y
	}
	if register, ok := c.recent(op, x, y); ok {
		return word{Slot: machine.Slot{Register: register, Type: machine.IntType}}
	}
	if !x.isConstant || !y.isConstant {
		return c.compute(machine.IntType, op, 0, x, y)
	}
	result := machine.Calculate(op, x.value, y.value)
	if result == machine.Unset {
		return c.asInt(c.fail())
	}
	return c.integer(result)
}

func (c *compiler) plus(a, b operand) operand {
	switch {
	case kindOf(a) == machine.Int && kindOf(b) == machine.Int:
		return c.calculate(machine.Add, a, b)
	case isSequence(a) && isSequence(b):
		return c.concat(a, b)
	case isFormWord(a) || isFormWord(b):
		return c.compute(machine.FormType, machine.Concat, 0, c.as(c.summands(a), machine.FormType), c.as(c.summands(b), machine.FormType))
	}
	return slices.Concat(c.terms(a), c.terms(b))
}

func isFormWord(x operand) bool {
	w, ok := x.(word)
	return ok && w.Type.Kind == machine.Form
}

func (c *compiler) summands(x operand) operand {
	if isFormWord(x) {
		return x
	}
	return c.terms(x)
}

// terms returns a game whose summands are known one by one.
func (c *compiler) terms(x operand) sum {
	if terms, ok := x.(sum); ok {
		return terms
	}
	if heap, ok := x.(nimHeap); ok {
		x = heap.value
	} else if isQuotient(x) {
		x = c.asInt(x)
	}
	w, ok := x.(word)
	if !ok || w.Type.Kind != machine.Int && w.Type.Kind != machine.Game {
		c.refuse("it does arithmetic with a %s", describe(c.typeOf(x)))
	}
	return termsOf(w)
}

func (c *compiler) subtract(a, b operand) operand {
	if isNothing(b) {
		return c.fail()
	}
	if kindOf(a) == machine.Int && kindOf(b) == machine.Int {
		return c.calculate(machine.Subtract, a, b)
	}
	return c.plus(a, sum(mapped(c.terms(b), func(t term) term { return term{t.ruleset, t.args, !t.negative} })))
}

func (c *compiler) times(a, b operand) operand {
	const fewCopies, manyCopies = 8, 1 << 10
	isPosition := func(x operand) bool { terms, _ := x.(sum); return terms.hasPosition() }
	if isSequence(a) || isPosition(a) {
		a, b = b, a
	}
	switch count := c.asInt(a); {
	case isSequence(b):
		list := c.uniform(b)
		return c.compute(list.Type, machine.Copies, 0, list, count).asNew()
	case isPosition(b) && count.isConstant && 0 < count.value && count.value <= fewCopies:
		return slices.Repeat(c.terms(b), int(count.value))
	case isPosition(b):
		// Each copy is listed, where the interpreter would count them.
		c.requireAtMost(count, c.integer(manyCopies))
		return c.compute(machine.FormType, machine.Copies, 0, c.form(c.terms(b)), count)
	default:
		return c.calculate(machine.Multiply, count, b)
	}
}

// uniform is sequence for a list whose items have one type.
func (c *compiler) uniform(x operand) word {
	list := c.sequence(x)
	if list.Type.Kind == machine.Tuple {
		c.refuse("this list has items of different types")
	}
	return list
}

// built returns the type of a list that is made from one that may be a range.
func built(t *machine.Type) *machine.Type {
	if t.Kind == machine.List {
		return machine.ListOf(t.Item)
	}
	return t
}

func (c *compiler) concat(a, b operand) operand {
	xs, aIsLiteral := a.(literal)
	ys, bIsLiteral := b.(literal)
	switch {
	case aIsLiteral && bIsLiteral:
		return slices.Concat(xs, ys)
	case aIsLiteral && len(xs) == 0 && c.typeOf(b).Kind == machine.Subset && !isKeyed(b):
		return b
	case bIsLiteral && len(ys) == 1 && c.staysSubset(a, ys[0]):
		bit := c.whole(ys[0]).bit()
		return c.compute(bit.Type, machine.Include, 0, c.as(a, bit.Type), bit)
	case bIsLiteral && len(ys) == 1:
		first := c.uniform(a)
		t := built(c.common(first.Type, c.typeOf(b)))
		return c.compute(t, machine.Append, 0, c.as(first, t), c.as(ys[0], t.Item))
	}
	if w, ok := b.(word); ok && w.Type.Kind == machine.Char && kindOf(a) == machine.String {
		return c.compute(machine.StringType, machine.Append, 0, c.plain(a), w)
	}
	first, second := c.uniform(a), c.uniform(b)
	t := built(c.common(first.Type, second.Type))
	return c.compute(t, machine.Concat, 0, c.as(first, t), c.as(second, t))
}

// staysSubset reports whether a list is so far a subset of the universe that the item comes from.
func (c *compiler) staysSubset(list, item operand) bool {
	w, _ := item.(word)
	if w.itemOf == nil {
		return false
	}
	joined := machine.Join(c.typeOf(list), w.itemOf)
	return joined != nil && joined.Kind == machine.Subset
}
