package nimbers

import (
	"cgt/eval"
	"cgt/eval/game"
	"cgt/eval/notation"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/lang"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/nimfield"
	"cgt/stdlib/internal/theory/surreal"
	"cgt/stdlib/internal/value/kind"
)

// infinite is Nim with an infinite heap, of which only the nim-sum is kept. Even if that is finite it
// is no short form, whose moves would be those of another game.
type infinite struct {
	call.NoFields
	space      *rules.Space
	writeValue func(*rules.Writer, eval.Value)
	sum        surreal.Number
	// rest is a value that is added: 0, or else no nimber. Then the sum is infinite and has no finite term.
	rest eval.Value
}

var _ interface {
	kind.Game
	Operand
	eval.Equatable
	eval.Option
	eval.Shortenable
	eval.Placed
	eval.Reducible
	eval.Saveable
} = (*infinite)(nil)

// plus returns *sum + rest.
func plus(c *eval.Call, sum surreal.Number, rest eval.Value) eval.Value {
	field := kind.SurrealField(c)
	if n, ok := asNimber(c, rest); ok {
		return Heaps(c, field.NimSum(sum, n))
	}
	if terms := sum.OrdinalTerms(); len(terms) > 0 && terms[len(terms)-1].Exponent.Sign() == 0 {
		finite := surreal.Rational(terms[len(terms)-1].Count)
		sum, rest = field.NimSum(sum, finite), c.Operate(rest, lang.Plus, nimber(c, finite))
	}
	rest = kind.Of(rest).Value(c)
	if sum.Sign() == 0 {
		return rest
	}
	return eval.NewObject(&infinite{space: c.Space(), writeValue: c.SourceWriter(), sum: sum, rest: rest})
}

// parts is the reverse of plus.
func parts(c *eval.Call, v eval.Value) (sum surreal.Number, rest eval.Value) {
	if g, ok := call.As[*infinite](v); ok {
		return g.sum, g.rest
	}
	if kind.IsLong(v) {
		return sum, v
	}
	return sum, c.GameValue(c.Game(v))
}

func asNimber(c *eval.Call, v eval.Value) (surreal.Number, bool) {
	if kind.IsLong(v) {
		return surreal.Number{}, false
	}
	n, ok := call.AsNimber(c, v)
	return surreal.Rational(n), ok
}

func (*infinite) Type() string                       { return "infinite game" }
func (g *infinite) WriteSource(o *eval.Outline) bool { return call.AsBuilt(o, g) }

func (g *infinite) Key() eval.Value {
	return eval.List([]eval.Value{eval.String(g.field().Math(g.sum).String()), g.rest})
}

func (g *infinite) field() surreal.Field { return surreal.Field{Budget: g.space.Games().Budget()} }

func (g *infinite) isNimber() bool {
	x, ok := g.rest.AsNumber()
	return ok && x.Sign() == 0
}

func (g *infinite) hasFiniteValue() bool {
	_, ok := g.sum.AsRational()
	return ok
}

func (g *infinite) finiteValue() *rules.Form {
	n, ok := g.sum.AsRational()
	if !ok {
		w := g.space.NewBriefWriter()
		g.writeStar(w)
		rules.Failf("this needs a short game, but %s is an infinite nimber", w)
	}
	return g.space.Canonical(g.space.Games().Nimber(n))
}

// Short ends the work for an infinite nimber.
func (g *infinite) Short() (eval.Value, bool) { return eval.Form(g.space, g.finiteValue()), true }

// Place puts an infinite nimber just after the short games near the rest.
func (g *infinite) Place() (near eval.Value, rank int) {
	if g.hasFiniteValue() {
		return g.ValueKey(), 0
	}
	if rest, ok := call.As[eval.Placed](g.rest); ok {
		return rest.Place()
	}
	return g.rest, 1
}

func (g *infinite) ValueKey() eval.Value {
	if g.hasFiniteValue() {
		return eval.Form(g.space, g.finiteValue())
	}
	return g.Key()
}

func (g *infinite) WriteValue(w *rules.Writer) {
	if g.hasFiniteValue() {
		w.Form(g.finiteValue())
	} else {
		g.Write(w)
	}
}

// Write gives the simplest heaps with the same sum.
func (g *infinite) Write(w *rules.Writer) {
	if g.hasFiniteValue() {
		w.Write("nim(")
		w.Append(g.field().Math(surreal.Omega()))
		w.Write(", ")
		w.Append(g.field().Math(g.field().NimSum(surreal.Omega(), g.sum)))
		w.Write(")")
		return
	}
	if !g.isNimber() {
		g.writeValue(w, g.rest)
		w.Sign(notation.Space, notation.Plus, notation.Space)
	}
	g.writeStar(w)
}

func (g *infinite) writeStar(w *rules.Writer) {
	var text notation.Builder
	text.Sign(notation.Star)
	text.Bracketed(g.field().Cmp(g.sum, surreal.Omega()) != 0, func() { text.Append(g.field().Math(g.sum)) })
	w.Append(text.Math())
}

func (g *infinite) Equals(c *eval.Call, other eval.Value) bool {
	if h, ok := call.As[*infinite](other); ok {
		return g.field().Cmp(g.sum, h.sum) == 0 && c.Equal(g.rest, h.rest)
	}
	return g.hasFiniteValue() && c.Equal(g.Value(c), other)
}

func (g *infinite) Compare(c *eval.Call, a, b eval.Value) game.Relation {
	return c.Compare(WithRemoteStar(c, g.Operate(c, a, lang.Minus, b)), eval.Int(0))
}

