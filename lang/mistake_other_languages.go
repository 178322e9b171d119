package lang

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file explains mistakes that are right in Python, C or CGSuite.

// foreignWord explains a refusal at token i by a word near it that is a keyword elsewhere.
func (r statementTokens) foreignWord(i int) *mistake {
	for _, j := range []int{i, i - 1, r.statementStart(i)} {
		if word := r.at(j).name(); word == "elseif" || word == "elsif" {
			return r.mistakeAt(j, `write "elif" instead of %q`, word)
		}
	}
	if before := r.at(i - 1); before.name() == "lambda" {
		return r.mistakeAt(i-1, "a function is written with an arrow: %s -> ..., or (a, b) -> ...", r.quote(i, r.operandEnd(i), "x"))
	}
	if first := r.statementStart(i); i == first+1 && r.at(i).name() != "" {
		switch word := r.at(first).name(); word {
		case "function", "func", "fn", "fun":
			return r.mistakeAt(first, `write "def" instead of %q`, word)
		case "let", "var", "local", "const":
			return r.mistakeAt(first, "a name needs no %q: write %s = ...", word, r.literal(i))
		case "foreach":
			return r.mistakeAt(first, `write "for" instead of %q`, word)
		case "from":
			return r.mistakeAt(first, `a file is imported whole, as in import "helpers.cgt"`)
		}
	}
	return r.foreignOperatorWord(i)
}

func (r statementTokens) foreignOperatorWord(i int) *mistake {
	word := r.at(i).name()
	if word == "" || r.at(i).operandDue || r.operandEnd(i+1) < 0 {
		return nil
	}
	left, right := r.operandBefore(i), r.operandAfter(i)
	switch word {
	case "xor":
		return r.mistakeAt(i, "xor is a function: write xor(%s, %s)", left, right)
	case "mod":
		return r.mistakeAt(i, "the remainder is written %s %% %s", left, right)
	case "div":
		return r.mistakeAt(i, "division that rounds down is written %s // %s", left, right)
	case "is":
		return r.mistakeAt(i, `there is no "is": compare with == or !=`)
	case "to":
		return r.mistakeAt(i, "a range is written %s..%s", left, right)
	}
	return nil
}

