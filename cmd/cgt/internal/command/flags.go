package command

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/docker/go-units"

	"cgt/eval"
)

// Flags is kong's grammar of the flags that belong to no one command.
type Flags struct {
	Code    *code     `short:"e" name:"eval"`
	Format  format    `predictor:"format"`
	Timeout timeLimit `predictor:"timeout"`
	Memory  byteCount `predictor:"memory"`
	Jobs    jobCount  `predictor:"jobs"`
	Store   string
	NoFiles bool
	Version bool
	Help    bool `short:"h"`
}

// Validate refuses an empty --store, as from a variable that is not set. The run would otherwise keep nothing.
func (f *Flags) Validate(ctx *kong.Context) error {
	for _, step := range ctx.Path {
		if step.Flag != nil && step.Flag.Name == "store" && f.Store == "" {
			return errors.New("--store: expected the name of a file")
		}
	}
	return nil
}

// Words returns the flags that shape the run of a script, for another process.
func (f *Flags) Words() []string {
	words := []string{"--format=" + FormatNames()[f.Format.value], "--timeout=" + time.Duration(f.Timeout).String()}
	if f.Memory != 0 {
		words = append(words, fmt.Sprint("--memory=", f.Memory))
	}
	if f.Jobs != 0 {
		words = append(words, fmt.Sprint("--jobs=", f.Jobs))
	}
	if f.NoFiles {
		words = append(words, "--no-files")
	}
	return words
}

// format is the value of --format.
type format struct{ value eval.Format }

// Decode reads the name of a format.
func (f *format) Decode(ctx *kong.DecodeContext) error {
	text, err := flagValue(ctx, formatChoices())
	if err == nil {
		f.value, err = ParseFormat(text)
	}
	return err
}

// code is the text of -e. A second -e adds a line.
type code struct{ lines []string }

// Decode takes the next argument as it is, even if it starts with a minus sign.
func (c *code) Decode(ctx *kong.DecodeContext) error {
	text, err := flagValue(ctx, "the code to run, as in -e 'domino(3, 3)'")
	c.lines = append(c.lines, text)
	return err
}

// Text returns all the lines.
func (c *code) Text() string { return strings.Join(c.lines, "\n") }

// timeLimit is 0 for none.
type timeLimit time.Duration

// Decode reads a duration, or a bare number of seconds.
func (t *timeLimit) Decode(ctx *kong.DecodeContext) error {
	const wanted = "a time such as 500ms, 30s, 5m or 2h"
	text, err := flagValue(ctx, wanted)
	if err != nil {
		return err
	}
	spelled := text
	if strings.Trim(text, "0123456789.") == "" {
		spelled += "s"
	}
	limit, err := time.ParseDuration(spelled)
	roundedToNone := limit == 0 && strings.ContainsAny(text, "123456789")
	if err != nil || limit < 0 || roundedToNone {
		return fmt.Errorf("expected %s, not %q", wanted, text)
	}
	*t = timeLimit(limit)
	return nil
}

// byteCount is 0 for the default.
type byteCount int64

// leastMemory is little more than an idle process holds. A smaller size has most likely lost its unit.
const leastMemory = 16 << 20

// mostMemory is nearly all that an int64 can count.
const mostMemory = 8000 << 50

// Decode reads a size, whose units are powers of 1024.
func (b *byteCount) Decode(ctx *kong.DecodeContext) error {
	const wanted = "a size of at least 16MiB and at most 8000PiB, such as 500MiB or 4GiB"
	text, err := flagValue(ctx, wanted)
	if err != nil {
		return err
	}
	size, err := units.RAMInBytes(text)
	if err != nil || size < leastMemory || size > mostMemory {
		return fmt.Errorf("expected %s, not %q", wanted, text)
	}
	*b = byteCount(size)
	return nil
}

// jobCount is 0 for the default.
type jobCount int

// Decode reads a positive integer. More jobs than cores would only take memory.
func (j *jobCount) Decode(ctx *kong.DecodeContext) error {
	const wanted = "a number of cores, 1 or more"
	text, err := flagValue(ctx, wanted)
	if err != nil {
		return err
	}
	count, err := strconv.Atoi(text)
	if err != nil || count < 1 {
		return fmt.Errorf("expected %s, not %q", wanted, text)
	}
	*j = jobCount(min(count, runtime.NumCPU()))
	return nil
}

func flagValue(ctx *kong.DecodeContext, wanted string) (string, error) {
	token := ctx.Scan.Pop()
	if token.IsEOL() {
		return "", errors.New("expected " + wanted)
	}
	return fmt.Sprint(token.Value), nil
}
