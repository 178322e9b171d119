package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/syntax"
	"cgt/lang"
)

// call is [scope.sole] for a call.
func (s *scope) call(node *lang.Call, use func(operand)) operand {
	callee := s.expr(node.Callee)
	if root := s.rootIn(callee, node); root != nil {
		callee, node = builtin("isqrt"), root
	}
	argument := s.expr
	if callee == builtin("len") {
		argument = s.inspect
	}
	args := mapped(node.Args, argument)
	if isNothing(callee) || slices.ContainsFunc(args, isNothing) {
		return s.fail()
	}
	if name, ok := callee.(builtin); ok {
		if name != "any" && name != "all" {
			args = mapped(args, takenWhole)
		}
		name, args = s.onLists(name, args)
		if x := s.primitive(name, args); x != nil {
			return x
		}
		callee, args = s.definition(name, args)
		if callee == nil {
			return s.borrow(name, args...)
		}
	}
	function, ok := callee.(*closure)
	if !ok || len(args) != len(function.syntax.Params) {
		s.refuse("this call is an error")
	}
	if !function.inPrelude() {
		if len(node.Args) == 1 && isBare(node.Args[0]) && mayStopEarly(function.syntax) {
			s.refuse("it gives a comprehension to a function that may need only its first items")
		}
		// The user's function may go through a comprehension many times.
		args = mapped(args, s.forced)
		if syntax.Has(function.syntax.Body, isFunctionSyntax) {
			// A function that it returns must not see the caller's later assignments.
			args = mapped(args, s.allSettled)
		}
	}
	switch {
	case function.syntax.Ruleset:
		return s.position(function, args)
	case s.recursive[function.host]:
		return s.callRoutine(function, args)
	case !slices.Contains(s.inlined, function.syntax) || function.inPrelude():
		number := s.instance(instanceKey{caller: s.number, call: node})
		// A filter of a subset is quicker whole.
		if adding := addingIn(function.syntax.Body); adding != nil && !s.compact && !slices.ContainsFunc(args, isSubset) {
			return collector{function, number, args, adding, s.inlined}
		}
		return s.inline(function, number, args, use)
	case function.host == nil:
		s.refuse("%s is defined inside a function, and calls itself", function.syntax.Name.Name)
	}
	s.recursive[function.host], s.changed = true, true
	return s.fail()
}

// rootIn returns the inner call of floor(sqrt(n)), and otherwise nil.
func (s *scope) rootIn(callee operand, node *lang.Call) *lang.Call {
	if callee != builtin("floor") || len(node.Args) != 1 {
		return nil
	}
	if inner, ok := node.Args[0].(*lang.Call); ok && isName(inner.Callee, "sqrt") && s.expr(inner.Callee) == builtin("sqrt") {
		return inner
	}
	return nil
}

func (f *closure) inPrelude() bool { return f.host == nil && f.scope == nil }

// enter returns the scope of a call.
func (c *compiler) enter(f *closure, number int, args []operand) *scope {
	s := &scope{compiler: c, parent: f.scope, number: number, bindings: map[string]binding{}, body: f.syntax.Body, standIns: map[*lang.Assign]func(){}}
	switch {
	case f.host != nil:
		s.names, s.source = f.host, f.host.Source()
	case f.scope != nil:
		s.source = f.scope.source
	}
	params := mapped(f.syntax.Params, func(param lang.Name) string { return param.Name })
	s.declare(append(assignedIn(f.syntax.Body), params...))
	if name := f.syntax.Name.Name; f.scope != nil && name != "" {
		s.bindings[name] = binding{direct: f, sure: true}
	}
	for i, name := range params {
		if s.storage[name] != nil {
			s.assign(name, args[i])
		} else {
			// The caller's variables cannot change during the call.
			s.bindings[name] = binding{direct: args[i], sure: true}
		}
	}
	return s
}

