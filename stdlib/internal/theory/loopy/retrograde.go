package loopy

import (
	"cmp"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/rules"
)

// Result is how a game ends for the player who moves first.
type Result int

// The results, the worst first.
const (
	Loss Result = iota
	Draw
	Win
)

// depth is 0 for a draw. Otherwise it is 1 more than the number of moves that best play takes, and
// so is even when the mover wins. Play counts as over once only short games are left.
type depth int32

func (d depth) result() Result {
	if d == 0 {
		return Draw
	}
	return [...]Result{Win, Loss}[d%2]
}

// retrograde solves a graph by working back from the ends of play. It is given the vertices in batches, each with
// all that it leads to, so that later questions add only what is new.
type retrograde struct {
	store *store
	// turns has the depth for each player to move. Until that is known, and for a draw, it has minus the
	// number of moves that have not been refuted.
	turns  blocks[[2]depth]
	solved int32

	// arrivals counts the vertices from the first of the batch.
	arrivals arrivals
	known    []solvedMove
}

// solvedMove says that a move from a turn, which is 2v+p, leads to a position of this depth.
// A turn without moves is given as a move of depth 0.
type solvedMove struct {
	turn  int32
	depth depth
}

func (r *retrograde) depth(v int32, p side) depth { return max(r.turns.at(v)[p], 0) }
func (r *retrograde) depths(v int32) [2]depth     { return [2]depth{r.depth(v, left), r.depth(v, right)} }

// reach makes room for the vertices up to v.
func (r *retrograde) reach(v int32) {
	for r.turns.length <= v {
		r.turns.add(r.store.budget, [2]depth{})
		r.arrivals.last.add(r.store.budget, 0)
	}
}

// move adds a move from v to w, for one player or both. It must follow those from earlier vertices.
func (r *retrograde) move(v, w int32, players rules.Player) {
	r.reach(max(v, w))
	for _, p := range bothSides {
		if players&p.player() == 0 {
			continue
		}
		r.turns.at(v)[p]--
		if w < r.solved && r.depth(w, p.other()) != 0 {
			r.known = append(r.known, solvedMove{2*v + int32(p), r.depth(w, p.other())})
		}
	}
	if w >= r.solved {
		r.arrivals.add(r.store.budget, v-r.solved, w-r.solved, players)
	}
}

// finish follows the last move from v.
func (r *retrograde) finish(v int32) {
	r.reach(v)
	for _, p := range bothSides {
		if r.turns.at(v)[p] == 0 {
			r.known = append(r.known, solvedMove{2*v + int32(p), 0})
		}
	}
}

// short is finish for a vertex that is a short game, whose moves are not played.
func (r *retrograde) short(v int32, g game.Game) {
	r.reach(v)
	for _, p := range bothSides {
		end := solvedMove{turn: 2*v + int32(p)}
		if !r.store.noWorse(p, r.store.fromShort(game.Zero), r.store.fromShort(g)) {
			end.depth = 1
		}
		r.known = append(r.known, end)
	}
}

// solve ends the batch. It goes in the order of depth, and looks at each move once. What it never reaches is drawn.
func (r *retrograde) solve() {
	known := r.known
	budget.Sort(r.store.budget, known, func(x, y solvedMove) int { return cmp.Compare(x.depth, y.depth) })
	// The turns whose arrivals are still to be looked at are a queue in two parts, which take turns at being filled.
	var decided, deeper []int32
	depthOf := func(turn int32) *depth { return &r.turns.at(turn / 2)[turn%2] }
	record := func(n solvedMove) {
		switch own := depthOf(n.turn); {
		case *own > 0:
		case n.depth.result() == Loss || *own >= -1:
			*own, deeper = n.depth+1, append(deeper, n.turn)
		default:
			*own++
		}
	}
	for done := 0; len(known)+len(decided)-done+len(deeper) > 0; {
		r.store.budget.Poll()
		if done == len(decided) {
			decided, deeper, done = deeper, decided[:0], 0
		}
		if len(decided) == 0 || len(known) > 0 && known[0].depth <= *depthOf(decided[done]) {
			record(known[0])
			known = known[1:]
			continue
		}
		turn := decided[done]
		done++
		mover, reached := side(turn%2).other(), *depthOf(turn)
		for next := *r.arrivals.last.at(turn/2 - r.solved); next != 0; {
			players, previous := r.arrivals.move(next)
			if players&mover.player() != 0 {
				record(solvedMove{2*(r.solved+r.arrivals.source(next)) + int32(mover), reached})
			}
			next = previous
		}
	}
	*r = retrograde{store: r.store, turns: r.turns, solved: r.turns.length}
}

// solvedGraph has the states that have been solved.
type solvedGraph struct {
	*explorer
	solution retrograde
}

// extend solves the waiting states and all that they lead to, unless it meets too many sums.
func (a *solvedGraph) extend(sums int) bool {
	for v := a.solution.solved; a.hasWaiting(); v++ {
		if a.sumsFound > sums {
			return false
		}
		st, unfolded := a.open(a.next())
		if len(st.terms) == 0 {
			a.solution.short(v, st.short)
			continue
		}
		for p, targets := range a.moves(st, unfolded) {
			for _, w := range targets {
				a.solution.move(v, w, side(p).player())
			}
		}
		a.solution.finish(v)
	}
	a.waiting, a.front, a.served = nil, nil, 0
	a.solution.solve()
	return true
}
