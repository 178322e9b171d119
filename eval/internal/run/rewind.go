package run

import (
	"errors"
	"slices"
	"time"

	"cgt/eval/budget"
)

// Work that is cut short leaves calls and reductions under way. All that goes on after such work drops them here.

// orRewind drops the calls and the reductions of work that reports that it was cut short.
func (th *Thread) orRewind(work func() bool) (finished bool) {
	before, at := th.calls, th.At
	finished = th.Space.OrRewind(work)
	if !finished {
		// The frames that were cut short hold half-done work, and are not fit for reuse.
		th.calls = before
		th.calls.frames = slices.Clip(before.frames[:before.depth])
	}
	th.At = at
	return finished
}

// Attempt does a piece of the running work as [budget.Budget.Attempt] does. The script can go on if it is given up.
func (c *Call) Attempt(limit time.Duration, work func()) (finished bool) {
	return c.thread.orRewind(func() bool { return c.thread.Budget.Attempt(limit, work) })
}

// Try returns the fault that ends the work, if one does. The script can go on after it.
func (c *Call) Try(work func()) (err error) {
	c.thread.orRewind(func() bool {
		if fault, failed := budget.Catch[Fault](work); failed {
			err = fault
		}
		return err == nil
	})
	return err
}

// Succeeds reports whether the work ends without a fault.
func (th *Thread) Succeeds(work func()) bool { return th.newCall(nil).Try(work) == nil }

// tryFor runs a user's code for which an error is no fault, for a limited time. It has not finished if it has failed.
func (th *Thread) tryFor(limit time.Duration, work func()) (finished, failed bool) {
	finished = th.newCall(nil).Attempt(limit, func() { failed = !th.Succeeds(work) })
	return finished && !failed, failed
}

// barredEffect unwinds a trial.
type barredEffect struct{}

// Trial does the work, but gives it up after so long, or before it would call a built-in that is not pure. So work that is
// given up may be done again. What the work passes to hold is not cut short by the time.
func (th *Thread) Trial(limit time.Duration, work func(hold func(func()))) (finished bool) {
	th.inTrial = true
	defer func() { th.inTrial = false }()
	return th.orRewind(func() (finished bool) {
		budget.Catch[barredEffect](func() {
			finished = th.Budget.TakeTurn(limit, func(turn *budget.Turn) { work(turn.Hold) })
		})
		return finished
	})
}

// InTrial reports whether a [Thread.Trial] is under way.
func (th *Thread) InTrial() bool { return th.inTrial }

// Try does work without side effects, and returns an unset value in place of an error or a fixed limit.
func (th *Thread) Try(work func() Value) (result Value) {
	th.orRewind(func() bool {
		err, failed := budget.Catch[error](func() { result = work() })
		if stop, ok := errors.AsType[*budget.Stop](err); ok && stop.Reason != budget.Limit {
			panic(stop)
		}
		return !failed
	})
	return result
}
