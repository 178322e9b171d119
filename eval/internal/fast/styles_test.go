package fast_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/internal/run"
)

// styles are scripts as researchers write them. START stands where the work of a position or a round begins.
var styles = map[string]string{
	"statement loops": `ruleset r(a, b); START
		for i in 0..a - 1 do move r(i, b) end
		for i in 0..b - 1
			x = a - (b - i)
			move r(a, i)
			if x >= 0 then move r(x, i) end
		end
	end; [grundy(r(a, 30)) for a in 0..30]`,
	"values too large for a byte": `ruleset r(n); START; move r(k) for k in 0..n - 1; end; grundy(r(300))`,
	"a while loop":                `ruleset r(n); START; k = 1; while k * k <= n do move r(n - k * k); k = k + 1 end; end; [n for n in 0..400 if r(n) == 0]`,
	"a list of moves":             `squares = [k * k for k in 1..30]; ruleset r(n); START; move r(n - s) for s in squares if s <= n; end; sum(grundy(r(n)) for n in 0..900)`,
	"a set as an argument":        `ruleset r(s, n); START; move r(s, n - k) for k in s if k <= n; end; [grundy(r(s, 20000)) for s in [[2, 5, 7], [1, 4], [6, 10]]]`,
	"a deep heap":                 `ruleset r(n); START; move r(n - k) for k in 1..min(n, 3) if n != 30000 or k != 2; end; [outcome(r(50000)), grundy(r(50001))]`,
	"heap after heap":             `ruleset r(n); START; move r(n - k) for k in [1, 3, 4] if k <= n; end; sum(n * grundy(r(n)) for n in 0..40000)`,
	"a deep partizan heap": `ruleset r(n); START; left r(n - k) for k in [1, 4] if k <= n; right r(n - k) for k in [2, 3] if k <= n; end
		[outcome(r(20000)), len([n for n in 0..40000 if wins(r(n), left)])]`,
	"a deep misere heap":  `ruleset r(n); START; move r(n - k) for k in [2, 5] if k <= n; end; [outcome(misere(r(n))) for n in 30000..30007]`,
	"only even heaps end": `ruleset r(n); START; move r(n - 2) if n != 0; end; grundy(r(20002))`,
	"a huge sparse heap":  `ruleset r(n); START; move r(n // k) for k in 2..5 if n > 0; end; grundy(r(10 ** 15))`,
	"negative arguments":  `ruleset r(x, y); START; move r(x - k, -y) for k in 1..3 if x - k >= -40; end; grundy(r(25, 7))`,
	"a bound on the move": `ruleset r(n, most); START; move r(n - k, 2 * k) for k in 1..min(n, most); end; [n for n in 2..100 if not wins(r(n, n - 1))]`,
	"bits of a number": `def has(n, i) = n // 2 ** i % 2 == 1
		ruleset r(n); START; move r(xor(n, 2 ** i + 2 ** j)) for i in 0..7 for j in 0..i - 1 if has(n, i) and i - j < 3; end; grundy(r(255))`,
	"a fold by min and max": `ruleset r(a, b); START; if a > b then return r(b, a) end; move r(min(a, b - k * a), max(a, b - k * a)) for k in 1..b // max(a, 1) if a > 0; end
		[grundy(r(a, 89)) for a in 1..100]`,
	"two rulesets": `ruleset r(n); START; move s(n - 1, 1) if n > 0; move r(n - 3) if n > 2; end
		ruleset s(n, k); move r(n - k) + s(n - 1, k + 1) if n >= k; end; grundy(r(40))`,
	"sums of lists of heaps": `ruleset r(n); START; move sum(r(k) for k in parts) for parts in [[a, b, n - a - b] for a in 1..n for b in a + 1..n] if parts[2] > parts[1]; end; grundy(r(30))`,
	"sorted heaps": `def without_zeros(xs) = [x for x in xs if x > 0]
		ruleset r(heaps); START; move r(sort(without_zeros(put(heaps, i, k)))) for i in 0..len(heaps) - 1 for k in 0..heaps[i] - 1; end; grundy(r([3, 4, 6, 7]))`,
	"options from a function": `def options(xs)
			found = []
			for i in 0..len(xs) - 2
				if xs[i] > xs[i + 1] then found = found + [xs[0..i - 1] + [xs[i + 1], xs[i]] + xs[i + 2..len(xs) - 1]] end
			end
			return found
		end
		ruleset r(xs); START; move r(ys) for ys in options(xs); end; grundy(r(reverse(1..6)))`,
	"a list of positions": `def options(n) = [r(k) + r(n - k - 2) for k in 0..n - 2]
		ruleset r(n); START; move g for g in options(n); end; grundy(r(60))`,
	"a function as a rule": `def game(allowed); ruleset r(n); START; move r(n - k) for k in 1..n if allowed(k, n); end; return r; end
		grundy(game((k, n) -> n % k == 0 and k < n)(96))`,
	"characters joined": `ruleset r(s); START; move r(join([if j == i or j == i + 1 then "." else s[j] end for j in 0..len(s) - 1], "")) for i in 0..len(s) - 2 if s[i] + s[i + 1] == "xx"; end
		grundy(r(12 * "x"))`,
	"a string that is split": `ruleset r(s); START; if "." in s then return sum(r(part) for part in split(s, ".")) end; move r(put(s, i, ".")) for i in 0..len(s) - 1 if s[i] == "x"; end
		grundy(r("xxoxxxoxox"))`,
	"a player as an argument": `ruleset r(s, who); START; left r(s[1..-1], right) if s != "" and who == left; right r(s[0..len(s) - 2], left) if s != ""; end; r("abcdefg", left)`,
	"vertices that are left": `near = [[(u + 1) % 11, (u + 4) % 11, (u + 7) % 11, (u + 10) % 11] for u in 0..10]
		ruleset r(live); START; move r([w for w in live if w != u and w not in near[u]]) for u in live; end; grundy(r(0..10))`,
	"edges by their ends": `ruleset r(es); START; move r([[c, d] for [c, d] in es if c != a and c != b and d != a and d != b]) for [a, b] in es; end; grundy(r(subsets(1..7, 2)))`,
	"edges by a loop": `def rest(es, e); kept = []; for f in es do if not any(x in f for x in e) then kept = kept + [f] end end; return kept; end
		ruleset r(es); START; move r(rest(es, e)) for e in es; end; grundy(r([[k, (k + 1) % 15] for k in 0..14]))`,
	"items in another order": `def turned(xs, x); ys = []; for y in xs do if y > x then ys = ys + [y] end end; for y in xs do if y < x then ys = ys + [y] end end; return ys; end
		ruleset r(xs); START; move r(turned(xs, x)) for x in xs if x != xs[0] or x % 2 == 0; end; grundy(r([1, 2, 3, 4, 5, 6, 7]))`,
	"named vertices": `ruleset r(es); START; move r([f for f in es if u not in f]) for u in unique(x for e in es for x in e); end
		grundy(r([["ann", "bob"], ["bob", "cy"], ["cy", "ann"], ["cy", "di"]]))`,
	"more items than bits": `ruleset r(xs); START; move r([x for x in xs if x % k != 0 and x < 80 - k]) for k in xs if k < 6; end; grundy(r([n for n in 2..90]))`,
	"cells by index": `ruleset r(b); START
		for i in 0..b.rows - 1
			for j in 0..b.cols - 1
				if b[i, j] != "." then continue end
				if i + 1 < b.rows and b[i + 1, j] == "." then left r(put(b, [[i, j], [i + 1, j]], "#")) end
				if j + 1 < b.cols and b[i, j + 1] == "." then right r(put(put(b, [i, j], "#"), [i, j + 1], "#")) end
			end
		end
	end; r(grid(3, 4))`,
	"a set that loses items": `near = [set((u + d) % 11 for d in [0, 1, 4, 7, 10]) for u in 0..10]
		ruleset r(live); START; move r(live - near[u]) for u in live; move r(remove(live, u)) for u in live if u % 3 == 0; move r(set(w for w in live if w < u)) for u in live; end
		[grundy(r(set(xs))) for xs in [0..10, [9, 3], [7, 1, 2]]]`,
	"pieces that slide": `ruleset r(b); START
		left r(put(put(b, from, "#"), to, "x")) for from in cells(b, "x") for way in [[0, 1], [1, 0], [-1, -1]] for to in ray(b, from, way, ".")
		right r(put(put(b, from, "#"), to, b[from])) for from in cells(b, "oO") for to in neighbours(b, from, ".")
	end; [r(grid(rows)) for rows in ["x..|...|..o", "x.O.|.x..", "x.o#####|..######|########|########", "x.z|O.."]]`,
	"rows as lists": `ruleset r(b); START; move r(put(b, i, put(b[i], j, 0))) for i in 0..len(b) - 1 for j in 0..len(b[i]) - 1 if b[i][j] == 1 and sum(b[i]) + sum(row[j] for row in b) > 2; end
		grundy(r(3 * [[1, 1, 1]]))`,
	"a game in braces":        `ruleset r(a, b); START; return {r(a, k) + r(a, b - k) for k in 1..b - 1 | r(k, b) + r(a - k, b) for k in 1..a - 1}; end; [r(a, 9) for a in 1..20]`,
	"fractions in bounds":     `most = 2 / 3; ruleset r(n, m); START; move r(n - k, m) for k in 1..n if k <= most * n and k < n * 0.9 and n / m > 1 / 3; end; grundy(r(200, 7))`,
	"parts from a built-in":   `ruleset r(n); START; move sum(r(k) for k in p) for p in product(1..n - 1, 2) if sum(p) == n; end; grundy(r(12))`,
	"a pair that becomes one": `ruleset r(h); START; move r([x for x in put(h, i, k) if x > 0]) for i in 0..len(h) - 1 for k in 0..h[i] - 1; end; [r([a, 9]) for a in 1..300]`,
	"a pair of huge heaps":    `ruleset r(h); START; move r(put(h, i, h[i] // k)) for i in 0..1 for k in [2, 7] if h[i] > 0; end; [grundy(r([10 ** 9, 10 ** 6])), wins(r([10 ** 9, 5]))]`,
	"a graph from outside":    `g = grid_graph(3, 4); ruleset r(live); START; move r([w for w in live if w != u and not adjacent(g, u, w)]) for u in live; end; grundy(r(g.vertices))`,
	"a graph as an argument": `ruleset r(g, at, seen); START; move r(g, u, put(seen, u)) for u in neighbours(g, at) if u not in seen; end
		[grundy(r(g, 0, set([0]))) for g in [cycle_graph(7), petersen_graph(), cube_graph(3)]]`,
	"regions and symmetries": `ruleset r(b); START
		parts = regions(b, ".", "#")
		if parts != [b] then return sum(r(p) for p in parts) end
		if orient(b, "all") != b then return r(orient(b, "all")) end
		move r(put(b, [c] + neighbours(b, c), "#")) for c in cells(b, ".")
	end; grundy(r(grid(4, 5)))`,
	"equal heaps": `ruleset r(n); START; move k * r(n // k) for k in 2..n if n % k == 0; left k * r(1) + r(n - k - 1) for k in 0..n - 2; end; [r(n) for n in 1..12]`,
	"primes":      `ruleset r(n); START; move r(n - p) for p in 1..n if is_prime(p); move r(n - d) for d in divisors(n + 1) if 1 < d <= n; end; grundy(r(200))`,
	"prizes":      `ruleset r(n); START; left k + r(n - k) for k in 1..min(n, 2); right r(n - 1) - 1/2 if n > 0; end; r(6)`,
	"a sieve":     `marks = 3000 * [true]; for p in 2..2999 do START; if marks[p] then for k in p..2999 // p do marks = put(marks, k * p, false) end end end; len([p for p in 2..2999 if marks[p]])`,
	"a table":     `rows = [[1]]; for n in 1..60 do START; rows = rows + [[1] + [rows[-1][k - 1] + rows[-1][k] for k in 1..n - 1] + [1]] end; rows[60][30]`,
	"mex":         `def g(n); START; return mex(xor(g(k), g(n - k - 2)) for k in 0..n - 2); end; g(14)`,
	"collatz":     `def steps(n); count = 0; while n != 1 do START; n = if n % 2 == 0 then n // 2 else 3 * n + 1 end; count = count + 1 end; return count; end; max(steps(n) for n in 1..300)`,
	"printing":    `ruleset r(n); START; move r(n - k) for k in 1..n if k % 3 == 1; end; for n in 0..20 do print(n, r(n), outcome(r(n))) end`,
}

