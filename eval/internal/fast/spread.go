package fast

import (
	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/specialise"
	"cgt/eval/internal/run"
)

// A position such as r([a, b, c]) is solved as r(a, b, c) would be, in a table, for as long as its list keeps its length.

// spread returns the ruleset with its short lists of integers taken apart, or as it is if that would give no table.
func (k *kernel) spread(ruleset *specialise.Ruleset, args []run.Value) *specialise.Ruleset {
	if k.keepsLists || len(ruleset.Bodies) > 1 || len(ruleset.Queries) > 0 {
		return ruleset
	}
	widths, some := make([]int, len(args)), false
	for i, t := range ruleset.Params {
		items, _ := run.AsItems(args[i])
		switch {
		case t.IsAxis():
		case t.Equal(machine.ListOf(machine.IntType)) && 1 < len(items) && len(items) <= specialise.ShortList:
			widths[i], some = len(items), true
		default:
			return ruleset
		}
	}
	if !some {
		return ruleset
	}
	spread, refusal := specialise.CompileRuleset(k.function, ruleset.Params, widths, k.target())
	if refusal != nil || !sameTypes(spread.Params, ruleset.Params) {
		return ruleset
	}
	return spread
}

// spreadWords puts the items of the lists that are spread in their places, and reports false if one has another length.
func (k *kernel) spreadWords(heap *machine.Heap) bool {
	if !k.solver.Spreads {
		return true
	}
	k.whole, k.words = k.words, k.whole[:0]
	for i, width := range k.solver.Widths {
		switch word := k.whole[i]; {
		case width == 0:
			k.words = append(k.words, word)
		case len(heap.Items(word)) == width:
			k.words = append(k.words, heap.Items(word)...)
		default:
			return false
		}
	}
	return true
}

// gathered is the inverse of spreading, for all the arguments.
func gathered(values []run.Value, widths []int) (args []run.Value) {
	for _, width := range widths {
		if width == 0 {
			args, values = append(args, values[0]), values[1:]
		} else {
			args, values = append(args, run.List(values[:width:width])), values[width:]
		}
	}
	return args
}
