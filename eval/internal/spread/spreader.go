package spread

import (
	"context"
	"time"

	"cgt/eval/internal/run"
	"cgt/eval/store"
)

// Interpreter is what a [Spreader] needs of the one that it serves.
type Interpreter interface {
	// Perform does work that may fail or be stopped. Until it runs some code, errors point at the site.
	Perform(ctx context.Context, at *run.Site, work func()) error
	// Interrupt stops that work, from any goroutine.
	Interrupt()
	Print(line string)
	UseStore(shelf store.Shelf)
	// NewHelper returns the spreader of a new interpreter with the same library, which has one core and shows nothing.
	NewHelper() *Spreader
}

// Spreader does the work on independent items for one interpreter.
type Spreader struct {
	Interpreter
	thread *run.Thread
	share  *Share // may be nil
	// at is the site of the outermost call of Spread that is running, or nil.
	at       *run.Site
	listener *listener
	// idle has the helpers that are not at work. They are kept for their tables.
	idle     []*helper
	isHelper bool
}

// New returns the spreader of an interpreter and its thread. The share may be nil.
func New(in Interpreter, thread *run.Thread, share *Share) *Spreader {
	s := &Spreader{Interpreter: in, thread: thread, share: share}
	thread.Space.AddMemo(s)
	return s
}

// Forget frees the helpers.
func (in *Spreader) Forget() { in.idle = nil }

// Share makes a run one of several, which have the same script and divide the items of each call of parallel, census or
// anneal. It needs Config.Store, where each leaves its results.
type Share struct {
	// Part counts from 0.
	Part, Parts int
	// Begin is told the fingerprint of each such call. It returns how long the run may work on it, or 0 for any time.
	Begin func(call string) time.Duration
	// Leave is called, from any goroutine, when the script needs results that are left to other runs. The run is then interrupted.
	Leave func()
}
