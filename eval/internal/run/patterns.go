package run

import (
	"cgt/eval/game"
	"cgt/eval/rules"
)

// Patterns is the body of a ruleset whose moves all come from rewrite. Each call is given by its
// arguments after the board, which that built-in has accepted.
type Patterns struct {
	Moves []Rewrite
	// Regions and Orients are the calls by which the body splits and folds its boards.
	Regions, Orients [][]Value
}

// Rewrite is a call whose boards are options of the player.
type Rewrite struct {
	Player rules.Player
	Args   []Value
}

// PatternSolver solves grids in normal play. It reports false where the body must be interpreted.
type PatternSolver interface {
	Value(grid Value) (game.Game, bool)
	// Part returns the grid as the search for who wins takes it.
	Part(grid Value) (rules.Part, bool)
	IsImpartial() bool
	// Solved counts positions, and Derived tells in plain sentences what has been found in the patterns.
	Solved() int64
	Derived() []string
}

// PatternSolver returns the library's solver for the patterns, or nil.
func (th *Thread) PatternSolver(p Patterns) PatternSolver {
	if th.patterns == nil {
		return nil
	}
	return th.patterns(th.OperatorCall("rewrite"), p)
}
