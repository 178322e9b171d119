package spread

import (
	"context"
	"runtime/debug"
	"time"

	"cgt/eval/internal/run"
)

// helper is an interpreter that does items for another. The two share no value, and so need no lock.
type helper struct {
	*Spreader
	copies run.Copies
	// job is the one that work and do belong to.
	job  *job
	work *run.Work
	do   func(run.Value) run.Value
	// mayForget is when it has worked long enough since it last freed its tables.
	mayForget time.Time
}

// reply is what a helper has made of a batch. It has done the first items, and may have failed at the next.
type reply struct {
	from      *helper
	batch     []byte
	done      int
	failed    bool
	took      time.Duration
	positions int64
}

// help does items until they, or the time, are used up. Of the job it reads only what does not change.
func (h *helper) help(j *job, at *run.Site, entries []entry, encoded []byte, limit time.Duration) reply {
	h.makeRoom()
	r, b, c := reply{from: h}, batch{began: time.Now()}, h.thread.OperatorCall(j.Name)
	decode := func(data []byte) []run.Value {
		v, err := h.work.Decode(data)
		if err != nil {
			c.Failf("%s", err)
		}
		return c.Items(v)
	}
	h.at = at
	r.failed = nil != h.Perform(j.team.ctx, at, func() {
		if h.job != j {
			h.job = nil
			h.work, h.copies = j.team.copier.CopyTo(h.thread, h.copies)
			h.do = j.Work(c, decode(j.team.inputs))
			h.job = j
		}
		looked := time.Duration(0)
		for i, item := range decode(encoded) {
			b.add(h.listenTo(h.do, entry{entries[i].place, item}))
			r.done++
			if took := time.Since(b.began); took-looked > briefWork {
				looked = took
				if took > limit || h.isCrowded() {
					break
				}
			}
		}
	})
	r.took, r.positions = time.Since(b.began), h.thread.Budget.Positions()
	// What is finished is kept even after a stop.
	if r.done > 0 && h.Perform(context.Background(), at, func() { r.batch = b.keep(c, h.work) }) != nil {
		r.done, r.failed = 0, true
	}
	return r
}

func (h *helper) isCrowded() bool {
	return time.Now().After(h.mayForget) && h.thread.Budget.IsHalfFull()
}

// makeRoom frees the tables that earlier items have filled, before they fill the memory. That takes at most a fifth of the time.
func (h *helper) makeRoom() {
	if !h.isCrowded() {
		return
	}
	start := time.Now()
	// The work may hold games that no form does, so it is set up again.
	h.job, h.do = nil, nil
	h.thread.Space.Collect()
	debug.FreeOSMemory()
	h.mayForget = time.Now().Add(4 * time.Since(start))
}
