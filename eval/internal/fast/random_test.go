package fast_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// writer makes random code. A template names the type of each hole in capitals, as in "INT + len(LIST)".
type writer struct {
	*rand.Rand
	names map[string][]string // by type
	fresh int
	// risky allows code that may well be an error, or overflow.
	risky bool
}

func newWriter(seed uint64) *writer {
	r := rand.New(rand.NewPCG(seed, 14))
	return &writer{Rand: r, names: map[string][]string{}, risky: r.IntN(5) == 0}
}

var atoms = map[string][]string{
	"INT":   {"0", "1", "2", "3", "5", "(-1)", "(-4)", "11"},
	"LINE":  {"1", "2", "3", "7"},
	"BOOL":  {"true", "false"},
	"LIST":  {"[]", "[2]", "[3, 1, 2]", "[0, 4, 4, 9, -2]"},
	"TEXT":  {`""`, `"x"`, `"xo"`, `".ox.é"`},
	"PAIRS": {"[]", "[[1, 2]]", "[[0, 1], [2, 0], [1, 1]]"},
	"GRID":  {"board"},
	"SET":   {"set()", "set([2])", "odd"},
	"MAP":   {"[:]", "[1: 5, 0: 2]", "squares"},
}

// A template may bind one name, as in {x:INT}, which is then in reach of the holes marked with a prime.
var templates = map[string][]string{
	"INT": {
		"(INT + INT)", "(INT - INT)", "(INT * INT % 97)", "(INT // 3)", "(INT % 4)", "(INT % -3)", "(INT // -2)", "(-INT)", "min(INT, INT)",
		"max(INT, INT, INT)", "abs(INT)", "len(LIST)", "len(TEXT)", "len(PAIRS)", "sum(LIST)", "max(LIST + [INT])", "min([INT] + LIST)",
		"(LIST + [INT])[-1]", "([INT] + LIST)[0]", "if BOOL then INT else INT end", "sum(INT' for {x:INT} in LIST if BOOL')",
		"sum(INT' for {x:INT} in INT % 3..INT % 7)", "xor(abs(INT), abs(INT))", "mex([abs({x}) for {x:INT} in LIST])", "2 ** (INT % 5)",
		"sort([INT, INT, INT])[1]", "twice(x -> x + INT, INT)", "first_over(LIST, INT)", "gcd_of(abs(INT), abs(INT))", "paths(INT % 6, INT % 5)",
		"len(cells(GRID, TEXT))", "GRID.cols", "bit_and(abs(INT), 6)", "bit_or(abs(INT), 9)", "(2 * (INT) / 2)", "[INT, TEXT, LIST][0]", "len(INT..INT)",
		"nim_product(INT % 9, 3)", "len(str(LIST))", "len(divisors(1 + abs(INT) % 50))",
		"count(LIST)", "count({x} for {x:INT} in LIST if BOOL')", "count(LIST, x -> x > INT)", "count(INT..INT)", "gcd(INT, INT)", "gcd(LIST)", "lcm(INT % 9, INT % 9, -4)",
		"min(LIST + [INT], abs)", "max(put(SET, INT), x -> x % 3)", "len(SET)", "sum(SET)", "put(SET, INT)[-1]", "get(MAP, INT, INT)", "put(MAP, 2, INT)[2]", "len(MAP)",
		"ceil(INT / 3)", "ceil(2 / 3 * INT - INT / 4)", "((INT * 0.75 + 1 / 3) // 1)", "ceil(INT / (1 + abs(INT)))", "(INT / -2 * 4)", "isqrt(abs(INT))",
		"bit_count(abs(INT))", "floor_log2(1 + abs(INT))", "[INT, INT, INT][INT % 5 - 2]", "sum(INT' for {x:INT} in [INT, INT])", "max(INT' for {x:INT} in 0..2)",
		"sum(INT' for {x:INT} in [2 * y for y in LIST] + [INT] + LIST)", "max([0] + [INT' for {x:INT} in steps_of(LIST, INT)])", "len(max(cuts(LIST)))",
		`len(regions(GRID, TEXT, "#"))`, `sum(p.rows + len(cells(orient(p, "all"), "#")) for p in regions(GRID, ".x", "#"))`, "len(subsets(set(INT % 3..3)))",
		"get([TEXT: INT, TEXT: INT], TEXT, 0)", "len(set(PAIRS))", "len(set(TEXT))", "mex(set(abs({x}) for {x:INT} in LIST))",
	},
	"BOOL": {
		"INT < INT", "INT <= INT < INT", "INT == INT", "INT != INT", "INT >= INT", "(BOOL and BOOL)", "(BOOL or BOOL)", "(not BOOL)", "INT in LIST",
		"INT not in INT..INT", "INT in [INT, INT]", "LIST == LIST", "LIST < LIST", "TEXT == TEXT", "TEXT <= TEXT", "TEXT in TEXT", "PAIRS > PAIRS",
		"[INT, INT] in PAIRS", "any(BOOL' for {x:INT} in LIST)", "all(BOOL' for {x:TEXT} in TEXT)", "GRID == GRID", "GRID < GRID", "rotate(GRID) < transpose(GRID)", "LIST != []",
		"INT < INT * 0.5", "INT / 3 == INT / 2", "INT / (1 + abs(INT)) >= ratio", "1 / 3 < INT / 7 <= INT", "[INT, INT] != [INT, INT]", "any(BOOL' for {x:INT} in steps_of(LIST, 2))",
		"INT in SET", "INT not in MAP", "SET == SET", "MAP != MAP", "[INT, INT] in set(PAIRS)", "is_prime(INT)", "SET in [SET, SET]",
	},
	"LIST": {
		"[INT, INT]", "(LIST + LIST)", "(LIST + [INT])", "[INT' for {x:INT} in LIST]", "[{x} for {x:INT} in LIST if BOOL']", "sort(LIST)", "reverse(LIST)",
		"unique(LIST)", "(LIST + [1, 2])[1..-1]", "(LIST + [7])[0..INT % 2 - 1]", "(INT % 3 * LIST)", "put(LIST + [0], -1, INT)", "[{x}[0] for {x:LIST} in PAIRS]",
		"[INT' for {x:INT} in 1..INT % 5]", "if BOOL then LIST else LIST end", "sums(LIST)", "(PAIRS + [[INT, 1]])[0]", "digits(abs(INT))",
		"put([INT, INT, INT], INT % 5 - 2, INT)", "[INT, INT, INT][1..]", "reverse([INT, INT])", "[INT' for {x:INT} in [INT, INT]]", "steps_of(LIST, INT)",
		"[INT' for {x:INT} in steps_of(LIST, INT) + sums(LIST)]", "[sum({x}) for {x:LIST} in cuts(LIST) for y in cuts({x})]", "max(cuts(LIST))", "cuts(LIST)[-1]",
		"LIST[abs(INT)..]", "sort(SET)", "[INT' for {x:INT} in SET]", "MAP.keys", "MAP.values", "bits(abs(INT))", "factors(1 + INT % 999)", "divisors(1 + INT % 999)",
	},
	"SET": {"set(LIST)", "set(INT % 3..INT % 7)", "set(MAP)", "put(SET, INT)", "remove(SET, INT)", "(SET + SET)", "(SET - SET)", "(SET & SET)", "if BOOL then SET else SET end"},
	"MAP": {"[INT: INT, INT: INT]", "[INT': INT' for {x:INT} in LIST]", "put(MAP, INT, INT)", "remove(MAP, INT)"},
	"TEXT": {
		"(TEXT + TEXT)", `(TEXT + "ab")[1..-1]`, `(TEXT + "q")[0]`, "reverse(TEXT)", "(INT % 3 * TEXT)", `put(TEXT + "x", 0, "o")`,
		"if BOOL then TEXT else TEXT end", "GRID[INT % 2, INT % 3]", "max(TEXT, TEXT)", `join(split(TEXT, "x"), TEXT)`, "join(TEXT' for {x:TEXT} in TEXT)",
		"TEXT[1..]",
	},
	"PAIRS": {
		"[[INT', {x}] for {x:INT} in LIST]", "(PAIRS + [[INT, INT]])", "sort(PAIRS)", "unique(PAIRS)", "zip(LIST, LIST)", "subsets(LIST, 2)", "product(0..INT % 3, 2)",
		"[{x} for {x:LIST} in PAIRS if BOOL']", `cells(GRID, "x")`, "neighbours(GRID, [INT % 2, INT % 3])", `neighbours(GRID, [1, 1], TEXT)`,
		`ray(GRID, [0, INT % 3], [INT % 2, 1], ".o")`, "MAP.pairs", "sort(set(PAIRS))",
	},
	"GRID": {`put(GRID, [INT % 2, INT % 3], "o")`, `put(GRID, cells(GRID, "o"), "x")`, "flip(GRID)", "rotate(GRID, 2 * INT)", "orient(GRID)"},
	// A line is what a stride can follow.
	"LINE": {
		"(LINE + LINE)", "(LINE - LINE)", "(2 * LINE)", "(LINE // 2)", "(LINE % 3)", "min(LINE, LINE)", "max(LINE, LINE)", "abs(LINE - LINE)",
		"if LINE < LINE then LINE else LINE end", "(LINE * LINE)", "steps[2]",
	},
}

