package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
)

// link replaces the labels by places.
func (a *assembler) link() *Code {
	p, places := a.program, make([]int, a.labels)
	code := &Code{Program: p}
	for _, l := range withoutIdleJumps(withoutDeadJumps(a.lines)) {
		if l.isLabel {
			places[l.X] = len(p.Code)
		} else {
			p.Code, code.Sites = append(p.Code, l.Instruction), append(code.Sites, l.site)
		}
	}
	for i := range p.Code {
		if in := &p.Code[i]; in.Op.Jumps() {
			in.X = int32(places[in.X])
		} else if in.Op == machine.Kept {
			p.Filters[in.X].End = i
		}
	}
	for i := range p.Bodies {
		p.Bodies[i].Start = places[p.Bodies[i].Start]
	}
	for i := range p.Routines {
		p.Routines[i].Start = places[p.Routines[i].Start]
	}
	p.Initial = make([]int64, machine.Registers)
	for value, register := range a.constants {
		p.Initial[register] = value
	}
	return code
}

func (l line) isJump() bool { return !l.isLabel && l.Op == machine.Jump }

// withoutDeadJumps leaves out each jump that follows another, with no label between that is jumped to.
// A body or a routine starts after a Return or a Fail, so its label is never between.
func withoutDeadJumps(lines []line) []line {
	used := map[int32]bool{}
	for _, l := range lines {
		used[l.X] = used[l.X] || !l.isLabel && l.Op.Jumps()
	}
	dead := false
	return slices.DeleteFunc(lines, func(l line) bool {
		drop := dead && l.isJump()
		dead = l.isJump() || dead && l.isLabel && !used[l.X]
		return drop
	})
}

// withoutIdleJumps leaves out each jump to the next instruction.
func withoutIdleJumps(lines []line) (kept []line) {
	var next []int32
	for _, l := range slices.Backward(lines) {
		switch {
		case l.isLabel:
			next = append(next, l.X)
		case l.isJump() && slices.Contains(next, l.X):
			continue
		default:
			next = next[:0]
		}
		kept = append(kept, l)
	}
	slices.Reverse(kept)
	return kept
}
