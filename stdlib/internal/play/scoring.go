package play

import (
	"cgt/eval/number"
	"cgt/eval/rules"
)

// Scorer is the referee of a game that is played for points. They count for Left.
type Scorer interface {
	// Score returns the result of best play.
	Score(f *rules.Form, first rules.Player) number.Number
	// Banked returns the points that have been scored already, and Points the form that has just those.
	Banked(f *rules.Form) number.Number
	Points(x number.Number) *rules.Form
}

func inFavourOf(player rules.Player, x number.Number) number.Number {
	if player == rules.Right {
		return x.Neg()
	}
	return x
}

// countPoints is end in a game for points.
func (m *Match) countPoints() {
	score, stuck := m.Scorer.Banked(m.whole(m.now)), m.pronoun(m.mover, "You")
	m.over = true
	if score.Sign() == 0 {
		m.say("%s cannot move, and the game is a draw.", stuck)
		return
	}
	m.winner = rules.Left
	if score.Sign() < 0 {
		m.winner = rules.Right
	}
	m.say("%s cannot move, and %s by %s.", stuck, m.doing(m.winner, "you", "win"), score.Abs())
}
