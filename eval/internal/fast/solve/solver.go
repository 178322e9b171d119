// Package solve answers questions about the positions of a specialised ruleset.
//
// Values come from the one reducer, on all cores, with keys for positions. Two cases have a quicker way.
// Positions that are a few small integers are cells of a [table]. And who wins a position without sums is
// found from who wins its options, which stops at the first winning move.
package solve

import (
	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/specialise"
	"cgt/eval/number"
	"cgt/eval/rules"
)

const (
	// So many positions are reduced in full before a search may pass any over, so that a cycle or an error
	// in a small game is always met.
	checkedPositions = 256
	// Each query that waits for another has a machine of its own.
	maxNestedQueries = 500
	// Each also has a copy of the constants, and all those copies may have so many words.
	maxCopiedWords = 1 << 22
	// A heap this far below 0 most likely comes of a move without its guard, which the interpreter reports.
	lowestArgument = -1 << 14
	// The heaps in lists are looked at only once in so many positions.
	listsCheckedEvery = 1024
)

// Solver has the memos of one program.
type Solver struct {
	*specialise.Ruleset
	space *rules.Space
	games *game.Store
	keys  *machine.Keys
	// lasting is nil unless progress is kept in a store.
	lasting *lasting
	// machines has one for each query that is under way, and depth counts those that wait.
	machines []*machine.Machine
	depth    int

	// tabular says that positions are still kept in tables.
	tabular  bool
	nimbers  nimberTable
	outcomes [2]*outcomes // in normal and in misère play
	values   *rules.Solver[uint64]
	listing  listing
	misereChecks

	// allowance is how many more positions may be expanded, if it is not negative.
	allowance, unchecked int
	// Expanded counts the positions whose moves the first worker has listed.
	Expanded int64
	// Failure is the instruction at which the last answer failed, or -1 if its play has no end.
	Failure int
	// Depth is about how long its line of play was then.
	Depth int64
}

// New returns a solver that knows nothing yet.
func New(ruleset *specialise.Ruleset, space *rules.Space) *Solver {
	s := &Solver{Ruleset: ruleset, space: space, games: space.Games(), keys: machine.NewKeys(space.Games().Budget()), allowance: -1, unchecked: checkedPositions}
	s.tabular = len(s.Bodies) == 1 && len(s.Queries) == 0 && len(s.Bodies[0].Params) > 0
	for _, param := range s.Bodies[0].Params {
		s.tabular = s.tabular && param.Type.IsAxis()
	}
	return s
}

// Heap returns an empty heap for the arguments of the next question.
func (s *Solver) Heap() *machine.Heap {
	s.depth = 0
	m := s.machine()
	m.Reset()
	return &m.Heap
}

func (s *Solver) machine() *machine.Machine {
	if s.depth == len(s.machines) {
		s.addMachine()
	}
	return s.machines[s.depth]
}

func (s *Solver) addMachine() {
	if s.depth == 0 {
		s.machines = append(s.machines, machine.New(s.Program, s.keys, s.games, s.nested))
	} else {
		s.machines = append(s.machines, s.machines[0].Inner())
	}
}

// Key returns the key of a position of the first body.
func (s *Solver) Key(args []int64) uint64 {
	m := s.machine()
	return m.Key(0, s.load(m, args))
}

func (s *Solver) load(m *machine.Machine, args []int64) []machine.Slot {
	params := s.Bodies[0].Params
	for i, param := range params {
		m.Registers[param.Register] = args[i]
	}
	return params
}

// Answer returns what the query asks about a position of the first body, or [machine.Unset] if the
// interpreter must find it. The arguments are integers, or are in the last [Solver.Heap].
func (s *Solver) Answer(q *machine.Query, args []int64) int64 {
	s.depth, s.allowance, s.Failure, s.Depth = 0, -1, -1, 0
	p := position{args: args}
	if !s.tabular {
		p.key = s.Key(args)
	}
	if (q.Question >= machine.Outcome || s.searchesNimbers()) && !q.Misere && s.unchecked > 0 {
		before := s.Expanded
		s.allowance = s.unchecked
		g := s.value(&p)
		exhausted := s.allowance == 0
		s.allowance, s.unchecked = -1, s.unchecked-int(s.Expanded-before)
		if !exhausted {
			return s.byValue(q, g)
		}
	}
	if q.Misere && !s.Sums && !s.Braces && len(s.surveyed) < checkedPositions && !s.survey(s.keyOf(&p)) {
		return machine.Unset
	}
	return s.answer(q, &p)
}

// position has its arguments, or its key, or both.
type position struct {
	args []int64
	key  uint64
}

func (s *Solver) keyOf(p *position) uint64 {
	if p.key == 0 {
		p.key = s.Key(p.args)
	}
	return p.key
}

func (s *Solver) hasRoomAt(depth int) bool {
	return depth < maxNestedQueries && depth*s.Pool.Size() <= maxCopiedWords
}

// nested answers a query of a body.
func (s *Solver) nested(m *machine.Machine, index int) int64 {
	if !s.hasRoomAt(s.depth) {
		return machine.Unset
	}
	q := &s.Queries[index]
	p := position{key: m.Key(q.Ruleset, q.Args)}
	s.depth++
	answer := s.answer(q, &p)
	s.depth--
	return answer
}

