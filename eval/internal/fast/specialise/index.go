package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

// sequence returns a list or a string in a register.
func (c *compiler) sequence(x operand) word {
	w := c.plain(x)
	if w.Type.Keyed {
		c.refuse("a list is needed here, and this is a set or a map")
	}
	switch w.Type.Kind {
	case machine.Nothing:
		return c.as(w, machine.ListOf(machine.NothingType))
	case machine.Char:
		return c.as(w, machine.StringType)
	case machine.String, machine.List, machine.Tuple:
	default:
		c.refuse("a list is needed here, and this is a %s", describe(w.Type))
	}
	return w
}

func (c *compiler) item(list, index word) word {
	t := list.Type.Item
	if list.Type.Kind == machine.Tuple {
		if !index.isConstant || index.value < 0 || index.value >= int64(len(list.Type.Fields)) {
			c.refuse("this list has items of different types, and the index is not written out")
		}
		t = list.Type.At(int(index.value))
	}
	if list.isConstant && index.isConstant && uint64(index.value) < uint64(len(c.program.Pool.Items(list.value))) {
		return c.constant(t, c.program.Pool.Items(list.value)[index.value])
	}
	return c.compute(t, machine.Item, 0, list, index)
}

func (c *compiler) length(x operand) word {
	switch x := x.(type) {
	case literal:
		return c.integer(int64(len(x)))
	case span:
		count := c.calculate(machine.Add, c.calculate(machine.Subtract, x.last, x.first), c.integer(1))
		return c.calculate(machine.Greatest, count, c.integer(0))
	}
	w := c.whole(c.members(x))
	if w.Type.Kind == machine.Subset {
		return c.compute(machine.IntType, machine.Count, 0, w)
	}
	return c.compute(machine.IntType, machine.Length, 0, c.sequence(w))
}

func (s *scope) index(node *lang.Index) operand {
	at := s.expr(node.Index)
	if part, ok := at.(span); ok {
		return s.slice(s.expr(node.X), part, node.EndsFromTheEnd())
	}
	x := s.inspect(node.X)
	if isNothing(x) || isNothing(at) {
		return s.fail()
	}
	if isObject(x) {
		return s.borrow(ItemOf, x, at)
	}
	if kindOf(x) == machine.Grid {
		return s.characterAt(s.anyGrid(x), at)
	}
	if isMap(x) {
		return s.fromPrelude("value_at", instanceKey{caller: s.number, call: node}, s.members(x), s.values(x), s.key(at))
	}
	index := s.asInt(at)
	if items, place := placeIn(x, index); place >= 0 {
		return items[place]
	}
	if items := fewIntegers(x); isShort(items) && slices.ContainsFunc(items, isComputed) {
		return s.chosen(items, index)
	}
	if all, ok := x.(span); ok {
		return s.itemOfRange(all, index)
	}
	return s.item(s.sequence(s.members(x)), index)
}

func (c *compiler) itemOfRange(all span, index word) word {
	if index.isConstant && index.value < 0 {
		index = c.calculate(machine.Add, index, c.length(all))
	}
	c.requireAtMost(c.integer(0), index)
	item := c.calculate(machine.Add, all.first, index)
	c.requireAtMost(item, all.last)
	return item
}

func (c *compiler) pairOf(x operand) literal {
	if c.typeOf(x).Plain().MayBeRange {
		c.refuse("a range is used as a cell")
	}
	return c.itemsOf(x, 2)
}

func (c *compiler) slice(x operand, part span, endsFromTheEnd bool) operand {
	items, isLiteral := x.(literal)
	if !isLiteral {
		x = c.sequence(x)
	}
	if endsFromTheEnd {
		if !part.last.isConstant || part.last.value >= 0 {
			c.refuse("the end of this slice is not written out")
		}
		c.requireAtMost(c.integer(0), part.first)
		part.last = c.calculate(machine.Add, part.last, c.length(x))
	}
	first, last := part.first.value, part.last.value
	if isLiteral && part.first.isConstant && part.last.isConstant && 0 <= first && first-1 <= last && last < int64(len(items)) {
		return items[first : last+1]
	}
	list := c.sequence(x)
	if list.Type.Kind == machine.Tuple {
		c.refuse("it slices a list with items of different types")
	}
	return c.compute(list.Type, machine.Slice, int(list.Register), part.first, part.last)
}

func (c *compiler) requireAtMost(a, b word) {
	if a.isConstant && b.isConstant && a.value <= b.value {
		return
	}
	holds := c.newLabel()
	c.emit(machine.JumpIfAtMost, int(holds), a.Register, b.Register)
	c.fail()
	c.place(holds)
}

func (s *scope) field(node *lang.Field) operand {
	x := s.inspect(node.X)
	switch {
	case isNothing(x):
		return s.fail()
	case isObject(x):
		return s.borrow(builtin(FieldOf+node.Name.Name), x)
	case isMap(x) && node.Name.Name == "keys":
		return s.members(x)
	case isMap(x) && node.Name.Name == "values":
		return s.values(x)
	case isMap(x) && node.Name.Name == "pairs":
		return s.fromPrelude("zip", instanceKey{caller: s.number, call: node}, s.members(x), s.values(x))
	case kindOf(x) != machine.Grid || node.Name.Name != "rows" && node.Name.Name != "cols":
		s.refuse("it reads the field %s", node.Name.Name)
	}
	return s.side(s.anyGrid(x), node.Name.Name == "rows")
}
