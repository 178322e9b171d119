package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/syntax"
	"cgt/lang"
)

// collector is the call of a function that only adds to the list that it returns, such as
//
//	def options(n); found = []; for k in 1..n do found = found + [n - k] end; return found; end
//
// A loop over that list runs its rounds at the places where the items would be added.
type collector struct {
	function *closure
	number   int
	args     []operand
	adding   []*lang.Assign
	// inlined has the functions that the call stands in.
	inlined []*lang.Def
}

func (collector) isOperand() {}

// addingIn returns the statements that add to the list, or nil if the function is not of that kind.
func addingIn(body []lang.Stmt) (adding []*lang.Assign) {
	if len(body) == 0 {
		return nil
	}
	last, _ := body[len(body)-1].(*lang.Return)
	if last == nil || syntax.Has(body[:len(body)-1], syntax.Is[*lang.Return]) || syntax.Has(body, syntax.Is[*lang.Def]) {
		return nil
	}
	list, _ := last.X.(*lang.Name)
	if list == nil {
		return nil
	}
	// The list starts empty, before anything else names it.
	first := slices.IndexFunc(body, func(statement lang.Stmt) bool { return mentions(list.Name, statement) > 0 })
	start, _ := body[first].(*lang.Assign)
	if start == nil || start.Target.Name != list.Name || !isEmptyList(start.X) {
		return nil
	}
	walk(body, func(node lang.Node) {
		if statement, ok := node.(*lang.Assign); ok && statement.Target.Name == list.Name {
			if link, ok := stepOf(statement.Target, statement.X); ok && link.Op == lang.Plus {
				adding = append(adding, statement)
			}
		}
	})
	if len(adding) > fewItems || mentions(list.Name, body...) != 2+2*len(adding) {
		return nil
	}
	return adding
}

func (k collector) each(c *compiler, l *loop, round func(item operand)) {
	outer, inner := c.inlined, append(slices.Clip(k.inlined), k.function.syntax)
	s := c.enter(k.function, k.number, k.args)
	s.consumer = l
	for _, statement := range k.adding {
		s.standIns[statement] = func() {
			link, _ := stepOf(statement.Target, statement.X)
			items := s.lazyExpr(link.X)
			if !isNothing(items) && (kindOf(items) != machine.List || isKeyed(items)) {
				s.refuse("a list is needed here, and this is none")
			}
			s.eachWrittenOut(link.X, items, l, func(item operand) {
				c.inlined = outer
				round(item)
				c.inlined = inner
			})
		}
	}
	body := k.function.syntax.Body
	c.inlined = inner
	s.block(body[:len(body)-1])
	c.inlined = outer
}

func (k collector) build(c *compiler) operand {
	outer := c.inlined
	c.inlined = k.inlined
	list := c.inline(k.function, k.number, k.args, nil)
	c.inlined = outer
	if list == nil {
		return c.fail()
	}
	return list
}
