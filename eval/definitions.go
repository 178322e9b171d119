package eval

import (
	"cgt/eval/internal/bounded"
	"cgt/eval/internal/run"
	"cgt/eval/internal/source"
	"cgt/lang"
)

// PlainRules writes a game as rules in which no ruleset returns a game.
type PlainRules = source.PlainRules

// Definition returns a function that is written in the language as it was parsed, with the value of
// each name that it takes from outside, at the index that the Cell of a binding gives.
func Definition(function Value) (def *lang.Def, outside []Value, ok bool) {
	f, ok := run.AsFunction(function)
	if !ok {
		return nil, nil, false
	}
	for _, cell := range f.Cells {
		outside = append(outside, cell.Get())
	}
	return f.Code.Definition, outside, true
}

// BoundedMoves says that the large heaps of a ruleset all have the same kinds of take-and-break move.
type BoundedMoves = bounded.Moves

// ReadBoundedMoves reports whether the text of a ruleset of one heap proves that its moves are so.
func ReadBoundedMoves(ruleset Value) (BoundedMoves, bool) { return bounded.Read(ruleset) }
