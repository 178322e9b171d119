package lang

import "slices"

// term builds a term from token i on, which is the first after its prefixes.
func (b *builder) term(term *termRule, i int) Expr {
	t, suffixes := b.at(i), term.Suffixes
	if i >= b.accepted {
		return placeholder()
	}
	if tiny, ok := t.value.(*Tiny); ok && len(suffixes) > 0 {
		return b.withSuffixes(i, suffixes[1:], func() Expr { return b.tiny(tiny, suffixes[0]) })
	}
	return b.withSuffixes(i, suffixes, func() Expr { return b.primary(term, i) })
}

// withSuffixes applies calls, indexes and fields to what base returns, which starts at token first.
// Each puts base one level deeper.
func (b *builder) withSuffixes(first int, suffixes []suffixRule, base func() Expr) Expr {
	if len(suffixes) == 0 {
		return base()
	}
	if !b.descend(suffixes[len(suffixes)-1].Pos.Offset, len(suffixes)) {
		b.ascend(len(suffixes))
		return placeholder()
	}
	x := base()
	for _, suffix := range suffixes {
		i := suffix.Pos.Offset
		span := b.span(first, max(i, b.at(i).partner))
		switch t := b.at(i); {
		case t.kind == fieldToken:
			x = &Field{span, x, Name{Span: Span{t.start + 1, t.end}, Name: t.text}}
		case t.is("("):
			x = &Call{span, x, b.arguments(suffix.Inner)}
		default:
			x = &Index{span, x, b.index(i, suffix.Inner)}
		}
		b.ascend(1)
	}
	return x
}

func (b *builder) primary(term *termRule, i int) Expr {
	t := b.at(i)
	if t.kind == atomToken {
		return t.value
	}
	defer b.ascend(1)
	switch {
	case !b.descend(i, 1):
		return placeholder()
	case t.is("{"):
		return b.braces(b.span(i, t.partner), b.sides(term, i), t.partner-1)
	case t.is("["):
		return b.list(b.span(i, t.partner), b.inner(term, i))
	case t.is("("):
		return b.parentheses(i, term.Inner)
	}
	return b.conditional(i, term.Conditional)
}

func (b *builder) tiny(tiny *Tiny, call suffixRule) Expr {
	defer b.ascend(1)
	i := call.Pos.Offset
	if !b.descend(i, 1) {
		return placeholder()
	}
	if args := b.plainItems(call.Inner); len(args) == 1 {
		tiny.X, tiny.End = args[0], b.at(b.at(i).partner).end
	} else if len(args) > 1 || b.closed(i) {
		b.failAt(i, "Tiny and Miny take one game, as in Tiny(2)")
	}
	return tiny
}

func (b *builder) parentheses(i int, list listRule) Expr {
	items := b.items(list)
	if len(items) == 1 {
		return b.plainItems(list)[0]
	}
	// If the grammar stopped here or just after, these may yet be the parameters of a function.
	notName := func(item itemRule) bool { return !b.isAtom(item) || b.at(item.X.Terms[0].index()).name() == "" }
	if b.closed(i) && b.at(i).partner+1 < b.accepted || slices.ContainsFunc(items, notName) {
		switch {
		case len(items) == 0:
			b.failAt(i, "there is nothing between these parentheses; the empty list is []")
		case b.at(i - 1).is("assert"):
			b.failAt(i, `"assert" takes no parentheses: write assert condition, "message"`)
		default:
			b.failAt(i, "a list takes square brackets: write [%s]", b.quote(i+1, b.at(i).partner-1, "a, b"))
		}
	}
	return placeholder()
}

func (b *builder) list(span Span, list listRule) Expr {
	if slices.ContainsFunc(b.items(list), hasColon) {
		return b.mapOf(span, list)
	}
	return b.listOf(span, list)
}

func (b *builder) listOf(span Span, list listRule) Expr {
	if items := b.items(list); len(items) == 1 && len(items[0].Clauses) > 0 {
		comprehension := b.comprehension(items[0])
		comprehension.Span, comprehension.Bare = span, false
		return comprehension
	}
	return &List{span, b.plainItems(list)}
}

func (b *builder) arguments(list listRule) []Expr {
	if len(b.items(list)) == 1 {
		return b.options(list)
	}
	return b.plainItems(list)
}

