package rules

import (
	"slices"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/internal/search"
	"cgt/eval/store"
	"cgt/eval/verdict"
)

const (
	// Below this depth workers have long since gone different ways, unless positions have so few parts
	// that their ways soon meet again.
	shuffledDepth, fewParts = 6, 8
	// A line of play is searched for a repeat at this depth, and at each double of it.
	firstCheckedDepth = 16
	countedTogether   = 64
)

// Reducer finds the values of a ruleset's positions on one goroutine, without making forms of them.
type Reducer[P comparable] struct {
	ruleset *Ruleset[P]
	worker  *Worker
	moves   func(P, Player, *Options[P])
	// table has nimbers if the ruleset is impartial, and otherwise games.
	table *Table[P]
	// lane leads to what a store has of the table. It may be nil.
	lane *store.Lane
	// keys, sizes and stacks are for the search for nimbers.
	keys   *verdictKeys[P]
	sizes  *Table[P]
	stacks nimberStacks[P]
	kind   *search.Kind // of the parts in the worker's engine

	walker   walker[P, uint32]
	combiner combiner[P]
	seen     []uint64 // the bits for a mex

	shuffle      uint64 // a random state, or 0 to keep the order of the moves
	checkedDepth int
	solved       int64
}

// NewReducer returns a reducer for the positions whose options moves gives. Play must always end.
//
// Reducers that share a table also share the work on one position, if each has its own number as a
// worker, counted from 0: they take the options in different orders, and use each other's results.
// A [Solver] does all that by itself.
func NewReducer[P comparable](games *game.Store, table *Table[P], worker int, moves func(P, *Options[P])) *Reducer[P] {
	ruleset := &Ruleset[P]{Ends: true, Moves: func(position P, _ Player, options *Options[P]) { moves(position, options) }}
	return newReducer(ruleset, &Worker{games: games, number: worker}, table, nil)
}

func newReducer[P comparable](ruleset *Ruleset[P], w *Worker, table *Table[P], keys *verdictKeys[P]) *Reducer[P] {
	r := &Reducer[P]{ruleset: ruleset, worker: w, moves: ruleset.Moves, table: table, keys: keys, shuffle: uint64(w.number)}
	r.walker = walker[P, uint32]{budget: w.games.Budget(), question: reduction[P]{r}, table: table}
	r.combiner.games = w.games
	if ruleset.NewMoves != nil {
		r.moves = ruleset.NewMoves(r)
	}
	return r
}

// Worker returns the worker that the reducer serves.
func (r *Reducer[P]) Worker() *Worker { return r.worker }

// Value returns the canonical form of the position. The function that gives the moves may ask for
// the values of smaller positions.
func (r *Reducer[P]) Value(position P) game.Game {
	switch {
	case r.ruleset.Impartial:
		return r.nimberGame(r.nimber(position))
	case r.ruleset.reshapes():
		return r.sumOfParts(position)
	}
	return game.Game(r.reduce(position))
}

func (r *Reducer[P]) sumOfParts(position P) game.Game {
	games, total := r.worker.games, game.Zero
	r.ruleset.takeApart(position, false,
		func(part P, negative bool) {
			total = games.Add(total, signed(games, game.Game(r.reduce(part)), negative))
		},
		func(other Part) { total = games.Add(total, other.valueOn(r.worker)) })
	return total
}

// reduce returns the table's answer for a folded part.
func (r *Reducer[P]) reduce(part P) uint32 {
	if known, ok := r.table.Get(part); ok {
		return known
	}
	w := &r.walker
	frames, parts := len(w.frames), len(w.parts)
	if frames == 0 {
		r.checkedDepth = firstCheckedDepth
	}
	defer func() {
		if frames == 0 && len(w.frames) > 0 {
			// What a stop leaves on the stacks may be what has filled the memory.
			w.frames, w.parts = nil, nil
		}
		w.frames, w.parts = w.frames[:frames], w.parts[:parts]
	}()
	return w.walk(part)
}

