// Package specialise compiles code without side effects, for the types that it meets, into a program for the
// package machine. Functions are written out where they are called, and a range, a short list or a position
// is never built if its parts are all that is used.
//
// Types are found by compiling again and again. Each pass assumes the best of every variable, loop and
// function, and where that proves wrong it leaves a hint for the next. Hints only ever widen, so the passes end.
package specialise

import (
	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

// Code that needs more passes has types that grow without end, as in xs = [xs].
const maxPasses = 100

// hints are what earlier passes have learnt.
type hints struct {
	variables map[variableKey]*variable
	// instances numbers each way of reaching a call.
	instances map[instanceKey]int
	recursive map[Function]bool
	// unfiltered has the comprehensions whose tests cannot be remembered.
	unfiltered map[lang.Node]bool
	// rolled has the lists whose loops are not written out, though they are short.
	rolled map[unrolledKey]bool
	// compact says that none is, since the code would be too long.
	compact bool
	// stored has the words of the constants that are in the pool.
	stored map[Value]word
}

type instanceKey struct {
	caller int
	call   lang.Expr
	callee Function // for a routine or a body, which has no one caller
}

// compiler is one pass.
type compiler struct {
	*hints
	assembler
	games  *game.Store
	lender Lender
	// changed says that a hint has been left, so that this pass is of no use.
	changed bool
	// inlined has the functions that are being written out, the innermost last.
	inlined []*lang.Def
	// waiting has the routines and bodies that are still to be compiled.
	waiting  []func()
	routines map[Function]int
	calls    int // of routines, in the one being compiled
	depth    int // of loops
	height   int // of the syntax tree
	filter   *filterInputs
	// unrolling has the loops around this point that are being written out.
	unrolling []unrolled

	ruleset *Ruleset // nil in a region
	bodies  map[Function]int
	region  *Region // nil in a ruleset
	wider   map[string]*machine.Type
}

// compile runs passes until one leaves no hint.
func compile(target Target, pass func(*compiler)) (*Code, *Refusal) {
	h := &hints{
		variables: map[variableKey]*variable{}, instances: map[instanceKey]int{}, recursive: map[Function]bool{},
		unfiltered: map[lang.Node]bool{}, rolled: map[unrolledKey]bool{}, stored: map[Value]word{},
	}
	for passes := 1; ; passes++ {
		c := &compiler{
			hints: h, assembler: newAssembler(target.Pool), games: target.Games, lender: target.Lender,
			routines: map[Function]int{}, bodies: map[Function]int{},
		}
		refusal, _ := budget.Catch[*Refusal](func() { c.run(pass) })
		if c.isFull() {
			c.require(&h.compact)
		}
		switch {
		case c.changed && passes < maxPasses:
		case c.changed:
			return nil, &Refusal{c.at, "its lists are nested ever deeper"}
		case refusal != nil:
			return nil, refusal
		default:
			return c.link(), nil
		}
	}
}

func (c *compiler) run(pass func(*compiler)) {
	pass(c)
	for len(c.waiting) > 0 {
		next := c.waiting[0]
		c.waiting = c.waiting[1:]
		next()
	}
}

// require turns a hint on.
func (c *compiler) require(hint *bool) {
	c.changed = c.changed || !*hint
	*hint = true
}

func (c *compiler) instance(key instanceKey) int {
	if c.instances[key] == 0 {
		c.instances[key] = len(c.instances) + 1
	}
	return c.instances[key]
}

// descend brackets each level of the syntax tree, and notes the place for messages.
func (s *scope) descend(pos lang.Pos) (ascend func()) {
	const maxHeight = 500
	s.games.Budget().Poll()
	outer := s.at
	if s.source != nil {
		s.at = Site{s.source, pos}
	}
	s.height++
	if s.height > maxHeight {
		s.refuse("it is nested too deeply")
	}
	return func() { s.at, s.height = outer, s.height-1 }
}
