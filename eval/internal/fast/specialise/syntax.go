package specialise

import (
	"slices"

	"cgt/eval/internal/syntax"
	"cgt/lang"
)

func isFunctionSyntax(node lang.Node) bool {
	return syntax.Is[*lang.Def](node) || syntax.Is[*lang.Lambda](node)
}

func isBare(node lang.Expr) bool {
	comprehension, ok := node.(*lang.Comprehension)
	return ok && comprehension.Bare
}

func leaves(node lang.Node) bool {
	return syntax.Is[*lang.Break](node) || syntax.Is[*lang.Return](node)
}

// mayStopEarly reports whether a function of one list may leave a loop before its end, or hands the list to one that may.
func mayStopEarly(f *lang.Def) bool {
	return syntax.Has(f.Body, func(node lang.Node) bool {
		switch node := node.(type) {
		case *lang.For:
			return syntax.Has(node.Body, leaves)
		case *lang.Call:
			callee, isNamed := node.Callee.(*lang.Name)
			isUsers := !isNamed || callee.Binding.Variable != nil
			handsOn := slices.ContainsFunc(node.Args, func(arg lang.Expr) bool { return isBare(arg) || isName(arg, f.Params[0].Name) })
			return handsOn && (isUsers || callee.Name == "any" || callee.Name == "all")
		}
		return false
	})
}

// assignedIn lists the names that the statements assign.
func assignedIn(body []lang.Stmt) []string { return slices.Compact(assignments(body)) }

// assignsOnce reports whether just one place in the statements assigns the name.
func assignsOnce(body []lang.Stmt, name string) bool {
	return len(slices.DeleteFunc(assignments(body), func(other string) bool { return other != name })) == 1
}

func assignments(body []lang.Stmt) (names []string) {
	for _, statement := range body {
		switch statement := statement.(type) {
		case *lang.Assign:
			names = append(names, namesIn(statement.Target)...)
		case *lang.Def:
			names = append(names, statement.Name.Name)
		case *lang.For:
			names = slices.Concat(names, namesIn(statement.Target), assignments(statement.Body))
		case *lang.While:
			names = append(names, assignments(statement.Body)...)
		case *lang.If:
			names = slices.Concat(names, assignments(slices.Concat(statement.Bodies...)), assignments(statement.Else))
		}
	}
	slices.Sort(names)
	return names
}

func namesIn(pattern lang.Pattern) []string {
	return mapped(syntax.Names(pattern), func(name lang.Pattern) string { return name.Name })
}

func isName(node lang.Expr, name string) bool {
	n, ok := node.(*lang.Name)
	return ok && n.Name == name
}

func walk[N lang.Node](nodes []N, visit func(lang.Node)) {
	syntax.Has(nodes, func(node lang.Node) bool {
		visit(node)
		return false
	})
}

// mentions counts the places where statements read or bind a name.
func mentions(name string, body ...lang.Stmt) (count int) {
	walk(body, func(node lang.Node) {
		switch node := node.(type) {
		case *lang.Name:
			if node.Name == name {
				count++
			}
		case *lang.Pattern:
			if node.Name == name {
				count++
			}
		}
	})
	return count
}

func isEmptyList(node lang.Expr) bool {
	list, ok := node.(*lang.List)
	return ok && len(list.Items) == 0
}

func isRange(node lang.Expr) bool {
	chain, ok := node.(*lang.Chain)
	return ok && chain.Links[0].Op == lang.Through
}

func isCondition(node *lang.Chain) bool {
	return slices.Contains([]lang.Op{
		lang.And, lang.Or, lang.Equal, lang.NotEqual, lang.Less, lang.LessEqual, lang.Greater, lang.GreaterEqual, lang.In, lang.NotIn,
	}, node.Links[0].Op)
}

// isFilter recognises [x for x in xs if ...].
func isFilter(node *lang.Comprehension) bool {
	return isName(node.Item, node.Clauses[0].Target.Name) &&
		!slices.ContainsFunc(node.Clauses[1:], func(c lang.Clause) bool { return c.Target != nil })
}

// keepingIn lists the statements xs = xs + [item] of a block, but for those in its loops.
func keepingIn(body []lang.Stmt, item string) (found []*lang.Assign) {
	for _, statement := range body {
		switch node := statement.(type) {
		case *lang.If:
			found = append(found, keepingIn(slices.Concat(slices.Concat(node.Bodies...), node.Else), item)...)
		case *lang.Assign:
			link, ok := stepOf(node.Target, node.X)
			if list, isList := link.X.(*lang.List); ok && isList && link.Op == lang.Plus && len(list.Items) == 1 && isName(list.Items[0], item) {
				found = append(found, node)
			}
		}
	}
	return found
}

// stepOf returns the link of x = x + y or x = x - y.
func stepOf(target lang.Pattern, value lang.Expr) (link lang.Link, ok bool) {
	chain, ok := value.(*lang.Chain)
	if !ok || !isName(chain.First, target.Name) || len(chain.Links) != 1 {
		return link, false
	}
	link = chain.Links[0]
	return link, link.Op == lang.Plus || link.Op == lang.Minus
}
