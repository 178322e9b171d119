package run

import (
	"slices"
	"strconv"
	"strings"

	"cgt/eval/notation"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/lang"
)

// style says how games are written.
type style int

// The styles.
const (
	AsValue  style = iota // reduced to canonical form
	asSource              // as they were built, which reduces nothing
	asTyped               // the same, and a sum of numbers with its summands
)

// Write writes v as it appears inside a list.
func (th *Thread) Write(w *rules.Writer, v Value, how style) {
	if how == asTyped {
		if f, isTyped := th.typedForm(v); isTyped {
			th.writeTyped(w, v, f, w.Form)
			return
		}
	}
	switch ref := v.unpacked().ref.(type) {
	case smallInt:
		w.Number(number.Int(v.word))
	case *rational:
		w.Number(ref.Number)
	case boolean:
		w.Add(notation.Name, strconv.FormatBool(v.word != 0))
	case player:
		w.Add(notation.Name, map[rules.Player]string{rules.Left: "left", rules.Right: "right"}[rules.Player(v.word)])
	case text:
		writeQuoted(w, string(ref))
	case gameForm:
		if how != AsValue {
			w.Form(ref.Form)
		} else {
			w.Game(th.Space.Value(ref.Form))
		}
	case *span:
		w.Number(ref.first)
		w.Sign(notation.Through)
		w.Number(ref.last)
	case *list:
		th.writeItems(w, "[", ref.items, "]", how)
	case *mapping:
		w.Nested(func() { ref.write(w, func(part Value) { th.Write(w, part, how) }) })
	case *comprehension:
		if how != AsValue && ref.forced == nil {
			w.Write("[...]")
		} else {
			th.writeItems(w, "[", ref.force().items, "]", how)
		}
	case *sequence:
		th.writeCall(w, ref.maker.name, ref.args.items)
	case *Function:
		writeCallable(w, ref.typeName(), ref.Code.displayName(), ref.Code.signature(), how)
	case *Builtin:
		writeCallable(w, "built-in", ref.name, strings.Join(ref.Signatures, " or "), how)
	case foreign:
		if reducible, ok := ref.Object.(Reducible); ok && how == AsValue {
			w.Nested(func() { reducible.WriteValue(w) })
		} else {
			w.Nested(func() { ref.Write(w) })
		}
	default:
		w.Add(notation.Name, "nothing")
	}
}

// writeQuoted quotes a piece at a time, so that it can be stopped, and does no more than the writer takes.
func writeQuoted(w *rules.Writer, s string) {
	w.Add(notation.Quoted, `"`)
	for piece := range notation.Chunks(s, notation.PollLength) {
		if w.Full() {
			return
		}
		quoted := lang.Quote(piece)
		w.Add(notation.Quoted, quoted[1:len(quoted)-1])
	}
	w.Add(notation.Quoted, `"`)
}

func writeCallable(w *rules.Writer, kind, name, signature string, how style) {
	if how != AsValue {
		w.Write(name)
	} else {
		w.Write("<" + kind + " " + signature + ">")
	}
}

func (th *Thread) writeItems(w *rules.Writer, opening string, items []Value, closing string, how style) {
	w.Nested(func() {
		w.Write(opening)
		w.Separated(len(items), ", ", func(i int) { th.Write(w, items[i], how) })
		w.Write(closing)
	})
}

// SourceWriter returns a function that writes values as they were built, for an object that holds some.
func (c *Call) SourceWriter() func(*rules.Writer, Value) {
	th := c.thread
	return func(w *rules.Writer, v Value) { th.Write(w, v, asTyped) }
}

func (th *Thread) writeCall(w *rules.Writer, name string, args []Value) {
	w.Exactly(func() { th.writeItems(w, name+"(", args, ")", asSource) })
}

// Brief returns v for a message, shortened if it is long. It reduces nothing.
func (th *Thread) Brief(v Value) string {
	w := th.Space.NewBriefWriter()
	th.Write(w, v, asSource)
	return w.String()
}

// Mention names the type of v along with it.
func (th *Thread) Mention(v Value) string {
	switch WithoutSummands(v).ref.(type) {
	case nothing:
		return "nothing (a function without a return gives nothing)"
	case smallInt, *rational, boolean:
		return th.Brief(v)
	case foreign:
		if written := th.Brief(v); strings.HasPrefix(written, v.ref.typeName()+"(") {
			return "the record " + written
		}
		if object, _ := v.AsObject(); slices.Contains(object.Fields(), "to") {
			return "the " + object.Type() + " " + th.Brief(v) + " (its field to is the game after it)"
		}
	}
	return "the " + v.ref.typeName() + " " + th.Brief(v)
}

// Side writes one side of a failed comparison.
func (th *Thread) Side(v Value) string {
	w := th.Space.NewWriter(QuotedLength)
	th.Write(w, v, AsValue)
	return w.String()
}

// QuotedLength is how many bytes a failed assertion quotes of each side, and of its own text.
const QuotedLength = 400

func (m *mapping) write(w *rules.Writer, part func(Value)) {
	opening, closing := "[", "]"
	if m.isSet {
		opening, closing = "set([", "])"
	} else if m.entries.Len() == 0 {
		opening = "[:"
	}
	w.Write(opening)
	w.Separated(m.entries.Len(), ", ", func(i int) {
		e := m.at(i)
		part(e.key)
		if !m.isSet {
			w.Write(": ")
			part(e.value)
		}
	})
	w.Write(closing)
}
