package machine

import (
	"math"
	"math/bits"
)

// The functions in this file return Unset if the result is no small integer.

func add(a, b int64) int64 {
	sum := a + b
	if (sum^a)&(sum^b) < 0 {
		return Unset
	}
	return sum
}

func multiply(a, b int64) int64 {
	high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	if high != 0 || int64(low) < 0 {
		return Unset
	}
	return a * b
}

func floorDivide(a, b int64) int64 {
	switch {
	case b == 0:
		return Unset
	case a^b < 0 && a%b != 0:
		return a/b - 1
	}
	return a / b
}

func modulo(a, b int64) int64 {
	if b == 0 {
		return Unset
	}
	rest := a % b
	if rest != 0 && rest^b < 0 {
		return rest + b
	}
	return rest
}

func power(base, exponent int64) int64 {
	if exponent < 0 {
		return Unset
	}
	if base == 2 && exponent < 63 {
		return 1 << exponent
	}
	if base == -1 {
		return 1 - exponent&1*2
	}
	result := int64(1)
	for ; exponent > 0; exponent >>= 1 {
		if base == Unset || result == Unset {
			return Unset
		}
		if exponent&1 != 0 {
			result = multiply(result, base)
		}
		base = multiply(base, base)
	}
	return result
}

func squareRoot(n int64) int64 {
	// In floating point it is out by 1 at most.
	root := uint64(math.Sqrt(float64(n))) + 1
	for root*root > uint64(n) {
		root--
	}
	return int64(root)
}

// Calculate returns the result of an operation on two integers, or Unset if it fails.
func Calculate(op Op, a, b int64) int64 {
	switch op {
	case Add:
		return add(a, b)
	case Subtract:
		return add(a, -b)
	case Multiply:
		return multiply(a, b)
	case FloorDivide:
		return floorDivide(a, b)
	case Modulo:
		return modulo(a, b)
	case Least:
		return min(a, b)
	case Greatest:
		return max(a, b)
	case Power:
		return power(a, b)
	}
	switch {
	case op == Divide && modulo(a, b) == 0:
		return a / b
	case op == Divide || a|b < 0:
		return Unset
	case op == Xor:
		return a ^ b
	case op == SquareRoot:
		return squareRoot(a)
	case op == Logarithm && a == 0:
		return Unset
	case op == Logarithm:
		return int64(bits.Len64(uint64(a))) - 1
	case op == And:
		return a & b
	}
	return a | b
}
