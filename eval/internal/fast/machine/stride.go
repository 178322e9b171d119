package machine

import (
	"iter"
	"slices"

	"cgt/eval/rules"
)

// A loop such as
//
//	move queen(a - k, b) for k in 1..a
//
// is run once for many of its rounds. Each register then holds a line, start + slope * t, where t is the
// number of the round, or in a loop over a list the item. A comparison that holds for only some t cuts the
// rounds in two, and a division by d deals them into d classes. So an offer names positions that lie on a
// line in a [Table], which reads them without running any code.

const (
	// Shorter loops are quicker round by round.
	fewRounds = 8
	// Starts, slopes and t stay below this, so that nothing overflows.
	maxLine    = 1 << 30
	maxClasses = 16
)

// Stride is some rounds of a loop.
type Stride struct {
	// The rounds are the t from First to Last, or if there are Points, just those.
	First, Last int64
	Points      []int64

	starts *[Registers]int64
	slopes *[Registers]int32
	// waiting has the rounds that are still to be run, the next last.
	waiting []rounds
	// running stays set if a stop cuts a run short, and so leaves slopes behind.
	running bool
	// crooked has the loops that have been found not to run on lines.
	crooked []int
}

// rounds are those whose variable is start + slope * t, for t from first to last.
type rounds struct{ start, slope, first, last int64 }

// Line returns the contents of a register.
func (s *Stride) Line(r Register) (start, slope int64) {
	return s.starts[r&mask], int64(s.slopes[r&mask])
}

// Rounds gives each t, less the first.
func (s *Stride) Rounds() iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for i := 0; i < len(s.Points) && yield(s.Points[i]-s.First); {
			i++
		}
		for t := s.First; s.Points == nil && t <= s.Last && yield(t-s.First); {
			t++
		}
	}
}

func (s *Stride) set(r Register, start, slope int64) bool {
	s.starts[r&mask], s.slopes[r&mask] = start, int32(slope)
	return isModest(start) && isModest(slope)
}

func (s *Stride) begin(m *Machine) {
	if s.slopes == nil {
		s.starts, s.slopes = &m.Registers, new([Registers]int32)
	}
	if s.running {
		clear(s.slopes[:])
	}
	s.waiting, s.running = s.waiting[:0], true
}

func isModest(n int64) bool { return -maxLine < n && n < maxLine }

// runStride runs the loop that starts at a place. If it is not done, it must be run round by round; the
// moves that have been offered are true ones, and offering them twice does no harm.
func (m *Machine) runStride(loop int) (status Status, next int, done bool) {
	s, in := &m.stride, &m.program.Code[loop]
	variable, first, last := in.A, m.Registers[in.B&mask], m.Registers[in.C&mask]
	var points []int64
	if in.Op == StrideList {
		points = m.Items(first)
		if len(points) < fewRounds || !slices.IsSorted(points) {
			return Running, 0, false
		}
		variable, first, last = in.C, points[0], points[len(points)-1]
	}
	if !isModest(first) || !isModest(last) || last-first < fewRounds || slices.Contains(s.crooked, loop) {
		return Running, 0, false
	}
	s.begin(m)
	body := m.program.Code[loop+1 : in.X]
	// Filling it in is quicker than copying a literal there.
	var run strideRun
	run.Machine, run.body, run.offset, run.exit, run.variable, run.points = m, body, loop+1, int(in.X)+1, variable, points
	run.slope, run.first, run.last = 1, first, last
	status, done = run.run(0)
	for done && status == Running && len(s.waiting) > 0 {
		m.step()
		run.rounds, s.waiting = s.waiting[len(s.waiting)-1], s.waiting[:len(s.waiting)-1]
		status, done = run.run(0)
	}
	slopes := s.slopes
	slopes[variable&mask], s.running = 0, false
	for i := range body {
		slopes[body[i].A&mask] = 0
	}
	if !done {
		s.crooked = append(s.crooked, loop)
	}
	return status, run.exit, done
}

// strideRun is one pass through the body of a loop.
type strideRun struct {
	*Machine
	rounds
	body     []Instruction
	offset   int // of the body in the code
	exit     int // where the code goes on after the loop
	variable Register
	points   []int64
	isRow    bool
}

func (r *strideRun) run(next int) (status Status, ok bool) {
	s := &r.stride
	ok = s.set(r.variable, r.start, r.slope)
	for ok && next != len(r.body) {
		if next > len(r.body) {
			// The loop is left, unless its list has no item among these rounds. They are the earliest that were waiting.
			if r.points == nil || len(r.pointsInRounds()) > 0 {
				s.waiting, r.exit = s.waiting[:0], r.offset+next
			}
			break
		}
		in := &r.body[next]
		next++
		switch in.Op {
		case Jump, JumpIfEqual, JumpIfUnequal, JumpIfLess, JumpIfAtMost, SkipUnless:
			var jumps bool
			jumps, ok = r.jumps(in)
			if jumps {
				next = int(in.X) - r.offset
			}
		case Offer:
			if status := r.offer(&r.program.Offers[in.X]); status != Running {
				return status, true
			}
		case FloorDivide, Modulo:
			var dealt bool
			dealt, ok = r.divide(in, next)
			if dealt {
				return Running, true
			}
		case Return:
			return Finished, true
		default:
			if in.Op > Offer {
				next, ok = r.rowStep(in, next)
			} else {
				ok = r.calculate(in)
			}
		}
	}
	return Running, ok
}

