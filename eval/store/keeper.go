package store

import (
	"strconv"
	"time"

	"cgt/eval/game"
)

const (
	// A quicker answer is found again in little more time than it takes to write it.
	worthKeeping = time.Millisecond
	// So many answers about single positions are kept however quick they were, so that a short session's store tells what it has done.
	freeAnswers = 100
	mostRecent  = 1 << 16
	// Writing answers may take one part in so many of the time, beyond a start. A slow one is always written.
	answersShare, answersStart, alwaysKept = 25, 100 * time.Millisecond, 5 * time.Second
)

// Keeper fills a shelf for one space. It serves the goroutine that runs the space. Without a shelf it does nothing.
type Keeper struct {
	games *game.Store
	shelf Shelf
	// uses counts the shelves that it has had.
	uses  int32
	rules int
	began time.Time
	// saved is the time that has gone into answers that are on the shelf, and spent what it took to write them.
	saved, spent time.Duration
	free         int

	build    Key
	digests  Digests
	subjects map[Key]*inquiries
	// recent has answers that have been read, each of the type that its question has.
	recent map[Key]any
	progress
}

// NewKeeper returns one that has no shelf.
func NewKeeper(games *game.Store) *Keeper {
	k := &Keeper{games: games}
	k.Use(nil, 0)
	return k
}

// Use changes the shelf, to none if that is nil. Results are shared only with the same version of the built-in rules.
// No work may be running.
func (k *Keeper) Use(shelf Shelf, rules int) {
	k.Forget()
	k.shelf, k.rules, k.began, k.spent, k.free = shelf, rules, time.Now(), 0, freeAnswers
	k.uses++
	if k.accounts == nil {
		k.accounts = make([]account, k.games.Budget().Jobs())
	}
	for i := range k.accounts {
		k.accounts[i] = account{credit: firstCredit}
	}
	if shelf != nil {
		k.build = buildKey()
	}
}

// IsOn reports whether there is a shelf.
func (k *Keeper) IsOn() bool { return k.shelf != nil }

// Shelf returns nil if there is none.
func (k *Keeper) Shelf() Shelf { return k.shelf }

// Forget frees what only saves work.
func (k *Keeper) Forget() {
	k.forgetProgress()
	k.digests, k.subjects, k.recent = Digests{}, map[Key]*inquiries{}, map[Key]any{}
}

// Digest returns the fingerprint of a canonical form.
func (k *Keeper) Digest(g game.Game) Key { return k.digests.Of(k.games, g) }

// Subject is what some results are about, such as a ruleset.
type Subject struct {
	Key  Key
	Name string
}

// inquiries are what has been asked about a subject.
type inquiries struct {
	// key has the version of the rules in it.
	key Key
	// misses counts the questions that were looked for in vain, and skips those that are yet to be passed over.
	misses, skips int
}

func (k *Keeper) about(subject Key) *inquiries {
	const remembered = 1 << 12
	asked := k.subjects[subject]
	if asked == nil {
		if len(k.subjects) == remembered {
			clear(k.subjects)
		}
		asked = &inquiries{key: subject.With(strconv.Itoa(k.rules))}
		k.subjects[subject] = asked
	}
	return asked
}

func (k *Keeper) versioned(subject Key) Key { return k.about(subject).key }

// isWorthALook keeps millions of quick questions from each paying for a fingerprint, for the sake of a few answers
// that are soon found again.
func (k *Keeper) isWorthALook(asked *inquiries) bool {
	const freeMisses, worthOfAMiss, alwaysWorthIt, skipped = 1000, 30 * time.Microsecond, 10 * time.Second, 64
	if asked.skips > 0 {
		asked.skips--
		return false
	}
	worth := k.shelf.Worth(asked.key)
	if worth == 0 || worth < alwaysWorthIt && asked.misses > freeMisses+int(worth/worthOfAMiss) {
		asked.skips = skipped
	}
	return asked.skips == 0
}

// Keys returns those of all that the shelf has about the subject.
func (k *Keeper) Keys(subject Key) []Key { return k.shelf.Keys(k.versioned(subject)) }

// PassesOver reports that this question about a subject is not to be looked up, nor kept if it is quick.
func (k *Keeper) PassesOver(subject Subject) bool {
	asked := k.about(subject.Key)
	if k.free > 0 || asked.skips == 0 {
		return false
	}
	asked.skips--
	return true
}

// Get returns the data of an answer, or nil.
func (k *Keeper) Get(subject, key Key) []byte { return k.shelf.Get(k.versioned(subject), key) }

// Put adds an answer.
func (k *Keeper) Put(r Record) {
	asked := k.about(r.Subject)
	r.Subject, r.Rules, asked.skips = asked.key, k.rules, 0
	k.shelf.Put(r)
}
