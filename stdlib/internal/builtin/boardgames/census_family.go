package boardgames

import (
	"slices"
	"time"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/shape/grid"
	"cgt/stdlib/internal/theory/census"
	"cgt/stdlib/internal/theory/temperature"
	"cgt/stdlib/internal/value/boards"
	"cgt/stdlib/internal/value/kind"
)

// familyRow is a member of a family that a census has kept. A test leaves it without a measure.
type familyRow struct {
	member, position, value, measure eval.Value
	isMeasured                       bool
}

// familyCensus is a census of the positions that rules make of the members of a family.
type familyCensus struct {
	*eval.Call
	rules eval.Value
	// measure judges a position, and field is the name of its result.
	measure func(position, member eval.Value) eval.Value
	field   string
	least   *number.Number
	// valuing and measuring are the times that judgeAll has spent.
	valuing, measuring time.Duration
}

// censusOfFamily takes the solver of a game on free cells, or nil for any other.
func censusOfFamily(c *eval.Call, solver census.Game) eval.Value {
	inputs := slices.Concat(c.Args[:1], c.Args[2:])
	q := readFamilyCensus(c, inputs)
	var kept []familyRow
	work := eval.Spread{
		Name: "census", Inputs: inputs, Items: c.Args[1],
		Work: func(c *eval.Call, inputs []eval.Value) func(eval.Value) eval.Value {
			q := readFamilyCensus(c, inputs)
			return func(member eval.Value) eval.Value { return q.judge(q.positionOf(member, nil), member) }
		},
		Take: func(member, result eval.Value) bool {
			budget.CheckItems(len(kept)+1, "positions in the census")
			parts := c.Items(result)
			kept = append(kept, familyRow{member, parts[0], parts[1], parts[2], !parts[2].IsBool()})
			return true
		},
	}
	if _, isPure := c.Fingerprint(inputs...); isPure && q.isSolvedInGo(c.Args[1]) {
		work.Together = func(members []eval.Value, deadline time.Time) ([]eval.Value, bool) {
			return q.judgeAll(members, solver, deadline)
		}
	}
	c.Spread(work)
	return q.records(kept)
}

// isSolvedInGo reports whether the positions have a solver whose table the cores can share.
func (q *familyCensus) isSolvedInGo(family eval.Value) (isSolved bool) {
	if declared, _ := q.rules.Declaration(); !declared.Pure {
		return false
	}
	q.Each(family, func(member eval.Value) bool {
		if position := q.positionOf(member, nil); position.IsGame() {
			isSolved = q.Form(position).HasSolver()
		}
		return false
	})
	return isSolved
}

func (q *familyCensus) positionOf(member eval.Value, solver census.Game) eval.Value {
	position, isShape := shapePosition(q.Call, solver, member)
	if !isShape {
		position = call.PositionOf(q.Call, q.rules, member)
	}
	if !kind.HasForm(position) {
		q.Failf("census needs a game for each member of the family, but %s gives %s", q.Brief(member), q.Brief(position))
	}
	return position
}

// shapePosition spares a grid of free and blocked cells the reading of its text, which takes as long as its value.
func shapePosition(c *eval.Call, solver census.Game, member eval.Value) (eval.Value, bool) {
	shape, isGrid := boards.AsGrid(member)
	if solver == nil || !isGrid {
		return eval.Value{}, false
	}
	board := shape.Board()
	if board.Cells == "" || board.Count(grid.Free)+board.Count(grid.Blocked) != len(board.Cells) {
		return eval.Value{}, false
	}
	return eval.Form(c.Space(), solver.Form(board)), true
}

// readFamilyCensus takes the arguments without the family.
func readFamilyCensus(c *eval.Call, inputs []eval.Value) *familyCensus {
	q, rest := &familyCensus{Call: c, rules: call.Function(c, inputs[0], "a ruleset, such as domino")}, inputs[1:]
	if len(rest) > 0 {
		if _, isFunction := rest[0].Declaration(); isFunction {
			function := rest[0]
			q.measure = func(position, member eval.Value) eval.Value { return call.Judge(c, function, position, member) }
			q.field, rest = "measure", rest[1:]
		}
	}
	if q.measure == nil {
		thermographs := temperature.Thermographs(c.Space().Games())
		q.measure = func(position, _ eval.Value) eval.Value {
			return eval.Number(thermographs.Of(c.Game(position)).Temperature)
		}
		q.field = "temperature"
	}
	switch {
	case len(rest) > 1:
		c.Failf("a census of a family takes a test or a measure, and a least value. For one of several parts, give it portion(family, k, n)")
	case len(rest) == 1:
		q.least = new(c.Number(rest[0]))
	}
	return q
}

// judge returns the position, its value and its measure, or the zero Value for one that is not kept.
func (q *familyCensus) judge(position, member eval.Value) eval.Value {
	measure := q.measure(position, member)
	keep, isTest := call.AsBool(q.Call, measure)
	if !isTest {
		keep = q.least == nil || q.Number(measure).Cmp(*q.least) >= 0
	} else if keep && q.least != nil {
		q.Reject("a number to compare with the least value", measure)
	}
	if !keep {
		return eval.Value{}
	}
	return eval.List([]eval.Value{position, kind.Of(position).Value(q.Call), measure})
}

// judgeAll finds the values on all cores, and then the measures on one. It reports whether those take most of the time.
func (q *familyCensus) judgeAll(members []eval.Value, solver census.Game, deadline time.Time) (results []eval.Value, isSlow bool) {
	began := time.Now()
	positions, forms := make([]eval.Value, 0, len(members)), make([]*rules.Form, 0, len(members))
	positions = append(positions, q.positionOf(members[0], solver))
	// The error of a later member must wait until those before it are judged.
	_ = q.Try(func() {
		for _, member := range members[1:] {
			positions = append(positions, q.positionOf(member, solver))
		}
	})
	for _, position := range positions {
		if _, isNumber := position.AsNumber(); position.IsGame() && !isNumber {
			forms = append(forms, q.Form(position))
		}
	}
	q.Space().ReduceAll(forms)
	reduced := time.Now()
	for i, position := range positions {
		results = append(results, q.judge(position, members[i]))
		if time.Now().After(deadline) {
			break
		}
	}
	// Helpers would each need a table of their own, so a small gain is none.
	const worthMoving = 100 * time.Millisecond
	q.valuing, q.measuring = q.valuing+reduced.Sub(began), q.measuring+time.Since(reduced)
	return results, q.field != "temperature" && q.measuring > 2*q.valuing+worthMoving
}

// records puts the greatest measure first, and otherwise keeps the order of the family.
func (q *familyCensus) records(kept []familyRow) eval.Value {
	for _, row := range kept {
		if row.isMeasured != kept[0].isMeasured {
			q.Failf("census needs a test or a measure, but this function gives both %s and %s", q.Brief(kept[0].measure), q.Brief(row.measure))
		}
	}
	order := q.Order()
	places := call.Ranking(q.Call, len(kept), func(i, j int) int { return order(kept[j].measure, kept[i].measure) })
	return call.ListOf(q.Call, places, func(i int) eval.Value {
		row := kept[i]
		fields := []eval.Field{
			{Name: "member", Value: row.member},
			{Name: "position", Value: row.position},
			{Name: "value", Value: row.value},
		}
		if row.isMeasured {
			fields = append(fields, eval.Field{Name: q.field, Value: row.measure})
		}
		return q.Record("census", fields...)
	})
}
