package scoring

import (
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
)

// points is a position without moves, in which Left is ahead by so much.
type points struct{ lead number.Number }

var _ rules.Native = points{}

func (points) Moves(rules.Offers)         {}
func (p points) Key() string              { return "points(" + p.lead.String() + ")" }
func (p points) Describe(w *rules.Writer) { w.Write(p.Key()) }

func (p points) Value() game.Game {
	rules.Failf("%s belongs to scoring play, so it has a score but no value", p.Key())
	return game.Zero
}

// Points returns the form without moves in which Left is ahead by x.
func (s *Solver) Points(x number.Number) *rules.Form {
	if x.Sign() == 0 {
		return s.space.Zero()
	}
	return rules.NewForm(points{x})
}

// Banked returns the total of the summands of f that are points.
func (s *Solver) Banked(f *rules.Form) (total number.Number) {
	s.space.Summands(f, func(summand *rules.Form, count number.Number) {
		if p, ok := summand.Position().(points); ok {
			total = total.Add(p.lead.Mul(count))
		}
	})
	return total
}

// Tidied returns f with its points added up, as its last summand.
func (s *Solver) Tidied(f *rules.Form) *rules.Form {
	var summands []*rules.Form
	s.space.Summands(f, func(summand *rules.Form, count number.Number) {
		if _, isPoints := summand.Position().(points); !isPoints {
			summands = append(summands, s.space.Times(count, summand))
		}
	})
	return s.space.Sum(append(summands, s.Points(s.Banked(f)))...)
}

// FromPlain returns a form of normal play as a scoring game: the numbers in it are points, and have no moves.
func (s *Solver) FromPlain(f *rules.Form) *rules.Form {
	var summands []*rules.Form
	s.space.Summands(f, func(summand *rules.Form, count number.Number) {
		summands = append(summands, s.space.Times(count, s.fromPlainSummand(summand)))
	})
	return s.space.Sum(summands...)
}

// FailSimplified refuses the value in normal play of a game with a number in it that is not dyadic.
func FailSimplified(value string) {
	rules.Failf("a game with a number that is not dyadic has been simplified to %s, which holds in normal play only: "+
		"for scoring play write such a number as points(1/3)", value)
}

func (s *Solver) fromPlainSummand(f *rules.Form) *rules.Form {
	if f.IsSimplified() {
		FailSimplified(s.space.Brief(f))
	}
	if g, ok := f.Canonical(); ok && g.IsNumber() {
		x, _ := s.space.Games().AsNumber(g)
		return s.Points(x)
	}
	return rules.NewForm(&reread{s, f})
}

// reread is a form of normal play that is no sum and no number, as a scoring game.
type reread struct {
	solver *Solver
	plain  *rules.Form
}

var _ rules.Native = (*reread)(nil)

func (r *reread) Key() string {
	return "scoring " + number.Int(int64(r.solver.space.Identity(r.plain))).String()
}

func (r *reread) Value() game.Game {
	rules.Failf("scoring(%s) has a score but no value", r.solver.space.Brief(r.plain))
	return game.Zero
}

// Moves goes through the space's own list, which opens what a position returns and has no move twice.
func (r *reread) Moves(offers rules.Offers) {
	space := r.solver.space
	space.CheckReturns(r.plain, "scoring play")
	for _, player := range players {
		if offers.Wants(player) {
			for _, move := range space.Moves(r.plain, player) {
				offers.Offer(player, r.solver.FromPlain(space.Play(move)))
			}
		}
	}
}

func (r *reread) Describe(w *rules.Writer) {
	w.Write("scoring(")
	w.Form(r.plain)
	w.Write(")")
}

func (r *reread) WithParts(_ *rules.Space, replace func(*rules.Form) *rules.Form) *rules.Form {
	return rules.NewForm(&reread{r.solver, replace(r.plain)})
}

var players = [...]rules.Player{rules.Left, rules.Right}
