package fast

import (
	"fmt"
	"strings"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/specialise"
	"cgt/eval/internal/run"
)

// lender lets a program call a pure built-in that the specialiser has no code for, such as is_prime. The type
// of a result is learnt from the results so far. One that does not fit fails the run, which is then compiled anew.
type lender struct {
	thread  *run.Thread
	results map[string]*machine.Type // by the name and the types of the arguments
	// widened says that a type has changed since the last program was made.
	widened bool
	// universes are those of the ruleset, which have the objects among its arguments.
	universes []*universe
}

func newLender(th *run.Thread) *lender {
	return &lender{thread: th, results: map[string]*machine.Type{}}
}

// hasWidened reports a change once.
func (l *lender) hasWidened() bool {
	widened := l.widened
	l.widened = false
	return widened
}

// A call with short arguments is remembered, as long as there are no more than this.
const rememberedCalls = 1 << 16

// operation returns nil unless the name is that of a built-in or an operator.
func (l *lender) operation(name string) func(args []run.Value) run.Value {
	th := l.thread
	field, isField := strings.CutPrefix(name, specialise.FieldOf)
	switch builtin := th.BuiltinNamed(name); {
	case isField:
		return func(args []run.Value) run.Value { return th.Field(args[0], field) }
	case name == specialise.ItemOf:
		return func(args []run.Value) run.Value { return th.Index(args[0], args[1]) }
	case name == specialise.Contains:
		return func(args []run.Value) run.Value {
			collection, _ := run.ObjectWith[run.Collection](args[0])
			return run.Bool(collection.Contains(th.OperatorCall(name), args[1]))
		}
	case builtin != nil:
		return func(args []run.Value) run.Value { return th.Apply(run.BuiltinValue(builtin), args...) }
	}
	return nil
}

func (l *lender) Lend(name string, args []specialise.Argument, pool *machine.Pool) (*machine.Type, machine.Borrowed) {
	operation, signature := l.operation(name), name
	if operation == nil {
		return nil, nil
	}
	var slots []machine.Slot
	for _, arg := range args {
		if arg.Object == nil {
			slots = append(slots, arg.Slot)
		}
		signature += fmt.Sprint(" ", arg.Type)
	}
	if l.results[signature] == nil {
		l.results[signature] = machine.NothingType
	}
	t, known := l.results[signature], map[uint64]run.Value{}
	return t, func(m *machine.Machine) int64 {
		e, key := exchange{thread: l.thread, heap: &m.Heap, pool: pool, universes: l.universes}, m.ShortKey(slots)
		result, isKnown := known[key]
		if !isKnown {
			values := make([]run.Value, len(args))
			for i, arg := range args {
				if constant, ok := arg.Object.(value); ok {
					values[i] = constant.unwrapped()
				} else {
					values[i] = e.load(arg.Type, m.Registers[arg.Register])
				}
			}
			result = l.thread.Try(func() run.Value { return operation(values) })
		}
		if key != 0 && !isKnown && len(known) < rememberedCalls {
			known[key] = result
		}
		word := e.store(t, result)
		if word == machine.Unset && run.IsSet(result) {
			l.widen(signature, typeOf(l.thread, result, deepestList))
		}
		return word
	}
}

func (l *lender) widen(signature string, t *machine.Type) {
	// Work on games is slow anyway, and would be done again for each new type.
	if t == nil || t.Has(func(t *machine.Type) bool { return t.Kind == machine.Game }) {
		return
	}
	if wider := machine.Join(l.results[signature], t); wider != nil && !wider.Equal(l.results[signature]) {
		l.results[signature], l.widened = wider, true
	}
}
