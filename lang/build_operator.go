package lang

import "math/big"

// A precedence says how tightly an operator binds.
type precedence int

const (
	noOperator precedence = iota
	lambdaLevel
	orLevel
	andLevel
	comparisonLevel
	sidesLevel
	rangeLevel
	sumLevel
	productLevel
	powerLevel
)

const arrow = "->"

func precedenceOf(op Op) precedence {
	switch op {
	case arrow:
		return lambdaLevel
	case Or:
		return orLevel
	case And:
		return andLevel
	case Sides:
		return sidesLevel
	case Through:
		return rangeLevel
	case Plus, Minus, NimSum:
		return sumLevel
	case Times, Divide, FloorDivide, Modulo:
		return productLevel
	case Power:
		return powerLevel
	default:
		return comparisonLevel
	}
}

// An exprBuilder builds an expression from a flat list of terms by precedence climbing.
type exprBuilder struct {
	*builder
	terms []*termRule // the current term and those after it
	next  int         // the first token of the current term that is not yet used
}

func (b *builder) expr(rule exprRule) Expr {
	if len(rule.Terms) == 0 {
		return placeholder()
	}
	e := exprBuilder{b, rule.Terms, rule.Terms[0].index()}
	return e.climb(lambdaLevel)
}

// operator returns the index and precedence of the operator after the current term.
func (e *exprBuilder) operator() (int, precedence) {
	if len(e.terms) < 2 || e.gaveUp {
		return 0, noOperator
	}
	i := e.terms[1].index() - 1
	return i, precedenceOf(Op(e.at(i).text))
}

// advance passes over the operator after the current term.
func (e *exprBuilder) advance() {
	e.terms = e.terms[1:]
	e.next = e.terms[0].index()
}

// climb returns the longest expression from here on whose operators are no looser than loosest.
func (e *exprBuilder) climb(loosest precedence) Expr {
	first := e.next
	if _, level := e.operator(); level == lambdaLevel && loosest == lambdaLevel {
		return e.lambda()
	}
	x := e.operand()
	for {
		i, level := e.operator()
		switch {
		case level < loosest:
			return x
		case level == lambdaLevel:
			e.notParameters(i)
			return x
		}
		x = e.chain(first, x, level)
	}
}

// nested climbs one level of nesting further down.
func (e *exprBuilder) nested(loosest precedence) Expr {
	defer e.ascend(1)
	if !e.descend(e.next, 1) {
		return placeholder()
	}
	return e.climb(loosest)
}

// chain extends x, which starts at token first, by the run of operators of one level that follows it.
func (e *exprBuilder) chain(first int, x Expr, level precedence) Expr {
	chain := &Chain{First: x}
	previous := -1
	for i, next := e.operator(); next == level; i, next = e.operator() {
		e.advance()
		link := Link{Op: Op(e.at(i).text)}
		if level == powerLevel {
			link.X = e.nested(powerLevel)
		} else {
			link.X = e.climb(level + 1)
		}
		link.Span = e.spanFrom(i)
		switch {
		case level == comparisonLevel:
			e.checkComparison(previous, i)
			if e.written(i) == "||" && (isCondition(x) || isCondition(link.X) || e.at(first-1).is("not")) {
				e.meantOr(i)
			}
		case previous < 0:
		case level == rangeLevel:
			e.failAt(i, "a range has just two ends; for steps write [2 * k for k in 0..n]")
		case e.at(previous).is("⊕") != e.at(i).is("⊕"):
			e.fail(twoReadings(link.Pos, "parentheses around the nim-sum, as in (a ⊕ b) + c, or around the sum"))
		case e.isStarredMultiple(previous):
			e.fail(twoReadings(link.Pos, "parentheses, as in (2·↑*) * n or 2·(↑*) * n"))
		}
		chain.Links = append(chain.Links, link)
		previous = i
	}
	chain.Span = e.spanFrom(first)
	if e.isStarredMultiple(previous) {
		return starAfterProduct(chain)
	}
	return chain
}

// isStarredMultiple reports whether token i is the dot of n·↑*, which in the books is n·↑ + *.
func (e *exprBuilder) isStarredMultiple(i int) bool {
	arrows := e.at(i + 1)
	star := starOf(arrows.value)
	return e.written(i) == "·" && arrows.isInfinitesimal() && !hasNimberSuffix(arrows.value) && star != nil && star.Sign() != 0
}

