package run

import (
	"cmp"
	"slices"

	"github.com/tidwall/btree"

	"cgt/eval/budget"
)

func (th *Thread) newMapping(isSet bool) *mapping {
	// An update copies a node at each level, so the nodes are small.
	const degree = 8
	before := func(a, b *entry) bool { return th.compareRanks(a.rank, b.rank) < 0 }
	return &mapping{entries: btree.NewBTreeGOptions(before, btree.Options{Degree: degree, NoLocks: true}), isSet: isSet, depth: 1}
}

// compareRanks is [Thread.Order], with short cuts for the usual keys.
func (th *Thread) compareRanks(a, b Value) int {
	switch x := a.ref.(type) {
	case smallInt:
		if b.isSmallInt() {
			return cmp.Compare(a.word, b.word)
		}
	case text:
		if y, ok := b.ref.(text); ok {
			return cmp.Compare(x, y)
		}
	case *list:
		if y, ok := b.ref.(*list); ok {
			th.Budget.Poll()
			return slices.CompareFunc(x.items, y.items, th.compareRanks)
		}
	}
	return th.Order()(a, b)
}

// keyFor returns an entry without a value, whose key has its games reduced.
func (th *Thread) keyFor(v Value) (e entry, hasGrid bool) {
	if v.isSmallInt() {
		v = WithoutSummands(v)
		return entry{key: v, rank: v}, false
	}
	th.Budget.Poll()
	if v.IsList() && !v.IsRange() {
		items := th.toList(v, "a key").items
		if _, inMemory := v.ref.(*list); inMemory && !slices.ContainsFunc(items, mayNeedReducing) {
			return entry{key: v, rank: v}, false
		}
		keys, ranks := budget.Make[Value](th.Budget, len(items)), budget.Make[Value](th.Budget, len(items))
		for i, item := range items {
			part, isGrid := th.keyFor(item)
			keys[i], ranks[i], hasGrid = part.key, part.rank, hasGrid || isGrid
		}
		e.key = List(keys)
		e.rank = e.key
		if hasGrid {
			e.rank = List(ranks)
		}
		return e, hasGrid
	}
	if HoldsCode(v) {
		Failf("%s cannot be a key of a map or an item of a set, since functions have no order", th.Mention(v))
	}
	v = th.Reduced(v)
	if grid, ok := ObjectWith[equalToText](v); ok {
		return entry{key: v, rank: grid.AsTyped()}, true
	}
	return entry{key: v, rank: v}, false
}

func mayNeedReducing(v Value) bool {
	_, isText := v.ref.(text)
	n, isSmall := v.ref.(smallInt)
	return !isText && (!isSmall || n != smallInt{})
}

type equalToText interface {
	Typed
	Equatable
}

func (th *Thread) entryFor(key, value Value) *entry {
	e, _ := th.keyFor(key)
	e.value = value
	return &e
}

// editable returns a copy that shares the nodes of the tree until they change.
func (m *mapping) editable() *mapping {
	// Copy marks the tree that it is called on, which other goroutines may be reading.
	original := *m.entries
	copied := &mapping{entries: original.Copy(), isSet: m.isSet, depth: m.depth, holdsCode: m.holdsCode}
	copied.formHash.Store(m.formHash.Load())
	return copied
}

// insert changes a mapping that is not yet a value. The entry must be new too.
func (th *Thread) insert(m *mapping, e *entry) {
	parts := [...]Value{e.key, e.value}
	held := list{depth: m.depth, holdsCode: m.holdsCode}
	held.note(parts[:])
	e.value, m.depth, m.holdsCode = parts[1], held.depth, held.holdsCode
	th.share(m, e)
}

// share is insert for an entry whose depth and code m has noted.
func (th *Thread) share(m *mapping, e *entry) {
	th.Budget.Poll()
	old, replaced := m.entries.Set(e)
	budget.CheckItems(m.entries.Len(), "items in a set or a map")
	if hash := m.formHash.Load(); hash != 0 {
		if replaced {
			hash -= th.hashEntry(old, byForm)
		}
		m.formHash.Store(hash + th.hashEntry(e, byForm))
	}
}

// erase changes a mapping that is not yet a value.
func (th *Thread) erase(m *mapping, e *entry) {
	th.Budget.Poll()
	old, found := m.entries.Delete(e)
	if hash := m.formHash.Load(); found && hash != 0 {
		m.formHash.Store(hash - th.hashEntry(old, byForm))
	}
}
