// Package infinitesimals declares the built-ins for infinitesimals and for products of games.
package infinitesimals

import (
	"fmt"
	"slices"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/algebra"
	"cgt/stdlib/internal/theory/infinitesimal"
	"cgt/stdlib/internal/theory/surreal"
	"cgt/stdlib/internal/value/kind"
	"cgt/stdlib/internal/value/longgames"
	"cgt/stdlib/internal/value/nimbers"
)

// Builtins returns the declarations for one interpreter.
func Builtins() []*eval.Builtin {
	return slices.Concat(infinitesimalBuiltins(), productBuiltins())
}

func infinitesimalBuiltins() []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"left_incentives(g)"},
		Summary:    "What Left's best moves in g gain: the maximal differences GL - g.",
		Example:    "> [left_incentives(g) for g in [1/2, ^, {2|0}]]\n[[-1/2], [v], [{2|0}]]",
		Pure:       true,
		Run:        incentives(rules.Left),
	}, {
		Signatures: []string{"right_incentives(g)"},
		Summary:    "What Right's best moves in g gain: the maximal differences g - GR.",
		Example:    "> [right_incentives(g) for g in [1/2, ^, 3]]\n[[-1/2], [^*], []]",
		Pure:       true,
		Run:        incentives(rules.Right),
	}, {
		Signatures: []string{"is_infinitesimal(g)"},
		Summary:    "Whether g is less than every positive number and greater than every negative one.",
		Example:    "> [is_infinitesimal(g) for g in [0, ^*, tiny(2), 1*]]\n[true, true, true, false]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			if g, ok := kind.AsLoopy(c.Args[0]); ok {
				return eval.Bool(g.IsInfinitesimal(c))
			}
			if g := nimbers.WithRemoteStar(c, c.Args[0]); kind.IsLong(g) {
				return eval.Bool(isInfinitesimal(c, g))
			}
			return smallness(infinitesimal.IsInfinitesimal)(c)
		},
	}, {
		Signatures: []string{"is_all_small(g)"},
		Summary:    "Whether, throughout the canonical form of g, Left can move exactly when Right can.",
		Example:    "> [is_all_small(g) for g in [0, ^*, tiny(2)]]\n[true, true, false]",
		Pure:       true,
		Run:        smallness(infinitesimal.IsAllSmall),
	}, {
		Signatures: []string{"atomic_weight(g)"},
		Summary:    "How many ups the infinitesimal g is worth beside a remote star. That may be any game.",
		Details: "Every all-small game has an atomic weight, and so have some other infinitesimals, such as tiny(2). " +
			"Weights add, so a sum of all-small games is not reduced. With a weight of 2 or more, Left wins.",
		Example: "> [atomic_weight(g) for g in [*2, ^*, vv, {^^|vv}, {^^|v}]]\n[0, 1, -2, *, 1/2]",
		Pure:    true,
		Stored:  true,
		Run:     atomicWeight,
	}, {
		Signatures: []string{"uptimal(digits)"},
		Summary:    "The uptimal 0.d1 d2 d3...: so many of up, up-second, up-third and so on.",
		Details:    "The digits are a list of integers of either sign.",
		Example:    "> uptimal([1, 1])\n{^|*}\n> uptimal([2, 0, -1]) == ^^ - ^<3>\ntrue",
		Pure:       true,
		Run:        uptimal,
	}}
}

