package run

import (
	"math/bits"

	"cgt/eval/budget"
	"cgt/eval/rules"
	"cgt/eval/store"
)

// positionTable has the positions of one frozen ruleset, each once, by the hash of its arguments.
// It probes linearly, and takes positions and their arguments from blocks, so that making one
// seldom allocates.
type positionTable struct {
	thread  *Thread
	ruleset *Function
	arity   int

	slots []positionSlot // a power of two of them
	count int

	blocks [][]Position
	// lastArgs has the arguments of the last block, unless each position has just one.
	lastArgs *list
	origins  map[*Site]*origin
	// returns is nil until a question has depended on the moves.
	returns *returnAudit
	// expansions counts the runs of the body, and warned says that a note has told of play far below 0.
	expansions uint
	warned     bool
	quick      Solver // made on first use
	// interpreted counts the runs of the body.
	interpreted int64
	// lanes is nil until it is needed for a store.
	lanes *[2]*store.Lane
}

// origin is what the positions that were made at one place share.
type origin struct {
	table *positionTable
	Made  *Site
}

// here returns the origin of the positions that are made now.
func (t *positionTable) here() *origin {
	o := t.origins[t.thread.At]
	if o == nil {
		if t.origins == nil {
			t.origins = map[*Site]*origin{}
		}
		o = &origin{t, t.thread.At}
		t.origins[t.thread.At] = o
	}
	return o
}

// positionSlot is no pointer, which spares the garbage collector the largest array of all.
type positionSlot struct {
	// tag is the high half of the hash, which is the best mixed. It is 0 only in a free slot.
	tag uint32
	// place is the number of a block, and in the low bits that of a position within it.
	place uint32
}

// Blocks grow with the table up to this many positions, the fewest that Go aligns with the cache lines.
// One position in use keeps its whole block alive.
const maxPositionBlock = 512

func (t *positionTable) tagOf(args []Value) uint32 {
	return uint32(t.thread.hashItems(args, byForm)>>32) | 1
}

func (t *positionTable) at(slot positionSlot) *Position {
	return &t.blocks[slot.place/maxPositionBlock][slot.place%maxPositionBlock]
}

// find returns the position with these arguments, which it makes if there is none.
func (t *positionTable) find(tag uint32, args []Value) *Position {
	if 4*t.count >= 3*len(t.slots) {
		t.grow()
	}
	at := homeSlot(tag, t.slots)
	for ; t.slots[at].tag != 0; at = (at + 1) & (len(t.slots) - 1) {
		if slot := t.slots[at]; slot.tag == tag {
			if p := t.at(slot); t.thread.sameItems(p.args(), args, byForm) {
				return p
			}
		}
	}
	t.slots[at] = positionSlot{tag, t.add(args)}
	return t.at(t.slots[at])
}

// add makes a position, and returns its place.
func (t *positionTable) add(args []Value) uint32 {
	last := len(t.blocks) - 1
	if last < 0 || len(t.blocks[last]) == cap(t.blocks[last]) {
		size := min(t.count+1, maxPositionBlock)
		t.blocks = append(t.blocks, make([]Position, 0, size))
		last++
		if t.arity != 1 {
			t.lastArgs = &list{items: make([]Value, size*t.arity)}
		}
	}
	used := len(t.blocks[last])
	t.blocks[last] = t.blocks[last][:used+1]
	p := &t.blocks[last][used]
	p.origin = t.here()
	if t.arity != 1 {
		p.held[0] = Value{t.lastArgs, int64(used * t.arity)}
	}
	for i, arg := range args {
		p.args()[i] = WithoutSummands(arg)
	}
	p.Form.Become(p)
	t.count++
	return uint32(last*maxPositionBlock + used)
}

func homeSlot(tag uint32, slots []positionSlot) int {
	at, _ := bits.Mul64(uint64(tag)<<32, uint64(len(slots)))
	return int(at)
}

// The slots of a table must not outnumber the tags.
const maxPositions = 1 << 30

func (t *positionTable) grow() {
	if t.count > maxPositions {
		budget.Exceed("this ruleset has too many positions: the limit is over a billion")
	}
	size := max(2*len(t.slots), 4)
	slots := budget.Make[positionSlot](t.thread.Budget, size)
	for _, slot := range t.slots {
		t.thread.Budget.Poll()
		if slot.tag == 0 {
			continue
		}
		at := homeSlot(slot.tag, slots)
		for slots[at].tag != 0 {
			at = (at + 1) & (size - 1)
		}
		slots[at] = slot
	}
	t.slots = slots
}

func (t *positionTable) Forget() {
	*t = positionTable{thread: t.thread, ruleset: t.ruleset, arity: t.arity}
}

// Position is a frozen ruleset with its arguments. It fills one cache line.
type Position struct {
	Form rules.Form
	*origin
	// held is the argument if there is just one, and otherwise a list of many with the place of the first.
	held [1]Value
}

func (p *Position) args() []Value {
	arity := p.table.arity
	if arity == 1 {
		return p.held[:]
	}
	all, _ := p.held[0].ref.(*list)
	return all.items[p.held[0].word:][:arity:arity]
}
