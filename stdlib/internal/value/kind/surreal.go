package kind

import (
	"cgt/eval"
	"cgt/eval/game"
	"cgt/eval/notation"
	"cgt/eval/rules"
	"cgt/lang"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/surreal"
)

// Surreal is a surreal number that is not rational.
type Surreal struct {
	call.NoFields
	surreal.Number
	// IsSimplified is the mark of eval.Call.Simplified.
	IsSimplified bool
	field        surreal.Field
	text         notation.Math // once it is needed
}

var _ interface {
	eval.Operand
	eval.Option
	eval.Irrational
	eval.Equatable
	eval.Reducible
	eval.Saveable
} = (*Surreal)(nil)

// SurrealField returns the arithmetic of surreal numbers for a call.
func SurrealField(c *eval.Call) surreal.Field {
	return surreal.Field{Budget: call.Budget(c)}
}

// SurrealValue returns x as a value, which is a plain number if x is rational.
func SurrealValue(c *eval.Call, x surreal.Number) eval.Value {
	if r, ok := x.AsRational(); ok {
		return eval.Number(r)
	}
	return eval.NewObject(&Surreal{Number: x, field: SurrealField(c)})
}

// AsSurreal returns v if it is a number that is not rational.
func AsSurreal(v eval.Value) (*Surreal, bool) { return call.As[*Surreal](v) }

// ToSurreal returns any number, or the value of a game that equals one.
func ToSurreal(c *eval.Call, v eval.Value) surreal.Number {
	if x, ok := AsSurreal(v); ok {
		return x.Number
	}
	return surreal.Rational(c.Number(v))
}

func (*Surreal) Irrational()             {}
func (x *Surreal) Write(w *rules.Writer) { w.Append(x.math()) }

func (x *Surreal) WriteSource(o *eval.Outline) bool {
	o.Marked(x.IsSimplified, func() { x.Write(o.Writer) })
	return true
}

func (x *Surreal) Key() eval.Value { return eval.String(x.math().String()) }

// ValueKey only spreads numbers over a table. Equals decides, since equal numbers may be written differently.
func (x *Surreal) ValueKey() eval.Value { return eval.Int(int(x.field.Hash(x.Number) >> 1)) }

func (x *Surreal) WriteValue(w *rules.Writer) { x.Write(w) }

func (x *Surreal) Equals(_ *eval.Call, other eval.Value) bool {
	y, ok := AsSurreal(other)
	return ok && x.field.Cmp(x.Number, y.Number) == 0
}

func (x *Surreal) math() notation.Math {
	if x.text.String() == "" {
		x.text = x.field.Math(x.Number)
	}
	return x.text
}

func (x *Surreal) Type() string {
	if _, isReal := x.AsReal(); isReal {
		return "real number"
	}
	return "surreal number"
}

func (*Surreal) Operate(c *eval.Call, a eval.Value, op lang.Op, b eval.Value) eval.Value {
	return c.Long().Operate(c, a, op, b)
}

func (*Surreal) Literal(c *eval.Call, left, right []eval.Value) eval.Value {
	return c.Long().Literal(c, left, right)
}

// Calculate returns a op b, for an operator of arithmetic.
func Calculate(c *eval.Call, a surreal.Number, op lang.Op, b surreal.Number) eval.Value {
	f := SurrealField(c)
	if b.Sign() == 0 && (op == lang.Divide || op == lang.FloorDivide || op == lang.Modulo) {
		c.Failf("division by zero")
	}
	var result surreal.Number
	switch op {
	case lang.Plus:
		result = f.Add(a, b)
	case lang.Minus:
		result = f.Sub(a, b)
	case lang.Times:
		result = f.Mul(a, b)
	case lang.Divide:
		result = f.Div(a, b)
	case lang.FloorDivide:
		result = f.Floor(f.Div(a, b))
	case lang.Modulo:
		result = f.Sub(a, f.Mul(b, f.Floor(f.Div(a, b))))
	default:
		result = surrealPower(c, a, b)
	}
	return SurrealValue(c, result)
}

func surrealPower(c *eval.Call, base, exponent surreal.Number) surreal.Number {
	f := SurrealField(c)
	if f.Cmp(base, surreal.Omega()) == 0 {
		return surreal.OmegaTo(exponent)
	}
	fail := func(reason string) {
		c.Failf("cannot raise %s to the power %s: %s", c.Brief(SurrealValue(c, base)), c.Brief(SurrealValue(c, exponent)), reason)
	}
	r, isRational := exponent.AsRational()
	switch {
	case !isRational:
		fail("only omega itself takes an exponent that is not rational")
	case base.Sign() < 0 && !r.Denominator().IsOdd():
		fail("a negative number has no even root")
	case base.Sign() == 0 && r.Sign() < 0:
		c.Failf("division by zero: 0 has no negative powers")
	}
	power, ok := f.Pow(base, r)
	if _, isReal := base.AsReal(); isReal && !ok {
		fail("cgt has square roots, and other roots only where a rational number has a rational one")
	} else if !ok {
		fail("cgt finds no quotient of finite sums of powers of omega that is this root")
	}
	return power
}

// Compare places a number against a short game by the stops of that game: it is greater if it is
// above both, less if it is below both, and confused if it is between. It is never equal to a stop.
func (x *Surreal) Compare(c *eval.Call, a, b eval.Value) game.Relation {
	// Another kind of game that has an order knows how it compares with numbers.
	other, _ := call.As[Game](b)
	if ordered, ok := other.(eval.Ordered); ok {
		return ordered.Compare(c, a, b)
	}
	stops := func(v eval.Value) (left, right surreal.Number) {
		if _, isPlain := v.AsNumber(); v.IsGame() && !isPlain {
			l, r := c.Space().Games().Stops(c.Game(v))
			return surreal.Rational(l), surreal.Rational(r)
		}
		if _, ok := AsSurreal(v); !ok && !v.IsGame() {
			c.Reject("a number or a short game beside "+c.Brief(eval.NewObject(x)), v)
		}
		return ToSurreal(c, v), ToSurreal(c, v)
	}
	aLeft, aRight := stops(a)
	bLeft, bRight := stops(b)
	switch low, high := x.field.Cmp(aRight, bLeft), x.field.Cmp(aLeft, bRight); {
	case low > 0:
		return game.Greater
	case high < 0:
		return game.Less
	case low == 0 && high == 0:
		return game.Equal
	}
	return game.Confused
}