func TestCommonStylesAreSpecialised(t *testing.T) {
	t.Parallel()
	for name, code := range styles {
		t.Run(name, func(t *testing.T) {
			code = strings.Replace(code, "START", "zero = floor(0)", 1)
			want, failed := newSubject(run.Never, eval.Config{}).outcome(t, code)
			fast := newSubject(run.WhereItPays, eval.Config{})
			if got, _ := fast.outcome(t, code); failed || got != want {
				t.Errorf("got %s, want %s", got, want)
			}
			if fast.interpreted > 0 {
				t.Errorf("the interpreter ran the body %d times", fast.interpreted)
			}
		})
	}
}

func TestWhatTheMachineCannotDoIsInterpreted(t *testing.T) {
	t.Parallel()
	for _, code := range []string{
		"ruleset r(n); move r(n * 3) if n < 10 ** 30; move r(n * 2) if n < 10 ** 30; end; grundy(r(1))",
		"ruleset r(n); move r(n / 2) if n > 1/8; move r(n - 1) if n > 1; end; grundy(r(12))",
		"ruleset r(n); move r((n + k) % 500) for k in 1..20; end; r(0)",
		"ruleset r(n); move r((n + 1) % 5); end; outcome(r(0))",
		`ruleset r(s); move r(reverse(s)); end; wins(r("ab"), left)`,
		"ruleset r(n); move r(n - k) for k in 1..n if [1, 2][n // 40] > 0; end; r(100)",
		"ruleset r(n); print(n); move r(n - k) for k in 1..n; end; r(4)",
		"ruleset r(n); move r(n - 1) if n > 0; return 0; end; r(5)",
		"ruleset r(n); move n - k for k in 1..n; end; r(30)",
		"ruleset r(n); if n > 5 then return value(r(n)) end; end; r(6)",
		`ruleset r(n); for k in [n // (5 - j) for j in 0..n] do move r(0) if n > 0; break end; end; [r(n) for n in 0..9]`,
		`def steps(n); found = []; found = found + "ab"; return found; end
			ruleset r(n); move r(n - len(c)) for c in steps(n) if n > 0; end; r(5)`,
		`ruleset r(n); return {r(k) for k in 0..n - 1}; end; [r(4), outcome(misere(r(1)))]`,
		`g = graph(2, [], [0, 1]); ruleset r(n); move value(g[n]); end; wins(misere(r(1)))`,
		"x = 1; for k in 1..400 do x = x * 3 end; x",
		"def f(k) = k + n; t = 0; for n in 1..400 do t = t + f(1) end; t",
		"def f(); t = 0; g = k -> k + t; for n in 1..400 do t = g(n) % 1000 end; return t; end; f()",
		"xs = 400 * [0]; ys = xs; for i in 0..399 do xs = put(xs, i, i); if i == 200 then zs = xs end end; [sum(xs), sum(ys), sum(zs)]",
		"for n in 1..400 do assert n * n != 150544, n end",
		"t = 0; for n in 1..400 do t = t + 1 / n end; t > 6",
		"[1..k for k in 1..300][2]",
		"min = max; sum(min(k, 7) for k in 1..400)",
	} {
		want, _ := newSubject(run.Never, eval.Config{}).outcome(t, code)
		for jobs := 1; jobs <= 3; jobs += 2 {
			if got, _ := newSubject(run.Always, eval.Config{Jobs: jobs}).outcome(t, code); got != want {
				t.Errorf("%s\ngot  %s\nwant %s", code, got, want)
			}
		}
	}
}

