package goban_test

import (
	"testing"

	"cgt/eval/budget"
	"cgt/eval/rules"
	"cgt/stdlib/internal/games/goban"
	"cgt/stdlib/internal/games/goban/board"
	"cgt/stdlib/internal/games/goban/diagram"
	"cgt/stdlib/internal/theory/ko"
)

// The regions are large enough for other workers to join, and for one search to skip most moves.
func TestWorkersAgreeWithPlainSidling(t *testing.T) {
	for _, naive := range []string{
		"XXXXOOO" + "XXXXOOO" + "XXXXOOO" + "XXXXOOO" + "XX....O" + "X.....O" + "#######",
		"XXXXOOO" + "XXXXOOO" + "XXXXOOO" + "XX...OO" + "XX...OO" + "XX...OO" + "#######",
	} {
		space := rules.NewSpace(budget.New(budget.Limits{Jobs: 4}))
		games := space.Games()
		low, high := boundsOf(goban.New(space), games, positionOf(t, naive))
		if wantLow, wantHigh := sidle(games, naive, 1), sidle(games, naive, 0); low != wantLow || high != wantHigh {
			t.Errorf("%s: got %s to %s, want %s to %s", text(naive),
				games.Text(low, 200), games.Text(high, 200), games.Text(wantLow, 200), games.Text(wantHigh, 200))
		}
	}
}

// BenchmarkOpenRegions finds the count and the miai value of regions of 12 empty points that both players can enter.
func BenchmarkOpenRegions(b *testing.B) {
	for _, region := range [][2]string{
		{"edge 2x6", "XXXXOOOO|X......O|X......O|########"},
		{"lopsided 2x6", "XXXXXOOO|X......O|X......O|########"},
		{"middle 3x4", "XXXOOO|X....O|X....O|X....O|XXOOOO"},
		{"edge 3x4", "XXXXOO|X....O|X....O|X....O|######"},
		{"corner 3x4", "#XXXOO|#....O|#....O|#....O|######"},
		{"irregular", "XXXXOOO|XX...OO|X.....O|XX....O|#######"},
	} {
		b.Run(region[0], func(b *testing.B) {
			stones, err := diagram.Read(region[1])
			if err != nil {
				b.Fatal(err)
			}
			p, err := goban.NewPosition(stones.Board, board.Points{}, board.Points{})
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				s, _ := newSolver()
				s.Kos().Require(s.Sum(p.Regions()[0]), rules.Left, ko.SameTemperature)
			}
		})
	}
}
