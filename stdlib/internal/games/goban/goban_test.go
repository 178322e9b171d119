package goban_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/games/goban"
	"cgt/stdlib/internal/games/goban/board"
	"cgt/stdlib/internal/games/goban/diagram"
	"cgt/stdlib/internal/theory/advice"
	"cgt/stdlib/internal/theory/ko"
)

func text(naive string) string {
	var rows []string
	for row := range slices.Chunk([]byte(naive), side) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "|")
}

func positionOf(t *testing.T, naive string) *goban.Position {
	t.Helper()
	b, err := diagram.Read(text(naive))
	if err != nil {
		t.Fatal(err)
	}
	var alive board.Points
	for i, cell := range naive {
		if cell == 'X' || cell == 'O' {
			alive = alive.With(board.At(i/side, i%side))
		}
	}
	p, err := goban.NewPosition(b.Board, alive, board.Points{})
	if err != nil {
		t.Fatal(text(naive), err)
	}
	return p
}

func newSolver() (*goban.Solver, *rules.Space) {
	space := rules.NewSpace(budget.New(budget.Limits{}))
	return goban.New(space), space
}

func boundsOf(s *goban.Solver, games *game.Store, p *goban.Position) (low, high game.Game) {
	low = plus(games, game.Zero, p.Banked())
	high = low
	for _, r := range p.Regions() {
		sum := s.Sum(r)
		low, high = games.Add(low, sum.Short), games.Add(high, sum.Short)
		if fight, ok := sum.Position.(ko.Bounded); ok {
			least, most := fight.Bounds()
			low, high = games.Add(low, least), games.Add(high, most)
		}
	}
	return low, high
}

func TestValuesAgreeWithSuperko(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	s, space := newSolver()
	games := space.Games()
	for range 300 {
		naive := randomRegion(random, 2+random.IntN(3))
		low, high := boundsOf(s, games, positionOf(t, naive))
		if want := superkoValue(games, []string{naive}); !games.AtMost(low, want) || !games.AtMost(want, high) {
			t.Errorf("%s: %s is not from %s to %s", text(naive), games.Text(want, 200), games.Text(low, 200), games.Text(high, 200))
		}
	}
}

func TestBoundsAgreeWithPlainSidling(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	s, space := newSolver()
	games, kos := space.Games(), 0
	const rounds = 150
	for range rounds {
		naive := randomRegion(random, 4+random.IntN(4))
		low, high := boundsOf(s, games, positionOf(t, naive))
		if wantLow, wantHigh := sidle(games, naive, 1), sidle(games, naive, 0); low != wantLow || high != wantHigh {
			t.Errorf("%s: got %s to %s, want %s to %s", text(naive),
				games.Text(low, 200), games.Text(high, 200), games.Text(wantLow, 200), games.Text(wantHigh, 200))
		}
		if low != high {
			kos++
		}
	}
	if kos < 5 || kos > rounds/2 {
		t.Errorf("%d regions of %d have kos", kos, rounds)
	}
}

// unbounded hides the bounds of a position, so that none of its moves is ruled out.
type unbounded struct{ position ko.Position }

func withoutBounds(s ko.Sum) ko.Sum {
	if s.Position != nil {
		s.Position = unbounded{s.Position}
	}
	return s
}

func (u unbounded) Options(player rules.Player) (options []ko.Sum) {
	for _, o := range u.position.Options(player) {
		options = append(options, withoutBounds(o))
	}
	return options
}

func TestBoundsChangeNoThermograph(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	s, _ := newSolver()
	agree, compared := ko.SameAbove(number.Number{}), 0
	for range 400 {
		naive := randomRegion(random, 3+random.IntN(5))
		for _, r := range positionOf(t, naive).Regions() {
			for _, komaster := range ko.Komasters(rules.Both) {
				want, found := s.Kos().Find(withoutBounds(s.Sum(r)), komaster, agree)
				if !found || s.Sum(r).Position == nil {
					continue
				}
				compared++
				if got := s.Kos().Require(s.Sum(r), komaster, agree); !agree(want, got) {
					t.Errorf("%s: for komaster %d got %v, want %v", text(naive), komaster, got, want)
				}
			}
		}
	}
	if compared < 20 {
		t.Errorf("only %d thermographs were compared", compared)
	}
}

func TestExactAdviceReachesTheStop(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	s, space := newSolver()
	for range 200 {
		naive := randomRegion(random, 3+random.IntN(5))
		p, colour := positionOf(t, naive), board.Colour(random.IntN(2))
		if s.HasKo(p) {
			continue
		}
		var stops [2]number.Number
		stops[board.Black], stops[board.White] = space.Games().Stops(space.Value(s.Form(p)))
		want := stops[colour]
		choice, guarantee, _ := s.Advise(p, colour, (*advice.Turn).Exact)
		if !choice.Passes {
			p, _ = p.Play(choice.Point, colour)
		}
		low, high := boundsOf(s, space.Games(), p)
		stops[board.Black], stops[board.White] = space.Games().Stops([...]game.Game{low, high}[colour])
		if guarantee.Cmp(want) != 0 || stops[colour.Other()].Cmp(want) != 0 {
			t.Errorf("%s: %s is promised %s and gets %s, but the stop is %s", text(naive), colour, guarantee, stops[colour.Other()], want)
		}
	}
}
