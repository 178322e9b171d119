// Package budget stops computations: on request, after a time, or when memory or a fixed limit runs out.
//
// Work runs inside [Budget.Run] and calls [Budget.Poll] in every long loop. A stop unwinds the work
// by a panic that Run turns into an error, so code between the two must leave its tables valid at
// every poll.
package budget

import (
	"cmp"
	"context"
	"runtime"
	"sync/atomic"
)

// Budget governs one piece of work at a time. Its other methods may be called from any goroutine.
type Budget struct {
	ctx       context.Context // of the running work
	stop      atomic.Pointer[Stop]
	memory    int64
	jobs      int
	_         [64]byte // every poll reads stop, so counting must not disturb its cache line
	positions atomic.Int64
	status    atomic.Pointer[Status]
}

// Limits are what work may use.
type Limits struct {
	// Memory is how many bytes the process may hold, or 0 for any number.
	Memory int64
	// Jobs is how many goroutines may compute at once, or 0 for one on each core.
	Jobs int
}

// New returns a budget with these limits.
func New(limits Limits) *Budget {
	return &Budget{memory: limits.Memory, jobs: cmp.Or(limits.Jobs, runtime.GOMAXPROCS(0))}
}

// Jobs tells how many goroutines may compute at once.
func (b *Budget) Jobs() int { return b.jobs }

// Run does the work until it ends or is stopped. The error is nil or a [*Stop]. When ctx passes
// its deadline, the cause of its cancellation is the message.
func (b *Budget) Run(ctx context.Context, work func()) error {
	b.ctx = ctx
	b.positions.Store(0)
	b.status.Store(nil)
	done, watched := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(watched)
		b.watch(ctx, done)
	}()
	defer func() {
		close(done)
		<-watched
		b.stop.Store(nil)
	}()
	if ctx.Err() != nil {
		return stopFor(ctx)
	}
	stop, stopped := Catch[*Stop](work)
	if !stopped {
		return nil
	}
	if advice := b.Status().Advice; advice != "" {
		return &Stop{stop.Reason, stop.Message + "; " + advice}
	}
	return stop
}

// Poll unwinds the work if it has been stopped. It costs one load.
func (b *Budget) Poll() {
	giveWay()
	if stop := b.stop.Load(); stop != nil {
		panic(stop)
	}
}

// PollNow is Poll for work that has been waiting, and may have woken before the flag was set.
func (b *Budget) PollNow() {
	b.Poll()
	if b.ctx.Err() != nil {
		panic(stopFor(b.ctx))
	}
}

// Count records that so many more positions have been solved.
func (b *Budget) Count(positions int64) {
	b.positions.Add(positions)
}

// Positions tells how many positions the running work has solved.
func (b *Budget) Positions() int64 {
	return b.positions.Load()
}

// Status is how far a long search has come.
type Status struct {
	// Progress is a few words to show while it runs.
	Progress string
	// Advice is added to the message if it is stopped.
	Advice string
}

// Report sets the status of the running work. A search that ends reports the zero Status.
func (b *Budget) Report(status Status) {
	b.status.Store(&status)
}

// Status returns what was last reported.
func (b *Budget) Status() Status {
	if status := b.status.Load(); status != nil {
		return *status
	}
	return Status{}
}
