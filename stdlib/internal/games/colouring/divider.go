package colouring

import (
	"cgt/eval/budget"
	"cgt/eval/rules"
	"cgt/stdlib/internal/shape/graph"
)

// Ban is the rule of a colouring game: it tells who may not play next to a vertex of the given colour.
type Ban func(colour rules.Player) rules.Player

func (ban Ban) isNodeKayles() bool { return ban(rules.Left) == rules.Both }

// divider takes a graph apart, when each vertex is coloured by the players that it is open to.
type divider struct {
	graph.Splitter
	labeller graph.Labeller
	work     *budget.Budget
	ban      Ban
	// linked tells whether a move at one of two neighbours can still affect the other.
	linked [rules.Both + 1]uint64
}

func newDivider(work *budget.Budget, ban Ban) *divider {
	d := &divider{work: work, ban: ban}
	for a := rules.Left; a <= rules.Both; a++ {
		for b := rules.Left; b <= rules.Both; b++ {
			if ban(a)&b != 0 {
				d.linked[a] |= 1 << b
			}
		}
	}
	return d
}

// take changes who each vertex is open to.
func (d *divider) take(open []graph.Colour, u int, player rules.Player) {
	open[u] = 0
	banned := graph.Colour(d.ban(player))
	for _, w := range d.Neighbours[u] {
		open[w] &^= banned
	}
}

// fold returns the canonical labelling of a part, or of its negative if Right has more moves.
func (d *divider) fold(part *graph.Graph) (image graph.Packed, negative bool) {
	negative = lead(part.Order(), func(u int) graph.Colour { return part.Colours[u] }) < 0
	if negative {
		for u, open := range part.Colours {
			part.Colours[u] = graph.Colour(rules.Player(open).Opponent())
		}
	}
	d.labeller.Relabel(d.work, part)
	return part.Pack(), negative
}

// lead counts Left's moves less Right's.
func lead(order int, open func(u int) graph.Colour) (moves int) {
	for u := range order {
		moves += int(open(u)&1) - int(open(u)>>1)
	}
	return moves
}
