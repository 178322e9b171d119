package spread

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/tidwall/btree"

	"cgt/eval/budget"
	"cgt/eval/internal/run"
	"cgt/eval/places"
)

// job is one call of Spread. It lists the items, finds each in the store or has it done, and delivers the outcomes in order.
// An item that fails elsewhere is done again here when its turn comes, so the error is the one that a plain loop would give.
type job struct {
	run.Spread
	in     *Spreader
	thread *run.Thread
	call   *run.Call
	began  time.Time
	// work is nil if the items can go neither to helpers nor to the store.
	work *run.Work
	// tried counts the items that a trial has done, and finished all.
	tried, finished int64
	// isComplete says that Take wants no more, and isOver that no more is to be done, for that reason or another.
	isComplete, isOver bool

	stored   places.Set
	outcomes map[int64]outcome // those of the stored items that have any
	// pending has the items that wait for a batch, of which the next takes up to size.
	pending []entry
	size    int
	ready   btree.Map[int64, outcome]
	team    team

	// do and own are for the items that are done here.
	do  func(run.Value) run.Value
	own batch

	share    *Share
	dealer   *places.Dealer
	patience time.Duration
	clock    *time.Timer
	// gap is the first place that is left to another part.
	gap int64
}

const largestBatch, largestSharedBatch = 1 << 16, 1 << 12

func newJob(in *Spreader, s run.Spread) *job {
	j := &job{Spread: s, in: in, thread: in.thread, call: in.thread.OperatorCall(s.Name), began: time.Now(), size: 1, gap: math.MaxInt64}
	if s.Together != nil {
		j.size = j.leastSharedBatch()
	}
	return j
}

// leastSharedBatch gives all cores work.
func (j *job) leastSharedBatch() int { return 64 * j.thread.Budget.Jobs() }

func (j *job) run() {
	work := j.thread.Budget
	outer := work.Status()
	defer j.dismiss()
	place := int64(-1)
	j.call.Each(j.Items, func(item run.Value) bool {
		place++
		if place >= j.tried {
			j.add(entry{place, item})
		}
		return !j.isOver
	})
	if j.Together == nil && len(j.pending) == 1 && len(j.team.busy) == 0 {
		// Here an only item has all the cores, and all that is known.
		j.leaveHere(j.next(1))
		j.deliver()
	}
	for !j.isOver && len(j.pending)+len(j.team.busy) > 0 {
		j.advance()
	}
	j.keep(&j.own)
	work.Report(outer)
	if j.gap != math.MaxInt64 && !j.isComplete {
		j.leave()
		work.PollNow()
	}
}

func (j *job) leave() {
	j.share.Leave()
	j.in.Interrupt()
}

func (j *job) add(e entry) {
	switch {
	case j.stored.Has(e.place):
		j.finished++
		if o, ok := j.outcomes[e.place]; ok {
			delete(j.outcomes, e.place)
			o.entry = e
			j.ready.Set(e.place, o)
			j.deliver()
		}
	case j.dealer != nil && j.dealer.PartOf(e.place) != j.share.Part:
		j.gap = min(j.gap, e.place)
	case j.work == nil && j.Together == nil:
		j.take(e.item, j.here()(e.item))
		j.finished++
		if j.finished%256 == 0 {
			j.report()
		}
	default:
		if j.patience > 0 && j.clock == nil {
			j.clock = time.AfterFunc(j.patience, j.leave)
		}
		j.pending = append(j.pending, e)
		for len(j.pending) > j.size && !j.isOver {
			j.advance()
		}
	}
}

// next takes items from those that are pending.
func (j *job) next(count int) []entry {
	taken := slices.Clone(j.pending[:min(count, len(j.pending))])
	j.pending = slices.Delete(j.pending, 0, len(taken))
	return taken
}

