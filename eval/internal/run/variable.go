package run

import "slices"

// Cell holds a variable that functions can reach from outside: a global, or a local that an inner
// function uses.
type Cell struct {
	Value Value
	// outer is what the name means until the variable is first assigned.
	outer *Cell
	// readers are the frozen functions that hold a copy of the value.
	readers []*snapshot
}

// A slot holds a cell in place of its value once an inner function uses the variable.
func (*Cell) typeName() string { return "variable" }

// Get returns the value, or the zero Value if there is none.
func (c *Cell) Get() Value {
	for !IsSet(c.Value) && c.outer != nil {
		c = c.outer
	}
	return c.Value
}

// Set assigns the variable, which ends the use of the frozen copies that hold another value.
func (c *Cell) Set(v Value) {
	if c.readers != nil && !c.Value.identical(v) {
		expire(c.readers)
		c.readers = nil
	}
	c.Value = v
}

// Unboxed returns the value in a slot, which may hold a cell.
func Unboxed(v Value) Value {
	if c, ok := v.ref.(*Cell); ok {
		return c.Get()
	}
	return v
}

// identical reports, cheaply, that two values are surely the same in every way.
func (v Value) identical(other Value) bool {
	_, isForeign := v.ref.(foreign)
	return !isForeign && v == other
}

// Assign gives a value to the variable in a slot.
func (f *Frame) Assign(slot int, v Value) {
	if box, ok := f.Slots[slot].ref.(*Cell); ok {
		box.Set(v)
	} else {
		f.Slots[slot] = v
	}
}

// Box returns the variable in a slot as a cell. Until it is assigned it means the frame's cell outer, unless that is -1.
func (f *Frame) Box(slot, outer int) *Cell {
	box, ok := f.Slots[slot].ref.(*Cell)
	if !ok {
		box = &Cell{Value: f.Slots[slot]}
		if outer >= 0 {
			box.outer = f.Cells[outer]
		}
		f.Slots[slot] = Value{ref: box}
	}
	return box
}

// roundCell is the cell that a name has in the running round.
type roundCell struct {
	*Cell
	// kept is set for a counter, which has moved on by the end of the round.
	kept    Value
	earlier *roundCell
}

// CellOfRound returns the cell, kept in the slot, that stands for the shared one in the running round of a loop.
func (f *Frame) CellOfRound(slot int, shared *Cell, isCounter bool) *Cell {
	var kept Value
	if isCounter {
		kept = shared.Get()
	}
	own, _ := f.Slots[slot].ref.(*roundCell)
	if own == nil || isCounter && !own.kept.identical(kept) {
		own = &roundCell{&Cell{outer: shared}, kept, own}
		f.Slots[slot] = Value{ref: own}
	}
	return own.Cell
}

// EndRound gives the cells of the round values of their own.
func (f *Frame) EndRound(slots []int) {
	for _, slot := range slots {
		for own, _ := f.Slots[slot].ref.(*roundCell); own != nil; own = own.earlier {
			if IsSet(own.kept) {
				own.Set(own.kept)
			} else {
				own.Value = own.Get()
			}
		}
		f.Slots[slot] = Value{}
	}
}

// CellIn returns the cell in a slot, or nil if no function has taken the variable.
func (f *Frame) CellIn(slot int) *Cell {
	box, _ := f.Slots[slot].ref.(*Cell)
	return box
}

// snapshot says whether a frozen copy still matches the function that it was taken from.
type snapshot struct {
	expired bool
	// dependents are the snapshots of the copies that hold this one.
	dependents []*snapshot
}

func expire(snapshots []*snapshot) {
	for len(snapshots) > 0 {
		last := snapshots[len(snapshots)-1]
		snapshots = snapshots[:len(snapshots)-1]
		if !last.expired {
			last.expired = true
			snapshots = append(snapshots, last.dependents...)
		}
	}
}

// appendSnapshot adds a snapshot to a list, and drops the expired ones whenever the list must grow.
func appendSnapshot(snapshots []*snapshot, added *snapshot) []*snapshot {
	if len(snapshots) == cap(snapshots) {
		snapshots = slices.DeleteFunc(snapshots, func(l *snapshot) bool { return l.expired })
		snapshots = slices.Grow(snapshots, len(snapshots)+1)
	}
	return append(snapshots, added)
}
