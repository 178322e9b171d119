package lang

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// A respeller makes the plain text.
type respeller struct {
	text     chars
	at       Pos
	out      []byte
	pieces   []piece
	refusals []mistake

	depth      int  // of braces
	groups     int  // the depth of LaTeX groups
	math       bool // inside LaTeX, where bare braces only group and ^ raises
	separated  bool // the innermost braces have had a bar or a comma
	commandEnd Pos  // where the latest LaTeX command ended, or 0
	lineStart  Pos
	loneStar   *mistake // for a {*} on this line, should the line turn out to be LaTeX
}

// spacingEnd returns the end of the spaces from p on, LaTeX's included.
func (r *respeller) spacingEnd(p Pos) Pos {
	for {
		c, after := r.text.read(p)
		sign, _ := r.text.sign(p)
		switch {
		case isSpace(c), r.math && (c == '\n' || c == '~'), c == '\\' && r.text.has(after, " "):
			p = after
		case sign.is(spacing):
			p += Pos(len(sign.text))
		default:
			return p
		}
	}
}

// hasSuffix reports whether LaTeX for an arrow, or for a star that may not be a product, stands at p.
func (r *respeller) hasSuffix(p Pos) bool {
	if r.math && r.text.has(p, "{") {
		p++
	}
	first, end := r.text.read(p)
	sign, _ := r.text.sign(p)
	if sign.is(plainSign) {
		first, end = chars(sign.plain).peek(0), p+Pos(len(sign.text))
	}
	star := first == '*' && !r.text.hasOperand(r.spacingEnd(end))
	return (r.math || sign.isCommand()) && (star || first == '↑' || first == '↓')
}

func (r *respeller) afterCommand() bool { return r.commandEnd > 0 && r.commandEnd == r.at }

func (r *respeller) afterReplacement() bool {
	return r.at > 0 && len(r.pieces) > 0 && r.pieces[len(r.pieces)-1].written == r.at
}

// afterGroup reports whether a group or an argument of LaTeX has just ended.
func (r *respeller) afterGroup() bool { return r.afterReplacement() && r.text.has(r.at-1, "}") }

// last returns the latest character of the plain text.
func (r *respeller) last() rune {
	c, _ := utf8.DecodeLastRune(r.out)
	return c
}

// lastWord returns the name or the digits that the plain text ends in, or the end of a very long one.
func (r *respeller) lastWord() string {
	tail := r.out[max(0, len(r.out)-256):]
	return string(tail[len(bytes.TrimRightFunc(tail, IsNamePart)):])
}

// copy takes the text up to end as it is.
func (r *respeller) copy(end Pos) {
	r.out, r.at = append(r.out, r.text[r.at:end]...), end
}

// replace puts plain in the place of the text up to end.
func (r *respeller) replace(end Pos, plain string) {
	start := Pos(len(r.out))
	for len(r.pieces) > 0 && r.pieces[len(r.pieces)-1].plain == start {
		r.pieces = r.pieces[:len(r.pieces)-1] // an empty one
	}
	r.out = append(r.out, plain...)
	r.pieces = append(r.pieces, piece{start, r.at, true}, piece{Pos(len(r.out)), end, false})
	r.at = end
}

// replaceApart is replace, with a space on each side where two tokens would run together.
func (r *respeller) replaceApart(end Pos, plain string) {
	joins := func(a, b rune) bool {
		alphanumeric := func(c rune) bool { return unicode.IsLetter(c) || isDigit(c) }
		return alphanumeric(a) && alphanumeric(b) || a == '+' && (b == '+' || b == '-')
	}
	if plain != "" && joins(r.last(), chars(plain).peek(0)) {
		r.replace(r.at, " ")
	}
	r.replace(end, plain)
	if next, _ := r.text.sign(end); joins(r.last(), r.text.peek(end)) && !next.is(superscript) && !next.is(subscript) {
		r.replace(end, " ")
	}
}

// refuse records that the text up to end cannot be read.
func (r *respeller) refuse(end Pos, message string) {
	r.refusals = append(r.refusals, mistake{at: Pos(len(r.out)), message: message})
	r.replace(end, "?")
}
