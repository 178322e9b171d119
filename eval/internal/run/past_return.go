package run

import (
	"time"

	"cgt/eval/number"
	"cgt/eval/rules"
)

// A return may end play, as in "if n == 0 then return 0 end", or only state a value. Running the body on
// past it tells which: what comes after the end of play is no move, or nonsense.

const (
	// A body that runs on so long past a return is taken to be in a loop that the return kept it from.
	pastReturnTime = 2 * time.Second
	// A line of play that is below 0 after so many moves is taken to count down for ever.
	countdownMoves = 100
)

// MovesPastReturn offers the moves that come after a return, and reports whether the body came to an end.
func (p *Position) MovesPastReturn(offers rules.Offers) bool {
	finished, failed := p.table.thread.tryFor(pastReturnTime, func() { p.Moves(offers) })
	return finished || failed
}

// PlainMoves is [Position.MovesPastReturn], but also reports false if the body fails.
func (p *Position) PlainMoves(offers rules.Offers) bool {
	finished, _ := p.table.thread.tryFor(pastReturnTime, func() { p.Moves(offers) })
	return finished
}

// Excludes reports that the first line of play from the option fails, or counts down past 0 without end.
func (p *Position) Excludes(option *rules.Form) bool {
	th, countsDown := p.table.thread, false
	_, failed := th.tryFor(pastReturnTime, func() {
		last, ok := lineFrom(th.Space, option)
		countsDown = ok && leastNumber(last.args()).Cmp(leastNumber(p.args())) < 0
	})
	return failed || countsDown
}

// RunsOnBelowZero reports that the position returns 0, as do all along the first line of play past that return, which counts down below 0.
func (p *Position) RunsOnBelowZero() bool {
	th, last := p.table.thread, p
	finished, _ := th.tryFor(pastReturnTime, func() {
		for range countdownMoves {
			var options []*rules.Form
			if th.Space.Anatomy(&last.Form).Returns == th.Space.Zero() {
				options, _ = th.Space.OptionsPastReturn(&last.Form, th.Space.Zero())
			}
			last = nil
			if len(options) > 0 {
				last, _ = options[0].Position().(*Position)
			}
			if last == nil {
				return
			}
		}
	})
	return finished && last != nil && leastNumber(last.args()).Cmp(leastNumber(p.args())) < 0
}

// lineFrom returns the position after countdownMoves first moves, unless play leaves the users' rulesets before that.
func lineFrom(space *rules.Space, f *rules.Form) (last *Position, ok bool) {
	for range countdownMoves {
		last = nil
		space.Summands(f, func(summand *rules.Form, _ number.Number) {
			if p, ok := summand.Position().(*Position); ok {
				last = p
			}
		})
		if last == nil {
			return nil, false
		}
		f = space.Zero()
		is := space.Unfold(&last.Form, func(_ rules.Player, option *rules.Form) {
			if f == space.Zero() {
				f = option
			}
		})
		if is != nil {
			f = is
		}
	}
	return last, true
}

// leastNumber returns the least of 0 and the numbers among the values, and among the items of those that are lists.
func leastNumber(values []Value) (least number.Number) {
	for _, v := range values {
		items := []Value{v}
		if xs, ok := v.ref.(*list); ok {
			items = xs.items
		}
		for _, item := range items {
			if x, ok := item.AsNumber(); ok && x.Cmp(least) < 0 {
				least = x
			}
		}
	}
	return least
}
