package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

// definition returns the function of the prelude that does the work of a built-in, with its arguments.
func (c *compiler) definition(name builtin, args []operand) (operand, []operand) {
	if slices.ContainsFunc(args, isObject) {
		return nil, args
	}
	switch name {
	case "sum", "min", "max", "xor", "gcd", "lcm":
		if len(args) > 2 || len(args) == 2 && name != "gcd" && name != "lcm" && !isFunction(args[1]) {
			args = []operand{literal(args)}
		}
	case "cells", "neighbours":
		if len(args) > 0 {
			c.anyGrid(args[0])
		}
		if len(args) > 1 {
			c.cell(c.anyGrid(args[0]), args[1])
		}
		if len(args) > 2 {
			c.as(args[2], machine.StringType)
		}
	case "split":
		args = mapped(args, func(x operand) operand { return c.as(x, machine.StringType) })
	case "put":
		name = "put_all"
	case "flip", "transpose", "rotate", "orient":
		if len(args) == 0 || kindOf(args[0]) != machine.Grid {
			return nil, args
		}
	case "product":
		if len(args) == 0 || kindOf(args[0]) != machine.List {
			return nil, args
		}
	case "zip", "subsets":
		args = mapped(args, func(x operand) operand { return c.members(c.forced(x)) })
	}
	syntax := preludeDef(string(name), len(args))
	if syntax == nil {
		return nil, args
	}
	return &closure{syntax: syntax}, mapped(args, c.withoutFraction)
}

func isFunction(x operand) bool {
	_, isClosure := x.(*closure)
	_, isBuiltin := x.(builtin)
	return isClosure || isBuiltin
}

var integerOperations = map[builtin]machine.Op{
	"min": machine.Least, "max": machine.Greatest, "xor": machine.Xor, "bit_and": machine.And, "bit_or": machine.Or,
}

// primitive compiles a built-in that the machine has instructions for, and otherwise returns nil.
func (c *compiler) primitive(name builtin, args []operand) operand {
	if slices.ContainsFunc(args, isObject) {
		return nil
	}
	items := literal(args)
	if len(args) == 1 && name != "bit_and" && name != "bit_or" {
		items, _ = args[0].(literal)
	}
	op, isOperation := integerOperations[name]
	switch {
	case isOperation && len(items) > 1 && !slices.ContainsFunc(items, isOrderedByItems):
		return fold(items, func(a, b operand) operand { return c.calculate(op, a, b) })
	case name == "sum" && len(items) > 0 && !slices.ContainsFunc(items, isSequence):
		return fold(append(literal{c.integer(0)}, items...), func(a, b operand) operand { return c.operate(a, lang.Plus, b) })
	case name == "as_set" || name == "as_map":
		return c.marked(args)
	case name == "mex" && len(args) > 1:
		return c.primitive(name, []operand{items})
	case name == "put" && len(args) == 3:
		return c.put(args[0], args[1], args[2])
	case name == "cells" && len(args) == 2:
		return c.cellsWith(args[0], args[1])
	case name == "mirrored":
		return c.compute(machine.GridType, machine.Mirror, 0, c.grid(args[0]), c.asInt(args[1]))
	case name == "regions" && len(args) == 3:
		return c.regions(args[0], args[1], args[2])
	case name == "ray" && len(args) == 4:
		return c.ray(args)
	case name == "rewrite" && (len(args) == 3 || len(args) == 4):
		if len(c.program.Bodies) > 1 {
			// One of them may be patterns alone, which have a far better solver.
			c.refuse("it calls rewrite in a game of several rulesets")
		}
		strings := mapped(args[1:], func(x operand) word { return c.as(x, machine.StringType) })
		return c.compute(machine.ListOf(machine.GridType), machine.Rewrite, c.group(strings), c.grid(args[0]))
	case name == "wins" && len(args) == 2:
		return c.wins(args[0], args[1])
	case len(args) != 1:
		return nil
	}
	return c.unary(name, args[0])
}

