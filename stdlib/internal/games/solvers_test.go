package games_test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/games/amazons"
	"cgt/stdlib/internal/games/clobber"
	"cgt/stdlib/internal/games/colouring"
	"cgt/stdlib/internal/games/cram"
	"cgt/stdlib/internal/games/domineering"
	"cgt/stdlib/internal/games/nogo"
	"cgt/stdlib/internal/games/toads"
	"cgt/stdlib/internal/shape/graph"
	"cgt/stdlib/internal/shape/grid"
)

type boardSolver = *rules.Solver[grid.Board]

func newSpace(jobs int) *rules.Space { return rules.NewSpace(budget.New(budget.Limits{Jobs: jobs})) }

func mex(nimbers []int) (least int) {
	for slices.Contains(nimbers, least) {
		least++
	}
	return least
}

// plainPlay plays on the whole board, with no parts, symmetries or theorems, and checks the solver at every position.
type plainPlay struct {
	*testing.T
	space  *rules.Space
	solver boardSolver
	known  map[grid.Board]plainAnswer
}

// plainAnswer has the value, and the nimber when either player may make either side's moves.
type plainAnswer struct {
	value  game.Game
	nimber int
}

func (p *plainPlay) check(b grid.Board) plainAnswer {
	if known, ok := p.known[b]; ok {
		return known
	}
	// The solver is asked first, while it knows little of the followers.
	games := p.space.Games()
	variant, _ := rules.EitherSide(p.solver.Form(b))
	wins, nimber := [2]bool{p.solver.Wins(b, rules.Left), p.solver.Wins(b, rules.Right)}, variant.Value()
	var options [rules.Both][]game.Game
	var nimbers []int
	p.space.Unfold(p.solver.Form(b), func(players rules.Player, option *rules.Form) {
		after, _ := grid.Parse(option.Position().(rules.Board).Board())
		answer := p.check(after.Board())
		nimbers = append(nimbers, answer.nimber)
		for player := rules.Left; player <= rules.Right; player++ {
			if players&player != 0 {
				options[player] = append(options[player], answer.value)
			}
		}
	})
	want := plainAnswer{games.Make(options[rules.Left], options[rules.Right]), mex(nimbers)}
	if p.solver.Value(b) != want.value || wins != [2]bool{!games.AtMost(want.value, game.Zero), !games.AtMost(game.Zero, want.value)} {
		p.Fatalf("%s is %s, but the solver has %s and the wins %v", b, games.Text(want.value, 80), games.Text(p.solver.Value(b), 80), wins)
	}
	if nimber != games.Nimber(number.Int(int64(want.nimber))) {
		p.Fatalf("the impartial %s is *%d, and not %s", b, want.nimber, games.Text(nimber, 80))
	}
	p.known[b] = want
	return want
}

// blot says what random boards to make. A walk from corner to corner has the idle cells, and so keeps the board from
// being cropped. A connected blot on it has the active ones.
type blot struct {
	rows, cols, size        int
	active, idle, elsewhere string
}

func (f blot) random(random *rand.Rand) grid.Board {
	draw := func(text string) byte { return text[random.IntN(len(text))] }
	b, cells := grid.Empty(int64(f.rows), int64(f.cols)), make([]byte, f.rows*f.cols)
	for cell := range cells {
		cells[cell] = draw(f.elsewhere)
	}
	var walk []int
	for r, c := 0, 0; r < f.rows && c < f.cols; {
		walk, cells[r*f.cols+c] = append(walk, r*f.cols+c), draw(f.idle)
		if random.IntN(max(f.rows-r+f.cols-c-2, 1)) < f.rows-r-1 {
			r++
		} else {
			c++
		}
	}
	active := []int{walk[random.IntN(len(walk))]}
	for len(active) < f.size {
		next, holds := b.Next(active[random.IntN(len(active))], grid.Orthogonal[random.IntN(4)])
		if holds == grid.Free && !slices.Contains(active, next) {
			active = append(active, next)
		}
	}
	for _, cell := range active {
		cells[cell] = draw(f.active)
	}
	b.Cells = string(cells)
	return b
}

// skipIfShort spares the race detector the tests that hardly use a second core.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("the positions are too small to share")
	}
}

