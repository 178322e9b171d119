package specialise

import (
	"fmt"
	"slices"

	"cgt/eval/internal/fast/machine"
)

const maxInstructions = 1 << 15

// Code is a program, with the place in the source of each instruction.
type Code struct {
	*machine.Program
	Sites []Site
}

// label is a place in the code, which may be jumped to before it is placed.
type label int32

// line is an instruction, whose X may be a label, or else the place of a label.
type line struct {
	machine.Instruction
	site    Site
	isLabel bool
	// assigns says that A is a variable.
	assigns bool
}

// assembler collects instructions and registers. Variables count up from register 0, and constants down from the last.
type assembler struct {
	program   *machine.Program
	lines     []line
	labels    label
	registers machine.Register
	constants map[int64]machine.Register
	at        Site
}

func newAssembler(pool *machine.Pool) assembler {
	return assembler{program: &machine.Program{Pool: pool}, constants: map[int64]machine.Register{}}
}

func (a *assembler) isFull() bool {
	return int(a.registers)+len(a.constants) >= machine.Registers || len(a.lines) > maxInstructions
}

func (a *assembler) checkRoom() {
	if a.isFull() {
		a.refuse("with the functions that it calls, it is too long")
	}
}

func (a *assembler) newRegister() machine.Register {
	a.checkRoom()
	a.registers++
	return a.registers - 1
}

func (a *assembler) constant(t *machine.Type, value int64) word {
	register, known := a.constants[value]
	if !known {
		a.checkRoom()
		register = machine.Register(machine.Registers - 1 - len(a.constants))
		a.constants[value] = register
	}
	return word{Slot: machine.Slot{Register: register, Type: t}, isConstant: true, value: value}
}

func (a *assembler) integer(n int64) word { return a.constant(machine.IntType, n) }

func (a *assembler) add(in machine.Instruction) {
	a.checkRoom()
	a.lines = append(a.lines, line{Instruction: in, site: a.at})
}

// emit adds an instruction with the registers A, B and C, as far as they are given.
func (a *assembler) emit(op machine.Op, x int, registers ...machine.Register) {
	var r [3]machine.Register
	copy(r[:], registers)
	a.add(machine.Instruction{Op: op, A: r[0], B: r[1], C: r[2], X: int32(x)})
}

// compute adds an instruction whose result goes to a new register.
func (a *assembler) compute(t *machine.Type, op machine.Op, x int, args ...word) word {
	result := a.newWord(t)
	registers := []machine.Register{result.Register}
	for _, arg := range args {
		registers = append(registers, arg.Register)
	}
	a.emit(op, x, registers...)
	return result
}

func (a *assembler) newWord(t *machine.Type) word {
	return word{Slot: machine.Slot{Register: a.newRegister(), Type: t}}
}

func (a *assembler) move(to machine.Register, from word) {
	if to != from.Register {
		a.emit(machine.Move, 0, to, from.Register)
	}
}

// fail adds code that must not be reached, and returns what it gives.
func (a *assembler) fail() word {
	a.emit(machine.Fail, 0)
	return a.constant(machine.NothingType, 0)
}

func (a *assembler) newLabel() label {
	a.labels++
	return a.labels - 1
}

func (a *assembler) place(l label) {
	a.lines = append(a.lines, line{Instruction: machine.Instruction{X: int32(l)}, isLabel: true})
}

func (a *assembler) jump(l label) { a.emit(machine.Jump, int(l)) }

// recent returns the register of the same calculation, if that has just been made.
func (a *assembler) recent(op machine.Op, x, y word) (machine.Register, bool) {
	for _, l := range slices.Backward(a.lines[max(len(a.lines)-8, 0):]) {
		switch {
		case l.isLabel || l.Op >= machine.Offer || x.changes || y.changes:
			return 0, false
		case l.Op == op && l.B == x.Register && l.C == y.Register && !l.assigns:
			return l.A, true
		}
	}
	return 0, false
}

// since reports whether an instruction from that line on passes the test.
func (a *assembler) since(start int, test func(machine.Op) bool) bool {
	return slices.ContainsFunc(a.lines[start:], func(l line) bool { return !l.isLabel && test(l.Op) })
}

// enlist adds an entry to a table of the program, and returns its index.
func enlist[T any](table *[]T, entries ...T) int {
	*table = append(*table, entries...)
	return len(*table) - len(entries)
}

// refuse ends the pass.
func (a *assembler) refuse(format string, args ...any) {
	panic(&Refusal{a.at, fmt.Sprintf(format, args...)})
}
