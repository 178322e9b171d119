package loopy

import (
	"math/bits"

	"cgt/eval/budget"
	"cgt/eval/rules"
)

// arrivals has the moves of a batch of vertices, in a chain for each vertex that they lead to. They are numbered from 1.
// They come in the order of the vertices that they leave, so one bit for each tells which that is.
type arrivals struct {
	last blocks[int32] // by vertex
	// A link has the previous move of its chain above two bits for the players.
	links  blocks[uint32]
	groups blocks[linkGroup]
	// sources counts the vertices that have a first link. It is on no chain if they have no move.
	sources int32
}

const groupSize = 32

// linkGroup has a bit for each of some links that is the first of its vertex, and counts such links before them.
type linkGroup struct {
	firsts uint32
	before int32
}

func (a *arrivals) add(b *budget.Budget, from, to int32, players rules.Player) {
	for a.sources < from {
		a.link(b, a.sources, 0)
	}
	last := a.last.at(to)
	a.link(b, from, uint32(*last)<<2|uint32(players))
	*last = a.links.length
}

func (a *arrivals) link(b *budget.Budget, from int32, link uint32) {
	at := a.links.length
	checkMoves(int(at))
	if at%groupSize == 0 {
		a.groups.add(b, linkGroup{before: a.sources})
	}
	if from == a.sources {
		a.groups.at(at / groupSize).firsts |= 1 << (at % groupSize)
		a.sources++
	}
	a.links.add(b, link)
}

// move returns who may make a move, and the one before it in its chain, or 0.
func (a *arrivals) move(number int32) (players rules.Player, previous int32) {
	link := *a.links.at(number - 1)
	return rules.Player(link) & rules.Both, int32(link >> 2)
}

// source returns the vertex that a move leaves.
func (a *arrivals) source(number int32) int32 {
	at := uint32(number - 1)
	group := a.groups.at(int32(at / groupSize))
	return group.before + int32(bits.OnesCount32(group.firsts<<(groupSize-1-at%groupSize))) - 1
}
