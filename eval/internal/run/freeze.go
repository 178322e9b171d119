package run

import "slices"

// A position keeps the values that the names its ruleset uses, however indirectly, had when it was
// made. So it is made from a frozen copy of the ruleset: one whose cells are private copies, in which
// every function is frozen in turn. The copy, and with it the memo, serves until one of the cells
// that it was taken from is assigned.

// IsFrozen reports whether f is a frozen copy, whose cells never change.
func (f *Function) IsFrozen() bool { return f.frozen == f }

// freezer makes frozen copies. It keeps its own list of work, since functions can hold functions
// to any depth.
type freezer struct {
	thread *Thread
	// made has the functions that got a new copy, whose cells are filled in this order.
	made []*Function
}

// Freeze returns v with every function in it frozen.
func (th *Thread) Freeze(v Value) Value {
	if f, ok := v.ref.(*Function); ok && (f.IsFrozen() || f.frozen != nil && !f.snapshot.expired) {
		return Value{ref: f.frozen}
	}
	z, filled := freezer{thread: th}, false
	defer func() {
		// After a stop, no copy that is half filled may be used.
		for i := 0; i < len(z.made) && !filled; i++ {
			expire([]*snapshot{z.made[i].snapshot})
		}
	}()
	v = z.value(v, nil)
	for i := 0; i < len(z.made); i++ {
		z.fill(z.made[i])
	}
	filled = true
	return v
}

// value returns the frozen v, on which the holder's snapshot, if there is one, then depends.
func (z *freezer) value(v Value, holder *snapshot) Value {
	if !HoldsCode(v) {
		return v
	}
	z.thread.Budget.Poll()
	if m, ok := v.ref.(*mapping); ok {
		return z.thread.withValues(m, func(item Value) Value { return z.value(item, holder) })
	}
	f, ok := v.ref.(*Function)
	if !ok {
		items := slices.Clone(z.thread.toList(v, "a position").items)
		for i, item := range items {
			items[i] = z.value(item, holder)
		}
		return List(items)
	}
	if f.IsFrozen() {
		return v
	}
	if f.frozen == nil || f.snapshot.expired {
		f.frozen, f.snapshot = &Function{Code: f.Code, serial: f.serial}, &snapshot{}
		f.frozen.frozen = f.frozen
		z.made = append(z.made, f)
	}
	if holder != nil {
		f.snapshot.dependents = appendSnapshot(f.snapshot.dependents, holder)
	}
	return Value{ref: f.frozen}
}

func (z *freezer) fill(f *Function) {
	f.frozen.Cells = make([]*Cell, len(f.Cells))
	for i, c := range f.Cells {
		f.frozen.Cells[i] = &Cell{Value: z.value(c.Get(), f.snapshot)}
		for ; c != nil; c = c.outer {
			c.readers = appendSnapshot(c.readers, f.snapshot)
			if IsSet(c.Value) {
				break
			}
		}
	}
}

// FrozenCopy returns the frozen copy of a function that is not frozen, if there is one that still matches it.
func (f *Function) FrozenCopy() (Value, bool) {
	return Value{ref: f.frozen}, f.frozen != nil && !f.IsFrozen() && !f.snapshot.expired
}

// Frozen returns the copy of a function that keeps the values that its names have now.
func (th *Thread) Frozen(f *Function) *Function {
	frozen, _ := th.Freeze(Value{ref: f}).ref.(*Function)
	return frozen
}
