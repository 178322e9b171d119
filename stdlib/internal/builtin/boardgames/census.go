package boardgames

import (
	"fmt"
	"slices"
	"time"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/shape/grid"
	"cgt/stdlib/internal/shape/polyomino"
	"cgt/stdlib/internal/slice"
	"cgt/stdlib/internal/theory/census"
	"cgt/stdlib/internal/value/boards"
)

// censusRow is a position that a census has found.
type censusRow = census.Found[eval.Value]

// censusGames has the solvers of the built-in games whose symmetries a census may trust, by name.
type censusGames map[string]func(*eval.Call) census.Game

// censusQuery is what a call asks for.
type censusQuery struct {
	rows, cols int64
	shapes     *polyomino.Shapes
	least      number.Number
}

func censusBuiltin(builtIn []*eval.Builtin, symmetric censusGames) *eval.Builtin {
	return &eval.Builtin{
		Signatures: []string{"census(rules, rows, cols[, min_temperature[, part, parts]])", "census(rules, family[, measure[, least]])"},
		Summary:    "Every connected position that fits a frame, or every position of a family, hottest first.",
		Details: "Each is a record of position, value and temperature. For a frame, the rules are domino, or any ruleset or function " +
			"of one board of . and # cells. Boards are cropped. A reflection is left out if it has the same value, and " +
			"a turned board if it has the same value or the negative. Parts count from 1, and joined they have the rows of the whole. " +
			"For a family the rules are any, and each row has the member too. After the family may come a least temperature, or a " +
			"function of the position and perhaps the member: a test keeps the rows that pass, and a measure takes the place of the temperature.",
		Example: "> [row.temperature for row in census(domino, 2, 3, 1)]\n[5/4, 1, 1]\n" +
			"> [row.member for row in census(domino, polyominoes(4), g -> g == *)]\n" + `[grid("#.#|...")]`,
		Pure: true,
		Run: func(c *eval.Call) eval.Value {
			var solver census.Game
			if declared, _ := c.Args[0].Declaration(); slices.Contains(builtIn, declared) && symmetric[declared.Name()] != nil {
				solver = symmetric[declared.Name()](c)
			}
			if c.Args[1].HasItems() {
				return censusOfFamily(c, solver)
			}
			return censusOfFrame(c, solver)
		},
	}
}

// censusOfFrame takes the solver of a game whose symmetries may be trusted, or nil for any other. The items of its work are
// the numbers of the batches of shapes.
func censusOfFrame(c *eval.Call, solver census.Game) eval.Value {
	q := censusOf(c)
	var rows []censusRow
	work := eval.Spread{
		Name: "census", Inputs: c.Args, Items: eval.Range(0, q.shapes.Batches()-1),
		Work: q.ofImages,
		Take: func(_, found eval.Value) bool {
			for _, row := range c.Items(found) {
				parts := c.Items(row)
				board, _ := boards.AsGrid(parts[0])
				rows = append(rows, censusRow{Board: board, Position: parts[1], Value: c.Game(parts[2]), Temperature: c.Number(parts[3])})
			}
			budget.CheckItems(len(rows), "positions in the census")
			return true
		},
	}
	if solver != nil {
		work.Together = q.ofGame(c, solver)
	}
	c.Spread(work)
	return censusRecords(c, rows)
}

// batchResult returns the zero Value for a batch without rows.
func batchResult(c *eval.Call, rows []censusRow) eval.Value {
	if len(rows) == 0 {
		return eval.Value{}
	}
	return call.ListOf(c, rows, func(row censusRow) eval.Value {
		return eval.List([]eval.Value{boards.Value(row.Board), row.Position, c.GameValue(row.Value), eval.Number(row.Temperature)})
	})
}

func censusOf(c *eval.Call) censusQuery {
	call.Function(c, c.Args[0], "a ruleset of one board, such as domino")
	if len(c.Args) == 2 {
		c.Reject("a family, such as polyominoes(8), or the rows and columns of a frame", c.Args[1])
	}
	// No game is colder than an integer.
	q := censusQuery{rows: boards.Side(c, c.Args[1]), cols: boards.Side(c, c.Args[2]), least: number.Int(-1)}
	if len(c.Args) > 3 {
		q.least = c.Number(c.Args[3])
	}
	part, parts := censusPart(c)
	var err error
	q.shapes, err = polyomino.New(q.rows, q.cols, part-1, parts)
	if err != nil {
		budget.Exceed(err.Error())
	}
	return q
}

func censusPart(c *eval.Call) (part, parts int64) {
	switch len(c.Args) {
	case 3, 4:
		return 1, 1
	case 5:
		c.Failf("census needs the number of parts after the part, as in census(domino, 5, 5, 1, 2, 8) for the second of eight")
	}
	for _, arg := range c.Args[4:] {
		if _, isText := arg.AsString(); isText {
			c.Reject("a number, which number(text) reads from a script's argument", arg)
		}
	}
	parts, fits := c.Natural(c.Args[5]).Int64()
	if !fits || parts == 0 || parts > polyomino.MaxParts {
		c.Reject(fmt.Sprintf("a number of parts from 1 to %d", polyomino.MaxParts), c.Args[5])
	}
	part, fits = c.Number(c.Args[4]).Int64()
	if !fits || part < 1 || part > parts {
		c.Failf("there is no part %s of this census: its parts count from 1 to %d", c.Brief(c.Args[4]), parts)
	}
	return part, parts
}

func (q censusQuery) ofImages(c *eval.Call, inputs []eval.Value) func(eval.Value) eval.Value {
	position := func(board grid.Grid) eval.Value { return c.Apply(inputs[0], boards.Value(board)) }
	return func(batch eval.Value) eval.Value {
		return batchResult(c, census.TakeImages(c.Space().Games(), position, c.Game, q.shapes, call.Size(c, batch), q.rows, q.cols, q.least))
	}
}

func (q censusQuery) ofGame(c *eval.Call, solver census.Game) func([]eval.Value, time.Time) ([]eval.Value, bool) {
	taken := 0
	return func(items []eval.Value, deadline time.Time) ([]eval.Value, bool) {
		batches := slice.Map(items, func(item eval.Value) int { return call.Size(c, item) })
		// Some batches may be left to other machines, or be known from an earlier run.
		q.shapes.Whole = q.shapes.Whole && batches[len(batches)-1] == taken+len(batches)-1
		found := census.Take(c.Space(), solver, q.shapes, q.least, batches, deadline)
		taken += len(found)
		return slice.Map(found, func(entries []census.Row) eval.Value {
			return batchResult(c, budget.Map(call.Budget(c), entries, func(entry census.Row) censusRow {
				position := eval.Form(c.Space(), solver.Form(entry.Board))
				return censusRow{Board: entry.Board.Grid(), Position: position, Value: entry.Value, Temperature: entry.Temperature}
			}))
		}), false
	}
}

func censusRecords(c *eval.Call, rows []censusRow) eval.Value {
	budget.Sort(call.Budget(c), rows, func(a, b censusRow) int {
		if order := b.Temperature.Cmp(a.Temperature); order != 0 {
			return order
		}
		return a.Board.Compare(b.Board)
	})
	return call.ListOf(c, rows, func(row censusRow) eval.Value {
		return c.Record("census",
			eval.Field{Name: "position", Value: row.Position},
			eval.Field{Name: "value", Value: c.GameValue(row.Value)},
			eval.Field{Name: "temperature", Value: eval.Number(row.Temperature)})
	})
}
