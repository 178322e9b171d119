package domineering

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/eval/verdict"
	"cgt/stdlib/internal/shape/grid"
	"cgt/stdlib/internal/theory/temperature"
)

func trials(count int) int {
	if testing.Short() {
		return max(1, count/20)
	}
	return count
}

// searchedFrames are rows, columns and extra cells for randomBoard: each layout of strips.
var searchedFrames = [][3]int{
	{4, 5, 10}, {5, 5, 12}, {6, 6, 11}, {7, 4, 12}, {8, 8, 9}, {3, 9, 11}, {9, 9, 8}, {2, 14, 9}, {5, 16, 6}, {3, 18, 6}, {2, 32, 4}, {2, 34, 3},
}

// eachRandomBoard gives boards with holes, both ways round, with their values.
func eachRandomBoard(t *testing.T, solver *Solver, random *rand.Rand, each int, check func(grid.Board, game.Game)) {
	t.Helper()
	for _, frame := range searchedFrames {
		for range trials(each) {
			b := parsed(t, randomBoard(random, frame[0], frame[1], frame[2]))
			check(b, solver.Value(b))
			check(b.Transposed(), solver.Value(b.Transposed()))
		}
	}
}

// balancing returns a game that brings g close to 0, where a wrong bound would show.
func balancing(t *testing.T, solver *Solver, random *rand.Rand, g game.Game) game.Game {
	t.Helper()
	games := solver.space.Games()
	stop, _ := games.Stops(g)
	rest := games.Number(number.Dyadic(int64(random.IntN(7)), 2).Sub(stop))
	if random.IntN(2) == 0 {
		return rest
	}
	return games.Add(rest, solver.Value(parsed(t, randomBoard(random, 3, 3, random.IntN(4)))))
}

func leftWinsFirst(games *game.Store, g game.Game) bool { return !games.AtMost(g, game.Zero) }

func TestStripsAreAtMostTheBoard(t *testing.T) {
	space := rules.NewSpace(budget.New(budget.Limits{Jobs: 1}))
	games, solver, random := space.Games(), New(space), rand.New(rand.NewPCG(1, 2))
	known := solver.boundsOf(space.Workers()[0])
	proofs, answers := 0, 0
	eachRandomBoard(t, solver, random, 20, func(b grid.Board, g game.Game) {
		spent := effort{straight: random.IntN(26), ragged: random.IntN(26), height: 1 + random.IntN(5)}
		// The cuts of the board before some moves must not linger.
		before := known.view(parsed(t, randomBoard(random, b.Rows, b.Cols, 3)), game.Zero)
		v := known.view(b, game.Zero)
		copy(before.rows, v.rows[:random.IntN(b.Rows)])
		before.cutUp(spent)
		for row, cells := range v.rows {
			if cells != before.rows[row] {
				before.cover(row, cells^before.rows[row])
			}
		}
		v.set(&before)
		sum, uncut := game.Zero, v.cutUp(spent)
		for line := b.Rows; line > 0; line = int(v.cuts[line].top) {
			if last := known.prover.all[v.cuts[line].last]; last != nil {
				sum, uncut = games.Add(sum, last.game), uncut-last.mean
			}
		}
		sum = games.Add(sum, games.Number(number.Dyadic(int64(uncut), scoreBits)))
		if !games.AtMost(sum, g) {
			t.Fatalf("%s is %s, but its strips are %s", b, games.Text(g, 200), games.Text(sum, 200))
		}
		for range 5 {
			rest := balancing(t, solver, random, g)
			whole := games.Add(g, rest)
			v.rest = known.prover.summand(rest)
			first, second := v.proves(true), v.proves(false)
			if first && !leftWinsFirst(games, whole) || second && !games.AtMost(game.Zero, whole) {
				t.Fatalf("%s + %s is %s, but Left is shown to win: first %v, second %v", b, games.Text(rest, 200), games.Text(whole, 200), first, second)
			}
			if first {
				proofs++
			}
			answers += checkDefence(t, solver, b, &v)
		}
	})
	if proofs < trials(400) || answers < trials(4000) {
		t.Errorf("only %d wins were shown, and %d moves answered", proofs, answers)
	}
}

