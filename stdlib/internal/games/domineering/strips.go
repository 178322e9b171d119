package domineering

import "cgt/stdlib/internal/games/domineering/estimate"

// maxSide is the most cells that a row of the search holds.
const maxSide = 64

// effort limits the strips: their height, and the [layout.cost] of a region in one between straight lines and in any other.
// The second kind has many more shapes.
type effort struct{ straight, ragged, height int }

// cut is the best way found to make strips of the rows above a line.
type cut struct {
	mean   score
	loose  uint64 // the runs of its bottom row in which Left has no move, and which the next strip may take
	last   uint32 // the summand of the strip just above the line, or 0 for a single row
	top    uint8  // the first whole row of that strip
	ragged bool   // that strip has taken the loose runs above it
}

// cutUp cuts the board into strips whose values take at most the effort, and returns the mean of their sum with the rest.
//
// If Left gives up some of her moves, the game can only get worse for her. When she gives up all that
// cross some lines between rows, the board falls into strips whose values are cheap and come up
// again and again. So the board is at least their sum. Strips of one row count Right's possible
// moves. Taller ones add Left's safe and vulnerable moves, and all that she can make of them.
//
// A line need not be straight: each run of a row may go to either strip. The lines are chosen for
// the best mean, by dynamic programming.
func (v *view) cutUp(effort effort) score {
	height := min(v.values.maxRows, effort.height)
	// The loose runs above a line depend on the row below it.
	if v.valid > 1 && v.valid <= len(v.rows) {
		v.valid--
	}
	for ; v.valid <= len(v.rows); v.valid++ {
		v.cutAt(v.valid, height, effort)
	}
	return v.cuts[len(v.rows)].mean + v.rest.mean
}

func (v *view) cutAt(line, height int, effort effort) {
	values, bottom := v.values, v.rows[line-1]
	width := uint(values.width) & 63
	// A strip of one row is an integer.
	best := cut{mean: v.cuts[line-1].mean - score(estimate.Pairs(bottom))*oneMove, top: uint8(line - 1)}
	var strip, overBottom uint64
	for top := line - 1; top >= max(0, line-height); top-- {
		strip = strip<<width | v.rows[top]
		above := &v.cuts[top]
		var value stripValue
		mean, over := above.mean, above.loose
		if over != 0 && line-top < values.maxRows {
			value = values.of(strip<<width|over, effort.ragged)
		}
		switch {
		case value.summand != 0:
			// The strip above had these runs as free moves for Right.
			mean += score(estimate.Pairs(over)) * oneMove
		case top == line-1:
			continue
		default:
			over, value = 0, values.of(strip, effort.straight)
		}
		if value.summand == 0 {
			break
		}
		mean += score(value.measure)
		if mean > best.mean {
			best, overBottom = (cut{mean: mean, last: value.summand, top: uint8(top), ragged: over != 0}), over
			if top < line-1 {
				overBottom = v.rows[line-2]
			}
		}
	}
	// Adding some of its cells to a run carries just past its end.
	if line < len(v.rows) && (bottom+bottom&v.rows[line])&^bottom&^(bottom+bottom&overBottom) != 0 {
		best.loose = runsThrough(bottom&^runsThrough(bottom, overBottom), v.rows[line])
	}
	v.cuts[line] = best
}

// proves reports whether Left, moving first or second, is shown to win the board as it was cut, plus the rest.
func (v *view) proves(first bool) bool {
	p, mean := v.values.prover, v.cuts[len(v.rows)].mean+v.rest.mean
	if first && mean > 0 || !first && mean < 0 {
		return first
	}
	p.sum = append(p.sum[:0], v.rest)
	for line := len(v.rows); line > 0; line = int(v.cuts[line].top) {
		if last := p.all[v.cuts[line].last]; last != nil && !last.game.IsNumber() {
			p.sum = append(p.sum, last)
		}
	}
	return p.proves(p.sum, mean, first)
}
