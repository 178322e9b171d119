package run

import (
	"math"

	"cgt/eval/budget"
	"cgt/eval/rules"
)

// ReturnHoldsInMisere reports whether misère play accepts what a position of a frozen ruleset returns.
// If not, the interpreter has a message for it.
func (th *Thread) ReturnHoldsInMisere(ruleset *Function, args []Value) bool {
	th.calls.reducing++
	f := th.position(ruleset, args)
	th.calls.reducing--
	check := func() {
		if is := th.Space.Unfold(f, func(rules.Player, *rules.Form) {}); is != nil {
			th.Space.CheckReturn(f, is, "misere play")
		}
	}
	return th.orRewind(func() bool {
		refused := false
		finished, _ := th.tryFor(math.MaxInt64, func() { _, refused = budget.Catch[*rules.Error](check) })
		return finished && !refused
	})
}
