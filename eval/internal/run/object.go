package run

import (
	"cgt/eval/game"
	"cgt/eval/rules"
	"cgt/lang"
)

// Object is a kind of value that a library adds. The interpreter has no list of such kinds, but asks
// each for its abilities:
//
//   - operators: [Operand], [Equatable], [Ordered], [Option], [Collection], [Ruleset]
//   - arguments of built-ins: [Shortenable]
//   - sorting: [Irrational], [Placed]
//   - text: [Reducible], [Saveable], [Typed]
//   - the store: [Carried]
//
// None of its methods may have an effect that a script can see.
type Object interface {
	// Type names the kind in the user's words.
	Type() string
	// Write writes the object as it was built. That must take no long computation.
	Write(w *rules.Writer)
	// Fields lists the names that Field takes.
	Fields() []string
	Field(name string) Value
	// Key is what the object is compared, sorted and memoised by, among those of its type.
	Key() Value
}

// Reducible is an object that keeps its form as a game does, and is reduced to be printed or compared.
type Reducible interface {
	Object
	// WriteValue takes the place of Write when the object is printed.
	WriteValue(w *rules.Writer)
	// ValueKey takes the place of Key for ==, in, unique and sort.
	ValueKey() Value
}

// Operand is an object that takes part in arithmetic.
type Operand interface {
	Object
	// Operate returns a op b, where the object is a or b, or ends the script through the call.
	// Negation arrives as 0 - b.
	Operate(c *Call, a Value, op lang.Op, b Value) Value
}

// Equatable is an object that decides == by itself, where its key would be costly or misleading.
type Equatable interface {
	Object
	// Equals reports whether the object equals any other value, or ends the script through the call.
	Equals(c *Call, other Value) bool
}

// Ordered is an object that takes part in < and the other comparisons.
type Ordered interface {
	Object
	// Compare tells how a compares with b, where the object is a or b, or ends the script through the call.
	Compare(c *Call, a, b Value) game.Relation
}

// Option is an object that may be an option in a game literal.
type Option interface {
	Object
	// Literal returns {left | right}, where the object is one of the options, or ends the script through the call.
	Literal(c *Call, left, right []Value) Value
}

// Collection is an object that holds items. Each method ends the script through the call if it has no answer.
type Collection interface {
	Object
	// Index returns an item. Several indices, as in x[i, j], arrive as a list.
	Index(c *Call, at Value) Value
	// Contains decides item in x.
	Contains(c *Call, item Value) bool
}

// Ruleset is an object that is called, as a built-in is.
type Ruleset interface {
	Object
	Declaration() *Builtin
}

// Typed is an object that the user gives to a built-in in a plainer way, as a grid is given as text.
// The positions of a script's rulesets are written with that.
type Typed interface {
	Object
	AsTyped() Value
}

// Carried is an object that goes to the store and to other cores as its parts, since no source makes it or that is
// slow to read. The version of the library must change with the parts.
type Carried interface {
	Object
	// Carry returns the parts, and the name of the built-in whose Remake takes them. It may find that it cannot.
	Carry() (remaker string, parts []Value, ok bool)
}

func carry(v Value) (remaker string, parts []Value, ok bool) {
	if carried, isCarried := ObjectWith[Carried](v); isCarried {
		return carried.Carry()
	}
	return "", nil, false
}

// Shortenable is a game that is not short as it was built, but may equal a short game.
type Shortenable interface {
	Object
	Short() (Value, bool)
}

type foreign struct{ Object }

func (f foreign) typeName() string { return f.Type() }

// NewObject returns the value of an object.
func NewObject(o Object) Value { return Value{ref: foreign{o}} }

// AsObject returns v if it is an object.
func (v Value) AsObject() (Object, bool) {
	if p, ok := v.ref.(packed); ok {
		return p.unpack(v.word), true
	}
	f, ok := v.ref.(foreign)
	return f.Object, ok
}

// ObjectWith returns the first of the values that is an object with the ability T.
func ObjectWith[T Object](values ...Value) (able T, ok bool) {
	for _, v := range values {
		if object, isObject := v.AsObject(); isObject {
			able, ok = object.(T)
			if ok {
				break
			}
		}
	}
	return able, ok
}

// IsOperand reports whether v is an object that takes part in arithmetic.
func (v Value) IsOperand() bool {
	object, _ := v.AsObject()
	_, ok := object.(Operand)
	return ok
}

// Tiled is an object that is a grid.
type Tiled interface {
	Object
	Rows() int
	Cols() int
	At(row, col int) rune
}

// packed is a [packedAs] of any kind.
type packed interface {
	unpack(word int64) Object
	hash(word int64) uint64
	is(word int64, other Value) bool
	item(word int64, i, j int) (Value, bool)
}

// unpacked returns v with a packed object as an ordinary one, and a sum of numbers as its total.
func (v Value) unpacked() Value {
	if p, ok := v.ref.(packed); ok {
		return NewObject(p.unpack(v.word))
	}
	return WithoutSummands(v)
}

func (v Value) isIrrational() bool {
	_, ok := ObjectWith[Irrational](v)
	return ok
}

// Irrational is an object that is a number, and equals no rational. It is sorted among the other numbers.
type Irrational interface {
	Ordered
	Irrational()
}

// Placed is an object that is sorted among the games.
type Placed interface {
	Object
	// Place returns a game. With a rank of 0 the object is sorted as that game. With another it comes before
	// or after the short games that have the same left stop, or for the zero Value, all games and numbers.
	Place() (near Value, rank int)
}
