package run

import (
	"hash/maphash"
	"math/bits"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/lang"
)

// equality says when two values count as one. Apart from games the two kinds agree: lists go by
// content, and functions by identity.
type equality bool

const (
	byValue equality = false // as == has it
	byForm  equality = true  // as a ruleset's memo has it
)

func (th *Thread) same(a, b Value, how equality) bool {
	th.Budget.Poll()
	if p, ok := a.ref.(packed); ok {
		if _, ok := b.ref.(packed); ok || how == byForm {
			return p.is(a.word, b)
		}
	}
	if a.IsList() && b.IsList() {
		return th.sameLists(a, b, how)
	}
	a, b = WithoutSummands(a), WithoutSummands(b)
	if how == byValue && a.IsGame() && b.IsGame() {
		a, b = th.Reduced(a), th.Reduced(b)
	} else if how == byValue {
		if equal, decided := th.equate(a, b); decided {
			return equal
		}
	}
	switch ref := a.ref.(type) {
	case text:
		other, ok := b.ref.(text)
		return ok && ref == other
	case *rational:
		other, ok := b.ref.(*rational)
		return ok && ref.Cmp(other.Number) == 0 && (how == byValue || ref.isSimplified == other.isSimplified)
	case gameForm:
		other, ok := b.ref.(gameForm)
		if !ok || ref == other {
			return ok
		}
		if how == byValue {
			return th.Space.Value(ref.Form) == th.Space.Value(other.Form)
		}
		return th.Space.Identity(ref.Form) == th.Space.Identity(other.Form)
	case *mapping:
		other, ok := b.ref.(*mapping)
		return ok && th.sameMappings(ref, other, how)
	case *Function:
		other, ok := b.ref.(*Function)
		return ok && (ref == other || how == byValue && ref.serial == other.serial)
	case foreign:
		other, ok := b.ref.(foreign)
		return ok && ref.Type() == other.Type() && th.same(ref.key(how), other.key(how), how)
	}
	return a == b
}

func (th *Thread) sameLists(a, b Value, how equality) bool {
	if xs, ok := a.ref.(*list); ok {
		if ys, ok := b.ref.(*list); ok {
			return th.sameItems(xs.items, ys.items, how)
		}
	}
	length := th.Length(a, "==")
	if length.Cmp(th.Length(b, "==")) != 0 {
		return false
	}
	s, aIsSpan := a.ref.(*span)
	if t, ok := b.ref.(*span); ok && aIsSpan {
		return length.Sign() == 0 || s.first.Cmp(t.first) == 0
	}
	return th.sameItems(th.toList(a, "==").items, th.toList(b, "==").items, how)
}

func (th *Thread) sameItems(xs, ys []Value, how equality) bool {
	return slices.EqualFunc(xs, ys, func(x, y Value) bool {
		if x.isSmallInt() && y.isSmallInt() {
			return x.word == y.word
		}
		return x.isPlainly(y) || th.same(x, y, how)
	})
}

// isPlainly reports at a glance that v and w are the same small integer or packed object.
func (v Value) isPlainly(w Value) bool {
	if v.word != w.word {
		return false
	}
	switch v.ref.(type) {
	case smallInt, packed:
		return v.ref == w.ref
	}
	return false
}

// hash returns a word that is the same for values that are [Thread.same].
func (th *Thread) hash(v Value, how equality) uint64 {
	th.Budget.Poll()
	if how == byValue {
		v = th.Reduced(v).unpacked()
	}
	switch ref := v.ref.(type) {
	case packed:
		return ref.hash(v.word)
	case *addedUp:
		return th.hash(ref.total, how)
	case *rational:
		return ref.Hash()
	case text:
		return maphash.String(th.seed, string(ref))
	case gameForm:
		if how == byValue {
			return ^uint64(th.Space.Value(ref.Form))
		}
		return ^uint64(th.Space.Identity(ref.Form))
	case *mapping:
		return th.hashMapping(ref, how)
	case *Function:
		return ref.serial
	case foreign:
		return th.hash(ref.key(how), how)
	case *span:
		// No list is this long, so the range need not hash as one.
		if ref.length().Cmp(number.Int(budget.MaxItems)) > 0 {
			return ref.first.Hash() ^ ref.last.Hash()<<1
		}
	}
	if v.IsList() {
		return th.hashItems(th.toList(v, "==").items, how)
	}
	return uint64(v.word)
}

func (th *Thread) hashItems(items []Value, how equality) uint64 {
	hash := uint64(len(items))
	for _, item := range items {
		word := uint64(item.word)
		switch ref := item.ref.(type) {
		case smallInt:
		case packed:
			if how == byValue {
				word = th.hash(item, how)
			} else {
				word = ref.hash(item.word)
			}
		default:
			word = th.hash(item, how)
		}
		hash = (bits.RotateLeft64(hash, 23) + word) * 0x9e3779b97f4a7c15
	}
	return hash
}

// SameForm reports whether a ruleset takes a and b for the same argument.
func (th *Thread) SameForm(a, b Value) bool { return th.same(a, b, byForm) }

// HashOfForm is the same for values that have the [Thread.SameForm].
func (th *Thread) HashOfForm(v Value) uint64 { return th.hash(v, byForm) }

func (f foreign) key(how equality) Value {
	if reducible, ok := f.Object.(Reducible); ok && how == byValue {
		return reducible.ValueKey()
	}
	return f.Key()
}

// equate lets an operand that is [Equatable] decide a == b.
func (th *Thread) equate(a, b Value) (equal, decided bool) {
	for range 2 {
		if equatable, ok := ObjectWith[Equatable](a); ok {
			return equatable.Equals(th.OperatorCall(string(lang.Equal)), b), true
		}
		a, b = b, a
	}
	return false, false
}

func (e *entry) keyBy(how equality) Value {
	if how == byValue {
		return e.rank
	}
	return e.key
}

func (th *Thread) sameMappings(a, b *mapping, how equality) bool {
	if a == b || a.isSet != b.isSet || a.entries.Len() != b.entries.Len() {
		return a == b
	}
	i := 0
	for e := range a.all() {
		other := b.at(i)
		if e != other && (!th.same(e.keyBy(how), other.keyBy(how), how) || !a.isSet && !th.same(e.value, other.value, how)) {
			return false
		}
		i++
	}
	return true
}

func (th *Thread) hashMapping(m *mapping, how equality) uint64 {
	if known := m.formHash.Load(); how == byForm && known != 0 {
		return known
	}
	hash := uint64(1)
	for e := range m.all() {
		th.Budget.Poll()
		hash += th.hashEntry(e, how)
	}
	if how == byForm {
		m.formHash.Store(hash)
	}
	return hash
}

func (th *Thread) hashEntry(e *entry, how equality) uint64 {
	parts := []Value{e.keyBy(how), e.value}
	if !IsSet(e.value) {
		parts = parts[:1]
	}
	// Unmixed, the hashes of sets of integers with one sum would be alike.
	hash := th.hashItems(parts, how)
	hash = (hash ^ hash>>32) * 0xd6e8feb86659fd93
	return hash ^ hash>>32
}
