package run

import (
	"strings"

	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
)

// The conversions in this file fail in the words "<who> needs <what>, not <the value>".

func (th *Thread) failNeeds(who, what string, got Value) {
	if got.IsBarless() && strings.Contains(what, "list") {
		Failf("%s needs %s, but braces make a game: write %s", who, what, th.Brief(th.bracesAsList(got, 2)))
	}
	Failf("%s needs %s, not %s", who, what, th.Mention(got))
}

// asNumber returns v if it is a number, or a game whose value is one.
func (th *Thread) asNumber(v Value) (number.Number, bool) {
	if x, ok := v.AsNumber(); ok {
		return x, true
	}
	if f, ok := WithoutSummands(v).ref.(gameForm); ok {
		return th.Space.Games().AsNumber(th.Space.Value(f.Form))
	}
	return number.Number{}, false
}

func (th *Thread) toNumber(v Value, who string) number.Number {
	x, ok := th.asNumber(v)
	if !ok && v.isIrrational() {
		th.failNeeds(who, "a rational number", v)
	} else if !ok {
		th.failNeeds(who, "a number", v)
	}
	return x
}

func (th *Thread) toInteger(v Value, who string) number.Number {
	x, ok := th.asNumber(v)
	if !ok || !x.IsInt() {
		th.failNeeds(who, "an integer", v)
	}
	return x
}

// ToNatural returns an integer that is 0 or more.
func (th *Thread) ToNatural(v Value, who string) number.Number {
	x, ok := th.asNumber(v)
	if !ok || !x.IsInt() || x.Sign() < 0 {
		th.failNeeds(who, "an integer that is 0 or more", v)
	}
	return x
}

// ToBool returns a boolean.
func (th *Thread) ToBool(v Value, who string) bool {
	if _, ok := v.ref.(boolean); !ok {
		th.failNeeds(who, "a boolean, true or false", v)
	}
	return v.word != 0
}

// ToForm returns the form of a game or a dyadic number.
func (th *Thread) ToForm(v Value, who string) *rules.Form {
	if f, ok := v.ref.(gameForm); ok {
		return f.Form
	}
	if sum, ok := v.ref.(*addedUp); ok {
		return th.ToForm(sum.total, who)
	}
	return th.Space.Canonical(th.ToGame(v, who))
}

// ToGame returns the canonical form of a game or a dyadic number.
func (th *Thread) ToGame(v Value, who string) game.Game {
	if f, ok := WithoutSummands(v).ref.(gameForm); ok {
		return th.Space.Value(f.Form)
	}
	x, ok := v.AsNumber()
	if !ok {
		th.failNeeds(who, GameWanted(v), v)
	}
	if !x.IsDyadic() {
		Failf("%s needs a short game, but %s is none, since its denominator is not a power of 2", who, th.Brief(v))
	}
	return th.Space.Games().Number(x)
}

// GameWanted names what v is not, though a short game under normal play is.
func GameWanted(v Value) string {
	if !v.IsOperand() {
		return "a game"
	}
	// Only games under normal play have an order.
	if _, isOrdered := ObjectWith[Ordered](v); !isOrdered {
		return "a game under normal play"
	}
	return "a short game"
}

// GameValue returns a canonical form as a value.
func (th *Thread) GameValue(g game.Game) Value {
	if x, ok := th.Space.Games().AsNumber(g); ok {
		return Number(x)
	}
	return Value{ref: gameForm{th.Space.Canonical(g)}}
}

// Reduced returns v with a form replaced by its value.
func (th *Thread) Reduced(v Value) Value {
	v = WithoutSummands(v)
	if f, ok := v.ref.(gameForm); ok {
		return th.GameValue(th.Space.Value(f.Form))
	}
	return v
}

// bracesAsList returns the list that a game written like a set may stand for, down to a depth.
func (th *Thread) bracesAsList(v Value, depth int) Value {
	const shown = 100 // more than a message has room for
	options, ok := v.barlessOptions()
	if !ok || depth == 0 {
		return v
	}
	items := make([]Value, min(len(options), shown))
	for i := range items {
		items[i] = th.bracesAsList(th.formValue(options[i]), depth-1)
	}
	return List(items)
}

// AsCanonical returns v if it is a short game in canonical form.
func (th *Thread) AsCanonical(v Value) (game.Game, bool) {
	if f, ok := v.ref.(gameForm); ok {
		return f.Canonical()
	}
	if x, ok := v.AsNumber(); ok && x.IsDyadic() {
		return th.Space.Games().Number(x), true
	}
	return game.Zero, false
}
