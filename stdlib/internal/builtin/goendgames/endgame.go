package goendgames

import (
	"slices"
	"time"

	"cgt/eval"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/lang"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/draw"
	"cgt/stdlib/internal/games/goban"
	"cgt/stdlib/internal/games/goban/board"
	"cgt/stdlib/internal/play"
	"cgt/stdlib/internal/play/gomatch"
	"cgt/stdlib/internal/slice"
	"cgt/stdlib/internal/value/kind"
)

// endgame is a Go position as a value. To the operators and to most built-ins it is the sum of its regions.
type endgame struct {
	kind.Game
	position *goban.Position
	solver   *goban.Solver
	space    *rules.Space
	sum      eval.Value
}

var _ interface {
	kind.Game
	eval.Operand
	eval.Equatable
	eval.Ordered
	eval.Option
	eval.Shortenable
	eval.Reducible
	eval.Saveable
} = (*endgame)(nil)

func newEndgame(c *eval.Call, solver *goban.Solver, p *goban.Position) eval.Value {
	sum := eval.Form(c.Space(), solver.Form(p))
	return eval.NewObject(&endgame{kind.Of(sum), p, solver, c.Space(), sum})
}

func asEndgame(v eval.Value) (*endgame, bool) { return call.As[*endgame](v) }

// asSum leaves any other value as it is.
func asSum(v eval.Value) eval.Value {
	if g, ok := asEndgame(v); ok {
		return g.sum
	}
	return v
}

// Short returns the sum even if it has a ko, which is then reported by whatever needs its value.
func (g *endgame) Short() (eval.Value, bool) { return g.sum, true }

func (*endgame) Type() string            { return "Go position" }
func (*endgame) Fields() []string        { return nil }
func (*endgame) Field(string) eval.Value { return eval.Value{} }
func (g *endgame) Key() eval.Value       { return eval.String(g.position.Source()) }
func (g *endgame) Write(w *rules.Writer) { w.Write(g.position.Source()) }

func (g *endgame) WriteSource(o *eval.Outline) bool {
	g.Write(o.Writer)
	return true
}

func (g *endgame) ValueKey() eval.Value {
	if g.solver.HasKo(g.position) {
		return g.Key()
	}
	return g.sum
}

// WriteValue adds up the regions only if just one is open, since the sum of many hot games is huge.
func (g *endgame) WriteValue(w *rules.Writer) {
	if g.solver.HasKo(g.position) {
		g.Write(w)
		return
	}
	values := slice.Map(g.position.Regions(), func(r goban.Region) game.Game { return g.solver.Sum(r).Short })
	games := g.space.Games()
	closed := games.Number(number.Int(int64(g.position.Banked())))
	for _, value := range values {
		if value.IsClosed() {
			closed = games.Add(closed, value)
		}
	}
	open := slices.DeleteFunc(values, game.Game.IsClosed)
	if len(open) <= 1 {
		w.Game(g.space.Value(g.solver.Form(g.position)))
		return
	}
	w.Form(g.space.Sum(slice.Map(append(open, closed), g.space.Canonical)...))
}

func (g *endgame) Operate(c *eval.Call, a eval.Value, op lang.Op, b eval.Value) eval.Value {
	return c.Operate(asSum(a), op, asSum(b))
}

func (g *endgame) Compare(c *eval.Call, a, b eval.Value) game.Relation {
	return c.Compare(asSum(a), asSum(b))
}

func (g *endgame) Equals(c *eval.Call, other eval.Value) bool {
	if h, ok := asEndgame(other); ok && *h.position == *g.position {
		return true
	}
	return c.Equal(g.sum, asSum(other))
}

func (g *endgame) Literal(c *eval.Call, left, right []eval.Value) eval.Value {
	return c.Literal(slice.Map(left, asSum), slice.Map(right, asSum))
}

func (g *endgame) Drawing(*eval.Call) draw.Picture { return draw.NewGoban(g.position) }

func (g *endgame) NewMatch(host play.Host, pen draw.Pen, patience time.Duration, user rules.Player) play.OwnMatch {
	// A region that is too large ends the match before it begins.
	for _, r := range g.position.Regions() {
		g.solver.Sum(r)
	}
	return &gomatch.Match{Solver: g.solver, Opening: g.position, Host: host, Pen: pen, User: board.ColourOf(user), Patience: patience}
}
