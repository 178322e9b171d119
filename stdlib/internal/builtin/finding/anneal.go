package finding

import (
	"fmt"
	"math"
	"slices"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/stdlib/internal/call"
)

const defaultSteps, maxSteps = 10_000, 1_000_000_000

func annealBuiltin() *eval.Builtin {
	return &eval.Builtin{
		Signatures: []string{"anneal(rules, start, choices, goal[, steps[, seed]])"},
		Summary:    "Searches at random for the position with the greatest measure, or for one that passes a test or has a value.",
		Details: "The start is a board, a string, a list or a graph. A step puts one of the choices in a cell, an item or a vertex, " +
			"exchanges two of those, or adds or removes an edge. If choices is a function, it lists the neighbours of a member. " +
			"The goal is a game, or a function of the position and perhaps the member: a number is to be made large, false rules a " +
			"position out, and true ends the search. The result has found, member, position, value, any measure, and the step " +
			"that reached it. There are 10,000 steps unless you say, and the same seed gives the same result. " +
			"A range of seeds, such as 1..64, makes a search for each, in parallel, and gives the first of the best with its seed.",
		Example: `> anneal(domino, grid(3, 3), ".#", temperature, 500).measure` + "\n3/2\n" +
			`> anneal(toads_and_frogs, "......", "tf.", ^).value` + "\n^",
		Pure: true,
		Run:  runAnneal,
	}
}

func runAnneal(c *eval.Call) eval.Value {
	call.Function(c, c.Args[0], "a ruleset")
	steps, seeds, isMany := defaultSteps, eval.List([]eval.Value{eval.Int(0)}), false
	if len(c.Args) > 4 {
		steps = call.Size(c, c.Args[4])
		if steps > maxSteps {
			budget.Exceed(fmt.Sprintf("too many steps for anneal: the limit is %d", maxSteps))
		}
	}
	switch {
	case len(c.Args) > 5 && c.Args[5].IsRange():
		seeds, isMany = c.Args[5], true
		if c.Len(seeds).Sign() == 0 {
			c.Reject("at least one seed", seeds)
		}
	case len(c.Args) > 5:
		seeds = eval.List([]eval.Value{c.Args[5]})
	}
	var best trial
	var rest []eval.Value
	var bestSeed eval.Value
	c.Spread(eval.Spread{
		Name: "anneal", Inputs: append(slices.Clone(c.Args[:4]), eval.Int(steps)), Items: seeds,
		Work: func(c *eval.Call, inputs []eval.Value) func(eval.Value) eval.Value {
			return newSearch(c, inputs[:4], steps).run
		},
		Take: func(seed, result eval.Value) bool {
			parts := c.Items(result)
			if t := readTrial(c, parts[0]); rest == nil || t.score > best.score {
				best, rest, bestSeed = t, parts[1:], seed
			}
			return !math.IsInf(best.score, 1)
		},
	})
	found, isTest := call.AsBool(c, best.verdict)
	fields := []eval.Field{
		{Name: "found", Value: eval.Bool(found || !isTest)},
		{Name: "member", Value: best.member},
		{Name: "position", Value: best.position},
		{Name: "value", Value: rest[0]},
	}
	if !isTest {
		fields = append(fields, eval.Field{Name: "measure", Value: best.verdict})
	}
	fields = append(fields, eval.Field{Name: "step", Value: rest[1]})
	if isMany {
		fields = append(fields, eval.Field{Name: "seed", Value: bestSeed})
	}
	return c.Record("anneal", fields...)
}
