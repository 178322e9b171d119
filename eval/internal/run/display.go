package run

import (
	"slices"

	"cgt/eval/budget"
	"cgt/eval/display"
)

// Displayed is an object that is shown as something other than a formula, such as a table or a picture.
type Displayed interface {
	Object
	// Display returns the object as a result. Its text must be what the object prints.
	Display(c *Call) display.Display
}

// Display returns all of v as a result.
func (c *Call) Display(v Value) display.Display { return c.thread.Display(v) }

// Display returns all of v as a result.
func (th *Thread) Display(v Value) display.Display {
	if s, isString := v.AsString(); isString {
		if typeset, ok := th.typeset[s]; ok {
			return typeset
		}
		return display.Text(s)
	}
	shown := th.itemDisplay(v)
	if _, hasLines := shown.(display.Text); hasLines && v.IsList() {
		return display.List(budget.Map(th.Budget, th.Items(v, "a display"), th.itemDisplay))
	}
	return shown
}

// itemDisplay returns v as it appears inside a list.
func (th *Thread) itemDisplay(v Value) display.Display {
	if object, ok := ObjectWith[Displayed](v); ok {
		return object.Display(th.OperatorCall(object.Type()))
	}
	return display.Written(th.Math(v, AsValue))
}

// So many strings keep their displays. A loop may make millions, of which few are shown.
const maxTypeset = 1000

// Typeset returns the text of d as a string. A front end that sets type shows that string as d.
func (c *Call) Typeset(d display.Typeset) Value {
	th := c.thread
	if th.typeset == nil || len(th.typeset) == maxTypeset {
		th.typeset = map[string]display.Typeset{}
	}
	th.typeset[string(d.Plain)] = d
	return String(string(d.Plain))
}

// Data returns v for a program to read.
func (c *Call) Data(v Value) display.Display { return c.thread.Data(v) }

// Data returns integers, booleans and lists as themselves, and all else as its text.
// Readers of JSON would round a fraction or an integer beyond 2^53, so those are text too.
func (th *Thread) Data(v Value) display.Display {
	v = th.Reduced(v)
	n, isInt := AsInt(v)
	holds, isBool := AsBool(v)
	switch {
	case isInt && -1<<53 <= n && n <= 1<<53:
		return display.Integer(n)
	case isBool:
		return display.Boolean(holds)
	case v.IsMap():
		return th.OperatorCall("JSON").MapData(v, th.Data)
	case v.HasItems() && !v.IsRange():
		return display.List(budget.Map(th.Budget, th.Items(v, "JSON"), th.Data))
	}
	return display.Text(th.Text(v, AsValue))
}

// MapData returns a map as a record whose names are the texts of its keys, or as its pairs if two would have one name.
func (c *Call) MapData(v Value, data func(Value) display.Display) display.Display {
	th, m := c.thread, c.mapping(v)
	names := budget.Map(th.Budget, th.keysOf(m).items, c.Text)
	if len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
		return data(th.mapField(m, "pairs"))
	}
	return display.Record{Names: names, Items: budget.Map(th.Budget, th.valuesOf(m).items, data)}
}
