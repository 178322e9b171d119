package run

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"cgt/eval/display"
	"cgt/eval/rules"
)

// Report is what a [Solver] tells of its work, in words for the user.
type Report struct {
	// Positions counts those that it has solved.
	Positions int64
	// Method follows the word "solved", as "in a table" does.
	Method string
	// Derived has the splits and symmetries that it has found in the rules.
	Derived []string
	// Obstacle is why it last left a position to the interpreter, or nil.
	Obstacle *Obstacle
}

// Obstacle is the place that keeps a body from being compiled, with the reason.
type Obstacle struct {
	Site
	Reason string
}

// Remark is a labelled line about the work on a ruleset.
type Remark struct{ Label, Text string }

// effort is the work on a ruleset: that of its solver, and the runs of its body in the interpreter.
type effort struct {
	Report
	code        *Code
	interpreted int64
}

func (t *positionTable) effort() effort {
	e := effort{code: t.ruleset.Code, interpreted: t.interpreted}
	if t.quick != nil {
		e.Report = t.quick.Report()
	}
	return e
}

func (e effort) total() int64 { return e.Positions + e.interpreted }

// Stopwatch measures the work on users' rulesets from the moment that it is made.
type Stopwatch struct {
	thread *Thread
	start  time.Time
	before map[*positionTable]effort
}

// Stopwatch starts one.
func (th *Thread) Stopwatch() *Stopwatch {
	w := &Stopwatch{thread: th, before: map[*positionTable]effort{}}
	for t := range rules.Memos[*positionTable](th.Space) {
		w.before[t] = t.effort()
	}
	w.start = time.Now()
	return w
}

// Stopwatch starts one.
func (c *Call) Stopwatch() *Stopwatch { return c.thread.Stopwatch() }

func (w *Stopwatch) since(t *positionTable) effort {
	e, before := t.effort(), w.before[t]
	// A solver that has been made anew counts from 0.
	if e.Positions >= before.Positions {
		e.Positions -= before.Positions
	}
	if e.interpreted >= before.interpreted {
		e.interpreted -= before.interpreted
	}
	return e
}

// Elapsed returns the time since the start.
func (w *Stopwatch) Elapsed() time.Duration { return time.Since(w.start) }

// Remarks tells of the rulesets that have had the most work since the start.
func (w *Stopwatch) Remarks() (remarks []Remark) {
	const mostRulesets = 3
	elapsed := w.Elapsed()
	var efforts []effort
	for t := range rules.Memos[*positionTable](w.thread.Space) {
		efforts = withEffort(efforts, w.since(t))
	}
	slices.SortStableFunc(efforts, func(a, b effort) int { return cmp.Compare(b.total(), a.total()) })
	for _, e := range efforts[:min(len(efforts), mostRulesets)] {
		remarks = append(remarks, e.remarks(Rate(e.total(), elapsed))...)
	}
	return remarks
}

// RemarksOn tells of all the work so far on the rulesets of a game. Only long work has a rate, so the rest reads the same each time.
func (w *Stopwatch) RemarksOn(v Value) (remarks []Remark) {
	const longWork = 2 * time.Second
	elapsed := w.Elapsed()
	for _, t := range w.thread.tablesWithin(v) {
		rate := ""
		if elapsed >= longWork {
			rate = Rate(w.since(t).total(), elapsed)
		}
		for _, e := range withEffort(nil, t.effort()) {
			remarks = append(remarks, e.remarks(rate)...)
		}
	}
	return remarks
}

// withEffort adds the work on a user's ruleset to that on the other copies of its definition.
func withEffort(efforts []effort, e effort) []effort {
	if e.total() == 0 || e.code.InLibrary {
		return efforts
	}
	i := slices.IndexFunc(efforts, func(other effort) bool { return other.code == e.code })
	if i < 0 {
		return append(efforts, e)
	}
	known := &efforts[i]
	if e.Positions > known.Positions {
		known.Method, known.Derived = e.Method, e.Derived
	}
	known.Positions += e.Positions
	known.interpreted += e.interpreted
	known.Obstacle = cmp.Or(known.Obstacle, e.Obstacle)
	return efforts
}

// tablesWithin returns those of the positions that a game is made of.
func (th *Thread) tablesWithin(v Value) (tables []*positionTable) {
	seen := map[*rules.Form]bool{}
	for pending := []Value{v}; len(pending) > 0; pending = pending[1:] {
		th.Budget.Poll()
		switch ref := WithoutSummands(pending[0]).ref.(type) {
		case foreign:
			pending = append(pending, th.partsOfObject(pending[0], ref)...)
		case gameForm:
			p, isPosition := ref.Position().(*Position)
			if isPosition && !slices.Contains(tables, p.table) {
				tables = append(tables, p.table)
			}
			if !isPosition && !seen[ref.Form] {
				seen[ref.Form] = true
				pending = append(pending, th.valuesWithin(ref.Form)...)
			}
		}
	}
	return tables
}

// Rate words how many positions a second that is. It is empty if they are too few to tell.
func Rate(positions int64, elapsed time.Duration) string {
	const fewest = 1000
	if positions < fewest || elapsed <= 0 {
		return ""
	}
	return ", " + display.Count(int64(float64(positions)/elapsed.Seconds())) + " a second"
}

func (e effort) remarks(rate string) []Remark {
	method := e.Method
	switch {
	case e.Positions == 0:
		method = "by the interpreter, on one core"
	case e.interpreted > 0:
		method += "; " + display.Count(e.interpreted) + " by the interpreter"
	}
	remarks := []Remark{{"positions", fmt.Sprintf("%s of %s%s", display.Count(e.total()), e.code.Name, rate)}, {"solved", method}}
	for _, derived := range e.Derived {
		remarks = append(remarks, Remark{"derived", derived})
	}
	switch {
	case e.Obstacle != nil && e.interpreted > 0:
		remarks = append(remarks, Remark{"not compiled", fmt.Sprintf("%s: %s", e.Obstacle.Location(), e.Obstacle.Reason)})
	case e.Positions == 0:
		remarks = append(remarks, Remark{"not compiled", "the question needs the moves as positions, or the game is too small to gain"})
	}
	return remarks
}
