package heap

import "sync/atomic"

// Long after the last rare heap, the next heaps are likely to be common too. If they are, their values follow from the splits
// with a rare heap alone. So one core guesses a run of values in that way, and all cores confirm the guesses, which takes
// most of the time: each rare value below a guess must be that of some option. The run ends before the first wrong guess.
// The runs and the steps do not depend on the number of cores.

const (
	// A run is this many times shorter than the gap since the last rare heap, so that a wrong guess wastes little.
	gapsPerRun        = 8
	leastRun, mostRun = 1 << 10, 1 << 19
	// A core confirms so many guesses at a time.
	leg = 128
	// markedAhead is how many rows [markRareAhead] takes.
	markedAhead = 4
)

// runAhead may put the values of some more heaps into the room after g, which ends at the checkpoint.
func (e *sparseMethod) runAhead(g []uint16, checkpoint int) {
	first, lastRare := len(g), 0
	if len(e.rare) > 0 {
		lastRare = int(e.rare[len(e.rare)-1].size)
	}
	length := min((first-lastRare-e.splits[len(e.splits)-1])/gapsPerRun, mostRun)
	if e.mask == 0 || length < leastRun {
		return
	}
	g = g[:min(first+length, checkpoint)]
	legs := make([]runLeg, (len(g)-first+leg-1)/leg)
	guessed := make(chan *runLeg, len(legs))
	var failed atomic.Bool
	e.budget.Together(min(e.budget.Jobs(), len(legs)), func(worker int) {
		if worker == 0 {
			e.newRunner(false).guess(g, first, legs, guessed, &failed)
		}
		confirmer := e.newRunner(true)
		for l := range guessed {
			confirmer.confirm(g, l)
			if l.end < l.first+leg {
				failed.Store(true)
				return
			}
		}
	})
	steps := 0
	for _, l := range legs {
		e.provedEnd, steps = l.end, steps+l.steps
		if l.end < l.first+leg {
			break
		}
	}
	e.provedSteps = steps / max(e.provedEnd-first, 1)
}

// runLeg is the heaps from first to before end.
type runLeg struct{ first, end, steps int }

// runner has rows of its own. It sees only the common values or only the rare ones.
type runner struct {
	sparseMethod
	// hidden has marks on the other values, for each parity of the heap.
	hidden [2][]byte
}

func (e *sparseMethod) newRunner(hidesCommon bool) *runner {
	r := &runner{sparseMethod: *e}
	// The spare room keeps the runners out of each other's cache lines.
	r.open = make([]*splitRow, len(e.splits), len(e.splits)+16)
	r.makeRows(e.rowCount(markedAhead), e.limit)
	for parity := range r.hidden {
		r.hidden[parity] = make([]byte, e.limit, e.limit+64)
		for value := range e.limit {
			if e.isCommon(parity, value) == hidesCommon {
				r.hidden[parity][value] = 1
			}
		}
	}
	return r
}

// openRows makes those of a heap the open ones, and returns the hidden values together with those of the moves that do not split.
func (r *runner) openRows(g []uint16) []byte {
	for i, tokens := range r.splits {
		r.open[i] = r.row(len(g) - tokens)
	}
	copy(r.direct, r.hidden[len(g)&1])
	r.markDirect(g, 1)
	return r.direct
}

// startBefore starts the rows that a heap shares with those before it, and returns the total of its one other row.
func (r *runner) startBefore(g []uint16, rare []rareHeap) (total int) {
	for total = len(g) - r.splits[len(r.splits)-1]; total < len(g)-r.splits[0]; total++ {
		r.start(r.row(total), g, total, rare)
	}
	return total
}

// guess gives each heap from the first on the least common value that no option has. It hands on the legs as they are filled.
func (r *runner) guess(g []uint16, first int, legs []runLeg, guessed chan<- *runLeg, failed *atomic.Bool) {
	defer close(guessed)
	small := 0
	for small < len(r.rare) && r.rare[small].size < markedAhead {
		small++
	}
	heap, total := first, r.startBefore(g[:first], r.rare)
	for i := range legs {
		r.budget.Poll()
		l := &legs[i]
		l.first = heap
		for end := min(heap+leg, len(g)); heap < end; heap, total = heap+1, total+1 {
			if (heap-first)%markedAhead == 0 {
				markRareAhead(r.cleared(total), r.cleared(total+1), r.cleared(total+2), r.cleared(total+3), g, uint(total), r.rare[small:])
			}
			markRare((*marks)(r.row(total).seen), g, uint(total), r.rare[:small])
			value := firstUnseen(r.open, r.openRows(g[:heap]), 0)
			if value == r.limit {
				break
			}
			g[heap] = uint16(value)
		}
		l.end, l.steps = heap, (heap-l.first)*len(r.rare)
		guessed <- l
		if heap < (i+1)*leg+first || failed.Load() {
			return
		}
	}
}

func (r *runner) cleared(total int) *marks {
	seen := r.row(total).seen
	clear(seen[:r.limit])
	return (*marks)(seen)
}

// confirm ends a leg before its first wrong guess.
func (r *runner) confirm(g []uint16, l *runLeg) {
	r.budget.Poll()
	heap, total, steps := l.first, r.startBefore(g[:l.first], nil), l.steps
	for ; heap < l.end; heap, total = heap+1, total+1 {
		steps += r.heapSteps() + r.start(r.row(total), g, total, nil)
		direct := r.openRows(g[:heap])
		direct[g[heap]] = 0
		value, searched := r.search(g, heap, r.open, direct)
		steps += searched
		if value != int(g[heap]) {
			break
		}
	}
	l.end, l.steps = heap, steps
}