// list adds the player's options in a part, or its closed form, as the ruleset gives them.
func (r *Reducer[P]) list(part P, player Player, options *Options[P]) {
	if r.ruleset.ClosedForm != nil {
		if g, ok := r.ruleset.ClosedForm(r, part); ok {
			options.Equals()
			options.AddValue(g)
			return
		}
	}
	if r.ruleset.Impartial {
		player = Both
	}
	r.moves(part, player, options)
}

// listFolded is list for both players, with each option taken apart.
func (r *Reducer[P]) listFolded(position P, options *Options[P]) {
	if !r.ruleset.reshapes() {
		r.list(position, Both, options)
		return
	}
	var given Options[P]
	r.list(position, Both, &given)
	addOther := func(other Part) { options.AddValue(other.valueOn(r.worker)) }
	for _, p := range given.parts {
		r.walker.budget.Poll()
		if p.starts() {
			options.start(p.role & (players | itself))
		}
		if p.role&valued != 0 {
			options.AddValue(p.value())
		} else {
			r.ruleset.takeApart(p.position, p.role&negated != 0, options.Add, addOther)
		}
	}
}

// reduction is the question that a reducer's walk asks.
type reduction[P comparable] struct{ *Reducer[P] }

func (r reduction[P]) Known(position P) (uint32, bool) { return r.table.Get(position) }

func (r reduction[P]) Expand(position P) {
	w := &r.walker
	r.worker.Entered(1)
	if len(w.frames) >= r.checkedDepth {
		r.checkLine()
	}
	if r.lane.Recalls() && r.recall(position, &w.Options) {
		return
	}
	first := len(w.parts)
	r.listFolded(position, &w.Options)
	if r.shuffle != 0 && (len(w.frames) <= shuffledDepth || len(w.parts)-first <= fewParts) {
		r.shuffle = verdict.Mix(r.shuffle) | 1
		rotateOptions(w.parts[first:], r.shuffle)
	}
	r.table.prefetch(w.parts[first:])
}

func (r reduction[P]) Finish(position P, parts []part[P]) (found uint32) {
	if r.ruleset.Impartial {
		found = r.mex(parts)
	} else {
		found = uint32(r.combiner.combine(parts))
	}
	r.table.Put(r.walker.budget, position, found)
	if r.lane.Keeps() {
		r.keep(position, found)
	}
	r.count()
	return found
}

func (r *Reducer[P]) count() {
	r.solved++
	if r.solved%countedTogether == 0 {
		r.walker.budget.Count(countedTogether)
	}
}

// checkLine ends the work if the line of play repeats or is too long. The walk always enters the first option
// that never ends, so a line that repeats goes round and round, and its last position is enough to look for.
func (r *Reducer[P]) checkLine() {
	w := &r.walker
	last := len(w.frames) - 1
	if r.worker.helping && last >= maxHelperDepth {
		budget.Exceed("the line of play is too long to share")
	}
	r.checkedDepth = 2 * len(w.frames)
	if r.ruleset.Ends {
		return
	}
	r.checkedDepth = min(r.checkedDepth, maxPlayDepth+1)
	text := func(depth int) string {
		if r.ruleset.View.Text == nil || r.worker.helping {
			return "a position"
		}
		return r.ruleset.View.Text(w.at(depth))
	}
	if slices.ContainsFunc(w.frames[:last], func(f frame[P]) bool { return f.position == w.at(last) }) {
		depths := map[P]int{}
		for end := range w.frames {
			if start, met := depths[w.at(end)]; met {
				panic(repeats(describeLine(start, end, text), text(start)))
			}
			depths[w.at(end)] = end
		}
	}
	checkLength(last, text)
}

// rotateOptions brings a random option to the front.
func rotateOptions[P any](parts []part[P], random uint64) {
	start := int(random >> 32 * uint64(len(parts)) >> 32)
	for start > 0 && parts[start].role&players == 0 {
		start--
	}
	slices.Reverse(parts[:start])
	slices.Reverse(parts[start:])
	slices.Reverse(parts)
}
