package run

import (
	"slices"

	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/eval/rules"
)

// CheckOptions ends the script unless each value may be an option in a literal.
func (th *Thread) CheckOptions(options []Value) {
	for _, option := range options {
		if option.HasItems() {
			Failf("an option must be a game, not %s; for its items as options, write x for x in ...", th.Mention(option))
		} else if _, able := ObjectWith[Option](option); !able && !option.IsGame() {
			Failf("an option must be a game, not %s; braces make a game, and a list takes square brackets", th.Mention(option))
		}
	}
}

func (th *Thread) forms(options []Value) []*rules.Form {
	return budget.Map(th.Budget, options, func(option Value) *rules.Form { return th.ToForm(option, "an option") })
}

// Literal returns {left | right}.
func (th *Thread) Literal(left, right []Value) Value {
	if made, ok := th.enclose(left, right); ok {
		return made
	}
	if slices.ContainsFunc(left, Value.isNonDyadic) || slices.ContainsFunc(right, Value.isNonDyadic) {
		low, lowOK := th.extreme(left, 1)
		high, highOK := th.extreme(right, -1)
		if x, ok := number.Simplest(low, high); ok && lowOK && highOK {
			return th.simplified(Number(x))
		}
		if th.long != nil {
			return th.long.Literal(th.OperatorCall("an option"), left, right)
		}
	}
	return th.rememberOptions(left, right, th.Space.Literal)
}

// ImpartialLiteral returns {options}, in which both players have the same moves.
func (th *Thread) ImpartialLiteral(options []Value) Value {
	if made, ok := th.enclose(options, options); ok {
		return made
	}
	if slices.ContainsFunc(options, Value.isNonDyadic) {
		return th.Literal(options, options)
	}
	return th.rememberOptions(options, nil, func(forms, _ []*rules.Form) *rules.Form { return rules.Barless(forms) })
}

// extreme returns the bound set by the greatest option, or for a sign of -1 the least, if all are numbers.
func (th *Thread) extreme(options []Value, sign int) (bound number.Bound, ok bool) {
	var best number.Number
	for i, option := range options {
		x, ok := th.asNumber(option)
		if !ok {
			return bound, false
		}
		if i == 0 || x.Cmp(best) == sign {
			best, bound = x, number.At(x, false)
		}
	}
	return bound, true
}

// rememberOptions returns the literal that build makes of the options.
func (th *Thread) rememberOptions(left, right []Value, build func(left, right []*rules.Form) *rules.Form) Value {
	total := th.formValue(build(th.forms(left), th.forms(right)))
	var sums []Value
	for _, side := range [...][]Value{left, right} {
		for _, option := range side {
			if ChangesTree(option) {
				sums = append(sums, option)
			}
		}
	}
	if sums == nil {
		return total
	}
	apart := func(options []Value) []*rules.Form {
		return budget.Map(th.Budget, options, func(option Value) *rules.Form { return th.FormApart(option, Throughout) })
	}
	made := &addedUp{total: total, build: func(Reach) *rules.Form { return build(apart(left), apart(right)) }}
	result := made.from(sums...)
	made.inSummands = false
	return result
}

// enclose lets an [Option] make the literal that it stands in.
func (th *Thread) enclose(left, right []Value) (Value, bool) {
	for _, side := range [...][]Value{left, right} {
		if option, ok := ObjectWith[Option](side...); ok {
			return option.Literal(th.OperatorCall("an option"), left, right), true
		}
	}
	return Value{}, false
}
