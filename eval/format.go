package eval

import (
	"cgt/eval/budget"
	"cgt/eval/display"
	"cgt/eval/internal/run"
)

// Format is how results are written.
type Format int

const (
	// Text is a line of ASCII for each result.
	Text Format = iota
	// JSON is one object a line, with the fields line, type, text and, where there is one, value.
	JSON
	// Unicode is Text with arrows, stars and signs as the books print them.
	Unicode
	// LaTeX is Text with each result as LaTeX source.
	LaTeX
	// HTML is a div for each result and each printed line.
	HTML
)

// render returns a result or a printed line in the format that is set.
func (in *Interpreter) render(o Output) string {
	work, format := in.thread.Budget, in.config.Format
	var text string
	switch {
	case format == JSON:
		return display.JSON(work, in.jsonLine(o))
	case format == HTML:
		return `<div style="white-space:pre-wrap">` + display.HTML(work, o.Display) + "</div>"
	case format == Text || o.Kind == Printed:
		text = display.ASCII(work, o.Display)
	case format == Unicode:
		text = display.Unicode(work, o.Display)
	default:
		text = display.LaTeX(work, o.Display)
	}
	if o.Hint != "" {
		text += "\n(" + o.Hint + ")"
	}
	return text
}

// jsonLine returns what the format JSON says of a result or a printed line.
func (in *Interpreter) jsonLine(o Output) display.Record {
	kind, data := "output", display.Display(nil)
	if o.Kind == Result {
		v := in.thread.Reduced(o.Value)
		kind, data = run.TypeName(v), in.data(v, o.Display)
	}
	line := display.Record{
		Names: []string{"line", "type", "text"},
		Items: []display.Display{display.Integer(o.at.Location().Line), display.Text(kind), display.Text(display.ASCII(in.thread.Budget, o.Display))},
	}
	if data != nil {
		line.Names, line.Items = append(line.Names, "value"), append(line.Items, data)
	}
	return line
}

// data returns nil for a value whose text says all.
func (in *Interpreter) data(v Value, shown display.Display) display.Display {
	if _, isTable := shown.(display.Table); isTable {
		table, _ := v.AsObject()
		field := func(name string) display.Display { return in.thread.Data(table.Field(name)) }
		return display.Record{Names: table.Fields(), Items: budget.Map(in.thread.Budget, table.Fields(), field)}
	}
	switch run.TypeName(v) {
	case "boolean", "number", "list", "set", "map":
		return in.thread.Data(v)
	}
	return nil
}
