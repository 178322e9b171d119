package run

// Function is code with the cells of the names that it takes from outside.
type Function struct {
	Code  *Code
	Cells []*Cell
	// serial is the function's identity, which it shares with its frozen copies.
	serial uint64

	// frozen is the last frozen copy, which is good until its snapshot expires. That of a copy is itself.
	frozen   *Function
	snapshot *snapshot

	positions *positionTable  // of a frozen ruleset
	prints    *functionPrints // of a frozen one, once they are needed
	memory    *memory         // of one that has been seen to call itself
}

func (f *Function) typeName() string {
	if f.Code.Ruleset {
		return "ruleset"
	}
	return "function"
}

// run runs the body of a function in a frame that holds its arguments.
func (th *Thread) run(callee *Function, f *Frame) {
	th.Budget.Poll()
	f.function, f.Cells, f.caller = callee, callee.Cells, th.At
	if height := f.height(); th.calls.height+height <= maxStackHeight {
		th.calls.height += height
		callee.Code.Body(f)
		th.calls.height -= height
	} else {
		th.calls.withHeight(height, func() { callee.Code.Body(f) })
	}
	th.At = f.caller
}

// NewFunction makes a function of code that stands in the frame's own.
func (f *Frame) NewFunction(made *Code) Value {
	cells := make([]*Cell, len(made.Captures))
	self := Value{ref: &Function{Code: made, Cells: cells, serial: f.Thread.functionCount.Add(1)}}
	for i, capture := range made.Captures {
		if capture == nil {
			cells[i] = &Cell{Value: self}
		} else {
			cells[i] = capture(f)
		}
	}
	return self
}

// AsFunction returns v if it is a def, a ruleset or a lambda.
func AsFunction(v Value) (*Function, bool) {
	f, ok := v.ref.(*Function)
	return f, ok
}

// FunctionValue is the inverse of [AsFunction].
func FunctionValue(f *Function) Value { return Value{ref: f} }

// Arity returns the number of parameters of a function or a ruleset that is written in the language.
func (v Value) Arity() (int, bool) {
	f, ok := v.ref.(*Function)
	if !ok {
		return 0, false
	}
	return len(f.Code.Params), true
}
