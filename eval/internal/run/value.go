package run

import (
	"unicode/utf8"

	"cgt/eval/number"
	"cgt/eval/rules"
)

// Value is an immutable value of the language. Small integers, booleans and players take no
// allocation. The zero Value is what a built-in returns when it has no result.
type Value struct {
	ref  referent
	word int64
}

// referent is what a value points to, or for one that fits in its word, just its type.
type referent interface {
	typeName() string
}

type (
	// smallInt is an integer in the word. If it is a sum it remembers one summand; see summands_integer.go.
	smallInt struct{ summand int8 }
	boolean  struct{}
	player   struct{}
	nothing  struct{}
	rational struct {
		number.Number
		isSimplified bool // see simplified.go
	}
	// text is a string. The word of its value counts its characters.
	text string
	// gameForm is any form but the canonical form of a number, which is held as that number.
	gameForm struct{ *rules.Form }
)

func (smallInt) typeName() string  { return "number" }
func (*rational) typeName() string { return "number" }
func (boolean) typeName() string   { return "boolean" }
func (player) typeName() string    { return "player" }
func (nothing) typeName() string   { return "nothing" }
func (text) typeName() string      { return "string" }
func (gameForm) typeName() string  { return "game" }

// Int returns an integer.
func Int(n int) Value { return Value{smallInt{}, int64(n)} }

// Number returns a number.
func Number(x number.Number) Value {
	if n, ok := x.Int64(); ok {
		return Value{smallInt{}, n}
	}
	return Value{ref: &rational{Number: x}}
}

// Bool returns true or false.
func Bool(b bool) Value {
	if b {
		return Value{boolean{}, 1}
	}
	return Value{boolean{}, 0}
}

// String returns a string.
func String(s string) Value {
	return Value{text(s), int64(utf8.RuneCountInString(s))}
}

// asciiTexts spares the strings that rulesets look at most an allocation.
var asciiTexts = func() (texts [utf8.RuneSelf]referent) {
	for char := range texts {
		texts[char] = text(rune(char))
	}
	return texts
}()

// Character returns a string of one character.
func Character(char rune) Value {
	if uint32(char) < utf8.RuneSelf {
		return Value{asciiTexts[char], 1}
	}
	return Value{text(char), 1}
}

// Form returns the value of a form of the space.
func Form(space *rules.Space, f *rules.Form) Value {
	if g, ok := f.Canonical(); ok && g.IsNumber() {
		x, _ := space.Games().AsNumber(g)
		return Number(x)
	}
	return Value{ref: gameForm{f}}
}

func (th *Thread) formValue(f *rules.Form) Value { return Form(th.Space, f) }

// IsSet reports whether v is not the zero Value, which a variable has until it is assigned.
func IsSet(v Value) bool { return v.ref != nil }

func (v Value) isSmallInt() bool {
	_, ok := v.ref.(smallInt)
	return ok
}

// AsNumber returns v if it is a plain number. It reduces no game.
func (v Value) AsNumber() (number.Number, bool) {
	switch ref := v.ref.(type) {
	case smallInt:
		return number.Int(v.word), true
	case *rational:
		return ref.Number, true
	case *addedUp:
		return ref.total.AsNumber()
	}
	return number.Number{}, false
}

// IsBool reports whether v is true or false.
func (v Value) IsBool() bool {
	_, ok := AsBool(v)
	return ok
}

// AsString returns v if it is a string.
func (v Value) AsString() (string, bool) {
	s, ok := v.ref.(text)
	return string(s), ok
}

// IsList reports whether v is a list, a range, a sequence or a bare comprehension.
func (v Value) IsList() bool {
	switch v.ref.(type) {
	case *list, *span, *comprehension, *sequence:
		return true
	}
	return false
}

// IsRange reports whether v is a range.
func (v Value) IsRange() bool {
	_, ok := v.ref.(*span)
	return ok
}

// IsGame reports whether v is a form or a number.
func (v Value) IsGame() bool {
	switch v.ref.(type) {
	case smallInt, *rational, gameForm, *addedUp:
		return true
	}
	return false
}

// PlayerValue returns left or right.
func PlayerValue(p rules.Player) Value { return Value{player{}, int64(p)} }

// TypeName names the type of v in the user's words.
func TypeName(v Value) string { return v.ref.typeName() }

// AsInt returns v if it is an integer that fits a machine word.
func AsInt(v Value) (int64, bool) { return v.word, v.isSmallInt() }

// AsBool returns v if it is a boolean.
func AsBool(v Value) (holds, ok bool) {
	_, ok = v.ref.(boolean)
	return v.word != 0, ok
}

// IsNothing reports whether v is the result of a function that returns none.
func IsNothing(v Value) bool {
	_, ok := v.ref.(nothing)
	return ok
}

// IsShareable reports whether v is told from other values by its referent alone.
func IsShareable(v Value) bool {
	switch v.ref.(type) {
	case *list, *mapping, *Function, gameForm, text:
		return true
	}
	return false
}

// isNonDyadic reports whether v is a number that is no short game.
func (v Value) isNonDyadic() bool {
	x, ok := v.ref.(*rational)
	return ok && !x.IsDyadic()
}

func (v Value) isInteger() bool {
	x, ok := v.AsNumber()
	return ok && x.IsInt()
}

func (v Value) isShortGame() bool { return v.IsGame() && !v.isNonDyadic() }

// WithoutSummands returns v without any memory of summands.
func WithoutSummands(v Value) Value {
	switch ref := v.ref.(type) {
	case smallInt:
		return Value{smallInt{}, v.word}
	case *addedUp:
		return ref.total
	}
	return v
}

// IsBarless reports whether v is a game written like a set, as {0, 1, 3} is.
func (v Value) IsBarless() bool {
	_, ok := v.barlessOptions()
	return ok
}

func (v Value) barlessOptions() ([]*rules.Form, bool) {
	f, ok := v.ref.(gameForm)
	if !ok {
		return nil, false
	}
	return f.Barless()
}

// IsComparable reports whether Go's == can be used on v.
func IsComparable(v Value) bool {
	_, isForeign := v.ref.(foreign)
	return !isForeign
}

// AsPlayer returns v if it is a player.
func AsPlayer(v Value) (rules.Player, bool) {
	_, ok := v.ref.(player)
	return rules.Player(v.word), ok
}
