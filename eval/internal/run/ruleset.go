package run

import (
	"slices"

	"cgt/eval/number"
	"cgt/eval/rules"
)

// positionsOf returns the table of the ruleset as it is now.
func (th *Thread) positionsOf(ruleset *Function, arity int) *positionTable {
	if !ruleset.IsFrozen() {
		ruleset = th.Frozen(ruleset)
	}
	if ruleset.positions == nil {
		ruleset.positions = &positionTable{thread: th, ruleset: ruleset, arity: arity}
		rules.AddWeakMemo(th.Space, ruleset.positions)
	}
	return ruleset.positions
}

// position returns the form of the ruleset's position with these arguments, which it may change.
func (th *Thread) position(ruleset *Function, args []Value) *rules.Form {
	t := th.positionsOf(ruleset, len(args))
	for i, arg := range args {
		if HoldsCode(arg) {
			args[i] = th.Freeze(arg)
		}
	}
	p := t.find(t.tagOf(args), args)
	if th.calls.reducing == 0 {
		p.origin = t.here()
	}
	return &p.Form
}

// IsLoopy reports whether play may repeat.
func (p *Position) IsLoopy() bool { return p.Code().Loopy }

// Ends reports whether play is known to end, as it is in the library's rulesets.
func (p *Position) Ends() bool { return p.Code().InLibrary && !p.Code().Loopy }

// Code returns that of the ruleset.
func (p *Position) Code() *Code { return p.table.ruleset.Code }

// RulesetName returns the name of the ruleset.
func (p *Position) RulesetName() string { return p.Code().Name }

// Moves runs the body of the ruleset.
func (p *Position) Moves(offers rules.Offers) {
	th := p.table.thread
	if th.BeforeMoves != nil {
		th.BeforeMoves()
	}
	f := th.push(p.Code().SlotCount)
	copy(f.Slots, p.args())
	f.Position, f.Offers = p, offers
	p.table.expansions++
	p.table.interpreted++
	th.calls.reducing++
	th.run(p.table.ruleset, f)
	th.calls.reducing--
	th.pop(f)
}

// Describe writes the call that makes the position.
func (p *Position) Describe(w *rules.Writer) {
	args := p.args()
	if p.Code().InLibrary {
		args = slices.Clone(args)
		for i, arg := range args {
			if object, ok := ObjectWith[Typed](arg); ok {
				args[i] = object.AsTyped()
			}
		}
	} else {
		p.table.thread.positionsNamed++
	}
	p.table.thread.writeCall(w, p.Code().Name, args)
}

// CycleAdvice ends the message about a position of the ruleset that repeats.
func (c *Code) CycleAdvice() string {
	if c.Scoring {
		return ""
	}
	if c.Loopy {
		return ". Even in a loopy ruleset, a move must come between a position and its repeat"
	}
	return ". If that is meant, write loopy ruleset"
}

// called is a position that a library makes from arguments of any kind.
type called interface {
	rules.Position
	// Args returns its field args.
	Args() []Value
}

func (th *Thread) argsOf(f *rules.Form) Value {
	var numbers []number.Number
	ok := true
	switch p := f.Position().(type) {
	case *Position:
		return List(p.args())
	case rules.Board:
		return List([]Value{String(p.Board())})
	case called:
		return List(p.Args())
	case rules.Numbered:
		numbers = p.Numbers()
	default:
		numbers, ok = th.Space.HeapSizes(f)
	}
	if !ok {
		Failf("%s has no field args, since it is not one position of a ruleset; components(g) gives the parts of a sum",
			th.Space.Brief(f))
	}
	return ListOf(numbers, Number)
}

// RulesetOf returns the function whose call has made a position, if that is known.
func (c *Call) RulesetOf(f *rules.Form) (Value, bool) {
	switch p := f.Position().(type) {
	case *Position:
		return Value{ref: p.table.ruleset}, true
	case interface{ RulesetName() string }:
		builtin := c.thread.BuiltinNamed(p.RulesetName())
		return Value{ref: builtin}, builtin != nil
	}
	return Value{}, false
}

// Args returns the arguments of a position of a ruleset that is written in the language, and false for
// any other form. The caller must not change them.
func Args(f *rules.Form) ([]Value, bool) {
	if p, ok := f.Position().(*Position); ok {
		return p.args(), true
	}
	return nil, false
}

// heldBy returns the arguments of a position that a call has made, and then its ruleset if that is written in the language.
func heldBy(f *rules.Form) (held []Value, isCall bool) {
	switch p := f.Position().(type) {
	case *Position:
		return append(slices.Clone(p.args()), Value{ref: p.table.ruleset}), true
	case called:
		return p.Args(), true
	}
	return nil, false
}
