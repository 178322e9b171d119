package scoring

import (
	"cgt/eval"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/lang"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/slice"
	"cgt/stdlib/internal/theory/scoring"
	"cgt/stdlib/internal/value/kind"
)

// scoringGame is a form that is played for points.
type scoringGame struct {
	play *Play
	body *rules.Form
}

var _ interface {
	kind.Game
	kind.Scoring
	eval.Operand
	eval.Equatable
	eval.Ordered
	eval.Option
	eval.Saveable
} = (*scoringGame)(nil)

func asScoring(v eval.Value) (*scoringGame, bool) { return call.As[*scoringGame](v) }

func (*scoringGame) Type() string { return "scoring game" }

func (g *scoringGame) Fields() []string {
	if _, ok := eval.Args(g.body); ok {
		return []string{"args"}
	}
	return nil
}

func (g *scoringGame) Field(string) eval.Value {
	args, _ := eval.Args(g.body)
	return eval.List(args)
}

// tidied is the same form for g + 1 + 1 and g + 2.
func (g *scoringGame) tidied() *rules.Form { return g.play.Tidied(g.body) }

func (g *scoringGame) Key() eval.Value { return eval.Int(int(g.play.space.Identity(g.tidied()))) }

func (g *scoringGame) Write(w *rules.Writer) { g.write(w, g.tidied()) }

func (g *scoringGame) WriteSource(o *eval.Outline) bool {
	g.write(o.Writer, o.Part(g.tidied()))
	return true
}

// write keeps the form without moves or points from being read back as a number.
func (g *scoringGame) write(w *rules.Writer, f *rules.Form) {
	if f == g.play.space.Zero() {
		w.Write("points(0)")
	} else {
		w.Form(f)
	}
}

func (g *scoringGame) Operate(c *eval.Call, a eval.Value, op lang.Op, b eval.Value) eval.Value {
	p, other := g.play, a
	if first, _ := asScoring(a); first == g {
		other = b
	}
	switch op {
	case lang.Plus:
		return p.With(p.space.Sum(p.Form(c, a), p.Form(c, b)))
	case lang.Minus:
		return p.With(p.space.Sum(p.Form(c, a), p.space.Neg(p.Form(c, b))))
	case lang.Times:
		copies, ok := other.AsNumber()
		if !ok || !copies.IsInt() {
			c.Reject("a whole number of copies for a scoring game", other)
		}
		return p.With(p.space.Times(copies, g.body))
	}
	c.Reject("a number", eval.NewObject(g))
	return eval.Value{}
}

func (g *scoringGame) Literal(c *eval.Call, left, right []eval.Value) eval.Value {
	form := func(v eval.Value) *rules.Form { return g.play.Form(c, v) }
	return g.play.With(g.play.space.Literal(slice.Map(left, form), slice.Map(right, form)))
}

func (g *scoringGame) Equals(c *eval.Call, other eval.Value) bool {
	h, isScoring := asScoring(other)
	switch {
	case isScoring && g.play.space.Identity(g.tidied()) == g.play.space.Identity(h.tidied()):
		return true
	case isScoring || kind.HasForm(other):
		g.Compare(c, eval.NewObject(g), other)
	}
	return false
}

func (*scoringGame) Compare(c *eval.Call, a, b eval.Value) game.Relation {
	c.Failf("cannot compare %s with %s, since scoring games have no value: compare their scores", c.Brief(a), c.Brief(b))
	return game.Confused
}

func (g *scoringGame) Form(*eval.Call) *rules.Form           { return g.body }
func (g *scoringGame) Convention(*eval.Call) kind.Convention { return g.play }

func (g *scoringGame) Outcome(*eval.Call) string {
	leftFirst, rightFirst := g.play.scores(g.body)
	return kind.OutcomeWithDraws(leftFirst.Sign(), rightFirst.Sign())
}

func (g *scoringGame) Wins(_ *eval.Call, player rules.Player) bool {
	g.needPlayer(player)
	return g.play.Wins(g.body, player)
}

func (g *scoringGame) WinningMoves(_ *eval.Call, player rules.Player) []rules.Move {
	g.needPlayer(player)
	return g.play.WinningMoves(g.body, player)
}

func (g *scoringGame) DrawingMoves(player rules.Player) []rules.Move {
	g.needPlayer(player)
	return g.play.MovesToScore(g.body, player, number.Number{})
}

func (g *scoringGame) needPlayer(player rules.Player) {
	if player == rules.Both {
		rules.Failf("points count for Left, so say which player moves in %s: left or right", g.play.space.Brief(g.body))
	}
}

func (g *scoringGame) Value(c *eval.Call) eval.Value {
	c.Failf("%s is played for points, so it has a score but no value", c.Brief(eval.NewObject(g)))
	return eval.Value{}
}

func (g *scoringGame) Options(c *eval.Call, _ rules.Player) eval.Value { return g.Value(c) }
func (g *scoringGame) Followers(c *eval.Call) eval.Value               { return g.Value(c) }
func (g *scoringGame) Birthday(c *eval.Call) eval.Value                { return g.Value(c) }

func (g *scoringGame) Facts(c *eval.Call) (facts kind.Facts) {
	leftFirst, rightFirst := g.play.scores(g.body)
	winner := func(score number.Number) string {
		return [...]string{"Right wins", "a draw", "Left wins"}[score.Sign()+1]
	}
	facts.Add("kind", "a scoring game")
	facts.Add("score", kind.ByStarter(leftFirst.String(), rightFirst.String(), leftFirst.Cmp(rightFirst) == 0))
	facts.Add("outcome", g.Outcome(c)+": "+kind.ByStarter(winner(leftFirst), winner(rightFirst), leftFirst.Sign() == rightFirst.Sign()))
	if leftFirst.Cmp(rightFirst) < 0 {
		facts.Add("zugzwang", "each player would rather that the other started")
	}
	return facts
}

// Play is the Scoring of an interpreter's [eval.Library], and the [kind.Convention] under which points decide.
type Play struct {
	space *rules.Space
	*scoring.Solver
}

// NewPlay returns the maker of one interpreter's scoring games.
func NewPlay() *Play { return &Play{} }

func (p *Play) start(space *rules.Space) *Play {
	if p.Solver == nil {
		p.space, p.Solver = space, scoring.NewSolver(space)
	}
	return p
}

func (p *Play) Game(space *rules.Space, f *rules.Form) eval.Value { return p.start(space).With(f) }

func (p *Play) With(f *rules.Form) eval.Value { return eval.NewObject(&scoringGame{p, f}) }

func (p *Play) HasPoints(f *rules.Form) bool { return p.Banked(f).Sign() != 0 }

func (*Play) HasDraws() bool { return true }

func (*Play) IsGame(v eval.Value) bool {
	_, ok := asScoring(v)
	return ok
}

func (p *Play) Form(c *eval.Call, v eval.Value) *rules.Form {
	p.start(c.Space())
	if g, ok := asScoring(v); ok {
		return g.body
	}
	if v.IsSimplified() {
		scoring.FailSimplified(c.Brief(v))
	}
	if x, ok := v.AsNumber(); ok {
		return p.Points(x)
	}
	if _, isLong := call.As[kind.Long](v); isLong {
		scoring.FailSimplified(c.Brief(v))
	}
	if !v.IsGame() {
		c.Reject("a scoring game, a short game or a rational number", v)
	}
	return p.FromPlain(c.Form(v))
}

func (p *Play) scores(f *rules.Form) (leftFirst, rightFirst number.Number) {
	return p.Score(f, rules.Left), p.Score(f, rules.Right)
}
