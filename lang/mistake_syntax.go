package lang

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// syntaxMistake says what is wrong with token i, the first that the grammar refused.
func (r statementTokens) syntaxMistake(i int) *mistake {
	t := r.at(i)
	if t.kind == endToken {
		return r.unfinished(i)
	}
	// The more particular explanations come first.
	for _, explanation := range []func(int) *mistake{
		r.foreignWord, r.foreignSymbol, r.unclosedBracket, r.misplacedBar, r.wrongDefinition,
		r.misplacedCloser, r.misplacedBlockWord, r.missingOperand, r.wrongLoopHeader, r.misplacedSymbol,
	} {
		if problem := explanation(i); problem != nil {
			return problem
		}
	}
	// In a header, an operand after a space more likely starts the body.
	if t.startsOperand() && (!t.inHeader || r.touches(i-1) || r.caretAsOperator(i) != nil) {
		return r.adjacentOperands(i)
	}
	return r.expected(i, r.continuation(i))
}

func (r statementTokens) expected(i int, what string) *mistake {
	return r.mistakeAt(i, "expected %s, but found %s", what, r.describe(i))
}

// describe names token i as the user sees it.
func (r statementTokens) describe(i int) string {
	if _, ok := r.at(i).value.(*String); ok {
		return "a string"
	}
	if r.written(i) == "" {
		return "the end of the line"
	}
	return `"` + r.quote(i, i, "...") + `"`
}

// continuation says what could have followed the complete operand before token i.
func (r statementTokens) continuation(i int) string {
	switch t := r.at(i); {
	case t.inHeader:
		return fmt.Sprintf("%q", t.within.bodyWord())
	case t.within.is(conditionalFrame):
		return `"else" or "end"`
	case t.within.bracket() == '{':
		return `a comma, a bar or "}"`
	case t.within.is(bracketFrame):
		return fmt.Sprintf("a comma or %q", t.within.closer())
	}
	return `a new line or ";"`
}

// unfinished explains input that ends, at token i, in the middle of a statement.
func (r statementTokens) unfinished(i int) *mistake {
	problem := r.mistakeAt(i-1, "the input ends after %s; something must follow it", r.describe(i-1))
	if open := r.at(i).within; open.is(bracketFrame) {
		problem = r.neverClosed(open)
	} else if open != nil {
		problem = r.mistakeAt(open.opener, `this %q is never closed: it needs an "end"`, r.at(open.opener).text)
		for j := i - 1; j > open.opener; j-- {
			if r.at(j).is("if") && r.at(j-1).is("else") && r.line(j) == r.line(j-1) {
				problem.message += fmt.Sprintf(`; "else if" on line %d opens a second block, so write "elif" there`, r.line(j))
				break
			}
		}
	}
	problem.incomplete = true
	return problem
}

func (r statementTokens) neverClosed(bracket *frame) *mistake {
	return r.mistakeAt(bracket.opener, "this %q is never closed: it needs a %q", r.at(bracket.opener).text, bracket.closer())
}

// unclosedBracket blames an open bracket that has swallowed the statements after it.
func (r statementTokens) unclosedBracket(i int) *mistake {
	t := r.at(i)
	if !t.within.is(bracketFrame) || r.at(t.within.opener).partner >= 0 || t.is(")", "]", "}") {
		return nil
	}
	if t.is(terminator, "then", "do", "end") || r.line(i) > r.line(t.within.opener) && r.startsLine(i) {
		problem := r.neverClosed(t.within)
		problem.message += fmt.Sprintf(" before %s on line %d", r.describe(i), r.line(i))
		return problem
	}
	return nil
}

func (r statementTokens) misplacedBar(i int) *mistake {
	t := r.at(i)
	if t.kind != barToken && !t.is(",") || t.within.bracket() == '{' {
		return nil
	}
	// The game reaches over operands, arithmetic and bars, and outside brackets over commas too.
	inGame := func(j int) bool {
		u := r.at(j)
		nested := u.within != t.within || u.is("(", "[", "{") && (j > i || u.partner >= 0 && u.partner < i)
		return u.kind != endToken && (t.within == nil || j > t.within.opener && j != r.at(t.within.opener).partner) && (nested ||
			u.kind == atomToken || u.kind == fieldToken || u.kind == barToken || u.isArithmetic() || r.written(j) == "||" ||
			u.is(",") && !t.within.is(bracketFrame))
	}
	first, last := i, i
	for inGame(first - 1) {
		first--
	}
	for inGame(last + 1) {
		last++
	}
	if !slices.ContainsFunc(r.tokens[first:last+1], func(u token) bool { return u.kind == barToken && u.within == t.within }) {
		return nil
	}
	return r.mistakeAt(i, `a bar separates options only directly inside braces: write {%s}; conditions are joined by "or"`, r.quote(first, last, "a|b"))
}

