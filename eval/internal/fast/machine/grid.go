package machine

import (
	"slices"
	"unicode"
)

// IsCell is true of fewer characters than a grid may hold, and the rest are left to the interpreter.
func IsCell(character rune) bool {
	return character > ' ' && character != '|' && character != '/' && (character <= '~' || unicode.IsLetter(character) || unicode.IsSymbol(character))
}

// cells returns the list of the cells of a grid that hold one of the characters.
func (m *Machine) cells(grid, characters int64) int64 {
	words, wanted, found := m.Items(grid), m.Items(characters), m.scratch[:0]
	for place, code := range words[gridHeader:] {
		if slices.Contains(wanted, code) {
			found = append(found, int64(place)/words[1], int64(place)%words[1])
		}
	}
	return m.pairs(found)
}

// pairs returns the list of the first two numbers, the next two, and so on.
func (m *Machine) pairs(numbers []int64) int64 {
	if len(numbers) == 0 {
		return 0
	}
	m.scratch = numbers
	count := len(numbers) / 2
	start := startOf(m.Make(3 * count))
	for i := range count {
		at := start + count + 2*i
		m.words[start+i], m.words[at], m.words[at+1] = listAt(at, 2), numbers[2*i], numbers[2*i+1]
	}
	return listAt(start, count)
}

// mirror returns a grid after one of the motions.
func (m *Machine) mirror(grid, motion int64) int64 {
	mirrored := m.Make(lengthOf(grid))
	from, to := m.Items(grid), m.Items(mirrored)
	// The cells are read from a corner, with one step along each row of the result and another down it.
	rows, cols, corner, down, along := from[0], from[1], int64(gridHeader), from[1], int64(1)
	if motion&flipCols != 0 {
		corner, along = corner+cols-1, -along
	}
	if motion&flipRows != 0 {
		corner, down = corner+(rows-1)*cols, -down
	}
	if motion&transpose != 0 {
		rows, cols, down, along = cols, rows, along, down
	}
	if rows*cols == 0 {
		return Unset
	}
	to[0], to[1] = rows, cols
	for row := range rows {
		cells := to[gridHeader+row*cols:][:cols]
		for col := range cells {
			cells[col] = from[corner+row*down+int64(col)*along]
		}
	}
	return mirrored
}

// regions is the built-in.
func (m *Machine) regions(grid, live, fill int64) int64 {
	rows, cols := m.Items(grid)[0], m.Items(grid)[1]
	if rows*cols > mostFloodedCells {
		return Unset
	}
	// The list waiting has 1 for each live cell that is in no region yet.
	m.scratch = append(m.scratch[:0], m.Items(grid)[gridHeader:]...)
	waiting := m.scratch
	for cell, code := range waiting {
		waiting[cell] = truth(m.hasWord(live, code))
	}
	var room [2][64]int64
	found, members := room[0][:0], room[1][:0]
	for seed := range rows * cols {
		members = members[:0]
		reach := func(row, col int64) {
			if uint64(row) < uint64(rows) && uint64(col) < uint64(cols) && waiting[row*cols+col] != 0 {
				waiting[row*cols+col], members = 0, append(members, row, col)
			}
		}
		if waiting[seed] == 0 {
			continue
		}
		reach(seed/cols, seed%cols)
		for i := 0; i < len(members); i += 2 {
			row, col := members[i], members[i+1]
			reach(row-1, col)
			reach(row, col-1)
			reach(row, col+1)
			reach(row+1, col)
		}
		found = append(found, m.cropped(grid, members, fill))
	}
	return m.Add(found)
}

// A larger grid is left to the interpreter, which can be stopped meanwhile.
const mostFloodedCells = 1 << 12

// cropped returns the least rectangle that holds some cells, each a row and a column, with fill in its others.
func (m *Machine) cropped(grid int64, members []int64, fill int64) int64 {
	top, bottom, left, right := members[0], members[0], members[1], members[1]
	for i := 0; i < len(members); i += 2 {
		bottom, left, right = max(bottom, members[i]), min(left, members[i+1]), max(right, members[i+1])
	}
	rows, cols := bottom-top+1, right-left+1
	part := m.Make(gridHeader + int(rows*cols))
	from, to := m.Items(grid), m.Items(part)
	for i := range to {
		to[i] = fill
	}
	to[0], to[1] = rows, cols
	for i := 0; i < len(members); i += 2 {
		row, col := members[i], members[i+1]
		to[gridHeader+(row-top)*cols+col-left] = from[gridHeader+row*from[1]+col]
	}
	return part
}
