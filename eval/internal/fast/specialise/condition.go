package specialise

import (
	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

// truthOf returns a condition as a boolean.
func (s *scope) truthOf(node lang.Expr) word {
	result, end := s.compute(machine.BoolType, machine.Move, 0, s.boolean(false)), s.newLabel()
	s.branch(node, false, end)
	s.move(result.Register, s.boolean(true))
	s.place(end)
	return result
}

// branch compiles a jump that is taken when the condition has that truth.
func (s *scope) branch(node lang.Expr, when bool, target label) {
	defer s.descend(node.At())()
	if not, ok := node.(*lang.Not); ok {
		s.branch(not.X, !when, target)
		return
	}
	chain, ok := node.(*lang.Chain)
	if !ok || !isCondition(chain) {
		s.results(node, func(x operand) { s.jumpOn(s.as(x, machine.BoolType), when, target) })
		return
	}
	op, parts := chain.Links[0].Op, []lang.Expr{chain.First}
	for _, link := range chain.Links {
		parts = append(parts, link.X)
	}
	if op == lang.And || op == lang.Or {
		s.inTurn(len(parts), op == lang.Or, when, target, func(i int, when bool, target label) { s.branch(parts[i], when, target) })
		return
	}
	a := s.inspect(chain.First)
	s.inTurn(len(chain.Links), false, when, target, func(i int, when bool, target label) {
		b := s.inspect(chain.Links[i].X)
		s.compare(a, chain.Links[i].Op, b, when, target)
		a = b
	})
}

// inTurn compiles tests, of which the first that has the decisive truth decides, and otherwise the last.
func (c *compiler) inTurn(count int, decisive, when bool, target label, test func(i int, when bool, target label)) {
	end := c.newLabel()
	for i := range count - 1 {
		if decisive == when {
			test(i, decisive, target)
		} else {
			test(i, decisive, end)
		}
	}
	test(count-1, when, target)
	if count > 1 && decisive != when {
		c.place(end)
	}
}

func (c *compiler) jumpOn(truth word, when bool, target label) {
	if !truth.isConstant {
		c.jumpOnEqual(truth, c.boolean(false), !when, target)
	} else if truth.value != 0 == when {
		c.jump(target)
	}
}

func (c *compiler) jumpOnEqual(a, b word, when bool, target label) {
	if a.isConstant && b.isConstant {
		c.jumpOn(c.boolean(a.value == b.value), when, target)
		return
	}
	op := machine.JumpIfUnequal
	if when {
		op = machine.JumpIfEqual
	}
	c.emit(op, int(target), a.Register, b.Register)
}

func (c *compiler) compare(a operand, op lang.Op, b operand, when bool, target label) {
	if isNothing(a) || isNothing(b) {
		c.fail()
		return
	}
	if x, y, ok := c.overOneDivisor(a, b); ok {
		a, b = x, y
	}
	switch op {
	case lang.Equal, lang.NotEqual:
		c.equal(a, b, when == (op == lang.Equal), target)
	case lang.In, lang.NotIn:
		c.contains(a, b, when == (op == lang.In), target)
	case lang.Less, lang.GreaterEqual:
		c.less(a, b, when == (op == lang.Less), target)
	case lang.Greater, lang.LessEqual:
		c.less(b, a, when == (op == lang.Greater), target)
	default:
		c.refuse("it uses %s, which only the interpreter has", op)
	}
}

// alike returns two operands as words of one type.
func (c *compiler) alike(a, b operand) (x, y word) {
	t := c.common(c.typeOf(a), c.typeOf(b))
	if t.Has(func(t *machine.Type) bool { return t.Kind == machine.Form }) {
		c.refuse("it compares sums of positions")
	}
	return c.as(a, t), c.as(b, t)
}

func (c *compiler) equal(a, b operand, when bool, target label) {
	if _, ok := b.(sum); ok {
		a, b = b, a
	}
	if terms, ok := a.(sum); ok && terms.hasPosition() {
		c.positionEquals(terms, b, when, target)
		return
	}
	if items, ok := b.(literal); ok && len(items) == 0 && kindOf(a) == machine.List && !isKeyed(a) {
		c.jumpOnEqual(c.length(a), c.integer(0), when, target)
		return
	}
	if xs, ys := fewIntegers(a), fewIntegers(b); len(xs) > 0 && len(xs) == len(ys) {
		c.inTurn(len(xs), false, when, target, func(i int, when bool, target label) { c.compare(xs[i], lang.Equal, ys[i], when, target) })
		return
	}
	switch x, y := c.alike(a, b); {
	case x.Type.Universe != nil:
		// A list may be in a universe twice.
		c.equal(c.plain(x), c.plain(y), when, target)
	case !x.Type.InHeap():
		c.jumpOnEqual(x, y, when, target)
	default:
		c.jumpOn(c.compute(machine.BoolType, machine.SameList, c.typeIndex(x.Type), x, y), when, target)
	}
}

func (c *compiler) typeIndex(t *machine.Type) int {
	if t.Has(func(t *machine.Type) bool { return t.Universe != nil || t.Kind == machine.Form }) {
		c.refuse("it compares lists of positions, or of its own arguments")
	}
	return enlist(&c.program.Types, t)
}

// orderIndex is typeIndex for a type that the machine orders as the interpreter does.
func (c *compiler) orderIndex(t *machine.Type) int {
	if t.Has(func(t *machine.Type) bool {
		return t.Kind == machine.Bool || t.Kind == machine.Player || t.Kind == machine.Game || t.Keyed
	}) {
		c.refuse("it orders games, booleans, players, sets or maps")
	}
	return c.typeIndex(t)
}

func (c *compiler) less(a, b operand, when bool, target label) {
	var x, y word
	if isSequence(a) || kindOf(a) == machine.Grid {
		x, y = c.alike(c.plain(a), c.plain(b))
		x, y = c.compute(machine.IntType, machine.Compare, c.orderIndex(x.Type), x, y), c.integer(0)
	} else {
		x, y = c.asInt(a), c.asInt(b)
	}
	switch {
	case x.isConstant && y.isConstant:
		c.jumpOn(c.boolean(x.value < y.value), when, target)
	case when:
		c.emit(machine.JumpIfLess, int(target), x.Register, y.Register)
	default:
		c.emit(machine.JumpIfAtMost, int(target), y.Register, x.Register)
	}
}

func (c *compiler) contains(item, collection operand, when bool, target label) {
	if isObject(collection) {
		c.jumpOn(c.as(c.borrow(Contains, collection, item), machine.BoolType), when, target)
		return
	}
	collection = c.forced(collection)
	switch all := collection.(type) {
	case span:
		n := c.asInt(item)
		sides := [][2]word{{n, all.first}, {all.last, n}}
		c.inTurn(len(sides), false, when, target, func(i int, when bool, target label) { c.less(sides[i][0], sides[i][1], !when, target) })
		return
	case literal:
		if 0 < len(all) && len(all) <= ShortList {
			w := c.whole(item)
			c.inTurn(len(all), true, when, target, func(i int, when bool, target label) { c.compare(w, lang.Equal, all[i], when, target) })
			return
		}
	}
	if t := c.typeOf(collection); t.Kind == machine.Subset && t.Universe.Item.Kind == machine.Int && kindOf(item) == machine.Int {
		has := c.compute(machine.BoolType, machine.HasNumber, enlist(&c.program.Universes, t.Universe), c.whole(collection), c.asInt(item))
		c.jumpOn(has, when, target)
		return
	}
	if kindOf(collection) == machine.Char && kindOf(item) == machine.Char {
		c.equal(item, collection, when, target)
		return
	}
	if isKeyed(collection) {
		collection, item = c.members(collection), c.key(item)
	}
	c.jumpOn(c.has(c.plain(collection), c.plain(item)), when, target)
}

func (c *compiler) has(collection, item word) word {
	list := c.uniform(collection)
	if list.Type.Kind == machine.String && item.Type.Kind != machine.Char {
		return c.compute(machine.BoolType, machine.HasPart, 0, list, c.as(item, machine.StringType))
	}
	t := list.Type.Item
	if list.Type.Kind == machine.List {
		t = c.common(t.Plain(), item.Type)
		list = c.as(list, &machine.Type{Kind: machine.List, Item: t, MayBeRange: true})
	}
	if t.InHeap() {
		return c.compute(machine.BoolType, machine.HasList, c.typeIndex(t), list, c.as(item, t))
	}
	return c.compute(machine.BoolType, machine.HasWord, 0, list, c.as(item, t))
}
