package lang

// A builder turns what the grammar found in one top-level statement into the syntax tree, and checks it.
// After a syntax error the rules are cut short. The tree is then of no use, but the checks still are.
type builder struct {
	statementTokens
	parsed
	docs map[Pos]string

	depth                int
	inLoop, inDefinition bool

	problem *mistake // the first in the text
	gaveUp  bool     // the depth limit was passed
}

func (b *builder) fail(problem *mistake) {
	b.problem = earlier(b.problem, problem)
}

// failAt reports a mistake at token i.
func (b *builder) failAt(i int, format string, args ...any) {
	b.fail(mistakef(b.at(i).start, format, args...))
}

// descend goes some levels deeper at token i, and reports whether that is within the limit.
// The caller must ascend again in either case.
func (b *builder) descend(i, levels int) bool {
	b.depth += levels
	if b.depth > maxDepth && !b.gaveUp {
		b.fail(tooDeep(b.at(i).start))
		b.gaveUp = true
	}
	return !b.gaveUp
}

func (b *builder) ascend(levels int) { b.depth -= levels }

// closed reports whether the grammar reached the end of the bracket or block that token i opens.
func (b *builder) closed(i int) bool {
	partner := b.at(i).partner
	return partner > i && partner < b.accepted
}

// placeholder stands for an expression that is missing or wrong.
func placeholder() Expr { return &Pass{} }

// isAtom reports whether item is a single token.
func (b *builder) isAtom(item itemRule) bool {
	term := item.X.Terms[0]
	return len(item.X.Terms) == 1 && len(item.Clauses) == 0 && len(term.Suffixes) == 0 && b.at(term.index()).kind == atomToken
}

// items returns the items of list, without one that the input ended before.
func (b *builder) items(list listRule) []itemRule {
	if last := len(list.Items) - 1; last >= 0 && list.Items[last].X.Terms[0].index() >= b.accepted {
		return list.Items[:last]
	}
	return list.Items
}

func hasColon(item itemRule) bool { return item.Value != nil }

// sides returns the lists between the bars of a term whose brace is token i.
func (b *builder) sides(term *termRule, i int) []listRule {
	if sides, ok := b.data[i]; ok {
		return sides
	}
	return term.Sides
}

// inner returns the list inside a term whose bracket is token i.
func (b *builder) inner(term *termRule, i int) listRule {
	if sides, ok := b.data[i]; ok {
		return sides[0]
	}
	return term.Inner
}

// exprEnd returns the last token of an expression.
func (b *builder) exprEnd(x exprRule) int {
	if len(x.Terms) == 0 {
		return 0
	}
	last := x.Terms[len(x.Terms)-1]
	return b.termEnd(last, last.index())
}

// termEnd returns the last token of a term, given token i, which is not past its prefixes.
func (b *builder) termEnd(term *termRule, i int) int {
	if len(term.Suffixes) > 0 {
		i = term.Suffixes[len(term.Suffixes)-1].Pos.Offset
	}
	for b.at(i).kind == prefixToken && !b.gaveUp {
		i++
	}
	return max(i, b.at(i).partner)
}
