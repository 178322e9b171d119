package run

import (
	"cgt/eval/game"
	"cgt/eval/notation"
	"cgt/eval/rules"
)

const (
	// Text that turns out longer than this is measured before more of it is built.
	unmeasuredBytes = 32 << 10
	// What lies deeper is not measured. Exponential growth shows long before.
	measuredDepth = 2_000
)

// TooLong reports whether the text of v is surely over the limit. It visits each shared part once.
func (th *Thread) TooLong(v Value, how style) bool {
	m := lengthBounds{thread: th, game: th.Space.Games().TextLengths(), known: map[measured]float64{}}
	return m.length(v, how) > MaxTextBytes
}

// lengthBounds finds lower bounds on the lengths of texts.
type lengthBounds struct {
	thread *Thread
	game   func(game.Game) float64
	known  map[measured]float64
	depth  int
}

type measured struct {
	ref referent
	how style
}

func (m *lengthBounds) length(v Value, how style) float64 {
	m.thread.Budget.Poll()
	v = WithoutSummands(v)
	switch ref := v.ref.(type) {
	case text:
		return float64(len(ref))
	case foreign:
		if _, reducible := ref.Object.(Reducible); reducible && how == AsValue {
			return 0
		}
		return m.ofParts(v, asSource)
	case gameForm:
		if _, isCanonical := ref.Canonical(); isCanonical || how == AsValue {
			return m.game(m.thread.Space.Value(ref.Form))
		}
	case *list, *mapping:
	default:
		return 0
	}
	key := measured{v.ref, how}
	if _, ok := m.known[key]; !ok {
		m.known[key] = m.ofParts(v, how)
	}
	return m.known[key]
}

func (m *lengthBounds) ofParts(v Value, how style) (total float64) {
	if m.depth == measuredDepth {
		return 0
	}
	m.depth++
	defer func() { m.depth-- }()
	if r, ok := ObjectWith[*record](v); ok {
		v = r.Key()
	}
	if l, ok := v.ref.(*list); ok {
		for _, item := range l.items {
			total += float64(len(", ")) + m.length(item, how)
		}
	} else if source, holes, ok := m.thread.Outline(v); ok {
		total = float64(len(source))
		for _, h := range holes {
			total += m.length(h.Value, how)
		}
	}
	return total
}

// Text returns v as print shows it, whole.
func (th *Thread) Text(v Value, how style) string {
	if s, ok := v.AsString(); ok && how == AsValue {
		return s
	}
	return th.Math(v, how).String()
}

// Math returns v as it appears inside a list, whole.
func (th *Thread) Math(v Value, how style) notation.Math {
	w := th.written(v, how, unmeasuredBytes)
	if w.Full() && !th.TooLong(v, how) {
		w = th.written(v, how, MaxTextBytes)
	}
	if w.Full() {
		ExceedText(spellAdvice)
	}
	return w.Math()
}

// written returns a writer that has the start of v. Source keeps the forms in it.
func (th *Thread) written(v Value, how style, limit int) *rules.Writer {
	w := th.Space.NewWriter(limit)
	if how != AsValue {
		w.Exactly(func() { th.Write(w, v, how) })
	} else {
		th.Write(w, v, how)
	}
	return w
}
