package goban

import (
	"fmt"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/games/goban/local"
	"cgt/stdlib/internal/theory/advice"
	"cgt/stdlib/internal/theory/ko"
	"cgt/stdlib/internal/theory/temperature"
)

// Solver finds the values of regions, and makes forms of them.
type Solver struct {
	space    *rules.Space
	games    *game.Store
	kos      *ko.Theory
	cooling  *temperature.Theory
	adviser  *advice.Adviser
	searches map[Region]*local.Search
}

// New returns the solver of a space.
func New(space *rules.Space) *Solver {
	s := &Solver{space: space, games: space.Games(), kos: ko.New(space), cooling: temperature.New(space)}
	s.adviser = advice.New(space, s.cooling)
	s.Forget()
	space.AddMemo(s)
	return s
}

// Forget frees the searches.
func (s *Solver) Forget() { s.searches = map[Region]*local.Search{} }

// maxOpenPoints refuses at once a region whose search would pass its limit.
const maxOpenPoints = 12

func (s *Solver) search(r Region) *local.Search {
	if s.searches[r] == nil {
		if r.Area.Count() > local.MaxPoints {
			budget.Exceed(fmt.Sprintf("%s: it has %d points, and the limit is %d", r.tooLarge(), r.Area.Count(), local.MaxPoints))
		}
		if open := r.openPoints(); open > maxOpenPoints {
			budget.Exceed(fmt.Sprintf("%s: %d of its empty points touch no living stone, and the limit is %d", r.tooLarge(), open, maxOpenPoints))
		}
		s.searches[r] = local.New(s.space, &r.Board, r.Area, r.tooLarge())
	}
	return s.searches[r]
}

// Sum returns a region as a short game plus what depends on kos.
func (s *Solver) Sum(r Region) ko.Sum { return s.search(r).Sum(false) }

// Kos returns the theory that remembers the thermographs of the solver's regions.
func (s *Solver) Kos() *ko.Theory { return s.kos }

// Chilled returns g cooled by 1.
func (s *Solver) Chilled(g game.Game) game.Game {
	return s.cooling.Cool(s.space.Canonical(g), number.Int(1))
}

func (s *Solver) value(r Region) game.Game {
	sum := s.Sum(r)
	if sum.Position != nil {
		panic(&rules.Error{Message: "the region at " + r.Place() + " depends on a ko, so it is no short game; it has a mean, a temperature and a thermograph"})
	}
	return sum.Short
}

func (s *Solver) integer(n int) game.Game { return s.games.Number(number.Int(int64(n))) }