// checkDefence compares each move of Right's that the cuts of the view answer with the value that it leaves, and counts them.
func checkDefence(t *testing.T, solver *Solver, b grid.Board, v *view) (answered int) {
	t.Helper()
	games := solver.space.Games()
	var held defence
	held.hold(v)
	right := position{solver.boundsOf(solver.space.Workers()[0]).view(b.Transposed(), games.Neg(v.rest.game)), *v}
	for _, m := range right.appendMoves(nil) {
		if !held.answers(&m) {
			continue
		}
		board, rest := b, v.rest.game
		if cell := int(m.col)*b.Cols + int(m.row); m.rest == nil {
			board = b.With(grid.Blocked, cell, cell+1)
		} else {
			rest = games.Neg(m.rest.game)
		}
		if !leftWinsFirst(games, games.Add(solver.Value(board), rest)) {
			t.Fatalf("Left is shown to answer Right's move from %s to %s + %s", b, board, games.Text(rest, 200))
		}
		answered++
	}
	return answered
}

func TestProverShowsOnlyWins(t *testing.T) {
	space := rules.NewSpace(budget.New(budget.Limits{Jobs: 1}))
	games, solver, random := space.Games(), New(space), rand.New(rand.NewPCG(3, 4))
	p, thermographs, proofs := newProver(games), temperature.Thermographs(games), 0
	for range trials(1000) {
		var sum []*summand
		total := game.Zero
		for range 1 + random.IntN(4) {
			g := solver.Value(parsed(t, randomBoard(random, 2+random.IntN(3), 2+random.IntN(3), random.IntN(7))))
			sum, total = append(sum, p.summand(g)), games.Add(total, g)
		}
		// Some of these numbers are too fine for a score.
		mean := number.Dyadic(int64(random.IntN(9)-4), []int{2, 2, 40}[random.IntN(3)])
		total = games.Add(total, games.Number(mean.Sub(thermographs.Of(total).Mast)))
		first, second := p.proves(sum, floorScore(mean), true), p.proves(sum, floorScore(mean), false)
		if first && !leftWinsFirst(games, total) || second && !games.AtMost(game.Zero, total) {
			t.Fatalf("Left is shown to win %s: first %v, second %v", games.Text(total, 200), first, second)
		}
		if first && mean.Sign() <= 0 {
			proofs++
		}
	}
	if proofs < trials(100) {
		t.Errorf("only %d wins were shown by play", proofs)
	}
}

// plainWins searches the board as text, and knows only the positions that it has met.
func plainWins(board string, side int, known [2]map[string]bool) bool {
	wins, met := known[side][board]
	if !met {
		wins = slices.ContainsFunc(afterMoves(board, distances(board)[side]), func(option string) bool { return !plainWins(option, 1-side, known) })
		known[side][board] = wins
	}
	return wins
}

// With so little effort the bounds settle few boards, and every move is probed.
var testedTunings = []tuning{usualTuning, {leastEffort: -20, leastProbedCells: 0}, {leastEffort: 4, leastProbedCells: 12}}

func TestSearchAgreesWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var solvers []*Solver
	for _, tuned := range testedTunings {
		solvers = append(solvers, New(rules.NewSpace(budget.New(budget.Limits{Jobs: 1}))))
		solvers[len(solvers)-1].tuning = tuned
	}
	for range trials(2000) {
		rows, cols := 2+random.IntN(5), 2+random.IntN(8)
		text := randomBoard(random, rows, cols, 17+random.IntN(6)-rows-cols)
		known := [2]map[string]bool{{}, {}}
		for side, b := range []grid.Board{parsed(t, text), parsed(t, text).Transposed()} {
			want := plainWins(text, side, known)
			for _, solver := range solvers {
				if solver.leftWins(b, game.Zero) != want {
					t.Fatalf("with %+v, side %d wins %s: %v", solver.tuning, side, text, !want)
				}
			}
		}
	}
	if searched := solvers[1].space.Workers()[0].Searcher().Positions(); searched < uint64(trials(4000)) {
		t.Errorf("only %d positions were searched", searched)
	}
}

