package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/syntax"
	"cgt/lang"
)

// A while loop that ends each round with x = x + d is a loop over t, in which x is its first value plus t * d.
// No round then depends on the last, so a machine can run many at once.

// A counted loop of more rounds is left to the interpreter.
const mostRounds = 1 << 29

// counter is a variable that changes by the same step in each round.
type counter struct {
	name        string
	link        lang.Link
	first, step operand
}

// countedWhile compiles such a loop, if it offers moves.
func (s *scope) countedWhile(node *lang.While) bool {
	body, counters := countersOf(node.Body)
	if len(counters) == 0 || !s.mayOffer(node) || syntax.Has(body, syntax.Is[*lang.Continue]) {
		return false
	}
	for i := range counters {
		x := &counters[i]
		x.first, x.step = s.allSettled(s.read(x.name)), s.allSettled(s.expr(x.link.X))
		if kindOf(x.first) != machine.Int || kindOf(x.step) != machine.Int {
			return false
		}
	}
	s.loopStatement(node, func(l *loop) {
		s.each(span{s.integer(0), s.integer(mostRounds)}, l, func(t operand) {
			for _, x := range counters {
				s.assign(x.name, s.operate(x.first, x.link.Op, s.operate(t, lang.Times, x.step)))
			}
			s.branch(node.Condition, false, l.exit)
			s.block(body)
		})
		s.fail()
	})
	return true
}

// countersOf takes the statements that only step counters off the end of a loop.
func countersOf(body []lang.Stmt) (rest []lang.Stmt, counters []counter) {
	for rest = body; len(rest) > 0; rest = rest[:len(rest)-1] {
		last, ok := rest[len(rest)-1].(*lang.Assign)
		if !ok {
			break
		}
		more, ok := countersIn(last.Target, last.X, body)
		if !ok {
			break
		}
		counters = append(counters, more...)
	}
	return rest, counters
}

// countersIn returns those of an assignment in the body of a loop, unless it does anything else.
func countersIn(target lang.Pattern, value lang.Expr, body []lang.Stmt) (counters []counter, ok bool) {
	if list, isList := value.(*lang.List); isList && target.Name == "" && len(list.Items) == len(target.Items) {
		for i, item := range list.Items {
			more, ok := countersIn(target.Items[i], item, body)
			if !ok {
				return nil, false
			}
			counters = append(counters, more...)
		}
		return counters, true
	}
	mayChange := func(node lang.Node) bool {
		name, isName := node.(*lang.Name)
		return isName && slices.Contains(assignedIn(body), name.Name) || syntax.Is[*lang.Call](node)
	}
	link, ok := stepOf(target, value)
	return []counter{{name: target.Name, link: link}}, ok && assignsOnce(body, target.Name) && !syntax.Has([]lang.Expr{link.X}, mayChange)
}
