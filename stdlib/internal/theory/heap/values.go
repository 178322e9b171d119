package heap

// values are the nim-values of the first heaps. They are kept narrow while they all fit.
type values struct {
	narrow []uint16
	wide   []uint32
	// A period is sought whenever there are checkpoint values, and there is room for so many. The checkpoints are always the same.
	checkpoint int
}

func (v *values) count() int { return len(v.narrow) + len(v.wide) }

func (v *values) stored(heap int) int {
	if v.wide != nil {
		return int(v.wide[heap])
	}
	return int(v.narrow[heap])
}

// mexMethod applies the mex rule to one heap after another.
type mexMethod interface {
	// next returns the value of the first heap that has none, and the steps that it took. If the
	// work is stopped, the method stays valid and loses no steps.
	next(known *values) (value, steps int)
}
