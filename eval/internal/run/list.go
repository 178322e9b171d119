package run

import (
	"fmt"
	"math"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/number"
)

const (
	// Comparing, hashing and printing recurse into lists, and this depth is far within the stack.
	maxListDepth = 50_000
	valueBytes   = 24
)

// list is a list in memory. Lists that grew from one another share an array.
type list struct {
	items []Value
	// taken counts the items of the array that some list uses; nil if there is no room to grow.
	taken     *int
	depth     int32
	holdsCode bool // a function, at any depth
}

// span is the range of integers from first to last.
type span struct{ first, last number.Number }

func (*list) typeName() string { return "list" }
func (*span) typeName() string { return "range" }

// List returns a list. The caller must not change the items afterwards.
func List(items []Value) Value { return (&list{items: items}).done() }

// ListOf returns the list of the images of the items.
func ListOf[T any](items []T, image func(T) Value) Value {
	l := newList(len(items))
	for i, item := range items {
		l.items[i] = image(item)
	}
	return l.done()
}

// newList returns a list of so many items, to be set before done is called. A short one takes one allocation.
func newList(length int) *list {
	switch length {
	case 1:
		made := new(struct {
			list
			array [1]Value
		})
		made.items = made.array[:]
		return &made.list
	case 2:
		made := new(struct {
			list
			array [2]Value
		})
		made.items = made.array[:]
		return &made.list
	}
	return &list{items: make([]Value, length)}
}

func (l *list) done() Value {
	l.depth = 1
	l.note(l.items)
	return Value{ref: l}
}

// note records what the list needs to know of some of its items. None of them stays lazy.
func (l *list) note(items []Value) {
	for i := range items {
		if lazy, ok := items[i].ref.(*comprehension); ok {
			items[i] = Value{ref: lazy.force()}
		}
		switch ref := items[i].ref.(type) {
		case *list:
			l.depth = max(l.depth, ref.depth+1)
			l.holdsCode = l.holdsCode || ref.holdsCode
		case *sequence:
			l.depth = max(l.depth, ref.args.depth+1)
		case *mapping:
			l.depth = max(l.depth, ref.depth+1)
			l.holdsCode = l.holdsCode || ref.holdsCode
		case *Function:
			l.holdsCode = true
		}
	}
	if l.depth > maxListDepth {
		budget.Exceed(fmt.Sprintf("lists are nested too deeply: the limit is %d levels", maxListDepth))
	}
}

// HoldsCode reports whether v is a function, or may have one among its items.
func HoldsCode(v Value) bool {
	switch ref := v.ref.(type) {
	case *list:
		return ref.holdsCode
	case *mapping:
		return ref.holdsCode
	case *Function, *comprehension:
		return true
	}
	return false
}

// ReserveItems stops the work unless a list of so many items may be built.
func (th *Thread) ReserveItems(count number.Number) int {
	n, ok := count.Int64()
	if !ok || n > budget.MaxItems {
		n = budget.MaxItems + 1
	}
	budget.CheckItems(int(n), "items in a list")
	th.Budget.Reserve(n * valueBytes)
	return int(n)
}

// Grow makes room for so many more items, within the limits.
func (th *Thread) Grow(items []Value, more int) []Value {
	if len(items)+more <= cap(items) {
		return items
	}
	budget.CheckItems(len(items)+more, "items in a list")
	spare := len(items)
	if !th.Budget.Fits(int64(spare) * valueBytes) {
		spare /= 4
	}
	return budget.Resize(th.Budget, items, min(max(len(items)+max(more, spare), 4), budget.MaxItems))
}

// concat returns a + b. It extends the array of a in place when no other list has, so that adding
// to a list in a loop takes linear time overall.
func (th *Thread) concat(a *list, b []Value) Value {
	if len(b) == 0 {
		return Value{ref: a}
	}
	joined := *a
	if a.taken == nil || *a.taken != len(a.items) {
		joined.items = slices.Clip(a.items)
	}
	if len(joined.items)+len(b) > cap(joined.items) {
		joined.items, joined.taken = th.Grow(slices.Clip(joined.items), len(b)), new(int)
	}
	joined.items = append(joined.items, b...)
	*joined.taken = len(joined.items)
	joined.note(b)
	return Value{ref: &joined}
}

// Range returns the integers from first to last.
func Range(first, last int) Value {
	return Value{ref: &span{number.Int(int64(first)), number.Int(int64(last))}}
}

func (s *span) length() number.Number {
	if s.last.Cmp(s.first) < 0 {
		return number.Number{}
	}
	return s.last.Sub(s.first).Add(number.Int(1))
}

// SmallSpan returns the ends of a range that a machine word can count through.
func SmallSpan(v Value) (first, last int64, ok bool) {
	s, ok := v.ref.(*span)
	if !ok {
		return 0, 0, false
	}
	first, firstFits := s.first.Int64()
	last, lastFits := s.last.Int64()
	return first, last, firstFits && lastFits && last < math.MaxInt64
}

// List returns the list of the values of the expressions.
func (f *Frame) List(items []Expr) Value {
	l := newList(len(items))
	for i, x := range items {
		l.items[i] = x(f)
	}
	return l.done()
}

// AsItems returns the items of v if it is a list in memory. The caller must not change them.
func AsItems(v Value) ([]Value, bool) {
	if l, ok := v.ref.(*list); ok {
		return l.items, true
	}
	return nil, false
}

func (l *list) each(th *Thread, visit func(Value) bool) bool {
	for _, item := range l.items {
		th.Budget.Poll()
		if !visit(item) {
			return false
		}
	}
	return true
}
