package lang

import (
	"slices"
	"strings"
)

// ParseAll gets past a mistake by blanking out the innermost statement that holds it, and reading the
// top-level statement again. Brackets and ends cannot be trusted there, so indentation says where it ends.

// statementAround returns the text to leave out for a mistake at p.
func (r statementTokens) statementAround(p Pos) Span {
	text, i := r.text(), 0
	for i+2 < len(r.tokens) && r.tokens[i+1].start <= p {
		i++
	}
	i = r.statementStart(i)
	if t := r.at(i); t.is("elif", "else", "end") && t.within != nil {
		i = r.statementStart(t.within.opener)
	}
	// A block that is open on the same line loses its end, so it goes too.
	lineStart := text.lineStart(r.at(i).start)
	for r.at(i).within != nil && r.at(r.at(i).within.opener).start >= lineStart {
		i = r.statementStart(r.at(i).within.opener)
	}
	start := min(p, r.at(i).start)
	margin := text.skip(lineStart, isSpace) - lineStart
	opensBlock := r.at(i).is("def", "ruleset", "loopy", "scoring", "if", "for", "while") || r.at(i+2).is("if")

	end := text.lineEnd(max(p, r.at(i).start))
	for next := text.skipLines(end); text.peek(next) != endOfText; next = text.skipLines(end) {
		indent := next - text.lineStart(next)
		closes := strings.ContainsRune(")]}", text.peek(next)) || opensBlock && slices.Contains([]string{"elif", "else", "end"}, text.word(next))
		if indent < margin || indent == margin && !closes {
			break
		}
		end = text.lineEnd(next)
	}
	return Span{start, end}
}