func (g *infinite) Literal(c *eval.Call, _, _ []eval.Value) eval.Value {
	c.Failf("%s has an infinite heap, so it can be added to a game, but cannot be an option", c.Brief(eval.NewObject(g)))
	return eval.Value{}
}

func (g *infinite) Operate(c *eval.Call, a eval.Value, op lang.Op, b eval.Value) eval.Value {
	switch op {
	case lang.Plus, lang.Minus:
		firstSum, firstRest := parts(c, a)
		secondSum, secondRest := parts(c, b)
		return plus(c, g.field().NimSum(firstSum, secondSum), c.Operate(firstRest, op, secondRest))
	case lang.Times:
		for _, factor := range []eval.Value{a, b} {
			if copies, ok := factor.AsNumber(); ok && copies.IsInt() {
				var sum surreal.Number
				if copies.IsOdd() {
					sum = g.sum
				}
				return plus(c, sum, c.Operate(factor, op, g.rest))
			}
		}
		return nimber(c, nimfield.New(c.Space().Games()).Product(factorSize(c, a), factorSize(c, b)))
	}
	c.Failf("Nim with an infinite heap takes +, - and * only")
	return eval.Value{}
}

// factorSize returns the size of a nimber that is to be multiplied.
func factorSize(c *eval.Call, v eval.Value) surreal.Number {
	sum, rest := parts(c, v)
	n, ok := asNimber(c, rest)
	if !ok {
		c.Failf("* takes two nimbers, or an integer and a game, but %s is not a nimber", c.Brief(v))
	}
	return kind.SurrealField(c).NimSum(sum, n)
}

func (g *infinite) Value(c *eval.Call) eval.Value {
	if g.isNimber() {
		return nimber(c, g.sum)
	}
	return eval.NewObject(g)
}

// standIn returns a game without an infinite heap that has the same outcome.
func (g *infinite) standIn(c *eval.Call) kind.Game {
	return kind.Of(WithRemoteStar(c, eval.NewObject(g)))
}

func (g *infinite) Outcome(c *eval.Call) string { return g.standIn(c).Outcome(c) }

func (g *infinite) Wins(c *eval.Call, player rules.Player) bool {
	if !g.isNimber() {
		kind.NeedPlayer(c, eval.NewObject(g), player)
	}
	return g.standIn(c).Wins(c, player)
}

func (g *infinite) Birthday(c *eval.Call) eval.Value {
	if !g.isNimber() {
		c.Failf("cannot find the birthday of an infinite nimber plus another game")
	}
	return kind.SurrealValue(c, g.sum)
}

func (g *infinite) Facts(c *eval.Call) (facts kind.Facts) {
	if g.hasFiniteValue() {
		return kind.Of(g.Value(c)).Facts(c)
	}
	facts.AddValue("value", c.Brief(eval.NewObject(g)))
	if !g.isNimber() {
		facts.Add("kind", "an infinite nimber plus another game")
		facts.Add("outcome", kind.OutcomeInWords(c.Compare(eval.NewObject(g), eval.Int(0))))
		return facts
	}
	facts.Add("kind", "an infinite nimber")
	facts.Add("outcome", "N: whoever starts wins")
	facts.AddValue("birthday", c.Brief(g.Birthday(c)))
	return facts
}

// Form ends any question about the moves.
func (*infinite) Form(c *eval.Call) *rules.Form {
	c.Failf("Nim with an infinite heap has infinitely many moves, so they cannot be listed")
	return nil
}

func (g *infinite) WinningMoves(c *eval.Call, _ rules.Player) []rules.Move {
	g.Form(c)
	return nil
}

func (g *infinite) Options(c *eval.Call, _ rules.Player) eval.Value { return g.Followers(c) }

func (g *infinite) Followers(c *eval.Call) eval.Value {
	g.Form(c)
	return eval.Value{}
}

func (g *infinite) Convention(c *eval.Call) kind.Convention {
	g.Form(c)
	return nil
}

// Heaps returns a game of Nim that has an infinite heap, and this nim-sum.
func Heaps(c *eval.Call, sum surreal.Number) eval.Value {
	return eval.NewObject(&infinite{space: c.Space(), writeValue: c.SourceWriter(), sum: sum, rest: eval.Int(0)})
}

// nimber returns the value of a heap of any size.
func nimber(c *eval.Call, size surreal.Number) eval.Value {
	if n, isFinite := size.AsRational(); isFinite {
		return c.GameValue(c.Space().Games().Nimber(n))
	}
	return Heaps(c, size)
}

// Reduced returns the finite nimber that infinite heaps add up to, and any other value as it is.
func Reduced(c *eval.Call, v eval.Value) eval.Value {
	if g, ok := call.As[*infinite](v); ok {
		return g.Value(c)
	}
	return v
}

// WithRemoteStar returns v with a finite nimber in the place of an infinite one, or else as it is. That keeps the
// outcome and the thermograph, since a game cannot tell apart the nimbers that are born after its canonical form.
func WithRemoteStar(c *eval.Call, v eval.Value) eval.Value {
	g, ok := call.As[*infinite](v)
	if !ok || g.hasFiniteValue() {
		return Reduced(c, v)
	}
	return c.Operate(g.rest, lang.Plus, remoteStar(c, g.rest))
}

func remoteStar(c *eval.Call, v eval.Value) eval.Value {
	games, shape := c.Space().Games(), game.Zero
	if long, ok := call.As[kind.Long](v); ok {
		shape = long.Shape()
	} else if !kind.IsLong(v) {
		shape = c.Game(v)
	}
	return c.GameValue(games.Nimber(games.Birthday(shape).Add(number.Int(1))))
}

// Operand is Nim with an infinite heap, which decides each operator that it stands beside.
type Operand interface {
	eval.Operand
	eval.Ordered
}
