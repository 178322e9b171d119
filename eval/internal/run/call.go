package run

import (
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/lang"
)

// ThreadOf returns the thread that makes the call.
func ThreadOf(c *Call) *Thread { return c.thread }

// Space returns the space that holds the interpreter's forms.
func (c *Call) Space() *rules.Space { return c.thread.Space }

// Failf ends the script with an error at the call.
func (c *Call) Failf(format string, args ...any) { Failf(format, args...) }

// Reject ends the script, saying that the built-in needs something other than what it got.
func (c *Call) Reject(needs string, got Value) { c.thread.failNeeds(c.builtin.name, needs, got) }

// Form returns the form of a game or a dyadic number.
func (c *Call) Form(v Value) *rules.Form { return c.thread.ToForm(v, c.builtin.name) }

// Game returns the canonical form of a game or a dyadic number.
func (c *Call) Game(v Value) game.Game { return c.thread.ToGame(c.Short(v), c.builtin.name) }

// GameValue returns a canonical form as a value.
func (c *Call) GameValue(g game.Game) Value { return c.thread.GameValue(g) }

// Number returns a number, or the value of a game that equals one.
func (c *Call) Number(v Value) number.Number { return c.thread.toNumber(c.Short(v), c.builtin.name) }

// Natural is Number for an integer that is 0 or more.
func (c *Call) Natural(v Value) number.Number { return c.thread.ToNatural(c.Short(v), c.builtin.name) }

// Bool returns a boolean.
func (c *Call) Bool(v Value) bool { return c.thread.ToBool(v, c.builtin.name) }

// String returns a string.
func (c *Call) String(v Value) string {
	s, ok := v.AsString()
	if !ok {
		c.Reject("a string", v)
	}
	return s
}

// Player returns a player.
func (c *Call) Player(v Value) rules.Player {
	if _, ok := v.ref.(player); !ok {
		c.Reject("a player, left or right", v)
	}
	return rules.Player(v.word)
}

// Len returns the number of items of a list, range or string.
func (c *Call) Len(v Value) number.Number { return c.thread.Length(v, c.builtin.name) }

// Each calls visit with the items of a list, range or string until that returns false, and reports
// whether it came to the end. It builds no list.
func (c *Call) Each(v Value, visit func(Value) bool) bool {
	return c.thread.each(v, c.builtin.name, visit)
}

// Items returns the items of a list, range or string. The caller must not change them.
func (c *Call) Items(v Value) []Value { return c.thread.toList(v, c.builtin.name).items }

// Place checks an index into a list or string, and counts a negative one from the end.
func (c *Call) Place(v, index Value) int {
	place, _ := c.thread.place(v, c.thread.toInteger(index, "an index")).Int64()
	return int(place)
}

// ReserveItems stops the script unless lists of so many items in all may be built.
func (c *Call) ReserveItems(count number.Number) int { return c.thread.ReserveItems(count) }

// ReserveText stops the script unless a string of so many bytes may be built.
func (c *Call) ReserveText(bytes int) { c.thread.reserveText(int64(bytes)) }

// Apply calls a function.
func (c *Call) Apply(function Value, args ...Value) Value {
	if !IsCallable(function) {
		c.Reject("a function", function)
	}
	return c.thread.Apply(function, args...)
}

// Operate returns a op b, for an operator of arithmetic.
func (c *Call) Operate(a Value, op lang.Op, b Value) Value { return OperatorFor(op)(c.thread, a, b) }

// Literal returns {left | right}.
func (c *Call) Literal(left, right []Value) Value { return c.thread.Literal(left, right) }

// Compare tells how two games, two strings or two lists compare.
func (c *Call) Compare(a, b Value) game.Relation { return c.thread.compare(a, b) }

// Order returns a total order on all values, which is numeric on numbers.
func (c *Call) Order() func(a, b Value) int { return c.thread.Order() }

// Equal reports whether a == b.
func (c *Call) Equal(a, b Value) bool { return c.thread.equal(a, b) }

// Hash returns a word that is the same for equal values.
func (c *Call) Hash(v Value) uint64 { return c.thread.hash(v, byValue) }

// Text returns v as print shows it.
func (c *Call) Text(v Value) string { return c.thread.Text(v, AsValue) }

// Source returns v as source text, with each game as it was built.
func (c *Call) Source(v Value) string {
	if lazy, ok := v.ref.(*comprehension); ok {
		lazy.force()
	}
	return c.thread.Text(v, asTyped)
}

// Brief is Source for a message, shortened if it is long.
func (c *Call) Brief(v Value) string { return c.thread.Brief(v) }

// Lookup returns the value that a name has at the top level.
func (c *Call) Lookup(name string) (Value, bool) {
	global := c.thread.Globals[name]
	if global == nil {
		return Value{}, false
	}
	return global.Value, IsSet(global.Value)
}

// Short returns v with a [Shortenable] replaced by the short game that it must equal. Game, Number and Natural
// do this themselves. Form does not, since equal games may have different moves.
func (c *Call) Short(v Value) Value {
	f, _ := v.ref.(foreign)
	g, ok := f.Object.(Shortenable)
	if !ok {
		return v
	}
	short, ok := g.Short()
	if !ok {
		Failf("%s needs a short game, but %s is loopy, and equals none", c.builtin.name, c.Brief(v))
	}
	return short
}

// Quoted is the call that gave a built-in its first argument. See [Builtin.Quotes].
type Quoted struct {
	// Name is that of the built-in that was called.
	Name string
	Args []Value
}

// Quoted returns the call that the first argument was written as, if it is one that the built-in quotes.
func (c *Call) Quoted() (Quoted, bool) { return c.quoted, c.quoted.Name != "" }

// Field returns v.name.
func (c *Call) Field(v Value, name string) Value { return c.thread.Field(v, name) }