// wrongDefinition explains a mistake in the first line of a def or ruleset.
func (r statementTokens) wrongDefinition(i int) *mistake {
	t := r.at(i)
	if r.at(i-1).is("loopy") && t.name() == "scoring" {
		return r.mistakeAt(i, "a ruleset cannot be both loopy and scoring, since endless play has no score")
	}
	if r.at(i - 1).is("loopy") {
		return r.expected(i, `"ruleset" after "loopy"`)
	}
	if !t.within.isDefinition() || !t.inHeader {
		return nil
	}
	keyword := r.at(t.within.opener).text
	switch i - t.within.opener {
	case 1:
		return r.expected(i, fmt.Sprintf("a name after %q", keyword))
	case 2:
		return r.expected(i, fmt.Sprintf("parameters in parentheses, as in %s %s(n)", keyword, r.quote(i-1, i-1, "f")))
	}
	if keyword == "def" {
		return r.expected(i, `"=" and the result, or a body on the next lines and then "end"`)
	}
	return r.expected(i, `the moves on the next lines, and then "end"`)
}

func (r statementTokens) misplacedCloser(i int) *mistake {
	t := r.at(i)
	switch {
	case !t.is(")", "]", "}") || t.partner >= 0:
		return nil
	case t.within.bracket() == 0:
		return r.mistakeAt(i, "this %q closes nothing: no bracket is open", t.text)
	case t.within.is(conditionalFrame):
		return r.mistakeAt(t.within.opener, `this "if" is never closed: it needs an "end" before the %q`, t.text)
	}
	opener := r.source.Locate(r.at(t.within.opener).start)
	return r.mistakeAt(i, "this %q does not match the %q at line %d, column %d, which needs a %q",
		t.text, r.at(t.within.opener).text, opener.Line, opener.Column, t.within.closer())
}

func (r statementTokens) misplacedBlockWord(i int) *mistake {
	t := r.at(i)
	inIf := t.within.is(ifFrame) || t.within.is(conditionalFrame)
	afterBlock := r.at(i-1).is("end") && r.at(r.at(i-1).partner).first
	switch {
	case t.operandDue && !t.first, t.inHeader:
		return nil
	case t.is("end") && t.within == nil:
		return r.mistakeAt(i, `this "end" closes nothing: no def, ruleset, if or loop is open`)
	case t.is("else", "elif") && inIf:
		return r.mistakeAt(i, `%q cannot follow the "else" of the same "if"`, t.text)
	case t.is("else", "elif") && t.within != nil && t.within.holdsStatements():
		return r.mistakeAt(i, `this %q belongs to no "if": the %q on line %d is still open`, t.text, r.at(t.within.opener).text, r.line(t.within.opener))
	case t.is("else", "elif"):
		return r.mistakeAt(i, `this %q belongs to no "if": write if c then a else b end`, t.text)
	case t.is(terminator) && t.within.is(conditionalFrame):
		return r.mistakeAt(i, `an "if" that gives a value has one expression in each branch, then "else" or "end"`)
	case afterBlock && t.kind == operatorToken:
		return r.mistakeAt(i, `this block is a statement and has no value; to compute with an "if", put it in parentheses`)
	case afterBlock:
		return r.expected(i, `a new line or ";" after "end"`)
	}
	return nil
}

func (r statementTokens) missingOperand(i int) *mistake {
	t, before := r.at(i), r.at(i-1)
	switch {
	case !t.operandDue:
		return nil
	case t.first && t.is(">"):
		return r.mistakeAt(i, `a statement cannot start with ">"; leave out the prompt of an example, or to continue a line, end it with the operator`)
	case t.first && t.kind == operatorToken:
		return r.mistakeAt(i, "a statement cannot start with %s; to continue a line, end it with the operator", r.describe(i))
	case t.first:
		return r.mistakeAt(i, "a statement cannot start with %s", r.describe(i))
	case before.is("break", "continue"):
		return r.expected(i, fmt.Sprintf(`a new line or ";" after %q`, before.text))
	case r.isStar(i - 1):
		return r.expected(i, fmt.Sprintf("a value to multiply by (to add the game star, write %s + *)", r.operandBefore(i-1)))
	case before.is("for"):
		return r.expected(i, `a name after "for"`)
	case before.is("if", "elif", "while"):
		return r.expected(i, fmt.Sprintf("a condition after %q", before.text))
	case before.kind == offerToken:
		return r.expected(i, fmt.Sprintf("the position to move to after %q", before.text))
	case r.written(i-1) == "":
		return r.expected(i, "a value")
	}
	return r.expected(i, "a value after "+r.describe(i-1))
}

// wrongLoopHeader explains a for whose name is not followed by in.
func (r statementTokens) wrongLoopHeader(i int) *mistake {
	first := r.operandStart(i - 1)
	switch {
	case !r.at(first - 1).is("for"):
		return nil
	case r.at(i).is(","):
		return r.mistakeAt(i, "unpacking takes square brackets: write for [%s, %s] in ...", r.operandBefore(i), r.operandAfter(i))
	}
	return r.expected(i, fmt.Sprintf(`"in", as in for %s in 1..10`, r.operandBefore(i)))
}

