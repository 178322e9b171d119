package specialise

import (
	"math/big"

	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

// Value is a value of the interpreter. Two are == if they are surely the same.
type Value interface {
	// Type returns nil for a value that a machine cannot hold.
	Type() *machine.Type
	// Store returns the word of the value as one of that type, with its lists in the heap.
	Store(t *machine.Type, heap *machine.Heap, pool *machine.Pool) (word int64, fits bool)
	// Range returns the ends of a range of small integers.
	Range() (first, last int64, ok bool)
	// Fraction returns a number that is not dyadic, or nil.
	Fraction() *big.Rat
	// IsObject reports whether it is one that holds items, such as a graph.
	IsObject() bool
	// Function returns a function or ruleset of the user's, or nil.
	Function() Function
	// Builtin returns the name of one of the standard built-ins, or "".
	Builtin() string
}

// Names is a place in a script.
type Names interface {
	Source() *lang.Source
	// Lookup returns what a name means there, or nil.
	Lookup(name string) Value
}

// Function is a function whose outer names keep their values. Two are == if they are the same.
type Function interface {
	Names
	Syntax() *lang.Def
}

// Lender has the built-ins that the specialiser has no code for.
type Lender interface {
	// Lend returns nil unless the built-in is pure.
	Lend(name string, args []Argument, pool *machine.Pool) (result *machine.Type, call machine.Borrowed)
}

// A [Lender] also has these operators, for an object as the first argument. The name of a field follows a FieldOf.
const (
	FieldOf  = "."
	ItemOf   = "[ ]"
	Contains = "in"
)

// Argument is in a register, unless it is a constant Object.
type Argument struct {
	machine.Slot
	Object Value
}

// Target is what a program is made for.
type Target struct {
	Pool   *machine.Pool
	Games  *game.Store
	Lender Lender
}

// Site is a place in a source.
type Site struct {
	Source *lang.Source
	Pos    lang.Pos
}

// Refusal says what keeps code from being specialised.
type Refusal struct {
	Site
	Reason string
}
