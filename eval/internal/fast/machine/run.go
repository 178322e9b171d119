package machine

import (
	"math/bits"
	"slices"

	"cgt/eval/rules"
)

// run does the instructions that [Machine.spin] leaves to it.
func (m *Machine) run(next int) Status {
	r := &m.Registers
	for {
		next = m.spin(next)
		in := &m.program.Code[next]
		next++
		status := Running
		switch in.Op {
		case Offer:
			if offer := &m.program.Offers[in.X]; m.table != nil && !offer.HasGame {
				status = m.table.TakeTerms(offer, r)
			} else {
				status = m.offer(offer)
			}
		case OfferForm:
			status = m.offerForm(rules.Player(in.X), r[in.A&mask])
		case StrideRange, StrideList:
			status, next = m.enterStride(in, next)
		case Recall:
			next = m.recall(in, next)
		case Return:
			m.calls.result = r[in.A&mask]
			return Finished
		case Replace:
			index, ok := placeIn(r[in.B&mask], r[in.C&mask])
			if !ok {
				return m.fail(next)
			}
			list := m.Add(m.Items(r[in.B&mask]))
			m.words[startOf(list)+index] = r[in.X&mask]
			r[in.A&mask] = list
		case Finish:
			begun := r[in.B&mask]
			r[in.A&mask] = m.Add(m.building[startOf(begun):])
			m.building, m.kept = m.building[:startOf(begun)], lengthOf(begun)
		case Push, PushList:
			if !m.makeRoomToBuild() {
				return m.fail(next)
			}
			next--
		default:
			result := m.compute(in)
			if result == Unset {
				return m.fail(next)
			}
			r[in.A&mask] = result
		}
		if status != Running {
			return status
		}
	}
}

func (m *Machine) enterStride(in *Instruction, body int) (status Status, next int) {
	if m.table != nil {
		if status, next, done := m.runStride(body - 1); done {
			return status, next
		}
	}
	r := &m.Registers
	r[in.A&mask] = r[in.B&mask]
	switch {
	case in.Op == StrideList:
		return Running, int(in.X)
	case r[in.B&mask] > r[in.C&mask]:
		return Running, int(in.X) + 1
	}
	return Running, body
}

func (m *Machine) step() {
	m.Steps++
	m.budget.Poll()
}

// compute returns the new contents of the register A, or Unset if the instruction fails.
func (m *Machine) compute(in *Instruction) int64 {
	a, b, c := m.Registers[in.A&mask], m.Registers[in.B&mask], m.Registers[in.C&mask]
	switch in.Op {
	case Multiply, FloorDivide, Modulo, Divide, Power, Xor, And, Or, SquareRoot, Logarithm:
		return Calculate(in.Op, b, c)
	case SameList:
		return truth(m.Same(m.program.Types[in.X], b, c))
	case Slice:
		return slice(m.Registers[in.X&mask], b, c)
	case Gather:
		return m.gather(m.program.Groups[in.X])
	case Concat:
		return m.concat(b, c)
	case Append:
		return m.append(b, c)
	case Copies:
		return m.copies(b, c)
	case Span:
		return m.span(b, c)
	case Rewrite:
		return m.rewrite(b, m.program.Groups[in.X])
	case Mirror:
		return m.mirror(b, c)
	case Regions:
		return m.regions(b, c, m.Registers[in.X&mask])
	case Cells:
		return m.cells(b, c)
	case Put:
		return m.put(a, b, c, &m.Registers[in.X&mask])
	case HasList:
		t := m.program.Types[in.X]
		return truth(slices.ContainsFunc(m.Items(b), func(item int64) bool { return m.Same(t, item, c) }))
	case HasPart:
		return truth(m.hasPart(b, c))
	case Compare:
		return int64(m.compare(m.program.Types[in.X], b, c))
	case Sort:
		return m.sort(m.program.Types[in.X].Item, b)
	case Unique:
		return m.unique(m.program.Types[in.X].Item, b)
	case Reverse:
		list := m.Add(m.Items(b))
		slices.Reverse(m.Items(list))
		return list
	case CheckCell:
		if IsCell(m.program.Pool.Character(a)) {
			return a
		}
	case Mex:
		return m.mex(b)
	case HasNumber:
		return truth(m.program.Universes[in.X].has(b, c))
	case Count:
		return int64(bits.OnesCount64(uint64(b)))
	case Convert:
		return m.convert(b, m.program.Types[in.X], m.program.Types[in.X+1])
	case Nimber:
		return m.nimber(b)
	case Integer:
		return m.integer(b)
	case Collect:
		m.collect(max(int(a), m.kept), &m.Registers[in.B&mask], m.program.Groups[in.X])
		return a
	case Keep:
		m.filters[c].passing |= a
		return a
	case Kept:
		return m.keptBy(c, b)
	case Call:
		return m.call(int(in.B), m.program.Groups[in.X])
	case Borrow:
		return m.program.Borrowed[in.X](m)
	case Ask:
		return m.oracle(m, int(in.X))
	case MakeForm:
		return m.makeForm(m.program.Offers[in.X].Terms)
	}
	return Unset
}
