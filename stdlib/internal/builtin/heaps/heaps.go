// Package heaps declares the built-ins for impartial games: heap games, their periods, and nimbers.
package heaps

import (
	"slices"

	"cgt/eval"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/impartial"
	"cgt/stdlib/internal/value/kind"
	"cgt/stdlib/internal/value/nimbers"
)

// Builtins returns the declarations for one interpreter.
func Builtins() []*eval.Builtin {
	games := &heapGames{catalog: call.OnFirstUse(newCatalog)}
	return slices.Concat(games.namedBuiltins(), games.familyBuiltins(), games.periodBuiltins(), nimberBuiltins(), productBuiltins(), []*eval.Builtin{Impartial()})
}

func nimberBuiltins() []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"grundy(g)"},
		Summary:    "The n for which g equals *n. It is an error if there is none.",
		Example:    "> grundy(nim(5, 6))\n3",
		Pure:       true,
		Stored:     true,
		Run: func(c *eval.Call) eval.Value {
			if size, ok := nimbers.InfiniteSize(c.Args[0]); ok {
				return kind.SurrealValue(c, size)
			}
			n, ok := call.AsNimber(c, c.Args[0])
			if !ok {
				if _, isNumber := c.Args[0].AsNumber(); !isNumber {
					c.Args[0] = c.GameValue(c.Game(c.Args[0]))
				}
				c.Failf("grundy needs a game that equals a nimber, but this one is %s", c.Brief(c.Args[0]))
			}
			return eval.Number(n)
		},
	}, {
		Signatures: []string{"mex(xs)", "mex(a, b, ...)"},
		Summary:    "The least integer from 0 up that is not among these.",
		Example:    "> mex([0, 1, 3])\n2",
		Pure:       true,
		Run:        mex,
	}, {
		Signatures: []string{"xor(a, b, ...)", "xor(xs)"},
		Summary:    "The nim-sum of integers that are 0 or more: binary addition without carries.",
		Details:    "In ordinals it is taken for the count of each power of omega.",
		Example:    "> xor(3, 4, 5)\n2",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			return kind.SurrealValue(c, nimbers.Sum(c, call.Operands(c)))
		},
	}}
}

func mex(c *eval.Call) eval.Value {
	items := c.Items(call.Operands(c))
	present := make([]bool, len(items)+1)
	for _, item := range items {
		if n, ok := c.Natural(item).Int64(); ok && n < int64(len(present)) {
			present[n] = true
		}
	}
	return eval.Int(slices.Index(present, false))
}

// Impartial declares impartial, which the rules in a certificate may use too.
func Impartial() *eval.Builtin {
	variants := call.OnFirstUse(impartial.New)
	return &eval.Builtin{
		Signatures: []string{"impartial(g)"},
		Summary:    "The form g, played so that either player may make either side's moves.",
		Details:    "It depends on the form: equal games may give different results.",
		Example:    "> impartial(domino(3, 4)) == cram(3, 4)\ntrue\n> [impartial({-1, 0 | 1}), impartial({-1 | 1})]\n[*2, 0]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			if c.Args[0].IsGame() {
				return kind.AgreedGame(c, "impartial", variants(c).Of)
			}
			if _, ok := kind.AsScoring(c.Args[0]); ok {
				c.Reject("a game without points", c.Args[0])
			}
			return kind.PlayedLike(c, c.Args[0])(variants(c).Of(kind.Form(c, c.Args[0])))
		},
	}
}