var riskyTemplates = map[string][]string{
	"INT": {"(INT // INT)", "LIST[INT]", "(INT / 2)", "(INT * 3074457345618258603)", "INT ** INT % 5", "min(LIST)", "xor(INT, 1)", "(9223372036854775807 + INT) % 7", "MAP[INT]", "SET[INT]", "count([BOOL])",
		"ceil(INT / INT)", "isqrt(INT)", "floor_log2(INT)", "bit_count(INT)", "[INT, INT][INT]", "gcd(INT / 2, 4)"},
	"LIST": {"LIST[INT..INT]", "put(LIST, INT, 1)", "(INT * LIST)", "(1..INT)", "LIST[INT..]", "(LIST + SET)", "bits(INT)"},
	"TEXT": {"TEXT[INT]", "GRID[INT, 0]"},
	"BOOL": {"INT == TEXT", "LIST == (1..INT)", "SET == []", "SET == LIST", "SET < SET", "[SET] <= [SET]"},
}

const helpers = `board = grid("x.o|..x")
steps = [1, 2, 4, 5, 7, 8, 10, 13, 14, 19]
[odd, squares] = [set([1, 3, 5, 11]), [k: k * k for k in -1..3]]
def twice(f, x) = f(f(x))
def gcd_of(a, b) = if b == 0 then a else gcd_of(b, a % b) end
def paths(a, b) = if a == 0 or b == 0 then 1 else paths(a - 1, b) + paths(a, b - 1) end
def digits(n) = if n < 3 then [n] else digits(n // 3) + [n % 3] end
[ratio, ring] = [2 / 3, cycle_graph(5)]
def steps_of(xs, d)
  found = []
  for x in xs
    if x == d then continue end
    k = x % 4
    while k >= 0
      found = found + [k + d]
      k = k - 2
    end
    if x > 8 then break end
  end
  found = found + ([y - 1 for y in xs[0..len(xs) // 2 - 1]] + [d])
  return found
end
def cuts(xs)
  found = []
  for i in 0..min(len(xs), 3) do found = found + [xs[0..i - 1] + [i]] end
  return found
end
def lower(a, b)
  found = []
  for k in 1..a do found = found + [[a - k, b]] end
  if b > 1 then found = found + [[a, b - 1], [a // 2, b - 2]] end
  return found
end
def first_over(xs, bound)
  for x in xs
    if x > bound then return x end
  end
  return -1
end
def sums(xs)
  [total, found] = [0, []]
  for x in xs
    total = total + x
    found = found + [total]
  end
  return found
end
`

