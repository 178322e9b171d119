package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/syntax"
	"cgt/lang"
)

// loop is a for or a while, with the loops of the comprehension that it runs over.
type loop struct {
	next, exit label
	// carried has the variables that one round leaves to another, or to the code after the loop.
	carried []word
	// takesAll says that nothing leaves the loop before its end.
	takesAll bool
}

// newLoop returns the loop of a comprehension or an offer.
func (c *compiler) newLoop() *loop { return &loop{exit: c.newLabel(), takesAll: true} }

// loopStatement compiles a loop whose rounds assign the names.
func (s *scope) loopStatement(node lang.Stmt, rounds func(*loop)) {
	l, outer := &loop{exit: s.newLabel()}, s.loop
	for _, name := range assignedIn([]lang.Stmt{node}) {
		s.bindings[name] = binding{sure: s.bindings[name].sure, carried: true}
		if v := s.hintsOf(name); v.carried && s.storage[name] != nil {
			l.carried = append(l.carried, word{Slot: machine.Slot{Register: s.storage[name].value, Type: v.typ}})
		}
	}
	if s.consumer != nil {
		l.carried = append(l.carried, s.consumer.carried...)
	}
	s.offered = s.offered || syntax.Offers(node)
	before := s.flow()
	s.loop = l
	rounds(l)
	s.place(l.exit)
	s.loop = outer
	s.resume(before)
}

func (s *scope) mayOffer(node lang.Stmt) bool { return s.consumer != nil || syntax.Offers(node) }

// hasSeparateRounds reports, as far as is known, that all rounds of a loop run and none leaves a value to later code.
func (s *scope) hasSeparateRounds(node *lang.For) bool {
	isCarried := func(name string) bool { return s.hintsOf(name).carried }
	return !syntax.Has(node.Body, leaves) && !slices.ContainsFunc(assignedIn([]lang.Stmt{node}), isCarried)
}

func (s *scope) forStatement(node *lang.For) {
	// Such a list can be made while the loop runs. If it needs a variable that the loop assigns, that becomes carried.
	var items operand
	if _, isName := node.X.(*lang.Name); isName || isRange(node.X) || !s.mayOffer(node) || !s.hasSeparateRounds(node) {
		items = s.members(s.expr(node.X))
		if s.filterByLoop(node, items) {
			return
		}
	}
	s.loopStatement(node, func(l *loop) {
		l.takesAll = !syntax.Has(node.Body, leaves)
		if items == nil {
			items = s.members(s.lazyExpr(node.X))
		}
		before := s.flow()
		round := func(item operand) {
			s.unpack(node.Target, item)
			s.block(node.Body)
			s.resume(before)
		}
		if s.ruleset == nil {
			s.each(items, l, round)
		} else {
			s.eachWrittenOut(node.X, items, l, round)
		}
	})
}

func (s *scope) whileStatement(node *lang.While) {
	if s.countedWhile(node) {
		return
	}
	s.loopStatement(node, func(l *loop) {
		top := s.newLabel()
		s.rounds(l, func() { s.place(top) }, func() {
			s.branch(node.Condition, false, l.exit)
			s.block(node.Body)
		})
		s.emit(machine.Repeat, int(top))
	})
}

// rounds compiles a loop up to its jump back. After each round it frees the lists that the round has made.
func (c *compiler) rounds(l *loop, enter, round func()) {
	start, next := len(c.lines), c.newLabel()
	enter()
	first := len(c.lines)
	l.next = next
	c.depth++
	round()
	c.depth--
	c.place(next)
	if !leavesGarbage(c.lines[first:]) {
		return
	}
	mark := c.newRegister()
	setUp := []line{{Instruction: machine.Instruction{Op: machine.Mark, A: mark}, site: c.at}}
	if slices.ContainsFunc(l.carried, func(w word) bool { return w.Type.InHeap() }) {
		due := c.newRegister()
		setUp = append(setUp, line{Instruction: machine.Instruction{Op: machine.Mark, A: due}, site: c.at})
		c.emit(machine.Collect, c.group(l.carried), mark, due)
	} else {
		c.emit(machine.Release, 0, mark)
	}
	if op := c.lines[start].Op; op == machine.EnterRange || op == machine.EnterRay || op == machine.EnterPackedRay {
		// These go on to the next instruction only if there is a round.
		start++
	}
	c.lines = slices.Insert(c.lines, start, setUp...)
}

