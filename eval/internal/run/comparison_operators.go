package run

import (
	"slices"
	"strings"

	"cgt/eval/game"
	"cgt/lang"
)

// relations is a set of the four ways in which two games compare.
type relations uint8

const (
	equal    relations = 1 << game.Equal
	greater  relations = 1 << game.Greater
	less     relations = 1 << game.Less
	confused relations = 1 << game.Confused
)

// Comparison computes a comparison operator.
type Comparison func(th *Thread, a, b Value) bool

// ComparisonFor returns a comparison, or false if the operator is none.
func ComparisonFor(op lang.Op) (Comparison, bool) {
	var holds relations
	switch op {
	case lang.Equal:
		return (*Thread).checkedEqual, true
	case lang.NotEqual:
		return func(th *Thread, a, b Value) bool { return !th.checkedEqual(a, b) }, true
	case lang.In:
		return (*Thread).contains, true
	case lang.NotIn:
		return func(th *Thread, a, b Value) bool { return !th.contains(a, b) }, true
	case lang.Less:
		holds = less
	case lang.LessEqual:
		holds = less | equal
	case lang.Greater:
		holds = greater
	case lang.GreaterEqual:
		holds = greater | equal
	case lang.Confused:
		holds = confused
	case lang.LessConfused:
		holds = less | confused
	case lang.GreaterConfused:
		holds = greater | confused
	default:
		return nil, false
	}
	return func(th *Thread, a, b Value) bool { return holds&(1<<th.compare(a, b)) != 0 }, true
}

func (th *Thread) contains(item, collection Value) bool {
	switch ref := collection.ref.(type) {
	case text:
		part, ok := item.AsString()
		if !ok {
			th.failNeeds("looking in a string", "a string", item)
		}
		return strings.Contains(string(ref), part)
	case *span:
		return th.isWithin(item, ref)
	case *mapping:
		return th.hasKey(ref, item)
	case *sequence:
		if ref.representative != nil {
			item = ref.representative(th.OperatorCall("in"), item)
		}
	}
	if container, ok := ObjectWith[Collection](collection); ok {
		return container.Contains(th.OperatorCall("in"), item)
	}
	return th.isAmong(item, collection)
}

func (th *Thread) isWithin(item Value, s *span) bool {
	if near, rank := item.place(); rank == 0 {
		item = near
	}
	if !item.IsGame() {
		// It equals no integer, but may refuse to be compared with one.
		return s.length().Sign() > 0 && th.checkedEqual(item, Number(s.first))
	}
	x, ok := th.asNumber(item)
	return ok && x.IsInt() && s.first.Cmp(x) <= 0 && x.Cmp(s.last) <= 0
}

// hasKey refuses, as a list does, an item that can only be a slip. Keys are sorted by type, so the two at the ends tell.
func (th *Thread) hasKey(m *mapping, item Value) bool {
	if m.has(th.entryFor(item, Value{})) {
		return true
	}
	if count := m.entries.Len(); count > 0 {
		slip := th.rowMismatch(item, m.at(0).key)
		if slip != "" && !slices.ContainsFunc(th.keysOf(m).items, func(key Value) bool { return th.rowMismatch(item, key) == "" }) {
			Failf("%s", slip)
		}
	}
	return false
}
