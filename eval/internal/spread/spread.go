// Package spread does work on independent items: here, on other cores, in other runs or from the store.
// docs/methods/parallel.md has the design.
package spread

import (
	"context"
	"encoding/hex"
	"time"

	"cgt/eval/internal/run"
	"cgt/eval/places"
	"cgt/eval/store"
)

// Share makes a run one of several, which have the same script and divide the items of each call of parallel, census or
// anneal. It needs Config.Store, where each leaves its results.
type Share struct {
	// Part counts from 0.
	Part, Parts int
	// Begin is told the fingerprint of each such call. It returns how long the run may work on it, or 0 for any time.
	Begin func(call string) time.Duration
	// Leave is called, from any goroutine, when the script needs results that are left to other runs. The run is then interrupted.
	Leave func()
}

// Spread gives the results of independent items as if it had done them here, one after another.
func (in *Spreader) Spread(s run.Spread) {
	th := in.thread
	// The results must not depend on where they were found, and elsewhere there are only frozen functions.
	s.Inputs, _ = run.AsItems(th.Freeze(run.List(s.Inputs)))
	s.Items = th.Freeze(s.Items)
	j := newJob(in, s)
	if in.at == nil {
		in.at = th.At
		defer func() { in.at = nil }()
		if !th.InRuleset() {
			j.share = in.share
		}
	}
	isKept := th.Space.Keeper().IsOn()
	switch {
	case th.InTrial() || th.InRuleset():
	case s.Together != nil:
		j.describe()
	case !isKept && j.mostHelpers() < 2:
	case j.share == nil && j.endsInTrial():
		return
	default:
		j.describe()
	}
	j.run()
}

// endsInTrial does the first items here, which is all that a small job needs.
func (j *job) endsInTrial() bool {
	return j.thread.Trial(briefWork, func(hold func(func())) {
		do := j.Work(j.call, j.Inputs)
		j.call.Each(j.Items, func(item run.Value) bool {
			result := do(item)
			hold(func() {
				j.tried++
				j.take(item, result)
			})
			return !j.isOver
		})
	})
}

// describe finds what the job needs to go to other interpreters and to the store, and reads what that has of it.
func (j *job) describe() {
	items := j.Items
	// A range that is made longer keeps its results.
	if first, _, isRange := run.SmallSpan(items); isRange {
		items = j.call.Record("from", run.Field{Name: "first", Value: run.Int(int(first))})
	}
	work, ok := j.call.PrintingWork(j.Name, run.List(j.Inputs), items)
	if !ok {
		if j.Together == nil && !j.in.isHelper {
			j.call.Note(j.Name + " does its items one after another and stores none, since they can reach an effect other than print, " +
				"such as save or read, or a value that cannot be copied, such as a picture")
		}
		return
	}
	j.work = work
	j.readStore()
	if j.share != nil {
		j.dealer, j.patience = places.NewDealer(j.share.Parts), j.share.Begin(hex.EncodeToString(work.Fingerprint().Append(nil)))
	}
}

// Interpreter is what a [Spreader] needs of the one that it serves.
type Interpreter interface {
	// Perform does work that may fail or be stopped. Until it runs some code, errors point at the site.
	Perform(ctx context.Context, at *run.Site, work func()) error
	// Interrupt stops that work, from any goroutine.
	Interrupt()
	Print(line string)
	UseStore(shelf store.Shelf)
	// NewHelper returns the spreader of a new interpreter with the same library, which has one core and shows nothing.
	NewHelper() *Spreader
}

// Spreader does the work on independent items for one interpreter.
type Spreader struct {
	Interpreter
	thread *run.Thread
	share  *Share // may be nil
	// at is the site of the outermost call of Spread that is running, or nil.
	at       *run.Site
	listener *listener
	// idle has the helpers that are not at work. They are kept for their tables.
	idle     []*helper
	isHelper bool
}

// New returns the spreader of an interpreter and its thread. The share may be nil.
func New(in Interpreter, thread *run.Thread, share *Share) *Spreader {
	s := &Spreader{Interpreter: in, thread: thread, share: share}
	thread.Space.AddMemo(s)
	return s
}

// Forget frees the helpers.
func (in *Spreader) Forget() { in.idle = nil }
