// Package notation holds mathematics as typed pieces: numbers, names, ups, stars, braces and the like.
// Whoever writes a value says what its pieces are, and package display spells them for each medium.
package notation

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cgt/eval/number"
)

// Math is a row of pieces. It is kept as its text, with the kind of each byte beside it, so that
// plain output costs nothing more and a huge value takes only twice the room of its text.
type Math struct {
	text string
	// kinds may be shorter than the text, whose rest is then Source.
	kinds []Kind
}

// Of returns mathematics of one piece.
func Of(kind Kind, text string) Math {
	var b Builder
	b.Add(kind, text)
	return b.Math()
}

// String returns the text in ASCII, which reads back as the value.
func (m Math) String() string { return m.text }

// Pieces returns the pieces in order. None of them is Source.
func (m Math) Pieces() iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for at := 0; at < len(m.text); {
			kind, end := m.pieceAt(at)
			if kind != Source && !yield(Piece{kind, m.text[at:end]}) || kind == Source && !readSource(m.text[at:end], yield) {
				return
			}
			at = end
		}
	}
}

func (m Math) pieceAt(start int) (kind Kind, end int) {
	if start >= len(m.kinds) {
		return Source, len(m.text)
	}
	kind = m.kinds[start]
	switch {
	case kind >= Up:
		return kind, min(start+len(signs[kind]), len(m.text))
	case kind == Punctuation:
		_, size := utf8.DecodeRuneInString(m.text[start:])
		return kind, start + size
	}
	for end = start; end < len(m.kinds) && m.kinds[end] == kind; {
		end++
	}
	if kind == Source && end == len(m.kinds) {
		end = len(m.text)
	}
	return kind, end
}

// Slice returns the bytes from start to end, or as many of them as there are.
func (m Math) Slice(start, end int) Math {
	typed := len(m.kinds)
	return Math{m.text[start:min(end, len(m.text))], m.kinds[min(start, typed):min(end, typed)]}
}

// Cut returns m if it has at most limit bytes, and else its start and three dots.
func (m Math) Cut(limit int) Math {
	if len(m.text) <= limit {
		return m
	}
	for limit > 0 && !utf8.RuneStart(m.text[limit]) {
		limit--
	}
	// A part of a piece is no longer of its kind.
	whole := 0
	for _, end := m.pieceAt(0); end <= limit; _, end = m.pieceAt(end) {
		whole = end
	}
	for whole > 0 && m.kinds[whole-1] == Source {
		whole--
	}
	return Math{m.text[:limit] + signs[Dots], m.kinds[:whole]}
}

// Builder makes mathematics a piece at a time. Text that follows text of its own kind joins it.
type Builder struct {
	text  strings.Builder
	kinds []Kind
}

// Len counts the bytes of the text.
func (b *Builder) Len() int { return b.text.Len() }

// Math returns what has been built so far.
func (b *Builder) Math() Math { return Math{b.text.String(), slices.Clip(b.kinds)} }

// Add adds a piece that is no sign.
func (b *Builder) Add(kind Kind, text string) {
	b.text.WriteString(text)
	if kind != Source {
		b.mark(kind, len(text))
	}
}

// mark gives a kind to the last bytes of the text. Any before them that have none yet are Source.
func (b *Builder) mark(kind Kind, bytes int) {
	end := b.text.Len()
	if cap(b.kinds) < end {
		b.kinds = append(make([]Kind, 0, 2*end), b.kinds...)
	}
	b.kinds = b.kinds[:end]
	for i := end - bytes; i < end; i++ {
		b.kinds[i] = kind
	}
}

// Sign adds signs.
func (b *Builder) Sign(kinds ...Kind) {
	for _, kind := range kinds {
		b.Add(kind, signs[kind])
	}
}

// Number adds x, after a minus if it is negative.
func (b *Builder) Number(x number.Number) {
	if x.Sign() < 0 {
		b.Sign(Minus)
		x = x.Neg()
	}
	n, isSmall := x.Int64()
	switch {
	case isSmall: // Most numbers are, and need no string of their own.
		var digits [20]byte
		written, _ := b.text.Write(strconv.AppendInt(digits[:0], n, 10))
		b.mark(Digits, written)
	case x.IsInt():
		b.Add(Digits, x.String())
	default:
		b.Add(Fraction, x.String())
	}
}

// Leading adds the sign before a term of a sum. The first term, which is not added, has no plus.
func (b *Builder) Leading(sign int, isAdded bool) {
	switch {
	case isAdded && sign < 0:
		b.Sign(Space, Minus, Space)
	case isAdded:
		b.Sign(Space, Plus, Space)
	case sign < 0:
		b.Sign(Minus)
	}
}

// Over adds the stroke of a division.
func (b *Builder) Over() {
	b.Sign(Space)
	b.Add(Punctuation, "/")
	b.Sign(Space)
}

// Bracketed calls write, between parentheses if they are needed.
func (b *Builder) Bracketed(isNeeded bool, write func()) {
	if isNeeded {
		b.Sign(Open)
		defer b.Sign(Close)
	}
	write()
}

// Append adds all of m.
func (b *Builder) Append(m Math) {
	start := b.text.Len()
	b.text.WriteString(m.text)
	if len(m.kinds) > 0 {
		b.mark(Source, 0)
		copy(b.kinds[start:], m.kinds)
	}
}
