package diagram

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"cgt/stdlib/internal/games/goban/board"
)

// row is a line of a diagram, with a sign for each point.
type row struct {
	line  int
	signs []string
	// left and right say that an edge is drawn there, and isEdge that the row is only an edge.
	left, right, isEdge bool
}

// Word processors turn hyphens into dashes.
const (
	dashes = "-–—−─"
	bars   = "|│"
)

// newRow takes the edges off a line, and splits the rest into signs. Only a number has several characters,
// and only in a row with spaces between all its points.
func newRow(line int, text string) row {
	text = strings.TrimFunc(text, unicode.IsSpace)
	if strings.ContainsAny(text, dashes) && strings.Trim(text, dashes+bars+"+┌┐└┘ \t\u00a0") == "" {
		return row{line: line, isEdge: true}
	}
	inner := strings.TrimLeft(text, bars)
	r := row{line: line, left: inner != text}
	text = strings.TrimRight(inner, bars)
	r.right = inner != text
	r.signs = strings.Fields(text)
	if len(r.signs) == 1 || slices.ContainsFunc(r.signs, func(sign string) bool { return len([]rune(sign)) > 1 && !isNumber(sign) }) {
		r.signs = strings.Split(strings.Join(r.signs, ""), "")
	}
	return r
}

func isNumber(sign string) bool { return sign != "" && strings.Trim(sign, "0123456789") == "" }

// frame returns an empty board of the size and edges that the rows show, and the rows that hold its points.
func frame(rows []row) (board.Board, []row, error) {
	var b board.Board
	if len(rows) > 0 && rows[0].isEdge {
		b.Edges.Top, rows = true, rows[1:]
	}
	if len(rows) > 0 && rows[len(rows)-1].isEdge {
		b.Edges.Bottom, rows = true, rows[:len(rows)-1]
	}
	if len(rows) == 0 || len(rows[0].signs) == 0 && !rows[0].isEdge {
		return b, nil, errors.New("the diagram has no points")
	}
	first := rows[0]
	b.Rows, b.Cols, b.Edges.Left, b.Edges.Right = len(rows), len(first.signs), first.left, first.right
	for i, r := range rows {
		switch {
		case r.isEdge:
			return b, nil, errorAt(r.line, "an edge lies between two rows; give one diagram at a time")
		case i >= board.MaxSide || len(r.signs) > board.MaxSide:
			return b, nil, errorAt(r.line, "%w", ErrTooLarge)
		case len(r.signs) != b.Cols:
			return b, nil, errorAt(r.line, "this row has %d points, but the first has %d", len(r.signs), b.Cols)
		case r.left != first.left || r.right != first.right:
			return b, nil, errorAt(r.line, "a | for the edge must be in every row or in none")
		}
	}
	return b, rows, nil
}

// alphabet has the signs of a kind of diagram.
type alphabet struct {
	stones [2]string
	empty  string
}

// place puts the stones of the rows on the board. It asks other about each sign that it does not know.
func (a alphabet) place(b *board.Board, rows []row, other func(sign string, p board.Point, line int) bool) error {
	for i, r := range rows {
		for col, sign := range r.signs {
			p, isOne := board.At(i, col), len([]rune(sign)) == 1
			switch {
			case isOne && strings.Contains(a.stones[board.Black], sign):
				b.Stones[board.Black] = b.Stones[board.Black].With(p)
			case isOne && strings.Contains(a.stones[board.White], sign):
				b.Stones[board.White] = b.Stones[board.White].With(p)
			case isOne && strings.Contains(a.empty, sign):
			case other == nil || !other(sign, p, r.line):
				return errorAt(r.line, "point %d is %.10q; write X for Black, O for White and . for an empty point", col+1, sign)
			}
		}
	}
	return nil
}
