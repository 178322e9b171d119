// Package prover finds the steps that the checker asks for, and writes certificates. Nothing in it has to be trusted.
package prover

import (
	"cmp"
	"fmt"
	"slices"

	"cgt/eval/budget"
	"cgt/eval/rules"
	"cgt/stdlib/internal/proof/checker"
	"cgt/stdlib/internal/proof/plain"
	"cgt/stdlib/internal/theory/impartial"
)

// Prover finds the proof of some goals.
type Prover struct {
	space    *rules.Space
	rules    *plain.Rules
	variants *impartial.Variants
	work     *budget.Budget
	goals    []checker.Goal
	proof    checker.Proof
	values
	// counter is nil unless the goals are ones for counting.
	counter *counter
}

// New returns a prover for goals whose parts the rules have made from forms of the space.
func New(space *rules.Space, r *plain.Rules, goals []checker.Goal) *Prover {
	p := &Prover{space: space, rules: r, variants: impartial.New(space), work: space.Games().Budget(), goals: goals, proof: checker.Proof{}, values: newValues(space.Games())}
	if isForCounting(goals[0].Sum) {
		p.counter = &counter{work: p.work, proof: p.proof, verdicts: map[string]verdict{}}
	}
	return p
}

// Holds reports whether all the goals do.
func (p *Prover) Holds() bool {
	return !slices.ContainsFunc(p.goals, func(g checker.Goal) bool { return !p.holds(g) })
}

// holds asks the solvers, unless the prover counts.
func (p *Prover) holds(g checker.Goal) bool {
	if p.counter != nil {
		return p.counter.search(g.Sum, g.Mover).winner == checker.Left
	}
	var forms []*rules.Form
	for _, part := range p.simplified(g.Sum) {
		if isValue(part) {
			forms = append(forms, p.space.Canonical(p.valueOf(part)))
		} else {
			forms = append(forms, p.formOf(part))
		}
	}
	if g.Mover == checker.Left {
		return p.space.Wins(p.space.Sum(forms...), rules.Left)
	}
	return !p.space.Wins(p.space.Sum(forms...), rules.Right)
}

// Prove returns the lines of values and steps for the goals, which must hold.
func (p *Prover) Prove() (text string, steps int) {
	const reportedSteps = 1 << 12
	outer := p.work.Status()
	w := newStepWriter()
	p.proof.Follow(p.goals, func(g checker.Goal) checker.Step {
		if len(p.proof)%reportedSteps == 0 {
			p.work.Report(budget.Status{Progress: fmt.Sprintf("step %d of the proof", len(p.proof)), Advice: outer.Advice})
		}
		step := p.step(g)
		w.add(step)
		return step
	}, p.work.Poll)
	p.work.Report(outer)
	return w.text(), len(p.proof)
}

func (p *Prover) step(g checker.Goal) checker.Step {
	if g.Mover == checker.Right && winsByCount(g.Sum, checker.Left) {
		return checker.Step{Rule: checker.Count}
	}
	if p.counter == nil {
		if step, ok := p.replacement(g.Sum); ok {
			return step
		}
	}
	switch {
	case g.Mover == checker.Right:
		return checker.Step{Rule: checker.Answer}
	case p.counter != nil:
		return checker.Step{Rule: checker.Play, Move: p.counter.cheapestWin(g.Sum)}
	}
	return checker.Step{Rule: checker.Play, Move: p.cheapestWin(g.Sum)}
}

// replacement puts a value in the place of one small part, or of two values. No step is circular: the premise that a part is at least
// its value has only followers of that part, and a sum of up to three values, as is the premise for adding two, is played out.
func (p *Prover) replacement(s checker.Sum) (step checker.Step, ok bool) {
	var valued, unvalued []int
	for i, part := range s {
		if isValue(part) {
			valued = append(valued, i)
		} else {
			unvalued = append(unvalued, i)
		}
	}
	for _, i := range unvalued {
		if value, ok := p.valueInSum(s, i); ok {
			step = checker.Step{Rule: checker.Replace, Parts: []int{i}, By: p.partOf(value)}
			premise := checker.Goal{Sum: checker.Add(s[i:i+1], checker.Sum{step.By.Negative()}), Mover: checker.Right}
			if proved, met := p.proof[premise.Key()]; proved || !met && len(unvalued) > 1 {
				return step, true
			}
		}
	}
	if len(valued) > 3 || len(valued) > 1 && len(unvalued) > 0 {
		total := p.games.Add(p.valueOf(s[valued[0]]), p.valueOf(s[valued[1]]))
		return checker.Step{Rule: checker.Replace, Parts: valued[:2], By: p.partOf(total)}, true
	}
	return step, false
}

// cheapestWin returns a winning move of Left's that leads to a goal which is proved, or else leaves Right the fewest answers.
func (p *Prover) cheapestWin(s checker.Sum) int {
	type choice struct {
		move, answers int
		goal          checker.Goal
	}
	var choices []choice
	count, option := s.Moves(checker.Left)
	for move := range count {
		p.work.Poll()
		goal := checker.Goal{Sum: option(move), Mover: checker.Right}
		proved, met := p.proof[goal.Key()]
		if proved {
			return move
		}
		if !met {
			choices = append(choices, choice{move: move, goal: goal})
		}
	}
	for i, c := range choices {
		rest := p.simplified(c.goal.Sum)
		if p.proof[checker.Goal{Sum: rest, Mover: checker.Right}.Key()] {
			return c.move
		}
		choices[i].answers, _ = rest.Moves(checker.Right)
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.answers, b.answers) })
	for _, c := range choices {
		if p.holds(c.goal) {
			return c.move
		}
	}
	panic(checker.Rejection("no move wins without repeating a position"))
}
