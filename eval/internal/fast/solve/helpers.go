package solve

import (
	"cgt/eval/internal/fast/machine"
	"cgt/eval/rules"
	"cgt/eval/verdict"
)

// The search by keys shares its verdicts with a helper on each other core. The first worker goes on just as it would
// alone. A helper puts off an option that another worker is in, and tries the next ones meanwhile (Weill's ABDADA).
// It records a verdict only when all the options before the winning one are settled, so it hides no error.

// settleRoot is settle for the position that was asked about.
func (o *outcomes) settleRoot(root spot) bool {
	s := o.solver
	// Only the first worker may check a return, answer a query or call a built-in.
	if s.budget().Jobs() == 1 || o.misere && s.Returns || len(s.Queries) > 0 || len(s.Borrowed) > 0 {
		return o.settle(o, root)
	}
	if o.helpers == nil {
		o.helpers = make([]*outcomes, s.budget().Jobs())
	}
	return rules.OnAllCores(s.space, func(w *rules.Worker) bool {
		own := o.on(w)
		own.worker = w
		defer func() { own.worker = nil }()
		return own.settle(own, root)
	})
}

// on returns the outcomes of a worker, which share their memos with o.
func (o *outcomes) on(w *rules.Worker) *outcomes {
	if w.Number() == 0 {
		return o
	}
	s, h := o.solver, o.helpers[w.Number()]
	if h == nil {
		h = &outcomes{memos: o.memos, misere: o.misere}
		h.solver = &Solver{Ruleset: s.Ruleset, games: w.Games(), keys: s.keys, lasting: s.lasting, allowance: -1}
		h.lane = s.lasting.verdictsLane(w.Number())
		o.helpers[w.Number()] = h
	}
	h.solver.depth = 0
	return h
}

// sharing is a worker's part in a search on all cores.
type sharing struct {
	worker *rules.Worker // nil unless such a search is running
	// helpers belong to the first worker. It has a place for each, by its number.
	helpers []*outcomes
}

func (s *sharing) helps() bool { return s.worker != nil && s.worker.Number() > 0 }

func (p spot) mark() uint64 { return verdict.Mix(p.place+uint64(p.mover)) | 1<<63 }

// putsOff reports whether this worker leaves an option to another for now. The first option is often enough, so
// nobody goes past that.
func (o *outcomes) putsOff(next spot) bool {
	return o.helps() && o.run.moved && o.worker.Searcher().Busy.Has(next.mark())
}

func (o *outcomes) hasPutOff() bool { return o.helps() && o.run.doubted }

// settleOption settles an option while the body waits, on another machine.
func (o *outcomes) settleOption(next spot) bool {
	if o.worker != nil {
		o.worker.Entered(1)
		o.worker.Searcher().Busy.Set(next.mark())
	}
	o.solver.depth++
	settled := o.settle(o, next)
	o.solver.depth--
	if o.worker != nil {
		o.worker.Searcher().Busy.Clear(next.mark())
	}
	return settled
}

// considerKey settles an option before the body goes on, since making the next may be much work, and in vain.
// Past half of the room for machines the options wait instead, and a helper gives up.
func (o *outcomes) considerKey(next spot) machine.Status {
	s, verdict := o.solver, o.verdictOn(next)
	switch {
	case verdict != unknown || o.putsOff(next):
	case s.hasRoomAt(2*s.depth) && o.settleOption(next):
		verdict = o.verdictOn(next)
	case s.hasRoomAt(2*s.depth) || o.helps():
		return machine.Failed
	}
	if o.hasPutOff() && verdict == loses {
		o.waitFor(next)
		return machine.Finished
	}
	return o.consider(next, verdict)
}
