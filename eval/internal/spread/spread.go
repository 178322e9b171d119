// Package spread does work on independent items: here, on other cores, in other runs or from the store.
// docs/methods/parallel.md has the design.
package spread

import (
	"encoding/hex"

	"cgt/eval/internal/run"
	"cgt/eval/places"
)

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
