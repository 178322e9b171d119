package specialise

import (
	"fmt"

	"cgt/eval/internal/fast/machine"
)

// Sets and maps are sorted lists whose type is marked. Code for lists refuses that mark, so each use of one
// either takes it off here, or is left to the interpreter. The prelude does the work on the bare lists.

func isKeyed(x operand) bool {
	w, ok := x.(word)
	return ok && w.Type.Plain().Keyed
}

func isSet(x operand) bool { return isKeyed(x) && kindOf(x) == machine.List }
func isMap(x operand) bool { return isKeyed(x) && kindOf(x) == machine.Tuple }

// members returns the list of the items of a set or of the keys of a map, and any other operand as it is.
func (c *compiler) members(x operand) operand {
	switch {
	case isMap(x):
		return c.item(c.plain(x), c.integer(0))
	case isSet(x) && c.typeOf(x).Kind == machine.Subset:
		return withMark(c.whole(x), false)
	case isSet(x):
		list := c.plain(x)
		list.Type = machine.ListOf(list.Type.Item)
		return list
	}
	return x
}

// withMark returns a subset as a set, or as a list.
func withMark(subset word, keyed bool) word {
	subset.Type = &machine.Type{Kind: machine.Subset, Universe: subset.Type.Universe, Keyed: keyed}
	return subset
}

// isSorted reports whether x is a subset of the items of a set, which is then sorted and distinct like those.
func isSorted(x operand) bool {
	w, ok := x.(word)
	return ok && w.Type.Kind == machine.Subset && w.Type.Universe.OfSets
}

func (c *compiler) values(m operand) word { return c.item(c.plain(m), c.integer(1)) }

// key returns an operand that is looked up.
func (c *compiler) key(x operand) word {
	w := c.plain(x)
	if machine.SetWith(machine.ListOf(w.Type)) == nil {
		c.refuse("a %s is used as a key", describe(w.Type))
	}
	return w
}

// onLists turns the call of a built-in on a set or a map into one on lists.
func (c *compiler) onLists(name builtin, args []operand) (builtin, []operand) {
	if name == "set" && len(args) == 1 {
		items := args[0]
		if g, ok := items.(generator); ok && g.filtersSubset() {
			items = g.build(c)
		}
		if isSorted(items) {
			return "as_set", []operand{items}
		}
		args = []operand{items}
	}
	if len(args) == 0 || !isKeyed(args[0]) {
		return name, args
	}
	x, call := args[0], fmt.Sprint(name, len(args))
	switch {
	case isSet(x) && (call == "put2" || call == "remove2"):
		return name + "_item", []operand{c.members(x), c.key(args[1])}
	case isMap(x) && (call == "put3" || call == "remove2" || call == "get3"):
		return name + "_entry", append([]operand{c.members(x), c.values(x), c.key(args[1])}, args[2:]...)
	case call == "sort1" || call == "unique1" || call == "reverse1" || call == "mex1" || call == "set1":
		return name, []operand{c.members(x)}
	}
	return name, args
}

// marked compiles as_set(items) and as_map(keys, values), by which the prelude says that its keys are sorted and distinct.
func (c *compiler) marked(lists []operand) word {
	if len(lists) == 1 && isSorted(lists[0]) {
		return withMark(c.whole(lists[0]), true)
	}
	keys := c.listOf(lists[0])
	c.requireAtMost(c.length(keys), c.integer(machine.MaxKeys))
	set := machine.SetWith(keys.Type)
	if set == nil {
		c.refuse("a %s is used as a key", describe(keys.Type.Item))
	}
	if len(lists) == 1 {
		keys.Type = set
		return keys
	}
	values := c.listOf(lists[1])
	return c.compute(machine.MapWith(keys.Type, values.Type), machine.Gather, c.group([]word{keys, values}))
}

// fromPrelude writes out a function of the prelude that has its one result in its last statement.
func (s *scope) fromPrelude(name string, key instanceKey, args ...operand) operand {
	function := &closure{syntax: preludeDef(name, len(args))}
	result := s.inline(function, s.instance(key), args, func(operand) { s.refuse("%s has several results", name) })
	if result == nil {
		return s.fail()
	}
	return result
}