// foreignSymbol explains token i if it is an operator or mark of another language.
func (r statementTokens) foreignSymbol(i int) *mistake {
	t := r.at(i)
	if t.operandDue && (t.is("//") && (t.first || r.startsLine(i)) || r.text().has(t.start, "/*")) {
		return r.mistakeAt(i, "a comment starts with # and runs to the end of its line")
	}
	if t.is("...") || t.is("..") && t.operandDue && r.at(i-1).is(",") {
		if !t.operandDue {
			return r.mistakeAt(i, "a range has two dots: write %s..%s", r.sumBefore(i), r.sumAfter(i))
		}
		return r.mistakeAt(i, "dots cannot stand for the items left out: write a comprehension, as in {k for k in 0..9 |}; the game {0, 1, 2, ... |} is omega")
	}
	if t.kind != foreignToken {
		return nil
	}
	left, right := r.operandBefore(i), r.sumAfter(i)
	if t.operandDue {
		left = "a"
	}
	switch t.text {
	case ":":
		return r.colon(i)
	case "&&":
		return r.mistakeAt(i, `write "and" instead of &&`)
	case "!":
		return r.mistakeAt(i, `there is no ! operator: write not %s, or != for "is not equal to"`, right)
	case "===":
		return r.mistakeAt(i, "write == instead of ===")
	case "!==", "~=":
		return r.mistakeAt(i, "write != instead of %s", t.text)
	case "=<":
		return r.mistakeAt(i, "write <= instead of =<")
	case "=>":
		return r.mistakeAt(i, "there is no =>: write >= to compare, or -> for a function")
	case "++", "--":
		return r.mistakeAt(i, "there is no %s: write %s = %s %c 1", t.text, left, left, t.text[0])
	case "<<":
		return r.mistakeAt(i, "there is no <<: write %s * 2 ** %s to shift", left, r.operandAfter(i))
	case ">>":
		return r.mistakeAt(i, "there is no >>: write %s // 2 ** %s to shift", left, r.operandAfter(i))
	case "?":
		return r.mistakeAt(i, "there is no ? operator: write if c then a else b end; for help, write help(name)")
	case `\`:
		if command := r.text().skip(t.end, isLatin); command > t.end {
			return r.mistakeAt(i, "cgt does not read the LaTeX command %s: write the game as in {1/2|^*}, or with \\{ \\mid \\} \\frac \\ast \\uparrow", shortOr(r.source.text[t.start:command], "here"))
		}
		return r.mistakeAt(i, "unexpected backslash; a line continues by itself when it ends in an operator or a comma, or a bracket is open")
	}
	op := strings.TrimSuffix(t.text, "=")
	if op != "+" && r.sumEnd(i+1) != r.operandEnd(i+1) {
		right = "(" + right + ")"
	}
	return r.mistakeAt(i, "there is no %s: write %s = %s %s %s", t.text, left, left, op, right)
}

func (r statementTokens) colon(i int) *mistake {
	switch t := r.at(i); {
	case t.inHeader && t.within.isDefinition():
		return r.mistakeAt(i, `no colon is needed: start the body on the next line and close it with "end", or write def f(x) = ...`)
	case t.inHeader:
		return r.mistakeAt(i, `write %q, or just end the line, instead of a colon; the block closes with "end"`, t.within.bodyWord())
	case t.first && r.at(i+1).name() != "" && r.touches(i):
		return r.mistakeAt(i, "a command such as :%s works only at the start of an input in the REPL", r.at(i+1).name())
	case r.at(i-1).first && t.within.inRuleset() && isOfferWord(r.written(i-1)):
		return r.mistakeAt(i, "an offer takes no colon: write %s G", strings.ToLower(r.written(i-1)))
	case r.at(i - 1).is("else"):
		return r.mistakeAt(i, `"else" takes no colon; the block closes with "end"`)
	case t.within.bracket() == '[' && !r.at(t.within.opener).operandDue:
		return r.mistakeAt(i, "a slice is written with a range that includes both ends: write %s", r.slice(i))
	case t.within.bracket() == '{':
		return r.mistakeAt(i, "braces hold a game, whose sides are separated by a bar, as in {1|0}; a map takes square brackets, as in [k: x]")
	}
	return r.mistakeAt(i, "unexpected colon; an ordinal sum is written ordinal_sum(g, h), and a range 1..n")
}

// isOfferWord reports whether a word offers a move, or would in small letters.
func isOfferWord(word string) bool {
	return slices.Contains([]string{"left", "right", "move"}, strings.ToLower(word))
}

// slice translates the Python slice whose colon is token i.
func (r statementTokens) slice(i int) string {
	opener := r.at(i).within.opener
	list := "xs"
	if !r.at(opener).operandDue {
		list = r.quote(r.operandStart(opener-1), opener-1, list)
	}
	first, last := r.quote(opener+1, i-1, "0"), r.quote(i+1, r.sumEnd(i+1), "len("+list+")")
	if n, err := strconv.Atoi(last); err == nil {
		return fmt.Sprintf("%s[%s..%d]", list, first, n-1)
	}
	return fmt.Sprintf("%s[%s..%s - 1]", list, first, last)
}

// trailingIf explains an if, at token i, that follows a value and is no clause.
func (r statementTokens) trailingIf(i int) *mistake {
	return r.mistakeAt(i, `"if" comes before the value it chooses: write if c then %s else ... end`, r.sumBefore(i))
}

// caretChain matches three or more operands with carets between them.
var caretChain = regexp.MustCompile(`^\w+( *\^ *\w+){2,}`)

// caretAsOperator explains a ^ b, which the scanner has read as two or three operands. Token i is the second.
func (r statementTokens) caretAsOperator(i int) *mistake {
	if operands := caretChain.FindString(r.source.text[r.at(r.operandStart(i-1)).start:]); operands != "" {
		parts := strings.Split(strings.ReplaceAll(shortOr(operands, "a^b^c"), " ", ""), "^")
		return r.mistakeAt(i, "^ is the game up, not an operator: write xor(%s) for a nim-sum, or %s for a power", strings.Join(parts, ", "), strings.Join(parts, " ** "))
	}
	var left, right string
	at := r.at(i).start
	switch before, written := r.at(i-1), r.written(i); {
	case written == "^" && r.at(i+1).is("-") && r.touches(i+1): // a^-1
		left, right = r.operandBefore(i), "-"+r.operandAfter(i+1)
	case written == "^" && r.operandEnd(i+1) >= 0: // a ^ b
		left, right = r.operandBefore(i), r.operandAfter(i)
	case strings.HasPrefix(written, "^") && isDigit(chars(written).peek(1)): // a^2
		left, right = r.operandBefore(i), shortOr(written[1:], "b")
	case r.endsInCaret(i-1) && r.at(i).startsOperand(): // 2^n
		left, _ = r.parts(i - 1)
		right, at = r.operandAfter(i-1), before.suffix
	default:
		return nil
	}
	if arithmetic, ok := r.arithmeticReading(i - 1); ok {
		left = arithmetic
	}
	return mistakef(at, "^ is the game up, not an operator: write %s ** %s for a power, or xor(%s, %s) for a nim-sum", left, right, left, right)
}
