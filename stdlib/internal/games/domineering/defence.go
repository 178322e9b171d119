package domineering

import "cgt/stdlib/internal/games/domineering/estimate"

// defence holds a view to the lines along which it was cut. A move of Right's lies in one run, and so changes one strip.
// That settles most of his moves without cutting the board afresh.
type defence struct {
	*view
	mean score
	sum  []*summand
	// strips are in order from the bottom.
	strips []heldStrip
	ofRow  [maxSide]uint8
}

type heldStrip struct {
	cells uint64
	taken uint64 // the loose runs that make its top row, if any
	top   int
	place int // in the sum, or 0 for a single row
}

func (d *defence) hold(v *view) {
	d.view, d.mean = v, v.cuts[len(v.rows)].mean+v.rest.mean
	d.sum, d.strips = append(d.sum[:0], v.rest), d.strips[:0]
	for line := len(v.rows); line > 0; line = int(v.cuts[line].top) {
		c := &v.cuts[line]
		strip := heldStrip{top: int(c.top)}
		for row := line - 1; row >= strip.top; row-- {
			strip.cells, d.ofRow[row] = strip.cells<<v.values.width|v.rows[row], uint8(len(d.strips))
		}
		if c.ragged {
			strip.taken = v.cuts[c.top].loose
			strip.cells, strip.top = strip.cells<<v.values.width|strip.taken, strip.top-1
		}
		if c.last != 0 {
			strip.place, d.sum = len(d.sum), append(d.sum, v.values.prover.all[c.last])
		}
		d.strips = append(d.strips, strip)
	}
}

// answers reports whether Left is shown to win after a move of Right's.
func (d *defence) answers(m *move) bool {
	if m.rest != nil {
		return d.replacing(0, d.values.prover.negative(m.rest))
	}
	row, domino := int(m.col), uint64(3)<<m.row
	i := d.ofRow[row]
	if i > 0 && d.strips[i-1].top == row && d.strips[i-1].taken&domino != 0 {
		i--
	}
	strip := &d.strips[i]
	if strip.place == 0 {
		spent := estimate.Pairs(d.rows[row]) - estimate.Pairs(d.rows[row]^domino)
		return d.values.prover.proves(d.sum, d.mean+score(spent)*oneMove, true)
	}
	// What is left of a strip is no harder to reduce than the strip was.
	left := d.values.of(strip.cells^domino<<((row-strip.top)*d.values.width), anyEffort)
	return d.replacing(strip.place, d.values.prover.all[left.summand])
}

func (d *defence) replacing(place int, by *summand) bool {
	was := d.sum[place]
	d.sum[place] = by
	wins := d.values.prover.proves(d.sum, d.mean-was.mean+by.mean, true)
	d.sum[place] = was
	return wins
}