func TestBoardSolversAgreeWithPlainPlay(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		name  string
		new   func(*rules.Space) boardSolver
		blots []blot
	}{
		{"cram", cram.New, []blot{
			{4, 4, 15, ".", ".", "#"}, {3, 5, 15, ".", ".", "#"}, {5, 5, 13, ".", ".", "#"}, {8, 8, 6, ".", ".", "#"},
			{2, 9, 12, ".", ".", "#"}, {11, 3, 7, ".", ".", "#"}, {5, 9, 7, ".", ".", "#"}, {9, 7, 5, ".", ".", "#"}, {9, 9, 3, ".", ".", "#"},
		}},
		{"domino", func(s *rules.Space) boardSolver { return domineering.New(s).Solver }, []blot{{4, 4, 11, ".", ".", "#"}}},
		{"clobber", clobber.New, []blot{
			{3, 3, 8, "xo", "x.", "."}, {4, 4, 8, "xo", ".", "."}, {1, 10, 10, "xo", "x", "."}, {9, 5, 4, "xo", "x", "."},
			{3, 20, 3, "o", "x", "."}, {1, 70, 4, "xo", "x", "."}, {70, 1, 4, "xo", "o", "."},
		}},
		{"nogo", nogo.New, []blot{
			{2, 3, 6, ".", ".", "."}, {3, 3, 7, "...x", ".o", "xo"}, {4, 4, 6, ".", "xo#", "xxoo#."}, {5, 4, 9, "...xo", "x", "xo#"},
			{1, 11, 9, "...xo", ".xo", "."}, {2, 9, 7, "...o", "x", "#o"}, {10, 3, 7, "...x", "o", "#"}, {9, 9, 8, "...o", "x", "#"},
		}},
		{"amazons", amazons.New, []blot{{3, 3, 5, "xo...", "#", "#"}, {2, 3, 6, "x...", ".", "."}}},
		{"toads", toads.New, []blot{{1, 8, 8, "tf.", ".", "."}}},
	} {
		t.Run(c.name, func(t *testing.T) {
			space, random := newSpace(2), rand.New(rand.NewPCG(20, 1))
			p := &plainPlay{t, space, c.new(space), map[grid.Board]plainAnswer{}}
			for _, f := range c.blots {
				for tries, enough := 0, len(p.known)+1500; len(p.known) < enough && tries < 300; tries++ {
					b := f.random(random)
					if _, smothered := nogo.Smothered(space.Games().Budget(), b); c.name != "nogo" || !smothered {
						p.check(b)
					}
				}
			}
			if len(p.known) < 1000*len(c.blots) {
				t.Errorf("only %d positions were checked", len(p.known))
			}
		})
	}
}

func randomGraph(random *rand.Rand, order int, density float64) (g *graph.Graph, closed []uint64) {
	g, closed = &graph.Graph{Colours: make([]graph.Colour, order)}, make([]uint64, order)
	for u := range order {
		closed[u] |= 1 << u
		for w := u + 1; w < order; w++ {
			if random.Float64() < density {
				g.Edges, closed[u], closed[w] = append(g.Edges, [2]int{u, w}), closed[u]|1<<w, closed[w]|1<<u
			}
		}
	}
	return g, closed
}

// plainColouring returns the nimber when either player may make the moves that are open to Left, or to Right.
func plainColouring(ban colouring.Ban, closed []uint64, open [2]uint64, known map[[2]uint64]int) int {
	if _, ok := known[open]; !ok {
		var nimbers []int
		for side, vertices := range open {
			for ; vertices != 0; vertices &= vertices - 1 {
				u, after := bits.TrailingZeros64(vertices), open
				for other := range after {
					after[other] &^= 1 << u
					if ban(rules.Player(1+side))&rules.Player(1+other) != 0 {
						after[other] &^= closed[u]
					}
				}
				nimbers = append(nimbers, plainColouring(ban, closed, after, known))
			}
		}
		known[open] = mex(nimbers)
	}
	return known[open]
}

// partForm is the least that makes a form of a part.
type partForm struct {
	rules.Part
	rules.Position
}

