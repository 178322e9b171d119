package lang

import (
	"strings"
	"unicode"
)

// prefix reads a sign or star where an operand is due, and reports whether there was one.
func (s *scanner) prefix(r rune, after Pos) bool {
	next, afterNext := s.text.read(after)
	switch {
	case r == '*' && (next == '(' || isWordStart(next) && !followsOperand(s.text.word(after))):
		s.take(prefixToken, "*", after)
	case r == '*':
		s.infinitesimal()
	case r == '-' && isDigit(next):
		s.number(after)
	case r == '-' && next != '>':
		s.take(prefixToken, "-", after)
	case r == '+' && next == '-':
		s.take(prefixToken, "+-", afterNext)
	case r == '+' && (isDigit(next) || s.hasTiny(after)):
		s.take(prefixToken, "+", after)
	default:
		return false
	}
	return true
}

// An operatorSign is one way to write an operator. Its text is the usual way, where that differs.
type operatorSign struct {
	written string
	kind    tokenKind
	text    string
}

// operatorSigns is searched in order, so each comes before those that it starts with.
var operatorSigns = []operatorSign{
	{"+-", prefixToken, ""}, {"+=", foreignToken, ""}, {"++", foreignToken, ""}, {"+₂", operatorToken, "⊕"}, {"+", operatorToken, ""},
	{"->", operatorToken, ""}, {"-=", foreignToken, ""}, {"-", operatorToken, ""},
	{"//=", foreignToken, ""}, {"//", operatorToken, ""}, {"/=", foreignToken, ""}, {"/", operatorToken, ""},
	{"===", foreignToken, ""}, {"==", operatorToken, ""}, {"=<", foreignToken, ""}, {"=>", foreignToken, ""},
	{"=", symbolToken, ""}, {":=", symbolToken, "="}, {":", foreignToken, ""},
	{"**=", foreignToken, ""}, {"**", operatorToken, ""}, {"*=", foreignToken, ""}, {"*", operatorToken, ""},
	{"%=", foreignToken, ""}, {"%", operatorToken, ""},
	{"<=", operatorToken, ""}, {"<>", operatorToken, ""}, {"<|", operatorToken, ""}, {"<<", foreignToken, ""}, {"<", operatorToken, ""},
	{">=", operatorToken, ""}, {">>", foreignToken, ""}, {">", operatorToken, ""}, {"|>", operatorToken, ""},
	{"!==", foreignToken, ""}, {"!=", operatorToken, ""}, {"!", foreignToken, ""}, {"~=", foreignToken, ""},
	{"&&", foreignToken, ""}, {"&", operatorToken, ""},
	{"...", foreignToken, ""}, {"..", operatorToken, ""},
	{"·", operatorToken, "*"}, {"⊕", operatorToken, ""}, {fractionSlash, operatorToken, "/"},
	{"?", foreignToken, ""}, {`\`, foreignToken, ""},
}

func (s *scanner) operator(r rune) {
	if end, ok := s.text.match(s.at, "--"); ok && s.last().name() != "" && s.gap == s.at && s.atStatementEnd(end) {
		s.take(foreignToken, "--", end)
		return
	}
	for _, op := range operatorSigns {
		end, ok := s.text.match(s.at, op.written)
		if !ok {
			continue
		}
		if op.kind == prefixToken {
			s.add(operatorToken, "+", s.at, s.at) // a +- b is a + +-b
		}
		if op.text == "" {
			op.text = op.written
		}
		s.take(op.kind, op.text, end)
		return
	}
	s.fail(s.unknownCharacter(r))
}

func (s *scanner) unknownCharacter(r rune) *mistake {
	const singleQuotes = "'‘’`′"
	_, after := s.text.read(s.at)
	if problem := s.text.badByte(s.at, after); problem != nil {
		return problem
	}
	switch {
	case strings.ContainsRune(singleQuotes, r) && s.last().name() != "" && s.gap == s.at:
		return mistakef(s.at, "a name cannot contain %c; use letters, digits and _", r)
	case strings.ContainsRune(singleQuotes, r) && s.last().isNumber() && s.gap == s.at:
		return mistakef(s.at, "a number is written without separators, as in 1000000")
	case strings.ContainsRune(singleQuotes, r):
		end := s.text.skip(after, func(r rune) bool { return r != '\n' && !strings.ContainsRune(singleQuotes, r) })
		return mistakef(s.at, "a string takes double quotes: write %s", Quote(shortOr(string(s.text[after:end]), "text")))
	case r == 0:
		return mistakef(s.at, "unexpected invisible character U+0000; this %s", notUTF8)
	case !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Z) && !unicode.IsGraphic(r):
		return mistakef(s.at, "%U is no character, so this %s", r, notUTF8)
	case !unicode.IsGraphic(r) || unicode.IsMark(r):
		return mistakef(s.at, "unexpected invisible character %U; delete it", r)
	case r > unicode.MaxASCII:
		return mistakef(s.at, "unexpected character %c (%U)", r, r)
	}
	return mistakef(s.at, "unexpected character %c", r)
}

// bars reads a run of bars, which separates options only when the innermost bracket is a brace.
func (s *scanner) bars() {
	end := s.text.skip(s.at, func(r rune) bool { return r == '|' })
	switch {
	case s.open.bracket() == '{':
		s.dropTrailingComma()
	case end-s.at == 2:
		s.take(operatorToken, string(Confused), end)
		return
	}
	s.take(barToken, string(s.text[s.at:end]), end)
}

// isEmptySide reports whether the sign that ends at end is all that stands on one side of a bar.
func (s *scanner) isEmptySide(end Pos) bool {
	afterBar, next := s.last().kind == barToken, s.text.peek(s.ahead(end))
	return s.open.bracket() == '{' && (afterBar && next == '}' || (afterBar || s.last().is("{")) && next == '|')
}

func (s *scanner) field() {
	start := s.at + 1
	if word := s.text.word(start); word != "" {
		s.take(fieldToken, normalName(word), start+Pos(len(word)))
		return
	}
	if digits := string(s.text[start:s.text.skip(start, isDigit)]); digits != "" && s.operandDue {
		s.fail(mistakef(s.at, "a decimal needs a digit before its point: write 0.%s", shortOr(digits, "5")))
		return
	}
	if !s.inStatement {
		s.fail(mistakef(s.at, `a statement cannot start with "."; leave out the prompt of an example`))
		return
	}
	s.fail(mistakef(s.at, "a dot must be followed by the name of a field, as in m.to"))
}