func (w *writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *writer) expr(kind string, depth int) string {
	switch {
	case depth > 0 && w.risky && riskyTemplates[kind] != nil && w.IntN(12) == 0:
		return w.fill(w.pick(riskyTemplates[kind]...), depth-1)
	case depth > 0 && w.IntN(4) > 0:
		return w.fill(w.pick(templates[kind]...), depth-1)
	case len(w.names[kind]) > 0 && w.IntN(4) > 0:
		return w.pick(w.names[kind]...)
	}
	return w.pick(atoms[kind]...)
}

func (w *writer) fill(template string, depth int) string {
	w.fresh++
	name, bound := fmt.Sprint("t", w.fresh), ""
	kinds := slices.Sorted(maps.Keys(atoms))
	for _, kind := range kinds {
		if strings.Contains(template, "{x:"+kind+"}") {
			template, bound = strings.ReplaceAll(template, ":"+kind+"}", "}"), kind
		}
	}
	template = strings.ReplaceAll(template, "{x}", name)
	var out strings.Builder
	for template != "" {
		at := slices.IndexFunc(kinds, func(kind string) bool { return strings.HasPrefix(template, kind) })
		if at < 0 {
			out.WriteByte(template[0])
			template = template[1:]
			continue
		}
		rest, primed := strings.CutPrefix(template[len(kinds[at]):], "'")
		outer := w.names[bound]
		if primed {
			w.names[bound] = append(slices.Clip(outer), name, name)
		}
		out.WriteString(w.expr(kinds[at], depth))
		w.names[bound], template = outer, rest
	}
	return out.String()
}

