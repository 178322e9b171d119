package local

import (
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/eval/verdict"
	"cgt/stdlib/internal/games/goban/board"
)

// bounds are what a position is worth at least, and at most: as if White won all endless play, and as if Black did.
type bounds struct{ low, high game.Game }

func (b bounds) isExact() bool { return b.low == b.high }

// worker runs Tarjan's search for the sets of positions that lead to each other, on one core.
type worker struct {
	*region
	// The number of its core sets the order of its moves, so that workers keep out of each other's way.
	core  *rules.Worker
	games *game.Store

	territories map[part]bool
	integers    map[int]game.Game
	// open has the nodes whose cycles are not all known yet, and places tells where, from 1.
	open   []node
	places map[verdict.Key]int
	// expanded has the indices of the open nodes whose first options have been tried, with followers first.
	expanded []int
	// options has those of the open nodes.
	options []option
	// moves and sides are room to work in.
	moves []move
	sides [2][]game.Game
}

func newWorker(r *region, core *rules.Worker) *worker {
	return &worker{region: r, core: core, games: core.Games(),
		territories: map[part]bool{}, integers: map[int]game.Game{}, places: map[verdict.Key]int{}}
}

// node is a connected part that is open.
type node struct {
	bounds
	// widest are the bounds from which sidling starts.
	widest bounds
	key    verdict.Key
	shape  shape
	// Black's options start at the first of these indices, White's at the second, and they end at the third.
	options [3]int
	// reach is the lowest place of an open node that it is known to lead to.
	reach int
	// combined and changed are the steps of sidling at which a bound was last computed, and last moved.
	combined, changed int
}

// worth is the sum of its bounds and of those of the open node at a place, unless that is 0.
type worth struct {
	bounds
	open int
}

// option is a move of an open node. Its worth counts only once it is known.
type option struct {
	worth
	state
	move
}

// state says whose worth an option holds.
type state int

const (
	untried  state = iota // nobody's
	answered              // that of an answer to it
	known                 // its own
)

func (w *worker) integer(n int) game.Game {
	g, isKnown := w.integers[n]
	if !isKnown {
		g = w.games.Number(number.Int(int64(n)))
		w.integers[n] = g
	}
	return g
}

func (w *worker) exactly(n int) bounds {
	if n == 0 {
		return bounds{}
	}
	g := w.integer(n)
	return bounds{g, g}
}

func (w *worker) add(a, b bounds) bounds {
	if a == (bounds{}) {
		return b
	}
	low := w.games.Add(a.low, b.low)
	if a.isExact() && b.isExact() {
		return bounds{low, low}
	}
	return bounds{low, w.games.Add(a.high, b.high)}
}

func (w *worker) signed(b bounds, negative bool) bounds {
	if negative {
		return bounds{w.games.Neg(b.high), w.games.Neg(b.low)}
	}
	return b
}

func (w *worker) solve(p part) bounds {
	// An interrupt may have left nodes unfinished.
	if len(w.open) > 0 {
		clear(w.places)
	}
	w.open, w.expanded, w.options = w.open[:0], w.expanded[:0], w.options[:0]
	o, _ := w.worthOf(move{after: p}, true)
	return o.bounds
}

// worthOf returns what a move is worth. Unless it may search, it reports false if that is not in the table.
func (w *worker) worthOf(m move, maySearch bool) (o worth, found bool) {
	points := m.gain
	for p := range w.parts(m.after) {
		switch {
		case w.isTerritory(p, board.Black):
			points += p.most(board.Black)
		case w.isTerritory(p, board.White):
			points += p.most(board.White)
		default:
			key := w.keyOf(p)
			b, isKnown := w.table.get(key)
			if !isKnown && !maySearch {
				return o, false
			}
			// An area never grows, so a move that splits it is in no cycle.
			if !isKnown {
				b, o.open = w.search(p, key)
			}
			o.bounds = w.add(o.bounds, b)
		}
	}
	o.bounds = w.add(o.bounds, w.exactly(points))
	return o, true
}

// search returns the bounds of a connected part that is not in the table, or else its place among the open nodes.
func (w *worker) search(p part, key verdict.Key) (_ bounds, place int) {
	if place := w.places[key]; place != 0 {
		return bounds{}, place
	}
	s := w.shapeOf(p)
	if b, isKnown := w.table.get(s.key); isKnown {
		b = w.signed(b, s.negative)
		w.table.put(key, b)
		return b, 0
	}
	w.countPosition()
	return w.visit(p, node{key: key, shape: s})
}

func (w *worker) visit(p part, n node) (_ bounds, place int) {
	index, firstExpanded := len(w.open), len(w.expanded)
	place = index + 1
	n.reach, n.options[0] = place, len(w.options)
	n.widest = bounds{w.integer(p.most(board.White)), w.integer(p.most(board.Black))}
	n.bounds = n.widest
	for _, c := range board.Colours {
		w.listOptions(p, c)
		n.options[c+1] = len(w.options)
	}
	w.open, w.places[n.key] = append(w.open, n), place
	// A first guess at the bounds comes from the options that are in the table, and the most promising one of each colour.
	for _, c := range board.Colours {
		c ^= board.Colour(w.core.Number() % 2)
		if first := n.options[c]; first < n.options[c+1] && w.options[first].state != known {
			w.try(index, first)
		}
	}
	w.expanded = append(w.expanded, index)
	if !w.settle(index, firstExpanded) {
		return bounds{}, place
	}
	found := w.open[index].bounds
	w.close(w.open[index:])
	w.open, w.expanded, w.options = w.open[:index], w.expanded[:firstExpanded], w.options[:n.options[0]]
	return found, 0
}

// listOptions appends those of the colour, by merit.
func (w *worker) listOptions(p part, c board.Colour) {
	w.moves = w.sensibleMoves(p, c, w.moves[:0])
	for i, m := range w.moves {
		w.moves[i].merit = w.meritOf(p, m, c)
		w.table.touch(w.keyOf(m.after))
	}
	sortByMerit(w.moves)
	for _, m := range w.moves {
		o := option{move: m}
		if found, isInTable := w.worthOf(m, false); isInTable {
			o.worth, o.state = found, known
		}
		w.options = append(w.options, o)
	}
}

// follow returns what a move is worth that is made in or after the open node at an index.
func (w *worker) follow(index int, m move) worth {
	found, _ := w.worthOf(m, true)
	if found.open != 0 {
		w.open[index].reach = min(w.open[index].reach, w.open[found.open-1].reach)
	}
	return found
}

// try finds the worth of an option of the open node at an index.
func (w *worker) try(index, option int) worth {
	found := w.follow(index, w.options[option].move)
	w.options[option].worth, w.options[option].state = found, known
	return found
}

func (w *worker) close(nodes []node) {
	fresh := 0
	for i := range nodes {
		n := &nodes[i]
		delete(w.places, n.key)
		if w.table.put(n.key, n.bounds) {
			fresh++
		}
		w.table.put(n.shape.key, w.signed(n.bounds, n.shape.negative))
	}
	w.finished.Add(int64(fresh))
}