// Each script is stopped ever later until it ends, and must then give what an undisturbed run gives.
func TestStoppedWorkGoesOnRightly(t *testing.T) {
	t.Parallel()
	for question, definition := range map[string]string{
		"grundy(r(150, 150))":    "ruleset r(a, b); move r(a - k, b) for k in 1..a; move r(a, b - k) for k in 1..b; move r(a - k, b - k) for k in 1..min(a, b); end",
		"outcome(r(2000000))":    "ruleset r(n); move r(n - k) for k in [2, 7, 8] if k <= n - n % 3; end",
		"grundy(r(5 * [9]))":     "ruleset r(xs); move r(sort(put(xs, i, k))) for i in 0..4 for k in 0..xs[i] - 1; end",
		"outcome(r(6 * [5000]))": "ruleset r(xs); move r(sort(put(xs, i, xs[i] // k))) for i in 0..5 for k in [5, 9] if xs[i] > 0; end",
	} {
		want, _ := newSubject(run.WhereItPays, eval.Config{}).run(t.Context(), definition+"\n"+question)
		s := newSubject(run.WhereItPays, eval.Config{})
		got, err := s.run(t.Context(), definition)
		for limit := 50 * time.Microsecond; got == "" && limit < time.Minute; limit += limit / 2 {
			ctx, cancel := context.WithTimeout(t.Context(), limit)
			got, err = s.run(ctx, question)
			cancel()
		}
		if got != want || want == "" || err != nil {
			t.Errorf("%s: got %q and %v, want %q", question, got, err, want)
		}
	}
}

