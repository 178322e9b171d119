package run

import (
	"iter"
	"sync/atomic"

	"github.com/tidwall/btree"

	"cgt/eval/budget"
)

// mapping is a map, or a set, whose entries have no values. They are in the order that sort gives their keys,
// since equal mappings are one position of a ruleset, and so must not differ in the order of a loop.
type mapping struct {
	entries   *btree.BTreeG[*entry]
	isSet     bool
	depth     int32
	holdsCode bool

	// formHash is 0 until a ruleset asks for it. It is a sum over the entries, so each update can then keep it.
	formHash atomic.Uint64
	keys     atomic.Pointer[list]
}

type entry struct {
	key, value Value
	// rank is the key with each grid as its text, which it equals.
	rank Value
}

func (m *mapping) typeName() string {
	if m.isSet {
		return "set"
	}
	return "map"
}

// IsKeyed reports whether v is a map or a set.
func (v Value) IsKeyed() bool {
	_, ok := v.ref.(*mapping)
	return ok
}

// IsMap reports whether v is a map.
func (v Value) IsMap() bool {
	m, ok := v.ref.(*mapping)
	return ok && !m.isSet
}

// HasItems reports whether v is a list, a set or a map. The items of a map are its keys.
func (v Value) HasItems() bool { return v.IsList() || v.IsKeyed() }

func (m *mapping) all() iter.Seq[*entry] { return m.entries.Scan }

func (m *mapping) at(i int) *entry {
	e, _ := m.entries.GetAt(i)
	return e
}

func (m *mapping) has(e *entry) bool {
	_, found := m.entries.Get(e)
	return found
}

// listOf returns a list with an item for each entry.
func (th *Thread) listOf(m *mapping, item func(*entry) Value) *list {
	items := budget.Make[Value](th.Budget, m.entries.Len())[:0]
	for e := range m.all() {
		th.Budget.Poll()
		items = append(items, item(e))
	}
	l, _ := List(items).ref.(*list)
	return l
}

func (th *Thread) keysOf(m *mapping) *list {
	if m.keys.Load() == nil {
		m.keys.Store(th.listOf(m, func(e *entry) Value { return e.key }))
	}
	return m.keys.Load()
}

func (th *Thread) valuesOf(m *mapping) *list {
	return th.listOf(m, func(e *entry) Value { return e.value })
}
