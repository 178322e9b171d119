package misere

import (
	"cgt/eval"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
)

const impartialDetails = "A game may be given with or without misere, and must be impartial."

func impartialBuiltins(play func(*eval.Call) *miserePlay) []*eval.Builtin {
	argument := func(c *eval.Call, i int, what string) *rules.Form {
		return play(c).game(c, c.Args[i]).impartialForm(c, what)
	}
	return []*eval.Builtin{{
		Signatures: []string{"misere_grundy(g)"},
		Summary:    "The misere nim-value: the k for which g + *k is a P-position in misere play.",
		Details:    impartialDetails,
		Example:    "> [misere_grundy(kayles(n)) for n in 0..5]\n[1, 0, 2, 3, 0, 1]",
		Pure:       true,
		Stored:     true,
		Run: func(c *eval.Call) eval.Value {
			return eval.Number(play(c).Grundy(argument(c, 0, "a misere nim-value")))
		},
	}, {
		Signatures: []string{"tameness(m)"},
		Summary:    `Whether a misere game is "tame", "restive", "restless" or "wild".`,
		Details: "It is tame if the nim-value and the misere nim-value of each follower of its canonical form are equal, " +
			"or are 0 and 1 in either order. If only its options are tame, it is restive for nim-value 0 or 1, and " +
			"restless for any other. All the rest are wild. " + impartialDetails,
		Example: "> [tameness(kayles(n)) for n in 4..7]\n" + `["tame", "restless", "tame", "wild"]`,
		Pure:    true,
		Run:     func(c *eval.Call) eval.Value { return eval.String(play(c).Tameness(argument(c, 0, "tameness"))) },
	}, {
		Signatures: []string{"mate(m)"},
		Summary:    "The mate of a misere game: * for 0, and otherwise the game of the mates of its canonical options.",
		Details:    "A game plus its mate is a P-position. " + impartialDetails,
		Example:    "> mate(misere({*, {*2}}))\nmisere({0,{*2}})",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return play(c).With(play(c).Mate(argument(c, 0, "a mate"))) },
	}, {
		Signatures: []string{"is_linked(m, n)"},
		Summary:    "Whether some impartial x makes both m + x and n + x P-positions in misere play.",
		Details:    "That is so unless one is a canonical option of the other. " + impartialDetails,
		Example:    "> [is_linked(0, {*2}), is_linked(*3, *)]\n[true, false]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			return eval.Bool(play(c).Linked(argument(c, 0, "a link"), argument(c, 1, "a link")))
		},
	}, {
		Signatures: []string{"misere_link(m, n)"},
		Summary:    "An impartial misere game x for which m + x and n + x are both P-positions.",
		Details:    "It need not be the simplest. It is an error if they are not linked. " + impartialDetails,
		Example:    "> x = misere_link(0, {*2})\n> [outcome(x), outcome(misere({*2}) + x)]\n" + `["P", "P"]`,
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			m, n := argument(c, 0, "a link"), argument(c, 1, "a link")
			if !play(c).Linked(m, n) {
				c.Failf("%s and %s are not linked, since one is an option of the other", c.Space().Brief(m), c.Space().Brief(n))
			}
			return play(c).With(play(c).Link(m, n))
		},
	}, {
		Signatures: []string{"distinguisher(m, n)"},
		Summary:    "An impartial misere game x for which m + x and n + x have different outcomes.",
		Details:    "It need not be the simplest. It is an error if m equals n. " + impartialDetails,
		Example: "> m = misere({*2}); n = misere(*2 + *2); x = distinguisher(m, n)\n" +
			"> outcome(m + x) == outcome(n + x)\nfalse",
		Pure: true,
		Run: func(c *eval.Call) eval.Value {
			m, n := argument(c, 0, "a distinguisher"), argument(c, 1, "a distinguisher")
			x := play(c).Distinguisher(m, n)
			if x == nil {
				c.Failf("%s and %s are equal in misere play, so no impartial game tells them apart", c.Space().Brief(m), c.Space().Brief(n))
			}
			return play(c).With(x)
		},
	}, {
		Signatures: []string{"misere_difference(m, n)"},
		Summary:    "The impartial misere game x for which n + x equals m.",
		Details:    "There is at most one, and it is an error if there is none. " + impartialDetails,
		Example:    "> misere_difference(*5, *4)\nmisere(*)",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			m, n := argument(c, 0, "a misere difference"), argument(c, 1, "a misere difference")
			x := play(c).Difference(m, n)
			if x == nil {
				c.Failf("%s is no part of %s in misere play, so there is no difference", c.Space().Brief(n), c.Space().Brief(m))
			}
			return play(c).With(x)
		},
	}, {
		Signatures: []string{"misere_parts(m)"},
		Summary:    "The impartial misere games n for which some n + x equals m.",
		Details:    "They include 0, *, m and m + *. " + impartialDetails,
		Example:    "> misere_parts(*4)\n[misere(0), misere(*), misere(*4), misere(*5)]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			return call.ListOf(c, play(c).Parts(argument(c, 0, "a list of misere parts")), play(c).With)
		},
	}, {
		Signatures: []string{"misere_partitions(m)"},
		Summary:    "Each way to write a misere game as a sum of primes, with * last if that is needed.",
		Details:    "A prime p has no parts but 0, *, p and p + *. Of the last two, the one with the earlier birthday is used. " + impartialDetails,
		Example:    "> misere_partitions(*2 + *3)\n[[misere(*2), misere(*2), misere(*)]]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			return call.ListOf(c, play(c).Partitions(argument(c, 0, "a misere partition")), func(primes []*rules.Form) eval.Value {
				return call.ListOf(c, primes, play(c).With)
			})
		},
	}, {
		Signatures: []string{"misere_notation(m)"},
		Summary:    "The misere canonical form in Conway's notation, as text that misere reads back.",
		Details: "Digits and items in parentheses are options. # after an item makes it the only option of a game, " +
			"and a digit in square brackets adds that Nim heap. A heap of 10 is &10;. " + impartialDetails,
		Example: "> [misere_notation(g) for g in [{{*2}, 0}, *2 + *2, kayles(5)]]\n" + `["*[2#0]", "*[2[2]]", "*[2[2]321]"]`,
		Pure:    true,
		Run: func(c *eval.Call) eval.Value {
			return eval.String(play(c).Notation(argument(c, 0, "Conway's notation")))
		},
	}}
}
