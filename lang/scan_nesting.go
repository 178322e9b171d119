package lang

import (
	"math/big"
	"strings"
)

// push reads the token that opens a frame.
func (s *scanner) push(kind frameKind, text string) {
	f := new(frame)
	if s.open != nil {
		*f = *s.open
	}
	f.depth++
	if f.depth > maxDepth {
		s.fail(tooDeep(s.at))
		return
	}
	f.kind, f.opener, f.parent, f.header = kind, len(s.tokens), s.open, kind != bracketFrame
	if kind == bracketFrame {
		f.innermost = rune(text[0])
		f.braces = f.braces || text == "{"
	} else if f.isDefinition() {
		f.ruleset, f.scoring = kind == rulesetFrame, s.last().is("scoring")
	}
	s.symbol(text)
	s.open = f
}

// pop closes the innermost frame with the latest token.
func (s *scanner) pop() {
	s.last().partner, s.tokens[s.open.opener].partner = s.open.opener, len(s.tokens)-1
	s.open, s.operandDue = s.open.parent, false
}

// symbol reads a keyword or bracket.
func (s *scanner) symbol(text string) {
	s.take(symbolToken, text, s.at+Pos(len(text)))
}

func (s *scanner) closeBracket(r rune) {
	if !s.open.is(bracketFrame) || s.open.closer() != string(r) {
		s.symbol(string(r))
		return
	}
	s.dropTrailingComma()
	s.supplyLastIndex()
	s.symbol(s.open.closer())
	s.pop()
	if r == ')' && s.open.isDefinition() && s.open.header {
		s.afterParameters()
	}
}

func (s *scanner) inSquareBrackets() bool { return s.open.is(bracketFrame) && s.open.bracket() == '[' }

// emptyMap reads [:], whose bracket ends at after, and reports whether that is what stands here.
func (s *scanner) emptyMap(after Pos) bool {
	colon := s.text.skipLines(after)
	if s.text.peek(colon) != ':' {
		return false
	}
	closer := s.text.skipLines(colon + 1)
	if s.text.peek(closer) != ']' {
		return false
	}
	s.atom(&Map{Pairs: &List{Span: Span{s.at, closer + 1}}}, closer+1)
	return true
}

// supplyLastIndex reads xs[i..] as xs[i..-1].
func (s *scanner) supplyLastIndex() {
	if s.inSquareBrackets() && !s.tokens[s.open.opener].operandDue && s.last().is(string(Through)) {
		here := Span{s.gap, s.gap}
		s.add(atomToken, "", s.gap, s.gap).value = &Negate{here, &Number{here, big.NewRat(1, 1)}}
	}
}

// afterParameters decides whether a definition has a block.
func (s *scanner) afterParameters() {
	next := s.ahead(s.at)
	if s.text.hasAssignment(next) {
		s.open = s.open.parent
	} else if word := s.text.word(next); word == "move" || isReserved(word) && word != "do" {
		s.supplyBodyWord(s.gap)
	}
}

func (s *scanner) dropTrailingComma() {
	if t := s.last(); t.is(",") && !t.operandDue {
		s.tokens, s.operandDue = s.tokens[:len(s.tokens)-1], false
	}
}

// beginBody follows a then, do or else.
func (s *scanner) beginBody() {
	if s.open != nil {
		s.open.header = false
	}
	s.inStatement = !s.open.holdsStatements()
}

// supplyBodyWord adds the then or do that a line end or semicolon, ending at end, stands for.
func (s *scanner) supplyBodyWord(end Pos) {
	s.add(symbolToken, s.open.bodyWord(), min(s.gap, end), end)
	s.beginBody()
}

// supplyThen lets then be left out inside brackets too, when the next line cannot continue the condition.
func (s *scanner) supplyThen() {
	if s.open.is(conditionalFrame) && s.open.header && !s.operandDue &&
		s.text.hasOperand(s.at) && strings.Contains(string(s.text[s.gap:s.at]), "\n") {
		s.supplyBodyWord(s.gap)
	}
}

// lineEnd ends the statement or header, unless a bracket is open or the line ends in an operator or comma.
func (s *scanner) lineEnd() {
	t := s.last()
	continues := t.kind == operatorToken || t.is(",", "=", "-", "+-")
	if s.open.bracket() == 0 && !continues {
		s.separate(s.gap)
	}
}

func (s *scanner) semicolon() {
	if s.open.is(bracketFrame) {
		s.symbol(terminator)
		return
	}
	start := s.at
	s.at++
	s.gap = start
	s.separate(start + 1)
	s.gap = start + 1
}

// separate acts on a line end or semicolon, which runs from s.gap to end.
func (s *scanner) separate(end Pos) {
	switch {
	case s.open.inHeader():
		if next := s.text.skipLines(s.at); s.text.word(next) == s.open.bodyWord() {
			s.at = next
		} else {
			s.supplyBodyWord(end)
		}
	case s.open.is(conditionalFrame):
		// A branch is one expression, so a line may end only before or after it.
		next := s.text.skipLines(s.at)
		word := s.text.word(next)
		if s.last().is("then", "else") || word == "elif" || word == "else" || word == "end" || s.text.peek(next) == endOfText {
			s.at = next
		} else {
			s.add(symbolToken, terminator, s.gap, end)
		}
	default:
		s.endStatement(s.gap, end)
	}
}

// endStatement adds a terminator if a statement has begun.
func (s *scanner) endStatement(start, end Pos) {
	if s.inStatement {
		s.add(symbolToken, terminator, start, end)
		s.inStatement, s.done = false, s.open == nil
	}
}

func (s *scanner) atStatementEnd(p Pos) bool {
	r := s.text.peek(s.ahead(p))
	return r == '\n' || r == ';' || r == endOfText
}
