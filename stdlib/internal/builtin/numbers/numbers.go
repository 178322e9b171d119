// Package numbers declares the built-ins for numbers.
package numbers

import (
	"math/big"

	"cgt/eval"
	"cgt/eval/number"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/surreal"
	"cgt/stdlib/internal/value/kind"
)

const omnificDetails = "For an infinite number it is one of Conway's omnific integers, such as omega / 2 - 1."

const bitDetails = "A negative integer has endless ones on its left, so -1 - n has just the digits that n lacks."

// Builtins returns the declarations for one interpreter.
func Builtins() []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"abs(x)"},
		Summary:    "The size of a number.",
		Example:    "> abs(-3/4)\n3/4",
		Pure:       true,
		Run:        numberFunction(number.Number.Abs, func(_ surreal.Field, x surreal.Number) surreal.Number { return x.Abs() }),
	}, {
		Signatures: []string{"floor(x)"},
		Summary:    "The greatest integer that is at most x.",
		Details:    omnificDetails,
		Example:    "> floor(-3/4)\n-1",
		Pure:       true,
		Run:        numberFunction(number.Number.Floor, surreal.Field.Floor),
	}, {
		Signatures: []string{"ceil(x)"},
		Summary:    "The least integer that is at least x.",
		Details:    omnificDetails,
		Example:    "> ceil(7/2)\n4",
		Pure:       true,
		Run:        numberFunction(number.Number.Ceil, surreal.Field.Ceil),
	}, {
		Signatures: []string{"bit_and(a, b, ...)"},
		Summary:    "The integer with the binary digits that all these integers have.",
		Details:    bitDetails,
		Example:    "> [i for i in 0..3 if bit_and(13, 2 ** i) != 0]\n[0, 2, 3]",
		Pure:       true,
		Run:        bitwise(func(a, b int64) int64 { return a & b }, (*big.Int).And),
	}, {
		Signatures: []string{"bit_or(a, b, ...)"},
		Summary:    "The integer with the binary digits that any of these integers has.",
		Details:    bitDetails,
		Example:    "> bit_or(12, 10)\n14",
		Pure:       true,
		Run:        bitwise(func(a, b int64) int64 { return a | b }, (*big.Int).Or),
	}, {
		Signatures: []string{"number(text)"},
		Summary:    "The integer, fraction or decimal that a string holds.",
		Example:    `> [number(word) for word in split("12 -3/4 0.25")]` + "\n[12, -3/4, 1/4]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			text, isText := c.Args[0].AsString()
			if !isText {
				return eval.Number(c.Number(c.Args[0]))
			}
			x, ok := readNumber(call.Budget(c), text)
			if !ok {
				c.Reject("a string such as \"12\", \"-3/4\" or \"0.25\"", c.Args[0])
			}
			return eval.Number(x)
		},
	}}
}

func bitwise(ofWords func(a, b int64) int64, ofLarge func(result, a, b *big.Int) *big.Int) func(*eval.Call) eval.Value {
	return func(c *eval.Call) eval.Value {
		var result number.Number
		for i, arg := range c.Args {
			x := integer(c, arg)
			a, aFits := result.Int64()
			b, bFits := x.Int64()
			switch {
			case i == 0:
				result = x
			case aFits && bFits:
				result = number.Int(ofWords(a, b))
			default:
				result = number.FromBig(ofLarge(new(big.Int), result.Big(), x.Big()))
			}
		}
		return eval.Number(result)
	}
}

func numberFunction(
	ofRational func(number.Number) number.Number, ofSurreal func(surreal.Field, surreal.Number) surreal.Number,
) func(*eval.Call) eval.Value {
	return func(c *eval.Call) eval.Value {
		if x, ok := kind.AsSurreal(c.Args[0]); ok {
			return kind.SurrealValue(c, ofSurreal(kind.SurrealField(c), x.Number))
		}
		return eval.Number(ofRational(c.Number(c.Args[0])))
	}
}

func integer(c *eval.Call, v eval.Value) number.Number { return call.Integer(c, v, "an integer") }

func positive(c *eval.Call, v eval.Value) *big.Int {
	n := integer(c, v)
	if n.Sign() <= 0 {
		c.Reject("an integer that is 1 or more", v)
	}
	return n.Big()
}
