package plain

import (
	"math/bits"
	"slices"

	"cgt/eval"
	"cgt/eval/rules"
	"cgt/stdlib/internal/proof/checker"
	"cgt/stdlib/internal/shape/grid"
	"cgt/stdlib/internal/value/boards"
)

// Form returns a position or a board as a form, for a prover to ask the solvers about. No check uses it.
func (r *Rules) Form(part checker.Part) *rules.Form {
	var form *rules.Form
	var isNegative bool
	switch part := part.(type) {
	case Position:
		form, isNegative = part.form, part.isNegative
	case checker.Board:
		var board grid.Grid
		board, isNegative = gridOf(part)
		form = r.call.Form(r.call.Apply(r.rulesetOf(part.Rules), boards.Value(board)))
	}
	if isNegative {
		return r.call.Space().Neg(form)
	}
	return form
}

// gridOf returns a board that plays as the region does, or as its negative does.
func gridOf(region checker.Board) (_ grid.Grid, isNegative bool) {
	letters, unused := region.Rules.Letters, '#'
	for slices.Contains(letters, unused) {
		unused++
	}
	cells, cols, isNegative := region.Cells()
	return grid.Build(len(cells)/cols, cols, func(row, col int) rune {
		if bit := bits.TrailingZeros8(cells[row*cols+col]); bit < len(letters) {
			return letters[bit]
		}
		return unused
	}), isNegative
}

func (r *Rules) rulesetOf(patterns *checker.Patterns) eval.Value {
	for ruleset, its := range r.patterns {
		if its == patterns {
			return ruleset
		}
	}
	return eval.Value{}
}
