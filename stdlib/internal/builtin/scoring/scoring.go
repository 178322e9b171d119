// Package scoring declares the games that are played for points, which are a kind of game.
package scoring

import (
	"cgt/eval"
	"cgt/eval/rules"
	"cgt/stdlib/internal/value/kind"
)

// argument returns the form of the first argument. A number is refused, since it may be the value
// of a game in normal play.
func (p *Play) argument(c *eval.Call) *rules.Form {
	if x, ok := c.Args[0].AsNumber(); ok && x.Sign() != 0 && !c.Args[0].IsSimplified() {
		c.Failf("%s is a number, and no game for points: write points(%[1]s)", c.Brief(c.Args[0]))
	}
	return p.Form(c, c.Args[0])
}

// Builtins returns the declarations for one interpreter.
func (p *Play) Builtins() []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"score(g[, first])"},
		Summary:    "Left's points less Right's after best play, if that player starts; without one, the list for Left and for Right.",
		Details: "Nobody may pass, and the game ends when the player to move has no move in any summand. " +
			"In a scoring ruleset, an offer that ends in scores k gives k points to the player who makes the move. " +
			"A number in a game, or added to one, is so many points for Left.",
		Example: "> scoring ruleset take(n)\n.   move take(n - k) scores k for k in 1..2 if k <= n\n. end\n" +
			"> [score(take(5)), score(take(2) + take(2), left), score({1|3})]\n[[1, -1], 0, [1, 3]]",
		Pure:   true,
		Stored: true,
		Run: func(c *eval.Call) eval.Value {
			f := p.argument(c)
			if len(c.Args) == 2 {
				return eval.Number(p.Score(f, c.Player(c.Args[1])))
			}
			leftFirst, rightFirst := p.scores(f)
			return eval.List([]eval.Value{eval.Number(leftFirst), eval.Number(rightFirst)})
		},
	}, {
		Signatures: []string{"best_moves(g, player)"},
		Summary:    "The player's moves in a scoring game that reach its score.",
		Example:    "> best_moves(scoring({4|0} + {1|-1}), left)\n[scoring({4|0}) -> points(4)]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			if !p.IsGame(c.Args[0]) {
				c.Reject("a scoring game, such as scoring(g); under normal play see winning_moves and advise", c.Args[0])
			}
			f, player := p.argument(c), c.Player(c.Args[1])
			return kind.Moves(c, player, p.MovesToScore(f, player, p.Score(f, player)))
		},
	}, {
		Signatures: []string{"scoring(g)"},
		Summary:    "The form g as a scoring game: the numbers in it are points for Left, and have no moves.",
		Details:    "A scoring game has a score, an outcome and moves, but no value. It may be added, negated and be an option.",
		Example:    "> [outcome({1|3}), outcome(scoring({-1|1})), outcome(scoring(*))]\n" + `["L", "P", "D"]`,
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return p.With(p.argument(c)) },
	}, {
		Signatures: []string{"points(x)"},
		Summary:    "The scoring game without moves in which Left is ahead by the rational number x.",
		Example:    "> score({points(1/3) | points(2/3)})\n[1/3, 2/3]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			return p.With(p.start(c.Space()).Points(c.Number(c.Args[0])))
		},
	}}
}
