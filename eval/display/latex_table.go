package display

import (
	"slices"
	"strings"
	"unicode/utf8"

	"cgt/eval/budget"
	"cgt/eval/notation"
)

const (
	// In a table that is wider than the page, a cell goes on in the next line after about so many characters.
	cellWidth = 44
	// The space between columns, in characters.
	columnGap = 2
	// A first column that is no wider names the rows.
	namesWidth = 16
)

// tableLaTeX returns a tabular, or several if the table is longer or wider than a page.
func tableLaTeX(work *budget.Budget, t Table) string {
	widths := t.columnWidths(work)
	if len(widths) == 0 {
		return tabular(work, "l", nil, make([]string, len(t.Rows)))
	}
	room := pageWidth
	if span(widths) > pageWidth {
		room = cellWidth
	}
	for column := range widths {
		widths[column] = min(widths[column], room+columnGap)
	}
	var parts []string
	for _, columns := range t.bands(widths) {
		parts = append(parts, band{t, columns, room, work}.tabular())
	}
	return strings.Join(parts, partBreak)
}

// columnWidths counts characters, and the gap.
func (t Table) columnWidths(work *budget.Budget) (widths []int) {
	for _, row := range slices.Concat([][]Display{t.Header}, t.Rows) {
		widths = append(widths, make([]int, max(len(row)-len(widths), 0))...)
		for column, cell := range row {
			work.Poll()
			for _, line := range cellLines(cell, terminal{work: work}.text) {
				widths[column] = max(widths[column], utf8.RuneCountInString(line)+columnGap)
			}
		}
	}
	return widths
}

func span(widths []int) (total int) {
	for _, width := range widths {
		total += width
	}
	return total
}

// bands groups the columns that fit the page together. Under a header, each group has the names of the rows.
func (t Table) bands(widths []int) [][]int {
	bands, used := [][]int{{0}}, widths[0]
	for column := 1; column < len(widths); column++ {
		switch {
		case used+widths[column] <= pageWidth:
		case len(t.Header) > 0 && widths[0] <= namesWidth:
			bands, used = append(bands, []int{0}), widths[0]
		default:
			bands, used = append(bands, nil), 0
		}
		last := len(bands) - 1
		bands[last], used = append(bands[last], column), used+widths[column]
	}
	return bands
}

// band is some columns of a table.
type band struct {
	Table
	columns []int
	// room is how many characters of a cell go in a line.
	room int
	work *budget.Budget
}

func (b band) tabular() string {
	var letters strings.Builder
	for _, column := range b.columns {
		if b.numeric(column) {
			letters.WriteByte('r')
		} else {
			letters.WriteByte('l')
		}
	}
	var head, rows []string
	if len(b.Header) > 0 {
		head = b.lines(b.Header)
	}
	for _, row := range b.Rows {
		rows = append(rows, b.lines(row)...)
	}
	return tabular(b.work, letters.String(), head, rows)
}

// lines returns as many lines as the longest cell of the row takes.
func (b band) lines(row []Display) []string {
	cells, height := make([][]string, len(b.columns)), 1
	for i, column := range b.columns {
		cells[i] = b.cellLines(row[column])
		height = max(height, len(cells[i]))
	}
	lines, line := make([]string, height), make([]string, len(cells))
	for at := range lines {
		b.work.Poll()
		clear(line)
		for i, cell := range cells {
			if at < len(cell) {
				line[i] = cell[at]
			}
			if at > 0 && line[i] != "" {
				line[i] = `$\hookrightarrow$ ` + line[i] // It must not pass for another row.
			}
		}
		lines[at] = strings.Join(line, " & ")
	}
	return lines
}

func (b band) cellLines(cell Display) (lines []string) {
	switch cell := cell.(type) {
	case Math:
		return budget.Map(b.work, mathLines(b.work, cell, b.room), func(line string) string { return "$" + strings.TrimSpace(line) + "$" })
	case Picture:
		return []string{`$\vcenter{\hbox{` + LaTeX(b.work, cell) + `}}$`}
	case Paragraph:
		return []string{LaTeX(b.work, cell)}
	}
	for rest := ASCII(b.work, cell); rest != ""; {
		line := firstLine(rest, b.room)
		lines, rest = append(lines, escapeLaTeX(b.work, line)), rest[len(line):]
	}
	return lines
}

// firstLine returns as much of the text as there is room for, up to the end of a word if it can.
func firstLine(text string, room int) string {
	for line := range notation.Chunks(text, room) {
		if space := strings.LastIndexByte(line, ' '); space > 0 && len(line) < len(text) {
			return line[:space+1]
		}
		return line
	}
	return ""
}