// giveBack returns the items that a batch had no time for, and sizes the next by how quick it was.
func (j *job) giveBack(rest []entry, done int, took time.Duration) {
	if len(rest) > 0 {
		j.pending = append(j.pending, rest...)
		slices.SortFunc(j.pending, func(a, b entry) int { return cmp.Compare(a.place, b.place) })
	}
	j.finished += int64(done)
	fitting := int(min(float64(done)*float64(slice(j.began))/float64(took+1), largestBatch))
	if j.Together != nil {
		j.size = max(min(fitting, 2*j.size, largestSharedBatch), j.leastSharedBatch())
		return
	}
	// Quick items may be followed by slow ones, which must not all go to one helper.
	j.size = max(min(fitting, 2*j.size, int(j.finished)/(4*j.mostHelpers())), 1)
}

// advance starts a batch, or waits for one.
func (j *job) advance() {
	j.report()
	idle := j.mostHelpers() - len(j.team.busy)
	switch {
	case len(j.pending) == 0:
		j.await()
	case j.Together != nil:
		j.doTogether(j.next(j.size))
	case j.mostHelpers() == 0 || j.team.isInVain:
		j.leaveHere(j.next(len(j.pending)))
	case idle == 0:
		j.await()
	case len(j.pending) > j.size:
		j.send(j.next(j.size))
	default:
		j.send(j.next((len(j.pending) + idle - 1) / idle))
	}
	j.deliver()
}

func (j *job) report() {
	work := j.thread.Budget
	progress := fmt.Sprintf("%s: %d done", j.Name, j.tried+j.finished)
	if _, isHeld := run.AsItems(j.Items); isHeld || j.Items.IsRange() {
		progress += " of " + j.call.Len(j.Items).String()
	}
	work.Report(budget.Status{Progress: progress, Advice: work.Status().Advice})
}

func (j *job) doTogether(entries []entry) {
	b, items := batch{began: time.Now()}, make([]run.Value, len(entries))
	for i, e := range entries {
		items[i] = e.item
	}
	// The cores wait for each other at the end of a batch, so these are longer.
	results, isSlow := j.Together(items, b.began.Add(2*slice(j.began)+time.Second))
	for i, result := range results {
		b.add(outcome{entry: entries[i], result: result})
	}
	for _, o := range b.outcomes {
		j.ready.Set(o.place, o)
	}
	j.giveBack(entries[len(results):], len(results), time.Since(b.began))
	j.keep(&b)
	if isSlow && j.work != nil && j.mostHelpers() > 1 {
		j.Together, j.size = nil, 1
	}
}

// leaveHere has the items done here, when their turn comes.
func (j *job) leaveHere(entries []entry) {
	for _, e := range entries {
		j.ready.Set(e.place, outcome{entry: e, isUndone: true})
	}
}

func (j *job) here() func(run.Value) run.Value {
	if j.do == nil {
		j.do = j.Work(j.call, j.Inputs)
	}
	return j.do
}

// deliver passes on the outcomes before which nothing is still to be done.
func (j *job) deliver() {
	frontier := int64(math.MaxInt64)
	if len(j.pending) > 0 {
		frontier = j.pending[0].place
	}
	for _, entries := range j.team.busy {
		frontier = min(frontier, entries[0].place)
	}
	for !j.isOver {
		place, o, ok := j.ready.Min()
		if !ok || place >= frontier {
			return
		}
		j.ready.Delete(place)
		switch {
		case o.isUndone:
			o = j.doHere(o.entry)
		case place > j.gap:
		case o.isUnkept:
			o.result = j.here()(o.item)
		default:
			for _, line := range o.printed {
				j.in.Print(line)
			}
		}
		if place < j.gap {
			j.take(o.item, o.result)
		}
	}
}

func (j *job) doHere(e entry) outcome {
	if len(j.own.items) == 0 {
		j.own.began = time.Now()
	}
	o := j.in.listenTo(j.here(), e)
	j.own.add(o)
	j.finished++
	if time.Since(j.own.began) > slice(j.began) {
		j.keep(&j.own)
	}
	return o
}

func (j *job) take(item, result run.Value) {
	if run.IsSet(result) && !j.Take(item, result) {
		j.isOver, j.isComplete = true, true
	}
}
