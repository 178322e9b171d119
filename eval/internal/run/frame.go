package run

import (
	"fmt"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/rules"
)

const (
	// Endless recursion reaches this within a second. Rulesets are not bound by it.
	maxCallDepth = 200_000
	// A goroutine runs this many levels of syntax tree, in some megabytes of stack, before the work
	// goes on in a new one. Go cannot recover from a stack overflow, and so never sees one.
	maxStackHeight = 20_000
	// What a call, with a built-in or a reduction below it, adds to the height of the body.
	callHeight = 8
)

// Frame holds the variables of one call, or the arguments of a built-in.
type Frame struct {
	Thread *Thread
	Slots  []Value
	Cells  []*Cell

	function *Function // nil at the top level, and until the arguments are computed
	caller   *Site
	Result   Value
	Ending   Flow // of the last round of a for statement

	Position *Position // whose moves a ruleset's body is offering
	Offers   rules.Offers

	call Call
}

func (f *Frame) height() int {
	if f.function == nil {
		return 0
	}
	return f.function.Code.Height + callHeight
}

// callStack holds the frames under way, and keeps those that have ended for reuse. An error leaves
// it as it was, for the trace.
type callStack struct {
	frames   []*Frame
	depth    int
	height   int
	reducing int // how many of the frames are those of rulesets
}

// push returns a new frame with so many slots, all unset.
func (th *Thread) push(slots int) *Frame {
	s := &th.calls
	if s.depth == len(s.frames) {
		if s.depth == maxCallDepth {
			budget.Exceed(fmt.Sprintf("calls are nested too deeply: the limit is %d. Does the recursion end?", maxCallDepth))
		}
		s.frames = append(s.frames, &Frame{Thread: th, call: *th.newCall(nil)})
	}
	f := s.frames[s.depth]
	s.depth++
	if slots > cap(f.Slots) {
		f.Slots = make([]Value, slots)
	}
	f.Slots = f.Slots[:slots]
	return f
}

func (th *Thread) pop(f *Frame) {
	clear(f.Slots)
	f.function, f.Cells, f.Position, f.Result = nil, nil, nil, Value{}
	th.calls.depth--
}

// running returns the frames of the functions and rulesets under way, the innermost first.
func (s *callStack) running() []*Frame {
	frames := slices.DeleteFunc(slices.Clone(s.frames[:s.depth]), func(f *Frame) bool { return f.function == nil })
	slices.Reverse(frames)
	return frames
}

// InRuleset reports whether a ruleset's body has led to this call.
func (c *Call) InRuleset() bool { return c.thread.InRuleset() }

// withHeight runs work that takes the stack of so many levels of syntax tree.
func (s *callStack) withHeight(height int, work func()) {
	before := s.height
	s.height += height
	if s.height <= maxStackHeight {
		work()
	} else {
		s.height = height
		budget.OnNewStack(work)
	}
	s.height = before
}

// InRuleset reports whether the body of a ruleset is running.
func (th *Thread) InRuleset() bool { return th.calls.reducing > 0 }

// Function returns the function whose body runs in the frame.
func (f *Frame) Function() *Function { return f.function }
