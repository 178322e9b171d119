package solve

// A line of play this long is solved from its far end upwards.
const deepPlay = 1 << 12

// sweep is for a long line of play in which one argument keeps falling. It solves the positions below the last in
// ascending order, so that the line need not be held. Some may not be reachable, so a failure only ends the sweep.
func (t *table[Cell]) sweep(solve func(args []int64) bool, fill filler) {
	if t.sweeping || len(t.frames) < deepPlay {
		return
	}
	recent := t.frames[len(t.frames)-firstCheckedDepth:]
	last := t.args(int64(recent[len(recent)-1].place), make([]int64, len(t.layout)))
	earlier := t.args(int64(recent[0].place), make([]int64, len(t.layout)))
	falling := 0
	for i := range last {
		if earlier[i]-last[i] > earlier[falling]-last[falling] {
			falling = i
		}
	}
	var step int64
	for _, option := range t.waiting[recent[0].first:] {
		for gap := t.args(int64(option.place), earlier)[falling] - last[falling]; gap != 0; {
			step, gap = gap, step%gap
		}
	}
	if step == 0 {
		return
	}
	t.sweeping = true
	defer func() { t.sweeping = false }()
	top := last[falling]
	step = max(step, -step)
	for last[falling] = top % step; last[falling] < top && solve(last); {
		last[falling] += step
		if step == 1 {
			last[falling] += t.fillRow(last, falling, top-1, fill)
		}
	}
	if t.trouble == tooSparse {
		t.trouble = none
	}
}
