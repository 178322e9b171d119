package loopy

import (
	"cgt/eval"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/loopy"
	"cgt/stdlib/internal/value/kind"
)

var _ kind.Loopy = (*loopyGame)(nil)

func (g *loopyGame) Stop(_ *eval.Call, first rules.Player) eval.Value {
	return g.play.With(g.play.StopValue(g.body, first))
}

func (g *loopyGame) IsInfinitesimal(*eval.Call) bool { return g.play.IsInfinitesimal(g.body) }
func (g *loopyGame) Degree(*eval.Call) eval.Value    { return g.play.With(g.play.Degree(g.body)) }

// Theory returns the solver of the interpreter's loopy games.
func (p *Play) Theory(c *eval.Call) *loopy.Solver { return p.start(c).Solver }

func (p *Play) operationBuiltins() []*eval.Builtin {
	sum := func(side func(s *loopy.Solver, f, g *rules.Form) *rules.Form) func(*eval.Call) eval.Value {
		return func(c *eval.Call) eval.Value {
			return p.With(side(p.Theory(c), p.FormOf(c, c.Args[0]), p.FormOf(c, c.Args[1])))
		}
	}
	test := func(holds func(*loopy.Solver, *rules.Form) bool) func(*eval.Call) eval.Value {
		return func(c *eval.Call) eval.Value { return eval.Bool(holds(p.Theory(c), p.FormOf(c, c.Args[0]))) }
	}
	return []*eval.Builtin{{
		Signatures: []string{"upsum(g, h)"},
		Summary:    "The onside of g + h.",
		Example:    "> upsum(over, under)\nover",
		Pure:       true,
		Run:        sum((*loopy.Solver).Upsum),
	}, {
		Signatures: []string{"downsum(g, h)"},
		Summary:    "The offside of g + h.",
		Example:    "> downsum(on, off)\noff",
		Pure:       true,
		Run:        sum((*loopy.Solver).Downsum),
	}, {
		Signatures: []string{"variety(g)"},
		Summary:    "The variety of a stopper g of degree d: downsum(g, upsum(-g, d)).",
		Details:    "It is an error unless g is stable, and d + d equals d.",
		Example:    "> [degree(3 + under), variety(3 + under)]\n[over, under]",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return p.With(p.Theory(c).Variety(p.FormOf(c, c.Args[0]))) },
	}, {
		Signatures: []string{"is_stable(g)"},
		Summary:    "Whether downsum(g, upsum(-g, d)) equals upsum(g, downsum(-g, -d)), for a stopper g of degree d.",
		Example:    "> is_stable(over)\ntrue",
		Pure:       true,
		Run:        test((*loopy.Solver).IsStable),
	}, {
		Signatures: []string{"is_plumtree(g)"},
		Summary:    "Whether the only cycles in the simplest form of a stopper are passes.",
		Example:    "> [is_plumtree(upon), is_plumtree(loop(g -> {0 | {0 | {{g | *} | *}}}))]\n[true, false]",
		Pure:       true,
		Run:        test((*loopy.Solver).IsPlumtree),
	}, {
		Signatures: []string{"loopy_grundy(g)"},
		Summary:    "Smith's value of an impartial game: n if it equals *n, and otherwise the list of the n that its options have.",
		Details:    "A game with a list is a win for the next player if 0 is in the list, and otherwise a draw.",
		Example:    "> [loopy_grundy(g) for g in [*3, dud, {0, *2, pass | 0, *2, pass}]]\n[3, [], [0, 2]]",
		Pure:       true,
		Stored:     true,
		Run: func(c *eval.Call) eval.Value {
			values, isFinite := p.Theory(c).Grundy(p.FormOf(c, c.Args[0]))
			if isFinite {
				return eval.Number(values[0])
			}
			return call.ListOf(c, values, eval.Number)
		},
	}}
}
