package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/rules"
)

// ask compiles a built-in that takes one game.
func (c *compiler) ask(name builtin, x operand) operand {
	if kind := kindOf(x); name == "value" && (kind == machine.Int || kind == machine.Game) {
		return x
	}
	switch name {
	case "misere":
		return misereGame{c.lone(x)}
	case "outcome":
		winners := c.question(machine.Query{Question: machine.Outcome}, x, machine.IntType)
		return c.item(c.text("PLRN"), winners)
	case "wins":
		return c.question(machine.Query{Question: machine.Wins, Player: rules.Both}, x, machine.BoolType)
	case "value":
		return c.query(machine.Query{Question: machine.Value}, c.lone(x), machine.GameType)
	}
	var total operand = c.integer(0)
	for _, t := range c.terms(x) {
		total = c.calculate(machine.Xor, total, c.query(machine.Query{Question: machine.Grundy}, c.lone(sum{t}), machine.IntType))
	}
	return total
}

func (c *compiler) wins(x, player operand) word {
	w := c.as(player, machine.PlayerType)
	if !w.isConstant {
		c.refuse("it asks about a player who is not written out")
	}
	return c.question(machine.Query{Question: machine.Wins, Player: rules.Player(w.value)}, x, machine.BoolType)
}

func (c *compiler) positionEquals(position sum, other operand, when bool, target label) {
	switch w := c.whole(other); {
	case w.Type.Kind == machine.Int && w.is(0):
		c.jumpOnEqual(c.question(machine.Query{Question: machine.Outcome}, position, machine.IntType), w, when, target)
	case w.Type.Kind == machine.Game:
		c.equal(c.ask("value", position), w, when, target)
	default:
		// The interpreter can search for the answer.
		c.refuse("it compares a position with a number or another position")
	}
}

// lone returns a game that is just one position.
func (c *compiler) lone(x operand) term {
	terms, _ := x.(sum)
	if len(terms) != 1 || terms[0].ruleset == nil || terms[0].negative {
		c.refuse("it asks about a game that is not one position of a ruleset")
	}
	return terms[0]
}

// question is query for a position under either convention.
func (c *compiler) question(q machine.Query, x operand, answer *machine.Type) word {
	if g, ok := x.(misereGame); ok {
		q.Misere = true
		return c.query(q, g.term, answer)
	}
	return c.query(q, c.lone(x), answer)
}

func (c *compiler) query(q machine.Query, position term, answer *machine.Type) word {
	if c.isLoopy() {
		c.refuse("it asks about a loopy position")
	}
	q.Args = slotsOf(position.args)
	if c.ruleset != nil {
		q.Ruleset = c.body(position.ruleset)
	} else {
		if !slices.Contains(c.region.Rulesets, position.ruleset) {
			enlist(&c.region.Rulesets, position.ruleset)
		}
		q.Ruleset = slices.Index(c.region.Rulesets, position.ruleset)
	}
	return c.compute(answer, machine.Ask, enlist(&c.program.Queries, q))
}
