package lang

import "strings"

func (b *builder) block(rules []statementRule) []Stmt {
	if len(rules) == 0 {
		return nil
	}
	defer b.ascend(1)
	if !b.descend(rules[0].Pos.Offset, 1) {
		return nil
	}
	body := make([]Stmt, len(rules))
	for i := range rules {
		body[i] = b.statement(&rules[i])
	}
	return body
}

func (b *builder) statement(rule *statementRule) Stmt {
	stmt := b.statementByKind(rule)
	if stmt != nil {
		stmt.setSpan(b.span(rule.Pos.Offset, rule.EndPos.Offset-2)) // The last token is a terminator.
	}
	return stmt
}

func (b *builder) statementByKind(rule *statementRule) Stmt {
	i := rule.Pos.Offset
	first := b.at(i)
	switch {
	case i >= b.accepted:
		return nil
	case first.kind == offerToken:
		return b.offer(playerCalled(first.text), &rule.Offer)
	case first.is("def", "ruleset", "loopy", "scoring"):
		return b.definition(i, &rule.Def)
	case first.is("if"):
		return b.ifStatement(&rule.If)
	case first.is("for"):
		return &For{Target: b.pattern(&rule.Target), X: b.expr(rule.For.X), Body: b.loopBody(rule.For.Body)}
	case first.is("while"):
		return &While{Condition: b.expr(rule.While.X), Body: b.loopBody(rule.While.Body)}
	case first.is("break", "continue"):
		return b.jump(i)
	case first.is("return"):
		return b.returnStatement(i, rule.Exprs)
	case len(rule.Exprs) == 0:
		return nil
	case first.is("assert"):
		return &Assert{X: b.expr(rule.Exprs[0]), Message: b.optional(rule.Exprs[1:]), Text: b.textOf(rule.Exprs[0])}
	case first.is("import"):
		return b.importStatement(i, rule.Exprs[0])
	case len(rule.Exprs) == 2:
		return b.assignment(i, rule.Exprs[0], rule.Exprs[1])
	}
	return &ExprStmt{X: b.expr(rule.Exprs[0])}
}

func (b *builder) offer(player Player, rule *offerRule) Stmt {
	offer := &Offer{Player: player, X: b.expr(rule.X), Text: b.textOf(rule.X)}
	if rule.Points != nil {
		offer.Points = b.expr(*rule.Points)
	}
	offer.Clauses = b.clauses(rule.Clauses)
	return offer
}

// textOf returns the text of an expression, with any parentheses around it.
func (b *builder) textOf(x exprRule) string {
	if len(x.Terms) == 0 {
		return ""
	}
	return b.source.Text(b.span(x.Terms[0].index(), b.exprEnd(x)))
}

// optional builds the expression if there is one, and else returns nil.
func (b *builder) optional(rules []exprRule) Expr {
	if len(rules) == 0 {
		return nil
	}
	return b.expr(rules[0])
}

func (b *builder) definition(i int, rule *defRule) Stmt {
	first := b.at(i)
	def := &Def{Ruleset: !first.is("def"), Loopy: first.is("loopy"), Scoring: first.is("scoring"), Doc: b.docs[first.start]}
	if rule.Pos.Offset <= i {
		return def
	}
	def.Name = b.boundName(rule.Pos.Offset)
	def.Params = b.parameters(rule.Params)

	inLoop, inDefinition := b.inLoop, b.inDefinition
	b.inLoop, b.inDefinition = false, true
	if rule.Result != nil {
		result := b.expr(*rule.Result)
		def.Body = []Stmt{&Return{result.Extent(), result}}
	} else {
		def.Body = b.block(rule.Body)
	}
	b.inLoop, b.inDefinition = inLoop, inDefinition
	return def
}

func (b *builder) ifStatement(rule *ifRule) Stmt {
	stmt := &If{}
	for _, branch := range rule.Branches {
		stmt.Conditions = append(stmt.Conditions, b.expr(branch.Condition))
		stmt.Bodies = append(stmt.Bodies, b.block(branch.Body))
	}
	stmt.Else = b.block(rule.Else)
	return stmt
}

func (b *builder) loopBody(rules []statementRule) []Stmt {
	inLoop := b.inLoop
	b.inLoop = true
	body := b.block(rules)
	b.inLoop = inLoop
	return body
}

func (b *builder) jump(i int) Stmt {
	t := b.at(i)
	if !b.inLoop {
		b.failAt(i, "%q can stand only inside a for or while loop", t.text)
	}
	if t.is("break") {
		return &Break{}
	}
	return &Continue{}
}

func (b *builder) returnStatement(i int, values []exprRule) Stmt {
	if !b.inDefinition {
		b.failAt(i, `"return" can stand only inside a def or a ruleset`)
	}
	return &Return{X: b.optional(values)}
}

func (b *builder) importStatement(i int, path exprRule) Stmt {
	if b.inDefinition {
		b.failAt(i, `"import" cannot stand inside a def or a ruleset; move it to the top of the file`)
	}
	stmt := &Import{}
	if text, ok := b.expr(path).(*String); ok {
		stmt.Path = text.Value
	} else {
		name := strings.TrimSuffix(b.quote(i+1, b.operandEnd(i+1), "helpers"), ".cgt")
		if !isWordStart(chars(name).peek(0)) {
			name = "helpers"
		}
		b.failAt(i+1, `"import" needs the name of a file in quotes, as in import %s`, Quote(name+".cgt"))
	}
	return stmt
}

func (b *builder) assignment(i int, target, value exprRule) Stmt {
	stmt := &Assign{}
	term, equals := target.Terms[0], value.Terms[0].index()-1
	single := len(target.Terms) == 1 && b.at(i).kind != prefixToken
	isWord := b.text().word(b.at(i).start) == b.written(i)
	if single && len(term.Suffixes) == 0 && (isWord || b.at(i).is("[", "(")) {
		stmt.Target, stmt.X = b.pattern(term), b.expr(value)
		return stmt
	}
	left, right := b.quote(i, equals-1, "a"), b.sumAfter(equals)
	switch last := b.at(equals - 1); {
	case single && last.is(")") && len(term.Suffixes) == 1 && b.at(i).name() != "":
		b.failAt(equals, "= only binds a name: write %s == %s to compare, or def %s = ... to define a function", left, right, left)
	case single && last.is("]") && len(term.Suffixes) > 0:
		b.failAt(equals, "a list never changes: write xs = put(xs, i, x) for a changed copy, or %s == %s to compare", left, right)
	case single && last.kind == fieldToken:
		b.failAt(equals, "a field never changes; to compare, write %s == %s", left, right)
	default:
		b.failAt(equals, "= only binds a name: write %s == %s to compare", left, right)
	}
	return stmt
}
