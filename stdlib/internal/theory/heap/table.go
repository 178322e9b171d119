package heap

import (
	"fmt"
	"math"

	"cgt/eval/budget"
)

// Work is counted in steps of about a nanosecond. The count depends on the code alone, so a limit
// in steps gives the same answer on every machine.
const (
	// maxTable is the most values that a table holds: half a gigabyte, or a whole one if they are wide.
	maxTable = 1 << 28
	// searchSteps is what a search for a period takes unless it is told how far to look.
	searchSteps = 5_000_000_000
	// farHeapSteps is how long a period is sought for the sake of a heap that is otherwise out of reach.
	farHeapSteps = 1 << 34
	// A heap is out of reach if the way to it takes more than outOfReachSteps.
	outOfReachSteps = 1 << 40
	// Progress is reported after every reportSteps.
	reportSteps = 1 << 26
)

// table has what is known of the values of one code.
type table struct {
	key    string // tells the code from all others
	code   Code
	parts  int // see Code.mostParts
	budget *budget.Budget

	values
	method mexMethod
	steps  int
	// searchEnd is the first checkpoint that took searchSteps, or 0 until that is known.
	searchEnd int
	proof     proof
	shelved
}

func newTable(code Code, b *budget.Budget) *table {
	return &table{code: code, parts: code.mostParts(), budget: b}
}

// Forget drops the values, unless they prove a period.
func (t *table) Forget() {
	if t.proof.length == 0 {
		t.clear()
	}
}

func (t *table) clear() {
	*t = table{key: t.key, code: t.code, parts: t.parts, budget: t.budget, shelved: shelved{keeper: t.keeper}}
}

// value returns that of a heap that is stored, or that the proof covers.
func (t *table) value(heap int) int {
	if heap < t.count() {
		return t.stored(heap)
	}
	beyond := heap - t.proof.start
	return t.stored(t.proof.start+beyond%t.proof.length) + beyond/t.proof.length*t.proof.saltus
}

// reachFor makes the value of a heap known, or stops the work if there is no hope of that.
func (t *table) reachFor(name string, heap int) {
	for t.proof.length == 0 && t.count() <= heap {
		count, steps := t.count(), t.steps
		hopeless := heap >= maxTable
		if !hopeless || t.steps < farHeapSteps && count < maxTable {
			t.extend(name, min(heap+1, count+count/16+1, maxTable))
			stepsEach := (t.steps - steps) / max(1, t.count()-count)
			hopeless = t.steps >= farHeapSteps && heap-t.count() > outOfReachSteps/(stepsEach+1)
		}
		if hopeless && t.proof.length == 0 {
			t.giveUp(name)
		}
	}
}

func (t *table) giveUp(name string) {
	advice := "; period(rules, max_heap) looks further"
	if t.count() >= maxTable {
		advice = ", which is the limit"
	}
	budget.Exceed(fmt.Sprintf("this heap of %s is too large to work out, and no period is proved up to heap %d%s",
		brief(name), t.count()-1, advice))
}

// extend works until there are so many values, or a period is proved.
func (t *table) extend(name string, count int) {
	outer, report := t.budget.Status(), t.steps/reportSteps
	if count > t.count()+1 {
		// Work that has already been long is reported at once.
		report = 0
	}
	reported := false
	for t.proof.length == 0 && t.count() < count {
		t.budget.Poll()
		if t.count() == t.checkpoint {
			t.passCheckpoint()
			continue
		}
		if !t.exhausted && t.recall(name, count) {
			continue
		}
		if t.method == nil {
			t.method = t.resumedMethod()
		}
		value, steps := t.method.next(&t.values)
		t.store(value)
		t.steps += steps
		if t.steps/reportSteps != report {
			report, reported = t.steps/reportSteps, true
			t.keep(name)
			t.budget.Report(budget.Status{
				Progress: fmt.Sprintf("%s: heap %d", brief(name), t.count()-1),
				Advice:   fmt.Sprintf("the values of %s are known up to heap %d", brief(name), t.count()-1),
			})
		}
	}
	t.keep(name)
	if reported {
		t.budget.Report(outer)
	}
}

// passCheckpoint tries to prove a period, and failing that makes room up to the next checkpoint.
func (t *table) passCheckpoint() {
	if t.searchEnd == 0 && t.steps >= searchSteps && !t.lacksSteps {
		t.searchEnd = t.checkpoint
	}
	t.prove()
	if t.proof.length != 0 {
		return
	}
	next := t.checkpoint + max(t.checkpoint/4, 16)
	if t.wide != nil {
		t.wide = withRoom(t.budget, t.wide, next, 4)
	} else {
		t.narrow = withRoom(t.budget, t.narrow, next, 2)
	}
	t.checkpoint = next
}

func (t *table) newMexMethod() mexMethod {
	switch {
	case t.code.repeats() || t.parts == 3 || t.parts == 2 && t.wide != nil:
		return newSetMethod(t.code, t.budget)
	case t.parts == 2:
		return newSparseMethod(t.code, t.budget)
	}
	return newSlidingMethod(t.code)
}

func (t *table) store(value int) {
	if t.wide == nil && value > math.MaxUint16 {
		t.widen()
	}
	if t.wide != nil {
		t.wide = append(t.wide, uint32(value))
	} else {
		t.narrow = append(t.narrow, uint16(value))
	}
}

// widen must not stop the work, since the method has moved on.
func (t *table) widen() {
	t.wide = make([]uint32, len(t.narrow), t.checkpoint)
	for heap, value := range t.narrow {
		t.wide[heap] = uint32(value)
	}
	t.narrow = nil
	if _, narrowOnly := t.method.(*sparseMethod); narrowOnly {
		t.method = t.newMexMethod()
	}
}

// withRoom returns the items with room for so many, each of the given bytes.
func withRoom[T any](b *budget.Budget, items []T, room, bytes int) []T {
	if room <= cap(items) {
		return items
	}
	// Small steps would leave several times the table behind as garbage.
	if double := min(2*cap(items), maxTable); double > room && b.Fits(int64(double*bytes)) {
		room = double
	}
	return budget.Resize(b, items, room)
}

// brief shortens the name of a ruleset for a message.
func brief(name string) string {
	const length = 60
	if len(name) > length {
		return name[:length] + "..."
	}
	return name
}