func productBuiltins() []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"norton(g, u)"},
		Summary:    "The Norton product: g with the unit u in place of 1.",
		Details: "It is g * u for an integer g, and otherwise {norton(GL, u) + (u + I) | norton(GR, u) - (u + I)}, " +
			"over the canonical options and the incentives I of u. If u is positive, it keeps sums and order.",
		Example: "> [norton(2, ^), norton(1/2, ^)]\n[^^, {^^*|v*}]",
		Pure:    true,
		Run: func(c *eval.Call) eval.Value {
			return c.GameValue(algebra.Norton(c.Space().Games(), c.Game(c.Args[0]), c.Game(c.Args[1])))
		},
	}, {
		Signatures: []string{"conway(g, h)"},
		Summary:    "The Conway product, which multiplies numbers as numbers and nimbers as nimbers.",
		Details:    "For other games the product depends on the forms, and this is that of the canonical forms.",
		Example:    "> [conway(3/2, 1/2), conway(*2, *2), conway(^, *)]\n[3/4, *3, *2]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			x, xIsPlain := c.Args[0].AsNumber()
			y, yIsPlain := c.Args[1].AsNumber()
			if xIsPlain && !x.IsDyadic() || yIsPlain && !y.IsDyadic() {
				x, xIsPlain = call.AsNumber(c, c.Args[0])
				y, yIsPlain = call.AsNumber(c, c.Args[1])
			}
			if xIsPlain && yIsPlain {
				return eval.Number(x.Mul(y))
			}
			return c.GameValue(algebra.Conway(c.Space().Games(), c.Game(c.Args[0]), c.Game(c.Args[1])))
		},
	}, {
		Signatures: []string{"born_by(n)"},
		Summary:    "Every value born by day n, sorted, for n up to 3.",
		Example:    "> born_by(1)\n[-1, 0, *, 1]\n> len(born_by(2))\n22",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			n := c.Natural(c.Args[0])
			day, fits := n.Int64()
			if !fits || day > algebra.LastListedDay {
				budget.Exceed(fmt.Sprintf("born_by goes up to day %d, not %.40s: more than 10 ** 12 games are born by day 4", algebra.LastListedDay, n))
			}
			return call.ListOf(c, algebra.BornBy(c.Space().Games(), int(day)), c.GameValue)
		},
	}}
}

func incentives(player rules.Player) func(*eval.Call) eval.Value {
	return func(c *eval.Call) eval.Value {
		return call.ListOf(c, algebra.Incentives(c.Space().Games(), c.Game(c.Args[0]), player), c.GameValue)
	}
}

// smallness makes a built-in of a property of short games.
func smallness(holds func(*game.Store, game.Game) bool) func(*eval.Call) eval.Value {
	return func(c *eval.Call) eval.Value {
		g := nimbers.WithRemoteStar(c, c.Args[0])
		return eval.Bool(!kind.IsLong(g) && holds(c.Space().Games(), c.Game(g)))
	}
}

// isInfinitesimal refuses a game such as 1 / omega, on which the two uses of the word differ.
func isInfinitesimal(c *eval.Call, g eval.Value) bool {
	left, right := longgames.Theory(c).Stops(longgames.Read(c, g))
	isSmall := func(x surreal.Number) bool { return x.Sign() == 0 || x.Magnitude() < 0 }
	isNearZero := left.Sign() == 0 && right.Sign() == 0
	if !isNearZero && isSmall(left) && isSmall(right) {
		c.Failf("this has two readings: %s is smaller than every positive real number, but not than every positive number", c.Brief(g))
	}
	return isNearZero
}

func atomicWeight(c *eval.Call) eval.Value {
	weight, ok := infinitesimal.AtomicWeight(c.Space(), c.Form(c.Short(c.Args[0])))
	if ok {
		return c.GameValue(weight)
	}
	g := c.Game(c.Args[0])
	fault := "is infinitely close to a number other than 0"
	switch left, right := c.Space().Games().Stops(g); {
	case g.IsNumber():
		fault = "is a number other than 0"
	case left.Cmp(right) != 0:
		fault = "is hot"
	case left.Sign() == 0:
		c.Failf("%s is infinitesimal but not all small, and the atomic weight calculus gives no weight that fits it",
			call.BriefValue(c, g))
	}
	c.Failf("atomic_weight needs an infinitesimal game, but %s %s", call.BriefValue(c, g), fault)
	return eval.Value{}
}

func uptimal(c *eval.Call) eval.Value {
	if !c.Args[0].IsList() {
		c.Reject("a list of digits, as in uptimal([1, 0, 2])", c.Args[0])
	}
	digits := budget.Map(call.Budget(c), c.Items(c.Args[0]), func(item eval.Value) number.Number { return call.Integer(c, item, "integers as digits") })
	return c.GameValue(infinitesimal.Uptimal(c.Space().Games(), digits))
}
