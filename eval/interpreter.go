package eval

import (
	"context"
	"errors"
	"io"
	"sync/atomic"

	"cgt/eval/budget"
	"cgt/eval/internal/run"
	"cgt/eval/internal/spread"
	"cgt/eval/store"
	"cgt/lang"
)

// Config says what an interpreter may use. Every field may be left out.
type Config struct {
	// Library makes the built-ins. It is called once for each interpreter, and parallel makes more of those.
	Library func() Library
	// Args is the script's list args.
	Args []string

	// Stdout takes results, and Stderr notes. Each write is one or more whole lines.
	Stdout, Stderr io.Writer
	// Stdin is what read() reads.
	Stdin io.Reader
	// Ask shows a prompt, and returns the line that the user answers with, or io.EOF. Without it the
	// answers are the lines of Stdin.
	Ask func(prompt string) (string, error)
	// Show, if there is one, takes results, printed lines and notes in place of Stdout and Stderr.
	Show func(Output)
	// Play, if there is one, takes over each match of play, and draws its position itself. The script goes on.
	Play func(*Match)
	// Pose, if there is one, takes over each exercise, and shows its question. The script then goes on.
	Pose func(*Exercise)
	// Open opens a file for import or read.
	Open func(path string) (io.ReadCloser, error)
	// Save replaces a file with the data, or makes it.
	Save func(path string, data []byte) error

	// Store keeps what was expensive for later runs. Interpreters may share one.
	Store store.Shelf

	Format Format
	// Colour allows colour in pictures.
	Colour bool
	// Interactive keeps the last result in the name _.
	Interactive bool
	// ScreenSize tells how many characters of a result to show. Without it all are shown.
	ScreenSize func() int

	// Memory is how many bytes the process may use before work is stopped, or 0 for any number.
	Memory int64
	// Jobs is how many goroutines may compute at once, or 0 for one on each core. Results are the same for any.
	Jobs int
	// Plain, if there is one, keeps all code from being specialised, and is called before each run of a ruleset's body.
	Plain func()
	// Share, if there is one, leaves some of the work to other runs of the script.
	Share *Share
}

// Interpreter holds the definitions of a script or a REPL. Two interpreters share nothing.
type Interpreter struct {
	config  Config
	thread  *run.Thread
	library Library
	imports imports
	scripts map[string]*Script // of the library, by path
	makers  map[string]Value   // of the expressions in a store, by source

	spreader *spread.Spreader

	mustCollect bool // before the next run
	forgotten   bool // by the reset of its session
	// cancel stops the latest work.
	cancel atomic.Pointer[context.CancelFunc]
}

// New returns an interpreter in which only the built-ins and args are defined.
func New(config Config) *Interpreter {
	if config.Stdout == nil {
		config.Stdout = io.Discard
	}
	if config.Stderr == nil {
		config.Stderr = io.Discard
	}
	var library Library
	if config.Library != nil {
		library = config.Library()
	}
	in := &Interpreter{config: config, library: library, scripts: map[string]*Script{}}
	in.thread = run.NewThread(budget.Limits{Memory: config.Memory, Jobs: config.Jobs}, library, config.Args, host{in}, host{in})
	in.useStore(config.Store)
	if config.Plain != nil {
		in.thread.Speed, in.thread.BeforeMoves = run.Never, config.Plain
	}
	in.spreader = spread.New(host{in}, in.thread, config.Share)
	return in
}

// Run runs a script, until it ends or ctx does. The error is nil or an [*Error]. Whatever goes
// wrong, the definitions made so far stay, and the interpreter can run more.
func (in *Interpreter) Run(ctx context.Context, source *lang.Source) error {
	return in.perform(ctx, &run.Site{Source: source}, func() { in.runSource(source) })
}

// perform does work that may fail or be stopped. Until it runs some code, errors point at the site.
func (in *Interpreter) perform(ctx context.Context, at *run.Site, work func()) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	in.cancel.Store(&cancel)
	if in.mustCollect {
		// A script that has ended need not wait for this.
		in.thread.Space.Collect()
		in.mustCollect = false
	}
	in.thread.Begin(at)
	cause := in.guardStored(ctx, work)
	if cause == nil {
		return nil
	}
	err := in.explain(cause)
	in.thread.Unwind()
	in.imports.running = nil
	if stop, ok := errors.AsType[*budget.Stop](cause); ok && in.crowdsOutMore(stop) {
		in.thread.Space.Forget()
		in.mustCollect = true
	}
	return err
}

// crowdsOutMore reports whether what the stopped work has left would only be in the way. After an
// interrupt or a time limit it is kept, since asking again goes on from there.
func (in *Interpreter) crowdsOutMore(stop *budget.Stop) bool {
	return stop.Reason == budget.Memory || stop.Reason == budget.Limit && in.thread.Budget.IsHalfFull()
}

// Share makes a run one of several, which have the same script and divide the items of each call of parallel, census or
// anneal. It needs Config.Store, where each leaves its results.
type Share = spread.Share
