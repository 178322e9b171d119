package game

import (
	"math"
	"math/big"
	"math/bits"

	"cgt/eval/number"
)

// A cut is a place among the numbers, as one word. The numbers that are at least G form an upper
// set, which starts at the left stop of G and may or may not hold it; that is G's high cut.
// Likewise the numbers that are at most G end at its low cut, at the right stop. So
//
//	G <= H implies low(G) <= low(H) and high(G) <= high(H), and
//	high(G) <= low(H) implies G <= H, since a number lies between them.
//
// Numbers on a fixed-point grid have exact cuts: x is 8x grid steps, and just above and just below
// x are one more and one less. All that lies between two grid points, or beyond the last, shares
// the one vague cut 4 more than a grid point. The map keeps order, so unequal cuts always decide.
type cut int64

type cuts struct{ low, high cut }

const (
	gridBits = 28
	cutShift = 3
	vague    = 4
	// Cuts that are further apart than this lie at different numbers.
	cutsOfOneNumber = 2
	gridEnd         = 1 << 59 // in grid steps; two cuts add without overflow

	// The best cuts of no options at all. They lie beyond every other.
	noLeftCut  cut = math.MinInt64 + 1
	noRightCut cut = math.MaxInt64
)

func (c cut) isVague() bool { return c&(1<<cutShift-1) == vague }

// number returns the number at which a cut that is not vague lies.
func (c cut) number() number.Number {
	return number.Dyadic(int64(c+1)>>cutShift, gridBits)
}

// numberCut returns the cut at the dyadic number x.
func numberCut(x number.Number) cut {
	if num, den, ok := x.Fraction(); ok && den <= 1<<gridBits {
		shift := gridBits - bits.TrailingZeros64(uint64(den))
		if max(num, -num) < gridEnd>>shift {
			return cut(num << shift << cutShift)
		}
	}
	steps := new(big.Int).Lsh(x.Rat().Num(), gridBits)
	steps.Div(steps, x.Rat().Denom())
	if steps.BitLen() > 62 {
		steps.SetInt64(int64(steps.Sign()) * gridEnd)
	}
	return cut(min(max(steps.Int64(), -gridEnd), gridEnd-1)<<cutShift | vague)
}

// closedCuts returns the cuts of a number plus an infinitesimal of the given sign.
func closedCuts(point cut, sign Relation) cuts {
	c := cuts{point, point}
	if point.isVague() {
		return c
	}
	if sign == Less || sign == Confused {
		c.low--
	}
	if sign == Greater || sign == Confused {
		c.high++
	}
	return c
}

// infinitesimalSign compares ups.^ + *star with 0. Only *n and ^* and v* are confused with it.
func infinitesimalSign(ups, star int64) Relation {
	switch {
	case ups == 0 && star == 0:
		return Equal
	case ups == 0 || star == 1 && (ups == 1 || ups == -1):
		return Confused
	case ups > 0:
		return Greater
	}
	return Less
}
