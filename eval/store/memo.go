package store

import (
	"sync"
	"sync/atomic"
	"time"
)

const (
	// Keeping progress may take one part in so many of a worker's time. Positions that come faster are left out in runs.
	progressShare, firstCredit, mostCredit = 20, 10 * time.Millisecond, 200 * time.Millisecond
	// A memo that is in use for less than this costs nothing.
	leastWork = time.Millisecond
	// A lane looks at the clock about once in leastWork, and at least once in so many positions.
	longestRun = 256
	// A lane hands over at once when it has so many entries.
	mostEntries = 1 << 20
	// What was saved is read once the work has gone on for so long for each record. A small question so never waits for a large memo.
	delayPerRecord = 5 * time.Millisecond
	// This is a guess, until one record has been made.
	firstEntryCost = 100 * time.Nanosecond
)

// Memo keeps on the shelf what a solver has found about single positions, so that unfinished work can go on in
// another run. Its keys may depend on how positions are packed, so only the same build of the program reads them.
type Memo struct {
	keeper  *Keeper
	subject Subject
	// holdsGames says that the answers are games, and not numbers.
	holdsGames bool
	// restore, if there is one, takes what is read, in place of known.
	restore func(Key, uint32)

	known     atomic.Pointer[map[Key]uint32]
	entryCost atomic.Int64

	reading sync.Mutex // guards the rest
	// readFor and askedFor say which of the keeper's shelves has been read, and asked for its keys.
	readFor  atomic.Int32
	askedFor int32
	unread   []Key // of the records
	partial  map[Key]uint32
}

// NewMemo returns a memo whose answers are games, or else numbers. Any goroutine may call it.
func (k *Keeper) NewMemo(subject Subject, holdsGames bool) *Memo {
	m := &Memo{keeper: k, subject: subject, holdsGames: holdsGames}
	m.entryCost.Store(int64(firstEntryCost))
	return m
}

// NewMemoFor returns a memo of numbers for a table that takes them back itself, on any goroutine.
func (k *Keeper) NewMemoFor(subject Subject, restore func(Key, uint32)) *Memo {
	m := k.NewMemo(subject, false)
	m.restore = restore
	return m
}

// Lane is one worker's way to a memo. A nil Lane recalls nothing and keeps nothing.
type Lane struct {
	memo    *Memo
	account *account

	// A run of positions is kept or left out as a whole.
	countdown, run int
	keeping        bool
	kept, misses   int
	keyCost        time.Duration
	woke, looked   time.Duration // since the keeper began

	mu      sync.Mutex
	entries []entry
	_       [64]byte // workers share no cache line
}

// account is the time that a worker may still spend on keeping progress.
type account struct {
	credit, looked time.Duration
	_              [48]byte
}

// Lane returns a new one for a worker, counted from 0. That of a nil Memo is nil.
func (m *Memo) Lane(worker int) *Lane {
	if m == nil {
		return nil
	}
	return &Lane{memo: m, account: &m.keeper.accounts[worker]}
}

// Recalls reports whether [Lane.Get] can find anything.
func (l *Lane) Recalls() bool { return l != nil && l.memo.known.Load() != nil }

// Get returns what an earlier run has found. Once the work has gone far beyond that, looking costs more than it
// saves, and the memo lets go of it.
func (l *Lane) Get(key Key) (answer uint32, ok bool) {
	const freeMisses, missesPerEntry = 1 << 15, 4
	known := l.memo.known.Load()
	if known == nil {
		return 0, false
	}
	answer, ok = (*known)[key]
	if !ok {
		l.misses++
	}
	if l.misses > freeMisses+missesPerEntry*len(*known) {
		l.misses = 0
		l.memo.known.Store(nil)
	}
	return answer, ok
}

// Keeps is to be called for each position that is solved, and reports whether to [Lane.Put] it. It may poll.
func (l *Lane) Keeps() bool {
	if l == nil {
		return false
	}
	l.countdown--
	return l.countdown >= 0 && l.keeping || l.countdown < 0 && l.look()
}

