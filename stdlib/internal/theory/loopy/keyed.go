package loopy

import (
	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
)

// keyedGraph has the solved positions of a ruleset that gives its moves by keys, so that no form is made of them.
type keyedGraph struct {
	ruleset  rules.Keyed
	solution retrograde
	vertices
	// touched keeps the compiler from dropping the reads ahead.
	touched uint64
}

const (
	// The moves of so many vertices are looked up together.
	expandedTogether = 32
	// A longer chain of returns is left to the explorer, which finds those that never end.
	maxKeyedReturns = 64
)

// keyedDepths is depths for short games, and positions of one ruleset that has keys.
func (s *Solver) keyedDepths(forms []*rules.Form) ([][2]depth, bool) {
	var ruleset rules.Keyed
	roots := make([]rules.KeyedOption, len(forms))
	for i, f := range forms {
		if !s.IsLoopy(f) {
			continue
		}
		own, root := s.keyOf(f)
		if own == nil || ruleset != nil && own != ruleset {
			return nil, false
		}
		ruleset, roots[i] = own, root
	}
	// A ruleset whose keys have failed has no graph.
	g, tried := s.keyed[ruleset]
	if ruleset == nil || tried && g == nil {
		return nil, false
	}
	if g == nil {
		g = &keyedGraph{ruleset: ruleset, solution: retrograde{store: s.store}}
	}
	// The graph is put back only when it is whole.
	delete(s.keyed, ruleset)
	starts := make([]int32, len(forms))
	for i, root := range roots {
		if root.Key == 0 {
			root.Short = s.space.Value(forms[i])
		}
		starts[i] = g.vertex(root)
	}
	if !g.extend() {
		s.keyed[ruleset] = nil
		return nil, false
	}
	s.keyed[ruleset] = g
	return budget.Map(s.budget, starts, g.solution.depths), true
}

// keyOf returns nil unless f is one position with a key, or its negative.
func (s *Solver) keyOf(f *rules.Form) (ruleset rules.Keyed, root rules.KeyedOption) {
	var position rules.KeyedPosition
	summands := 0
	s.space.Summands(f, func(summand *rules.Form, count number.Number) {
		summands++
		if count.Abs().Cmp(number.Int(1)) == 0 {
			position, _ = summand.Position().(rules.KeyedPosition)
			root.Negative = count.Sign() < 0
		}
	})
	if summands == 1 && position != nil {
		ruleset, root.Key = position.Keyed()
	}
	return ruleset, root
}

// extend solves the new vertices and all that they lead to, and reports false if the ruleset gives up.
func (g *keyedGraph) extend() bool {
	b := g.solution.store.budget
	var moves []keyedMove
	for first := g.solution.solved; first < g.words.length; {
		b.Poll()
		end := min(first+expandedTogether, g.words.length)
		moves = moves[:0]
		for v := first; v < end; v++ {
			var ok bool
			moves, ok = g.appendMoves(moves, v)
			if !ok {
				return false
			}
		}
		g.addMoves(moves)
		b.Count(int64(end - first))
		first = end
	}
	g.solution.solve()
	return true
}

// keyedMove is a move from a vertex. One without a player follows the last.
type keyedMove struct {
	rules.KeyedOption
	from, to int32
}

// appendMoves adds the moves of a vertex, or solves it if it is a short game.
func (g *keyedGraph) appendMoves(moves []keyedMove, v int32) ([]keyedMove, bool) {
	word, kind := *g.words.at(v), *g.kinds.at(v)
	for returns := 0; kind != shortGame; returns++ {
		options, ok := g.ruleset.Options(word)
		if !ok || returns == maxKeyedReturns {
			return nil, false
		}
		if len(options) > 0 && options[0].Player == 0 {
			word, kind = vertexOf(g.signed(options[0], kind))
			continue
		}
		for _, option := range options {
			moves = append(moves, keyedMove{KeyedOption: g.signed(option, kind), from: v})
		}
		return append(moves, keyedMove{from: v}), true
	}
	g.solution.short(v, game.Game(word))
	return moves, true
}

// signed returns an option as it is in a position of that kind.
func (g *keyedGraph) signed(option rules.KeyedOption, kind vertexKind) rules.KeyedOption {
	if kind == negative {
		option.Short, option.Negative, option.Player = g.solution.store.games.Neg(option.Short), !option.Negative, option.Player.Opponent()
	}
	return option
}

func vertexOf(option rules.KeyedOption) (word uint64, kind vertexKind) {
	switch {
	case option.Key == 0:
		return uint64(option.Short), shortGame
	case option.Negative:
		return option.Key, negative
	}
	return option.Key, positive
}

func (g *keyedGraph) vertex(option rules.KeyedOption) int32 {
	word, kind := vertexOf(option)
	return g.number(g.solution.store.budget, word, kind)
}

// addMoves looks up all the moves before it adds any. Each table is first only read, so that the misses of the cache overlap.
func (g *keyedGraph) addMoves(moves []keyedMove) {
	r, touched := &g.solution, uint64(0)
	for i := range moves {
		touched += g.slots[g.home(tagOf(moves[i].Key, positive))]
	}
	for i := range moves {
		if moves[i].Player != 0 {
			moves[i].to = g.vertex(moves[i].KeyedOption)
		}
	}
	r.reach(g.words.length - 1)
	for i := range moves {
		touched += uint64(*r.arrivals.last.at(max(moves[i].to-r.solved, 0)))
	}
	g.touched = touched
	for _, move := range moves {
		if move.Player == 0 {
			r.finish(move.from)
		} else {
			r.move(move.from, move.to, move.Player)
		}
	}
}
