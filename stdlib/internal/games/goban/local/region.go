package local

import (
	"fmt"
	"sync/atomic"

	"cgt/eval/budget"
)

// region is what the workers have in common.
type region struct {
	geometry
	table *table
	// tooLarge is the message for a search that passes the limit.
	tooLarge string
	// finished counts the positions that were searched and are in the table.
	finished atomic.Int64
}

// MaxPositions is the most positions that the search of a region goes through.
const MaxPositions = 500_000

func (w *worker) countPosition() {
	w.games.Budget().Poll()
	w.core.Entered(1)
	if int(w.finished.Load())+len(w.open)+len(w.territories) >= MaxPositions {
		budget.Exceed(fmt.Sprintf("%s: the limit is %d positions", w.tooLarge, MaxPositions))
	}
}
