package run

import (
	"slices"
	"strings"

	"cgt/eval/rules"
	"cgt/eval/store"
	"cgt/eval/verdict"
)

// The text of a question has at most so many bytes for each argument.
const longestArgument = 4000

var _ rules.Coded = (*Position)(nil)

// Subject returns that of the ruleset, unless its body may have side effects.
func (p *Position) Subject() (store.Subject, bool) {
	key, ok := p.table.thread.RulesetFingerprint(p.table.ruleset)
	return store.Subject{Key: key, Name: p.Code().Name}, ok
}

// Fingerprint tells the position from the others of its ruleset.
func (p *Position) Fingerprint() (store.Key, bool) { return p.fingerprint(roomInPosition) }

func (p *Position) fingerprint(room int) (store.Key, bool) {
	values := p.args()
	if slices.ContainsFunc(values, HoldsCode) {
		// The body may compare a function with one of its own.
		values = append(slices.Clone(values), Value{ref: p.table.ruleset})
	}
	made := p.table.thread.fingerprint(room, values...)
	return made.digest, made.ok
}

// Lane returns the way to what earlier runs have found of the ruleset's positions, or nil.
func (p *Position) Lane(ofOutcomes bool) *store.Lane {
	t, which := p.table, 0
	if t.lanes == nil {
		t.lanes = new([2]*store.Lane)
		if subject, ok := p.Subject(); ok {
			for i, about := range [...]string{"values", "outcomes"} {
				memo := t.thread.Space.Keeper().NewMemo(store.Subject{Key: subject.Key.With(about), Name: subject.Name}, i == 0)
				t.lanes[i] = memo.Lane(0)
			}
		}
	}
	if ofOutcomes {
		which = 1
	}
	return t.lanes[which]
}

func (th *Thread) fingerprintOfForm(f *rules.Form) (store.Key, bool) {
	p, ok := f.Position().(*Position)
	if !ok {
		made := th.fingerprint(roomInQuestion, Value{ref: gameForm{f}})
		return made.digest, made.ok
	}
	subject, ok := p.Subject()
	key, isKeyed := p.fingerprint(roomInQuestion)
	return store.Hash(key.Append(subject.Key.Append(nil))), ok && isKeyed
}

// runStored makes a call of a built-in whose results are stored.
func (th *Thread) runStored(c *Call) Value {
	q, ok := CallQuestion[Value](c)
	if !ok || th.calls.reducing > 0 {
		return c.builtin.Run(c)
	}
	q.Write = func(v Value) ([]byte, bool) {
		if !IsSet(v) {
			return nil, false
		}
		encoded, ok := th.encode(v, nil, false)
		return encoded.Data, ok
	}
	q.Read = func(data []byte) (Value, error) { return th.decode(data, noFunction) }
	return store.Answer(th.Space.Keeper(), q, func() Value { return c.builtin.Run(c) })
}

// CallQuestion returns the question that a call of a pure built-in is, short of how to write and read its answer.
// It reports false if there is no store, or the answer is plain to see.
func CallQuestion[T any](c *Call) (q store.Question[T], ok bool) {
	th, name, args := c.thread, c.builtin.name, c.Args
	if !th.Space.Keeper().IsOn() || len(args) == 0 {
		return q, false
	}
	var subject store.Subject
	switch first := args[0].ref.(type) {
	case smallInt:
	case gameForm:
		subject, ok = th.Space.SubjectOf(first.Form)
	default:
		subject, ok = store.Subject{Name: name}, true
	}
	subject.Key = store.Key(verdict.Key(subject.Key).WithText(name))
	q = store.Question[T]{Subject: subject, Kind: store.Result}
	q.Key = func() (store.Key, bool) {
		made := th.fingerprint(roomInQuestion, args...)
		return made.digest.With(name), made.ok
	}
	q.Text = func() string {
		texts := make([]string, len(args))
		for i, arg := range args {
			w := th.Space.NewWriter(longestArgument)
			th.Write(w, arg, asSource)
			texts[i] = w.String()
		}
		return name + "(" + strings.Join(texts, ", ") + ")"
	}
	return q, ok
}
