package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/syntax"
	"cgt/lang"
)

// block compiles statements, and reports whether the code after them may run next.
func (s *scope) block(body []lang.Stmt) (goesOn bool) {
	for i := 0; i < len(body); i++ {
		statement := body[i]
		if both := s.fused(body[i:]); both != nil {
			statement, i = both, i+1
		}
		if !s.statement(statement) {
			return false
		}
	}
	return true
}

// fused returns one statement for the first two, or nil unless they name a list and then only offer moves from it.
func (s *scope) fused(statements []lang.Stmt) lang.Stmt {
	named, ok := statements[0].(*lang.Assign)
	if !ok || len(statements) < 2 || !syntax.Offers(statements[1]) || mentions(named.Target.Name, s.body...) != 2 {
		return nil
	}
	switch next := statements[1].(type) {
	case *lang.For:
		if isName(next.X, named.Target.Name) {
			both := *next
			both.X = named.X
			return &both
		}
	case *lang.Offer:
		if len(next.Clauses) > 0 && isName(next.Clauses[0].X, named.Target.Name) {
			both := *next
			both.Clauses = slices.Clone(next.Clauses)
			both.Clauses[0].X = named.X
			return &both
		}
	}
	return nil
}

func (s *scope) statement(node lang.Stmt) (goesOn bool) {
	defer s.descend(node.At())()
	switch node := node.(type) {
	case *lang.Assign:
		s.assignment(node)
	case *lang.Def:
		s.assign(node.Name.Name, &closure{syntax: node, scope: s})
	case *lang.Offer:
		s.offer(node)
	case *lang.If:
		return s.ifStatement(node)
	case *lang.For:
		s.forStatement(node)
	case *lang.While:
		s.whileStatement(node)
	case *lang.Break:
		s.jump(s.loop.exit)
		return false
	case *lang.Continue:
		s.jump(s.loop.next)
		return false
	case *lang.Return:
		s.returns(node.X)
		return false
	case *lang.Assert:
		holds := s.newLabel()
		s.branch(node.X, true, holds)
		s.fail()
		s.place(holds)
	case *lang.ExprStmt:
		s.expr(node.X)
		s.refuse("this statement is run only for its effect, as print is")
	default:
		s.refuse("this statement changes something outside the ruleset")
	}
	return true
}

func (s *scope) assignment(node *lang.Assign) {
	if standIn := s.standIns[node]; standIn != nil {
		standIn()
		return
	}
	name := node.Target.Name
	if name == "" {
		s.unpack(node.Target, s.expr(node.X))
		return
	}
	if s.editInPlace(name, node.X) {
		return
	}
	start, fresh := len(s.lines), s.registers
	s.assign(name, s.expr(node.X))
	// The instruction that computes a value can put it straight into its variable.
	if end := len(s.lines) - 1; end > start && s.storage[name] != nil {
		last, before := s.lines[end], &s.lines[end-1]
		writesOnly := before.Op <= machine.Item || before.Op == machine.Append || before.Op == machine.Include || before.Op == machine.Concat
		if !last.isLabel && !before.isLabel && last.Op == machine.Move && writesOnly && before.A == last.B && last.B >= fresh {
			before.A, before.assigns, s.lines = last.A, true, s.lines[:end]
		}
	}
}

// editInPlace compiles xs = put(xs, i, x) so that it copies the list only if that may be shared.
func (s *scope) editInPlace(name string, node lang.Expr) bool {
	call, ok := node.(*lang.Call)
	if !ok || len(call.Args) != 3 || !isName(call.Callee, "put") || !isName(call.Args[0], name) {
		return false
	}
	if b, isVariable := s.bindings[name]; !isVariable || b.direct != nil || s.expr(call.Callee) != builtin("put") {
		return false
	}
	v := s.hintsOf(name)
	if v.typ.Kind != machine.List {
		return false
	}
	s.require(&v.edited)
	index, item := s.asInt(s.expr(call.Args[1])), s.whole(s.expr(call.Args[2]))
	s.admit(v, machine.ListOf(item.Type))
	list := s.whole(s.look(name))
	s.emit(machine.Put, int(s.storage[name].unshared), list.Register, index.Register, s.as(item, v.typ.Item).Register)
	s.store(name, list)
	return true
}

func (s *scope) ifStatement(node *lang.If) (goesOn bool) {
	before, end := s.flow(), s.newLabel()
	var after []flow
	arm := func(body []lang.Stmt) {
		if s.block(body) {
			after = append(after, s.flow())
			s.jump(end)
		}
		s.resume(before)
	}
	for i, condition := range node.Conditions {
		otherwise := s.newLabel()
		s.branch(condition, false, otherwise)
		arm(node.Bodies[i])
		s.place(otherwise)
	}
	arm(node.Else)
	s.place(end)
	if len(after) > 0 {
		s.merge(after, assignedIn([]lang.Stmt{node}))
	}
	return len(after) > 0
}
