// Package values declares the built-ins for the value and the outcome of a game of any kind.
package values

import (
	"cgt/eval"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/value/kind"
	"cgt/stdlib/internal/value/longgames"
	"cgt/stdlib/internal/value/nimbers"
)

// Builtins returns the declarations for one interpreter.
func Builtins() []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"value(g)"},
		Summary:    "The canonical form of g, forgetting how g was built.",
		Example:    "> describe(value({-1, 0 | 1}))\n1/2",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return kind.Of(c.Args[0]).Value(c) },
	}, {
		Signatures: []string{"outcome(g)"},
		Summary:    `Who wins g: "L" (Left), "R" (Right), "N" (the next player) or "P" (the previous one).`,
		Details:    "These are the games that are positive, negative, fuzzy and zero.",
		Example:    "> [outcome(g) for g in [1/2, v, *, 0]]\n" + `["L", "R", "N", "P"]`,
		Pure:       true,
		Stored:     true,
		Run:        func(c *eval.Call) eval.Value { return eval.String(kind.Of(c.Args[0]).Outcome(c)) },
	}, {
		Signatures: []string{"wins(g[, player])"},
		Summary:    "Whether the player wins g moving first.",
		Details:    call.PlayerDetails,
		Example:    "> [wins(^, left), wins(^, right), wins(nim(1, 2))]\n[true, false, true]",
		Pure:       true,
		Stored:     true,
		Run:        func(c *eval.Call) eval.Value { return eval.Bool(kind.Of(c.Args[0]).Wins(c, call.Player(c))) },
	}, {
		Signatures: []string{"left_options(g)"},
		Summary:    "Left's options in the canonical form of g.",
		Example:    "> left_options({-1, 0, * | 0})\n[0, *]",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return kind.Of(c.Args[0]).Options(c, rules.Left) },
	}, {
		Signatures: []string{"right_options(g)"},
		Summary:    "Right's options in the canonical form of g.",
		Example:    "> right_options(3/8)\n[1/2]",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return kind.Of(c.Args[0]).Options(c, rules.Right) },
	}, {
		Signatures: []string{"birthday(g)"},
		Summary:    "The day on which the value of g is born: the height of its canonical form.",
		Details:    "For a number or a game that is not short it is an infinite ordinal.",
		Example:    "> [birthday(g) for g in [0, *, 1/2, {1|0}, 10 ** 20]]\n[0, 1, 2, 2, 100000000000000000000]",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return kind.Of(c.Args[0]).Birthday(c) },
	}, {
		Signatures: []string{"followers(g)"},
		Summary:    "Every game in the canonical form of g, g included, once each and sorted.",
		Example:    "> followers({1|0})\n[0, {1|0}, 1]",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return kind.Of(c.Args[0]).Followers(c) },
	}, {
		Signatures: []string{"is_number(g)"},
		Summary:    "Whether the value of g is a number.",
		Example:    "> [is_number({0|1}), is_number({1|0})]\n[true, false]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			_, ok := shortValue(c, call.AsNumber)
			return eval.Bool(ok || kind.IsLongNumber(c.Args[0]))
		},
	}, {
		Signatures: []string{"is_integer(g)"},
		Summary:    "Whether the value of g is an integer.",
		Example:    "> [is_integer({1|}), is_integer({0|1})]\n[true, false]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			x, ok := shortValue(c, call.AsNumber)
			return eval.Bool(ok && x.IsInt())
		},
	}, {
		Signatures: []string{"is_nimber(g)"},
		Summary:    "Whether the value of g is a nimber: 0, *, *2 and so on.",
		Example:    "> [is_nimber({0|0}), is_nimber(0), is_nimber(1*)]\n[true, true, false]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			_, ok := shortValue(c, call.AsNimber)
			_, isInfinite := nimbers.InfiniteSize(c.Args[0])
			return eval.Bool(ok || isInfinite)
		},
	}, {
		Signatures: []string{"tiny(g)"},
		Summary:    "The game {0 || 0 | -g}.",
		Example:    "> tiny(2) == {0 || 0 | -2} and 0 < tiny(2) < ^\ntrue",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return tiny(c, rules.Left) },
	}, {
		Signatures: []string{"miny(g)"},
		Summary:    "The negative of tiny(g).",
		Example:    "> {2 | 0 || 0}\nminy(2)",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return tiny(c, rules.Right) },
	}}
}

// shortValue converts the first argument, unless it is a game that equals no short one.
func shortValue(c *eval.Call, as func(*eval.Call, eval.Value) (number.Number, bool)) (number.Number, bool) {
	if nimbers.IsInfinite(c.Args[0]) {
		return number.Number{}, false
	}
	short, ok := kind.EqualShort(c.Args[0])
	if !ok {
		return number.Number{}, false
	}
	return as(c, short)
}

// tinyMaker is a kind of game other than the short ones that has a tiny and a miny.
type tinyMaker interface {
	Tiny(favoured rules.Player) eval.Value
}

// tiny returns the tiny of the first argument for Left, and its miny for Right.
func tiny(c *eval.Call, favoured rules.Player) eval.Value {
	if g, ok := kind.Of(c.Args[0]).(tinyMaker); ok {
		return g.Tiny(favoured)
	}
	if kind.IsLong(c.Args[0]) {
		theory := longgames.Theory(c)
		g := theory.Tiny(longgames.Read(c, c.Args[0]))
		if favoured == rules.Right {
			g = theory.Neg(g)
		}
		return longgames.Value(c, g)
	}
	games := c.Space().Games()
	g := games.Tiny(c.Game(c.Args[0]))
	if favoured == rules.Right {
		g = games.Neg(g)
	}
	return c.GameValue(g)
}
