package run

import (
	"cgt/lang"
)

// SetOf returns the set of the items.
func (th *Thread) SetOf(items Value) Value {
	if m, ok := items.ref.(*mapping); ok && m.isSet {
		return items
	}
	if items.IsRange() {
		th.ReserveItems(th.Length(items, "set"))
	}
	m := th.newMapping(true)
	th.each(items, "set", func(item Value) bool {
		th.insert(m, th.entryFor(item, Value{}))
		return true
	})
	return Value{ref: m}
}

// MapOf returns the map of a list of pairs [key, value]. Of equal keys the last one counts.
func (th *Thread) MapOf(pairs Value) Value {
	m := th.newMapping(false)
	for _, pair := range th.Items(pairs, "a map") {
		parts := th.Items(pair, "a map")
		th.insert(m, th.entryFor(parts[0], parts[1]))
	}
	return Value{ref: m}
}

// Set returns the set of the items.
func (c *Call) Set(items Value) Value { return c.thread.SetOf(items) }

// Map returns the map of the pairs [key, value]. Of equal keys the last one counts.
func (c *Call) Map(pairs []Value) Value { return c.thread.MapOf(List(pairs)) }

// Tally returns the map from each item to the number of its occurrences.
func (c *Call) Tally(items Value) Value {
	th := c.thread
	m := th.newMapping(false)
	c.Each(items, func(item Value) bool {
		e := th.entryFor(item, Int(1))
		if seen, found := m.entries.Get(e); found {
			seen.value.word++
		} else {
			th.insert(m, e)
		}
		return true
	})
	return Value{ref: m}
}

func (c *Call) mapping(v Value) *mapping {
	m, ok := v.ref.(*mapping)
	if !ok {
		c.Reject("a map or a set", v)
	}
	return m
}

// Get returns what a map has for the key.
func (c *Call) Get(v, key Value) (value Value, found bool) {
	if !v.IsMap() {
		c.Reject("a map", v)
	}
	e, found := c.mapping(v).entries.Get(c.thread.entryFor(key, Value{}))
	if !found {
		return Value{}, false
	}
	return e.value, true
}

// With returns a map that has this value for the key, or for the zero Value, a set that has the key.
func (c *Call) With(v, key, value Value) Value {
	m := c.mapping(v).editable()
	if m.isSet == IsSet(value) {
		Failf("write put(set, x) for a set, and put(map, key, value) for a map; this is %s", c.thread.Mention(v))
	}
	c.thread.insert(m, c.thread.entryFor(key, value))
	return Value{ref: m}
}

// Without returns a map or a set that lacks the key.
func (c *Call) Without(v, key Value) Value {
	m := c.mapping(v).editable()
	c.thread.erase(m, c.thread.entryFor(key, Value{}))
	return Value{ref: m}
}

func (th *Thread) mapField(m *mapping, name string) Value {
	switch name {
	case "keys":
		return Value{ref: th.keysOf(m)}
	case "values":
		return Value{ref: th.valuesOf(m)}
	case "pairs":
		return Value{ref: th.listOf(m, func(e *entry) Value { return List([]Value{e.key, e.value}) })}
	}
	Failf("a map has the fields keys, values and pairs; for the value of a key write m[%s]", lang.Quote(name))
	return Value{}
}

func (th *Thread) valueAt(m *mapping, key Value) Value {
	e, found := m.entries.Get(th.entryFor(key, Value{}))
	if !found {
		Failf("the map has no key %s; get(m, key, default) gives a default", th.Brief(key))
	}
	return e.value
}

// combine computes +, - or & where an operand is a set or a map.
func (th *Thread) combine(a Value, op lang.Op, b Value) Value {
	x, aIsKeyed := a.ref.(*mapping)
	y, bIsKeyed := b.ref.(*mapping)
	if !aIsKeyed || !bIsKeyed || op == lang.Plus && x.isSet != y.isSet {
		Failf("%s takes two sets or two maps, not %s and %s; put and remove change one item, and set(xs) makes a set of a list",
			op, th.Mention(a), th.Mention(b))
	}
	if op == lang.Plus {
		return th.union(x, y)
	}
	if op == lang.Minus && y.entries.Len() <= x.entries.Len() {
		result := x.editable()
		for e := range y.all() {
			th.erase(result, e)
		}
		return Value{ref: result}
	}
	result := th.newMapping(x.isSet)
	result.depth, result.holdsCode = x.depth, x.holdsCode
	fewer := x
	if op == lang.Sides && y.entries.Len() < x.entries.Len() {
		fewer = y
	}
	for e := range fewer.all() {
		th.Budget.Poll()
		if own, found := x.entries.Get(e); found && y.has(e) == (op == lang.Sides) {
			th.share(result, own)
		}
	}
	return Value{ref: result}
}

// union adds the smaller to the larger. Where both have a key, y gives its value.
func (th *Thread) union(x, y *mapping) Value {
	smaller, larger := y, x
	if x.entries.Len() < y.entries.Len() {
		smaller, larger = x, y
	}
	result := larger.editable()
	result.depth, result.holdsCode = max(x.depth, y.depth), x.holdsCode || y.holdsCode
	for e := range smaller.all() {
		th.Budget.Poll()
		if smaller == y || !y.has(e) {
			th.share(result, e)
		}
	}
	return Value{ref: result}
}

// withValues returns the map with each value replaced.
func (th *Thread) withValues(m *mapping, image func(Value) Value) Value {
	result := th.newMapping(false)
	for e := range m.all() {
		th.insert(result, &entry{e.key, image(e.value), e.rank})
	}
	return Value{ref: result}
}
