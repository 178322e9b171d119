package machine

import (
	"encoding/binary"
	"slices"

	"cgt/eval/budget"
)

const (
	// Deeper recursion is left to the interpreter, which can go on in a new goroutine.
	maxCallDepth = 20_000
	// Arguments with more items are not worth a key.
	maxRememberedItems = 256
	// So many results are remembered on trust. Beyond them, results that have not been asked for again make a
	// routine keep only those that took so many steps.
	trustedResults, costlySteps = 1 << 14, 256
)

type callStack struct {
	// saved has the registers of the calls that wait for another.
	saved  []int64
	depth  int
	result int64
	memos  []callMemo // by routine
}

// callMemo has the results of a routine by the keys of its arguments.
type callMemo struct {
	short wordMap
	long  map[string]int64
	hits  int
	// fleeting says that some keys hold lists that the next run does not have.
	fleeting bool
}

func (s *callStack) reset() {
	s.saved, s.depth = s.saved[:0], 0
	for i := range s.memos {
		if s.memos[i].fleeting {
			s.memos[i] = callMemo{}
		}
	}
}

// call returns the result of a routine, or Unset.
func (m *Machine) call(index int, args []Slot) int64 {
	routine := &m.program.Routines[index]
	if !routine.Branches {
		return m.enter(routine, args)
	}
	if m.calls.memos == nil {
		m.calls.memos = make([]callMemo, len(m.program.Routines))
	}
	memo := &m.calls.memos[index]
	key := m.callKey(routine, memo, args)
	result, known := memo.get(key)
	if known {
		memo.hits++
		return result
	}
	before := m.Steps
	result = m.enter(routine, args)
	size := memo.short.count + len(memo.long)
	if result != Unset && (size < trustedResults+8*memo.hits || m.Steps-before >= costlySteps) {
		memo.put(m.budget, key, result)
	}
	return result
}

func (m *Machine) enter(routine *Routine, args []Slot) int64 {
	calls, registers, mark := &m.calls, m.Registers[routine.First:routine.End], len(m.words)
	if calls.depth == maxCallDepth {
		return Unset
	}
	m.step()
	calls.saved, calls.depth = append(calls.saved, registers...), calls.depth+1
	m.scratch = m.scratch[:0]
	for _, arg := range args {
		m.scratch = append(m.scratch, m.Registers[arg.Register&mask])
	}
	for i, arg := range m.scratch {
		m.Registers[routine.Params[i].Register&mask] = arg
	}
	if m.run(routine.Start) == Failed {
		return Unset
	}
	rest := len(calls.saved) - len(registers)
	copy(registers, calls.saved[rest:])
	calls.saved, calls.depth = calls.saved[:rest], calls.depth-1
	if !routine.Result.InHeap() {
		m.words = m.words[:mark]
	}
	return calls.result
}

// callKey is short if it fits a word. The zero callKey is for a call that is not remembered.
type callKey struct {
	short uint64
	long  string
}

// ShortKey returns a word that differs for different contents of the registers, or 0 if they are too long for that.
func (m *Machine) ShortKey(args []Slot) uint64 {
	if key := m.evenKey(args); key != 0 {
		return key
	}
	m.writer.reset()
	for _, arg := range args {
		word := m.Registers[arg.Register&mask]
		if arg.Type.InHeap() && lengthOf(word) > maxRememberedItems {
			return 0
		}
		m.encode(arg.Type, word)
	}
	key, ok := m.writer.short()
	return key * uint64(truth(ok))
}

// evenKey gives each argument an equal share of a word, and returns 0 unless they are no lists and fit. The keys of a writer are odd.
func (m *Machine) evenKey(args []Slot) uint64 {
	key, width := uint64(1), 62/uint8(min(max(len(args), 1), 63))
	for _, arg := range args {
		word := uint64(m.Registers[arg.Register&mask])
		if word>>width != 0 || arg.Type.InHeap() {
			return 0
		}
		key = key<<width | word
	}
	return key << 1
}

func (m *Machine) callKey(routine *Routine, memo *callMemo, args []Slot) callKey {
	if key := m.evenKey(args); key != 0 {
		return callKey{short: key}
	}
	w := &m.writer
	w.reset()
	for i, slot := range args {
		t, arg := routine.Params[i].Type, m.Registers[slot.Register&mask]
		// A list that outlives the run is known by its place, however long it is.
		byPlace := t.InHeap() && m.Lasts(arg) && lengthOf(arg) > 8
		switch {
		case byPlace:
			memo.fleeting = memo.fleeting || startOf(arg) >= m.pooled
			t = IntType
		case t.InHeap() && lengthOf(arg) > maxRememberedItems:
			return callKey{}
		}
		w.write(uint64(truth(byPlace)), 1)
		m.encode(t, arg)
	}
	if short, ok := w.short(); ok {
		return callKey{short: short}
	}
	words := w.long()
	text := slices.Grow([]byte(nil), len(words)*wordBytes)
	for _, word := range words {
		text = binary.LittleEndian.AppendUint64(text, word)
	}
	return callKey{long: string(text)}
}

func (c *callMemo) get(key callKey) (result int64, known bool) {
	if key.short != 0 {
		return c.short.get(key.short)
	}
	result, known = c.long[key.long]
	return result, known
}

func (c *callMemo) put(b *budget.Budget, key callKey, result int64) {
	if c.long == nil {
		c.long = map[string]int64{}
	}
	if key.short != 0 {
		c.short.put(b, key.short, result)
	} else if key.long != "" {
		c.long[key.long] = result
	}
}
