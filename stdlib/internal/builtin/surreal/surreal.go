// Package surreal declares omega, square roots, and the digits and signs of a number.
package surreal

import (
	"fmt"
	"strings"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/lang"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/surreal"
	"cgt/stdlib/internal/value/kind"
)

// Builtins returns the declarations for one interpreter.
func Builtins() []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"omega"},
		Summary:    "The simplest infinite number, {0, 1, 2, ... |}.",
		Details: "It takes + - * / and comparisons with other numbers, and may stand in a game or be added to one. " +
			"In omega ** x the exponent may be any such number. A result that is rational is a plain number.",
		Example: "> (omega ** 2 - 1) / (omega - 1)\nomega + 1\n> {0 | 1 / omega}\n1 / (2 * omega)",
		Pure:    true,
		Run:     func(c *eval.Call) eval.Value { return kind.SurrealValue(c, surreal.Omega()) },
	}, {
		Signatures: []string{"is_ordinal(x)"},
		Summary:    "Whether the number x is an ordinal: a finite sum of terms omega ** a, each a an ordinal.",
		Example:    "> [is_ordinal(x) for x in [7, omega + 5, omega - 5]]\n[true, true, false]",
		Pure:       true,
		Run:        func(c *eval.Call) eval.Value { return eval.Bool(kind.ToSurreal(c, c.Args[0]).IsOrdinal()) },
	}, {
		Signatures: []string{"sign_expansion(x[, count])"},
		Summary:    "The way from 0 to x in the tree of numbers, as a string of + and -.",
		Details:    "Only that of a dyadic number ends. With a count it is the first so many signs, of any number.",
		Example:    "> [sign_expansion(x) for x in [3/8, -2, 0]]\n" + `["+--+", "--", ""]` + "\n> sign_expansion(sqrt(2), 10)\n++--++-+-+",
		Pure:       true,
		Run:        signExpansion,
	}, {
		Signatures: []string{"sqrt(x)"},
		Summary:    "The exact square root of a number that is 0 or more.",
		Details:    "Roots may be nested. They take + - * /, comparisons and floor, and equal numbers print alike.",
		Example:    "> sqrt(5 + 2 * sqrt(6))\nsqrt(2) + sqrt(3)\n> 2 / (sqrt(5) - 1)\n(1 + sqrt(5)) / 2",
		Pure:       true,
		Run:        sqrt,
	}, {
		Signatures: []string{"decimal(x[, places])"},
		Summary:    "A finite number as a string of decimal digits, rounded to so many places.",
		Details:    "Without them it has 10 places, or fewer if those are exact.",
		Example:    "> [decimal(sqrt(2)), decimal(2/3, 3), decimal(1/4)]\n" + `["1.4142135624", "0.667", "0.25"]`,
		Pure:       true,
		Run:        decimal,
	}}
}

// maxDigits bounds the places of a decimal, and the signs that are asked of a number whose expansion does not end.
const maxDigits = 100_000

func digitCount(c *eval.Call, what string) int {
	count := call.Size(c, c.Args[1])
	if count > maxDigits {
		budget.Exceed(fmt.Sprintf("too many %s: the limit is %d", what, maxDigits))
	}
	return count
}

func sqrt(c *eval.Call) eval.Value {
	x := kind.ToSurreal(c, c.Args[0])
	if x.Sign() < 0 {
		c.Reject("a number that is 0 or more", c.Args[0])
	}
	return kind.Calculate(c, x, lang.Power, surreal.Rational(number.Dyadic(1, 1)))
}

func decimal(c *eval.Call) eval.Value {
	const usualPlaces = 10
	x := kind.ToSurreal(c, c.Args[0])
	if x.Magnitude() > 0 {
		c.Reject("a finite number", c.Args[0])
	}
	if len(c.Args) == 2 {
		return eval.String(kind.SurrealField(c).Decimal(x, digitCount(c, "places")))
	}
	text := kind.SurrealField(c).Decimal(x, usualPlaces)
	if r, ok := x.AsRational(); ok && r.Mul(number.Int(10).Pow(number.Int(usualPlaces))).IsInt() {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return eval.String(text)
}

func signExpansion(c *eval.Call) eval.Value {
	x := kind.ToSurreal(c, c.Args[0])
	if len(c.Args) == 2 {
		return eval.String(kind.SurrealField(c).FirstSigns(x, digitCount(c, "signs")))
	}
	if !x.IsDyadic() {
		c.Failf("the sign expansion of %s is infinite: ask for its start, as in sign_expansion(x, 20)", c.Brief(c.Args[0]))
	}
	length := call.Size(c, kind.Of(c.Args[0]).Birthday(c))
	c.ReserveText(length)
	return eval.String(kind.SurrealField(c).FirstSigns(x, length))
}