func (r statementTokens) misplacedSymbol(i int) *mistake {
	t := r.at(i)
	first := r.at(r.statementStart(i))
	switch {
	case t.is("=") && t.within.bracket() == '(' && r.at(i-1).name() != "" && !r.at(t.within.opener).operandDue:
		return r.mistakeAt(i, "arguments have no names or default values; to compare, write %s == %s", r.sumBefore(i), r.sumAfter(i))
	case t.is("="):
		return r.mistakeAt(i, "= binds a name, once in a statement; to compare, write %s == %s", r.sumBefore(i), r.sumAfter(i))
	case t.is("not"):
		return r.mistakeAt(i, `"not" stands before a condition, or in "not in"; "is not equal to" is !=`)
	case t.inHeader || !t.within.holdsStatements():
		return nil
	case t.is(",") && first.kind == offerToken:
		return r.mistakeAt(i, "%q offers one option: give each its own statement, or write %s g for g in [a, b]", first.text, first.text)
	case t.is(",") && first.is("assert"):
		return r.mistakeAt(i, `"assert" takes one condition and one message; join conditions with "and"`)
	case t.is(",") && r.separatedNumber(i) != nil:
		return r.separatedNumber(i)
	case t.is(","):
		return r.mistakeAt(i, "several values or names need square brackets, as in [%s, %s]", r.sumBefore(i), r.sumAfter(i))
	case t.is("if"):
		return r.trailingIf(i)
	case t.is("for"):
		return r.mistakeAt(i, `a comprehension needs square brackets, as in [f(x) for x in xs]; a loop starts with "for"`)
	}
	return nil
}

// adjacentOperands explains an operand, at token i, that directly follows another.
func (r statementTokens) adjacentOperands(i int) *mistake {
	if problem := cmp.Or(r.caretAsOperator(i), r.mixedNumber(i), r.separatedNumber(i)); problem != nil {
		return problem
	}
	t, before := r.at(i), r.at(i-1)
	left, right := r.operandBefore(i), r.operandAfter(i-1)
	_, leftString := before.value.(*String)
	_, rightString := t.value.(*String)
	switch written := r.written(i - 1); {
	case t.name() != "" && r.at(i+1).is("=") && t.within.holdsStatements():
		return r.expected(i, `a new line or ";" between two statements`)
	case t.isInfinitesimal() && r.touches(i-1) && !before.isNumeric():
		return r.mistakeAt(i, "only a number takes a suffix: write %s + %s", left, right)
	case t.isInfinitesimal() && before.isNumber():
		number := r.sumBefore(i)
		return r.mistakeAt(i, "a suffix touches its number: write %s%s to add, or %s * %s to multiply", number, right, number, right)
	case t.isInfinitesimal() && before.isInfinitesimal():
		return r.mistakeAt(i, "an operator is missing: write %s + %s; in a single literal the star comes last, as in ^*", left, right)
	case written == "*":
		if t.is("{", "[") {
			right = "(" + right + ")"
		}
		return r.mistakeAt(i, "the size of a nimber touches its star: write *%s, or put an operator after the star", right)
	case t.is("[") && r.touches(i-1) && before.isInfinitesimal():
		return r.mistakeAt(i, `%s is a game, not a list (v is "down"); only digits can follow an arrow in brackets, as in ^[2]`, left)
	case written == "^" || written == "↑" || written == "↓":
		return r.mistakeAt(i, "only digits can count arrows: write %s * %s, or put an operator after the arrow", right, written)
	case before.first && before.name() == "moves" && t.within.inRuleset():
		return r.mistakeAt(i-1, `a ruleset offers a move with "move", not "moves"`)
	case before.first && before.name() != "" && t.within.inRuleset() && isOfferWord(written):
		return r.mistakeAt(i-1, "a ruleset offers a move with %q, in small letters", strings.ToLower(written))
	case before.first && before.name() != "", before.name() == "tiny", before.name() == "miny":
		return r.mistakeAt(i, "a call needs parentheses: write %s(%s)", left, r.quote(i, r.sumEnd(i), "..."))
	case r.at(i-2).is("//") && !r.touches(i-2) && t.name() != "":
		return r.mistakeAt(i-2, "// divides; a comment starts with #")
	case leftString || rightString:
		return r.mistakeAt(i, `a comma or an operator is missing: + joins strings, and \" is a quote inside one`)
	case t.within.is(bracketFrame) && !r.touches(i-1):
		return r.mistakeAt(i, "a comma or an operator is missing: write %s, %s or %s * %s", left, right, left, right)
	}
	return r.mistakeAt(i, "an operator is missing: write %s * %s to multiply, or %s + %s to add", left, right, left, right)
}