func TestMirrorImagesLoseNoMove(t *testing.T) {
	solver, random := New(rules.NewSpace(budget.New(budget.Limits{Jobs: 1}))), rand.New(rand.NewPCG(15, 16))
	games, known := solver.space.Games(), solver.boundsOf(solver.space.Workers()[0])
	mirrored := func(b grid.Board) grid.Board {
		cells := []byte(b.Cells)
		for row := range b.Rows / 2 {
			copy(cells[(b.Rows-1-row)*b.Cols:], b.Cells[row*b.Cols:][:b.Cols])
		}
		return grid.Board{Rows: b.Rows, Cols: b.Cols, Cells: string(cells)}.Transposed()
	}
	for range trials(1000) {
		rows, cols := 2+random.IntN(5), 2+random.IntN(3)
		b := parsed(t, randomBoard(random, rows, cols, random.IntN(8)))
		for range 1 + random.IntN(2) {
			b = mirrored(b)
		}
		for _, b := range []grid.Board{b, b.Transposed()} {
			var kept []game.Game
			p := position{known.view(b, game.Zero), known.view(b.Transposed(), game.Zero)}
			for _, m := range p.appendMoves(nil) {
				cell := int(m.row)*b.Cols + int(m.col)
				kept = append(kept, solver.Value(b.With(grid.Blocked, cell, cell+b.Cols)))
			}
			for upper, lower := range b.Dominoes(grid.Step{Down: 1}) {
				option := solver.Value(b.With(grid.Blocked, upper, lower))
				if !slices.ContainsFunc(kept, func(g game.Game) bool { return games.AtMost(option, g) }) {
					t.Fatalf("no move that is kept in %s is as good as that at cell %d", b, upper)
				}
			}
		}
	}
}

func TestMovesKeepTheValueAndReflectionsTheKey(t *testing.T) {
	space := rules.NewSpace(budget.New(budget.Limits{Jobs: 1}))
	games, solver, random := space.Games(), New(space), rand.New(rand.NewPCG(13, 14))
	known, values, peeled := solver.boundsOf(space.Workers()[0]), map[verdict.Key]game.Game{}, 0
	valueOf := func(v *view) game.Game {
		var cells []byte
		for _, row := range v.rows {
			for col := range v.values.width {
				cells = append(cells, "#."[row>>col&1])
			}
		}
		return games.Add(v.rest.game, solver.Value(grid.Board{Rows: len(v.rows), Cols: v.values.width, Cells: string(cells)}))
	}
	eachRandomBoard(t, solver, random, 10, func(b grid.Board, _ game.Game) {
		p := position{known.view(b, game.Zero), known.view(b.Transposed(), game.Zero)}
		flipped := known.view(b, game.Zero)
		slices.Reverse(flipped.rows)
		turned, backwards := b, []byte(b.Cells)
		slices.Reverse(backwards)
		turned.Cells = string(backwards)
		if v := known.view(turned, game.Zero); v.key() != p.mover.key() || flipped.key() != p.mover.key() {
			t.Fatalf("the reflections of %s have different keys", b)
		}
		for _, m := range p.appendMoves(nil) {
			var next position
			next.follow(&p, &m)
			cell := int(m.row)*b.Cols + int(m.col)
			want := solver.Value(b.With(grid.Blocked, cell, cell+b.Cols))
			if valueOf(&next.other) != want || valueOf(&next.mover) != games.Neg(want) {
				t.Fatalf("the move at cell %d of %s leaves the wrong value", cell, b)
			}
			if g, met := values[next.other.key()]; met && g != want {
				t.Fatalf("the move at cell %d of %s leaves the key of another game", cell, b)
			}
			values[next.other.key()], peeled = want, peeled+p.cells()-2-next.cells()
		}
	})
	if peeled < trials(1000) {
		t.Errorf("only %d cells were moved to the rest", peeled)
	}
}

func TestSearchAgreesWithValues(t *testing.T) {
	for i, tuned := range testedTunings {
		space := rules.NewSpace(budget.New(budget.Limits{Jobs: 1 + i}))
		games, solver, random := space.Games(), New(space), rand.New(rand.NewPCG(7, uint64(i)))
		solver.tuning = tuned
		eachRandomBoard(t, solver, random, 6, func(b grid.Board, g game.Game) {
			// The longest are for their strips: Left has no bound on them.
			if max(b.Rows, b.Cols) > 32 {
				return
			}
			rest := balancing(t, solver, random, g)
			if got := solver.leftWins(b, rest); got != leftWinsFirst(games, games.Add(g, rest)) {
				t.Fatalf("Left wins %s + %s first: %v, but the board is %s", b, games.Text(rest, 200), got, games.Text(g, 200))
			}
		})
	}
}

