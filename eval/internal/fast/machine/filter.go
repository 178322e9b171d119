package machine

import "cgt/eval/verdict"

// A comprehension [x for x in xs if test] over a subset gives a subset. The test has no side effects, so
// for the same values of its other names it is made once for each item, and after that the
// comprehension is one operation on bits.

// MaxFilterInputs is how many variables the test of a filter may use besides its item.
const MaxFilterInputs = 4

const filterBits = 10

// filterResult is what is known of one test for some values of its inputs.
type filterResult struct {
	inputs         [MaxFilterInputs]int64
	filter         int32 // counted from 1
	tried, passing int64
}

// recall finds the result of a filter, puts its place in the register C, and returns the items that it must
// still be tried on. The test itself has no filters, so nothing displaces the result meanwhile.
func (m *Machine) recall(in *Instruction, subset int64) int64 {
	if m.filters == nil {
		m.filters = make([]filterResult, 1<<filterBits)
	}
	var inputs [MaxFilterInputs]int64
	filter, hash := in.X+1, uint64(in.X)
	for i, slot := range m.program.Filters[in.X] {
		inputs[i] = m.Registers[slot.Register&mask]
		hash = verdict.Mix(hash + uint64(inputs[i]))
		if slot.Type.InHeap() && startOf(inputs[i])+lengthOf(inputs[i]) > m.pooled {
			// Only in the pool does a word stand for one list for good.
			filter = 0
		}
	}
	place := hash >> (64 - filterBits)
	m.Registers[in.C&mask] = int64(place)
	result := &m.filters[place]
	if filter == 0 || result.filter != filter || result.inputs != inputs {
		*result = filterResult{inputs: inputs, filter: filter}
	}
	return subset &^ result.tried
}

func (m *Machine) keptBy(place, subset int64) int64 {
	result := &m.filters[place]
	result.tried |= subset
	return subset & result.passing
}
