package run

// IsCallable reports whether v is a function, a ruleset or a built-in.
func IsCallable(v Value) bool {
	switch Callee(v).ref.(type) {
	case *Function, *Builtin:
		return true
	}
	return false
}

// Apply calls a function, a ruleset or a built-in.
func (th *Thread) Apply(target Value, args ...Value) Value {
	target = Callee(target)
	called := th.Prepare(target, len(args))
	copy(called.Slots, args)
	return th.Invoke(target, called)
}

// Prepare checks a call, and returns the frame whose first slots take the arguments.
func (th *Thread) Prepare(target Value, args int) *Frame {
	switch callee := target.ref.(type) {
	case *Function:
		if params := len(callee.Code.Params); args != params {
			Failf("%s takes %s, not %d", callee.Code.signature(), Plural(params, "argument"), args)
		}
		if !callee.Code.Ruleset {
			return th.push(callee.Code.SlotCount)
		}
	case *Builtin:
		callee.checkArity(args)
	default:
		advice := ""
		if target.IsGame() {
			advice = "; to multiply, write *"
		}
		Failf("%s is not a function, so it cannot be called%s", th.Mention(target), advice)
	}
	return th.push(args)
}

// Invoke makes a call whose arguments are in the frame from [Thread.Prepare].
func (th *Thread) Invoke(target Value, f *Frame) Value {
	var result Value
	switch callee := target.ref.(type) {
	case *Function:
		if callee.Code.Ruleset {
			result = th.positionValue(callee, f)
		} else {
			result = th.call(callee, f)
		}
	case *Builtin:
		if th.inTrial && !callee.Pure {
			panic(barredEffect{})
		}
		f.call.builtin, f.call.Args = callee, f.Slots
		if callee.Stored && th.Space.Keeper().IsOn() {
			result = th.runStored(&f.call)
		} else {
			result = callee.Run(&f.call)
		}
	}
	th.pop(f)
	if !IsSet(result) {
		return Value{ref: nothing{}}
	}
	return result
}

// positionValue returns the position that a call of a ruleset makes.
func (th *Thread) positionValue(ruleset *Function, call *Frame) Value {
	form := th.position(ruleset, call.Slots)
	if ruleset.Code.Scoring {
		return th.needScoring().Game(th.Space, form)
	}
	if !ruleset.Code.Loopy {
		return Value{ref: gameForm{form}}
	}
	call.call.builtin, call.call.Args = nil, nil
	return th.needLoopy().Game(&call.call, form)
}

// ApplyQuoting is [Thread.Apply] for a first argument that inner has made of innerArgs.
func (th *Thread) ApplyQuoting(target Value, args []Value, inner Value, innerArgs []Value) Value {
	outer, isBuiltin := AsBuiltin(target)
	quoted, isQuotable := AsBuiltin(inner)
	if !isBuiltin || !isQuotable {
		return th.Apply(target, args...)
	}
	outer.checkArity(len(args))
	c := th.newCall(outer)
	c.Args, c.quoted = args, Quoted{quoted.name, innerArgs}
	return outer.Run(c)
}
