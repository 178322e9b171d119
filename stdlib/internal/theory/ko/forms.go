package ko

import (
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
)

// Source is a position of a ruleset that finds its own kos, as Go does.
type Source interface {
	// AsSum returns the position or its negative. The sum has no position if no ko matters.
	AsSum(negative bool) Sum
}

// Term is so many copies of a sum that has a position.
type Term struct {
	Sum
	Copies number.Number
}

// Split returns the summands of f that may have kos, and the others.
func (th *Theory) Split(f *rules.Form) (kos []Term, short *rules.Form) {
	var others []*rules.Form
	for _, addend := range th.space.Addends(f) {
		var s Sum
		th.space.Summands(addend.Form(), func(summand *rules.Form, sign number.Number) {
			if source, ok := summand.Position().(Source); ok {
				s = source.AsSum(sign.Sign() < 0)
			} else if summand.IsLoopy() {
				s = th.sumOf(addend.Form())
			}
		})
		if s.Position != nil {
			kos = append(kos, Term{s, addend.Copies()})
		} else {
			others = append(others, th.space.Times(addend.Copies(), addend.Form()))
		}
	}
	return kos, th.space.Sum(others...)
}

// formPosition is a loopy form, or a sum of them.
type formPosition struct {
	theory *Theory
	form   *rules.Form
}

func (th *Theory) sumOf(f *rules.Form) Sum {
	var loopy []*rules.Form
	short := game.Zero
	for _, addend := range th.space.Addends(f) {
		term, isLoopy := th.space.Times(addend.Copies(), addend.Form()), false
		th.space.Summands(term, func(summand *rules.Form, _ number.Number) { isLoopy = summand.IsLoopy() })
		if isLoopy {
			loopy = append(loopy, term)
		} else {
			short = th.games.Add(short, th.space.Value(term))
		}
	}
	if loopy == nil {
		return Sum{Short: short}
	}
	whole := th.space.Sum(loopy...)
	identity := th.space.Identity(whole)
	if th.forms[identity] == nil {
		th.forms[identity] = whole
	}
	return Sum{formPosition{th, th.forms[identity]}, short}
}

func (p formPosition) Options(player rules.Player) (options []Sum) {
	space := p.theory.space
	for _, move := range space.Moves(p.form, player) {
		options = append(options, p.theory.sumOf(space.Play(move)))
	}
	return options
}
