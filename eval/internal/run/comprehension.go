package run

import "slices"

// Producer calls yield with each item of a comprehension, until that returns false. It reports
// whether it came to the end.
type Producer func(f *Frame, yield Consumer) bool

// Consumer waits in a slot of the frame while the comprehension runs.
type Consumer func(Value) bool

func (Consumer) typeName() string { return "consumer" }

// consumerSite waits beside it. It is what an error in the consumer points at.
type consumerSite struct{ *Site }

func (consumerSite) typeName() string { return "site" }

// comprehension is a bare comprehension as the argument of a call. It computes its items only as
// they are needed, in the frame of the caller, which cannot change while the call lasts. One that
// might outlive the call is forced when that ends.
type comprehension struct {
	at      *Site
	produce Producer
	frame   *Frame
	running bool
	forced  *list
}

func (*comprehension) typeName() string { return "list" }

func (c *comprehension) each(visit func(Value) bool) bool {
	th, at := c.frame.Thread, c.frame.Thread.At
	if c.forced != nil {
		return c.forced.each(th, visit)
	}
	f, nested := c.frame, c.running
	if nested {
		// The outer loop over these items still needs its variables.
		f = new(*f)
		f.Slots = slices.Clone(f.Slots)
	}
	c.running = true
	var finished bool
	// A chain of comprehensions, each over the last, runs on one stack whatever frames they belong to.
	if height := f.height(); th.calls.height+height <= maxStackHeight {
		th.calls.height += height
		finished = c.produce(f, visit)
		th.calls.height -= height
	} else {
		finished = c.produceOnNewStack(f, visit)
	}
	c.running, th.At = nested, at
	return finished
}

func (c *comprehension) produceOnNewStack(f *Frame, visit Consumer) (finished bool) {
	f.Thread.calls.withHeight(f.height(), func() { finished = c.produce(f, visit) })
	return finished
}

func (c *comprehension) force() *list {
	if c.forced == nil {
		c.forced, _ = c.collect().ref.(*list)
	}
	return c.forced
}

func (c *comprehension) collect() Value {
	var items []Value
	c.each(func(item Value) bool {
		c.frame.Thread.At = c.at
		items = append(c.frame.Thread.Grow(items, 1), item)
		return true
	})
	return List(items)
}

// SetConsumer puts a consumer in the slot, and its site in the next.
func (f *Frame) SetConsumer(slot int, yield Consumer) {
	f.Slots[slot], f.Slots[slot+1] = Value{ref: yield}, Value{ref: consumerSite{f.Thread.At}}
}

// Yield gives an item to the consumer in the slot, and reports whether that wants more.
func (f *Frame) Yield(slot int, item Value) bool {
	yield, _ := f.Slots[slot].ref.(Consumer)
	at, _ := f.Slots[slot+1].ref.(consumerSite)
	f.Thread.At = at.Site
	return yield(item)
}

// Collect returns the items of a comprehension as a list.
func (f *Frame) Collect(at *Site, produce Producer) Value {
	return (&comprehension{at: at, produce: produce, frame: f}).collect()
}

// CallLazily calls a function with a bare comprehension.
func (f *Frame) CallLazily(target Value, itemsAt *Site, produce Producer) Value {
	items := &comprehension{at: itemsAt, produce: produce, frame: f}
	result := f.Thread.Apply(target, Value{ref: items})
	_, builtin := Callee(target).ref.(*Builtin)
	if HoldsCode(result) && (!builtin || result.ref == items) {
		items.force()
	}
	return result
}
