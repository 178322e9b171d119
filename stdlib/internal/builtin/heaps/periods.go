package heaps

import (
	"fmt"

	"cgt/eval"
	"cgt/eval/number"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/draw"
	"cgt/stdlib/internal/value/tables"
)

func (h *heapGames) periodBuiltins() []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"grundy_values(rules, n)"},
		Summary:    "The nim-values of the heaps from 0 to n.",
		Details:    "The rules are an impartial ruleset of one integer, or a function from an integer to an impartial game.",
		Example:    "> grundy_values(kayles, 7)\n[0, 1, 2, 3, 1, 4, 3, 2]\n> grundy_values(n -> wythoff(1, n), 5)\n[1, 2, 0, 4, 5, 3]",
		Pure:       true,
		Stored:     true,
		Run: func(c *eval.Call) eval.Value {
			values := make([]eval.Value, 0, c.ReserveItems(c.Natural(c.Args[1]).Add(number.Int(1))))
			h.eachValue(c, "grundy_values", c.Args[0], cap(values), func(n number.Number) { values = append(values, eval.Number(n)) })
			return eval.List(values)
		},
	}, {
		Signatures: []string{"period(rules[, max_heap[, measure]])", "period(sequence)"},
		Summary:    "The least period of a heap game's values, or of any sequence, and the first heap from which it holds.",
		Details: "If the field found is true, then g(n + period) = g(n) + saltus for every n from start on; " +
			"otherwise those three are 0. Nimbers count as their sizes. The field proved says that a theorem carries this on for ever, " +
			"and checked is the last heap whose value was used. For your own ruleset a proof needs moves that take a bounded number " +
			"of tokens and leave at most two heaps. A proof by the Guy-Smith theorem needs a little over 2 * (start + period) heaps. " +
			"A measure, such as outcome, is applied to each heap first. Without max_heap the search takes some seconds at most, " +
			"and for your own ruleset ends at heap 1000, or at 100 if it is partizan.",
		Example: "> period(kayles)\nperiod(found = true, period = 12, start = 71, saltus = 0, proved = true, checked = 167)\n" +
			"> period(officers, 5000).found\nfalse",
		Pure:   true,
		Stored: true,
		Remake: h.remakePeriod,
		Run: func(c *eval.Call) eval.Value {
			p := h.period(c)
			record, _ := c.Record("period",
				eval.Field{Name: "found", Value: eval.Bool(p.Length != 0)},
				eval.Field{Name: "period", Value: eval.Int(p.Length)},
				eval.Field{Name: "start", Value: eval.Int(p.Start)},
				eval.Field{Name: "saltus", Value: p.saltus},
				eval.Field{Name: "proved", Value: eval.Bool(p.Proved)},
				eval.Field{Name: "checked", Value: eval.Int(p.Checked)}).AsObject()
			return eval.NewObject(periodRecord{record, p, h, c.Args[0]})
		},
	}}
}

// periodRecord keeps the rules with the record, so that their values can be drawn.
type periodRecord struct {
	eval.Object
	period  foundPeriod
	games   *heapGames
	ruleset eval.Value
}

func (h *heapGames) period(c *eval.Call) foundPeriod {
	r, isBuiltIn := h.rulesOf(c, c.Args[0])
	switch {
	case !isBuiltIn || len(c.Args) == 3:
		return observedPeriod(c)
	case len(c.Args) == 2:
		return ofNumbers(r.PeriodUpTo(c.Natural(c.Args[1])))
	}
	return ofNumbers(r.Period())
}

// eachValue gives the nim-values of the first count heaps.
func (h *heapGames) eachValue(c *eval.Call, who string, ruleset eval.Value, count int, visit func(number.Number)) {
	b := call.Budget(c)
	if r, ok := h.rulesOf(c, ruleset); ok {
		// The last goes first, so that the rules know how far they must go.
		r.Grundy(number.Int(int64(count - 1)))
		for size := range count {
			b.Poll()
			visit(r.Grundy(number.Int(int64(size))))
		}
		return
	}
	call.Function(c, ruleset, heapRules)
	eachHeap(c, &count, func(size int) { visit(heapValue(c, who, ruleset, size)) })
}

// heapValue calls a function with a heap size, and returns the nim-value of the result.
func heapValue(c *eval.Call, who string, function eval.Value, size int) number.Number {
	position := c.Apply(function, eval.Int(size))
	if !position.IsGame() {
		c.Failf("%s needs a game for each heap, but heap %d gives %s", who, size, c.Brief(position))
	}
	value, ok := call.AsNimber(c, position)
	if !ok {
		if _, isNumber := position.AsNumber(); !isNumber {
			position = c.GameValue(c.Game(position))
		}
		c.Failf("%s needs an impartial ruleset, but heap %d has the value %s, which is no nimber", who, size, c.Brief(position))
	}
	return value
}

// The picture of a search that found no period shows so many heaps.
const unperiodicHeaps = 200

// Drawing shows the values until the period has come twice, in whole rows.
func (r periodRecord) Drawing(c *eval.Call) draw.Picture {
	p := r.period.Period
	count := min(p.Checked+1, unperiodicHeaps)
	if p.Length > 0 {
		columns := tables.ColumnsFor(p)
		count = ((p.Start+columns-1)/columns + 2) * columns
	}
	if !p.Proved || r.period.numbers != nil {
		count = min(count, p.Checked+1)
	}
	draw.CheckSize(count, draw.MaxEntries, "numbers")
	values := r.period.numbers
	switch {
	case r.period.isNotNumeric:
		c.Failf(`only a period of numbers or nimbers has a picture; draw(rows, "matrix") shows other terms`)
	case len(values) >= count:
		values = values[:count]
	default:
		values = nil
		r.games.eachValue(c, "draw", r.ruleset, count, func(n number.Number) { values = append(values, n) })
	}
	table := tables.Sequence(values, p, 0)
	if p.Length == 0 {
		table.Caption = fmt.Sprintf("no period found up to heap %d", p.Checked)
	}
	return table
}
