package fast_test

import (
	"context"
	"flag"
	"fmt"
	"strings"
	"testing"

	"cgt/eval"
	"cgt/eval/internal/run"
	"cgt/lang"
	"cgt/stdlib"
)

var seeds = flag.Int("seeds", 150, "how many random scripts of each kind to try")

// subject is an interpreter that counts how often floor is called. A machine never calls it.
type subject struct {
	*eval.Interpreter
	out         strings.Builder
	interpreted int
	// recognised says that it has made a solver of patterns.
	recognised bool
}

func newSubject(speed run.Speed, config eval.Config) *subject {
	s := &subject{}
	config.Stdout, config.Library = &s.out, func() eval.Library {
		library := stdlib.Library()
		newSolver := library.Patterns
		library.Patterns = func(c *eval.Call, p eval.Patterns) eval.PatternSolver {
			solver := newSolver(c, p)
			s.recognised = s.recognised || solver != nil
			return solver
		}
		library.Builtins = append(library.Builtins,
			&eval.Builtin{Signatures: []string{"floor(n)"}, Pure: true, Run: func(c *eval.Call) eval.Value {
				s.interpreted++
				return c.Args[0]
			}},
			&eval.Builtin{Signatures: []string{"speed"}, Run: func(c *eval.Call) eval.Value {
				run.ThreadOf(c).Speed = speed
				return eval.Int(int(speed))
			}})
		return library
	}
	s.Interpreter = eval.New(config)
	return s
}

// run returns what the code prints, and its error.
func (s *subject) run(ctx context.Context, code string) (printed string, err error) {
	s.out.Reset()
	err = s.Run(ctx, lang.NewSource("test", []byte(code)))
	return strings.TrimSpace(s.out.String()), err
}

func (s *subject) outcome(t *testing.T, code string) (text string, failed bool) {
	printed, err := s.run(t.Context(), code)
	return fmt.Sprint(printed, "\n", err), err != nil
}

func requireMost(t *testing.T, specialised, all int) {
	t.Helper()
	t.Logf("%d of %d ran on a machine", specialised, all)
	if 3*specialised < 2*all {
		t.Errorf("only %d of %d scripts ran on a machine", specialised, all)
	}
}

func TestLoopsAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	specialised := 0
	for seed := range *seeds {
		code := newWriter(uint64(seed)).loop()
		want, failed := newSubject(run.Never, eval.Config{}).outcome(t, code)
		fast := newSubject(run.Always, eval.Config{})
		if got, _ := fast.outcome(t, code); got != want {
			t.Fatalf("seed %d:\n%s\ngot  %s\nwant %s", seed, strings.TrimPrefix(code, helpers), got, want)
		}
		if fast.interpreted == 0 && !failed {
			specialised++
		}
	}
	requireMost(t, specialised, *seeds)
}

// withLists writes out the ranges that the random rulesets start from. r(0..1) and r([0, 1]) are one
// position, which prints as it was first made.
var withLists = strings.NewReplacer("0..1", "[0, 1]", "0..3", "[0, 1, 2, 3]", "1..3", "[1, 2, 3]").Replace

func TestRulesetsAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	// A search need not meet an error that the value meets.
	searches := []string{"outcome(G)", "G == 0", "wins(G, left)", "wins(G, right)", "wins(G)", "outcome(misere(G))", "outcome(G + *)", "len(winning_moves(G, left))"}
	specialised := 0
	for seed := range *seeds {
		w := newWriter(uint64(seed))
		definition, clauses, position := w.ruleset()
		plain, fast := newSubject(run.Never, eval.Config{}), newSubject(run.Always, eval.Config{Jobs: 1 + seed%3})
		for i, question := range []string{w.pick(searches...), w.pick(searches...), "value(G)", "grundy(G)", "G == *"} {
			// A loop that prints is interpreted, and so asks through forms.
			code := fmt.Sprintf(w.pick("[%s %s]", "[str(%s) %s]"), strings.ReplaceAll(question, "G", position), clauses)
			if i == 0 {
				code = definition + code
			}
			want, failed := plain.outcome(t, code)
			before := fast.interpreted
			if got, _ := fast.outcome(t, code); withLists(got) != withLists(want) && (i >= 2 || !failed) {
				t.Fatalf("seed %d:\n%s%s\ngot  %s\nwant %s", seed, strings.TrimPrefix(definition, helpers), question, got, want)
			}
			if question == "value(G)" && fast.interpreted == before && !failed {
				specialised++
			}
		}
	}
	requireMost(t, specialised, *seeds)
}
