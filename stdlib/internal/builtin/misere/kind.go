package misere

import (
	"cgt/eval"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/value/kind"
)

var _ kind.Game = (*misereGame)(nil)

func (p *miserePlay) With(f *rules.Form) eval.Value {
	return eval.NewObject(&misereGame{play: p, body: f})
}
func (*miserePlay) HasDraws() bool { return false }

func (g *misereGame) Convention(*eval.Call) kind.Convention { return g.play }

func (g *misereGame) Wins(_ *eval.Call, player rules.Player) bool { return g.play.Wins(g.body, player) }

func (g *misereGame) WinningMoves(_ *eval.Call, player rules.Player) []rules.Move {
	return g.play.WinningMoves(g.body, player)
}

func (g *misereGame) Form(*eval.Call) *rules.Form {
	g.play.space.CheckReturns(g.body, "misere play")
	return g.body
}

const misereCanonicalForm = "a misere canonical form"

func (g *misereGame) Value(c *eval.Call) eval.Value {
	return g.play.With(g.play.Canonical(g.impartialForm(c, misereCanonicalForm)))
}

func (g *misereGame) Options(c *eval.Call, _ rules.Player) eval.Value {
	return call.ListOf(c, g.play.Options(g.impartialForm(c, misereCanonicalForm)), g.play.With)
}

func (g *misereGame) Followers(c *eval.Call) eval.Value {
	return call.ListOf(c, g.play.Followers(g.impartialForm(c, misereCanonicalForm)), g.play.With)
}

func (g *misereGame) Birthday(c *eval.Call) eval.Value {
	return eval.Number(g.play.Birthday(g.impartialForm(c, misereCanonicalForm)))
}

func (g *misereGame) Facts(c *eval.Call) kind.Facts {
	c.Reject("a game under normal play", eval.NewObject(g))
	return nil
}