func isOrderedByItems(x operand) bool { return isSequence(x) || kindOf(x) == machine.Grid }

func fold(items []operand, combine func(a, b operand) operand) operand {
	result := items[0]
	for _, item := range items[1:] {
		result = combine(result, item)
	}
	return result
}

func (c *compiler) unary(name builtin, x operand) operand {
	switch name {
	case "len":
		return c.length(x)
	case "count":
		if _, isRange := x.(span); isRange {
			return c.length(x)
		}
	case "one_for":
		if kindOf(x) == machine.Bool {
			c.refuse("it counts booleans")
		}
		return c.integer(1)
	case "min", "max":
		// A string is one item here, and no list of characters.
		if kindOf(x) == machine.String {
			return x
		}
	case "abs":
		return c.calculate(machine.Greatest, x, c.calculate(machine.Subtract, c.integer(0), x))
	case "floor", "ceil":
		return c.rounded(x, name == "ceil")
	case "isqrt":
		return c.calculate(machine.SquareRoot, x, c.integer(0))
	case "floor_log2":
		return c.calculate(machine.Logarithm, x, c.integer(0))
	case "bit_count":
		c.requireAtMost(c.integer(0), c.asInt(x))
		return c.compute(machine.IntType, machine.Count, 0, c.asInt(x))
	case "nim":
		// Only as an option, or as what a position is, is a heap as good as its value.
		if c.ruleset != nil && !c.isLoopy() && kindOf(x) == machine.Int {
			return nimHeap{c.compute(machine.GameType, machine.Nimber, 0, c.asInt(x))}
		}
	case "mex":
		return c.compute(machine.IntType, machine.Mex, 0, c.as(c.plain(x), machine.RangeType))
	case "sort":
		return c.sort(x)
	case "unique":
		list := c.listOf(x)
		return c.compute(list.Type, machine.Unique, c.typeIndex(list.Type), list)
	case "reverse":
		if items, ok := x.(literal); ok {
			items = slices.Clone(items)
			slices.Reverse(items)
			return items
		}
		list := c.uniform(x)
		return c.compute(built(list.Type), machine.Reverse, 0, list)
	case "grid":
		if kindOf(x) == machine.Grid {
			return x
		}
	case "value", "grundy", "outcome", "wins", "misere":
		return c.ask(name, x)
	}
	return nil
}

// listOf returns the items of a list or a string as a list.
func (c *compiler) listOf(x operand) word {
	list := c.uniform(x)
	list.Type = machine.ListOf(list.Type.Item)
	return list
}

func (c *compiler) sort(x operand) operand {
	items := fewIntegers(x)
	if items == nil {
		list := c.listOf(x)
		return c.compute(list.Type, machine.Sort, c.orderIndex(list.Type), list)
	}
	items = slices.Clone(items)
	for i := range items {
		for j := i; j > 0; j-- {
			items[j-1], items[j] = c.calculate(machine.Least, items[j-1], items[j]), c.calculate(machine.Greatest, items[j-1], items[j])
		}
	}
	return items
}

// put returns nil for a grid and a list of cells.
func (c *compiler) put(x, at, item operand) operand {
	var list, index word
	switch kindOf(x) {
	case machine.Grid:
		return c.putCell(c.anyGrid(x), at, item)
	case machine.String, machine.Char:
		list, index = c.sequence(x), c.asInt(at)
	default:
		index = c.asInt(at)
		if items, place := placeIn(x, index); place >= 0 {
			return slices.Concat(items[:place], literal{c.forced(item)}, items[place+1:])
		}
		if items := fewIntegers(x); isShort(items) && kindOf(item) == machine.Int {
			return c.replaced(items, index, c.asInt(item))
		}
		list = c.uniform(x)
		list = c.as(list, c.common(list.Type, machine.ListOf(c.typeOf(item))))
	}
	return c.compute(built(list.Type), machine.Replace, int(c.as(item, list.Type.At(2)).Register), list, index)
}
