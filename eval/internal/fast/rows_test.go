package fast_test

import (
	"fmt"
	"strings"
	"testing"

	"cgt/eval"
	"cgt/eval/internal/run"
)

// A table is filled by rows only once it has many positions, which the other random rulesets do not reach.
func TestRowsAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	for seed := range *seeds / 15 {
		w := newWriter(uint64(seed))
		players, question := []string{"move"}, w.pick("grundy(G)", "grundy(G)", "outcome(G)", "outcome(misere(G))")
		if seed%3 == 2 {
			players, question = []string{"move", "left", "right"}, w.pick("outcome(G)", "outcome(misere(G))")
		}
		body := w.pick("", "", "if b == 0 then return end\n") + "move r(a - 1, b) if a > 0\nmove r(a, b - 1) if b > 0\n"
		for range 2 {
			guard := w.pick("true", "true", "a < b", "a + b != 200", "2 * b > a + 9", "a % 2 == 0", "b % 2 == 0")
			body += fmt.Sprintf("%s r(x, y) for [x, y] in [[a - %d, b - %d]] if x >= 0 and y >= 0 and %s\n", w.pick(players...), 1+w.IntN(3), w.IntN(4), guard)
		}
		order := w.pick("for a in 0..150 for b in 0..160", "for b in 0..160 for a in 0..150", "for a in reverse(0..150) for b in reverse(0..160)")
		code := "ruleset r(a, b)\n" + body + "end\nprint([" + strings.ReplaceAll(question, "G", "r(a, b)") + " " + order + "])"
		want, failed := newSubject(run.Never, eval.Config{}).outcome(t, code)
		if got, _ := newSubject(run.Always, eval.Config{}).outcome(t, code); failed || got != want {
			t.Fatalf("seed %d:\n%s", seed, code)
		}
	}
}
