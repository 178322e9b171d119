package run

import (
	"cgt/eval/number"
	"cgt/eval/rules"
)

// Scoring makes the games that are played for points. The language has words for them, but their values
// are objects of the library.
type Scoring interface {
	// Game returns the game of a position of a scoring ruleset.
	Game(space *rules.Space, position *rules.Form) Value
	IsGame(v Value) bool
	// Form returns the form of a scoring game, or of a short game or a number as one.
	Form(c *Call, v Value) *rules.Form
	// Points returns the form without moves in which Left is ahead by x.
	Points(x number.Number) *rules.Form
	// HasPoints reports whether such a form is among the summands of f.
	HasPoints(f *rules.Form) bool
}

func (th *Thread) needScoring() Scoring {
	if th.scoring == nil {
		Failf("this makes a scoring game, and the library has no scoring play")
	}
	return th.scoring
}

// IsScoring reports whether the position is played for points.
func (p *Position) IsScoring() bool { return p.Code().Scoring }

// refuseScoring guards the questions of normal and misere play.
func (p *Position) refuseScoring() {
	if p.IsScoring() {
		Failf("%s is played for points, so it has a score but no value", p.table.thread.Space.Brief(&p.Form))
	}
}

// ToPoints returns what follows the word scores.
func (th *Thread) ToPoints(v Value) number.Number {
	x, ok := v.AsNumber()
	if !ok {
		th.failNeeds("scores", "a rational number", v)
	}
	return x
}

// OfferScoring offers a move of a scoring ruleset, which gives the points to whoever makes it.
func (f *Frame) OfferScoring(player rules.Player, option Value, points number.Number) {
	th := f.Thread
	form, _ := f.OwnKindForm(option)
	if player == rules.Both && th.scoring.HasPoints(form) {
		Failf("the number in %s counts for Left, whoever moves: for points that go to the mover write move ... scores ..., "+
			"and otherwise offer this with left and with right", th.Brief(option))
	}
	if player&rules.Left != 0 {
		f.Offers.Offer(rules.Left, th.Space.Sum(form, th.scoring.Points(points)))
	}
	if player&rules.Right != 0 {
		f.Offers.Offer(rules.Right, th.Space.Sum(form, th.scoring.Points(points.Neg())))
	}
}

// OwnKindForm returns the form of v, unless v is a short game and the running ruleset is for normal play.
func (f *Frame) OwnKindForm(v Value) (*rules.Form, bool) {
	th, code := f.Thread, f.function.Code
	if code.Scoring {
		return th.scoring.Form(th.OperatorCall("a scoring ruleset"), v), true
	}
	if !v.IsGame() && th.scoring != nil && th.scoring.IsGame(v) {
		Failf("%s leads to %s, which is played for points: write scoring ruleset %s", code.Name, th.Brief(v), code.signature())
	}
	return f.loopyForm(v)
}
