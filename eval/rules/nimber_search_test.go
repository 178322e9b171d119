package rules_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"cgt/eval/budget"
	"cgt/eval/rules"
)

// takingGame has a move for each set of points that is still whole.
type takingGame struct {
	sets  []uint64
	known map[uint64]int
}

func randomTakingGame(random *rand.Rand, points int) *takingGame {
	g := &takingGame{known: map[uint64]int{}}
	for range points + random.IntN(2*points) {
		near := random.IntN(points)
		g.sets = append(g.sets, 1<<near|1<<((near+random.IntN(4))%points)|1<<((near+random.IntN(2)*random.IntN(6))%points))
	}
	return g
}

func (g *takingGame) plainNimber(points uint64) int {
	if _, ok := g.known[points]; !ok {
		var reached uint64
		for _, set := range g.sets {
			if set&^points == 0 {
				reached |= 1 << g.plainNimber(points^set)
			}
		}
		g.known[points] = bits.TrailingZeros64(^reached)
	}
	return g.known[points]
}

func (g *takingGame) firstPart(points uint64) (part uint64) {
	for grown := points & -points; grown != part; {
		part = grown
		for _, set := range g.sets {
			if set&^points == 0 && set&part != 0 {
				grown |= set
			}
		}
	}
	return part
}

// moves has a position say that it is a sum, as a user's ruleset would.
func (g *takingGame) moves(points uint64, player rules.Player, options *rules.Options[uint64]) {
	if part := g.firstPart(points); part != points {
		options.Equals()
		options.Add(part, false)
		options.Add(points^part, false)
		return
	}
	for _, set := range g.sets {
		if set&^points == 0 && !options.Enough() {
			options.Offer(player, points^set)
		}
	}
}

func TestTheSearchForNimbersAgreesWithPlainPlay(t *testing.T) {
	t.Parallel()
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 20))
		points := 8 + random.IntN(9)
		g, space := randomTakingGame(random, points), rules.NewSpace(budget.New(budget.Limits{Jobs: 1 + int(seed%3)}))
		unsized := rules.NewSolver(space, rules.Ruleset[uint64]{Moves: g.moves, Impartial: true})
		sized := rules.NewSolver(space, rules.Ruleset[uint64]{Moves: g.moves, Impartial: true, Ends: true, Size: bits.OnesCount64})
		for range 12 {
			position := (random.Uint64() | random.Uint64() | random.Uint64()) >> (64 - points)
			want := g.plainNimber(position)
			if wins := unsized.Wins(position>>1, rules.Left); wins != (g.plainNimber(position>>1) != 0) {
				t.Fatalf("seed %d: the winner of %b is wrong", seed, position>>1)
			}
			if got := [...]int{unsized.NimberBySearch(position), sized.Nimber(position)}; got != [...]int{want, want} {
				t.Fatalf("seed %d: %b is *%d, and not %v", seed, position, want, got)
			}
		}
	}
}

// The game is Cram on 4 by 5, whose Grundy value is 2.
func TestTheSearchForNimbersListsFewerPositionsThanReduction(t *testing.T) {
	t.Parallel()
	const cols, cells = 5, 20
	g := &takingGame{}
	for cell := range cells {
		if cell%cols != 0 {
			g.sets = append(g.sets, 3<<(cell-1))
		}
		if cell >= cols {
			g.sets = append(g.sets, 1<<cell|1<<(cell-cols))
		}
	}
	listedBy := func(find func(*rules.Solver[uint64], uint64) int) (listed int) {
		moves := func(points uint64, player rules.Player, options *rules.Options[uint64]) {
			listed++
			g.moves(points, player, options)
		}
		solver := rules.NewSolver(rules.NewSpace(budget.New(budget.Limits{Jobs: 1})), rules.Ruleset[uint64]{Moves: moves, Impartial: true})
		if n := find(solver, 1<<cells-1); n != 2 {
			t.Errorf("it is *%d", n)
		}
		return listed
	}
	if search, reduction := listedBy((*rules.Solver[uint64]).NimberBySearch), listedBy((*rules.Solver[uint64]).Nimber); search >= reduction {
		t.Errorf("the search lists %d positions, and reduction %d", search, reduction)
	}
}