// leavesGarbage is false for code that makes no lists, or only adds to some.
func leavesGarbage(lines []line) bool {
	return slices.ContainsFunc(lines, func(in line) bool {
		if in.Op == machine.Append && in.A == in.B {
			return !onlyWriter(lines, in.A)
		}
		return !in.isLabel && in.Op.Allocates()
	})
}

// onlyWriter reports that no instruction but one has the register as its A.
func onlyWriter(lines []line, r machine.Register) bool {
	first := slices.IndexFunc(lines, func(in line) bool { return !in.isLabel && in.A == r })
	return !slices.ContainsFunc(lines[first+1:], func(in line) bool { return !in.isLabel && in.A == r })
}

// each compiles a loop over the items of a list, a range or a string.
func (c *compiler) each(items operand, l *loop, round func(item operand)) {
	switch items := items.(type) {
	case lazy:
		items.each(c, l, round)
		return
	case span:
		counter, last := c.newWord(machine.IntType), c.settled(items.last)
		c.repeat(l, machine.Instruction{Op: machine.EnterRange, A: counter.Register, B: items.first.Register, C: last.Register},
			machine.Instruction{Op: machine.NextInRange, A: counter.Register, B: last.Register}, func() { round(counter) })
		return
	case literal:
		// A loop over one item just names it.
		if len(items) == 1 {
			next := c.newLabel()
			l.next = next
			round(c.allSettled(items[0]))
			c.place(next)
			return
		}
	}
	list := c.whole(c.members(items))
	if list.Type.Kind != machine.Subset {
		list = c.sequence(list)
	}
	rest := c.newWord(list.Type)
	if list.Type.Kind == machine.Tuple {
		c.refuse("this loop is over items of different types")
	}
	item := c.newWord(list.Type.Plain().Item)
	next := machine.Instruction{Op: machine.NextInList, A: item.Register, B: rest.Register}
	if list.Type.Kind == machine.Subset {
		c.newRegister()
		item.itemOf = list.Type
		next.Op, next.C = machine.NextInSubset, machine.Register(enlist(&c.program.Universes, list.Type.Universe))
	}
	enter := machine.Instruction{Op: machine.EnterList, A: rest.Register, B: list.Register, C: item.Register}
	c.repeat(l, enter, next, func() { round(item) })
}

// repeat compiles a loop between its two instructions, whose jumps it fills in.
func (c *compiler) repeat(l *loop, enter, next machine.Instruction, round func()) {
	start, top, end := len(c.lines), c.newLabel(), c.newLabel()
	enter.X, next.X = int32(end), int32(top)
	c.rounds(l, func() {
		c.add(enter)
		c.place(top)
	}, round)
	if (next.Op == machine.NextInRange || next.Op == machine.NextInList) && len(l.carried) == 0 && c.canStride(c.lines[start+1:], l) {
		c.lines[start].Op = machine.StrideList
		if enter.Op == machine.EnterRange {
			c.lines[start].Op = machine.StrideRange
		}
		c.ruleset.Strides = true
	}
	c.place(end)
	c.add(next)
}

// canStride reports whether a machine can run many rounds of a loop with this body at once.
func (c *compiler) canStride(body []line, l *loop) bool {
	inside := map[label]bool{}
	for _, in := range body {
		inside[label(in.X)] = inside[label(in.X)] || in.isLabel
	}
	offered := false
	for _, in := range body {
		switch {
		case in.isLabel || in.Op == machine.Fail:
		case in.Op > machine.Offer:
			return false
		case in.Op == machine.Offer:
			if offer := c.program.Offers[in.X]; len(offer.Terms) == 0 || len(offer.Terms) > 2 || offer.HasGame {
				return false
			}
			offered = true
		case in.Op.Jumps() && !inside[label(in.X)]:
			// It may be left only by a break that comes before any offer.
			if offered || label(in.X) != l.exit {
				return false
			}
		}
	}
	return offered
}
