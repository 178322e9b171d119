package stdlib_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"cgt/eval"
	"cgt/lang"
	"cgt/stdlib"
)

// leak matches a message that shows a fault of cgt's own, or speaks Go.
var leak = regexp.MustCompile(`fault in cgt|internal error|%!|runtime error|[\x00-\x08\x0b-\x1f\x7f]`)

// trial is an interpreter with a small budget.
type trial struct {
	*testing.T
	user *user
	args string
}

func newTrial(t *testing.T, args ...string) trial {
	return trial{t, newUserWith(t, eval.Config{Args: args, Interactive: true, Memory: 1 << 30, Jobs: 1}), strings.Join(args, "")}
}

// run returns what the code prints. It may fail, but only with a message for the user.
func (t trial) run(code string) (string, *eval.Error) {
	t.Helper()
	err := t.user.tryFor(25*time.Millisecond, code)
	// A message may quote a % of the user's.
	if err != nil && (err.Message == "" || leak.MatchString(err.Error()) && !strings.Contains(code+t.args, "%")) {
		t.Fatalf("%q: %q", code, err.Error())
	}
	return strings.TrimSuffix(t.user.out.String(), "\n"), err
}

// holds checks an assertion, unless that takes more than the budget.
func (t trial) holds(assertion string) {
	t.Helper()
	if _, err := t.run("assert " + assertion); err != nil && err.Kind == eval.Fault {
		t.Fatalf("%s: %s", assertion, err.Message)
	}
}

// readers are the calls that read a board, a strip or a code from text.
var readers = []string{
	"grid(args[0])", "domino(args[0])", "cram(args[0])", "clobber(args[0])", "amazons(args[0])", "konane(args[0])", "nogo(args[0])",
	"toads_and_frogs(args[0])", "backsliding_toads_and_frogs(args[0])", "fox_and_geese(args[0])", "toppling_dominoes(args[0])",
	"hackenbush(args[0])", "col([[0, 1], [1, 2]], args[0])", "snort([[0, 1], [1, 2]], args[0])", "octal(args[0])(9)", "number(args[0])",
	`rewrite("x.o|.xo", args[0], args[0], "all")`,
}

// Text is refused, or gives something whose description reads back as the same.
func FuzzReaders(f *testing.F) {
	for reader := range readers {
		for _, text := range []string{"..#|...", " x o .\r\n o x .\n", "tt..ff", "lre", ".lr", "4.0[37]", "0.F1", "-3/4", ".f.|g.g"} {
			f.Add(uint8(reader), text)
		}
	}
	f.Fuzz(func(t *testing.T, reader uint8, text string) {
		trial := newTrial(t, strings.ToValidUTF8(lang.Decode([]byte(text)), "?"))
		if description, err := trial.run("g = " + readers[int(reader)%len(readers)] + "; describe(g)"); err == nil {
			trial.holds("describe(" + description + ") == describe(g) and " + description + " == g")
		}
	})
}

// Any script ends in a value or an error for the user, the interpreter goes on, and a printed game reads back.
func FuzzEvaluation(f *testing.F) {
	prompt := regexp.MustCompile(`(?m)^[>.] (.*\n?)|^.*\n?`)
	for _, builtin := range stdlib.Library().Builtins {
		f.Add(prompt.ReplaceAllString(builtin.Example, "$1"))
	}
	f.Fuzz(func(t *testing.T, code string) {
		trial := newTrial(t)
		_, _ = trial.run(code)
		trial.holds("1 + 1 == 2 and {1|0} <> 1/2")
		// The script may have hidden any built-in, so only operators tell that its last result is a game.
		if printed, err := trial.run("if _ - _ == 0 then _ end"); err == nil && printed != "" && !strings.Contains(code, "=") {
			trial.holds("(" + printed + ") == _")
		}
	})
}
