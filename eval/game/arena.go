package game

import "cgt/eval/budget"

const (
	arenaChunkBits = 17
	arenaChunkSize = 1 << arenaChunkBits
)

// arena holds option lists as records: the two lengths, then Left's options, then Right's.
// A record lies within one chunk. One that is longer than a chunk gets a longer chunk to itself.
type arena struct {
	chunks [1 << (32 - arenaChunkBits)][]Game
	next   uint64
}

// add copies the lists and returns their address, which is never 0. The caller holds the lock.
func (a *arena) add(left, right []Game) uint32 {
	size := uint64(2 + len(left) + len(right))
	start := max(a.next, 1)
	if offset := start % arenaChunkSize; offset != 0 && offset+size > arenaChunkSize {
		start += arenaChunkSize - offset
	}
	if start>>32 != 0 {
		budget.Exceed("too many different games: their options fill 16 GiB")
	}
	chunk := &a.chunks[start>>arenaChunkBits]
	if *chunk == nil {
		*chunk = make([]Game, max(size, arenaChunkSize))
	}
	record := (*chunk)[start%arenaChunkSize:]
	record[0], record[1] = Game(len(left)), Game(len(right))
	copy(record[2:], left)
	copy(record[2+len(left):], right)
	a.next = start + min(size, arenaChunkSize)
	return uint32(start)
}

func (a *arena) at(address uint32) (left, right []Game) {
	record := a.chunks[address>>arenaChunkBits][address%arenaChunkSize:]
	middle := 2 + record[0]
	end := middle + record[1]
	return record[2:middle:middle], record[middle:end:end]
}
