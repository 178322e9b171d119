// Package stdlib is the list of the topics of the language's built-ins.
package stdlib

import (
	"cgt/eval"
	"cgt/stdlib/internal/builtin/boardgames"
	"cgt/stdlib/internal/builtin/compounds"
	"cgt/stdlib/internal/builtin/data"
	"cgt/stdlib/internal/builtin/exercises"
	"cgt/stdlib/internal/builtin/explaining"
	"cgt/stdlib/internal/builtin/families"
	"cgt/stdlib/internal/builtin/finding"
	"cgt/stdlib/internal/builtin/forms"
	"cgt/stdlib/internal/builtin/goendgames"
	"cgt/stdlib/internal/builtin/graphgames"
	"cgt/stdlib/internal/builtin/graphs"
	"cgt/stdlib/internal/builtin/grids"
	"cgt/stdlib/internal/builtin/heaps"
	"cgt/stdlib/internal/builtin/infinitesimals"
	"cgt/stdlib/internal/builtin/lists"
	"cgt/stdlib/internal/builtin/loopy"
	"cgt/stdlib/internal/builtin/maps"
	"cgt/stdlib/internal/builtin/misere"
	"cgt/stdlib/internal/builtin/numbers"
	"cgt/stdlib/internal/builtin/output"
	"cgt/stdlib/internal/builtin/playing"
	"cgt/stdlib/internal/builtin/proving"
	"cgt/stdlib/internal/builtin/random"
	"cgt/stdlib/internal/builtin/scoring"
	"cgt/stdlib/internal/builtin/structure"
	"cgt/stdlib/internal/builtin/surreal"
	"cgt/stdlib/internal/builtin/temperature"
	"cgt/stdlib/internal/builtin/text"
	"cgt/stdlib/internal/builtin/values"
	"cgt/stdlib/internal/help"
	"cgt/stdlib/internal/value/boards"
	"cgt/stdlib/internal/value/longgames"
)

// Library returns the built-ins for one interpreter, as [eval.Config] asks for them.
func Library() eval.Library {
	endless, forPoints := loopy.NewPlay(), scoring.NewPlay()
	manual := topics(endless, forPoints)
	return eval.Library{
		Builtins: manual.Builtins(), Version: rulesVersion,
		Loopy: endless, Scoring: forPoints, Long: longgames.Maker{}, AsGrid: boards.ToGrid, Patterns: grids.PatternSolver,
		Help: manual.Describe, HelpTopics: help.Pages(), Meant: help.Meant,
	}
}

// Help explains a built-in or a page of help, or for "" lists what there is. The text has no final line end.
func Help(name string) (string, error) { return newManual().Explain(name) }

// HelpTopics returns the names that [Help] explains besides those of the built-ins.
func HelpTopics() []string { return help.Pages() }

func newManual() help.Manual { return topics(loopy.NewPlay(), scoring.NewPlay()) }

func topics(endless *loopy.Play, forPoints *scoring.Play) help.Manual {
	heat := temperature.New()
	return help.Manual{
		{Title: "Values and outcomes", Builtins: values.Builtins()},
		{Title: "Forms and moves", Builtins: forms.Builtins()},
		{Title: "Explaining", Builtins: explaining.Builtins()},
		{Title: "Playing", Builtins: playing.Builtins()},
		{Title: "Exercises", Builtins: exercises.Builtins()},
		{Title: "Impartial games", Builtins: heaps.Builtins()},
		{Title: "Coins, products and pairs of heaps", Builtins: heaps.CompoundBuiltins()},
		{Title: "Board games", Builtins: boardgames.Builtins()},
		{Title: "Games on strips, cakes and graphs", Builtins: graphgames.Builtins()},
		{Title: "Grids", Builtins: grids.Builtins()},
		{Title: "Graphs", Builtins: graphs.Builtins()},
		{Title: "Families", Builtins: families.Builtins()},
		{Title: "Finding things", Builtins: finding.Builtins()},
		{Title: "Certificates", Builtins: proving.Builtins(plainLibrary)},
		{Title: "Temperature", Builtins: heat.Builtins()},
		{Title: "Go endgames", Builtins: goendgames.Builtins()},
		{Title: "Infinitesimals and products", Builtins: infinitesimals.Builtins()},
		{Title: "Inside a canonical form", Builtins: structure.Builtins()},
		{Title: "Ordinal sums and compounds", Builtins: compounds.Builtins(endless)},
		{Title: "Misere play", Builtins: misere.Builtins()},
		{Title: "Scoring play", Builtins: forPoints.Builtins()},
		{Title: "Loopy games", Builtins: endless.Builtins()},
		{Title: "Real and surreal numbers", Builtins: surreal.Builtins()},
		{Title: "Numbers", Builtins: numbers.Builtins()},
		{Title: "Divisors, primes and bits", Builtins: numbers.IntegerBuiltins()},
		{Title: "Lists", Builtins: lists.Builtins()},
		{Title: "Maps and sets", Builtins: maps.Builtins()},
		{Title: "Chance", Builtins: random.Builtins()},
		{Title: "Text", Builtins: text.Builtins()},
		{Title: "Reading data", Builtins: data.Builtins()},
		{Title: "Pictures, tables and files", Builtins: output.Builtins(Library, heat.Thermograph)},
		{Title: "Help", Builtins: help.Builtins(newManual)},
	}
}
