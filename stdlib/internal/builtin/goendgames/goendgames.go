// Package goendgames declares Go positions, which are a kind of game.
package goendgames

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/games/goban"
	"cgt/stdlib/internal/games/goban/board"
	"cgt/stdlib/internal/games/goban/diagram"
	"cgt/stdlib/internal/value/boards"
)

// Builtins returns the declarations for one interpreter.
func Builtins() []*eval.Builtin {
	solver := call.OnFirstUse(goban.New)
	return []*eval.Builtin{{
		Signatures: []string{"go(diagram[, alive[, dead[, prisoners]]])"},
		Summary:    "A Go endgame, scored by territory and prisoners. Black is X and Left, White is O and Right.",
		Details: "The diagram is the text of Sensei's Library, a grid or SGF. A line of dashes, a | beside the rows or a border of # is " +
			"the edge of the board. A stone lives if it is joined to a side that is no edge, if it can never be captured, " +
			`or if its chain is named in alive, as in "C3 Q16". Dead names dead stones, or points of territory. ` +
			"Prisoners is how many more stones Black has taken than White. " +
			"The count is mean(g), the miai value temperature(g), and the chilled value cool(g, 1). " +
			"draw, explain and play show the whole board. advise(g, player[, strategy][, komaster]) names a point, " +
			"and its field to is the position after that move.",
		Example: `> g = go("OXXXX|O...X|OXXXX")` + "\n> [g, cool(g, 1), advise(g, right).move]\n" + `[{2||1|*}, 5/4, "B2"]`,
		Pure:    true,
		Run:     func(c *eval.Call) eval.Value { return newEndgame(c, solver(c), readPosition(c)) },
	}, {
		Signatures: []string{"go_regions(g[, komaster])"},
		Summary:    "The regions of a Go position, each as a record of place, points, value, chilled, count and miai.",
		Details: "The place is the first empty point. The value of a region that depends on a ko is its own position, " +
			`and its chilled value is "ko". A settled region has the miai value -1, as every integer has.`,
		Example: `> go_regions(go("OXXXXXXO|O..XO.XO|OXXXOOOO"))[0]` + "\n" +
			`region(place = "B2", points = 2, value = {1|*}, chilled = 1/2, count = 1/2, miai = 1/2)`,
		Pure: true,
		Run:  regionRecords,
	}}
}

func readPosition(c *eval.Call) *goban.Position {
	text, isText := c.Args[0].AsString()
	if c.Args[0].IsList() {
		text = call.Joined(c, c.Args[0], "\n", c.String)
	} else if grid, isGrid := boards.AsGrid(c.Args[0]); isGrid {
		text = grid.String()
	} else if !isText {
		c.Reject("a diagram as text, as a list of rows or as a grid", c.Args[0])
	}
	b := readDiagram(c, text)
	if len(c.Args) > 3 {
		b.Prisoners += readPrisoners(c, c.Args[3])
	}
	var marks [2]board.Points
	for i, arg := range c.Args[1:min(len(c.Args), 3)] {
		marks[i] = readPoints(c, &b, arg)
	}
	p, err := goban.NewPosition(b, marks[0], marks[1])
	if err != nil {
		c.Failf("%s", err)
	}
	return p
}

func readDiagram(c *eval.Call, text string) board.Board {
	d, err := diagram.Read(text)
	if errors.Is(err, diagram.ErrTooLarge) {
		budget.Exceed(err.Error())
	}
	call.Check(c, err)
	if d.Komi != "" {
		c.Note(fmt.Sprintf("the record has a komi of %.10q, which is no part of the position: take it from the count for the result", d.Komi))
	}
	return d.Board
}

func readPrisoners(c *eval.Call, v eval.Value) int {
	const most = 1_000_000
	n, isInt := c.Number(v).Int64()
	if !isInt || c.Number(v).Abs().Cmp(number.Int(most)) > 0 {
		c.Reject("a whole number of prisoners, of at most a million", v)
	}
	return int(n)
}

// readPoints reads coordinates from one text, or from a list.
func readPoints(c *eval.Call, b *board.Board, v eval.Value) (points board.Points) {
	text, isText := v.AsString()
	if v.IsList() {
		text = call.Joined(c, v, " ", c.String)
	} else if !isText {
		c.Reject(`points as a string such as "C3 Q16"`, v)
	}
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		p, ok := b.Named(name)
		if !ok {
			c.Failf("%.10q is no point of the diagram: those run from A1 at the bottom left to %s, and there is no column I",
				name, b.Name(board.At(0, b.Cols-1)))
		}
		points = points.With(p)
	}
	return points
}
