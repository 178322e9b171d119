package goban

import (
	"strings"

	"cgt/eval/game"
	"cgt/eval/rules"
	"cgt/stdlib/internal/games/goban/board"
	"cgt/stdlib/internal/games/goban/diagram"
	"cgt/stdlib/internal/slice"
	"cgt/stdlib/internal/theory/ko"
)

// Form returns a position as the sum of its regions and its banked points.
func (s *Solver) Form(p *Position) *rules.Form { return s.sumOf(p.Regions(), p.Banked()) }

func (s *Solver) sumOf(regions []Region, points int) *rules.Form {
	forms := slice.Map(regions, func(r Region) *rules.Form { return rules.NewForm(&summand{r, s}) })
	return s.space.Sum(append(forms, s.space.Canonical(s.integer(points)))...)
}

// summand is a region as the position of a form. It is no position of a [rules.Solver], since any core may ask for
// the value of one of those, while a search is for the first core, and calls the others itself.
type summand struct {
	region Region
	solver *Solver
}

var (
	_ rules.Native = (*summand)(nil)
	_ ko.Source    = (*summand)(nil)
)

func (r *summand) Value() game.Game           { return r.solver.value(r.region) }
func (r *summand) AsSum(negative bool) ko.Sum { return r.solver.search(r.region).Sum(negative) }
func (r *summand) Key() string                { return r.region.Cropped().Source() }
func (r *summand) Describe(w *rules.Writer)   { w.Write(r.Key()) }
func (*summand) RulesetName() string          { return "go" }
func (*summand) Ends() bool                   { return false }

func (r *summand) Board() string {
	return strings.ToLower(strings.Join(diagram.Rows(&r.region.Cropped().Board), "|"))
}

// Moves offers all legal moves, and not only those that the search needs.
func (r *summand) Moves(offers rules.Offers) {
	// Two moves that leave one region each are told apart by where it lies.
	type identity struct {
		region Region
		sum    uint32
	}
	s, before := r.solver, r.region.alone()
	for _, c := range board.Colours {
		offered := map[identity]bool{}
		for point := range r.region.Area.Without(r.region.Occupied()).All() {
			after, legal := before.Play(point, c)
			if !legal || !offers.Wants(c.Player()) {
				continue
			}
			regions := after.Regions()
			option := s.sumOf(regions, after.Prisoners)
			var id identity
			if len(regions) == 1 && after.Prisoners == 0 {
				id.region = regions[0]
			} else {
				id.sum = s.space.Identity(option)
			}
			if !offered[id] {
				offered[id] = true
				offers.Offer(c.Player(), option)
			}
		}
	}
}
