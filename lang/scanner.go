package lang

import "slices"

// A scanner cuts a text into tokens, one top-level statement at a time.
// It passes on most mistakes as tokens that the grammar will refuse, so that the message can quote both sides.
type scanner struct {
	text   chars
	at     Pos // the next character to read
	gap    Pos // where the last written token ended
	tokens []token

	open        *frame // the innermost open bracket or block
	operandDue  bool
	inStatement bool // the innermost statement has begun
	done        bool // the top-level statement is over

	docs     map[Pos]string // the comment above each definition
	refusals []mistake      // those of the respelling that are still ahead
	problem  *mistake       // the reason for an invalidToken
}

// newScanner returns a scanner for the statements from start on.
func newScanner(text plainText, start Pos) *scanner {
	passed, _ := slices.BinarySearchFunc(text.refusals, start, func(m mistake, p Pos) int { return int(m.at - p) })
	return &scanner{text: chars(text.text), at: start, refusals: text.refusals[passed:], gap: start, docs: map[Pos]string{}, operandDue: true}
}

// ahead returns the position of the first thing from p on that matters. Inside brackets a line end does not.
func (s *scanner) ahead(p Pos) Pos {
	if s.open.bracket() != 0 {
		return s.text.skipLines(p)
	}
	return s.text.skipBlanks(p)
}

// add appends a token without reading anything, and returns it.
func (s *scanner) add(kind tokenKind, text string, start, end Pos) *token {
	if len(s.tokens) == cap(s.tokens) {
		// Left to append, the tokens of a long statement would be copied five times over.
		s.tokens = slices.Grow(s.tokens, len(s.tokens))
	}
	s.tokens = append(s.tokens, token{
		kind: kind, text: text, start: start, end: end, partner: -1,
		within: s.open, inHeader: s.open.inHeader(), operandDue: s.operandDue, first: !s.inStatement,
	})
	s.inStatement = true
	s.operandDue = kind != atomToken && kind != fieldToken
	return s.last()
}

// take reads the text up to end as one token, and returns it.
func (s *scanner) take(kind tokenKind, text string, end Pos) *token {
	start := s.at
	s.at, s.gap = end, end
	return s.add(kind, text, start, end)
}

func (s *scanner) atom(value Expr, end Pos) *token {
	value.setSpan(Span{s.at, end})
	t := s.take(atomToken, "", end)
	t.value = value
	return t
}

// last returns the latest token of this top-level statement, or an endToken if it has none.
func (s *scanner) last() *token {
	if len(s.tokens) == 0 {
		return &token{kind: endToken}
	}
	return &s.tokens[len(s.tokens)-1]
}

// fail ends the scan. The problem is reported unless the tokens so far hold an earlier one.
func (s *scanner) fail(problem *mistake) {
	if s.problem == nil {
		s.problem = problem
		s.add(invalidToken, "", s.at, s.at)
	}
	s.done = true
}
