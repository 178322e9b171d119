package fast

import (
	"slices"
	"sync/atomic"

	"cgt/eval/budget"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/solve"
	"cgt/eval/internal/fast/specialise"
	"cgt/eval/internal/run"
	"cgt/eval/rules"
	"cgt/lang"
)

const (
	// Less work is left to the interpreter, which also remembers how each number was added up.
	leastSteps = 256
	// So many items can be turned into words or back in the time of one round of a loop.
	wordsPerStep = 4
	// A machine that has needed a larger heap, besides that for its constants, is not kept.
	keptHeap = 1 << 16
)

// Variable is where a frame has a name: in a slot, or while that is empty in a cell. Either may be -1.
type Variable struct{ Slot, Cell int }

// RunningFunction is the function that the frame is of.
var RunningFunction = Variable{Slot: -1, Cell: -1}

func (v Variable) get(f *run.Frame) (value run.Value) {
	if v == RunningFunction {
		return run.FunctionValue(f.Function())
	}
	if v.Slot >= 0 {
		value = run.Unboxed(f.Slots[v.Slot])
	}
	if !run.IsSet(value) && v.Cell >= 0 {
		return f.Cells[v.Cell].Get()
	}
	return value
}

func (v Variable) set(f *run.Frame, value run.Value) {
	if v.Slot >= 0 {
		f.Assign(v.Slot, value)
	} else {
		f.Cells[v.Cell].Set(value)
	}
}

// shared returns the cell that set changes, or nil if no function can have it.
func (v Variable) shared(f *run.Frame) *run.Cell {
	if v.Slot >= 0 {
		return f.CellIn(v.Slot)
	}
	return f.Cells[v.Cell]
}

// Region is a loop, or the return of an expression, that may run on a machine.
type Region struct {
	statement lang.Stmt
	source    *lang.Source
	variables map[string]Variable

	// All that follows is a memo of the first thread that runs the region.
	owner atomic.Pointer[run.Thread]
	patience
	wider    map[string]*machine.Type
	lender   *lender
	compiled *compiledRegion
}

type compiledRegion struct {
	*specialise.Region
	machine *machine.Machine
	thread  *run.Thread
	kernels []*kernel // by ruleset, once asked
	// direct has for each query the solver that takes its arguments as they are.
	direct []*solve.Solver
	// given has the long lists that the run started with and has handed to a ruleset, so that each is one value.
	given map[givenList]run.Value
}

type givenList struct {
	word int64
	typ  *machine.Type
}

// NewRegion returns the region of a statement that has these names.
func NewRegion(statement lang.Stmt, source *lang.Source, variables map[string]Variable) *Region {
	return &Region{statement: statement, source: source, variables: variables, wider: map[string]*machine.Type{}}
}

// Forget drops the program, which has games in it.
func (r *Region) Forget() { r.compiled = nil }

// names is a region in a frame.
type names struct {
	*Region
	frame *run.Frame
}

func (n names) Source() *lang.Source { return n.source }

func (n names) Lookup(name string) specialise.Value {
	if variable, ok := n.variables[name]; ok {
		return wrap(n.frame.Thread, variable.get(n.frame))
	}
	return nil
}

// Run does the statement, or reports false and changes nothing. The result is set if the statement returns.
func (r *Region) Run(f *run.Frame) (result run.Value, done bool) {
	th := f.Thread
	if r.owner.Load() != th {
		if th.Speed == run.Never || !r.owner.CompareAndSwap(nil, th) {
			return result, false
		}
		r.lender = newLender(th)
		rules.AddWeakMemo(th.Space, r)
	}
	if r.passes() {
		return result, false
	}
	e := exchange{thread: th}
	var cost int64
	if r.compiled == nil || !r.load(f, &e) {
		cost = compileCost
		if !r.compile(f) || !r.load(f, &e) {
			r.wasted(cost)
			return result, false
		}
		e.words += int64(r.compiled.Pool.Size())
	}
	c := r.compiled
	m := c.machine
	m.Steps = 0
	done = c.run(func() { r.assign(f, c, &e) }) && (m.Steps >= leastSteps || c.remembers() || th.Speed == run.Always)
	if r.lender.hasWidened() {
		r.compiled = nil
		return r.Run(f)
	}
	if done {
		r.assign(f, c, &e)
		if word := m.Registers[c.Result.Register]; word != machine.Unset {
			result = e.load(c.Result.Type, word)
		}
	}
	cost += e.words / wordsPerStep
	switch {
	case !done:
		r.wasted(cost + m.Steps)
	case m.Steps < cost && !c.remembers() && th.Speed != run.Always:
		r.wasted(cost / max(m.Steps, 1))
	default:
		r.paid()
	}
	if m.Size() > keptHeap+2*c.Pool.Size() {
		c.newMachine()
	}
	return result, done
}

// remembers reports whether a run of few steps may stand for much work.
func (c *compiledRegion) remembers() bool {
	return len(c.Queries) > 0 || slices.ContainsFunc(c.Routines, func(r machine.Routine) bool { return r.Branches })
}