// KeepsCostly is Keeps for a search, whose positions are too many to keep them all. This one took so many of the
// total so far. The bar rises with the total, so that a search of days leaves some tens of millions.
func (l *Lane) KeepsCostly(positions, total uint64) bool {
	const least, most, eachDoubling = 16, 1 << 20, 1 << 21
	return positions >= least && positions >= min(total/eachDoubling, most) && l.Keeps()
}

// look settles the account, and decides about the next run of positions.
func (l *Lane) look() bool {
	m, a := l.memo, l.account
	if !m.keeper.IsOn() {
		l.countdown, l.keeping, l.woke = longestRun, false, 0
		return false
	}
	now := time.Since(m.keeper.began)
	if l.woke == 0 || l.woke > now {
		l.woke = now
	}
	if now-l.looked < leastWork {
		l.run = min(2*l.run+1, longestRun)
	} else {
		l.run /= 2
	}
	a.credit = min(a.credit+(now-a.looked)/progressShare, mostCredit)
	a.credit -= time.Duration(l.kept) * (l.keyCost + time.Duration(m.entryCost.Load()))
	l.countdown, l.kept, l.looked, a.looked = l.run, 0, now, now
	awake := now-l.woke >= leastWork
	l.keeping = awake && a.credit > 0
	if awake && m.readFor.Load() != m.keeper.uses {
		m.read(now - l.woke)
	}
	return l.keeping
}

// Put adds the answer for a position, unless that turns out to have no key.
func (l *Lane) Put(keyOf func() (Key, bool), answer uint32) {
	var start time.Time
	if l.kept == 0 {
		start = time.Now()
	}
	key, ok := keyOf()
	if l.kept == 0 {
		// One that took far longer than the last was most likely held up.
		l.keyCost = min(time.Since(start), 2*l.keyCost+firstEntryCost)
	}
	l.kept++
	if known := l.memo.known.Load(); ok && known != nil {
		_, isKnown := (*known)[key]
		ok = !isKnown
	}
	if !ok {
		return
	}
	l.mu.Lock()
	l.entries = append(l.entries, entry{key, answer})
	count := len(l.entries)
	l.mu.Unlock()
	switch k := l.memo.keeper; count {
	case 1:
		k.expect(l)
	case mostEntries:
		k.HandOver()
	}
}

// read takes in the records of earlier runs, the newest first, for as long as there is room. If the work is
// stopped meanwhile, the next call goes on from there.
func (m *Memo) read(worked time.Duration) {
	if !m.reading.TryLock() {
		return
	}
	defer m.reading.Unlock()
	k := m.keeper
	if m.readFor.Load() == k.uses {
		return
	}
	if m.askedFor != k.uses {
		m.unread, m.partial, m.askedFor = k.shelf.Keys(k.ofBuild(m.subject.Key)), nil, k.uses
	}
	if m.partial == nil {
		if worked < time.Duration(len(m.unread))*delayPerRecord {
			return
		}
		m.partial = map[Key]uint32{}
		if len(m.unread) > 0 {
			k.noteRead(m)
		}
	}
	take := m.restore
	if take == nil {
		take = func(key Key, answer uint32) { m.partial[key] = answer }
	}
	// A record is read whole, or a search that takes short turns would begin it again and again.
	work, games := k.games.Budget(), k.games.Unstoppable()
	for ; len(m.unread) > 0 && !work.IsHalfFull(); m.unread = m.unread[:len(m.unread)-1] {
		work.Poll()
		data := k.shelf.Get(k.ofBuild(m.subject.Key), m.unread[len(m.unread)-1])
		if data != nil && !readProgress(games, data, m.holdsGames, take) {
			k.shelf.Fail(ErrDamaged)
		}
	}
	if known := m.partial; len(known) > 0 {
		m.known.Store(&known)
	}
	m.partial = nil
	m.readFor.Store(k.uses)
}

// forget frees what has been read, for good, since memory is short or the shelf is to change. No work may be running.
func (m *Memo) forget() {
	m.known.Store(nil)
	m.unread, m.partial = nil, nil
}
