package specialise

import (
	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

// clauses compiles a step under its for and if clauses.
func (s *scope) clauses(clauses []lang.Clause, l *loop, step func(*scope)) {
	if len(clauses) == 0 {
		step(s)
		return
	}
	clause := clauses[0]
	defer s.descend(clause.X.At())()
	if clause.Target == nil {
		skip := s.newLabel()
		s.branch(clause.X, false, skip)
		s.clauses(clauses[1:], l, step)
		s.place(skip)
		return
	}
	s.forClause(clauses, s.lazyExpr(clause.X), l, step)
}

// forClause is clauses when the first is a for, over these items.
func (s *scope) forClause(clauses []lang.Clause, items operand, l *loop, step func(*scope)) {
	if !l.takesAll {
		items = s.forcedUnlessBare(clauses[0].X, items)
	}
	s.eachWrittenOut(clauses[0].X, items, l, func(item operand) {
		inner := s.inner()
		inner.unpack(*clauses[0].Target, item)
		inner.clauses(clauses[1:], l, step)
	})
}

// comprehension builds the list, given what its first clause runs over.
func (s *scope) comprehension(node *lang.Comprehension, items operand) word {
	if isSet(items) {
		items = s.members(items)
	}
	if isSubset(items) && isFilter(node) && !s.unfiltered[node] {
		return s.filtered(node, s.whole(items), func(untried word, keep func(item operand)) {
			l := s.newLoop()
			s.each(untried, l, func(item operand) {
				inner := s.inner()
				inner.unpack(*node.Clauses[0].Target, item)
				inner.clauses(node.Clauses[1:], l, func(*scope) { keep(item) })
			})
		})
	}
	item := s.variable(variableKey{scope: s.number, node: node})
	begun := s.compute(machine.IntType, machine.Begin, 0)
	s.forClause(node.Clauses, items, s.newLoop(), func(inner *scope) {
		inner.results(node.Item, func(x operand) {
			w, push := s.widen(item, x), machine.Push
			if w.Type.InHeap() {
				push = machine.PushList
			}
			s.emit(push, 0, w.Register)
		})
	})
	return s.compute(machine.ListOf(item.typ), machine.Finish, 0, begun).asNew()
}
