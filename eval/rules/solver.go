package rules

import (
	"cgt/eval/game"
	"cgt/eval/internal/search"
	"cgt/eval/store"
)

// Solver finds the values and outcomes of a ruleset's positions, and remembers them. Its methods are for the
// goroutine that runs the space. The ruleset's own functions may call only [Solver.On] and [Solver.Part].
type Solver[P comparable] struct {
	space    *Space
	ruleset  Ruleset[P]
	table    *Table[P]
	keys     *verdictKeys[P]
	sizes    *Table[P]     // nil unless the ruleset is impartial, and has no Size
	memo     *store.Memo   // may be nil
	reducers []*Reducer[P] // by worker, each made on first use
	// asked is the position that helpers join in.
	asked P

	// reach is for the search for who wins.
	reach *search.Reach
}

// NewSolver returns a solver whose memo the space may empty.
func NewSolver[P comparable](space *Space, ruleset Ruleset[P]) *Solver[P] {
	s := &Solver[P]{space: space, ruleset: ruleset, table: NewMapTable[P](), reducers: make([]*Reducer[P], len(space.workers))}
	AddWeakMemo(space, s.table)
	if ruleset.Impartial && ruleset.Size == nil {
		s.sizes = NewMapTable[P]()
		AddWeakMemo(space, s.sizes)
	}
	s.keys, s.reach = newVerdictKeys[P](ruleset.Label), search.NewReach()
	s.keys.given, s.memo = ruleset.Lasting, newMemo(space, &ruleset, s.keys)
	return s
}

// On returns the reducer of a worker. It shares the solver's memo, and calls no helpers.
func (s *Solver[P]) On(w *Worker) *Reducer[P] {
	if s.reducers[w.number] == nil {
		s.reducers[w.number] = newReducer(&s.ruleset, w, s.table, s.keys)
		s.reducers[w.number].lane, s.reducers[w.number].sizes = s.memo.Lane(w.number), s.sizes
	}
	return s.reducers[w.number]
}

func (s *Solver[P]) first() *Reducer[P] { return s.On(s.space.workers[0]) }

// Value returns the canonical form of the position. The other cores join in once that has proved to be much work.
func (s *Solver[P]) Value(position P) game.Game { return onAllCores(s, position, (*Reducer[P]).Value) }

// Nimber is Value for an impartial ruleset: it returns n for *n.
func (s *Solver[P]) Nimber(position P) int { return int(onAllCores(s, position, (*Reducer[P]).nimber)) }

// NimberBySearch is Nimber for a ruleset that gives only its moves. It uses the search for nimbers while that pays, so
// it need not visit every follower, nor meet a repeat among them.
func (s *Solver[P]) NimberBySearch(position P) int {
	if known, ok := s.table.Get(position); ok {
		return int(known)
	}
	return int(OnAllCores(s.space, func(w *Worker) uint32 { return s.On(w).nimberBySearch(position) }))
}

func onAllCores[P comparable, A answer](s *Solver[P], position P, find func(*Reducer[P], P) A) (found A) {
	r := s.first()
	if r.worker.task == nil {
		s.asked = position
	}
	r.worker.lead(s, func() { found = find(r, position) })
	return found
}

func (s *Solver[P]) join(w *Worker) { s.On(w).Value(s.asked) }

// Wins reports whether the player wins the position moving first. Both is for an impartial ruleset.
func (s *Solver[P]) Wins(position P, player Player) bool {
	if known, ok := s.table.Get(position); ok {
		if s.ruleset.Impartial {
			return known != 0
		}
		return winsFirst(s.space.games.Compare(game.Game(known), game.Zero), player)
	}
	if player == Both {
		player = Left
	}
	return s.space.partWins(s.Part(position, false), player)
}

// Part returns the position, or its negative, with its type hidden.
func (s *Solver[P]) Part(position P, negative bool) Part {
	return Part{&held[P]{s, position}, negative}
}

// held is a position with its solver. It is [solvable], and a folded one is a [search.Part].
type held[P comparable] struct {
	solver   *Solver[P]
	position P
}

func (h *held[P]) valueOnAllCores(negative bool) game.Game {
	return signed(h.solver.space.games, h.solver.Value(h.position), negative)
}

func (h *held[P]) valueOn(w *Worker) game.Game { return h.solver.On(w).Value(h.position) }

func (h *held[P]) isImpartial() bool { return h.solver.ruleset.Impartial }

func (h *held[P]) eitherSide() (Part, bool) {
	switch ruleset := &h.solver.ruleset; {
	case ruleset.Impartial:
		return Part{position: h}, true
	case ruleset.EitherSide != nil:
		return ruleset.EitherSide(h.position), true
	}
	return Part{}, false
}

func (h *held[P]) takeApart(negative bool, visit func(Part)) {
	h.solver.ruleset.takeApart(h.position, negative,
		func(part P, negative bool) { visit(h.solver.Part(part, negative)) },
		func(other Part) { other.position.takeApart(other.negative, visit) })
}

func (h *held[P]) ownSearch(beside game.Game) (wins func(Player) bool, offered bool) {
	if h.solver.ruleset.Winner == nil {
		return nil, false
	}
	return h.solver.ruleset.Winner(h.position, beside), true
}

func (h *held[P]) searchesNimbers() bool { return h.solver.ruleset.searchesNimbers() }

func (h *held[P]) size() int { return h.solver.first().size(h.position) }

func (h *held[P]) nimberOn(w *Worker) uint32 {
	return h.solver.On(w).searchNimber(h.position, h.solver.keys.of(h.position))
}

func (h *held[P]) isNimberOn(w *Worker, n uint32) bool {
	if known, ok := h.solver.table.Get(h.position); ok {
		return known == n
	}
	return h.solver.On(w).isNimber(h.position, h.solver.keys.of(h.position), n)
}
