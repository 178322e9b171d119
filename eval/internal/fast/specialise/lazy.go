package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

// A list that only feeds a loop is not built: its items are computed as the loop takes them. In brackets that
// needs a loop that takes them all, since the interpreter would meet an error in any of them.

// lazy is a list that has not been built.
type lazy interface {
	operand
	each(c *compiler, l *loop, round func(item operand))
	build(c *compiler) operand
}

// generator is a comprehension.
type generator struct {
	node  *lang.Comprehension
	scope *scope
	// items is what its first clause runs over.
	items operand
	// inlined has the functions that it stands in.
	inlined []*lang.Def
}

func (generator) isOperand() {}

func (g generator) each(c *compiler, l *loop, round func(item operand)) {
	if !g.node.Bare && g.filtersSubset() {
		// That is quicker whole.
		c.each(g.build(c), l, round)
		return
	}
	outer := c.inlined
	c.inlined = g.inlined
	g.scope.forClause(g.node.Clauses, g.items, l, func(s *scope) {
		item := s.expr(g.node.Item)
		c.inlined = outer
		round(item)
		c.inlined = g.inlined
	})
	c.inlined = outer
}

func (g generator) filtersSubset() bool {
	inner, ok := g.items.(generator)
	return isFilter(g.node) && (isSubset(g.items) || ok && inner.filtersSubset())
}

func (g generator) build(c *compiler) operand {
	if items := g.itemByItem(); items != nil {
		return items
	}
	outer, items := c.inlined, g.items
	if g.filtersSubset() {
		items = c.forced(items)
	}
	c.inlined = g.inlined
	list := g.scope.comprehension(g.node, items)
	c.inlined = outer
	return list
}

// joined is a few lists end to end, some of which have not been built.
type joined []operand

func (joined) isOperand() {}

// join returns a + b, or nil unless that is joined.
func join(a, b operand) operand {
	var pieces joined
	for _, x := range [...]operand{a, b} {
		more, isJoined := x.(joined)
		switch {
		case isJoined:
			pieces = append(pieces, more...)
		case kindOf(x) == machine.List && !isKeyed(x):
			pieces = append(pieces, x)
		default:
			return nil
		}
	}
	if len(pieces) > fewItems || !slices.ContainsFunc(pieces, isLazy) {
		return nil
	}
	return pieces
}

func (j joined) each(c *compiler, l *loop, round func(item operand)) { c.each(j.build(c), l, round) }

func (j joined) build(c *compiler) operand { return fold(mapped(j, c.forced), c.concat) }

func isLazy(x operand) bool {
	_, ok := x.(lazy)
	return ok
}

// forced returns x with a list that has not been built in a register, or as a literal.
func (c *compiler) forced(x operand) operand {
	if list, ok := x.(lazy); ok {
		return list.build(c)
	}
	return x
}

// forcedUnlessBare leaves a bare comprehension for its call to build, under whatever name.
func (c *compiler) forcedUnlessBare(node lang.Expr, x operand) operand {
	if _, isName := node.(*lang.Name); isName || isBare(node) {
		return x
	}
	return c.forced(x)
}