// index builds what stands in the brackets that open at token i. b[r, c] is b[[r, c]].
func (b *builder) index(i int, list listRule) Expr {
	items := b.plainItems(list)
	if len(items) == 1 {
		return items[0]
	}
	if len(items) == 0 && b.closed(i) {
		b.failAt(i, "an index is missing between these brackets, as in xs[0]")
	}
	return &List{b.span(i+1, b.at(i).partner-1), items}
}

// options builds items that may be bare comprehensions.
func (b *builder) options(list listRule) []Expr {
	var options []Expr
	for _, item := range b.items(list) {
		if len(item.Clauses) > 0 {
			options = append(options, b.comprehension(item))
		} else {
			options = append(options, b.item(item))
		}
	}
	return options
}

// plainItems builds items that may not be bare comprehensions.
func (b *builder) plainItems(list listRule) []Expr {
	for _, item := range b.items(list) {
		if len(item.Clauses) > 0 && item.Clauses[0].Target != nil {
			b.failAt(item.Clauses[0].Pos.Offset, "this comprehension needs square brackets of its own, as in [f(x) for x in xs]")
		}
	}
	return b.options(list)
}

func (b *builder) comprehension(item itemRule) *Comprehension {
	first := item.Clauses[0]
	if first.Target == nil {
		b.fail(b.trailingIf(first.Pos.Offset))
	}
	span := b.span(item.X.Terms[0].index(), b.exprEnd(item.Clauses[len(item.Clauses)-1].X))
	return &Comprehension{span, b.item(item), b.clauses(item.Clauses), true}
}

func (b *builder) clauses(rules []clauseRule) []Clause {
	// The clauses are a flat list, but they run as loops inside one another.
	defer b.ascend(len(rules))
	var clauses []Clause
	if len(rules) == 0 || !b.descend(rules[len(rules)-1].Pos.Offset, len(rules)) {
		return nil
	}
	for _, rule := range rules {
		clause := Clause{Span: b.span(rule.Pos.Offset, b.exprEnd(rule.X)), X: b.expr(rule.X)}
		if rule.Target != nil {
			clause.Target = new(b.pattern(rule.Target))
		}
		clauses = append(clauses, clause)
	}
	return clauses
}

func (b *builder) conditional(i int, rule *conditionalRule) Expr {
	x := &Conditional{Span: b.span(i, b.at(i).partner)}
	for _, choice := range rule.Choices {
		x.Conditions = append(x.Conditions, b.expr(choice.Condition))
		x.Results = append(x.Results, b.expr(choice.Result))
	}
	if len(rule.Else.Terms) == 0 && b.closed(i) {
		b.failAt(i, `an "if" that gives a value needs an "else": if c then a else b end`)
	}
	x.Else = b.expr(rule.Else)
	return x
}

// switchOptions reports whether the term at token i, just after +-, is a list of options: {a, b} or (a, b).
func (b *builder) switchOptions(term *termRule, i int) (listRule, bool) {
	if sides := b.sides(term, i); b.at(i).is("{") && len(sides) == 1 {
		return sides[0], true
	}
	items := b.items(term.Inner)
	return term.Inner, b.at(i).is("(") && (len(items) > 1 || len(items) == 1 && len(items[0].Clauses) > 0)
}

// switchOver builds the options of the +- at token i.
func (b *builder) switchOver(i int, list listRule) Expr {
	defer b.ascend(1)
	if !b.descend(i, 1) {
		return placeholder()
	}
	return &Switch{b.span(i, b.at(i+1).partner), b.options(list)}
}

// mapOf builds a list in which some item has a colon.
func (b *builder) mapOf(span Span, list listRule) Expr {
	items := b.items(list)
	for _, item := range items {
		if item.Value == nil && b.exprEnd(item.X)+1 < b.accepted {
			b.failAt(item.X.Terms[0].index(), `each item of a map is a key, a colon and a value, as in ["a": 1, "b": 2]`)
		}
	}
	return &Map{span, b.listOf(span, list)}
}

// item builds an item without its clauses. That of a map is the list of its key and its value.
func (b *builder) item(item itemRule) Expr {
	if item.Value == nil {
		return b.expr(item.X)
	}
	defer b.ascend(1)
	first := item.X.Terms[0].index()
	if !b.descend(first, 1) {
		return placeholder()
	}
	return &List{b.span(first, max(first, b.exprEnd(*item.Value))), []Expr{b.expr(item.X), b.expr(*item.Value)}}
}
