package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

// A loop over a few items is written out for each. Its variable is then often a constant, and the list is never built.

const (
	fewItems = 6
	// Loops within loops are written out no more often than this.
	mostCopies = 9
	// ShortList is the most items of a list that is made item by item.
	ShortList = 4
)

// unrolled is a loop that is being written out.
type unrolled struct {
	unrolledKey
	copies int
}

type unrolledKey struct {
	scope int
	items lang.Expr
}

// eachWrittenOut is [compiler.each], but writes the round out for each piece of the list, if those are few.
func (s *scope) eachWrittenOut(node lang.Expr, items operand, l *loop, round func(item operand)) {
	key := unrolledKey{s.number, node}
	pieces, isJoined := items.(joined)
	if !isJoined {
		pieces = mapped(s.few(items, fewItems), func(item operand) operand { return literal{item} })
	}
	if len(pieces) == 0 || s.rolled[key] || s.compact {
		s.each(items, l, round)
		return
	}
	outer, copies := s.unrolling, len(pieces)
	for _, other := range outer {
		copies *= other.copies
	}
	if copies > mostCopies {
		// The inner loops gain most.
		s.rolled[outer[0].unrolledKey], s.changed = true, true
		pieces = pieces[:1]
	}
	s.unrolling = append(slices.Clip(outer), unrolled{key, len(pieces)})
	s.depth++
	for _, piece := range mapped(pieces, s.allSettled) {
		s.each(piece, l, round)
	}
	s.depth--
	s.unrolling = outer
}

// few returns the items of a list, if they are known one by one and are at most so many.
func (c *compiler) few(list operand, most int) (items literal) {
	switch list := list.(type) {
	case word:
		if list.isConstant && list.Type.Kind == machine.List && len(c.program.Pool.Items(list.value)) <= most {
			return mapped(c.program.Pool.Items(list.value), func(item int64) operand { return c.constant(list.Type.Item, item) })
		}
	case span:
		if list.first.isConstant && list.last.isConstant && uint64(list.last.value-list.first.value) < uint64(most) {
			for n := range list.last.value - list.first.value + 1 {
				items = append(items, c.integer(list.first.value+n))
			}
		}
	case literal:
		if len(list) <= most {
			return list
		}
	}
	return items
}

// itemByItem returns a comprehension that has one item for each of a short list as a literal, and otherwise nil.
func (g generator) itemByItem() operand {
	s := g.scope
	if len(g.node.Clauses) > 1 || s.compact {
		return nil
	}
	outer := s.inlined
	s.inlined = g.inlined
	items := mapped(s.few(g.items, ShortList), func(item operand) operand {
		inner := s.inner()
		inner.unpack(*g.node.Clauses[0].Target, item)
		return inner.expr(g.node.Item)
	})
	s.inlined = outer
	if len(items) == 0 {
		return nil
	}
	return literal(items)
}

// takenWhole is for the argument of a built-in that needs all the items of a comprehension.
func takenWhole(x operand) operand {
	if g, ok := x.(generator); ok {
		if items := g.itemByItem(); items != nil {
			return items
		}
	}
	return x
}

// fewIntegers returns x if it is a literal of those, and otherwise nil.
func fewIntegers(x operand) literal {
	items, _ := x.(literal)
	if len(items) > fewItems || slices.ContainsFunc(items, isNoInteger) {
		return nil
	}
	return items
}

func isNoInteger(x operand) bool { return kindOf(x) != machine.Int }

// placeIn returns where a constant index is in a literal, or -1.
func placeIn(x operand, index word) (items literal, place int) {
	items, _ = x.(literal)
	if length := int64(len(items)); index.isConstant && -length <= index.value && index.value < length {
		return items, int((index.value + length) % length)
	}
	return nil, -1
}

func isShort(items literal) bool { return 0 < len(items) && len(items) <= ShortList }

func isComputed(x operand) bool {
	w, _ := x.(word)
	return !w.isConstant
}

// The next two take a short list of integers, and an index that is not constant.

// chosen compiles items[index].
func (c *compiler) chosen(items literal, index word) word {
	result := c.newWord(machine.IntType)
	c.byPlace(items, index, func(place int) { c.move(result.Register, c.asInt(items[place])) })
	return result
}

// replaced compiles put(items, index, item).
func (c *compiler) replaced(items literal, index, item word) literal {
	copies := mapped(items, func(x operand) word { return c.compute(machine.IntType, machine.Move, 0, c.asInt(x)) })
	c.byPlace(items, index, func(place int) { c.move(copies[place].Register, item) })
	return mapped(copies, func(w word) operand { return w })
}

// byPlace compiles a case for each place that an index may stand for.
func (c *compiler) byPlace(items literal, index word, at func(place int)) {
	end, cases := c.newLabel(), mapped(items, func(operand) label { return c.newLabel() })
	for _, from := range [...]int{0, -len(items)} {
		for place := range items {
			c.jumpOnEqual(index, c.integer(int64(from+place)), true, cases[place])
		}
	}
	c.fail()
	for place := range items {
		c.place(cases[place])
		at(place)
		c.jump(end)
	}
	c.place(end)
}
