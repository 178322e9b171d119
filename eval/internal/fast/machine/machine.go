package machine

import (
	"cgt/eval/game"
	"cgt/eval/rules"
)

// Status tells how a run has ended.
type Status uint8

// Running is also what a [Sink] returns to have the body go on.
const (
	Running Status = iota
	Finished
	Failed
)

// Sink takes the moves that a body offers.
type Sink interface {
	// Take is given one option, or what the position is. The parts are only good until it returns.
	Take(player rules.Player, parts []Part) Status
}

// Table is a sink for positions whose arguments are small integers, which it takes without keys.
type Table interface {
	Sink
	// TakeTerms is Take for positions whose arguments are in the registers.
	TakeTerms(offer *Offering, registers *[Registers]int64) Status
	// TakeAll is TakeTerms for every round of a stride, in an offer of one or two positions.
	TakeAll(offer *Offering, stride *Stride) Status
}

// Oracle answers a query, whose arguments are in the machine, or returns Unset.
type Oracle func(m *Machine, query int) int64

// Machine runs a program on one goroutine.
type Machine struct {
	Heap
	Registers [Registers]int64
	// Steps counts the rounds of loops and the calls, as a measure of work.
	Steps int64
	// FailedAt is the instruction that the last failed run could not do, unless that was for its sink to say. At first it is -1.
	FailedAt int

	// View must be set with the table that it is of.
	View View
	// Options may be set with a sink that would only pass a lone position on to them.
	Options *rules.Options[uint64]

	shared

	sink   Sink
	table  Table // the sink, if it is one
	wanted rules.Player
	parts  []Part
	single [1]Part

	// pooled is how much of the heap is a copy of the pool, and lasting how much outlives the run.
	pooled, lasting int
	// building has the items of the lists that have been begun. The heap up to kept holds some of them.
	building []int64
	kept     int
	scratch  []int64
	rewriter rewriter

	writer keyWriter
	stride Stride
	calls  callStack
}

// shared is what the machines of one goroutine have in common.
type shared struct {
	program *Program
	code    []packed
	keys    *Keys
	games   *game.Store
	oracle  Oracle
	// soleArgument is set if each position is one value without lists in it, whose key is quickly made.
	soleArgument       Kind
	cellBits, cellMask int64
	filters            []filterResult
}

// New returns a machine whose games are in the store. Machines that exchange positions must share their keys.
func New(program *Program, keys *Keys, games *game.Store, oracle Oracle) *Machine {
	m := &Machine{shared: shared{program: program, keys: keys, games: games, oracle: oracle}, FailedAt: -1}
	m.budget = games.Budget()
	copy(m.Registers[:], program.Initial)
	m.cellBits, m.cellMask = int64(program.CellBits), 1<<program.CellBits-1
	if bodies := program.Bodies; len(bodies) == 1 && len(bodies[0].Params) == 1 && !bodies[0].Params[0].Type.isNested() {
		m.soleArgument = bodies[0].Params[0].Type.Kind
	}
	m.code = program.pack(m.soleArgument.isOwnKey())
	if len(program.Filters) > 0 {
		m.filters = make([]filterResult, 1<<filterBits)
	}
	return m
}

// Inner returns a machine that runs while this one waits, and shares what that knows of the program.
func (m *Machine) Inner() *Machine {
	inner := &Machine{shared: m.shared, FailedAt: -1}
	inner.budget = m.budget
	copy(inner.Registers[:], m.program.Initial)
	return inner
}

// Reset frees all lists but those of the pool.
func (m *Machine) Reset() {
	m.words = m.words[:m.pooled]
	if pool := m.program.Pool.words; len(pool) > m.pooled {
		m.Add(pool[m.pooled:])
		m.pooled = len(pool)
	}
}

// SendMoves says where the runs that follow put their moves, and whose moves are needed.
func (m *Machine) SendMoves(sink Sink, table Table, wanted rules.Player) {
	m.sink, m.table, m.wanted, m.View, m.Options = sink, table, wanted, View{}, nil
}

// HasView reports whether the view with this list has been set since the last call of SendMoves, which wanted the same moves.
func (m *Machine) HasView(seen []uint32, wanted rules.Player) bool {
	return len(m.View.Seen) > 0 && &m.View.Seen[0] == &seen[0] && m.wanted == wanted
}

// Run runs the code at a place, on the lists and registers that have been set since the last Reset.
func (m *Machine) Run(start int) Status {
	m.lasting, m.kept, m.building = len(m.words), 0, m.building[:0]
	m.calls.reset()
	return m.run(start)
}

// Lasts reports whether a list was there when the run began, and so stays as it is.
func (m *Machine) Lasts(list int64) bool { return startOf(list)+lengthOf(list) <= m.lasting }

// Load makes the position with this key the arguments of its body, and returns that.
func (m *Machine) Load(key uint64) *Body {
	m.Reset()
	return m.decode(key)
}

func (m *Machine) fail(next int) Status {
	m.FailedAt = next - 1
	return Failed
}
