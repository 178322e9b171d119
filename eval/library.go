package eval

import "cgt/eval/internal/run"

type (
	// Library is what a script finds defined. Its field Builtins is a list of [*Builtin].
	Library = run.Library
	// Builtin declares a function that is written in Go: its Signatures, Summary, Details, Example, and the function Run.
	Builtin = run.Builtin
	// Call is a call of a [Builtin]. It has the Args, and methods that convert a value or else end the script with a message.
	Call = run.Call
	// Lister makes the items of a list that is not held in memory, for the method Sequence of a [Call].
	Lister = run.Lister
	// Patterns is the body of a ruleset whose moves all come from rewrite.
	Patterns = run.Patterns
	// PatternSolver solves the grids of such a ruleset.
	PatternSolver = run.PatternSolver
	// Spread is work on independent items, for the method Spread of a [Call].
	Spread = run.Spread
	// Script is a part of a library that is written in the language.
	Script = run.Script
)
