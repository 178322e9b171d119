package specialise

import (
	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/syntax"
	"cgt/eval/number"
	"cgt/lang"
)

// lazyExpr is [scope.expr], but may leave any list to be built.
func (s *scope) lazyExpr(node lang.Expr) operand {
	defer s.descend(node.At())()
	switch node := node.(type) {
	case *lang.Number:
		return s.rational(node.Value)
	case *lang.UpStar:
		s.rational(node.Number)
		closed := game.Closed{Number: number.FromRat(node.Number), Ups: number.FromBig(node.Ups), Star: number.FromBig(node.Star)}
		return s.constant(machine.GameType, int64(s.games.Closed(closed)))
	case *lang.Nimber:
		return s.compute(machine.GameType, machine.Nimber, 0, s.asInt(s.expr(node.Size)))
	case *lang.Bool:
		return s.boolean(node.Value)
	case *lang.String:
		return s.text(node.Value)
	case *lang.PlayerName:
		return s.constant(machine.PlayerType, int64(syntax.Player(node.Player)))
	case *lang.Name:
		return s.read(node.Name)
	case *lang.List:
		return literal(mapped(node.Items, s.expr))
	case *lang.Map:
		return s.fromPrelude("map_of", instanceKey{caller: s.number, call: node}, s.expr(node.Pairs))
	case *lang.Comprehension:
		return generator{node, s, s.lazyExpr(node.Clauses[0].X), s.inlined}
	case *lang.Lambda:
		return &closure{syntax: node.Def(), scope: s}
	case *lang.Negate:
		return s.operate(s.integer(0), lang.Minus, s.expr(node.X))
	case *lang.Not:
		return s.truthOf(node)
	case *lang.Chain:
		return s.chain(node)
	case *lang.Index:
		return s.index(node)
	case *lang.Field:
		return s.field(node)
	case *lang.Call, *lang.Conditional:
		return s.merged(node)
	}
	s.refuse("it writes a game as { | } other than straight after return")
	return nil
}

// inspect is expr for a list that is only looked at.
func (s *scope) inspect(node lang.Expr) operand {
	if name, ok := node.(*lang.Name); ok {
		return s.look(name.Name)
	}
	return s.expr(node)
}

// results compiles an expression, and the use of its result once for each way that it may be reached. So
// the result need not go through one register, nor have one type.
func (s *scope) results(node lang.Expr, use func(operand)) {
	if x := s.sole(node, use); x != nil {
		use(s.forced(x))
	}
}

// sole returns the result of an expression that gives it in one place. Otherwise it is results, and returns nil.
func (s *scope) sole(node lang.Expr, use func(operand)) operand {
	defer s.descend(node.At())()
	switch node := node.(type) {
	case *lang.Call:
		return s.call(node, use)
	case *lang.Conditional:
		end := s.newLabel()
		for i, condition := range node.Conditions {
			otherwise := s.newLabel()
			s.branch(condition, false, otherwise)
			s.results(node.Results[i], use)
			s.jump(end)
			s.place(otherwise)
		}
		s.results(node.Else, use)
		s.place(end)
		return nil
	}
	return s.lazyExpr(node)
}

// merged is expr for an expression that may have several results.
func (s *scope) merged(node lang.Expr) operand {
	var result *word
	v := s.variable(variableKey{scope: s.number, node: node})
	x := s.sole(node, func(x operand) {
		if result == nil {
			result = new(s.newWord(v.typ))
		}
		s.move(result.Register, s.widen(v, x))
	})
	switch {
	case x != nil:
		return x
	case result == nil:
		return s.fail()
	}
	result.Type = v.typ
	return *result
}

func (s *scope) chain(node *lang.Chain) operand {
	if isCondition(node) {
		return s.truthOf(node)
	}
	result := s.lazyExpr(node.First)
	for _, link := range node.Links {
		result = s.linked(result, link)
	}
	return result
}

// expr compiles an expression.
func (s *scope) expr(node lang.Expr) operand { return s.forcedUnlessBare(node, s.lazyExpr(node)) }

// linked applies an operator of a chain.
func (s *scope) linked(a operand, link lang.Link) operand {
	b := s.lazyExpr(link.X)
	if both := join(a, b); both != nil && link.Op == lang.Plus {
		return both
	}
	a, b = s.forced(a), s.forced(b)
	if name := setOperations[link.Op]; name != "" && isSet(a) && isSet(b) {
		// The operand may be a call, which has an instance of its own.
		return s.fromPrelude(name, instanceKey{caller: -1 - s.number, call: link.X}, s.members(a), s.members(b))
	}
	return s.operate(a, link.Op, b)
}

var setOperations = map[lang.Op]string{lang.Plus: "union", lang.Minus: "difference", lang.Sides: "intersection"}
