package fast_test

import (
	"context"
	"testing"
	"time"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/internal/run"
)

func TestPitfallsAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	for name, code := range map[string]string{
		"a function keeps its maker's argument": `def adder(k) = x -> x + k
			def f(n); t = 0; j = 0; for i in 1..n do g = adder(j); j = j + 1; t = t + g(0) end; return t; end; f(1000)`,
		"a row does not run across subtraction sets": `ruleset r(s, n); move r(s, n - k) for k in s if k <= n; end
			sum(grundy(r([m % 3 + 1, m + 5], n)) for m in 1..20000 for n in 0..2)`,
		"a loop changes what its list is made from": `def lower(n); found = []; for k in 0..n - 1 do found = found + [k] end; return found; end
			ruleset r(n); m = n; for k in lower(m) + [j for j in 0..m - 2] do m = m - 1; move r(max(k - m % 2, 0)) end; end; [r(n) for n in 0..30]`,
		"the best item outlives the loops that find it": `def rows(n); found = []; for i in 1..n do for j in 1..n do found = found + [[i * j % 97] + 9 * [j]] end end; return found; end
			[max(row for row in rows(n)) for n in 60..62]`,
		"a list is changed after it is added": `def states(n); xs = 3 * [0]; found = []; for i in 1..n do xs = put(xs, i % 3, i); found = found + [xs] end; return found; end
			[s for s in states(300) if s[0] % 2 == 0]`,
		"a new list gets two names":        `def f(n); [xs, t] = [n * [0], 0]; ys = xs; for i in 0..n - 1 do xs = put(xs, i, 1); t = t + ys[i] end; return t; end; f(400)`,
		"a counter is read after its loop": `ruleset r(n); k = 1; while 3 * k <= n do move r(n - k); k = k + 2 end; move r(n - k) if k <= n; end; [r(n) for n in 0..99]`,
		"a list changes its length late in play": `ruleset r(h); move r(put(h, 0, h[0] - k)) for k in 1..min(h[0], 2); move r(h[0..h[0] % 2]) if h[0] == 4 and len(h) > 1; end
			[grundy(r([900, 1])), outcome(misere(r([901, 2])))]`,
		"zip takes the keys of a map":        `m = [0: 5, 1: 6]; sum(a * b for k in 1..300 for [a, b] in zip(m, [k, k]))`,
		"a string is one item to min":        `sum(len(min(s)) + len(max(s)) for k in 1..300 for s in ["abc"])`,
		"a loopy ruleset calls any built-in": `loopy ruleset r(n); move r((n + len(str(n))) % 12) if n > 0; end; [outcome(r(n)) for n in 0..11]`,
		"a function needs only the first item": `def first(xs); for x in xs do return x end; end; def head(xs) = first(xs); def some(xs) = any(xs)
			[first(n for n in 1..10 ** 15 if n == 5), head(n for n in 1..10 ** 15 if n == 5), some(true for n in 1..10 ** 15 if n == 5)]`,
		"long lists as arguments": `ruleset r(xs, i); move r(xs, i + k) for k in 1..xs[i] if i + k < len(xs); end
			def f(xs) = sum(i * grundy(r(xs, i)) + grundy(r(xs[1..], i)) + grundy(r(reverse(xs), i)) for i in 0..48)
			[str(f([k * k % m + 1 for k in 1..50])) for m in 2..7]`,
	} {
		t.Run(name, func(t *testing.T) {
			want, failed := newSubject(run.Never, eval.Config{}).outcome(t, code)
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			got, err := newSubject(run.Always, eval.Config{}).run(ctx, code)
			if failed || err != nil || got+"\n<nil>" != want {
				t.Errorf("got %s and %v, want %s", got, err, want)
			}
		})
	}
}

func TestHalvesAreSpecialised(t *testing.T) {
	t.Parallel()
	// Taking at most half of a heap: the heaps 2 ** k - 1 are lost.
	for _, moves := range []string{"1..n if k <= n / 2", "1..floor(n / 2)", "1..ceil((n - 1) / 2)", "[(1..n)[i] for i in 0..n // 2 - 1] if (k ⊕ 0) == k"} {
		s := newSubject(run.Always, eval.Config{})
		got, err := s.run(t.Context(), "ruleset r(n); zero = floor(0); move r(n - k) for k in "+moves+"; end; [n for n in 1..100 if grundy(r(n)) == 0]")
		if got != "[1, 3, 7, 15, 31, 63]" || s.interpreted > 0 {
			t.Errorf("%s: got %s and %v, with %d calls interpreted", moves, got, err, s.interpreted)
		}
	}
}

func TestASearchKeepsFewCopiesOfALongList(t *testing.T) {
	s := newSubject(run.WhereItPays, eval.Config{Memory: budget.MemoryInUse() + 256<<20})
	got, err := s.run(t.Context(), `most = 300000 * [2]
		ruleset r(xs); move r([xs[0] - k]) for k in 1..most[xs[0]] if k <= xs[0]; end; outcome(r([3000]))`)
	if got != "P" {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestSmallCopiesOfARulesetDoNotEachCopyALongList(t *testing.T) {
	t.Parallel()
	s := newSubject(run.WhereItPays, eval.Config{})
	got, err := s.run(t.Context(), `step = 20000 * [1]
		def game(a); ruleset r(n); zero = floor(0); move r(n - step[a]) if n > 0; end; return r(301); end
		sum(grundy(game(a)) for a in 1..40)`)
	// The first 16 copies are compiled on trust.
	if got != "40" || s.interpreted < 24*301 {
		t.Errorf("got %q and %v, with %d positions interpreted", got, err, s.interpreted)
	}
}
