// Package nimbers has ordinals as arguments, and the kind of game that an infinite Nim heap is.
package nimbers

import (
	"cgt/eval"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/surreal"
	"cgt/stdlib/internal/value/kind"
)

// Ordinal reads an integer that is 0 or more, or an infinite ordinal.
func Ordinal(c *eval.Call, v eval.Value) surreal.Number {
	x, ok := kind.AsSurreal(v)
	if !ok {
		return surreal.Rational(c.Natural(v))
	}
	if !x.IsOrdinal() {
		c.Reject("an ordinal", v)
	}
	return x.Number
}

// Sum returns the nim-sum of a list of ordinals.
func Sum(c *eval.Call, items eval.Value) (sum surreal.Number) {
	field := kind.SurrealField(c)
	call.Every(c, items, func(v eval.Value) { sum = field.NimSum(sum, Ordinal(c, v)) })
	return sum
}

// IsInfinite reports whether v equals an infinite nimber, or one plus another game.
func IsInfinite(v eval.Value) bool {
	g, ok := call.As[*infinite](v)
	return ok && !g.hasFiniteValue()
}

// InfiniteSize returns the ordinal of v, if that equals an infinite nimber.
func InfiniteSize(v eval.Value) (surreal.Number, bool) {
	if g, ok := call.As[*infinite](v); ok && !g.hasFiniteValue() && g.isNimber() {
		return g.sum, true
	}
	return surreal.Number{}, false
}

// InfiniteAmong returns the first of the two that has an infinite heap.
func InfiniteAmong(a, b eval.Value) (Operand, bool) {
	if g, ok := call.As[*infinite](a); ok {
		return g, true
	}
	return call.As[*infinite](b)
}
