package machine

// A comprehension [x for x in xs if test] over a subset gives a subset. The test has no side effects, so
// for the same values of its other names it is made once for each item, and after that the
// comprehension is one operation on bits.

// MaxFilterInputs is how many variables the test of a filter may use besides its item.
const MaxFilterInputs = 4

const filterBits = 10

// Filter is one such comprehension.
type Filter struct {
	// Inputs are what the test depends on besides the item.
	Inputs []Slot
	// End is the place of its instruction Kept.
	End int
}

// filterResult is what is known of one test for some values of its inputs.
type filterResult struct {
	inputs         [MaxFilterInputs]int64
	filter         int32 // counted from 1
	tried, passing int64
}

// recall does the instruction Recall, and returns the place of the next. It passes over the test if that is known for
// all the items. The test itself has no filters, so nothing displaces the result meanwhile.
func (m *Machine) recall(in *Instruction, next int) int {
	r, f := &m.Registers, &m.program.Filters[in.X]
	var inputs [MaxFilterInputs]int64
	filter, hash := in.X+1, uint64(in.X)
	for i, slot := range f.Inputs {
		inputs[i] = r[slot.Register&mask]
		hash = (hash + uint64(inputs[i])) * 0x9e3779b97f4a7c15
		if slot.Type.InHeap() && startOf(inputs[i])+lengthOf(inputs[i]) > m.pooled {
			// Only in the pool does a word stand for one list for good.
			filter = 0
		}
	}
	place := hash >> (64 - filterBits)
	result, subset := &m.filters[place], r[in.B&mask]
	differs := int64(result.filter ^ filter)
	for i := range f.Inputs {
		differs |= result.inputs[i] ^ inputs[i]
	}
	if filter == 0 || differs != 0 {
		*result = filterResult{inputs: inputs, filter: filter}
	}
	if untried := subset &^ result.tried; untried != 0 {
		r[in.A&mask], r[in.C&mask] = untried, int64(place)
		return next
	}
	r[m.program.Code[f.End].A&mask] = subset & result.passing
	return f.End + 1
}

func (m *Machine) keptBy(place, subset int64) int64 {
	result := &m.filters[place]
	result.tried |= subset
	return subset & result.passing
}
