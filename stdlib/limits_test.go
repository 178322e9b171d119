package stdlib_test

import (
	"testing"

	"cgt/eval"
)

// The command's exit status tells a limit from a mistake.
func TestPastALimitIsNoMistake(t *testing.T) {
	u := newUser(t, eval.Text)
	for _, code := range []string{
		"born_by(4)", "dead_ends(6)", "census(domino, 9, 9)", "subtraction([10 ** 13])", "subtraction([10 ** 30])",
		"graphs(17)", "trees(51)", "polyominoes(31)", `boards(9, 9, "xo")`, "path_graph(100001)", "graph6(path_graph(10001))",
		"snort([[0, 10 ** 10]])", `anneal(domino, grid(2, 2), ".#", temperature, 10 ** 30)`, "guess(1..100001)",
		`misere("*" + "[" * 2000 + "]" * 2000)`, `go("(;SZ[26])")`, `go(["." * 26] * 26)`, "grid(2000, 2000)", "draw(grid(101, 101))",
		"primes(10 ** 10)", "^<2000>", "decimal(sqrt(2), 100001)", "wythoff(10 ** 5, 10 ** 5)", `turning("1+")(40)`,
		"ruleset r(n); left r(0) if n > 0; end; certify(5000 * r(1))",
	} {
		if err := u.try(code); err == nil || err.Kind != eval.LimitReached {
			t.Errorf("%s: got %v", code, err)
		}
	}
}
