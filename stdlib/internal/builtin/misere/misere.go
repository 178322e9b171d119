// Package misere declares misère games, which are a kind of game, and their quotients.
package misere

import (
	"slices"

	"cgt/eval"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/misere"
)

// Builtins returns the declarations for one interpreter.
func Builtins() []*eval.Builtin {
	play := call.OnFirstUse(func(space *rules.Space) *miserePlay { return &miserePlay{space, misere.NewSolver(space)} })
	return slices.Concat([]*eval.Builtin{{
		Signatures: []string{"misere(g)"},
		Summary:    "The form g under misere play, in which the player who cannot move wins.",
		Details: "It has an outcome, moves and winning moves, and may be added to other misere games. " +
			"If it is impartial it also has ==, genus, birthday and value, and prints as its misere canonical form, " +
			"unless that is too large to show. The game may also be text in Conway's notation, such as \"*[2#0]\".",
		Example: "> [outcome(nim(1, 1)), outcome(misere(nim(1, 1)))]\n" + `["P", "N"]` + "\n" +
			"> winning_moves(misere(nim(1, 1, 5)))\n[nim(5) -> nim(1)]\n> misere(*2 + *2)\nmisere({*2,*3})",
		Pure: true,
		Run:  func(c *eval.Call) eval.Value { return eval.NewObject(play(c).game(c, c.Args[0])) },
	}, {
		Signatures: []string{"genus(g)"},
		Summary:    "The genus of an impartial game, as text.",
		Details: "Before the caret is the nim-value of g. After it are the misere nim-values of g, g + *2, g + *2 + *2 " +
			"and so on, up to where the last two repeat for ever; if one has several digits, they are listed in brackets. " +
			"The game may be given with or without misere.",
		Example: "> [genus(kayles(n)) for n in 0..5]\n" + `["0^120", "1^031", "2^20", "3^31", "1^031", "4^146"]`,
		Pure:    true,
		Stored:  true,
		Run: func(c *eval.Call) eval.Value {
			g := play(c).game(c, c.Args[0])
			return eval.String(play(c).Genus(g.impartialForm(c, "a genus")))
		},
	}}, impartialBuiltins(play), traitBuiltins(play), quotientBuiltins(play), partizanBuiltins(play))
}