// starOf returns the size of the star that a literal ends in, or nil if it can have none.
func starOf(literal Expr) *big.Int {
	switch x := literal.(type) {
	case *UpStar:
		return x.Star
	case *UpPower:
		return x.Star
	}
	return nil
}

// starAfterProduct moves the star of the last factor out of the product.
func starAfterProduct(product *Chain) Expr {
	last := product.Links[len(product.Links)-1]
	star := starOf(last.X)
	if star == nil {
		return product // The factor has an index or a power, and is an error for that.
	}
	nimber := &UpStar{last.X.Extent(), new(big.Rat), new(big.Int), new(big.Int).Set(star)}
	star.SetInt64(0)
	return &Chain{product.Span, product, []Link{{last.Span, Plus, nimber}}}
}

// checkComparison checks that the comparison at token i may follow the one at previous, which is -1 if there is none.
func (e *exprBuilder) checkComparison(previous, i int) {
	if previous < 0 || e.problem != nil {
		return
	}
	for _, j := range []int{previous, i} {
		if e.written(j) == "||" {
			e.meantOr(j)
			return
		}
	}
	for _, j := range []int{previous, i} {
		if t := e.at(j); t.is(string(Confused), string(LessConfused), string(GreaterConfused), string(In), string(NotIn)) {
			middle := e.sumAfter(previous)
			e.failAt(i, "%q cannot be chained with another comparison: write %s %s %s and %s %s %s",
				t.text, e.sumBefore(previous), e.at(previous).text, middle, middle, e.at(i).text, e.quote(i+1, e.sumEnd(i+1), "c"))
			return
		}
	}
}

func (e *exprBuilder) meantOr(i int) {
	e.failAt(i, `|| means "is confused with", as <> does; to join two conditions write "or"`)
}

// isCondition reports whether x is plainly true or false, and so no game.
func isCondition(x Expr) bool {
	switch x := x.(type) {
	case *Bool, *Not:
		return true
	case *Chain:
		return precedenceOf(x.Links[0].Op) <= comparisonLevel
	}
	return false
}

// operand returns the current term with its prefixes, and whatever those reach over.
func (e *exprBuilder) operand() Expr {
	i, term := e.next, e.terms[0]
	t := e.at(i)
	if t.kind != prefixToken {
		return e.term(term, i)
	}
	e.next++
	var x Expr
	switch t.text {
	case "-":
		x = &Negate{X: e.nested(powerLevel)}
	case "not":
		x = &Not{X: e.nested(comparisonLevel)}
	case "*":
		x = &Nimber{Size: e.term(term, i+1)}
	case "+-":
		if list, ok := e.switchOptions(term, i+1); ok {
			return e.withSuffixes(i, term.Suffixes, func() Expr { return e.switchOver(i, list) })
		}
		x = &Switch{Options: []Expr{e.nested(productLevel)}}
	default:
		return e.operand() // +1 is 1
	}
	x.setSpan(e.spanFrom(i))
	return x
}

// lambda returns the function whose parameters are the current term.
func (e *exprBuilder) lambda() Expr {
	i, term := e.next, e.terms[0]
	lambda := &Lambda{}
	switch t := e.at(i); {
	case len(term.Suffixes) == 0 && t.kind == atomToken:
		lambda.Params = []Name{e.boundName(i)}
	case len(term.Suffixes) == 0 && t.is("("):
		lambda.Params = e.parameters(term.Inner)
	default:
		e.notParameters(e.terms[1].index() - 1)
	}
	e.advance()
	lambda.Body = e.nested(lambdaLevel)
	lambda.Span = e.spanFrom(i)
	return lambda
}

// spanFrom returns the text from token first to the end of the current term.
func (e *exprBuilder) spanFrom(first int) Span { return e.span(first, e.termEnd(e.terms[0], e.next)) }

func (e *exprBuilder) notParameters(arrowAt int) {
	e.failAt(arrowAt, "-> makes a function, so only its parameters can stand before it: x -> x + 1, or (a, b) -> a + b")
}