func (s *Solver) answer(q *machine.Query, p *position) int64 {
	switch {
	case q.Question == machine.Grundy && !s.Partizan:
		return s.nimber(p)
	case q.Question < machine.Outcome:
		return s.byValue(q, s.value(p))
	case !s.Partizan:
		wins := s.wins(p, rules.Left, q.Misere)
		if wins == 1 && q.Question == machine.Outcome {
			return int64(rules.Both)
		}
		return wins
	case q.Question == machine.Wins && q.Player != rules.Both:
		return s.wins(p, q.Player, q.Misere)
	case q.Question == machine.Wins:
		// Only its value can show that the game is impartial.
		return s.byValue(q, s.value(p))
	}
	left := s.wins(p, rules.Left, q.Misere)
	if left == machine.Unset {
		return left
	}
	right := s.wins(p, rules.Right, q.Misere)
	if right == machine.Unset {
		return right
	}
	return left*int64(rules.Left) | right*int64(rules.Right)
}

func (s *Solver) byValue(q *machine.Query, value int64) int64 {
	if value == machine.Unset || q.Question == machine.Value {
		return value
	}
	g := game.Game(value)
	size, isNimber := s.games.AsNimber(g)
	n, fits := size.Int64()
	switch {
	case q.Question == machine.Grundy && isNimber && fits:
		return n
	case q.Question == machine.Grundy || q.Misere || q.Player == rules.Both && !isNimber:
		return machine.Unset
	case q.Question == machine.Wins:
		return min(int64(s.winnersOf(g)&q.Player), 1)
	}
	return int64(s.winnersOf(g))
}

// winnersOf returns the players who win a game moving first.
func (s *Solver) winnersOf(g game.Game) rules.Player {
	return [...]rules.Player{game.Greater: rules.Left, game.Less: rules.Right, game.Confused: rules.Both}[s.games.Compare(g, game.Zero)]
}

func (s *Solver) value(p *position) int64 {
	if s.Partizan {
		return s.reduce(func(values *rules.Solver[uint64]) int64 { return int64(values.Value(s.keyOf(p))) })
	}
	n := s.nimber(p)
	if n == machine.Unset {
		return n
	}
	return int64(s.games.Nimber(number.Int(n)))
}

func (s *Solver) nimber(p *position) int64 {
	if s.tabular && s.nimbers == nil {
		s.nimbers = newNimbers[uint8](s)
	}
	for s.tabular {
		switch n, trouble := s.nimbers.nimber(p.args); trouble {
		case tooNarrow:
			s.nimbers = newNimbers[uint32](s)
		case tooSparse:
			if !s.leaveTables() {
				return machine.Unset
			}
		default:
			return n
		}
	}
	if s.searchesNimbers() && s.unchecked <= 0 && s.depth == 0 {
		return s.reduce(func(values *rules.Solver[uint64]) int64 { return int64(values.NimberBySearch(s.keyOf(p))) })
	}
	return s.reduce(func(values *rules.Solver[uint64]) int64 { return int64(values.Nimber(s.keyOf(p))) })
}

// searchesNimbers reports that a Grundy value may come from a search. That pays most where positions fall apart.
func (s *Solver) searchesNimbers() bool { return s.Sums && !s.Partizan && !s.tabular }

// leaveTables reports whether to go on by keys. Those of a list are shorter than those of its items one by one.
func (s *Solver) leaveTables() bool {
	s.tabular, s.nimbers, s.outcomes = false, nil, [2]*outcomes{}
	return !s.Spreads
}

// IsTabular reports whether positions are still kept in tables.
func (s *Solver) IsTabular() bool { return s.tabular }

// wins returns 1 if the player wins moving first, 0 if not, or Unset.
func (s *Solver) wins(p *position, player rules.Player, misere bool) int64 {
	switch {
	case misere && (s.Sums || s.Braces):
		return machine.Unset
	case s.Sums && s.tabular && !s.Partizan:
		return min(s.nimber(p), 1)
	case s.Sums:
		return s.reduce(func(values *rules.Solver[uint64]) int64 { return truth(values.Wins(s.keyOf(p), player)) })
	}
	for {
		known := &s.outcomes[truth(misere)]
		if *known == nil {
			*known = newOutcomes(s, misere)
		}
		wins, trouble := (*known).wins(p, player)
		if trouble != tooSparse || !s.leaveTables() {
			return wins
		}
	}
}

func truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// run runs a body on the first worker, for a position whose arguments are loaded.
func (s *Solver) run(m *machine.Machine, body *machine.Body) machine.Status {
	if s.allowance == 0 {
		return machine.Failed
	}
	s.allowance = max(s.allowance-1, -1)
	s.Expanded++
	for _, param := range body.Params {
		word := m.Registers[param.Register%machine.Registers]
		if word < lowestArgument || s.Expanded%listsCheckedEvery == 0 && holdsTooLow(m, param.Type, word) {
			s.Failure, s.Depth = -1, -2*lowestArgument
			return machine.Failed
		}
	}
	status := m.Run(body.Start)
	if status == machine.Failed && m.FailedAt >= 0 {
		s.Failure, m.FailedAt = m.FailedAt, -1
	}
	return status
}

// holdsTooLow reports whether a value has an integer below lowestArgument anywhere in it.
func holdsTooLow(m *machine.Machine, t *machine.Type, word int64) bool {
	if t.Kind != machine.List && t.Kind != machine.Tuple {
		return t.Kind == machine.Int && word < lowestArgument
	}
	for i, item := range m.Items(word) {
		itemType := t.Item
		if t.Kind == machine.Tuple {
			itemType = t.Fields[i]
		}
		if holdsTooLow(m, itemType, item) {
			return true
		}
	}
	return false
}

func (s *Solver) budget() *budget.Budget { return s.games.Budget() }
