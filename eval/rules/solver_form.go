package rules

// Form returns the position as a form. It is kept whole, so that a move can be seen on it. The ruleset needs a View.
func (s *Solver[P]) Form(position P) *Form {
	p := &solvedPosition[P]{held: held[P]{s, position}}
	p.Part = Part{position: &p.held}
	switch splits, hasBoard := s.ruleset.Split != nil, s.ruleset.View.Board != nil; {
	case splits && hasBoard:
		return NewForm(divisibleBoard[P]{divisiblePosition[P]{p}})
	case splits:
		return NewForm(divisiblePosition[P]{p})
	case hasBoard:
		return NewForm(wholeBoard[P]{p})
	}
	return NewForm(p)
}

// solvedPosition is the [Native] position of a solver's form. The types below add what a ruleset may have.
type solvedPosition[P comparable] struct {
	Part
	held held[P]
}

type (
	divisiblePosition[P comparable] struct{ *solvedPosition[P] }
	divisibleBoard[P comparable]    struct{ divisiblePosition[P] }
	wholeBoard[P comparable]        struct{ *solvedPosition[P] }
)

func (p divisibleBoard[P]) Board() string { return p.ruleset().View.Board(p.held.position) }
func (p wholeBoard[P]) Board() string     { return p.ruleset().View.Board(p.held.position) }

func (p divisiblePosition[P]) Components() (parts []*Form) {
	p.ruleset().Split(p.held.position, func(part P) { parts = append(parts, p.held.solver.Form(part)) })
	return parts
}

func (p *solvedPosition[P]) ruleset() *Ruleset[P] { return &p.held.solver.ruleset }
func (p *solvedPosition[P]) Ends() bool           { return p.ruleset().Ends }
func (p *solvedPosition[P]) RulesetName() string  { return p.ruleset().View.Name }
func (p *solvedPosition[P]) Describe(w *Writer)   { w.Write(p.ruleset().View.Text(p.held.position)) }

func (p *solvedPosition[P]) Key() string {
	if p.ruleset().Key != nil {
		return p.ruleset().Key(p.held.position)
	}
	return p.ruleset().View.Text(p.held.position)
}

func (p *solvedPosition[P]) Moves(offers Offers) {
	s, wanted := p.held.solver, offers.wanted
	if s.ruleset.Impartial {
		wanted = Both
	}
	var options Options[P]
	s.first().moves(p.held.position, wanted, &options)
	// A native position offers no form twice. Only a sum needs an identity for that.
	type identity struct {
		position P
		sum      uint32
	}
	offered := map[identity]Player{}
	for option := range sums(options.parts) {
		s.space.budget.Poll()
		f, id := s.sumOf(option), identity{position: option[0].position}
		if option[0].role&itself != 0 {
			Failf("a ruleset with a view must give its moves, and leave what a position equals to its closed form")
		}
		if len(option) > 1 || option[0].role&(valued|negated) != 0 {
			id = identity{sum: s.space.Identity(f)}
		}
		if player := Player(option[0].role&players) &^ offered[id]; offers.Wants(player) {
			offered[id] |= player
			offers.Offer(player, f)
		}
	}
}

func (s *Solver[P]) sumOf(parts []part[P]) *Form {
	forms := make([]*Form, len(parts))
	for i, p := range parts {
		switch {
		case p.role&valued != 0:
			forms[i] = s.space.Canonical(p.value())
		case p.role&negated != 0:
			forms[i] = s.space.Neg(s.Form(p.position))
		default:
			forms[i] = s.Form(p.position)
		}
	}
	return s.space.Sum(forms...)
}
