package eval

import (
	"cgt/eval/internal/run"
	"cgt/eval/number"
	"cgt/eval/rules"
)

// Value is an immutable value of the language. The zero Value is what a built-in returns when it has no result.
// Its methods AsNumber, AsString, AsObject, IsGame, IsList and IsRange tell what it is, and those of a [Call] convert it.
type Value = run.Value

// Field is one named part of a record.
type Field = run.Field

// Int returns an integer.
func Int(n int) Value { return run.Int(n) }

// Number returns a number.
func Number(x number.Number) Value { return run.Number(x) }

// Bool returns true or false.
func Bool(b bool) Value { return run.Bool(b) }

// String returns a string.
func String(s string) Value { return run.String(s) }

// Character returns a string of one character.
func Character(char rune) Value { return run.Character(char) }

// List returns a list. The caller must not change the items afterwards.
func List(items []Value) Value { return run.List(items) }

// Range returns the integers from first to last.
func Range(first, last int) Value { return run.Range(first, last) }

// ListOf returns the list of the images of the items.
func ListOf[T any](items []T, image func(T) Value) Value { return run.ListOf(items, image) }

// Form returns the value of a form of the space.
func Form(space *rules.Space, f *rules.Form) Value { return run.Form(space, f) }

// Args returns the arguments of a position of a ruleset that is written in the language, and false for
// any other form. The caller must not change them.
func Args(f *rules.Form) ([]Value, bool) { return run.Args(f) }

// The reaches of Call.FormApart, which say which of the numbers that were added up in a game are kept apart.
const (
	Summands   = run.Summands   // those among its summands
	Throughout = run.Throughout // also those within its options
)
