package rules

import (
	"math"
	"math/bits"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
)

// asNimber returns n for the game *n.
func (r *Reducer[P]) asNimber(g game.Game) uint32 {
	if g == game.Zero {
		return 0
	}
	size, isNimber := r.worker.games.AsNimber(g)
	if !isNimber {
		Failf("an impartial ruleset has a part whose value is no nimber")
	}
	n, fits := size.Int64()
	if !fits || n > math.MaxInt32 {
		budget.Exceed("a part of an impartial ruleset has too large a nimber")
	}
	return uint32(n)
}

// mex returns the nimber of a position, given those of its parts.
func (r *Reducer[P]) mex(parts []part[P]) uint32 {
	words := len(parts)/64 + 1
	r.seen = slices.Grow(r.seen[:0], words)[:words]
	seen := r.seen
	clear(seen)
	var option uint32
	for i := len(parts) - 1; i >= 0; i-- {
		p := &parts[i]
		if p.role&valued != 0 {
			p.answer = r.asNimber(p.value())
		}
		option ^= p.answer
		if p.role&itself != 0 {
			return option
		}
		if p.role&players != 0 {
			if word := int(option / 64); word < len(seen) {
				seen[word] |= 1 << (option % 64)
			}
			option = 0
		}
	}
	word := slices.IndexFunc(seen, func(word uint64) bool { return word != math.MaxUint64 })
	return uint32(64*word + bits.TrailingZeros64(^seen[word]))
}

func (r *Reducer[P]) nimberGame(n uint32) game.Game {
	return r.worker.games.Nimber(number.Int(int64(n)))
}
