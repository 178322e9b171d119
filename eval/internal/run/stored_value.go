package run

import (
	"slices"
	"strings"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/eval/store"
	"cgt/lang"
)

// valueWriter makes the data of a record.
type valueWriter struct {
	*store.Writer
	thread *Thread
	// functions are the frozen ones that the value may hold.
	functions map[*Function]int
	written   map[Value]int
	depth     int
	// isExact asks for what depends on earlier work too: the values that forms are known to have, and the summands
	// that change no game tree. mayVary says that there was some.
	isExact, mayVary bool
}

// Encoded is a value as the data of a record.
type Encoded struct {
	Data []byte
	// MayVary says that another run could give other bytes for the same value.
	MayVary bool
}

// encode reports false for a value that no source makes, or that holds another function than these.
func (th *Thread) encode(v Value, functions map[*Function]int, isExact bool) (Encoded, bool) {
	w := valueWriter{Writer: store.NewWriter(th.Space.Games()), thread: th, functions: functions, written: map[Value]int{}, isExact: isExact}
	ok := isStorable(func() { w.add(v) })
	return Encoded{w.Bytes(), w.mayVary}, ok
}

func (w *valueWriter) add(v Value) int {
	w.thread.Budget.Poll()
	if !w.isExact && !ChangesTree(v) {
		v = WithoutSummands(v)
	}
	f, isForm := v.ref.(gameForm)
	if isForm {
		if g, ok := f.Canonical(); ok {
			return w.Game(g)
		}
	}
	if !IsShareable(v) {
		return w.Add(w.node(v))
	}
	at, ok := w.written[v]
	if ok {
		return at
	}
	at = w.Add(w.node(v))
	if isForm && w.isExact {
		g, isKnown := f.KnownValue()
		if isKnown {
			at = w.Add(store.Node{Shape: store.Valued, Parts: []int{at, w.Game(g)}})
		}
		w.mayVary = true
	}
	w.written[v] = at
	return at
}

// summands has the summand of a small integer as N. For any other sum N has its depth and two flags, and unless its
// summands are forgotten it has its form for each [Reach].
func (w *valueWriter) summands(v Value) store.Node {
	w.mayVary = true
	n, parts := store.Node{Shape: store.Summands}, []Value{WithoutSummands(v)}
	switch ref := v.ref.(type) {
	case smallInt:
		n.N = int64(ref.summand)
	case *addedUp:
		n.N = int64(ref.depth+1)*addedUpUnit | Bool(ref.inSummands).word<<1 | Bool(ref.changesTree).word
		// The summands of some part may have been forgotten.
		_, _ = budget.Catch[Fault](func() {
			parts = append(parts, Value{ref: gameForm{w.thread.FormApart(v, Summands)}}, Value{ref: gameForm{w.thread.FormApart(v, Throughout)}})
		})
	}
	n.Parts = w.addAll(parts)
	return n
}

// addedUpUnit is more than any summand of a small integer.
const addedUpUnit = 1 << 8

func (th *Thread) withSummands(n int64, parts []Value) Value {
	if n < addedUpUnit {
		return Value{smallInt{int8(n)}, parts[0].word}
	}
	a := &addedUp{total: parts[0], depth: int(n/addedUpUnit) - 1, inSummands: n&2 != 0, changesTree: n&1 != 0}
	if len(parts) > 1 {
		a.build = func(reach Reach) *rules.Form { return th.ToForm(parts[1+reach], "+") }
	}
	return Value{a, a.total.word}
}

func (w *valueWriter) node(v Value) store.Node {
	if v.hasSummands() {
		return w.summands(v)
	}
	if f, isForm := v.ref.(gameForm); isForm && f.IsSimplified() || v.IsSimplified() {
		return store.Node{Shape: store.Object, Texts: []string{simplifiedMark}, Parts: w.addAll([]Value{w.thread.unmarked(v)})}
	}
	switch ref := v.ref.(type) {
	case smallInt:
		return store.Node{Shape: store.Integer, N: v.word}
	case *rational:
		return store.Node{Shape: store.Rational, Texts: []string{ref.String()}}
	case text:
		return store.Node{Shape: store.String, Texts: []string{string(ref)}}
	case nothing:
		return store.Node{Shape: store.Expression, Texts: []string{""}}
	case *list:
		return store.Node{Shape: store.List, Parts: w.addAll(ref.items)}
	case *Function:
		place, ok := w.functions[w.thread.Frozen(ref)]
		if !ok {
			panic(unstorable{})
		}
		return store.Node{Shape: store.Function, N: int64(place), Texts: []string{ref.Code.displayName()}}
	case *mapping:
		return w.mapping(ref)
	case gameForm:
		if p, ok := ref.Position().(*Position); ok && !p.Code().InLibrary {
			return w.call(append([]Value{FunctionValue(p.table.ruleset)}, p.args()...))
		}
		if terms, ok := w.termsWithNumbers(ref.Form); ok {
			return store.Node{Shape: store.Object, Texts: []string{sumOfCopies}, Parts: w.addAll(terms)}
		}
	}
	if remaker, parts, ok := carry(v); ok {
		return store.Node{Shape: store.Object, Texts: []string{remaker}, Parts: w.addAll(parts)}
	}
	if r, ok := ObjectWith[*record](v); ok {
		fields, _ := AsItems(r.Key())
		return store.Node{Shape: store.Fields, Texts: append([]string{r.kind}, r.Fields()...), Parts: w.addAll(fields)}
	}
	return w.expression(v)
}

// sumOfCopies is the text of an object whose parts are forms and their counts, by turns.
const sumOfCopies = "+"

