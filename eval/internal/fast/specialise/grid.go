package specialise

import (
	"slices"

	"cgt/eval/internal/fast/machine"
)

var cellsType = machine.ListOf(machine.ListOf(machine.IntType))

// grid returns a grid in the heap.
func (c *compiler) grid(x operand) word { return c.as(x, machine.GridType) }

// anyGrid is grid, but leaves a packed one as it is.
func (c *compiler) anyGrid(x operand) word {
	if w, ok := x.(word); ok && isPacked(w) {
		c.program.CellBits = w.Type.Universe.CellBits
		return w
	}
	return c.grid(x)
}

func isPacked(grid word) bool { return grid.Type.Kind == machine.PackedGrid }

// side returns the height or the width of a grid.
func (c *compiler) side(grid word, height bool) word {
	place, shift, mask := int64(1), int64(machine.ColsShift), machine.ColsMask
	if height {
		place, shift, mask = 0, machine.RowsShift, machine.RowsMask
	}
	if isPacked(grid) {
		return c.compute(machine.IntType, machine.Bits, mask, grid, c.integer(shift))
	}
	return c.compute(machine.IntType, machine.Item, 0, grid, c.integer(place))
}

// cell returns the place in a grid of the cell [row, column].
func (c *compiler) cell(grid word, at operand) word {
	op, pair := machine.Cell, c.pairOf(at)
	if isPacked(grid) {
		op = machine.PackedCell
	}
	return c.compute(machine.IntType, op, int(grid.Register), c.asInt(pair[0]), c.asInt(pair[1]))
}

func (c *compiler) characterAt(grid word, at operand) word {
	if isPacked(grid) {
		return c.compute(machine.CharType, machine.Bits, 1<<c.program.CellBits-1, grid, c.cell(grid, at))
	}
	return c.compute(machine.CharType, machine.Item, 0, grid, c.cell(grid, at))
}

// cellCharacter returns what is to be put into a cell.
func (c *compiler) cellCharacter(x operand) word {
	character, ok := x.(word)
	if !ok || character.Type.Kind != machine.Char {
		c.refuse("it puts more than one character into a cell")
	}
	if !character.isConstant || !machine.IsCell(c.program.Pool.Character(character.value)) {
		c.emit(machine.CheckCell, 0, character.Register)
	}
	return character
}

func (c *compiler) regions(grid, live, fill operand) word {
	return c.compute(machine.ListOf(machine.GridType), machine.Regions, int(c.cellCharacter(fill).Register), c.grid(grid), c.as(live, machine.StringType))
}

// putCell returns nil for a list of cells.
func (c *compiler) putCell(grid word, at, item operand) operand {
	character := c.cellCharacter(item)
	if t := c.typeOf(at).Plain(); t.Kind == machine.List && t.Item.Kind != machine.Int {
		return nil
	}
	op, place := machine.Replace, c.cell(grid, at)
	if isPacked(grid) {
		op = machine.PackedPut
	}
	return c.compute(grid.Type, op, int(character.Register), grid, place)
}

// scan is the cells of a ray, or those of a packed grid that hold some characters.
type scan struct {
	machine.Ray
	enter, next machine.Op
}

func (scan) isOperand() {}

// scanned returns a grid and the characters to look for in it. They are a bit for each code, unless the grid is in the heap.
func (c *compiler) scanned(x, text operand) (grid, characters word) {
	grid, characters = c.anyGrid(x), c.as(text, machine.StringType)
	if !isPacked(grid) || !characters.isConstant {
		return c.settled(c.grid(grid)), c.settled(characters)
	}
	var codes int64
	for _, code := range c.program.Pool.Items(characters.value) {
		codes |= 1 << code
	}
	return c.settled(grid), c.integer(codes)
}

func (c *compiler) cellsWith(x, text operand) operand {
	grid, characters := c.scanned(x, text)
	if !isPacked(grid) {
		return c.compute(cellsType, machine.Cells, 0, grid, characters)
	}
	return scan{machine.Ray{Grid: grid.Register, Characters: characters.Register}, machine.Jump, machine.NextPackedCell}
}

func (c *compiler) ray(args []operand) scan {
	way := mapped(slices.Concat(c.pairOf(args[1]), c.pairOf(args[2])), func(x operand) machine.Register { return c.settled(c.asInt(x)).Register })
	grid, characters := c.scanned(args[0], args[3])
	ray := machine.Ray{Grid: grid.Register, Row: way[0], Col: way[1], Down: way[2], Across: way[3], Characters: characters.Register}
	if isPacked(grid) {
		return scan{ray, machine.EnterPackedRay, machine.NextInPackedRay}
	}
	return scan{ray, machine.EnterRay, machine.NextInRay}
}

func (s scan) each(c *compiler, l *loop, round func(item operand)) {
	row, col := c.newWord(machine.IntType), c.newWord(machine.IntType)
	if s.next == machine.NextPackedCell {
		c.move(row.Register, c.integer(0))
		c.move(col.Register, c.integer(-1))
	}
	index := machine.Register(enlist(&c.program.Rays, s.Ray))
	c.repeat(l, machine.Instruction{Op: s.enter, A: row.Register, B: index},
		machine.Instruction{Op: s.next, A: row.Register, B: index}, func() { round(literal{row, col}) })
}

func (s scan) build(c *compiler) operand {
	begun := c.compute(machine.IntType, machine.Begin, 0)
	s.each(c, c.newLoop(), func(cell operand) { c.emit(machine.PushList, 0, c.whole(cell).Register) })
	return c.compute(cellsType, machine.Finish, 0, begun)
}
