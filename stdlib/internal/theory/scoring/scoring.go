// Package scoring plays forms for points. The players move in turn, and the game ends when the one whose turn
// it is has no move in any summand. Left wants the final score high, and Right wants it low. Nobody may pass, so
// having to move can be a harm: that is zugzwang.
package scoring

import (
	"slices"

	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/theory/advice"
	"cgt/stdlib/internal/theory/temperature"
)

// Solver finds scores, and remembers what it has worked out.
type Solver struct {
	space   *rules.Space
	budget  *budget.Budget
	adviser *advice.Adviser
	*tables
}

// tables are replaced as a whole, so that a search can go on with those that it began with.
type tables struct {
	components map[componentKey]*component
	known      map[string]*entry
}

// NewSolver returns a solver for the forms of the space.
func NewSolver(space *rules.Space) *Solver {
	s := &Solver{space: space, budget: space.Games().Budget(), adviser: advice.New(space, temperature.New(space))}
	s.Forget()
	space.AddMemo(s)
	return s
}

// Forget implements [rules.Memo].
func (s *Solver) Forget() { s.tables = &tables{map[componentKey]*component{}, map[string]*entry{}} }

// Score returns Left's points less Right's at the end of best play, in which the player, Left or Right, starts.
func (s *Solver) Score(f *rules.Form, first rules.Player) number.Number {
	search := &search{Solver: s, tables: s.tables}
	banked, p := search.open(f)
	if stop, ok := search.byStops(p, first); ok {
		return banked.Add(stop)
	}
	return banked.Add(favour(first, search.solve(p, first)))
}

// MovesToScore returns the moves after which best play ends with the score.
func (s *Solver) MovesToScore(f *rules.Form, player rules.Player, score number.Number) []rules.Move {
	return s.movesWhere(f, player, func(after number.Number) bool { return after.Cmp(score) == 0 })
}

// Wins reports whether the player ends ahead, moving first.
func (s *Solver) Wins(f *rules.Form, first rules.Player) bool {
	return favour(first, s.Score(f, first)).Sign() > 0
}

// WinningMoves returns the moves after which the player ends ahead.
func (s *Solver) WinningMoves(f *rules.Form, player rules.Player) []rules.Move {
	return s.movesWhere(f, player, func(after number.Number) bool { return favour(player, after).Sign() > 0 })
}

func (s *Solver) movesWhere(f *rules.Form, player rules.Player, accept func(score number.Number) bool) []rules.Move {
	return slices.DeleteFunc(s.space.Moves(f, player), func(m rules.Move) bool {
		return !accept(s.Score(s.space.Play(m), player.Opponent()))
	})
}
