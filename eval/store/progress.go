package store

import (
	"encoding/binary"
	"sync"
	"time"
)

const (
	// Entries wait for half the age of the run, within these bounds. Those of work that ends meanwhile are never written.
	leastWait, longestWait = 100 * time.Millisecond, 20 * time.Second
	// This is about what a byte costs on its way to the disk.
	byteCost = 4 * time.Nanosecond
)

// progress is the part of a keeper that all its workers use, and a timer.
type progress struct {
	accounts []account
	// handing is held from when entries leave their lanes until the shelf has them, and taken before mu.
	handing sync.Mutex

	mu sync.Mutex
	// filled has the lanes with entries, and read the memos that hold what the shelf had.
	filled []*Lane
	timer  *time.Timer
	leave  func()
	read   []*Memo
}

// expect notes that a lane has its first entry.
func (k *Keeper) expect(l *Lane) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if len(k.filled) == 0 {
		k.timer = time.AfterFunc(min(max(time.Since(k.began)/2, leastWait), longestWait), k.HandOver)
		k.leave = k.shelf.Join(k.HandOver)
	}
	k.filled = append(k.filled, l)
}

// HandOver gives the shelf what the memos have been given so far. Any goroutine may call it at any time.
func (k *Keeper) HandOver() {
	k.handing.Lock()
	defer k.handing.Unlock()
	k.mu.Lock()
	filled := k.filled
	k.filled = nil
	if len(filled) > 0 {
		k.timer.Stop()
		defer k.leave()
	}
	k.mu.Unlock()
	byMemo := map[*Memo][][]entry{}
	for _, l := range filled {
		l.mu.Lock()
		byMemo[l.memo], l.entries = append(byMemo[l.memo], l.entries), nil
		l.mu.Unlock()
	}
	for m, lanes := range byMemo {
		start, count := time.Now(), 0
		for _, entries := range lanes {
			count += len(entries)
		}
		data := progressData(k.games, m.holdsGames, lanes)
		key := Hash(data)
		m.entryCost.Store(int64(time.Since(start)+time.Duration(len(data))*byteCost) / int64(count))
		k.shelf.Put(Record{Subject: k.ofBuild(m.subject.Key), Key: key, Kind: Progress, Data: data, Rules: k.rules, Name: m.subject.Name})
	}
}

// noteRead lets Forget find a memo.
func (k *Keeper) noteRead(m *Memo) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.read = append(k.read, m)
}

func (k *Keeper) forgetProgress() {
	k.HandOver()
	for _, m := range k.read {
		m.forget()
	}
	k.read = nil
}

func (k *Keeper) ofBuild(subject Key) Key {
	return Hash(binary.AppendVarint(k.build.Append(subject.Append(nil)), int64(k.rules)))
}
