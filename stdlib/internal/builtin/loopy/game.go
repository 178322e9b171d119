package loopy

import (
	"math"
	"slices"

	"cgt/eval"
	"cgt/eval/game"
	"cgt/eval/rules"
	"cgt/lang"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/loopy"
	"cgt/stdlib/internal/value/kind"
	"cgt/stdlib/internal/value/nimbers"
)

// Play is the Loopy of an interpreter's [eval.Library], and the [kind.Convention] under which endless play is a draw.
type Play struct {
	space *rules.Space
	*loopy.Solver
}

func (p *Play) start(c *eval.Call) *Play {
	if p.Solver == nil {
		p.space, p.Solver = c.Space(), loopy.NewSolver(c.Space())
	}
	return p
}

func (p *Play) Game(c *eval.Call, f *rules.Form) eval.Value {
	return eval.NewObject(&loopyGame{p.start(c), f})
}

func (*Play) Form(v eval.Value) (*rules.Form, bool) {
	if g, ok := asLoopy(v); ok {
		return g.body, true
	}
	return nil, false
}

func (p *Play) Pass(c *eval.Call) eval.Value { return eval.NewObject(passOption{p.start(c)}) }

func (p *Play) Sides(c *eval.Call, on, off eval.Value) eval.Value {
	for _, side := range []eval.Value{on, off} {
		if !side.IsGame() && !side.IsOperand() {
			c.Failf("& joins the two sides of a loopy game, and %s is no game; conditions are joined with and", c.Brief(side))
		}
	}
	return p.Game(c, p.start(c).Solver.Sides(p.FormOf(c, on), p.FormOf(c, off)))
}

// FormOf returns the form of a game under normal play, loopy or not.
func (p *Play) FormOf(c *eval.Call, v eval.Value) *rules.Form {
	if f, ok := p.Form(v); ok {
		return f
	}
	return c.Form(v)
}

// With returns a form as a loopy game, or as a short one if it was built as one.
func (p *Play) With(f *rules.Form) eval.Value {
	if p.IsLoopy(f) {
		return eval.NewObject(&loopyGame{p, f})
	}
	return eval.Form(p.space, f)
}

func (p *Play) literal(c *eval.Call, left, right []eval.Value) eval.Value {
	if slices.ContainsFunc(left, kind.IsLong) || slices.ContainsFunc(right, kind.IsLong) {
		return c.Long().Literal(c, left, right)
	}
	forms := func(options []eval.Value) []*rules.Form {
		forms := make([]*rules.Form, len(options))
		for i, option := range options {
			if object, _ := option.AsObject(); object != (passOption{p}) {
				forms[i] = p.FormOf(c, option)
			}
		}
		return forms
	}
	return p.Game(c, p.Literal(forms(left), forms(right)))
}

// passOption is the word pass among the options of a literal.
type passOption struct{ play *Play }

var _ eval.Option = passOption{}

func (passOption) Type() string            { return "option" }
func (passOption) Write(w *rules.Writer)   { w.Write("pass") }
func (passOption) Fields() []string        { return nil }
func (passOption) Field(string) eval.Value { return eval.Value{} }
func (passOption) Key() eval.Value         { return eval.Int(0) }

// Short reports that a game with this option is loopy.
func (passOption) Short() (eval.Value, bool) { return eval.Value{}, false }

func (o passOption) Literal(c *eval.Call, left, right []eval.Value) eval.Value {
	return o.play.literal(c, left, right)
}

// loopyGame is a form whose play need not end.
type loopyGame struct {
	play *Play
	body *rules.Form
}

var _ interface {
	eval.Operand
	eval.Equatable
	eval.Ordered
	eval.Option
	eval.Shortenable
	eval.Placed
	eval.Reducible
	eval.Saveable
} = (*loopyGame)(nil)

func asLoopy(v eval.Value) (*loopyGame, bool) { return call.As[*loopyGame](v) }

// Short returns the short game that g equals, if there is one.
func (g *loopyGame) Short() (eval.Value, bool) {
	value, ok := g.play.Short(g.body)
	return eval.Form(g.play.space, g.play.space.Canonical(value)), ok
}

func (*loopyGame) Type() string { return "loopy game" }

func (g *loopyGame) Fields() []string {
	if _, ok := eval.Args(g.body); ok {
		return []string{"args"}
	}
	return nil
}

func (g *loopyGame) Field(string) eval.Value {
	args, _ := eval.Args(g.body)
	return eval.List(args)
}