// inline writes a function out, and is otherwise [scope.sole].
func (c *compiler) inline(f *closure, number int, args []operand, use func(operand)) (sole operand) {
	s, end, returns := c.enter(f, number, args), c.newLabel(), 0
	outer := c.inlined
	c.inlined = append(slices.Clip(outer), f.syntax)
	// What the caller does with the result is no part of this call.
	useOutside := func(x operand) {
		inner := c.inlined
		c.inlined = outer
		use(x)
		c.inlined = inner
	}
	s.returns = func(result lang.Expr) {
		returns++
		last, _ := f.syntax.Body[len(f.syntax.Body)-1].(*lang.Return)
		switch {
		case result == nil:
			c.fail()
		case returns == 1 && last != nil && last.X == result:
			sole = s.sole(result, useOutside)
		default:
			s.results(result, useOutside)
			c.jump(end)
		}
	}
	if s.block(f.syntax.Body) {
		c.fail()
	}
	c.place(end)
	c.inlined = outer
	return sole
}

// parameters returns the hints about the arguments of a routine or a body, which all its callers share.
func (c *compiler) parameters(f Function) []*variable {
	number := c.instance(instanceKey{callee: f})
	return mapped(f.Syntax().Params, func(param lang.Name) *variable {
		return c.variable(variableKey{scope: -number, name: param.Name})
	})
}

func (c *compiler) arguments(f Function, args []operand) (words []word) {
	for i, param := range c.parameters(f) {
		if param.width == 0 {
			words = append(words, c.widen(param, args[i]))
			continue
		}
		list := c.forced(args[i])
		t := c.typeOf(list)
		if items, isLiteral := list.(literal); !t.Fits(param.typ) || t.MayBeRange || isLiteral && len(items) != param.width {
			c.refuse("this list has not always %d whole numbers", param.width)
		}
		words = append(words, mapped(c.itemsOf(list, param.width), c.asInt)...)
	}
	return words
}

// begin starts the code of a routine or a body.
func (c *compiler) begin(f Function) (*scope, machine.Body) {
	start := c.newLabel()
	c.place(start)
	body := machine.Body{Start: int(start)}
	newParam := func(t *machine.Type) operand {
		w := c.newWord(t)
		enlist(&body.Params, w.Slot)
		return w
	}
	args := mapped(c.parameters(f), func(v *variable) operand {
		if v.width == 0 {
			return newParam(v.typ)
		}
		return literal(mapped(slices.Repeat([]*machine.Type{machine.IntType}, v.width), newParam))
	})
	c.inlined, c.calls = []*lang.Def{f.Syntax()}, 0
	return c.enter(&closure{syntax: f.Syntax(), host: f}, c.instance(instanceKey{callee: f}), args), body
}

func (c *compiler) callRoutine(f *closure, args []operand) word {
	result := c.variable(variableKey{scope: -c.instance(instanceKey{callee: f.host})})
	index, known := c.routines[f.host]
	if !known {
		index = enlist(&c.program.Routines, machine.Routine{})
		c.routines[f.host] = index
		c.waiting = append(c.waiting, func() {
			routine := c.routine(f.host, result)
			c.program.Routines[index] = routine
		})
	}
	c.calls += 1 + c.depth
	c.noteResult(result.typ)
	group, returned := c.group(c.arguments(f.host, args)), c.newWord(result.typ)
	c.emit(machine.Call, group, returned.Register, machine.Register(index))
	return returned
}

func (c *compiler) routine(f Function, result *variable) machine.Routine {
	first := c.registers
	s, body := c.begin(f)
	s.returns = func(node lang.Expr) {
		if node == nil {
			c.fail()
			return
		}
		s.results(node, func(x operand) { c.emit(machine.Return, 0, c.widen(result, x).Register) })
	}
	s.block(f.Syntax().Body)
	c.fail()
	branches := c.calls > 1
	if branches && result.typ.InHeap() {
		c.at = Site{f.Source(), f.Syntax().Pos}
		c.refuse("%s calls itself more than once, and its results are lists", f.Syntax().Name.Name)
	}
	return machine.Routine{Body: body, Result: result.typ, First: first, End: c.registers, Branches: branches}
}
