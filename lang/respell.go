package lang

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

func respell(text string) plainText {
	unusual := func(r rune) bool { return r >= utf8.RuneSelf || r == '\\' || r == '$' }
	contained := func(pair string) bool { return strings.Contains(text, pair) }
	if !strings.ContainsFunc(text, unusual) && !slices.ContainsFunc([]string{"^{", "_{", "+_", "+/-", "{,}"}, contained) {
		return plainText{text: text}
	}
	r := respeller{text: chars(text), out: make([]byte, 0, len(text))}
	r.until()
	slices.SortStableFunc(r.refusals, func(a, b mistake) int { return int(a.at - b.at) })
	return plainText{string(r.out), r.pieces, r.refusals}
}

// until respells up to one of the closers, and returns where that ends, or false at the end of the text.
func (r *respeller) until(closers ...string) (Pos, bool) {
	for int(r.at) < len(r.text) {
		for _, closer := range closers {
			if end, ok := r.text.match(r.at, closer); ok {
				return end, true
			}
		}
		r.step()
	}
	return r.at, false
}

// step respells whatever stands at r.at.
func (r *respeller) step() {
	c, after := r.text.read(r.at)
	sign, isSign := r.text.sign(r.at)
	switch {
	case c == '#':
		r.copy(r.text.lineEnd(r.at))
		if r.math && r.text.has(r.at, "\n") {
			r.copy(r.at + 1)
		}
	case isQuote(c):
		r.copy(r.text.quoted(r.at).end)
	case r.spacingEnd(r.at) > r.at:
		r.spacing()
	case c == '\n':
		r.copy(after)
		r.lineStart, r.loneStar = after, nil
	case c == '^' && r.caretRaises(after):
		r.caret(after)
	case c == '_' && r.underscoreLowers(after):
		r.index(r.argument(after))
	case isWordStart(c) && !sign.is(superscript) && !sign.is(subscript):
		r.word(sign)
	case isSign:
		r.sign(sign)
	case c == '{':
		r.brace()
	case c == '-' && r.math: // LaTeX has \pm, so its +- adds a negative.
		r.replaceApart(after, "-")
	case c == '\uFE0E' || c == '\uFE0F': // They choose between an arrow and its emoji.
		r.replace(after, "")
	default:
		r.separated = r.separated || c == '|' || c == ','
		r.copy(after)
	}
}

// word copies a name, up to a superscript or subscript. A letter in the table counts only as a whole word.
func (r *respeller) word(first writtenSign) {
	_, end := r.text.read(r.at)
	for {
		c, after := r.text.read(end)
		sign, _ := r.text.sign(end)
		startsIndex := c == '_' && (r.math || r.text.has(after, "{"))
		if !IsNamePart(c) || startsIndex || sign.is(superscript) || sign.is(subscript) {
			break
		}
		end = after
	}
	if first.is(plainSign) && (first.text == string(r.text[r.at:end]) || first.plain[0] == '|') {
		r.sign(first)
	} else {
		r.copy(end)
	}
}

func (r *respeller) sign(sign writtenSign) {
	end := r.at + Pos(len(sign.text))
	if sign.isCommand() {
		r.commandEnd = end
		if r.loneStar != nil {
			r.refusals, r.loneStar = append(r.refusals, *r.loneStar), nil
		}
	}
	switch sign.kind {
	case plainSign, spacing:
		r.separated = r.separated || strings.ContainsAny(sign.plain, "|,")
		r.replaceApart(end, sign.plain)
	case lineBreak:
		r.commandEnd = r.text.skip(end, unicode.IsSpace)
		r.replace(r.commandEnd, "")
	case gameBrace:
		r.replace(end, "{")
		r.gameBraces(true)
	case mathDelimiter:
		r.delimited(sign.text)
	case fractionCommand:
		r.fractionOfArguments(end)
	case fractionSign:
		r.replaceApart(end, decomposed(sign.text))
	case superscript:
		r.superscripts()
	case subscript:
		r.index(r.script(r.at, subscript))
	case tinySign:
		r.tiny(sign)
	case rootSign:
		r.root(end)
	case refused:
		r.refuse(end, sign.meaning)
	}
}

// spacing drops the spaces that LaTeX does not print, where they would part a suffix from its number.
func (r *respeller) spacing() {
	end := r.spacingEnd(r.at)
	last, next := r.last(), r.text.peek(end)
	switch {
	case r.afterCommand(), isDigit(last) && r.hasSuffix(end), r.math && last == '*' && isDigit(next):
		r.replaceApart(end, "")
	case end == r.text.skip(r.at, isSpace):
		r.copy(end)
	default:
		r.replace(end, " ")
	}
}
