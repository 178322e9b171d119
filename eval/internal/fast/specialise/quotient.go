package specialise

import (
	"math/big"

	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/number"
	"cgt/lang"
)

// A machine has no fractions, but rules are often written with k <= 2 / 3 * n or floor(n / m). These need none.

// quotient is a division by a positive integer that has not been done. Where a word is needed, it must be exact.
type quotient struct{ dividend, divisor word }

func (quotient) isOperand() {}

func isQuotient(x operand) bool {
	_, ok := x.(quotient)
	return ok
}

// rational returns a constant.
func (c *compiler) rational(r *big.Rat) operand {
	x := number.FromRat(r)
	if n, ok := x.Int64(); ok {
		return c.integer(n)
	}
	if x.IsDyadic() {
		return c.constant(machine.GameType, int64(c.games.Number(x)))
	}
	q, ok := c.constantQuotient(r)
	if !ok {
		c.refuse(fractionReason)
	}
	return q
}

const fractionReason = "it has a fraction, and only whole numbers are compiled"

func (c *compiler) constantQuotient(r *big.Rat) (q quotient, ok bool) {
	if r.Num().BitLen() > 62 || r.Denom().BitLen() > 62 {
		return q, false
	}
	return quotient{c.integer(r.Num().Int64()), c.integer(r.Denom().Int64())}, true
}

// asQuotient takes an integer or a constant number too.
func (c *compiler) asQuotient(x operand) (q quotient, ok bool) {
	switch w, isWord := x.(word); {
	case isWord && w.Type.Kind == machine.Int:
		return quotient{w, c.integer(1)}, true
	case isWord && w.Type.Kind == machine.Game && w.isConstant:
		if n, isNumber := c.games.AsNumber(game.Game(w.value)); isNumber {
			return c.constantQuotient(n.Rat())
		}
	}
	q, ok = x.(quotient)
	return q, ok
}

// exact does the division.
func (c *compiler) exact(q quotient) word {
	if q.dividend.isConstant && q.divisor.isConstant {
		c.refuse(fractionReason)
	}
	return c.calculate(machine.Divide, q.dividend, q.divisor)
}

// overOneDivisor returns the dividends of two numbers over the product of their divisors, or false if both are integers.
func (c *compiler) overOneDivisor(a, b operand) (x, y word, ok bool) {
	p, isNumber := c.asQuotient(a)
	q, isNumberToo := c.asQuotient(b)
	if !isNumber || !isNumberToo || p.divisor.is(1) && q.divisor.is(1) {
		return x, y, false
	}
	return c.product(p.dividend, q.divisor), c.product(q.dividend, p.divisor), true
}

func (c *compiler) product(a, b word) word { return c.calculate(machine.Multiply, a, b) }

// fractional is [compiler.operate] where the result or an operand is a fraction, and otherwise returns nil.
func (c *compiler) fractional(a operand, op lang.Op, b operand) operand {
	p, isNumber := c.asQuotient(a)
	q, isNumberToo := c.asQuotient(b)
	switch {
	case !isNumber || !isNumberToo:
	case op == lang.Divide:
		return c.divided(c.product(p.dividend, q.divisor), c.product(q.dividend, p.divisor))
	case p.divisor.is(1) && q.divisor.is(1):
	case op == lang.Times:
		return c.divided(c.product(p.dividend, q.dividend), c.product(p.divisor, q.divisor))
	case op == lang.FloorDivide:
		return c.calculate(machine.FloorDivide, c.product(p.dividend, q.divisor), c.product(q.dividend, p.divisor))
	case (op == lang.Plus || op == lang.Minus) && (isQuotient(a) || isQuotient(b)):
		// An integer and a constant like 1/2 are left a sum of games, which may be a prize.
		total := c.operate(c.product(p.dividend, q.divisor), op, c.product(q.dividend, p.divisor))
		return c.divided(c.asInt(total), c.product(p.divisor, q.divisor))
	}
	return nil
}

func (c *compiler) divided(dividend, divisor word) operand {
	switch {
	case divisor.is(0):
		return c.fail()
	case divisor.is(1):
		return dividend
	case dividend.isConstant && divisor.isConstant:
		return c.rational(big.NewRat(dividend.value, divisor.value))
	case divisor.isConstant && divisor.value < 0:
		return quotient{c.product(dividend, c.integer(-1)), c.integer(-divisor.value)}
	}
	c.requireAtMost(c.integer(1), divisor)
	return quotient{dividend, divisor}
}

// rounded compiles floor or ceil.
func (c *compiler) rounded(x operand, up bool) word {
	q, ok := c.asQuotient(x)
	if !ok || q.divisor.is(1) {
		return c.asInt(x)
	}
	if up {
		q.dividend = c.calculate(machine.Add, q.dividend, c.calculate(machine.Subtract, q.divisor, c.integer(1)))
	}
	return c.calculate(machine.FloorDivide, q.dividend, q.divisor)
}

// withoutFraction hides that an operand is one, from code that counts on arithmetic to fail for it.
func (c *compiler) withoutFraction(x operand) operand {
	if q, ok := c.asQuotient(x); !ok || q.divisor.is(1) {
		return x
	}
	w := c.whole(x)
	return c.compute(w.Type, machine.Move, 0, w)
}