// simplifiedMark is the text of an object whose part is a value that [Thread.simplified] has marked.
const simplifiedMark = "="

// termsWithNumbers takes apart a sum that has a number as a summand. Its source would write that in another way, to keep it apart.
func (w *valueWriter) termsWithNumbers(f *rules.Form) (terms []Value, ok bool) {
	if !f.IsSum() {
		return nil, false
	}
	w.thread.Space.Summands(f, func(summand *rules.Form, count number.Number) {
		form := w.thread.formValue(summand)
		_, isNumber := form.AsNumber()
		terms, ok = append(terms, form, Number(count)), ok || isNumber
	})
	return terms, ok
}

func (th *Thread) sumOfTerms(terms []Value) Value {
	var forms []*rules.Form
	for ; len(terms) > 1; terms = terms[2:] {
		forms = append(forms, th.Space.Times(th.toInteger(terms[1], "+"), th.ToForm(terms[0], "+")))
	}
	return th.formValue(th.Space.Sum(forms...))
}

// An expression is compiled once for all that have the same texts. So as much as can be is in its parts.

func (w *valueWriter) mapping(m *mapping) store.Node {
	texts, items := []string{"set(", ")"}, w.thread.keysOf(m)
	if !m.isSet {
		texts = []string{"[key: x for [key, x] in ", "]"}
		items = w.thread.listOf(m, func(e *entry) Value { return List([]Value{e.key, e.value}) })
	}
	return store.Node{Shape: store.Expression, Texts: texts, Parts: w.addAll([]Value{{ref: items}})}
}

// call takes a function and its arguments.
func (w *valueWriter) call(parts []Value) store.Node {
	texts := []string{"", "()"}
	if args := len(parts) - 1; args > 0 {
		texts = slices.Concat([]string{"", "("}, slices.Repeat([]string{", "}, args-1), []string{")"})
	}
	return store.Node{Shape: store.Expression, Texts: texts, Parts: w.addAll(parts)}
}

func (w *valueWriter) expression(v Value) store.Node {
	texts, parts := w.thread.takeApart(v)
	// Most boards are written as one string.
	if around := strings.Split(texts[0], `"`); len(parts) == 0 && len(around) == 3 && lang.Quote(around[1]) == `"`+around[1]+`"` {
		texts, parts = []string{around[0], around[2]}, []Value{String(around[1])}
	}
	return store.Node{Shape: store.Expression, Texts: texts, Parts: w.addAll(parts)}
}

func (w *valueWriter) addAll(values []Value) []int {
	w.depth++
	if w.depth > maxPrintDepth {
		panic(unstorable{})
	}
	parts := make([]int, len(values))
	for i, v := range values {
		parts[i] = w.add(v)
	}
	w.depth--
	return parts
}

// decode is the inverse of encode.
func (th *Thread) decode(data []byte, function func(place int64) *Function) (v Value, err error) {
	read := func() {
		// Most games are only followers of others, and need no form.
		made := func(part decoded) Value {
			if IsSet(part.value) {
				return part.value
			}
			return th.GameValue(part.game)
		}
		var whole decoded
		whole, err = store.Read(th.Space.Games(), data, func(n store.Node, parts []decoded, g game.Game) decoded {
			if n.IsGame() {
				return decoded{game: g}
			}
			items, _ := AsItems(ListOf(parts, made))
			return decoded{value: th.valueOfNode(n, items, function)}
		})
		v = made(whole)
	}
	if !th.orRewind(func() bool { return isStorable(read) }) {
		return v, store.ErrDamaged
	}
	return v, err
}

// noFunction is for data that should hold none.
func noFunction(int64) *Function { panic(unstorable{}) }

// decoded is a value, or if that is not set a game.
type decoded struct {
	value Value
	game  game.Game
}

func (th *Thread) valueOfNode(n store.Node, parts []Value, function func(place int64) *Function) Value {
	switch n.Shape {
	case store.Integer:
		return Value{smallInt{}, n.N}
	case store.Rational:
		return Number(n.Number(0))
	case store.String:
		return String(n.Texts[0])
	case store.List:
		return List(parts)
	case store.Function:
		return Value{ref: function(n.N)}
	case store.Summands:
		return th.withSummands(n.N, parts)
	case store.Valued:
		form := WithoutSummands(parts[0])
		if f, ok := form.ref.(gameForm); ok {
			th.Space.Learn(f.Form, th.ToGame(parts[1], "a value"))
		}
		return form
	case store.Object:
		if n.Texts[0] == sumOfCopies {
			return th.sumOfTerms(parts)
		}
		if n.Texts[0] == simplifiedMark {
			return th.simplified(parts[0])
		}
		remaker := th.BuiltinNamed(n.Texts[0])
		if remaker == nil || remaker.Remake == nil {
			panic(unstorable{})
		}
		return remaker.Remake(th.newCall(remaker), parts)
	case store.Fields:
		fields := make([]Field, len(parts))
		for i, part := range parts {
			fields[i] = Field{n.Texts[i+1], part}
		}
		return NewObject(&record{th, n.Texts[0], fields})
	}
	if len(parts) == 0 {
		switch n.Texts[0] {
		case "":
			return Value{ref: nothing{}}
		case "true", "false":
			return Bool(n.Texts[0] == "true")
		}
		if builtin := th.BuiltinNamed(n.Texts[0]); builtin != nil && !builtin.isConstant() && (builtin.Pure || builtin.name == "print") {
			return Value{ref: builtin}
		}
	}
	return th.Top.Fill(n.Texts, parts)
}
