package surreal

import (
	"fmt"
	"iter"
	"math/big"
	"math/rand/v2"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/stdlib/internal/theory/reals"
)

// maxSparseDegree bounds the larger one, which is never written out.
const maxSparseDegree = 1_000_000_000_000_000_000

// cancel returns a / gcd, b / gcd and the gcd, which starts with 1. Neither a nor b is 0, and b starts with 1.
func (f Field) cancel(a, b sum) (restOfA, restOfB, gcd sum) {
	if len(a) == 1 || len(b) == 1 {
		return a, b, unit()
	}
	monic := f.monic(a)
	if f.compareSums(monic, b) == 0 {
		return a[:1], unit(), b
	}
	for gcd := range f.gcdCandidates(monic, b) {
		if len(gcd) == 1 {
			return a, b, gcd
		}
		if restOfA, ok := f.divide(a, gcd); ok {
			if restOfB, ok := f.divide(b, gcd); ok {
				return restOfA, restOfB, gcd
			}
		}
	}
	panic("the candidates for a gcd came to an end")
}

// gcdCandidates yields sums, of which the first that divides both a and b is their gcd. Both start with 1.
func (f Field) gcdCandidates(a, b sum) iter.Seq[sum] {
	hasRoots := func(t term) bool {
		_, isRational := t.coefficient.AsRational()
		return !isRational
	}
	if slices.ContainsFunc(a, hasRoots) || slices.ContainsFunc(b, hasRoots) {
		return slices.Values([]sum{f.gcdByRemainders(a, b)})
	}
	return f.newGCDSearch(a, b).candidates
}

// gcdSearch looks for the gcd of two sums with rational coefficients, as polynomials in the variables of a lattice.
//
// Each variable becomes a random multiple of a power of one variable t, modulo a prime. If the
// highest and lowest powers of t in one polynomial each come from a single term, the same holds for
// its factors, and none of them loses degree. So a common divisor whose image has the degree of the
// gcd of the images is the greatest. Chance decides only how soon it is found.
type gcdSearch struct {
	Field
	lattice
	residues
	random *rand.Rand
	// terms holds both sums, and the second starts at middle.
	terms  sum
	middle int
	// Each variable becomes t to its weight, and each term t to its degree. The least degree in either sum is 0.
	weights, degrees []int64
	smallerFirst     bool
}

func (f Field) newGCDSearch(a, b sum) *gcdSearch {
	terms := slices.Concat(a, b)
	return &gcdSearch{
		Field: f, lattice: f.latticeOf(terms.exponents()), residues: residues{1 << 31, f.Budget},
		random: rand.New(rand.NewPCG(1, 1)), terms: terms, middle: len(a),
	}
}

// candidates yields sums without end. The first that divides both sums is their gcd.
func (s *gcdSearch) candidates(yield func(sum) bool) {
	for spread := int64(1); ; spread += 1 + spread/2 {
		if !s.chooseDegrees(spread) {
			continue
		}
		var support [][]int64
		var lifted []big.Int
		var modulus *big.Int
		for primes := 1; ; primes++ {
			g, ok := s.modularGCD()
			if !ok {
				break
			}
			// An unlucky prime gives other terms.
			if !slices.EqualFunc(support, g.support, slices.Equal) {
				support, lifted, modulus, primes = g.support, make([]big.Int, len(g.support)), big.NewInt(1), 1
			}
			for i, c := range g.coefficients {
				s.lift(&lifted[i], modulus, c)
			}
			modulus.Mul(modulus, new(big.Int).SetUint64(s.prime))
			if primes&(primes-1) != 0 {
				continue
			}
			if candidate, ok := s.rebuild(support, lifted, modulus); ok && !yield(candidate) {
				return
			}
		}
	}
}

// chooseDegrees gives each variable a random weight, and reports whether the smaller sum keeps its ends apart.
func (s *gcdSearch) chooseDegrees(spread int64) bool {
	if len(s.axes) == 1 {
		spread = 1 // distinct terms cannot collide
	}
	weighed := make([]number.Number, len(s.terms))
	s.weights = make([]int64, len(s.axes))
	for j, axis := range s.axes {
		s.weights[j] = 1 + s.random.Int64N(spread)
		weight := number.Int(s.weights[j])
		for i, n := range axis {
			s.Budget.Poll()
			weighed[i] = weighed[i].Add(n.Mul(weight))
		}
	}
	s.degrees = s.degrees[:0]
	for _, part := range [...][]number.Number{weighed[:s.middle], weighed[s.middle:]} {
		least, _ := extent(part)
		for _, n := range part {
			s.degrees = append(s.degrees, degreeWithin(n.Sub(least), maxSparseDegree))
		}
	}
	s.smallerFirst = slices.Max(s.degrees[:s.middle]) <= slices.Max(s.degrees[s.middle:])
	smaller, _ := bySize(s, s.degrees)
	sorted := slices.Sorted(slices.Values(smaller))
	top := degreeWithin(number.Int(sorted[len(sorted)-1]), maxDegree)
	return sorted[1] != 0 && sorted[len(sorted)-2] != top
}

