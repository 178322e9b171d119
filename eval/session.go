package eval

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"cgt/eval/budget"
	"cgt/eval/display"
	"cgt/eval/internal/run"
	"cgt/eval/internal/source"
	"cgt/lang"
)

// Session is an interpreter with all that a front end asks of it. It serves one goroutine at a time, but
// [Session.Interrupt] and [Session.Progress] may be called from any.
type Session struct {
	current atomic.Pointer[Interpreter]
}

// NewSession returns a session in which only the built-ins and args are defined.
func NewSession(config Config) *Session {
	s := &Session{}
	s.current.Store(New(config))
	return s
}

// Reset forgets all definitions and results, and ends the matches that were handed over.
func (s *Session) Reset() {
	old := s.current.Load()
	old.forgotten = true
	s.current.Store(New(old.config))
}

// Execute runs an input as [Interpreter.Run] does. What it shows goes to Config.Show as it comes, or else is
// written in the session's format. The error is nil or an [*Error], which has a display too.
func (s *Session) Execute(ctx context.Context, source *lang.Source) error {
	return s.current.Load().Run(ctx, source)
}

// Interrupt stops the work that is running, if there is any, as the end of its context would.
func (s *Session) Interrupt() { host{s.current.Load()}.Interrupt() }

// Progress is how far a running script has come.
type Progress struct {
	// Positions counts those that it has solved.
	Positions int64
	// Status is a few words from a long search that counts something else, or empty.
	Status string
	// Memory is how many bytes the process holds.
	Memory int64
}

// Progress tells how far the running work has come.
func (s *Session) Progress() Progress {
	work := s.current.Load().thread.Budget
	return Progress{work.Positions(), work.Status().Progress, budget.MemoryInUse()}
}

// Format tells how results are written.
func (s *Session) Format() Format { return s.current.Load().config.Format }

// SetFormat changes how later results are written, even after a reset.
func (s *Session) SetFormat(format Format) { s.current.Load().config.Format = format }

// IsComplete reports false if nothing is wrong with the code so far, and more lines could finish it.
func (*Session) IsComplete(code string) bool {
	var input lang.Input
	input.Add(code)
	return !input.Incomplete()
}

// Defines reports whether a name has a value.
func (s *Session) Defines(name string) bool {
	cell := s.current.Load().thread.Globals[name]
	return cell != nil && run.IsSet(cell.Value)
}

// Inspect explains a built-in, a topic or a function of the user's. The error is nil or an [*Error].
func (s *Session) Inspect(ctx context.Context, name string) (help display.Display, err error) {
	in, subject := s.current.Load(), String(name)
	if s.Defines(name) {
		subject = in.thread.Globals[name].Get()
	}
	err = in.perform(ctx, startOf("<help>", name), func() {
		if in.library.Help == nil {
			run.Failf("there is no help here")
		}
		help = display.Text(in.library.Help(in.thread.OperatorCall("help"), subject))
	})
	return help, err
}

// Work lets a front end compute as a built-in does, with values that it has been shown. It changes no definition.
// The error is nil or an [*Error].
func (s *Session) Work(ctx context.Context, name string, work func(*Call)) error {
	in := s.current.Load()
	return in.perform(ctx, startOf("<"+name+">", name), func() { work(in.thread.OperatorCall(name)) })
}

// Glance is Execute that leaves the last result in the name _ as it is.
func (s *Session) Glance(ctx context.Context, source *lang.Source) error {
	in := s.current.Load()
	defer func(was bool) { in.config.Interactive = was }(in.config.Interactive)
	in.config.Interactive = false
	return in.Run(ctx, source)
}

// Script returns the definitions and values as a script, which makes them again in a new session.
// What cannot be written is left out: there is a line for each such name in omitted, which says why,
// and a comment in the script. The error is nil, or an [*Error] if the work was stopped.
func (s *Session) Script(ctx context.Context) (script string, omitted []string, err error) {
	in := s.current.Load()
	err = in.perform(ctx, startOf("<session>", ""), func() { script, omitted = source.Session(in.thread) })
	return script, omitted, err
}

func startOf(name, text string) *run.Site {
	return &run.Site{Source: lang.NewSource(name, []byte(text))}
}

// Completion is a word that has been begun, and the sorted words that start with it.
type Completion struct {
	Begun   string
	Choices []string
}

// NewCompletion keeps the words that fit.
func NewCompletion(begun string, words []string) Completion {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.HasPrefix(word, begun) })
	slices.Sort(words)
	return Completion{begun, slices.Compact(words)}
}

// Complete finds what may follow the text before the cursor.
func (s *Session) Complete(before string) Completion {
	in := s.current.Load()
	line := before[strings.LastIndexByte(before, '\n')+1:]
	head := strings.TrimRightFunc(line, lang.IsNamePart)
	switch begun, head := line[len(head):], strings.Join(strings.Fields(head), ""); {
	case head == `help("`:
		return NewCompletion(begun, in.library.HelpTopics)
	case head == "help":
		return NewCompletion(begun, slices.Concat(in.thread.Names(), in.library.HelpTopics))
	case begun != "":
		return NewCompletion(begun, slices.Concat(in.thread.Names(), lang.Keywords()))
	}
	return Completion{}
}
