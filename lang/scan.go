package lang

// statement replaces s.tokens by those of the next top-level statement, and reports whether there is one.
func (s *scanner) statement() bool {
	s.tokens, s.done = s.tokens[:0], false
	for !s.done {
		s.at = s.ahead(s.at)
		s.next()
	}
	s.tokens = append(s.tokens, token{kind: endToken, start: s.gap, end: s.gap, partner: -1, within: s.open})
	return len(s.tokens) > 1
}

// next reads whatever stands at s.at.
func (s *scanner) next() {
	r, after := s.text.read(s.at)
	s.supplyThen()
	switch {
	case len(s.refusals) > 0 && s.refusals[0].at <= s.at:
		s.fail(&s.refusals[0])
	case r == endOfText:
		s.lineEnd()
		s.done = true
	case r == '\n':
		s.at = after
		s.lineEnd()
	case r == ';':
		s.semicolon()
	case r == ',':
		s.take(symbolToken, ",", after)
	case r == '[' && s.operandDue && s.emptyMap(after):
	case r == ':' && s.inSquareBrackets() && s.tokens[s.open.opener].operandDue && s.text.peek(after) != '=':
		s.take(symbolToken, ":", after)
	case r == '(' || r == '[' || r == '{':
		s.push(bracketFrame, string(r))
	case r == ')' || r == ']' || r == '}':
		s.closeBracket(r)
	case isDigit(r):
		s.number(s.at)
	case isArrow(r):
		s.infinitesimal()
	case isWordStart(r):
		s.word()
	case isQuote(r):
		s.stringLiteral()
	case r == '|' && s.text.peek(after) != '>':
		s.bars()
	case (r == '∅' || r == '·') && s.isEmptySide(after):
		s.at, s.gap = after, after
	case r == '∅':
		s.atom(&List{}, after)
	case r == '.' && s.text.peek(after) != '.':
		s.field()
	case s.operandDue && s.prefix(r, after):
	default:
		s.operator(r)
	}
}
