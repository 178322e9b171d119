package run

import (
	"cgt/eval/game"
	"cgt/eval/rules"
)

// Saveable is an object that a script can make again.
type Saveable interface {
	Object
	// WriteSource writes an expression that makes the object. It uses no names but those of built-ins,
	// and leaves the values and forms within the object to the outline. It may find that it cannot.
	WriteSource(o *Outline) (ok bool)
}

// Outline is the source of a value, one level deep: it has holes where its parts belong.
type Outline struct {
	*rules.Writer
	thread *Thread
	holes  []Hole
	// holesForHeaps makes parts of heaps too.
	holesForHeaps bool
}

// Hole is where a part belongs in the source.
type Hole struct {
	Offset int
	Value  Value
}

// A canonical form with at most so many options in its whole tree is written in its usual notation.
const smallTree = 40

// Value writes a value within the object.
func (o *Outline) Value(v Value) {
	if ChangesTree(v) || v.IsSimplified() {
		o.leaveHole(v)
		return
	}
	v = WithoutSummands(v)
	switch ref := v.ref.(type) {
	case smallInt, *rational, boolean, player, *span, *Builtin:
		o.thread.Write(o.Writer, v, asSource)
		return
	case gameForm:
		if o.isAtom(ref.Form) {
			o.Form(ref.Form)
			return
		}
	}
	o.leaveHole(v)
}

func (o *Outline) leaveHole(v Value) {
	o.holes = append(o.holes, Hole{MaxTextBytes + 1 - o.Room(), v})
}

// Part returns what to write in the place of a form within the object. A sum stays one.
func (o *Outline) Part(f *rules.Form) *rules.Form {
	switch {
	case o.isAtom(f):
		return f
	case f.IsSum():
		return o.thread.Space.WithParts(f, o.Part)
	}
	return rules.NewForm(placeholder(func(w *rules.Writer) {
		if compound, ok := f.Position().(rules.Compound); ok && compound.IsCompound() {
			w.Write("(")
			defer w.Write(")")
		}
		o.leaveHole(Value{ref: gameForm{f}})
	}))
}

// placeholder stands for a part in a description, and is described by calling it. It is no game.
type placeholder func(*rules.Writer)

func (placeholder) Moves(rules.Offers)         {}
func (p placeholder) Describe(w *rules.Writer) { p(w) }

// isAtom reports whether a form is never worth a name.
func (o *Outline) isAtom(f *rules.Form) bool {
	g, isCanonical := f.Canonical()
	_, isHeap := f.Position().(rules.Heap)
	return isHeap && !o.holesForHeaps || isCanonical && g.IsClosed()
}

// Outline returns the outline of any value but a function, or false if no source makes the value.
func (th *Thread) Outline(v Value) (source string, holes []Hole, ok bool) {
	return (&Outline{Writer: th.Space.NewWriter(MaxTextBytes), thread: th}).of(v)
}

// OutlineOfRules is [Thread.Outline] with a hole for each position within the value, even a heap.
func (th *Thread) OutlineOfRules(v Value) (source string, holes []Hole, ok bool) {
	return (&Outline{Writer: th.Space.NewWriter(MaxTextBytes), thread: th, holesForHeaps: true}).of(v)
}

func (o *Outline) of(v Value) (source string, holes []Hole, ok bool) {
	o.Exactly(func() { ok = o.whole(v) })
	if o.Full() {
		ExceedText(NoAdvice)
	}
	return o.String(), o.holes, ok
}

func (o *Outline) whole(v Value) (ok bool) {
	if f, isTyped := o.thread.typedForm(v); isTyped {
		o.thread.writeTyped(o.Writer, v, f, o.form)
		return true
	}
	switch ref := v.unpacked().ref.(type) {
	case nothing:
		return false
	case *mapping:
		ref.write(o.Writer, o.Value)
	case *list, *comprehension:
		o.items("[", o.thread.toList(v, "source").items, "]")
	case *sequence:
		o.items(ref.maker.name+"(", ref.args.items, ")")
	case gameForm:
		o.form(ref.Form)
	case *rational:
		o.Marked(ref.isSimplified, func() { o.thread.Write(o.Writer, v, asSource) })
	case foreign:
		saveable, ok := ref.Object.(Saveable)
		return ok && saveable.WriteSource(o)
	default:
		o.thread.Write(o.Writer, v, asSource)
	}
	return true
}

// Marked runs write. If the condition holds, the value that is written comes back with the mark of [Call.Simplified].
func (o *Outline) Marked(isSimplified bool, write func()) {
	if !isSimplified {
		write()
		return
	}
	o.Write("({1/3|1/3} + (")
	write()
	o.Write(") - {1/3|1/3})")
}

func (o *Outline) items(opening string, items []Value, closing string) {
	o.Write(opening)
	o.Separated(len(items), ", ", func(i int) { o.Value(items[i]) })
	o.Write(closing)
}

func (o *Outline) form(f *rules.Form) {
	space := o.thread.Space
	if f.IsSimplified() {
		o.Marked(true, func() { o.form(space.Canonical(space.Value(f))) })
		return
	}
	if p, ok := f.Position().(*Position); ok {
		if p.Code().InLibrary {
			o.Write(p.Code().Name)
		} else {
			o.Value(Value{ref: p.table.ruleset})
		}
		o.items("(", p.args(), ")")
		return
	}
	if g, ok := f.Canonical(); ok && roomAfterTree(space.Games(), g, smallTree) < 0 {
		f = space.ByOptions(g)
	}
	o.Form(space.WithParts(f, o.Part))
}

// roomAfterTree takes the number of options in the tree of g from room, and gives up once that is negative.
func roomAfterTree(games *game.Store, g game.Game, room int) int {
	if g.IsClosed() {
		return room
	}
	left, right := games.StoredOptions(g)
	for _, options := range [...][]game.Game{left, right} {
		for i := 0; i < len(options) && room >= 0; i++ {
			room = roomAfterTree(games, options[i], room-1)
		}
	}
	return room
}
