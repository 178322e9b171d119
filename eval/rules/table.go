package rules

import (
	"hash/maphash"
	"math/bits"
	"reflect"
	"sync"
	"sync/atomic"
	"unsafe"

	"cgt/eval/budget"
	"cgt/eval/verdict"
)

const (
	// Shards grow one at a time, so growing neither doubles the memory nor holds up other goroutines.
	shardBits = 5
	// With positions of one word, a bucket fills one cache line.
	bucketSize = 5
	// A table with smaller shards stays in the processor's cache.
	leastPrefetchedBuckets = 128
)

// Table is the memo of a ruleset's positions. Many goroutines may use it, and reads take no lock.
// It is quickest for positions that are made of 64-bit integers, and above all for a single one.
type Table[P comparable] struct {
	buckets [1 << shardBits]atomic.Pointer[[]bucket[P]]
	// inWords says that P is made of 64-bit integers alone.
	inWords bool
	seed    maphash.Seed
	_       [64]byte
	shards  [1 << shardBits]shard
}

// bucket has some entries of an open-addressed table. An entry is written before it is counted.
type bucket[P comparable] struct {
	used    uint32
	answers [bucketSize]uint32
	keys    [bucketSize]P
}

// shard is what only the writers of some buckets need.
type shard struct {
	mu    sync.Mutex
	count int
	_     [48]byte // writers to different shards share no cache line
}

// NewMapTable returns an empty table.
func NewMapTable[P comparable]() *Table[P] {
	t := &Table[P]{inWords: isMadeOfWords(reflect.TypeFor[P]()), seed: maphash.MakeSeed()}
	t.Forget()
	return t
}

func isMadeOfWords(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return t.Len() > 0 && isMadeOfWords(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Name == "_" || !isMadeOfWords(field.Type) {
				return false
			}
		}
		return t.Size() > 0
	case reflect.Int, reflect.Uint, reflect.Int64, reflect.Uint64:
		return t.Align() == 8
	}
	return false
}

// Forget empties the table.
func (t *Table[P]) Forget() {
	// A shard grows before it takes its first entry, so all can start with the same bucket.
	none := make([]bucket[P], 1)
	for i := range t.shards {
		t.buckets[i].Store(&none)
		t.shards[i].count = 0
	}
}

func (t *Table[P]) isWord() bool { return unsafe.Sizeof(*new(P)) == 8 && t.inWords }

func asWord[P any](key *P) *uint64 { return (*uint64)(unsafe.Pointer(key)) }

func (t *Table[P]) hash(key P) uint64 {
	if !t.inWords {
		return maphash.Comparable(t.seed, key)
	}
	var hash uint64
	for _, word := range unsafe.Slice(asWord(&key), unsafe.Sizeof(key)/8) {
		hash = verdict.Mix(hash ^ word)
	}
	return hash
}

// home returns the buckets of the hash's shard, and the first of them to look in.
func (t *Table[P]) home(hash uint64) (buckets []bucket[P], index int) {
	buckets = *t.buckets[hash>>(64-shardBits)].Load()
	return buckets, firstBucket(hash, len(buckets))
}

func firstBucket(hash uint64, buckets int) int {
	index, _ := bits.Mul64(hash<<shardBits, uint64(buckets))
	return int(index)
}

// Get returns the answer for a position.
func (t *Table[P]) Get(key P) (answer uint32, ok bool) {
	one := [1]part[P]{{position: key}}
	ok = t.fill(one[:]) == 1
	return one[0].answer, ok
}

