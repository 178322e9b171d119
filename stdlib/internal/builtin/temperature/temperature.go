// Package temperature declares the built-ins for stops, means, cooling and advice.
package temperature

import (
	"slices"

	"cgt/eval"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/ko"
	"cgt/stdlib/internal/theory/temperature"
	"cgt/stdlib/internal/value/kind"
	"cgt/stdlib/internal/value/tables"
)

// lazyTheory gives the thermographs of one interpreter.
type lazyTheory = func(*eval.Call) *temperature.Theory

// Topic has the temperature theory of one interpreter.
type Topic struct {
	theory lazyTheory
	kos    func(*eval.Call) *ko.Theory
}

// New returns a topic that has computed nothing yet.
func New() Topic { return Topic{call.OnFirstUse(temperature.New), call.OnFirstUse(ko.New)} }

// Builtins returns the declarations.
func (t Topic) Builtins() []*eval.Builtin {
	return append(slices.Concat(t.measureBuiltins(), coolingBuiltins(t.theory)), adviseBuiltin())
}

// Thermograph returns thermograph(g), within the call of another built-in.
func (t Topic) Thermograph(c *eval.Call, g eval.Value) eval.Value {
	inner := *c
	inner.Args = []eval.Value{g}
	return t.thermograph(&inner)
}

func (t Topic) thermograph(c *eval.Call) eval.Value {
	return measuring(longThermograph, func(c *eval.Call) eval.Value { return tables.Thermograph(c, thermograph(c, t.theory(c), t.kos(c))) })(c)
}

func (t Topic) measureBuiltins() []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"left_stop(g)"},
		Summary:    "The number that g reaches under best play if Left starts.",
		Details:    stopDetails,
		Example:    "> left_stop({3 || 1 | -2})\n3",
		Pure:       true,
		Run:        stop(rules.Left),
	}, {
		Signatures: []string{"right_stop(g)"},
		Summary:    "The number that g reaches under best play if Right starts.",
		Details:    stopDetails,
		Example:    "> right_stop({3 || 1 | -2})\n1",
		Pure:       true,
		Run:        stop(rules.Right),
	}, {
		Signatures: []string{"mean(g[, komaster])"},
		Summary:    "The mean value of g: what each of many copies of it is worth.",
		Details:    "The mean of a sum is the sum of the means, so a sum of any size is never reduced. " + komasterDetails,
		Example:    "> mean({3 || 1 | -2})\n5/4\n> mean(10 ** 20 * {1|0} + {4|0})\n50000000000000000002",
		Pure:       true,
		Stored:     true,
		Run:        measuring(longMean, func(c *eval.Call) eval.Value { return mean(c, t.theory(c), t.kos(c)) }),
	}, {
		Signatures: []string{"temperature(g[, komaster])"},
		Summary:    "How urgent it is to move in g: the least cooling that leaves it infinitely close to a number.",
		Details: "It is positive for a hot game, and 0 for a number plus an infinitesimal other than 0. " +
			"An integer has the temperature -1, and m/2^k in lowest terms has -1/2^k. " + komasterDetails,
		Example: "> [temperature(g) for g in [{3|-1}, 1*, 3/4, 2]]\n[2, 0, -1/4, -1]\n> temperature(loop(a -> {1 | a || 0}))\n1/3",
		Pure:    true,
		Stored:  true,
		Run:     measuring(longTemperature, func(c *eval.Call) eval.Value { return temperatureOf(c, t.theory(c), t.kos(c)) }),
	}, {
		Signatures: []string{"thermograph(g[, komaster][, lowest])"},
		Summary:    "The stops of g as it cools: a record of mast, temperature, and the walls left and right.",
		Details: "A wall is a list of corners [t, x], from its stop at t = 0 up to the foot of the mast. " +
			"It is straight between corners, and vertical above the last. " +
			"With a lowest temperature, which is from -1 to 0, the walls start there. " + komasterDetails,
		Example: "> thermograph({4 || 1 | -1})\n" +
			"thermograph(mast = 2, temperature = 2, left = [[0, 4], [2, 2]], right = [[0, 1], [1, 1], [2, 2]])\n" +
			"> thermograph(1/2, -1).left\n[[-1, 1], [-1/2, 1/2]]",
		Pure: true,
		Run:  t.thermograph,
	}}
}

