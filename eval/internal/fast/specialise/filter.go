package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

func isSubset(x operand) bool {
	w, ok := x.(word)
	return ok && w.Type.Kind == machine.Subset
}

// filterByLoop compiles a loop over a subset that does the work of a filter, such as
//
//	for x in xs do if ... then kept = kept + [x] end end
func (s *scope) filterByLoop(node *lang.For, items operand) bool {
	name := node.Target.Name
	keeping := keepingIn(node.Body, name)
	if !isSubset(items) || s.unfiltered[node] || len(keeping) != 1 || s.mayOffer(node) {
		return false
	}
	// Whatever reads the list in the loop makes it carried. The next pass then compiles a plain loop.
	kept, whole := keeping[0].Target.Name, []lang.Stmt{node}
	start, ok := s.bindings[kept].direct.(literal)
	if !ok || len(start) > 0 || !assignsOnce(whole, kept) || !assignsOnce(whole, name) || !s.hasSeparateRounds(node) {
		return false
	}
	s.assign(kept, s.filtered(node, s.whole(items), func(untried word, keep func(item operand)) {
		s.loopStatement(node, func(l *loop) {
			s.each(untried, l, func(item operand) {
				s.assign(name, item)
				s.standIns[keeping[0]] = func() { keep(item) }
				s.block(node.Body)
				delete(s.standIns, keeping[0])
			})
		})
	}))
	return true
}

// filterInputs collects the registers from outside that the test of a filter reads.
type filterInputs struct {
	// own is the first register of the test itself.
	own   machine.Register
	slots []machine.Slot
}

func (f *filterInputs) note(w word) {
	isSame := func(s machine.Slot) bool { return s.Register == w.Register }
	if f != nil && !w.isConstant && w.Register < f.own && !slices.ContainsFunc(f.slots, isSame) {
		f.slots = append(f.slots, w.Slot)
	}
}

// filtered compiles a filter of a subset, whose results the machine remembers.
func (s *scope) filtered(node lang.Node, subset word, try func(untried word, keep func(item operand))) word {
	index, place := enlist(&s.program.Filters, machine.Filter{}), s.newWord(machine.IntType)
	untried := s.compute(subset.Type, machine.Recall, index, subset, place)
	start, outer, inputs := len(s.lines), s.filter, &filterInputs{own: s.registers}
	s.filter = inputs
	try(untried, func(item operand) { s.emit(machine.Keep, 0, s.whole(item).bit().Register, 0, place.Register) })
	s.filter, s.program.Filters[index].Inputs = outer, inputs.slots
	mayFilter := func(op machine.Op) bool { return op == machine.Recall || op == machine.Call || op == machine.Ask }
	if len(inputs.slots) > machine.MaxFilterInputs || s.since(start, mayFilter) {
		s.unfiltered[node], s.changed = true, true
	}
	return s.compute(subset.Type, machine.Kept, index, subset, place)
}