// fill gives the parts their answers, up to the first that is not in the table, and returns its index.
func (t *Table[P]) fill(parts []part[P]) int {
	for index := range parts {
		p := &parts[index]
		if p.role&valued != 0 {
			continue
		}
		var hash uint64
		if t.isWord() {
			hash = verdict.Mix(*asWord(&p.position))
		} else {
			hash = t.hash(p.position)
		}
		for buckets, i := t.home(hash); ; i = (i + 1) & (len(buckets) - 1) {
			b := &buckets[i]
			used, slot := atomic.LoadUint32(&b.used), uint32(0)
			if t.isWord() {
				// Which slot holds the key cannot be predicted, so all are compared without a branch.
				key, keys := *asWord(&p.position), (*[bucketSize]atomic.Uint64)(unsafe.Pointer(&b.keys))
				slot = uint32(bits.TrailingZeros32(holds(keys, 0, key) | holds(keys, 1, key) | holds(keys, 2, key) | holds(keys, 3, key) | holds(keys, 4, key)))
			} else {
				for slot < used && b.keys[slot] != p.position {
					slot++
				}
			}
			if slot < used {
				p.answer = atomic.LoadUint32(&b.answers[slot])
				break
			}
			if used < bucketSize {
				return index
			}
		}
	}
	return len(parts)
}

// holds returns the slot's bit if it has the key, and otherwise 0.
func holds(keys *[bucketSize]atomic.Uint64, slot int, key uint64) uint32 {
	var same uint32
	if keys[slot].Load() == key {
		same = 1
	}
	return same << slot
}

// prefetch touches each part's bucket. The loads do not wait for each other, so their cache misses overlap.
func (t *Table[P]) prefetch(parts []part[P]) {
	if !t.inWords || len(*t.buckets[0].Load()) < leastPrefetchedBuckets {
		return
	}
	for index := range parts {
		p := &parts[index]
		if p.role&valued != 0 {
			continue
		}
		if t.isWord() {
			buckets, i := t.home(verdict.Mix(*asWord(&p.position)))
			atomic.LoadUint32(&buckets[i].used)
			continue
		}
		buckets, i := t.home(t.hash(p.position))
		atomic.LoadUint32(&buckets[i].used)
		atomic.LoadUint64(asWord(&buckets[i].keys[bucketSize/2]))
	}
}

// Put adds an entry, or replaces its answer.
func (t *Table[P]) Put(b *budget.Budget, key P, answer uint32) {
	hash := t.hash(key)
	index := hash >> (64 - shardBits)
	s := &t.shards[index]
	s.mu.Lock()
	defer s.mu.Unlock()
	buckets := *t.buckets[index].Load()
	if s.count == 0 || s.count >= len(buckets)*bucketSize*3/4 {
		buckets = t.doubled(b, buckets)
		t.buckets[index].Store(new(buckets))
	}
	for i := firstBucket(hash, len(buckets)); ; i = (i + 1) & (len(buckets) - 1) {
		into := &buckets[i]
		used := into.used
		for slot := range into.keys[:used] {
			if into.keys[slot] == key {
				atomic.StoreUint32(&into.answers[slot], answer)
				return
			}
		}
		if used < bucketSize {
			t.write(&into.keys[used], key)
			into.answers[used] = answer
			atomic.StoreUint32(&into.used, used+1)
			s.count++
			return
		}
	}
}

// write stores a key. Readers may touch the first word of one that is not yet counted.
func (t *Table[P]) write(slot *P, key P) {
	if !t.inWords {
		*slot = key
		return
	}
	words := unsafe.Sizeof(key) / 8
	atomic.StoreUint64(asWord(slot), *asWord(&key))
	copy(unsafe.Slice(asWord(slot), words)[1:], unsafe.Slice(asWord(&key), words)[1:])
}

// doubled returns twice as many buckets with the same entries. Nobody else sees them yet, so it needs no atomic stores.
func (t *Table[P]) doubled(b *budget.Budget, old []bucket[P]) []bucket[P] {
	buckets := budget.Make[bucket[P]](b, 2*len(old))
	for i := range old {
		b.Poll()
		from := &old[i]
		for slot, key := range from.keys[:from.used] {
			at := firstBucket(t.hash(key), len(buckets))
			for buckets[at].used == bucketSize {
				at = (at + 1) & (len(buckets) - 1)
			}
			into := &buckets[at]
			into.keys[into.used], into.answers[into.used] = key, from.answers[slot]
			into.used++
		}
	}
	return buckets
}
