package verdict

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"cgt/eval/budget"
	"cgt/eval/internal/pages"
)

const (
	firstBuckets = 1 << 8
	// A table up to this size grows fourfold, and a larger one twofold.
	fewBuckets  = 1 << 18
	maxBuckets  = 1 << 28 // 16 GiB
	bucketBytes = 64

	// The low bits of a key's second word give way to the note, and above it to the effort: the bit length of the
	// number of positions that the note took. That leaves 106 bits of the key.
	noteBits    = 16
	effortMask  = 1<<6 - 1
	payloadMask = effortMask<<noteBits | (1<<noteBits - 1)

	// One key in so many is counted when it is added, so that the cores seldom write to the count.
	sampled = 64
)

// Table remembers notes by their keys. Any number of goroutines may use it at once, and none ever waits. It grows
// while memory allows. A note may be lost at any time, and those that took least effort go first.
type Table struct {
	budget  *budget.Budget
	buckets atomic.Pointer[[]bucket]
	_       [64]byte
	added   atomic.Int64 // roughly, since the last try to grow
	growing atomic.Bool
	// Busy has most of the questions that some core has been on for a while.
	Busy Marks
}

// bucket fills one cache line.
type bucket [4]entry

// entry holds the first word of its key as the difference from the second. So one that is read while it is
// being written matches no key (Hyatt and Mann's lockless hashing).
type entry struct{ difference, second atomic.Uint64 }

func (e *entry) load() Key {
	second := e.second.Load()
	return Key{e.difference.Load() ^ second, second}
}

func (k Key) matches(l Key) bool { return k.First == l.First && k.Second^l.Second <= payloadMask }
func (k Key) effort() uint64     { return k.Second >> noteBits & effortMask }

// NewTable returns an empty table, which grows within the budget.
func NewTable(b *budget.Budget) *Table {
	t := &Table{budget: b}
	t.Forget()
	return t
}

// Forget empties the table.
func (t *Table) Forget() {
	t.buckets.Store(new(make([]bucket, firstBuckets)))
	t.added.Store(0)
}

func bucketOf(buckets []bucket, key Key) *bucket { return &buckets[key.First&uint64(len(buckets)-1)] }

// Get returns what is known of a position.
func (t *Table) Get(key Key) Note {
	b := bucketOf(*t.buckets.Load(), key)
	for i := range b {
		if second := b[i].second.Load(); second^key.Second <= payloadMask && b[i].difference.Load()^second == key.First {
			return Note(second)
		}
	}
	return 0
}

// Prefetch readies the table to be asked about the keys. Their cache misses then overlap.
func (t *Table) Prefetch(keys []Key) {
	buckets := *t.buckets.Load()
	for _, key := range keys {
		bucketOf(buckets, key)[0].second.Load()
	}
}

// Put adds a note that took so many positions to find, and returns all that is then known.
func (t *Table) Put(key Key, note Note, positions uint64) Note {
	effort := min(uint64(bits.Len64(positions|1)), effortMask)
	note, isNew := insert(*t.buckets.Load(), key, note, effort)
	if isNew && key.First/maxBuckets%sampled == 0 && t.added.Add(sampled) > 2*int64(len(*t.buckets.Load())) {
		t.grow()
	}
	return note
}

func insert(buckets []bucket, key Key, note Note, effort uint64) (joined Note, isNew bool) {
	b := bucketOf(buckets, key)
	into, least, isNew := &b[0], uint64(effortMask), true
	for i := range b {
		held := b[i].load()
		if held.matches(key) {
			into, note, effort, isNew = &b[i], note|Note(held.Second), max(effort, held.effort()), false
			break
		}
		if held.effort() < least {
			into, least = &b[i], held.effort()
		}
	}
	second := key.Second&^payloadMask | effort<<noteBits | uint64(note)
	into.difference.Store(key.First ^ second)
	into.second.Store(second)
	return note, isNew
}

// grow copies the entries to a larger table. The other cores go on meanwhile, and may lose some of their notes.
func (t *Table) grow() {
	if !t.growing.CompareAndSwap(false, true) {
		return
	}
	defer t.growing.Store(false)
	old := *t.buckets.Load()
	size := 2 * len(old)
	if len(old) < fewBuckets {
		size *= 2
	}
	if size > maxBuckets || !t.budget.Fits(int64(size)*bucketBytes) {
		t.added.Store(0)
		return
	}
	grown := pages.Make[bucket](size)
	for i := range old {
		t.budget.Poll()
		for slot := range old[i] {
			if held := old[i][slot].load(); held.effort() != 0 {
				place(bucketOf(grown, held), held)
			}
		}
	}
	t.buckets.Store(&grown)
}

// place fills the first free entry of a bucket that no other goroutine sees yet. Atomic stores would take ten times as long.
func place(b *bucket, held Key) {
	words := (*[len(b)][2]uint64)(unsafe.Pointer(b))
	for i := range words {
		if words[i][1] == 0 {
			words[i] = [2]uint64{held.First ^ held.Second, held.Second}
			return
		}
	}
}

// Each gives the notes that took at least about so many positions, as [Table.Put] would take them back.
func (t *Table) Each(leastPositions uint64, visit func(key Key, note Note, positions uint64)) {
	buckets, least := *t.buckets.Load(), uint64(bits.Len64(leastPositions|1))
	for i := range buckets {
		for slot := range buckets[i] {
			if held := buckets[i][slot].load(); held.effort() >= least {
				visit(Key{held.First, held.Second &^ payloadMask}, Note(held.Second), 1<<(held.effort()-1))
			}
		}
	}
}
