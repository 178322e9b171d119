package lang

import (
	"slices"
	"strings"
)

// A plainText is a source as the scanner reads it: outside strings and comments, each entry of
// the table of spellings is replaced by its plain text.
type plainText struct {
	text     string
	pieces   []piece   // none if nothing was replaced
	refusals []mistake // in the order of the text
}

// A piece of the plain text runs to the next one. It is a copy, or replaces what was written.
type piece struct {
	plain, written Pos
	replaced       bool
}

// written returns the offset in the written text of position p.
func (t *plainText) written(p Pos) int {
	after, _ := slices.BinarySearchFunc(t.pieces, p+1, func(c piece, p Pos) int { return int(c.plain - p) })
	if after == 0 {
		return int(p)
	}
	c := t.pieces[after-1]
	if c.replaced {
		return int(c.written)
	}
	return int(c.written + p - c.plain)
}

// without returns the text with spaces in the place of a span, so that all else keeps its position.
func (t plainText) without(span Span) plainText {
	t.text = t.text[:span.Pos] + strings.Repeat(" ", int(span.End-span.Pos)) + t.text[span.End:]
	t.refusals = slices.DeleteFunc(slices.Clone(t.refusals), func(m mistake) bool { return span.Contains(m.at) })
	return t
}
