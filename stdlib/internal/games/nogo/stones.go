package nogo

import (
	"math/bits"

	"cgt/eval/rules"
	"cgt/stdlib/internal/shape/bitboard"
)

// stones is a position of at most 64 points, with only what can still matter.
//
// A move that is illegal stays so. Hence a point where neither player may move is a liberty for ever, and the groups
// next to it are immortal. They leave the position, and only mark the points beside them as safe for their colour. A group
// with one liberty leaves too: all that it does is to keep the opponent from there. So a board falls apart long before stones divide it.
type stones struct{ left, right side }

// side is what one player has.
type side struct {
	// legal has the points where the player may move. Those of both players are the free points.
	legal uint64
	// own has the stones, in groups of two or more liberties, and the legal points that are safe.
	own uint64
}

func (s stones) free() uint64    { return s.left.legal | s.right.legal }
func (s stones) swapped() stones { return stones{s.right, s.left} }

func (s stones) within(points uint64) stones {
	return stones{side{s.left.legal & points, s.left.own & points}, side{s.right.legal & points, s.right.own & points}}
}

// arena says which points are neighbours: those of a layout, or else those of a graph.
type arena struct {
	bitboard.Layout
	graph *[64]uint64
}

func (a *arena) around(points uint64) (neighbours uint64) {
	if a.graph == nil {
		return a.Neighbours(points)
	}
	for ; points != 0; points &= points - 1 {
		neighbours |= a.graph[bits.TrailingZeros64(points)&63]
	}
	return neighbours
}

// groups returns the stones that are connected to those of the seeds, and all that is next to them.
func (a *arena) groups(seeds, stones uint64) (found, border uint64) {
	if seeds&stones == 0 {
		return 0, 0
	}
	// No set is all ones here, so the last round finds the whole border.
	found = bitboard.Fill(seeds&stones, ^uint64(0), func(found uint64) uint64 {
		border = a.around(found)
		return found | border&stones
	})
	return found, border
}

// draft is a side whose legal points are yet to be brought up to date.
type draft struct{ legal, mortal, safe uint64 }

func (s side) draft(free uint64) draft { return draft{s.legal, s.own &^ free, s.own & free} }
func (d draft) side() side             { return side{d.legal, d.mortal | d.safe&d.legal} }

// immortalised takes off the groups that have a stone among the seeds.
func (a *arena) immortalised(d draft, seeds uint64) draft {
	found, border := a.groups(seeds, d.mortal)
	return draft{d.legal, d.mortal &^ found, d.safe | border}
}

// inAtari returns the groups among those of the seeds that have one liberty, and those liberties.
func (a *arena) inAtari(seeds, mortal, free uint64) (found, last uint64) {
	for seeds &= mortal; seeds != 0; {
		group, border := a.groups(seeds&-seeds, mortal)
		if liberties := border & free; liberties&(liberties-1) == 0 {
			found, last = found|group, last|liberties
		}
		seeds &^= group
	}
	return found, last
}

// afterLeft returns the position after Left's move.
func (a *arena) afterLeft(s stones, point uint64) stones {
	left, right := s.left.draft(s.free()), s.right.draft(s.free())
	left.mortal |= point
	if point&left.safe != 0 {
		left = a.immortalised(left, point)
	}
	return a.settled(left, right, s.free()&^point, point|a.around(point))
}

// settled finishes two drafts, in which only the groups with a stone among the changed may have one liberty.
func (a *arena) settled(left, right draft, free, changed uint64) stones {
	leftGroups, leftLast := a.inAtari(changed, left.mortal, free)
	rightGroups, rightLast := a.inAtari(changed, right.mortal, free)
	left.mortal, right.mortal = left.mortal&^leftGroups, right.mortal&^rightGroups
	left.legal &= free &^ rightLast & (a.around(free|left.mortal) | left.safe)
	right.legal &= free &^ leftLast & (a.around(free|right.mortal) | right.safe)
	if dead := free &^ (left.legal | right.legal); dead != 0 {
		beside := a.around(dead)
		left.safe, right.safe = left.safe|beside, right.safe|beside
		left, right = a.immortalised(left, beside), a.immortalised(right, beside)
	}
	return stones{left.side(), right.side()}
}

func (a *arena) moves(s stones, wanted rules.Player, options *rules.Options[stones]) {
	for points := s.left.legal; points != 0 && wanted != rules.Right && !options.Enough(); points &= points - 1 {
		options.Move(rules.Left)
		a.split(a.afterLeft(s, points&-points), options.Add)
	}
	for points := s.right.legal; points != 0 && wanted != rules.Left && !options.Enough(); points &= points - 1 {
		options.Move(rules.Right)
		a.split(a.afterLeft(s.swapped(), points&-points).swapped(), options.Add)
	}
}

// split gives the independent parts, folded. A point is calm if it is safe for all who may move there. A stone
// on it needs no liberty, so two calm neighbours do not affect each other. Nor do stones of different colours.
func (a *arena) split(s stones, add func(part stones, negative bool)) {
	free := s.free()
	calm, left, right := free&^(s.left.legal&^s.left.own|s.right.legal&^s.right.own), s.left.own&^free, s.right.own&^free
	all, stride := free|left|right, a.Stride&63
	linked := func(step uint) uint64 {
		return all & (all >> step) &^ (calm&(calm>>step) | left&(right>>step) | right&(left>>step))
	}
	across, down := linked(1)&^a.LastColumn, linked(stride)
	for rest := all; rest != 0; {
		part := rest & -rest
		switch {
		case a.Stride == 1:
			part = (down + part) ^ down
		case a.graph != nil:
			part = bitboard.Fill(part, rest, func(part uint64) uint64 {
				return part | a.around(part&^right)&(free|left) | a.around(part&^left)&(free|right)
			})
		default:
			part = bitboard.Fill(part, rest, func(part uint64) uint64 {
				part |= part&across<<1 | part>>1&across
				part |= part&down<<stride | part>>stride&down
				part |= part&across<<1 | part>>1&across
				return part | part&down<<stride | part>>stride&down
			})
		}
		add(a.fold(s.within(part)))
		rest &^= part
	}
}