func TestAStoppedLoopKeepsItsVariables(t *testing.T) {
	t.Parallel()
	s := newSubject(run.WhereItPays, eval.Config{})
	got := ""
	for limit := 5 * time.Millisecond; got != "true" && limit < time.Minute; limit *= 2 {
		ctx, cancel := context.WithTimeout(t.Context(), limit)
		_, _ = s.run(ctx, "n = 0; last = [0]; while true do n = n + 1; last = [n] end")
		cancel()
		got, _ = s.run(t.Context(), "n > 0 and last == [n]")
	}
	if got != "true" {
		t.Errorf("got %q", got)
	}
}

func TestAMemoryStopFreesTheMemo(t *testing.T) {
	s := newSubject(run.WhereItPays, eval.Config{Memory: budget.MemoryInUse() + 24<<20})
	_, err := s.run(t.Context(), "ruleset r(xs); move r(put(xs, i, xs[i] - 1)) for i in 0..len(xs) - 1 if xs[i] > 0; end; r(30 * [10 ** 6] + [1])")
	if stop, ok := errors.AsType[*eval.Error](err); !ok || stop.Kind != eval.LimitReached {
		t.Fatal(err)
	}
	// Every move takes one token, so the value is their number modulo 2.
	if got, err := s.run(t.Context(), "r([9, 8, 7, 5])"); got != "*" {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestASearchOnAllCoresAgreesWithTheValues(t *testing.T) {
	t.Parallel()
	const chomp = `ruleset r(xs); move r([if k >= i then min(xs[k], j) else xs[k] end for k in 0..6]) for i in 0..6 for j in 0..xs[i] - 1 if i + j > 0; end
		[QUESTION for a in [10, 9] for b in 0..8 for c in 0..b for g in [r([a, 9, 9, 8, 8, b, c])]]`
	want, failed := newSubject(run.Always, eval.Config{Jobs: 1}).outcome(t, strings.Replace(chomp, "QUESTION", "grundy(g) != 0", 1))
	for jobs := 2; jobs <= 4; jobs++ {
		if got, _ := newSubject(run.Always, eval.Config{Jobs: jobs}).outcome(t, strings.Replace(chomp, "QUESTION", "wins(g, left)", 1)); failed || got != want {
			t.Errorf("%d jobs: got %s, want %s", jobs, got, want)
		}
	}
}