func coolingBuiltins(theory lazyTheory) []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"cool(g, t)"},
		Summary:    "The game g with a tax of t on every move.",
		Details: "It is {cool(GL, t) - t | cool(GR, t) + t}, until t exceeds the temperature and only the mean is left. " +
			"The tax is any number from 0 up, or for a short game a dyadic one above -1. A sum is cooled summand by summand.",
		Example: "> [cool({3|-1}, t) for t in 1..3]\n[{2|0}, 1*, 1]",
		Pure:    true,
		Run: orLong(longCool, func(c *eval.Call) eval.Value {
			f, tax := c.Form(c.Short(c.Args[0])), c.Number(c.Args[1])
			if tax.Cmp(number.Int(-1)) <= 0 {
				c.Reject("a temperature above -1", c.Args[1])
			}
			return c.GameValue(theory(c).Cool(f, tax))
		}),
	}, {
		Signatures: []string{"freeze(g)"},
		Summary:    "The game g cooled by its own temperature: its mean plus an infinitesimal.",
		Details:    "A number is frozen already, and stays as it is.",
		Example:    "> freeze({3|-1})\n1*",
		Pure:       true,
		Run:        orLong(longFreeze, func(c *eval.Call) eval.Value { return c.GameValue(theory(c).Freeze(c.Game(c.Args[0]))) }),
	}, {
		Signatures: []string{"heat(g, t)"},
		Summary:    "The game g with a reward of t, which may be any game, for every move until it is a number.",
		Details:    "It is g for a number, and otherwise {heat(GL, t) + t | heat(GR, t) - t} over the canonical options.",
		Example:    "> [heat(*, 2), heat(^, 1)]\n[+-2, {1||0|-2}]",
		Pure:       true,
		Run: orLong(longHeat, func(c *eval.Call) eval.Value {
			return c.GameValue(temperature.Heat(c.Space().Games(), c.Game(c.Args[0]), c.Game(c.Args[1])))
		}),
	}, {
		Signatures: []string{"overheat(g, s, t)"},
		Summary:    "The game g overheated from s to t: heated by t, fractions included, with s in place of 1.",
		Details: "It is g * s for an integer, and otherwise {overheat(GL, s, t) + t | overheat(GR, s, t) - t} " +
			"over the canonical options.",
		Example: "> overheat(1/2, 1*, 1)\n{1|*}",
		Pure:    true,
		Run: func(c *eval.Call) eval.Value {
			return c.GameValue(temperature.Overheat(c.Space().Games(), c.Game(c.Args[0]), c.Game(c.Args[1]), c.Game(c.Args[2])))
		},
	}, {
		Signatures: []string{"reduced(g)"},
		Summary:    "The reduced canonical form: the simplest game that differs from g by an infinitesimal.",
		Example:    "> reduced({2*, {2|1} | ^})\n{2|0}",
		Pure:       true,
		Run: measuring(longReduced, func(c *eval.Call) eval.Value {
			return c.GameValue(temperature.Reduced(c.Space().Games(), c.Game(c.Args[0])))
		}),
	}}
}

const stopDetails = "For a loopy stopper it may also be on, off, or a number plus over or under."

func stop(first rules.Player) func(*eval.Call) eval.Value {
	return measuring(longStop(first), func(c *eval.Call) eval.Value {
		if g, ok := kind.AsLoopy(c.Args[0]); ok {
			return g.Stop(c, first)
		}
		left, right := c.Space().Games().Stops(c.Game(c.Args[0]))
		if first == rules.Left {
			return eval.Number(left)
		}
		return eval.Number(right)
	})
}
