package surreal

import (
	"math/big"
	"math/bits"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/number"
)

// maxDegree bounds the smaller of two polynomials whose gcd is taken. Euclid's algorithm is quadratic in it.
const maxDegree = 100_000

// residues is arithmetic modulo a prime below 2^31. A polynomial in one variable is the list of its
// coefficients, from the constant up to the last that is not 0.
type residues struct {
	prime  uint64
	budget *budget.Budget
}

// next returns the arithmetic of the prime before this one.
func (m residues) next() residues {
	m.prime--
	for !new(big.Int).SetUint64(m.prime).ProbablyPrime(0) {
		m.prime--
	}
	return m
}

// power returns x ** n, for any integer n and an x that is not 0.
func (m residues) power(x uint64, n int64) uint64 {
	order, result := int64(m.prime-1), uint64(1)
	for n = (n%order + order) % order; n > 0; n, x = n>>1, x*x%m.prime {
		if n&1 == 1 {
			result = result * x % m.prime
		}
	}
	return result
}

func (m residues) over(x, y uint64) uint64 { return x * m.power(y, -1) % m.prime }

// of returns the residue of r, or 0 if the prime divides its numerator or its denominator.
func (m residues) of(r number.Number) uint64 {
	m.budget.Poll()
	prime, fraction := new(big.Int).SetUint64(m.prime), r.Rat()
	den := new(big.Int).Mod(fraction.Denom(), prime).Uint64()
	if den == 0 {
		return 0
	}
	return m.over(new(big.Int).Mod(fraction.Num(), prime).Uint64(), den)
}

// remainder overwrites a.
func (m residues) remainder(a, b []uint64) []uint64 {
	inverse := m.power(b[len(b)-1], -1)
	for len(a) > 0 {
		if top := a[len(a)-1]; top != 0 {
			if len(a) < len(b) {
				break
			}
			m.addMultiple(a[len(a)-len(b):], m.prime-top*inverse%m.prime, b)
		}
		a = a[:len(a)-1]
	}
	return a
}

func (m residues) addMultiple(to []uint64, factor uint64, p []uint64) {
	m.budget.Poll()
	for i, c := range p {
		if c != 0 {
			to[i] = (to[i] + factor*c) % m.prime
		}
	}
}

// powerOfVariable returns the remainder of t ** n.
func (m residues) powerOfVariable(n int64, modulus []uint64) []uint64 {
	result := []uint64{1}
	for bit := bits.Len64(uint64(n)) - 1; bit >= 0; bit-- {
		square := make([]uint64, 2*len(result))
		for i, c := range result {
			if c != 0 {
				m.addMultiple(square[i+int(n>>bit&1):], c, result)
			}
		}
		result = m.remainder(square, modulus)
	}
	return result
}

// sparse is a polynomial in one variable, as terms in any order. Degrees may repeat.
type sparse struct {
	degrees      []int64
	coefficients []uint64
}

func (m residues) dense(p sparse) []uint64 {
	dense := make([]uint64, slices.Max(p.degrees)+1)
	for i, degree := range p.degrees {
		dense[degree] = (dense[degree] + p.coefficients[i]) % m.prime
	}
	return dense
}

// gcd returns the monic gcd. The first and last coefficients of small are not 0, and only its degree need be small.
func (m residues) gcd(small, large sparse) []uint64 {
	a := m.dense(small)
	var b []uint64
	if slices.Max(large.degrees) <= maxDegree {
		b = m.dense(large)
	} else {
		b = make([]uint64, len(a))
		for i, degree := range large.degrees {
			m.addMultiple(b, large.coefficients[i], m.powerOfVariable(degree, a))
		}
	}
	b = m.remainder(b, a)
	for len(b) > 0 {
		a, b = b, m.remainder(a, b)
	}
	monic := make([]uint64, len(a))
	m.addMultiple(monic, m.power(a[len(a)-1], -1), a)
	return monic
}

// lift changes x, which is known modulo the modulus, so that it also has this residue.
func (m residues) lift(x, modulus *big.Int, residue uint64) {
	prime := new(big.Int).SetUint64(m.prime)
	missing := residue + m.prime - new(big.Int).Mod(x, prime).Uint64()
	steps := new(big.Int).SetUint64(m.over(missing, new(big.Int).Mod(modulus, prime).Uint64()))
	x.Add(x, steps.Mul(steps, modulus))
}

// fractionOf returns a fraction with the residue x, if there is one too small to be a likely accident.
func (m residues) fractionOf(x, modulus *big.Int) (number.Number, bool) {
	const spareBits = 10
	size := modulus.BitLen()/2 - spareBits
	previous, num := new(big.Int).Set(modulus), new(big.Int).Set(x)
	previousDen, den := new(big.Int), big.NewInt(1)
	for q := new(big.Int); num.BitLen() > size; {
		m.budget.Poll()
		q.QuoRem(previous, num, previous)
		previousDen.Sub(previousDen, q.Mul(q, den))
		previous, num, previousDen, den = num, previous, den, previousDen
	}
	if num.Sign() == 0 || den.BitLen() > size {
		return number.Number{}, false
	}
	return number.FromRat(new(big.Rat).SetFrac(num, den)), true
}
