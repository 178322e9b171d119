package local

import (
	"cmp"
	"slices"

	"cgt/stdlib/internal/games/goban/board"
)

// Most moves need no search, by the gift horse principle: a further option for Black that is not at least G leaves
// G as it is. To show that, one answer of White's that is at most G is enough. It holds for each bound in turn, and
// in a cycle too, as long as the answer leads out of the cycle.

// settle finds the bounds of the open node at an index and of all later ones, which are expanded from first on.
// It reports false if they lead back to an earlier node.
func (w *worker) settle(index, first int) bool {
	for root := index + 1; w.open[index].reach == root; {
		count := len(w.expanded) - first
		if count == 1 {
			w.recombine(index)
		} else {
			w.sidle(w.expanded[first:], board.Black)
			w.sidle(w.expanded[first:], board.White)
		}
		changed := false
		for k := range count {
			member := w.expanded[first+k]
			changed = w.weigh(member, root) || changed
			w.open[index].reach = min(w.open[index].reach, w.open[member].reach)
			if w.open[index].reach < root {
				return false
			}
		}
		if len(w.expanded) == first+count && (count == 1 || !changed) {
			return true
		}
	}
	return false
}

// weigh tries moves of the open node at an index, until the rest are shown not to matter or it leads to a place
// before the root. It reports whether the bounds may have changed.
func (w *worker) weigh(index, root int) (changed bool) {
	options := w.open[index].options
	count := options[2] - options[0]
	// killers has the point of each colour's last good answer.
	var killers [2]mask
	for k, needless := 0, 0; needless < count && w.open[index].reach >= root; k++ {
		needless++
		i, c, goal := options[0]+w.inTurn(k%count, options[1]-options[0], count), board.Black, w.open[index].bounds
		if i >= options[1] {
			c = board.White
		}
		if o := &w.options[i]; o.state == known || o.state == answered && w.isAsGood(c.Other(), o.bounds, goal) {
			continue
		}
		if answer, holds := w.answer(index, w.options[i].move, c.Other(), goal, &killers[c.Other()]); holds {
			w.options[i].worth, w.options[i].state = answer, answered
			continue
		}
		switch found := w.try(index, i); {
		case found.open != 0:
			changed = true
		case w.improves(c, found.bounds, goal):
			w.recombine(index)
			changed, needless = true, 0
		}
	}
	return changed
}

// inTurn returns which of so many options the worker looks at in the kth place. Those of Black come first in their list.
func (w *worker) inTurn(k, blacks, count int) int {
	return (k + w.core.Number()%2*blacks + w.core.Number()/2) % count
}

// recombine gives the open node at an index the bounds that its known options make.
func (w *worker) recombine(index int) {
	n := &w.open[index]
	low := w.combine(n, board.Black)
	for i := n.options[0]; i < n.options[2]; i++ {
		if o := &w.options[i]; o.state == known && (o.open != 0 || !o.isExact()) {
			n.bounds = bounds{low, w.combine(n, board.White)}
			return
		}
	}
	n.bounds = bounds{low, low}
}

// isAsGood reports whether each bound of a is at least as good for the colour as that of b.
func (w *worker) isAsGood(c board.Colour, a, b bounds) bool {
	if c == board.Black {
		a, b = b, a
	}
	return w.games.AtMost(a.low, b.low) && w.games.AtMost(a.high, b.high)
}

// improves reports whether a further option for the colour changes one of the bounds b.
func (w *worker) improves(c board.Colour, option, b bounds) bool {
	if c == board.Black {
		option, b = b, option
	}
	return w.games.AtMost(option.low, b.low) || w.games.AtMost(option.high, b.high)
}

// answer looks for a reply of the colour to a move in the open node at an index, which is as good as the goal.
// It tries all that are in the table, the killer first, and searches only the most promising of the others.
func (w *worker) answer(index int, m move, c board.Colour, goal bounds, killer *mask) (_ worth, holds bool) {
	var best move
	for empty := m.after.empty(); empty != 0; {
		point := cmp.Or(*killer&empty, empty.first())
		empty &^= point
		reply, legal := w.play(m.after, point, c)
		if !legal {
			continue
		}
		reply.merit, reply.gain = w.meritOf(m.after, reply, c), reply.gain+m.gain
		found, isInTable := w.worthOf(reply, false)
		switch {
		case isInTable && w.isAsGood(c, found.bounds, goal):
			*killer = point
			return found, true
		case best.point == 0 || reply.merit > best.merit:
			best = reply
		}
	}
	if best.point == 0 {
		return worth{}, false
	}
	found := w.follow(index, best)
	return found, found.open == 0 && w.isAsGood(c, found.bounds, goal)
}

// meritOf favours the moves that capture, make life, reach far and stop the opponent. The weights are from trials.
func (g geometry) meritOf(p part, m move, c board.Colour) int {
	revived := p.area &^ m.after.area
	reached := m.after.walls[c] &^ p.walls[c]
	pressed := g.Around(m.point) & (m.after.empty()&^p.walls[c] | p.stones[c.Other()])
	return 4*c.Sign()*m.gain + 5*min(revived.count(), 1) + 2*revived.count() + 2*reached.count() + 5*(revived&p.walls[c.Other()]).count() + pressed.count()
}

func sortByMerit(moves []move) {
	slices.SortStableFunc(moves, func(a, b move) int { return b.merit - a.merit })
}