func TestBoardsOfSeveralRegionsAreDecided(t *testing.T) {
	space := rules.NewSpace(budget.New(budget.Limits{}))
	games, solver, random := space.Games(), New(space), rand.New(rand.NewPCG(9, 10))
	for range trials(10) {
		b := joined(joined(grid.Empty(4, 5), parsed(t, randomBoard(random, 4, 4, 6))), grid.Empty(2, 13))
		g, huge := solver.Value(b), games.Number(number.Int(1<<60))
		near := balancing(t, solver, random, g)
		for _, beside := range []game.Game{
			game.Zero, near, games.Neg(g), games.Add(near, games.Number(number.Dyadic(-1, scoreBits))),
			huge, games.Neg(huge), games.Add(huge, g), games.Add(near, games.Tiny(games.Number(number.Int(1<<20)))),
		} {
			wins := solver.winner(b, beside)
			if wins == nil {
				t.Fatalf("%s is not decidable beside %s", b, games.Text(beside, 200))
			}
			whole := games.Add(g, beside)
			if wins(rules.Left) != leftWinsFirst(games, whole) || wins(rules.Right) != leftWinsFirst(games, games.Neg(whole)) {
				t.Fatalf("%s + %s is %s", b, games.Text(beside, 200), games.Text(whole, 200))
			}
		}
		for _, beside := range []game.Game{games.Tiny(huge), games.Number(number.Dyadic(1, scoreBits+1))} {
			if solver.winner(b, beside) != nil {
				t.Fatalf("%s is taken, though it has no exact score", games.Text(beside, 200))
			}
		}
	}
}

// The outcomes are those of Breuker, Uiterwijk and van den Herik, Solving 8x8 Domineering (2000), and of
// Lachmann, Moore and Rapaport, Who wins Domineering on rectangular boards? (2002). A row starts at its square.
func TestRectanglesHaveThePublishedOutcomes(t *testing.T) {
	published := map[int64]string{2: "NNRLNNRLNNRPNNRRNNRRRN", 3: "NRRRRRRRRRR", 4: "NLNLRLRL", 5: "PRRRRR", 6: "NL", 7: "NR"}
	solver := New(rules.NewSpace(budget.New(budget.Limits{})))
	for rows := int64(2); rows <= 7; rows++ {
		for i, want := range published[rows] {
			b := grid.Empty(rows, rows+int64(i))
			if testing.Short() && len(b.Cells) > 16 {
				break
			}
			left, right := solver.leftWins(b, game.Zero), solver.leftWins(b.Transposed(), game.Zero)
			if left != (want == 'L' || want == 'N') || right != (want == 'R' || want == 'N') {
				t.Errorf("%d by %d is %c, but moving first Left wins: %v, Right wins: %v", b.Rows, b.Cols, want, left, right)
			}
		}
	}
}

func TestStoppedSearchLeavesItsTablesValid(t *testing.T) {
	if testing.Short() {
		t.Skip("needs a search long enough to stop")
	}
	space := rules.NewSpace(budget.New(budget.Limits{Jobs: 2}))
	solver, wins := New(space), true
	for limit, stopped := 100*time.Microsecond, true; stopped; limit += limit / 2 {
		ctx, cancel := context.WithTimeout(t.Context(), limit)
		stopped = space.Run(ctx, func() { wins = solver.leftWins(grid.Empty(4, 10), game.Zero) }) != nil
		cancel()
	}
	if wins {
		t.Error("Left wins 4 by 10 moving first")
	}
}

func BenchmarkWins(b *testing.B) {
	for _, size := range [][2]int64{{8, 8}, {9, 7}, {6, 8}, {4, 14}, {2, 31}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			for b.Loop() {
				work := budget.New(budget.Limits{})
				New(rules.NewSpace(work)).leftWins(grid.Empty(size[0], size[1]), game.Zero)
				b.ReportMetric(float64(work.Positions()), "positions")
			}
		})
	}
}