// statements keeps the values of the variables small, by the remainders and slices in its templates.
func (w *writer) statements(depth int) string {
	var out strings.Builder
	for range 1 + w.IntN(3) {
		simple := []string{
			"n = INT % 1000", "m = (m + INT) % 1009", "[n, m] = [m, INT % 50]", "xs = (LIST + [0, 0, 0, 1])[0..3]", "ys = ys + [INT % 9]", "zs = ys",
			"xs = put(xs, INT % 4, INT % 99)", "zs = xs", "ps = (PAIRS + [[n, m], [m, 1]])[0..1]", `s = (TEXT + "xo.")[0..2]`, "ys = sort(ys)[0..len(ys) // 2 - 1]",
			"rows = put(rows, i % 3, rows[(i + 1) % 3][0..1] + [n])", "kept = kept + [xs]", "if BOOL then continue end", "if i > 20 and BOOL then break end",
			"seen = put(seen, INT % 20) - SET", "counts = put(remove(counts, INT), INT % 7, INT % 99)",
		}
		nested := []string{"if BOOL\nBODY\nelif BOOL\nBODY\nend", "for j in 0..INT % 4\nBODY\nend", "for j in xs\nBODY\nend", "if BOOL\nBODY\nelse\nBODY\nend"}
		if depth == 0 || w.IntN(3) > 0 {
			nested = simple
		}
		text := w.fill(w.pick(nested...), 2)
		for strings.Contains(text, "BODY") {
			text = strings.Replace(text, "BODY", w.statements(depth-1), 1)
		}
		out.WriteString(text + "\n")
	}
	return out.String()
}

// loop returns a script whose one loop, at the top level or in a function, calls floor if it is interpreted.
func (w *writer) loop() string {
	w.names = map[string][]string{"INT": {"i", "n", "m", "len(ys)"}, "LIST": {"xs", "rows[1]"}, "TEXT": {"s"}, "PAIRS": {"ps"}, "SET": {"seen"}, "MAP": {"counts"}}
	body := `[n, m, xs, ys, zs, s, ps, rows, kept] = [4, 7, [5, 6, 7, 8], [], [], "ox", [[2, 2]], 3 * [[1, 2, 3]], []]` +
		"\n[seen, counts] = [set(), [1: 1]]\nfor i in 1..120\nfloor_of = floor(i)\n" + w.statements(2) + "end\n"
	const all = "[n, m, xs, ys, zs, s, ps, rows, kept, i, seen, counts]"
	if w.IntN(2) == 0 {
		return helpers + body + all
	}
	return helpers + "def work()\n" + body + "return " + all + "\nend\nwork()"
}

