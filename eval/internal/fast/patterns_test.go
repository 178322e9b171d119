package fast_test

import (
	"slices"
	"testing"

	"cgt/eval"
	"cgt/eval/internal/run"
)

// patternsAgree asks the searches first, as the value would settle them. Where G has no value, it is up to the clock whether a
// search meets the error, and where it first makes a position. So the searches are then left out.
func patternsAgree(t *testing.T, definition string, searches, others []string, jobs int) (recognised bool) {
	t.Helper()
	plain, fast := newSubject(run.Never, eval.Config{Jobs: 1}), newSubject(run.WhereItPays, eval.Config{Jobs: jobs})
	for _, s := range []*subject{plain, fast} {
		if text, failed := s.outcome(t, definition); failed {
			t.Fatal(text)
		}
	}
	if _, hasNoValue := plain.outcome(t, "value(G)"); hasNoValue {
		searches = nil
	}
	for _, question := range slices.Concat(searches, others) {
		want, _ := plain.outcome(t, question)
		if got, _ := fast.outcome(t, question); got != want {
			t.Fatalf("%s\n%s\ngot  %s\nwant %s", definition, question, got, want)
		}
	}
	return fast.recognised
}

func TestRandomPatternsAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	searches := []string{"outcome(G)", "G == 0", "wins(G, left)", "wins(G, right)", "wins(G)", "outcome(G + *)", "G >= ^", "winning_moves(G, left)"}
	recognised := 0
	for seed := range *seeds {
		w := newPatternWriter(uint64(seed))
		if patternsAgree(t, w.ruleset(), []string{w.pick(searches...), w.pick(searches...)}, []string{"value(G)", "moves(G, left)"}, 1+seed%3) {
			recognised++
		}
	}
	t.Logf("%d of %d were recognised", recognised, *seeds)
	if 3*recognised < 2**seeds {
		t.Error("that is too few")
	}
}

// A condition on the board leaves the ruleset to the machine, which has a rewrite of its own.
func TestPatternsWithConditionsAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	for seed := range *seeds / 3 {
		w := newPatternWriter(uint64(seed))
		w.mixed = true
		patternsAgree(t, w.ruleset(), []string{"outcome(misere(G))"}, []string{"value(G)"}, 1+seed%3)
	}
}

func TestALoopAsksTheSolverOfPatterns(t *testing.T) {
	t.Parallel()
	s := newSubject(run.Always, eval.Config{Jobs: 1})
	got, _ := s.outcome(t, `ruleset r(b); move r(c) for c in rewrite(b, "..", "##", "all"); end
		boards = [grid(3, n) for n in 1..6]
		assert [value(r(b)) for b in boards] == [cram(3, n) for n in 1..6]
		assert [grundy(r(b)) for b in boards] == [grundy(cram(3, n)) for n in 1..6]
		assert [outcome(r(b)) for b in boards] == [outcome(cram(3, n)) for n in 1..6]`)
	if got != "\n<nil>" || !s.recognised {
		t.Errorf("got %s, and recognised is %t", got, s.recognised)
	}
}

func TestWhichBodiesArePatterns(t *testing.T) {
	t.Parallel()
	const (
		helpers = `across = ".."; pairs = [[left, ".|.", "#|#"], [right, across, 2 * "#"]]
def placed(b, p) = rewrite(grid(b), p, replace_all(p))
def replace_all(p) = join([if c == "." then "#" else c end for c in p], "")
`
		dominoes = `; left r(c, k) for c in rewrite(b, ".|.", "#|#"); right r(c, k) for c in rewrite(b, "..", "##")`
		split    = `parts = regions(b, ".", "#"); if parts != [b] then return sum(r(p, k) for p in parts) end`
	)
	for body, want := range map[string]bool{
		`for [who, p, q] in pairs; for c in rewrite(b, p, q); if who == left then left r(c, k) else right r(c, k) end; end; end`: true,
		`left r(c, k) for c in placed(b, ".|.") + []; right g for g in [r(c, k) for c in unique(placed(b, across))]`:             true,
		`move r(c, k) for n in 1..3 if n != k for c in rewrite(b, n * ".", n * "#", "all")`:                                      true,
		`n = 2; while n <= b.cols; left r(c, k) for c in placed(b, n * "."); n = n + 1; end`:                                     true,
		`move r(sum_of, k) for sum_of in [c for c in placed(b, across)] if k > 1`:                                                true,
		`move sum(r(orient(p), k) for p in regions(c, ".", "#")) for c in placed(b, across)`:                                     true,
		split + `; if orient(b) != b then return r(orient(b), k) end` + dominoes:                                                 true,

		`if orient(b, "all") != b then return r(orient(b, "all"), k) end` + dominoes:                             false,
		split + `; move r(c, k) for c in rewrite(b, ".?.", "#?#")`:                                               false,
		split + `; move r(c, k) for c in rewrite(b, ".?", "#?")`:                                                 false,
		split + `; move r(c, k) for c in placed(b, b.cols * ".")`:                                                false,
		`if len(regions(b, ".", "#")) > 0 then return sum(r(p, k) for p in regions(b, ".", "#")) end` + dominoes: false,
		`move r(c, k - 1) for c in placed(b, across) if k > 0`:                                                   false,
		`move r(c, k) for c in placed(b, across) if c[0, 0] == "."`:                                              false,
		`move r(c, k) for d in placed(b, "....") for c in placed(b, across)`:                                     false,
		`for c in placed(b, across); move r(c, k); break; end`:                                                   false,
		`n = 0; for c in placed(b, across); if n == 0 then move r(c, k) end; n = 1; end`:                         false,
		`n = 0; for c in placed(b, "...."); n = 1; end; move r(c, k) for c in placed(b, ".") if n == 1`:          false,
		`move r(c, k) for c in placed(b, across); unused = rewrite(b, ".", "##")`:                                false,
		`move r(c, k) for c in rewrite(b, "..", "..")`:                                                           false,
	} {
		definition := helpers + "ruleset r(b, k); " + body + "; end; G = r(\"....|.#..|#.#.\", 2)"
		if got := patternsAgree(t, definition, []string{"outcome(G)"}, []string{"value(G)", "outcome(misere(G))"}, 1); got != want {
			t.Errorf("%s: recognised is %t", body, got)
		}
	}
}
