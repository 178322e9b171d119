package spread

import (
	"context"
	"math"
	"time"

	"cgt/eval/internal/run"
)

// team is the helpers at work on a job.
type team struct {
	busy    map[*helper][]entry
	replies chan reply
	ctx     context.Context
	cancel  context.CancelFunc
	// inputs are encoded, and copier gives an interpreter what it needs to decode them.
	inputs []byte
	copier *run.Copier
	// unkept counts the items whose results could not be sent back. If most are such, help is in vain.
	unkept   int64
	isInVain bool
}

func (j *job) mostHelpers() int {
	if j.in.isHelper || j.thread.BeforeMoves != nil {
		return 0
	}
	return j.thread.Budget.Jobs()
}

func (in *Spreader) takeHelper() (h *helper) {
	if last := len(in.idle) - 1; last >= 0 {
		h, in.idle = in.idle[last], in.idle[:last]
	} else {
		h = &helper{Spreader: in.NewHelper()}
		h.isHelper, h.thread.Speed = true, in.thread.Speed
	}
	if shelf := in.thread.Space.Keeper().Shelf(); h.thread.Space.Keeper().Shelf() != shelf {
		h.UseStore(shelf)
	}
	return h
}

// send starts a helper on some items.
func (j *job) send(entries []entry) {
	t := &j.team
	if t.busy == nil {
		t.busy, t.replies = map[*helper][]entry{}, make(chan reply, j.mostHelpers())
		t.ctx, t.cancel = context.WithCancel(context.Background())
		inputs, inputsFit := j.work.Encode(run.List(j.Inputs))
		copier, functionsFit := j.work.Copier()
		t.inputs, t.copier, t.isInVain = inputs.Data, copier, !inputsFit || !functionsFit
	}
	items, ok := j.work.Encode(run.ListOf(entries, func(e entry) run.Value { return e.item }))
	if !ok || t.isInVain {
		j.leaveHere(entries)
		return
	}
	h, at, limit := j.in.takeHelper(), j.thread.At, 2*slice(j.began)
	t.busy[h] = entries
	go func() { t.replies <- h.help(j, at, entries, items.Data, limit) }()
}

// await takes in the next reply.
func (j *job) await() {
	const pollInterval = 10 * time.Millisecond
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case r := <-j.team.replies:
			j.receive(r)
			return
		case <-ticker.C:
			j.thread.Budget.Poll()
		}
	}
}

func (j *job) receive(r reply) {
	entries := j.release(r.from)
	j.thread.Budget.Count(r.positions)
	done, rest := entries[:r.done], entries[r.done:]
	if r.failed {
		// One that could not even copy the inputs would fail at every item.
		j.team.isInVain = j.team.isInVain || r.from.job != j
		j.leaveHere(rest[:1])
		rest = rest[1:]
	}
	j.giveBack(rest, r.done, r.took)
	if r.done == 0 {
		return
	}
	v, err := j.work.Decode(r.batch)
	if err != nil {
		j.leaveHere(done)
		return
	}
	outcomes := map[int64]outcome{}
	readBatch(j.call, v, outcomes)
	for _, e := range done {
		if o, ok := outcomes[e.place]; ok {
			o.entry = e
			j.ready.Set(e.place, o)
			if o.isUnkept {
				j.noteUnkept()
			}
		}
	}
}

func (j *job) noteUnkept() {
	const few = 3
	t := &j.team
	t.unkept++
	if t.isInVain || t.unkept <= few || t.unkept <= j.finished/2 {
		return
	}
	t.isInVain = true
	j.call.Note(j.Name + " does its items one after another and stores none, since their results cannot be copied: " +
		"return numbers, games or text in place of a new function, a position of a new ruleset or an explanation")
	if j.dealer != nil && j.share.Parts > 1 {
		j.isOver, j.gap = true, min(j.gap, math.MaxInt64-1)
	}
}

func (j *job) release(h *helper) []entry {
	entries := j.team.busy[h]
	delete(j.team.busy, h)
	j.in.idle = append(j.in.idle, h)
	return entries
}

// dismiss stops the helpers that are still at work, and waits for them.
func (j *job) dismiss() {
	if j.clock != nil {
		j.clock.Stop()
	}
	if j.team.busy == nil {
		return
	}
	j.team.cancel()
	for len(j.team.busy) > 0 {
		j.release((<-j.team.replies).from)
	}
	for _, h := range j.in.idle {
		h.job, h.work, h.do = nil, nil, nil
	}
	if j.thread.Budget.IsHalfFull() {
		j.in.Forget()
	}
}
