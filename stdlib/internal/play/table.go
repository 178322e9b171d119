package play

import (
	"maps"
	"slices"
	"strings"

	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/draw"
	"cgt/stdlib/internal/shape/grid"
)

// More copies of a summand than this are shown once, with their number.
const maxCopiesApart = 8

// table is a position as the players see it. Unlike a sum, it keeps its summands in their places.
// It is never changed.
type table []area

// area is a board, or any other summand.
type area struct {
	copies number.Number
	// parts are the summands in which moves are made. Only a board can have none or several: its
	// ruleset may split it into regions.
	parts []part

	sketch draw.Picture

	// name is that of the ruleset of a board or a sketch.
	name    string
	negated bool
	picture grid.Grid
	// filled tells who has blocked each cell during the match.
	filled map[grid.Cell]rules.Player
}

type part struct {
	form *rules.Form
	// places has the cell of the picture for each cell of the part's own board, row by row.
	board  grid.Grid
	places []grid.Cell
}

func (a area) isBoard() bool { return a.picture.Rows() > 0 }

func (m *Match) layOut(f *rules.Form) table {
	var t table
	m.Space.Summands(f, func(summand *rules.Form, count number.Number) {
		summand = m.Space.Times(number.Int(int64(count.Sign())), summand)
		if whole, ok := m.boardArea(summand); ok {
			t = t.with(whole, count.Abs())
			return
		}
		for _, addend := range m.Space.Addends(summand) {
			a, ok := m.boardArea(addend.Form())
			if !ok {
				a = m.otherArea(addend.Form())
			}
			t = t.with(a, count.Abs().Mul(addend.Copies()))
		}
	})
	return t
}

func (t table) with(a area, copies number.Number) table {
	if n, ok := copies.Int64(); ok && n <= maxCopiesApart {
		a.copies = one
		return append(t, slices.Repeat(table{a}, int(n))...)
	}
	a.copies = copies
	return append(t, a)
}

func (m *Match) otherArea(f *rules.Form) area {
	a := area{parts: []part{{form: f}}}
	if sketch := m.sketchOf(f); sketch != nil && draw.Fits(sketch.Picture()) {
		position, negated := m.unsigned(f)
		a.sketch, a.name, a.negated = sketch.Picture(), rulesetName(position), negated
	}
	return a
}

func (m *Match) boardArea(f *rules.Form) (area, bool) {
	position, negated := m.unsigned(f)
	board := m.Host.Board(position)
	if board.Rows() == 0 {
		return area{}, false
	}
	parts, ok := m.partsOn(f, cellsOf(board))
	name := rulesetName(position)
	if negated && name != "" {
		name = "-" + name
	}
	return area{parts: parts, name: name, negated: negated, picture: board, filled: map[grid.Cell]rules.Player{}}, ok
}

// whole returns the game on the table.
func (m *Match) whole(t table) *rules.Form {
	var forms []*rules.Form
	for _, a := range t {
		for _, p := range a.parts {
			m.poll()
			forms = append(forms, m.Space.Times(a.copies, p.form))
		}
	}
	return m.Space.Sum(forms...)
}

// after returns the table after the player's move.
func (m *Match) after(t table, mv move, player rules.Player) table {
	a := t[mv.area]
	var untouched table
	if a.copies.Cmp(one) > 0 {
		untouched = untouched.with(a, a.copies.Sub(one))
	}
	return m.withOneScore(slices.Concat(t[:mv.area], m.areaAfter(a, mv, player), untouched, t[mv.area+1:]))
}

func (m *Match) areaAfter(a area, mv move, player rules.Player) table {
	moved := a.parts[mv.part]
	others := slices.Delete(slices.Clone(a.parts), mv.part, mv.part+1)
	if changes, ok := m.changes(moved, mv.to); ok {
		if parts, ok := m.partsOn(mv.to, moved.places); ok {
			a.copies, a.parts, a.filled = one, slices.Insert(others, mv.part, parts...), maps.Clone(a.filled)
			onlyBlocks := !slices.ContainsFunc(changes, func(c change) bool { return c.now != blocked })
			for _, c := range changes {
				if onlyBlocks {
					c.now, a.filled[c.cell] = initial(player), player
				}
				a.picture = a.picture.Put([]grid.Cell{c.cell}, c.now)
			}
			return table{a}
		}
	}
	t := m.layOut(mv.to)
	for _, p := range others {
		t = append(t, m.layOut(p.form)...)
	}
	return t
}

func initial(player rules.Player) rune {
	if player == rules.Left {
		return 'L'
	}
	return 'R'
}

func (a area) owner(cell grid.Cell) rules.Player {
	char := a.picture.At(cell.Row, cell.Col)
	if player, ok := a.filled[cell]; ok && char == initial(player) {
		return player
	}
	if a.negated {
		return draw.Owner(char).Opponent()
	}
	return draw.Owner(char)
}

// place is a part of a table.
type place struct{ area, part int }

type move struct {
	place
	to *rules.Form
}

func (t table) at(p place) part { return t[p.area].parts[p.part] }

func areaName(index int) string { return strings.ToUpper(draw.Letters(index)) }

// withOneScore gathers the points in one area, which comes last.
func (m *Match) withOneScore(t table) table {
	if m.Scorer == nil {
		return t
	}
	banked := m.Scorer.Banked(m.whole(t))
	t = slices.DeleteFunc(t, func(a area) bool { return m.Scorer.Banked(m.whole(table{a})).Sign() != 0 })
	return append(t, m.layOut(m.Scorer.Points(banked))...)
}
