package colouring

import (
	"math/bits"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/shape/bitboard"
	"cgt/stdlib/internal/shape/graph"
)

// In a dense graph with little symmetry, few positions of Node Kayles are isomorphic. So they are kept as sets of
// its vertices, which is a hundred times as quick as labelling them.

const (
	leastDenseOrder, mostDenseOrder = 24, 256
	// A vertex of a dense graph has at least one in so many as its neighbours, and an orbit has at most so many vertices, on average.
	sparseness, mostOrbit = 8, 8
	// Graphs up to this order are known by their edges alone.
	tinyOrder = 7
)

type vertexSet interface {
	[1]uint64 | [2]uint64 | [3]uint64 | [4]uint64
}

// densePart returns Node Kayles on a connected graph, unless it is better to label its positions.
func densePart(space *rules.Space, part graph.Packed, tiny []tinyGraphs) (rules.Part, bool) {
	order := part.Order()
	if order < leastDenseOrder || order > mostDenseOrder || 2*part.Size()*sparseness < order*order {
		return rules.Part{}, false
	}
	switch (order + 63) / 64 {
	case 1:
		return asSets[[1]uint64](space, part, tiny)
	case 2:
		return asSets[[2]uint64](space, part, tiny)
	case 3:
		return asSets[[3]uint64](space, part, tiny)
	}
	return asSets[[4]uint64](space, part, tiny)
}

func asSets[S vertexSet](space *rules.Space, part graph.Packed, tiny []tinyGraphs) (rules.Part, bool) {
	var all S
	closed := make([]S, part.Order())
	for u := range closed {
		all[u/64] |= 1 << (u % 64)
		closed[u][u/64] |= 1 << (u % 64)
	}
	for i := range part.Size() {
		u, w, _ := part.Edge(i)
		closed[u][w/64] |= 1 << (w % 64)
		closed[w][u/64] |= 1 << (u % 64)
	}
	first := denseMover[S]{closed: closed, work: space.Games().Budget()}
	if after := first.members(without(all, closed[0]), nil); len(first.onePerOrbit(after))*mostOrbit < len(after) {
		return rules.Part{}, false
	}
	return rules.NewSolver(space, rules.Ruleset[S]{
		NewMoves: func(r *rules.Reducer[S]) func(S, rules.Player, *rules.Options[S]) {
			games := r.Worker().Games()
			m := &denseMover[S]{closed: closed, work: games.Budget(), tiny: &tiny[r.Worker().Number()]}
			for n := range m.nimbers {
				m.nimbers[n] = games.Nimber(number.Int(int64(n)))
			}
			return m.moves
		},
		Ends: true, Impartial: true, Size: count[S], Label: "node_kayles in " + string(part),
	}).Part(all, false), true
}

func without[S vertexSet](s, t S) S {
	for i := range len(s) {
		s[i] &^= t[i]
	}
	return s
}

func count[S vertexSet](s S) (members int) {
	for i := range len(s) {
		members += bits.OnesCount64(s[i])
	}
	return members
}

// denseMover gives one worker the moves in connected sets of a graph's vertices.
type denseMover[S vertexSet] struct {
	closed  []S // each vertex with its neighbours
	work    *budget.Budget
	tiny    *tinyGraphs
	nimbers [tinyOrder + 1]game.Game
	movers  []uint8
}

func (*denseMover[S]) members(s S, list []uint8) []uint8 {
	for i := range len(s) {
		for word := s[i]; word != 0; word &= word - 1 {
			list = append(list, uint8(64*i+bits.TrailingZeros64(word)))
		}
	}
	return list
}

func (m *denseMover[S]) adjacent(u, w uint8) uint64 {
	return m.closed[u][int(w/64)%len(m.closed[u])] >> (w % 64) & 1
}

// onePerOrbit returns a vertex from each orbit of the graph on these.
func (m *denseMover[S]) onePerOrbit(vertices []uint8) (chosen []uint8) {
	g := graph.Graph{Colours: make([]graph.Colour, len(vertices))}
	for i, u := range vertices {
		for j := i + 1; j < len(vertices); j++ {
			if m.adjacent(u, vertices[j]) != 0 {
				g.Edges = append(g.Edges, [2]int{i, j})
			}
		}
	}
	var labeller graph.Labeller
	labeller.Label(m.work, &g)
	for i, u := range vertices {
		if labeller.Orbit(i) == i {
			chosen = append(chosen, u)
		}
	}
	return chosen
}

func (m *denseMover[S]) moves(s S, player rules.Player, options *rules.Options[S]) {
	m.movers = m.members(s, m.movers[:0])
	movers := m.movers
	if 2*len(movers) > len(m.closed) {
		// Only the first moves leave any symmetry.
		movers = m.onePerOrbit(movers)
	}
	for _, u := range movers {
		options.Move(player)
		var nimber uint8
		for rest := without(s, m.closed[u]); count(rest) > 0; {
			if count(rest) <= tinyOrder {
				nimber ^= m.tinyNimber(rest)
				break
			}
			part := m.firstComponent(rest)
			if count(part) <= tinyOrder {
				nimber ^= m.tinyNimber(part)
			} else {
				options.Add(part, false)
			}
			rest = without(rest, part)
		}
		if nimber != 0 {
			options.AddValue(m.nimbers[nimber])
		}
		if options.Enough() {
			return
		}
	}
}

func (m *denseMover[S]) firstComponent(s S) S {
	var seed, seen S
	first := 0
	for s[first] == 0 {
		first++
	}
	seed[first] = s[first] & -s[first]
	return bitboard.Fill(seed, s, func(reached S) S {
		front := without(reached, seen)
		seen = reached
		for i := range len(s) {
			for word := front[i]; word != 0; word &= word - 1 {
				near := &m.closed[64*i+bits.TrailingZeros64(word)]
				for k := range len(s) {
					reached[k] |= s[k] & (*near)[k]
				}
			}
		}
		return reached
	})
}

func (m *denseMover[S]) tinyNimber(s S) uint8 {
	var room [tinyOrder]uint8
	vertices, code := m.members(s, room[:0]), uint64(1)
	for i, u := range vertices {
		for _, w := range vertices[:i] {
			code = code<<1 | m.adjacent(u, w)
		}
	}
	if *m.tiny == nil {
		*m.tiny = make(tinyGraphs, 2<<(tinyOrder*(tinyOrder-1)/2))
	}
	if (*m.tiny)[code] == 0 {
		var reached uint8
		for _, u := range vertices {
			if rest := without(s, m.closed[u]); count(rest) > 0 {
				reached |= 1 << m.tinyNimber(rest)
			} else {
				reached |= 1
			}
		}
		(*m.tiny)[code] = uint8(bits.TrailingZeros8(^reached)) + 1
	}
	return (*m.tiny)[code] - 1
}

// tinyGraphs has one more than the nimber of a graph, or 0. Its index is a 1, and then a bit for each pair of vertices.
type tinyGraphs []uint8