// run reports whether the program has come to its end. If it is interrupted, what it has assigned so far is kept.
func (c *compiledRegion) run(keep func()) bool {
	var status machine.Status
	stop, stopped := budget.Catch[*budget.Stop](func() { status = c.machine.Run(0) })
	if stopped {
		if stop.Reason == budget.Interrupted || stop.Reason == budget.Timeout {
			keep()
		}
		panic(stop)
	}
	return status == machine.Finished
}

func (r *Region) compile(f *run.Frame) bool {
	th := f.Thread
	if r.compiled != nil {
		for _, input := range r.compiled.Inputs {
			r.wider[input.Name] = input.Type
		}
	}
	r.compiled = nil
	target := specialise.Target{Pool: machine.NewPool(th.Budget), Games: th.Space.Games(), Lender: r.lender}
	region, refusal := specialise.CompileRegion(r.statement, names{r, f}, r.wider, target)
	if refusal != nil {
		return false
	}
	r.compiled = &compiledRegion{Region: region, thread: th, kernels: make([]*kernel, len(region.Rulesets)), direct: make([]*solve.Solver, len(region.Queries))}
	r.compiled.newMachine()
	return true
}

func (c *compiledRegion) newMachine() {
	c.machine = machine.New(c.Program, nil, c.thread.Space.Games(), c.ask)
}

// load gives the machine its inputs, and reports whether the program is right for them.
func (r *Region) load(f *run.Frame, e *exchange) bool {
	c := r.compiled
	for _, fixed := range c.Fixed {
		if (names{r, f}).Lookup(fixed.Name) != fixed.Value || r.changesWithin(f, fixed) {
			return false
		}
	}
	m := c.machine
	m.Reset()
	c.given = nil
	*e = exchange{thread: f.Thread, heap: &m.Heap, pool: c.Pool}
	for _, input := range c.Inputs {
		m.Registers[input.Register] = e.store(input.Type, r.variables[input.Name].get(f))
		if m.Registers[input.Register] == machine.Unset {
			return false
		}
	}
	return true
}

// changesWithin reports whether a function reads a variable that the region assigns.
func (r *Region) changesWithin(f *run.Frame, fixed specialise.Fixed) bool {
	function, ok := run.AsFunction(r.variables[fixed.Name].get(f))
	for i := 0; ok && i < len(r.compiled.Outputs); i++ {
		cell := r.variables[r.compiled.Outputs[i].Name].shared(f)
		if cell != nil && function.Reads(cell) {
			return true
		}
	}
	return false
}

func (r *Region) assign(f *run.Frame, c *compiledRegion, e *exchange) {
	values := make([]run.Value, len(c.Outputs))
	for i, output := range c.Outputs {
		if word := c.machine.Registers[output.Register]; word != machine.Unset {
			values[i] = e.load(output.Type, word)
		}
	}
	for i, v := range values {
		if run.IsSet(v) {
			r.variables[c.Outputs[i].Name].set(f, v)
		}
	}
}

// ask answers a query by the kernel of its ruleset.
func (c *compiledRegion) ask(m *machine.Machine, index int) int64 {
	q := &c.Queries[index]
	k := c.kernels[q.Ruleset]
	if k == nil {
		ruleset, _ := c.Rulesets[q.Ruleset].(function)
		k, _ = c.thread.SolverOf(ruleset.Function).(*kernel)
		c.kernels[q.Ruleset] = k
	}
	m.Steps++
	if k.solver != nil && k.solver == c.direct[index] && k.waiting == 0 {
		words := k.words[:0]
		for _, arg := range q.Args {
			words = append(words, m.Registers[arg.Register])
		}
		k.words = words
		if k.spreadWords(&m.Heap) {
			if answer := k.solve(q); answer != machine.Unset || !k.learns() {
				return answer
			}
		}
	}
	answer := k.answer(q, c.arguments(m, q.Args))
	if answer != machine.Unset && k.solver != nil && takesAsTheyAre(k.solver, q.Args) {
		c.direct[index] = k.solver
	}
	return answer
}

func (c *compiledRegion) arguments(m *machine.Machine, slots []machine.Slot) []run.Value {
	const mostGiven = 16
	e, values := exchange{thread: c.thread, heap: &m.Heap, pool: c.Pool}, make([]run.Value, len(slots))
	for i, slot := range slots {
		list := givenList{m.Registers[slot.Register], slot.Type}
		values[i] = c.given[list]
		if run.IsSet(values[i]) {
			continue
		}
		values[i] = e.load(list.typ, list.word)
		if list.typ.InHeap() && m.Lasts(list.word) && len(m.Items(list.word)) >= worthSharing {
			if c.given == nil || len(c.given) == mostGiven {
				c.given = map[givenList]run.Value{}
			}
			c.given[list] = values[i]
		}
	}
	return values
}

func takesAsTheyAre(s *solve.Solver, args []machine.Slot) bool {
	for i, arg := range args {
		kind := arg.Type.Kind
		if !arg.Type.Equal(s.Params[i]) || kind != machine.Int && kind != machine.Bool && kind != machine.Player && s.Widths[i] == 0 {
			return false
		}
	}
	return true
}
