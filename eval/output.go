package eval

import (
	"io"

	"cgt/eval/budget"
	"cgt/eval/display"
	"cgt/eval/internal/run"
	"cgt/lang"
)

// OutputKind tells what an [Output] is.
type OutputKind int

// The kinds of output.
const (
	Result OutputKind = iota
	Printed
	Noted // the display is a [display.Message]
)

// Output is something that a script gives its user.
type Output struct {
	Kind    OutputKind
	Display display.Display
	// Hint says, for a result that is shortened, how to see the rest.
	Hint string
	// Budget is for rendering the display within Config.Show, where that can be stopped as the script can.
	Budget *budget.Budget

	// Value is that of a result.
	Value Value

	at *run.Site
}

// emit is the way out for every result, printed line and note.
func (in *Interpreter) emit(o Output) {
	o.at, o.Budget = in.spreader.Overhear(o.Display, o.Kind == Printed), in.thread.Budget
	switch {
	case in.config.Show != nil:
		in.config.Show(o)
	case o.Kind == Noted:
		// A note that cannot be written is no reason to withhold the results.
		_, _ = io.WriteString(in.config.Stderr, display.ASCII(in.thread.Budget, o.Display)+"\n")
	default:
		_, err := io.WriteString(in.config.Stdout, in.render(o)+"\n")
		if err != nil {
			run.Failf("cannot write the output: %s", causeOf(err))
		}
	}
}

func (in host) Show(v Value) {
	if builtin, ok := run.AsBuiltin(v); ok && builtin.RunsBare {
		v = in.thread.Apply(v)
	}
	if run.IsNothing(v) {
		return
	}
	shown, hint := in.fitted(v)
	in.emit(Output{Kind: Result, Display: shown, Value: v, Hint: hint})
	if in.config.Interactive {
		in.thread.Global("_").Set(v)
	}
}

// fitted returns as much of a result as fits the screen, with a hint if that is not all.
func (in *Interpreter) fitted(v Value) (shown display.Display, hint string) {
	format := in.config.Format
	if _, isText := v.AsString(); isText || in.config.ScreenSize == nil || format == JSON || format == HTML {
		return in.thread.Display(v), ""
	}
	w := in.thread.Space.NewWriter(in.config.ScreenSize())
	in.thread.Write(w, v, run.AsValue)
	shown = display.Written(w.Math())
	_, isFormula := shown.(display.Math)
	_, isDisplayed := run.ObjectWith[Displayed](v)
	switch {
	case w.Full() && in.thread.TooLong(v, run.AsValue):
		return shown, "shortened; it is too long to print, but spell(value(_)) names its shared parts"
	case w.Full() && format != LaTeX: // LaTeX is there to be copied, and a part of it would not compile.
		return shown, "shortened; print(_) shows it whole"
	case w.Full() || isDisplayed || !isFormula:
		return in.thread.Display(v), ""
	}
	return shown, ""
}

func (in host) Print(line string) { in.print(line) }

func (in host) PrintDisplay(d display.Display) { in.emit(Output{Kind: Printed, Display: d}) }

// print writes a line that the script asked for.
func (in *Interpreter) print(line string) {
	in.emit(Output{Kind: Printed, Display: display.Text(line)})
}

func (in *Interpreter) note(note lang.Note) {
	at := note.Location
	in.emit(Output{Kind: Noted, Display: display.Message{
		File: display.Printable(at.File), Line: at.Line, Column: at.Column, Length: at.Length(), Text: printable(note.Message),
	}})
}

func (in host) Note(message string) {
	in.note(lang.Note{Location: in.thread.UsersSite(in.thread.At).Location(), Message: message})
}

func (in host) Colour() bool { return in.config.Colour && in.config.Format == Text }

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
