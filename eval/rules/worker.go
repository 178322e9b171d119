package rules

import (
	"cgt/eval/game"
	"cgt/eval/internal/search"
	"cgt/eval/verdict"
)

const (
	// Fewer positions take under a millisecond, and are not worth sharing out.
	leastSharedPositions = 512
	// A longer line of play is all but forced, so a helper would only copy it.
	maxHelperDepth = 1 << 14
)

// Worker is one of the goroutines that compute for a space. The first is the one that runs the space.
type Worker struct {
	games  *game.Store
	number int
	// all has the workers of the space, one for each job.
	all     []*Worker
	helping bool

	searcher verdict.Searcher
	// keepsNoVerdicts says that the running work has searched a form without a fingerprint.
	keepsNoVerdicts bool
	engine          *search.Engine // nil until the first search of a sum

	// task is what the first worker has been asked. It calls the helpers when it has entered untilHelp more positions.
	task      task
	untilHelp int
	dismiss   func()
	_         [64]byte // workers share no cache line
}

// task is work that any worker can join.
type task interface{ join(w *Worker) }

type taskFunc func(w *Worker)

func (f taskFunc) join(w *Worker) { f(w) }

func newWorkers(games *game.Store, verdicts *verdict.Table) []*Worker {
	all := make([]*Worker, games.Budget().Jobs())
	for number := range all {
		w := &Worker{games: games, number: number, all: all}
		w.searcher = verdict.Searcher{Table: verdicts, Tick: w.searched}
		all[number], games = w, games.Fork()
	}
	return all
}

// Games returns the worker's handle on the store.
func (w *Worker) Games() *game.Store { return w.games }

// Number counts the workers from 0.
func (w *Worker) Number() int { return w.number }

// Searcher returns the worker's part in the searches that [OnAllCores] runs.
func (w *Worker) Searcher() *verdict.Searcher { return &w.searcher }

// OnAllCores returns what find does on the first worker. Once that has entered many positions, all other workers run
// find too, and are stopped when the first is done. It is for the goroutine that runs the space.
func OnAllCores[A any](s *Space, find func(w *Worker) A) (found A) {
	w := s.workers[0]
	w.lead(taskFunc(func(helper *Worker) { find(helper) }), func() { found = find(w) })
	return found
}

// lead does the first worker's part in a task. Within another task it calls no helpers.
func (w *Worker) lead(t task, work func()) {
	if w.task == nil {
		w.task, w.untilHelp = t, leastSharedPositions
		defer w.end()
	}
	w.searcher.Shield(work)
}

func (w *Worker) searched(positions int) {
	w.games.Budget().Count(int64(positions))
	w.Entered(positions)
}

// Entered counts positions towards the start of the other cores. A search that does without the [Worker.Searcher] calls it.
func (w *Worker) Entered(positions int) {
	if w.untilHelp <= 0 {
		return
	}
	w.untilHelp -= positions
	if w.untilHelp > 0 || len(w.all) < 2 {
		return
	}
	t := w.task
	w.dismiss = w.games.Budget().Help(len(w.all)-1, func(number int) {
		helper := w.all[number]
		helper.helping = true
		defer func() { helper.helping = false }()
		t.join(helper)
	})
}

func (w *Worker) end() {
	dismiss := w.dismiss
	w.task, w.untilHelp, w.dismiss = nil, 0, nil
	if dismiss != nil {
		dismiss()
	}
}
