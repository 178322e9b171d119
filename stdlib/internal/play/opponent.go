package play

import (
	"cmp"
	"slices"

	"cgt/eval/number"
	"cgt/eval/rules"
)

// outlook is how a player stands with best play.
type outlook int

const (
	unsolved outlook = iota
	won
	drawn
	lost
)

const (
	// In a large heap, moves that split off up to so many tokens are tried. That covers the start and
	// the period of the usual games, and so every value that a split can have.
	maxSplitOff = 1000
	// A lost player compares so many moves, and so many answers to each.
	maxTraps, maxAnswers = 30, 200
)

// decide returns the best move that can be found in time, and what is known of the position.
func (m *Match) decide(c *menu) (move, outlook) {
	if m.Scorer != nil {
		return m.mostPoints(c)
	}
	whole := m.whole(m.now)
	var wins bool
	solved := m.Host.Attempt(m.Patience, func() { wins = m.Referee.Wins(whole, c.player) })
	// Listing all winning moves is the way to look into large heaps, and to tell a win from a draw.
	if solved && wins && (m.Draws || len(c.large) > 0) {
		if chosen, ok := m.listedWin(whole, c.player); ok {
			return chosen, won
		}
	}
	moves := m.candidates(c)
	switch {
	case !solved, wins && m.Draws:
		return moves[0], unsolved
	case !wins && !m.Draws:
		return m.resist(moves, c.player), lost
	}
	safe := -1
	solved = m.Host.Attempt(2*m.Patience, func() {
		safe = slices.IndexFunc(moves, func(mv move) bool { return !m.Referee.Wins(m.result(mv), c.player.Opponent()) })
	})
	switch {
	case safe >= 0 && wins:
		return moves[safe], won
	case safe >= 0:
		return moves[safe], drawn
	case solved && !wins:
		return moves[0], lost
	}
	return moves[0], unsolved
}

// result returns the whole game after a move.
func (m *Match) result(mv move) *rules.Form {
	rest := slices.Clone(m.now)
	moved := rest[mv.area]
	rest[mv.area].copies = moved.copies.Sub(one)
	moved.copies, moved.parts = one, slices.Clone(moved.parts)
	moved.parts[mv.part].form = mv.to
	return m.whole(append(rest, moved))
}

// listedWin picks the winning move that has been made least often. Where play can go round, not every
// move that keeps the win comes nearer to it; but one does, and so its turn comes.
func (m *Match) listedWin(whole *rules.Form, player rules.Player) (chosen move, ok bool) {
	places := map[uint32]place{}
	for i, a := range m.now {
		for j, p := range a.parts {
			places[m.Space.Identity(p.form)] = place{i, j}
		}
	}
	made := func(mv move) int { return m.visits[visit{m.Space.Identity(m.result(mv)), player}] }
	m.Host.Attempt(m.Patience, func() {
		for _, winning := range m.Referee.WinningMoves(whole, player) {
			p, found := places[m.Space.Identity(winning.Before())]
			if mv := (move{p, winning.After()}); found && (!ok || made(mv) < made(chosen)) {
				chosen, ok = mv, true
			}
			if ok && made(chosen) == 0 {
				return
			}
		}
	})
	return chosen, ok
}

// candidates returns the moves, the most promising first, as far as there is time to rank them. A move
// is promising if it leaves its player more moves than the opponent, or under misere play fewer.
// Among equals, the one that leaves the most moves is first.
func (m *Match) candidates(c *menu) []move {
	moves := slices.Clone(c.moves)
	for _, p := range c.large[:min(len(c.large), maxShownAreas)] {
		moves = append(moves, m.someMoves(p, maxSplitOff)...)
	}
	type ranked struct {
		move
		lead, length number.Number
	}
	var ranking []ranked
	m.Host.Attempt(m.Patience/3, func() {
		var ownBefore, otherBefore number.Number
		for i, mv := range moves {
			if i == 0 || mv.place != moves[i-1].place {
				ownBefore, otherBefore = m.mobility(m.now.at(mv.place).form, c.player)
			}
			own, other := m.mobility(mv.to, c.player)
			own, other = own.Sub(ownBefore), other.Sub(otherBefore)
			lead := own.Sub(other)
			if m.misere {
				lead = lead.Neg()
			}
			ranking = append(ranking, ranked{mv, lead, own.Add(other)})
		}
	})
	slices.SortStableFunc(ranking, func(a, b ranked) int { return cmp.Or(b.lead.Cmp(a.lead), b.length.Cmp(a.length)) })
	for i, r := range ranking {
		moves[i] = r.move
	}
	return moves
}

// mobility counts the moves of the player and of the opponent.
func (m *Match) mobility(f *rules.Form, player rules.Player) (own, other number.Number) {
	for _, addend := range m.Space.Addends(f) {
		count := func(player rules.Player) number.Number {
			n, counted := m.moveCount(addend.Form())
			if !counted {
				n = number.Int(int64(len(m.Space.MovesIn(addend, player))))
			}
			return n.Mul(addend.Copies())
		}
		own, other = own.Add(count(player)), other.Add(count(player.Opponent()))
	}
	return own, other
}

// resist returns the move after which the least share of the opponent's answers wins.
func (m *Match) resist(moves []move, player rules.Player) move {
	chosen, least := moves[0], 1.0
	m.Host.Attempt(m.Patience/3, func() {
		for _, mv := range moves[:min(len(moves), maxTraps)] {
			next := m.result(mv)
			if answers, _ := m.mobility(next, player.Opponent()); answers.Sign() == 0 {
				continue
			} else if answers.Cmp(number.Int(maxAnswers)) > 0 {
				return
			}
			winning, all := m.Referee.WinningMoves(next, player.Opponent()), m.Space.Moves(next, player.Opponent())
			if share := float64(len(winning)) / float64(len(all)); share < least {
				chosen, least = mv, share
			}
		}
	})
	return chosen
}

// mostPoints is decide in a game for points.
func (m *Match) mostPoints(c *menu) (move, outlook) {
	moves := m.candidates(c)
	chosen, stands := moves[0], unsolved
	m.Host.Attempt(2*m.Patience, func() {
		score := m.Scorer.Score(m.whole(m.now), c.player)
		chosen = moves[slices.IndexFunc(moves, func(mv move) bool { return m.Scorer.Score(m.result(mv), c.player.Opponent()).Cmp(score) == 0 })]
		stands = [...]outlook{lost, drawn, won}[inFavourOf(c.player, score).Sign()+1]
	})
	return chosen, stands
}