// ruleset returns the definition of r, which calls floor if it is interpreted, and a comprehension's clauses and call for some positions.
func (w *writer) ruleset() (definition, clauses, position string) {
	players := []string{"move"}
	if w.IntN(3) == 0 {
		players = []string{"move", "left", "right", "left", "right"}
	}
	var params string
	var offers, returns []string
	switch w.IntN(12) {
	case 0, 1, 7:
		params, clauses, position = "a, b", "for a in [0, 3, 14, 9] for b in [12, 1, 13]", "r(a, b)"
		w.names = map[string][]string{"LINE": {"a", "b", "k", "k"}, "INT": {"a", "b", "k"}}
		const smaller = " if 0 <= x and 0 <= y and x + y < a + b"
		offers = []string{
			"WHO r(x, y) for k in 1..a + b for x in [LINE] for y in [LINE]" + smaller,
			"WHO r(a - k, y) for k in 1..a for y in [LINE] for x in [a - k]" + smaller,
			"WHO r(a, b - k) for k in 1..b if LINE != LINE",
			"WHO r(a - k, b) for k in steps if k <= a and LINE >= LINE",
			"for k in 0..b - 1\nif LINE > 3 * LINE then break end\nWHO r(k, a)\nend",
			"for k in steps\nif k > a then break end\n[x, y] = sort([a - k, b])\nWHO r(x, y)\nend",
			"for k in 1..a\nif LINE < LINE\nWHO r(a - k, b)\nbreak\nend\nend",
			"WHO r(x, y) for k in 1..2 for x in [INT] for y in [b - k]" + smaller,
			"WHO r(k, 0) + r(a - k - 1, b) for k in 0..a - 1 if LINE % 3 != 1",
			"k = 1\nwhile k <= a and LINE != 2 * LINE\nif LINE % 3 != 0 then WHO r(a - k, b) end\nk = k + 1\nend",
			"k = b - 1\nwhile k >= 0\nif LINE > 2 * LINE then break end\nWHO r(a, k)\nk = k - 2\nend\nWHO r(k, 0) if 0 <= k < a",
			"for [dx, dy] in [[1, 0], [1, 2]]\n[k, y] = [a - dx, b - dy]\nwhile k >= 0 and y >= 0\nWHO r(k, y) if LINE <= LINE\n[k, y] = [k - dx, y - dy]\nend\nend",
			"WHO r(k, y) for [k, y] in lower(a, b) if LINE != LINE",
			"for [k, y] in [[x, b] for x in 0..a - 1] + lower(a, b)\nif LINE < LINE then continue end\nWHO r(k, y)\nend",
			"y = b\nfor [k, x] in lower(a, y)\ny = max(y - 1, 0)\nWHO r(k, min(x, y))\nend",
			"options = [r(k, b) for k in 0..a - 1 if LINE < 2 / 3 * LINE] + [r(a, k) for k in 0..b - 1]\nWHO g for g in options",
			"for k in [1, 2, 5]\nif k > a or LINE > LINE then break end\nWHO r(a - k, b)\nend",
			"WHO sum(r(x, 0) for x in p) for p in [[k, a - k - 1] for k in 0..a - 1]", "WHO r(a - 1, b) + nim(b % 3) if a > 0",
			"WHO -r(a - 1, b) if a > 0", "WHO 0 if a == b + 1", "WHO *(b % 3) if a == 2",
		}
		returns = []string{"if a > b + 2 then return r(b, a) end", "if a == 1 then return *b end", "if b == 5 then return r(a, 2) + r(0, 2) end", "if a == 4 then return end",
			"if a > 2 then return {r(a - k, b) for k in 1..2 if BOOL | r(a - 3, b), b} end", "if b > a then return {r(a, b - 1), *a} end"}
	case 8, 9:
		params, clauses, position = "h", "for a in [0, 9, 3] for b in [10, 1] for h in "+w.pick("[[a, b, 2]]", "[[b, 1, a], [a, 2, 1, 1]]"), "r(h)"
		w.names = map[string][]string{"LIST": {"h"}, "LINE": {"h[i]", "h[0]", "k", "k"}, "INT": {"i", "h[-1]", "k"}}
		const each = " for i in 0..len(h) - 1 for k in 1..h[i]"
		offers = []string{
			"WHO r(put(h, i, h[i] - k))" + each + " if LINE != LINE", "WHO r(sort(h[0..i - 1] + [k - 1] + h[i + 1..]))" + each + " if BOOL",
			"WHO r([x - k for x in h]) for k in 1..min(h)", "WHO r(reverse(put(h, i, k - 1))) for i in [j for j in 0..len(h) - 1 if h[j] > 1] for k in 1..h[i] if LINE < LINE",
			"WHO r([x // 2 for x in h if x != 1] + [0]) if sum(h) == 3", "WHO r([min(x, k - 1) for x in h])" + each + " if h != [1, 1, 1]",
			"for i in 0..len(h) - 1\nys = h\nfor k in 1..min(h[i], 2)\nys = put(ys, i, ys[i] - 1)\nWHO r(ys)\nend\nend",
		}
		returns = []string{"if h != sort(h) then return r(sort(h)) end"}
	case 10:
		params, position = "g, live", "r(g, g.vertices)"
		clauses = `for g in [ring, graph(4, [[0, 1], [1, 3, "red"], [2, 2]], "b.r."), digraph(3, [[0, 1], [1, 2]]), path_graph(5)]`
		w.names = map[string][]string{"INT": {"u", "degree(g, u)", "len(g.edges)"}, "LIST": {"live", "neighbours(g, u)", "neighbours(ring, u)"}, "BOOL": {"[u, 1] in g", `g[u] == "b"`}}
		offers = []string{
			"WHO r(g, [x for x in live if x != u and not adjacent(g, u, x)]) for u in live if BOOL", "WHO r(g, [x for x in live if x != u and x not in LIST]) for u in live",
			"WHO r(ring, [x for x in live if x > u]) for u in live if g == ring", "WHO r(remove(g, u), [x for x in live if x != u]) for u in live if BOOL",
		}
	case 2:
		params, clauses, position = "xs", "for xs in [[2], [], [3, 2, 3], [1, 4, 2], 1..3]", "r(xs)"
		w.names = map[string][]string{"LIST": {"xs"}, "INT": {"i", "xs[i]"}}
		const each = " for i in 0..len(xs) - 1"
		offers = []string{
			"WHO r(put(xs, i, k))" + each + " for k in 0..xs[i] - 1 if BOOL", "WHO r(sort(put(xs, i, xs[i] - 1)))" + each + " if xs[i] > 0",
			"WHO r(xs[0..i - 1] + xs[i + 1..len(xs) - 1])" + each + " if BOOL", "WHO r([x for x in xs if x != xs[i] and x != INT])" + each,
			"WHO r(xs[0..i - 1]) + r(xs[i + 1..len(xs) - 1])" + each + " if BOOL", "WHO sum(r([x - 1]) for x in xs if x > 0) if len(xs) > 1",
			"WHO if BOOL then r(xs[0..i - 1]) else other(i) end" + each, "WHO r(xs[0..i - 1])" + each + ` if outcome(r(xs[0..i - 1])) != "P" or BOOL`,
		}
		returns = []string{"if xs != sort(xs) then return r(sort(xs)) end"}
	case 3:
		params, clauses, position = "s", `for s in ["x", "xx.xox", "", "o.xxo.x"]`, "r(s)"
		w.names = map[string][]string{"TEXT": {"s", "s[i]"}, "INT": {"i"}}
		offers = []string{
			`WHO r(put(s, i, ".")) for i in 0..len(s) - 1 if s[i] != "." and BOOL`, "WHO r(s[0..i - 1]) for i in 0..len(s) - 1 if BOOL",
			`WHO r(s[0..i - 1] + "o" + s[i + 2..len(s) - 1]) for i in 0..len(s) - 2 if s[i..i + 1] in ["xx", "x.", "ox"]`,
			`WHO r(s[0..i - 1]) + r(s[i + 1..len(s) - 1]) for i in 0..len(s) - 1 if s[i] == "x"`,
		}
	case 4:
		params, position = "es, ns, table", "r(es, 0..top, table)"
		clauses = "for es in [[[0, 1], [1, 2]], [[0, 1], [0, 3], [1, 2], [2, 3]], [[2, 3], [0, 1], [2, 3]]] for top in [3, 1] for table in [[1, 0, 3, 2], [2, 2, 0, 1]]"
		w.names = map[string][]string{"LIST": {"e", "f", "table"}, "INT": {"e[0]", "f[1]", "len(ns)"}}
		offers = []string{
			"WHO r([f for f in es if f != e and (BOOL or BOOL)], ns, table) for e in es",
			"WHO r([f for f in es if u not in f], [w for w in ns if w != u and w != table[u]], table) for u in ns",
			"WHO r([f for f in es if e[0] not in f and len([w for w in ns if w in f]) > 0], ns, table) for e in es",
			"for e in es\nkept = []\nfor f in es\n[x, y] = f\nif f == e or x > INT then continue end\nif BOOL then z = y else z = x end\nif z != 2 then kept = kept + [f] end\nend\nWHO r(kept, ns, table)\nend",
			"for e in es\n[kept, met] = [[], 0]\nfor f in es\nmet = met + 1\nif f != e and met != 2 then kept = kept + [f] end\nend\nWHO r(kept, ns, table)\nend",
			"for e in es\nkept = []\nfor f in es\nif f != e and BOOL then kept = kept + [f] end\nend\nWHO r(kept, ns, table)\nend",
		}
	case 5:
		params, clauses, position = "s", "for s in [set([2]), set(), set([4, 1, 3])]", "r(s)"
		w.names = map[string][]string{"SET": {"s"}, "INT": {"x"}}
		offers = []string{
			"WHO r(remove(s, x)) for x in s if BOOL", "WHO r(put(remove(s, x), y)) for x in s for y in 0..x - 1 if y not in s and BOOL",
			"WHO r(s - put(SET, x)) for x in s", "WHO r(s & set(0..x - 1)) + r(set(y for y in s if y > x)) for x in s",
		}
	case 6:
		params, clauses, position = "m", "for m in [[:], [1: 2], [0: 3, 2: 1, 5: 2]]", "r(m)"
		w.names = map[string][]string{"MAP": {"m"}, "INT": {"x", "m[x]"}}
		offers = []string{"WHO r(remove(m, x)) for x in m if BOOL", "WHO r(put(m, x, k)) for [x, size] in m.pairs for k in 0..size - 1 if BOOL"}
	default:
		params, clauses, position = "b", `for b in [board, grid("x..|.o.")]`, "r(b)"
		w.names = map[string][]string{"GRID": {"b"}, "INT": {"c[0]", "c[1]"}}
		offers = []string{
			`WHO r(put(b, c, "#")) for c in cells(b, ".") if BOOL`, `WHO r(put(b, [c, d], "#")) for c in cells(b, ".x") for d in neighbours(b, c, ".")`,
			`WHO sum(r(orient(p)) for p in regions(put(b, c, "#"), ".ox", "#") if p.rows * p.cols == 6) for c in cells(b, ".")`,
			`WHO r(put(put(b, c, "#"), d, "o")) for c in cells(b, "o") for step in [[0, 1], [0, -1], [1, 0], [-1, -1]] for d in ray(b, c, step, ".")`,
		}
	}
	body := "zero = floor(0)\n"
	if returns != nil && w.IntN(3) == 0 {
		body += w.pick(returns...) + "\n"
	}
	for range 1 + w.IntN(3) {
		body += strings.ReplaceAll(w.fill(w.pick(offers...), 2), "WHO", w.pick(players...)) + "\n"
	}
	return helpers + "ruleset other(n)\nmove other(n - k) for k in 1..min(n, 2)\nend\nruleset r(" + params + ")\n" + body + "end\n", clauses, position
}