func (g *loopyGame) Key() eval.Value { return eval.Int(int(g.play.space.Identity(g.body))) }

func (g *loopyGame) Write(w *rules.Writer) { w.Form(g.body) }

func (g *loopyGame) WriteSource(o *eval.Outline) bool {
	o.Form(o.Part(g.body))
	return true
}

// WriteValue writes a game whose sides are not found as it was built.
func (g *loopyGame) WriteValue(w *rules.Writer) {
	simplest, _ := g.play.Simplest(g.body)
	w.Form(simplest)
}

// ValueKey is the same for all games whose sides are not found.
func (g *loopyGame) ValueKey() eval.Value {
	if short, ok := g.Short(); ok {
		return short
	}
	if simplest, ok := g.play.Simplest(g.body); ok {
		space := g.play.space
		return eval.List([]eval.Value{eval.String(space.Brief(simplest)), eval.Int(int(space.Identity(simplest)))})
	}
	return eval.List(nil)
}

func (g *loopyGame) Equals(c *eval.Call, other eval.Value) bool {
	other = nimbers.Reduced(c, other)
	_, isLoopy := asLoopy(other)
	if x, isNumber := other.AsNumber(); !isLoopy && (!other.IsGame() || isNumber && !x.IsDyadic()) {
		return false
	}
	return g.play.Compare(g.body, g.play.FormOf(c, other)) == game.Equal
}

func (g *loopyGame) Compare(c *eval.Call, a, b eval.Value) game.Relation {
	if !kind.IsLong(a) && !kind.IsLong(b) {
		return g.play.Compare(g.play.FormOf(c, a), g.play.FormOf(c, b))
	}
	short, isShort := g.Short()
	switch {
	case isShort && kind.IsLong(a):
		return c.Compare(a, short)
	case isShort:
		return c.Compare(short, b)
	case kind.IsLong(a):
		return g.compareByStops(c, a, game.Less, game.Greater)
	}
	return g.compareByStops(c, b, game.Greater, game.Less)
}

// compareByStops places a stopper against a number that is not dyadic, and so is neither of its stops.
func (g *loopyGame) compareByStops(c *eval.Call, x eval.Value, ifAbove, ifBelow game.Relation) game.Relation {
	if _, found := g.play.Simplest(g.body); !found || !g.play.IsStopper(g.body) || !kind.IsLongNumber(x) {
		c.Failf("cannot compare %s with %s: where a number is not dyadic, the one must be a stopper and the other that number",
			c.Brief(eval.NewObject(g)), c.Brief(x))
	}
	isAbove := func(stop loopy.Stop) bool {
		return stop.Infinity > 0 || stop.Infinity == 0 && c.Compare(eval.Number(stop.Number), x) == game.Greater
	}
	switch left, right := g.play.Stops(g.body); {
	case isAbove(right):
		return ifAbove
	case isAbove(left):
		return game.Confused
	}
	return ifBelow
}

// Place puts the games whose sides are not found after on.
func (g *loopyGame) Place() (near eval.Value, rank int) {
	if short, ok := g.Short(); ok {
		return short, 0
	}
	stop, rank, ok := g.play.Place(g.body)
	switch {
	case !ok:
		return eval.Value{}, math.MaxInt
	case stop.Infinity != 0:
		return eval.Value{}, rank
	}
	return eval.Number(stop.Number), rank
}

func (g *loopyGame) Literal(c *eval.Call, left, right []eval.Value) eval.Value {
	return g.play.literal(c, left, right)
}

func (g *loopyGame) Operate(c *eval.Call, a eval.Value, op lang.Op, b eval.Value) eval.Value {
	p, other := g.play, a
	if first, _ := asLoopy(a); first == g {
		other = b
	}
	switch {
	case kind.IsLong(other):
		return c.Long().Operate(c, a, op, b)
	case op == lang.Plus:
		return p.With(p.space.Sum(p.FormOf(c, a), p.FormOf(c, b)))
	case op == lang.Minus:
		return p.With(p.space.Sum(p.FormOf(c, a), p.space.Neg(p.FormOf(c, b))))
	case op == lang.Times && other.IsGame():
		if copies, ok := call.AsNumber(c, other); ok && copies.IsInt() {
			return p.With(p.space.Times(copies, g.body))
		}
	}
	return c.Operate(c.Short(a), op, c.Short(b))
}

// NewPlay returns the maker of one interpreter's loopy games.
func NewPlay() *Play { return &Play{} }
