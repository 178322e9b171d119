package fast_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// patternWriter makes up rulesets of patterns that the plain interpreter can solve.
type patternWriter struct {
	*rand.Rand
	// letters are those that patterns need. Most moves change one to a later one, or to #.
	letters string
	// sparse says that the board is large, and that no move changes a #.
	sparse bool
	// mixed asks for moves that depend on the board, and on the order and number of the grids.
	mixed bool
}

func newPatternWriter(seed uint64) *patternWriter {
	w := &patternWriter{Rand: rand.New(rand.NewPCG(seed, 1))}
	w.letters, w.sparse = w.pick(".", "xo", ".xo", ".xo", "xo.a", "xoé.ab"), w.IntN(2) == 0
	return w
}

func (w *patternWriter) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *patternWriter) letter() rune { return []rune(w.letters)[w.IntN(len([]rune(w.letters)))] }

func text(cells []rune, cols int) (rows string) {
	for row := range slices.Chunk(cells, cols) {
		rows += "|" + string(row)
	}
	return rows[1:]
}

// ruleset defines r, and a position G.
func (w *patternWriter) ruleset() string {
	if w.IntN(12) == 0 && !w.mixed {
		return w.crossing()
	}
	body := w.pick("", "", "", "", "", "", "",
		`parts = regions(b, "`+w.letters+`", "#"); if parts != [b] then return sum(r(p) for p in parts) end; `,
		`if orient(b) != b then return r(orient(b)) end; `)
	exchange := w.pick("", "", "%s", "flip(%s)", "transpose(%s)", "rotate(%s)")
	if w.mixed {
		body, exchange = "", w.pick("", "%s")
	}
	swap := strings.NewReplacer("x", "o", "o", "x")
	for range 1 + w.IntN(3) {
		from, to := w.pattern()
		directions := w.pick("", "", `, "all"`, `, "reflections"`, `, "eight"`)
		offer := func(player, from, to string) {
			grids := fmt.Sprintf("rewrite(b, %s, %s%s)", from, to, directions)
			if w.mixed {
				grids = fmt.Sprintf(w.pick("%s[0..1]", "%[1]s if len(%[1]s) != 2", `%s if len(cells(c, "#")) %% 4 != 0`), grids)
			}
			body += fmt.Sprintf("%s r(c) for c in %s; ", player, grids)
		}
		if exchange == "" {
			offer(w.pick("left", "right", "move", "move"), from, to)
			continue
		}
		offer("left", from, to)
		offer("right", fmt.Sprintf(exchange, swap.Replace(from)), fmt.Sprintf(exchange, swap.Replace(to)))
	}
	return fmt.Sprintf("ruleset r(b); %send; G = r(%s)", body, fmt.Sprintf(w.pick("%q", "grid(%q)"), w.board()))
}

func (w *patternWriter) pattern() (from, to string) {
	size := [][2]int{{1, 1}, {1, 2}, {1, 2}, {1, 2}, {2, 1}, {2, 1}, {1, 3}, {3, 1}, {2, 2}, {2, 3}}[w.IntN(10)]
	before := make([]rune, size[0]*size[1])
	for i := range before {
		before[i] = w.letter()
	}
	after, changed := slices.Clone(before), w.IntN(len(before))
	for i := range after {
		later := []rune(w.letters[strings.IndexRune(w.letters, before[i]):] + "##")[1:]
		switch chance := w.IntN(12); {
		case i == changed || chance < 4:
			after[i] = later[w.IntN(len(later))]
		case chance < 5+len(after)/2:
			before[i], after[i] = '?', '?'
		case chance == 10 && !w.sparse:
			before[i], after[i] = '?', '#'
		case chance == 11:
			before[i], after[i] = '#', '#'
		}
	}
	if other := w.IntN(len(before)); w.IntN(4) == 0 && !strings.ContainsAny(string(before), "?#") && before[other] != before[changed] {
		// A piece that moves may come back.
		after = slices.Clone(before)
		after[other], after[changed] = after[changed], after[other]
	}
	return `"` + text(before, size[1]) + `"`, `"` + text(after, size[1]) + `"`
}

// board scatters a few letters along a walk, so that most are near each other.
func (w *patternWriter) board() string {
	sizes := [][2]int{{1, 9}, {9, 1}, {2, 4}, {3, 3}, {4, 2}}
	if w.sparse {
		sizes = [][2]int{{1, 70}, {66, 1}, {2, 30}, {3, 11}, {12, 3}, {8, 8}, {9, 9}, {7, 9}, {4, 4}}
	}
	size := sizes[w.IntN(len(sizes))]
	rows, cols := size[0], size[1]
	cells, row, col := []rune(strings.Repeat("#", rows*cols)), w.IntN(rows), w.IntN(cols)
	most := 10 - len([]rune(w.letters))/2
	for steps := 0; steps < 100 && most > 0; steps++ {
		if cells[row*cols+col] == '#' {
			cells[row*cols+col], most = w.letter(), most-1
		}
		switch step := 2*w.IntN(2) - 1; w.IntN(9) {
		case 0:
			row, col = w.IntN(rows), w.IntN(cols)
		case 1, 2, 3, 4:
			row = min(max(row+step, 0), rows-1)
		default:
			col = min(max(col+step, 0), cols-1)
		}
	}
	return text(cells, cols)
}

// crossing has Left play in columns and Right in rows, on a board that is large enough for bounds.
func (w *patternWriter) crossing() string {
	moves := [][2]string{{"..", "##"}, {"..", "##"}, {"...", "###"}, {".?.", "#?#"}, {"...", "#.#"}, {"...", "##x"}, {"x.", "##"}}
	body := ""
	for _, line := range []string{"left r(c) for c in rewrite(b, transpose(%q), transpose(%q)); ", "right r(c) for c in rewrite(b, %q, %q); "} {
		for range 1 + w.IntN(4)/3 {
			move := moves[w.IntN(len(moves))]
			body += fmt.Sprintf(line, move[0], move[1])
		}
	}
	size := [][2]int{{4, 4}, {3, 6}, {6, 3}, {2, 9}, {9, 2}}[w.IntN(5)]
	cells := []rune(strings.Repeat(".", size[0]*size[1]))
	for range len(cells) - 16 {
		cells[w.IntN(len(cells))] = []rune("#x")[w.IntN(2)]
	}
	return fmt.Sprintf("ruleset r(b); %send; G = r(grid(%q))", body, text(cells, size[1]))
}
