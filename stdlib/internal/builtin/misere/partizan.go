package misere

import (
	"cmp"
	"slices"

	"cgt/eval"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/misere/partizan"
)

const (
	formDetails    = "A game is taken as a form, with or without misere."
	deadEndDetails = "They are plain forms, which print as their values in normal play: misere or describe shows the moves."
)

func partizanBuiltins(play func(*eval.Call) *miserePlay) []*eval.Builtin {
	property := func(holds func(*partizan.Game) bool) func(*eval.Call) eval.Value {
		return func(c *eval.Call) eval.Value {
			return eval.Bool(ask(c, play(c), c.Args, func(games []*partizan.Game) bool { return holds(games[0]) }))
		}
	}
	forms := func(c *eval.Call, ends []*partizan.Game) eval.Value {
		return call.ListOf(c, play(c).Trees().Forms(ends), func(f *rules.Form) eval.Value { return eval.Form(c.Space(), f) })
	}
	return []*eval.Builtin{{
		Signatures: []string{"misere_ge(g, h)"},
		Summary:    "Whether Left does at least as well in g + x as in h + x in misere play, for every short game x.",
		Details:    "Two games are equal in the partizan theory if this holds both ways. " + formDetails,
		Example:    "> [misere_ge({0, 1 |}, 1), misere_ge(1, 0), misere_ge(* + *, 0)]\n[true, false, false]",
		Pure:       true,
		Stored:     true,
		Run: func(c *eval.Call) eval.Value {
			return eval.Bool(ask(c, play(c), c.Args, func(games []*partizan.Game) bool {
				return play(c).Trees().AtLeast(games[0], games[1])
			}))
		},
	}, {
		Signatures: []string{"is_dead_end(g, player)"},
		Summary:    "Whether the player can move neither in g nor after any moves.",
		Details:    "The player is left or right. " + formDetails,
		Example:    "> [is_dead_end({| 0, -1}, left), is_dead_end({| 1}, left)]\n[true, false]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			player := call.Player(c)
			return eval.Bool(ask(c, play(c), c.Args[:1], func(games []*partizan.Game) bool { return games[0].IsDeadEnd(player) }))
		},
	}, {
		Signatures: []string{"is_dead_ending(g)"},
		Summary:    "Whether a player who cannot move, anywhere in the play of g, can never move again.",
		Details:    formDetails,
		Example:    "> [is_dead_ending(domino(2, 3)), is_dead_ending({| 1})]\n[true, false]",
		Pure:       true,
		Run:        property((*partizan.Game).IsDeadEnding),
	}, {
		Signatures: []string{"is_blocking(g)"},
		Summary:    "Whether each follower of g in which a player cannot move is a blocked end.",
		Details: "An end is blocked if every move of the opponent leads to a blocked end of the same player, " +
			"or can be answered by a move to one. " + formDetails,
		Example: "> [is_blocking({| 1}), is_blocking({| 2})]\n[true, false]",
		Pure:    true,
		Run:     property((*partizan.Game).IsBlocking),
	}, {
		Signatures: []string{"is_p_free(g)"},
		Summary:    "Whether no follower of g is a P-position in misere play.",
		Details:    formDetails,
		Example:    "> [is_p_free(1/2), is_p_free({* | 0})]\n[true, false]",
		Pure:       true,
		Run:        property((*partizan.Game).IsPFree),
	}, {
		Signatures: []string{"tipping_points(g)"},
		Summary:    "The integers at which the misere outcome of g plus an integer tips to L, to N and to R.",
		Details: "The list has the least k >= 0 for which g - k is L, the least for which g + k or g - k is N, " +
			"and the least for which g + k is R. " + formDetails,
		Example: "> tipping_points(-3)\n[0, 3, 4]",
		Pure:    true,
		Run: func(c *eval.Call) eval.Value {
			points := ask(c, play(c), c.Args, func(games []*partizan.Game) [3]int { return play(c).Trees().TippingPoints(games[0]) })
			return call.ListOf(c, points[:], eval.Int)
		},
	}, {
		Signatures: []string{"dead_ends(n)"},
		Summary:    "Left's dead ends born by day n, no two of them equal in misere play.",
		Details:    "The day is at most 5. " + deadEndDetails,
		Example:    "> [len(dead_ends(n)) for n in 0..4]\n[1, 2, 4, 10, 52]",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return forms(c, play(c).Trees().DeadEnds(call.Size(c, c.Args[0]))) },
	}, {
		Signatures: []string{"dead_end_parts(g)"},
		Summary:    "Left's dead ends h for which h plus another equals the dead end g in misere play.",
		Details:    "No two are equal, and they include 0 and g. " + deadEndDetails,
		Example:    "> dead_end_parts(-3)\n[0, -1, -2, -3]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			g := ask(c, play(c), c.Args, func(games []*partizan.Game) *partizan.Game { return games[0] })
			if !g.IsDeadEnd(rules.Left) {
				c.Failf("dead_end_parts needs a dead end of Left's, but Left can move in %s or after some moves in it",
					c.Space().Brief(play(c).game(c, c.Args[0]).body))
			}
			return forms(c, play(c).Trees().DeadEndParts(g))
		},
	}}
}

// ask puts a question about the trees of games. It fails if adding up their numbers first would change the answer.
func ask[T comparable](c *eval.Call, p *miserePlay, args []eval.Value, question func([]*partizan.Game) T) T {
	var apart, added []*partizan.Game
	var doubtful *misereGame
	for _, arg := range args {
		g := p.game(c, arg)
		apart, added = append(apart, p.Tree(g.body)), append(added, p.Tree(cmp.Or(g.added, g.body)))
		if doubtful == nil && !slices.Equal(apart, added) {
			doubtful = g
		}
	}
	answer := question(apart)
	if doubtful != nil && question(added) != answer {
		c.Failf("the answer depends on whether numbers are added up first: write %s if they are, and %s if each is a game of its own",
			c.Space().Brief(doubtful.added), doubtful.spellingApart(c))
	}
	return answer
}