func (r *strideRun) calculate(in *Instruction) bool {
	s := &r.stride
	b, bSlope := s.Line(in.B)
	c, cSlope := s.Line(in.C)
	switch in.Op {
	case Move:
		s.set(in.A, b, bSlope)
		return true
	case Check:
		return s.starts[in.A&mask] != Unset
	// The next four look a word up, so it must be the same in all rounds.
	case Unpack:
		list, slope := s.Line(in.A)
		return lengthOf(list) == int(in.X) && slope == 0
	case Length:
		return s.set(in.A, int64(lengthOf(b)), 0) && bSlope == 0
	case MemberOf:
		if bSlope == 0 {
			s.set(in.A, r.program.Universes[in.X].Words[b], 0)
		}
		return bSlope == 0
	case Item:
		index, ok := placeIn(b, c)
		ok = ok && bSlope == 0 && cSlope == 0
		if ok {
			s.set(in.A, r.words[startOf(b)+index], 0)
		}
		return ok
	}
	switch {
	case !isModest(b) || !isModest(c):
		return false
	case in.Op == Add:
		return s.set(in.A, b+c, bSlope+cSlope)
	case in.Op == Subtract:
		return s.set(in.A, b-c, bSlope-cSlope)
	case in.Op == Multiply:
		return s.set(in.A, b*c, b*cSlope+c*bSlope) && bSlope*cSlope == 0
	case r.isNegative(b-c, bSlope-cSlope) == (in.Op == Least):
		return s.set(in.A, b, bSlope)
	}
	return s.set(in.A, c, cSlope)
}

// isNegative tells the sign of a line in the first round, and puts off the rounds where it has the other.
func (r *strideRun) isNegative(start, slope int64) bool {
	negative := start+slope*r.first < 0
	if negative == (start+slope*r.last < 0) {
		return negative
	}
	later := r.rounds
	if negative {
		r.last = (-1 - start - slope*r.first) / slope
	} else {
		r.last = (start + slope*r.first) / -slope
	}
	r.last += r.first
	later.first = r.last + 1
	r.stride.waiting = append(r.stride.waiting, later)
	return negative
}

func (r *strideRun) jumps(in *Instruction) (jumps, ok bool) {
	if in.Op == Jump || in.Op == SkipUnless {
		return in.Op == Jump || r.wanted&rules.Player(in.A) == 0, true
	}
	a, aSlope := r.stride.Line(in.A)
	b, bSlope := r.stride.Line(in.B)
	if !isModest(a) || !isModest(b) {
		return false, false
	}
	start, slope := a-b, aSlope-bSlope
	switch in.Op {
	case JumpIfLess:
		jumps = r.isNegative(start, slope)
	case JumpIfAtMost:
		jumps = r.isNegative(start-1, slope)
	default:
		equal := !r.isNegative(start, slope) && r.isNegative(start-1, slope)
		jumps = equal == (in.Op == JumpIfEqual)
	}
	return jumps, true
}

// divide may deal the rounds into classes, in each of which the remainder is the same.
func (r *strideRun) divide(in *Instruction, next int) (dealt, ok bool) {
	s := &r.stride
	start, slope := s.Line(in.B)
	divisor, varies := s.Line(in.C)
	switch {
	case varies != 0 || divisor <= 0 || !isModest(start):
		return false, false
	case slope%divisor == 0 && in.Op == Modulo:
		return false, s.set(in.A, modulo(start, divisor), 0)
	case slope%divisor == 0:
		return false, s.set(in.A, floorDivide(start, divisor), slope/divisor)
	case divisor > maxClasses || r.isRow || r.points != nil || r.canLeave(next):
		return false, false
	}
	for first := r.first; first <= min(r.last, r.first+divisor-1); first++ {
		s.waiting = append(s.waiting, rounds{r.start + r.slope*first, r.slope * divisor, 0, (r.last - first) / divisor})
	}
	return true, true
}

// canLeave reports whether a break is still to come, so that these rounds must be run in order.
func (r *strideRun) canLeave(next int) bool {
	return slices.ContainsFunc(r.body[next:], func(in Instruction) bool { return in.Op.Jumps() && int(in.X) > r.offset+len(r.body) })
}

func (r *strideRun) pointsInRounds() []int64 {
	from, _ := slices.BinarySearch(r.points, r.first)
	to, _ := slices.BinarySearch(r.points, r.last+1)
	return r.points[from:to]
}

func (r *strideRun) offer(offer *Offering) Status {
	s := &r.stride
	s.First, s.Last, s.Points = r.first, r.last, nil
	if r.points != nil {
		s.Points = r.pointsInRounds()
		if len(s.Points) == 0 {
			return Running
		}
		s.First, s.Last = s.Points[0], s.Points[len(s.Points)-1]
	}
	return r.table.TakeAll(offer, s)
}
