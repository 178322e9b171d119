// Package rules has forms: games that keep their structure. A form is a canonical value, a literal
// with options, a sum, or a position of a ruleset. Forms are reduced to their values only when
// asked, by the one memoised reducer in this package. A game in Go is a [Ruleset], which a [Solver] runs.
//
// A form is seen as a sum in four ways, from the cheapest to the finest:
//
//   - [Space.Summands] opens sums, and asks no position anything.
//   - [Space.Anatomy] also gathers equal terms.
//   - [Space.Addends] also opens a position that says what game it is. Moves are made in these.
//   - [Space.Components] also splits a [Divisible] position, and writes out every copy.
//
// [Space.Moves] lists the moves of any form, and [Space.Unfold] the options of one that is no sum.
//
// The methods of a [Space] must run inside [Space.Run], on one goroutine.
package rules

import (
	"context"
	"slices"
	"sync"
	"weak"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/store"
	"cgt/eval/verdict"
)

// Space makes forms, and remembers what has been worked out about them.
type Space struct {
	games    *game.Store
	budget   *budget.Budget
	workers  []*Worker
	verdicts *verdict.Table
	keeper   *store.Keeper
	// fingerprint may be nil; see UseFingerprints.
	fingerprint func(*Form) (store.Key, bool)

	zero       *Form
	canonical  map[game.Game]*Form
	identities map[string]uint32
	lastID     uint32
	// Forms with identities up to this one get new ones.
	lastLapsedID uint32

	walker   walker[*Form, game.Game]
	combiner combiner[*Form]
	// attempt marks the forms under reduction. It changes after a failure, which unmarks them all.
	attempt   uint32
	abandoned []frame[*Form]

	// memos give nil for a table that is no longer in use.
	memos []func() Memo
	// adding is for a ruleset that makes solvers as its workers come to need them.
	adding sync.Mutex

	search  *formSearch  // nil until the first search
	turn    *budget.Turn // nil unless the reducer and the search are taking turns
	offered offerCache
	// searchHasTurn tells whose turn it is.
	searchHasTurn bool
	// outcomeOnly tells that the running reduction is given up if its values keep growing.
	outcomeOnly bool
	// searchFirst lets tests have the search decide all that it can.
	searchFirst bool
}

// Memo is a table that only saves work, and so may be emptied.
type Memo interface {
	Forget()
}

// NewSpace returns an empty space whose work the budget can stop.
func NewSpace(b *budget.Budget) *Space {
	s := &Space{games: game.NewStore(b), budget: b, attempt: 1, identities: map[string]uint32{}}
	s.zero = &Form{body: canonical{game.Zero}, reduced: true}
	s.canonical = map[game.Game]*Form{}
	s.verdicts = verdict.NewTable(b)
	s.AddMemo(s.verdicts)
	s.workers, s.combiner.games = newWorkers(s.games, s.verdicts), s.games
	s.keeper = store.NewKeeper(s.games)
	s.AddMemo(s.keeper)
	s.keepVerdicts()
	s.walker = walker[*Form, game.Game]{budget: b, question: formsInTurns{forms{s}}}
	return s
}

// Games returns the store that holds the values of the space's forms.
func (s *Space) Games() *game.Store { return s.games }

// Keeper returns what keeps the space's results from one run to the next.
func (s *Space) Keeper() *store.Keeper { return s.keeper }

// Workers returns one worker for each job. The first is for the goroutine that runs the space.
func (s *Space) Workers() []*Worker { return s.workers }

// Verdicts returns the table that all searches for who wins share.
func (s *Space) Verdicts() *verdict.Table { return s.verdicts }

// Run does the work under the budget. The error is nil, an [*Error] or a [*budget.Stop]. Whatever
// ends the work, the space stays valid and keeps the values found so far.
func (s *Space) Run(ctx context.Context, work func()) (err error) {
	s.abandoned, s.workers[0].keepsNoVerdicts = nil, false
	defer func() {
		s.abandoned = s.walker.frames
		s.dropReduction()
	}()
	fault, failed := budget.Catch[*Error](func() { err = s.budget.Run(ctx, work) })
	if failed {
		return fault
	}
	return err
}

// dropReduction clears what a reduction that was unwound has left.
func (s *Space) dropReduction() {
	s.walker.frames, s.walker.parts = nil, nil
	s.attempt++
}

// Abandoned tells how many forms were under reduction when the last Run failed, and gives a
// function to get each, the outermost at 0.
func (s *Space) Abandoned() (count int, at func(int) *Form) {
	frames := s.abandoned
	return len(frames), func(i int) *Form { return frames[i].position }
}

// AddMemo registers a table for [Space.Forget]. Whatever keeps a game or an identity from one
// [Space.Run] to the next must be such a table, or else keep a form of it.
func (s *Space) AddMemo(m Memo) {
	s.memos = append(s.memos, func() Memo { return m })
}

// AddWeakMemo is [Space.AddMemo] for a table that the space is not to keep alive.
func AddWeakMemo[T any, Pointer interface {
	*T
	Memo
}](s *Space, table Pointer) {
	s.adding.Lock()
	defer s.adding.Unlock()
	if len(s.memos) == cap(s.memos) {
		s.memos = slices.DeleteFunc(s.memos, func(memo func() Memo) bool { return memo() == nil })
		s.memos = slices.Grow(s.memos, len(s.memos)+1)
	}
	pointer := weak.Make((*T)(table))
	s.memos = append(s.memos, func() Memo {
		if table := pointer.Value(); table != nil {
			return Pointer(table)
		}
		return nil
	})
}

// Forget frees the memory of every table that only saves work. Every form stays valid.
func (s *Space) Forget() {
	s.abandoned = nil
	s.canonical = map[game.Game]*Form{}
	s.games.Forget()
	for _, memo := range s.memos {
		if table := memo(); table != nil {
			table.Forget()
		}
	}
}

// Collect is Forget, but also frees the identities, and the games that are no part of the value of
// a form that is still in use. It must run outside [Space.Run].
func (s *Space) Collect() {
	s.Forget()
	s.identities, s.lastLapsedID = map[string]uint32{}, s.lastID
	s.games.Collect()
}

// OrRewind drops the reductions of work that reports that it was cut short, so that those around it can go on.
func (s *Space) OrRewind(work func() bool) (finished bool) {
	frames, parts := len(s.walker.frames), len(s.walker.parts)
	finished = work()
	if !finished {
		s.walker.frames, s.walker.parts = s.walker.frames[:frames], s.walker.parts[:parts]
		s.attempt++
		for _, outer := range s.walker.frames {
			outer.position.entered = s.attempt
		}
	}
	return finished
}
