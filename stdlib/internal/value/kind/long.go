package kind

import (
	"cgt/eval"
	"cgt/eval/game"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
)

// Long is a game that is no number, and stops at some number that is not dyadic. Only its value is kept.
type Long interface {
	Game
	// Shape returns a short game whose stops are in the same order.
	Shape() game.Game
	// ByOptions returns a form that has its canonical options. That form has no value, and ends in [Endless] positions.
	ByOptions(c *eval.Call) *rules.Form
}

// Endless is a position that may have infinitely many moves, as a long number has.
type Endless interface{ HasEndlessMoves() bool }

// HasEndlessMoves reports whether the moves of f cannot be listed.
func HasEndlessMoves(f *rules.Form) bool {
	p, ok := f.Position().(Endless)
	return ok && p.HasEndlessMoves()
}

// IsLong reports whether v is a [Long] or a long number.
func IsLong(v eval.Value) bool {
	_, ok := call.As[Long](v)
	return ok || IsLongNumber(v)
}

// Unlisted ends a question about the form of a game that is not short.
func Unlisted[T any](c *eval.Call, v eval.Value) (none T) {
	c.Failf("%s is not a short game: it has infinitely many positions, so its form and its moves cannot be listed", c.Brief(v))
	return none
}

// FailLoopyWithLong refuses a loopy game beside a long one.
func FailLoopyWithLong(c *eval.Call, loopy eval.Value) {
	c.Failf("%s is loopy, so it does not mix with games that have numbers which are not dyadic", c.Brief(loopy))
}

// FailBirthday refuses a long number or game whose birthday is not found.
func FailBirthday(c *eval.Call, v eval.Value) {
	c.Failf("cannot find the birthday of %s: that needs a finite sum of powers of omega, "+
		"whose exponents are such sums with dyadic coefficients", c.Brief(v))
}

// longNumber is a number that is no short game: 1/3, sqrt(2) or omega. What needs a short game refuses it.
type longNumber struct{ shortGame }

// IsLongNumber reports whether v is a number that is no short game.
func IsLongNumber(v eval.Value) bool {
	_, isSurreal := AsSurreal(v)
	return isSurreal || IsNonDyadicNumber(v)
}

// IsNonDyadicNumber reports whether v is a rational number that is no short game.
func IsNonDyadicNumber(v eval.Value) bool {
	x, ok := v.AsNumber()
	return ok && !x.IsDyadic()
}

func (g longNumber) Value(c *eval.Call) eval.Value { return SurrealValue(c, ToSurreal(c, g.v)) }
func (g longNumber) Outcome(c *eval.Call) string   { return g.sign(c).Outcome(c) }

func (g longNumber) Wins(c *eval.Call, player rules.Player) bool {
	NeedPlayer(c, g.v, player)
	return g.sign(c).Wins(c, player)
}

// NeedPlayer refuses to leave out the player of a game that is no nimber.
func NeedPlayer(c *eval.Call, v eval.Value, player rules.Player) {
	if player == rules.Both {
		c.Failf("%s is not impartial, so give the player: left or right", c.Brief(v))
	}
}

// sign returns a short game with the same outcome.
func (g longNumber) sign(c *eval.Call) shortGame {
	return shortGame{eval.Int(ToSurreal(c, g.v).Sign())}
}

func (g longNumber) Options(c *eval.Call, _ rules.Player) eval.Value {
	return Unlisted[eval.Value](c, g.v)
}
func (g longNumber) Followers(c *eval.Call) eval.Value { return Unlisted[eval.Value](c, g.v) }
func (g longNumber) Form(c *eval.Call) *rules.Form     { return Unlisted[*rules.Form](c, g.v) }

func (g longNumber) Birthday(c *eval.Call) eval.Value {
	day, ok := g.birthday(c)
	if !ok {
		FailBirthday(c, g.v)
	}
	return day
}

func (g longNumber) birthday(c *eval.Call) (_ eval.Value, found bool) {
	day, found := SurrealField(c).Birthday(ToSurreal(c, g.v))
	return SurrealValue(c, day), found
}

func (g longNumber) Facts(c *eval.Call) (facts Facts) {
	x := ToSurreal(c, g.v)
	facts.AddValue("value", c.Brief(g.v))
	_, isReal := x.AsReal()
	switch _, isRational := x.AsRational(); {
	case isRational:
		facts.Add("kind", "a number, but no short game: its denominator is not a power of 2")
	case isReal:
		facts.Add("kind", "an irrational real number")
	case x.Magnitude() > 0:
		facts.Add("kind", "an infinite number")
	case x.Magnitude() < 0:
		facts.Add("kind", "an infinitesimal number")
	default:
		facts.Add("kind", "a real number plus an infinitesimal one")
	}
	facts.Add("outcome", OutcomeInWords(c.Compare(g.v, eval.Int(0))))
	if isReal {
		const places, signs = 20, 20
		facts.Add("decimal", "about "+SurrealField(c).Decimal(x, places))
		facts.Add("signs", SurrealField(c).FirstSigns(x, signs)+"...")
	}
	if day, ok := g.birthday(c); ok {
		facts.AddValue("birthday", c.Brief(day))
	}
	return facts
}