func TestImpartialColouringAgreesWithPlainPlay(t *testing.T) {
	skipIfShort(t)
	space, random := newSpace(2), rand.New(rand.NewPCG(20, 2))
	for _, c := range []struct {
		ban                 colouring.Ban
		rounds, least, most int
	}{{colouring.Col, 300, 1, 6}, {colouring.Snort, 300, 1, 6}, {colouring.NodeKayles, 1000, 1, 12}, {colouring.NodeKayles, 300, 24, 34}} {
		solver := colouring.New(space, c.ban)
		for range c.rounds {
			g, closed := randomGraph(random, c.least+random.IntN(c.most-c.least+1), 0.3+random.Float64()/2)
			all := uint64(1)<<len(closed) - 1
			want := plainColouring(c.ban, closed, [2]uint64{all, all}, map[[2]uint64]int{})
			if variant, _ := rules.EitherSide(rules.NewForm(partForm{Part: solver.Part(g, false)})); variant.Value() != space.Games().Nimber(number.Int(int64(want))) {
				t.Fatalf("%v on %d vertices is *%d", g.Edges, len(closed), want)
			}
		}
	}
}

func queens(side int) *graph.Graph {
	g := &graph.Graph{Colours: make([]graph.Colour, side*side)}
	for u := range g.Colours {
		for w := u + 1; w < side*side; w++ {
			if down, across := w/side-u/side, max(w%side-u%side, u%side-w%side); down == 0 || across == 0 || down == across {
				g.Edges = append(g.Edges, [2]int{u, w})
			}
		}
	}
	return g
}

// The nimbers are sequence A344227 of the OEIS.
func TestTheQueensHaveTheirPublishedNimbers(t *testing.T) {
	for side, want := range []int{0, 1, 1, 2, 1, 3, 1, 2, 3, 1, 0, 1} {
		if got := colouring.New(newSpace(3), colouring.NodeKayles).Nimber(queens(side)); got != want {
			t.Errorf("%d queens are *%d, and not *%d", side, want, got)
		}
	}
}

// The answers are those that MCGS publishes. Each board is large enough for the helpers to start.
func TestSharedSearchesGiveThePublishedAnswers(t *testing.T) {
	for _, jobs := range []int{1, 4} {
		space := newSpace(jobs)
		clobbers, nogos := clobber.New(space), nogo.New(space)
		variant, _ := rules.EitherSide(nogos.Form(grid.Empty(3, 4)))
		if !clobbers.Wins(clobber.Checkerboard(4, 5).Board(), rules.Left) || clobbers.Wins(clobber.Checkerboard(2, 9).Board(), rules.Left) ||
			nogos.Wins(grid.Empty(3, 4), rules.Left) || !nogos.Wins(grid.Empty(2, 7), rules.Right) || variant.Value() != game.Zero {
			t.Errorf("a board is misjudged on %d cores", jobs)
		}
	}
}

func BenchmarkHardPositions(b *testing.B) {
	empty := func(rows, cols int) grid.Board { return grid.Empty(int64(rows), int64(cols)) }
	checkered := func(rows, cols int) grid.Board { return clobber.Checkerboard(rows, cols).Board() }
	impartial := func(solver boardSolver, board grid.Board) {
		variant, _ := rules.EitherSide(solver.Form(board))
		variant.Value()
	}
	for _, c := range []struct {
		name  string
		solve func(*rules.Space)
	}{
		{"impartial-nogo-4x4", func(s *rules.Space) { impartial(nogo.New(s), empty(4, 4)) }},
		{"impartial-nogo-3x6", func(s *rules.Space) { impartial(nogo.New(s), empty(3, 6)) }},
		{"impartial-nogo-1x24", func(s *rules.Space) { impartial(nogo.New(s), empty(1, 24)) }},
		{"impartial-clobber-4x6", func(s *rules.Space) { impartial(clobber.New(s), checkered(4, 6)) }},
		{"impartial-clobber-xxo-200", func(s *rules.Space) {
			impartial(clobber.New(s), grid.Board{Rows: 1, Cols: 600, Cells: strings.Repeat("xxo", 200)})
		}},
		{"cram-3x13", func(s *rules.Space) { cram.New(s).Value(empty(3, 13)) }},
		{"queens-13", func(s *rules.Space) { colouring.New(s, colouring.NodeKayles).Value(queens(13)) }},
		{"clobber-4x6", func(s *rules.Space) { clobber.New(s).Wins(checkered(4, 6), rules.Left) }},
		{"nogo-4x5", func(s *rules.Space) { nogo.New(s).Wins(empty(4, 5), rules.Left) }},
	} {
		for _, jobs := range []int{1, 2} {
			b.Run(fmt.Sprintf("%s/jobs=%d", c.name, jobs), func(b *testing.B) {
				for b.Loop() {
					space := newSpace(jobs)
					c.solve(space)
					b.ReportMetric(float64(space.Games().Budget().Positions()), "positions")
				}
			})
		}
	}
}
