package machine

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"cgt/eval/budget"
	"cgt/eval/verdict"
)

// Keys numbers the positions whose bits do not fit a word. Many goroutines can share it, and finding
// a known position takes no lock.
type Keys struct {
	budget *budget.Budget
	// A slot has the high bits of a hash above a place. That is the number of a block, and below it where in
	// the block the position's length and words are.
	slots  atomic.Pointer[[]atomic.Uint64]
	blocks atomic.Pointer[[][]uint64]

	mu    sync.Mutex
	count int
	used  int // words of the last block
}

const (
	placeBits = 36
	placeMask = 1<<placeBits - 1
	blockBits = 16
)

// NewKeys returns keys that know no position.
func NewKeys(b *budget.Budget) *Keys {
	k := &Keys{budget: b}
	k.slots.Store(new(make([]atomic.Uint64, 16)))
	// No place is 0.
	k.blocks.Store(new(make([][]uint64, 1)))
	return k
}

func hashOf(words []uint64) (hash uint64) {
	for _, word := range words {
		hash = verdict.Mix(hash + word)
	}
	return hash
}

// Words returns those that a key stands for.
func (k *Keys) Words(key uint64) []uint64 {
	place := key >> 1
	entry := (*k.blocks.Load())[place>>blockBits][place&(1<<blockBits-1):]
	return entry[1 : 1+entry[0]]
}

// probe returns the key of the words, or else 0 and the slot where they belong.
func (k *Keys) probe(slots []atomic.Uint64, hash uint64, words []uint64) (key uint64, free *atomic.Uint64) {
	for at := homeOf(hash, len(slots)); ; at = (at + 1) & (len(slots) - 1) {
		slot := slots[at].Load()
		if slot == 0 {
			return 0, &slots[at]
		}
		key = slot & placeMask << 1
		if (slot^hash)>>placeBits == 0 && slices.Equal(k.Words(key), words) {
			return key, nil
		}
	}
}

// homeOf uses only the bits that a slot keeps, so that growing need not look at the words.
func homeOf(hash uint64, slots int) int {
	at, _ := bits.Mul64(hash&^placeMask, uint64(slots))
	return int(at)
}

func (k *Keys) find(words []uint64) uint64 {
	hash := hashOf(words)
	if key, _ := k.probe(*k.slots.Load(), hash, words); key != 0 {
		return key
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if 4*k.count >= 3*len(*k.slots.Load()) {
		k.grow()
	}
	key, free := k.probe(*k.slots.Load(), hash, words)
	if free == nil {
		return key
	}
	place := k.store(words)
	free.Store(hash&^placeMask | place)
	k.count++
	return place << 1
}

func (k *Keys) store(words []uint64) (place uint64) {
	blocks := *k.blocks.Load()
	if size := len(blocks[len(blocks)-1]); k.used+1+len(words) > size || k.used >= 1<<blockBits {
		if len(blocks) == 1<<(placeBits-blockBits) {
			budget.Exceed("the positions of this ruleset are too many: the limit is 512 GiB in all")
		}
		blocks = append(blocks, budget.Make[uint64](k.budget, max(min(2*size+64, 1<<blockBits), 1+len(words))))
		k.blocks.Store(new(blocks))
		k.used = 0
	}
	entry := blocks[len(blocks)-1][k.used:]
	entry[0] = uint64(copy(entry[1:], words))
	place = uint64((len(blocks)-1)<<blockBits | k.used)
	k.used += 1 + len(words)
	return place
}

func (k *Keys) grow() {
	old := *k.slots.Load()
	slots := budget.Make[atomic.Uint64](k.budget, 2*len(old))
	for i := range old {
		k.budget.Poll()
		slot := old[i].Load()
		if slot == 0 {
			continue
		}
		at := homeOf(slot, len(slots))
		for slots[at].Load() != 0 {
			at = (at + 1) & (len(slots) - 1)
		}
		slots[at].Store(slot)
	}
	k.slots.Store(&slots)
}
