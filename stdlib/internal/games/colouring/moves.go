package colouring

import (
	"slices"

	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/shape/graph"
	"cgt/stdlib/internal/theory/heap"
)

// mover gives one worker the moves of parts.
type mover struct {
	*divider
	games *game.Store
	// impartial says that either player may make either side's moves.
	impartial bool
	// dawson is Node Kayles on paths, which as a heap game has a period. It is nil in the other games.
	dawson heap.Rules

	part  graph.Graph
	after []graph.Colour
	// denied has for each vertex how many moves of the opponent a move there takes away.
	denied []int
}

func newMover(games *game.Store, ban Ban, impartial bool) *mover {
	m := &mover{divider: newDivider(games.Budget(), ban), games: games, impartial: impartial}
	if ban.isNodeKayles() {
		code, _ := heap.ParseCode("0.137")
		m.dawson = heap.NewCatalog(m.work).Octal(code)
	}
	return m
}

func (m *mover) moves(part graph.Packed, wanted rules.Player, options *rules.Options[graph.Packed]) {
	part.Unpack(&m.part)
	movers := []rules.Player{rules.Left, rules.Right}
	if m.dawson != nil {
		movers = []rules.Player{rules.Both}
		if isPath(&m.part) {
			options.Equals()
			options.AddValue(m.pathValue(&m.part))
			return
		}
	}
	m.Reset(m.work, &m.part)
	for _, player := range movers {
		if player&wanted == 0 {
			continue
		}
		onlyDenies := m.ban(player) == player.Opponent() && !m.impartial
		if onlyDenies {
			m.countDenied(player.Opponent())
		}
		for u, open := range m.part.Colours {
			if rules.Player(open)&player != 0 && (!onlyDenies || !m.isDominated(u, player)) {
				m.after = append(m.after[:0], m.part.Colours...)
				m.take(m.after, u, player)
				options.Move(player)
				m.addParts(options)
				if options.Enough() {
					return
				}
			}
		}
	}
}

// addParts adds what is left after a move. A lone vertex is worth 1, -1 or *.
func (m *mover) addParts(options *rules.Options[graph.Packed]) {
	var lone [rules.Both + 1]int64
	m.Split(m.work, m.after, m.linked[:], func(part *graph.Graph) {
		switch {
		case part.Order() == 1 && m.impartial:
			lone[rules.Both]++
		case part.Order() == 1:
			lone[part.Colours[0]]++
		case m.dawson != nil && isPath(part):
			options.AddValue(m.pathValue(part))
		default:
			options.Add(m.fold(part))
		}
	})
	if moves := lone[rules.Left] - lone[rules.Right]; moves != 0 {
		options.AddValue(m.games.Number(number.Int(moves)))
	}
	if lone[rules.Both]%2 == 1 {
		options.AddValue(m.games.Nimber(number.Int(1)))
	}
}

func isPath(connected *graph.Graph) bool {
	return len(connected.Edges) < connected.Order() && slices.Max(connected.Degrees()) <= 2
}

func (m *mover) pathValue(path *graph.Graph) game.Game {
	return m.games.Nimber(m.dawson.Grundy(number.Int(int64(path.Order()))))
}

func (m *mover) isOpen(u int, player rules.Player) bool {
	return rules.Player(m.part.Colours[u])&player != 0
}

func (m *mover) countDenied(opponent rules.Player) {
	m.denied = append(m.denied[:0], make([]int, m.part.Order())...)
	for u, neighbours := range m.Neighbours {
		if m.isOpen(u, opponent) {
			m.denied[u]++
			for _, w := range neighbours {
				m.denied[w]++
			}
		}
	}
}

// isDominated reports whether, in Snort, another move denies the opponent every vertex that the one at w does.
// Let a move at u do so, and A be what is left after both. Then u leaves A and a free move at w. What w leaves becomes just that
// if the opponent is also denied the rest of what u denies, which cannot help the opponent. Of two moves that deny the same, the first stays.
func (m *mover) isDominated(w int, player rules.Player) bool {
	opponent := player.Opponent()
	dominates := func(u int) bool {
		if !m.isOpen(u, player) || m.denied[u] < m.denied[w] || m.denied[u] == m.denied[w] && u >= w {
			return false
		}
		spares := func(x int) bool {
			if x == u || !m.isOpen(x, opponent) {
				return false
			}
			_, isNear := slices.BinarySearch(m.Neighbours[u], x)
			return !isNear
		}
		return !spares(w) && !slices.ContainsFunc(m.Neighbours[w], spares)
	}
	// The other move is at or next to any vertex that this one denies. In a part, the opponent may take w or else all its neighbours.
	m.work.Poll()
	near := w
	if !m.isOpen(w, opponent) && len(m.Neighbours[w]) > 0 {
		near = m.Neighbours[w][0]
	}
	return dominates(near) || slices.ContainsFunc(m.Neighbours[near], dominates)
}
