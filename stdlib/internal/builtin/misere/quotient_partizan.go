package misere

import (
	"fmt"

	"cgt/eval"
	"cgt/eval/display"
	"cgt/eval/rules"
	"cgt/stdlib/internal/slice"
	"cgt/stdlib/internal/theory/quotient"
	"cgt/stdlib/internal/value/kind"
)

// partizanQuotient is the quotient of a partizan game as a value.
type partizanQuotient struct {
	*quotient.Partizan
	// plain has what an impartial quotient has too. Unless this one is proved, it has heaps but no monoid.
	plain *misereQuotient
}

// provedQuotient is one that has a table of products.
type provedQuotient struct {
	*partizanQuotient
	tabled
}

var _ interface {
	classifier
	eval.Reducible
	eval.Displayed
	eval.Saveable
} = (*partizanQuotient)(nil)

func newPartizanQuotient(plain *misereQuotient, maxHeap int) eval.Value {
	q := &partizanQuotient{plain.family.PartizanQuotient(maxHeap), plain}
	plain.Heaps, plain.listedHeaps = q.Heaps, len(q.Heaps)
	if q.Proved == nil {
		return eval.NewObject(q)
	}
	plain.Quotient = *q.Proved
	return eval.NewObject(provedQuotient{q, plain})
}

func (*partizanQuotient) Type() string                       { return "partizan quotient" }
func (q *partizanQuotient) Key() eval.Value                  { return q.plain.Key() }
func (q *partizanQuotient) Write(w *rules.Writer)            { q.plain.Write(w) }
func (q *partizanQuotient) WriteSource(o *eval.Outline) bool { return q.plain.WriteSource(o) }

func (q *partizanQuotient) ValueKey() eval.Value {
	return eval.List([]eval.Value{q.Key(), q.Field("presentation"), q.Field("outcomes")})
}

func (q *partizanQuotient) Fields() []string {
	fields := []string{"proved", "elements", "outcomes", "losing", "generators", "relations", "presentation", "heaps", "complete"}
	if q.Proved == nil {
		return fields
	}
	return append(fields, "order", "table")
}

func (q *partizanQuotient) Field(name string) eval.Value {
	switch name {
	case "proved":
		return eval.Bool(q.Proved != nil)
	case "elements":
		return q.plain.texts(q.Names)
	case "outcomes":
		return q.plain.texts(slice.Map(q.Winners, outcomeOf))
	case "losing":
		return q.plain.texts(q.wonBy(0))
	case "generators":
		return q.plain.texts(generatorNames(q.Generators))
	case "relations":
		return q.plain.texts(q.Relations)
	case "presentation":
		return presentation(q.Generators, q.Relations)
	case "heaps":
		return q.plain.texts(q.heapNames())
	case "complete":
		return eval.Bool(false)
	}
	return q.plain.Field(name)
}

// wonBy returns the classes that just these players win, moving first.
func (q *partizanQuotient) wonBy(winners rules.Player) (names []string) {
	for x, name := range q.Names {
		if q.Winners[x] == winners {
			names = append(names, name)
		}
	}
	return names
}

func (q *partizanQuotient) heapNames() []string {
	return slice.Map(q.Heaps, func(x quotient.Class) string { return q.Names[x] })
}

func (q *partizanQuotient) WriteValue(w *rules.Writer) {
	name, maxHeap := q.plain.family.Name(), len(q.Heaps)-1
	if q.Proved != nil {
		w.Write(fmt.Sprintf("misere quotient of %s: order %d\npartial: proved for every sum of heaps up to %d", name, len(q.Names), maxHeap))
	} else {
		w.Write(fmt.Sprintf("misere quotient of %s up to heap %d: order at least %d\n", name, maxHeap, len(q.Names)))
		w.Write("proved: these classes differ, and have these outcomes\n")
		w.Write(fmt.Sprintf("only seen: the relations and the heaps, beside every sum of up to %d tokens", q.TestTokens))
	}
	writePresentation(w, q.Generators, q.Relations)
	for _, winners := range []rules.Player{rules.Left, rules.Right, rules.Both, 0} {
		writeSummaryList(w, "outcome "+outcomeOf(winners), q.wonBy(winners))
	}
	writeHeapRows(w, q.heapNames())
}

func (q *partizanQuotient) Display(c *eval.Call) display.Display {
	return display.Text(c.Text(eval.NewObject(q)))
}

func (q *partizanQuotient) seenHeaps(c *eval.Call, position eval.Value) []int64 {
	return q.plain.family.SeenHeaps(q.Partizan, kind.Form(c, position))
}

func (q *partizanQuotient) nameOf(c *eval.Call, position eval.Value) string {
	if q.Proved != nil {
		return q.plain.nameOf(c, position)
	}
	x, ok := q.SeenClass(q.seenHeaps(c, position))
	if !ok {
		c.Failf("%s is in none of the classes that were seen, so one of the relations fails beside larger sums", c.Brief(position))
	}
	return q.Names[x]
}

func (q *partizanQuotient) joins(c *eval.Call, g, h eval.Value) bool {
	if q.Proved != nil {
		return q.plain.joins(c, g, h)
	}
	isAlike := q.SeenAlike(q.seenHeaps(c, g), q.seenHeaps(c, h))
	if isAlike {
		c.Note(fmt.Sprintf("this is only seen, beside every sum of up to %d tokens", q.TestTokens))
	}
	return isAlike
}
