package misere

import (
	"strconv"
	"strings"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/slice"
	"cgt/stdlib/internal/theory/misere"
	"cgt/stdlib/internal/theory/quotient"
	"cgt/stdlib/internal/value/kind"
)

// misereQuotient is a quotient as a value. Its longer fields are made when first asked for.
type misereQuotient struct {
	quotient.Quotient
	family      *misere.Family
	ruleset     eval.Value
	budget      *budget.Budget
	listedHeaps int

	names  []eval.Value
	fields map[string]eval.Value
}

var _ interface {
	eval.Reducible
	eval.Displayed
	eval.Saveable
} = (*misereQuotient)(nil)

func (*misereQuotient) Type() string { return "quotient" }

func (*misereQuotient) Fields() []string {
	return []string{"order", "elements", "losing", "table", "generators", "relations", "presentation",
		"heaps", "complete", "period", "start"}
}

func (q *misereQuotient) Key() eval.Value {
	return eval.List([]eval.Value{eval.String(q.family.Name()), eval.Int(len(q.Heaps)), q.ruleset})
}

func (q *misereQuotient) ValueKey() eval.Value {
	return eval.List([]eval.Value{q.Key(), q.Field("presentation")})
}

func (q *misereQuotient) Field(name string) eval.Value {
	if q.fields == nil {
		names := make([]eval.Value, q.Order())
		for x := range names {
			q.budget.Poll()
			names[x] = eval.String(q.Name(quotient.Class(x)))
		}
		q.names, q.fields = names, map[string]eval.Value{}
	}
	if _, ok := q.fields[name]; !ok {
		q.fields[name] = q.makeField(name)
	}
	return q.fields[name]
}

func (q *misereQuotient) makeField(name string) eval.Value {
	switch name {
	case "order":
		return eval.Int(q.Order())
	case "elements":
		return q.list(q.Order(), func(x int) eval.Value { return q.names[x] })
	case "losing":
		return q.texts(q.losing())
	case "table":
		budget.CheckItems(q.Order()*q.Order(), "products in the table")
		return q.list(q.Order(), func(x int) eval.Value {
			return q.list(q.Order(), func(y int) eval.Value { return q.names[q.Product(quotient.Class(x), quotient.Class(y))] })
		})
	case "generators":
		return q.texts(generatorNames(q.Generators()))
	case "relations":
		return q.texts(q.Relations(q.budget.Poll))
	case "presentation":
		return presentation(q.Generators(), q.Relations(q.budget.Poll))
	case "heaps":
		return q.list(q.listedHeaps, func(size int) eval.Value {
			x, _ := q.Heap(number.Int(int64(size)))
			return q.names[x]
		})
	case "complete":
		return eval.Bool(q.Complete())
	case "period":
		return eval.Int(q.Period)
	}
	return eval.Int(q.Start)
}

func (q *misereQuotient) list(count int, item func(int) eval.Value) eval.Value {
	const valueBytes = 24
	q.budget.Reserve(valueBytes * int64(count))
	items := make([]eval.Value, count)
	for i := range items {
		q.budget.Poll()
		items[i] = item(i)
	}
	return eval.List(items)
}

func (q *misereQuotient) texts(texts []string) eval.Value {
	return q.list(len(texts), func(i int) eval.Value { return eval.String(texts[i]) })
}

func (q *misereQuotient) losing() []string {
	var names []string
	for x := range quotient.Class(q.Order()) {
		if q.Losing(x) {
			names = append(names, q.Name(x))
		}
	}
	return names
}

func generatorNames(generators []quotient.Generator) []string {
	return slice.Map(generators, func(g quotient.Generator) string { return g.Name })
}

func presentation(generators []quotient.Generator, relations []string) eval.Value {
	return eval.String("<" + strings.Join(generatorNames(generators), ", ") + " | " + strings.Join(relations, ", ") + ">")
}

func (q *misereQuotient) Write(w *rules.Writer) {
	w.Write("quotient(" + q.family.Name())
	if !q.Complete() {
		w.Write(", " + strconv.Itoa(len(q.Heaps)-1))
	}
	w.Write(")")
}

// WriteSource refuses the quotient of a user's function, whose names may have changed since.
func (q *misereQuotient) WriteSource(o *eval.Outline) bool {
	if declaration, _ := q.ruleset.Declaration(); declaration.Run == nil {
		return false
	}
	o.Write("quotient(")
	o.Value(q.ruleset)
	if !q.Complete() || q.listedHeaps != len(q.Heaps) {
		o.Write(", " + strconv.Itoa(q.listedHeaps-1))
	}
	o.Write(")")
	return true
}

// classifier is a quotient, impartial or partizan.
type classifier interface {
	nameOf(c *eval.Call, position eval.Value) string
	// joins reports whether two positions are in one class.
	joins(c *eval.Call, g, h eval.Value) bool
}

func (q *misereQuotient) nameOf(c *eval.Call, position eval.Value) string {
	return q.Name(q.family.ClassOf(q.Quotient, kind.Form(c, position)))
}

func (q *misereQuotient) joins(c *eval.Call, g, h eval.Value) bool {
	return q.nameOf(c, g) == q.nameOf(c, h)
}