func degreeWithin(degree number.Number, limit int64) int64 {
	n, ok := degree.Int64()
	if !ok || n > limit {
		budget.Exceed(fmt.Sprintf("the exponents are too far apart to put this quotient in lowest terms: "+
			"the limit is a degree of %d", limit))
	}
	return n
}

// bySize splits a list with an item for each term into those of the sum of smaller degree, and the others.
func bySize[T int64 | uint64 | number.Number](s *gcdSearch, items []T) (smaller, larger []T) {
	if s.smallerFirst {
		return items[:s.middle], items[s.middle:]
	}
	return items[s.middle:], items[:s.middle]
}

// modularSum is a polynomial in the variables of the lattice, modulo a prime.
type modularSum struct {
	support      [][]int64
	coefficients []uint64
}

// modularGCD returns the gcd modulo a new prime, divided by its term of the highest degree in t.
// It fails if two terms get the same degree, and now and then by bad luck.
func (s *gcdSearch) modularGCD() (g modularSum, ok bool) {
	coefficients := make([]uint64, len(s.terms))
	for slices.Contains(coefficients, 0) {
		s.residues = s.next()
		for i, t := range s.terms {
			coefficients[i] = s.of(t.coefficient.RationalPart())
		}
	}
	multipliers := make([]uint64, len(s.axes))
	for j := range s.axes {
		multipliers[j] = s.randomResidue()
		coefficients = s.stretch(coefficients, j, multipliers[j])
	}
	image := s.imageGCD(coefficients)
	for _, c := range image {
		if c != 0 {
			g.support, g.coefficients = append(g.support, make([]int64, len(s.axes))), append(g.coefficients, c)
		}
	}
	for j := 0; j < len(s.axes) && len(image) > 1; j++ {
		powers, ok := s.powersIn(image, coefficients, j)
		if !ok {
			return g, false
		}
		for i, n := range powers {
			g.support[i][j] = n
			g.coefficients[i] = g.coefficients[i] * s.power(multipliers[j], -n) % s.prime
		}
	}
	return g, s.hasDegreesOf(g, image)
}

// hasDegreesOf reports whether the terms of g become those of the image, which rules out a chance logarithm.
func (s *gcdSearch) hasDegreesOf(g modularSum, image []uint64) bool {
	points := g.support
	for degree, c := range image {
		if c == 0 {
			continue
		}
		found := int64(len(image) - 1)
		for j, n := range points[0] {
			found += n * s.weights[j]
		}
		points = points[1:]
		if found != int64(degree) {
			return false
		}
	}
	return true
}

// powersIn returns the power of a variable in each term of the gcd that has this image. Multiplying
// the variable by z multiplies each coefficient by that power of z.
func (s *gcdSearch) powersIn(image, coefficients []uint64, variable int) (powers []int64, ok bool) {
	z := s.randomResidue()
	stretched := s.imageGCD(s.stretch(coefficients, variable, z))
	if len(stretched) != len(image) {
		return nil, false
	}
	smaller, _ := bySize(s, s.axes[variable])
	least, greatest := extent(smaller)
	reach := degreeWithin(greatest.Sub(least), maxDegree)
	logarithms := make(map[uint64]int64, 2*reach+1)
	for n, power := -reach, s.power(z, -reach); n <= reach; n, power = n+1, power*z%s.prime {
		logarithms[power] = n
	}
	for degree, c := range image {
		if c == 0 {
			continue
		}
		n, found := logarithms[s.over(stretched[degree], c)]
		if !found {
			return nil, false
		}
		powers = append(powers, n)
	}
	return powers, int64(len(logarithms)) == 2*reach+1
}

func (s *gcdSearch) randomResidue() uint64 { return 1 + s.random.Uint64N(s.prime-1) }

// stretch returns the coefficients that the terms have when a variable is multiplied by z.
func (s *gcdSearch) stretch(coefficients []uint64, variable int, z uint64) []uint64 {
	stretched := make([]uint64, len(coefficients))
	for i, c := range coefficients {
		s.Budget.Poll()
		n, _ := s.axes[variable][i].Mod(number.Int(int64(s.prime - 1))).Int64()
		stretched[i] = c * s.power(z, n) % s.prime
	}
	return stretched
}

func (s *gcdSearch) imageGCD(coefficients []uint64) []uint64 {
	var small, large sparse
	small.degrees, large.degrees = bySize(s, s.degrees)
	small.coefficients, large.coefficients = bySize(s, coefficients)
	return s.gcd(small, large)
}

// rebuild returns the sum whose coefficients have these residues, scaled to start with 1.
func (s *gcdSearch) rebuild(support [][]int64, lifted []big.Int, modulus *big.Int) (sum, bool) {
	checkTerms(len(support))
	rebuilt := make(sum, len(support))
	for i, point := range support {
		c, ok := s.fractionOf(&lifted[i], modulus)
		if !ok {
			return nil, false
		}
		rebuilt[i] = term{reals.Rational(c), s.combine(s.lattice, point)}
	}
	slices.SortFunc(rebuilt, func(a, b term) int { return s.Cmp(b.exponent, a.exponent) })
	return s.monic(rebuilt), true
}
