package rules

import (
	"slices"

	"cgt/eval/game"
	"cgt/eval/store"
)

// Value returns the canonical form of f.
func (s *Space) Value(f *Form) game.Game {
	if f.reduced {
		return f.value
	}
	if s.storesAnswers() {
		return s.storedValue(f)
	}
	return s.reduce(f)
}

func (s *Space) reduce(f *Form) game.Game {
	// A ruleset's code that asks for a value must get it.
	outcomeOnly := s.outcomeOnly
	s.outcomeOnly = false
	value := s.walker.answer(f)
	s.outcomeOnly = outcomeOnly
	return value
}

// forms asks the value of each form. Each form is its own memo entry.
type forms struct{ *Space }

func (s forms) Known(f *Form) (game.Game, bool) {
	if f.reduced || s.keeper.IsOn() && s.recallValue(f) {
		return f.value, true
	}
	switch body := f.body.(type) {
	case Native:
		s.budget.Poll()
		s.settle(f, body.Value())
	case Compiled:
		// Where only the outcome is wanted, the walk must see whether the values keep growing.
		if s.outcomeOnly && !body.IsImpartial() {
			break
		}
		if g, ok := body.QuickValue(); ok {
			s.settle(f, g)
		}
	}
	return f.value, f.reduced
}

func (s forms) Expand(f *Form) {
	depth := len(s.walker.frames) - 1
	if f.entered == s.attempt {
		s.failCycle(f, depth, s.walker.at)
	}
	if depth >= maxPlayDepth {
		s.checkDepth(depth, s.walker.at)
	}
	f.entered = s.attempt
	options := &s.walker.Options
	body, ok := f.body.(*sum)
	if !ok {
		f.body.Moves(Offers{space: s.Space, options: options, first: len(options.parts), wanted: Both})
		return
	}
	body.addends, _ = s.unreducedTerms(f)
	for _, t := range body.addends {
		options.parts = append(options.parts, part[*Form]{position: t.form})
	}
}

func (s forms) Finish(f *Form, parts []part[*Form]) game.Game {
	if body, ok := f.body.(*sum); ok {
		s.settle(f, s.games.Add(s.addValues(body.addends, func(i int) game.Game { return parts[i].value() })))
		body.addends = nil
	} else {
		s.settle(f, s.combiner.combine(parts))
		s.budget.Count(1)
		if s.keeper.IsOn() {
			keepForm(f, false, uint32(f.value))
		}
		if s.outcomeOnly {
			noteHeight(f, parts)
		}
	}
	return f.value
}

// storedValue is [Space.Value] with a store. The positions in a sum are questions of their own.
func (s *Space) storedValue(f *Form) game.Game {
	terms, isSum := openSums(f)
	if isSum && !slices.ContainsFunc(terms, func(t term) bool { return !t.form.reduced || !t.form.value.IsClosed() }) {
		return s.reduce(f)
	}
	subject, ok := s.SubjectOf(f)
	if !ok {
		return s.reduce(f)
	}
	question := func() store.Question[game.Game] { return s.valueQuestion(subject, f) }
	if !isSum && s.keeper.PassesOver(subject) {
		// Making the question takes longer than many values do, so it is made only for a slow one.
		return store.Unasked(s.keeper, func() game.Game { return s.reduce(f) }, question)
	}
	s.prepareCompiled(f)
	g := store.Answer(s.keeper, question(), func() game.Game {
		terms, _ = s.unreducedTerms(f)
		for _, t := range terms {
			if isLonePosition(t.form) {
				s.Value(t.form)
			}
		}
		return s.reduce(f)
	})
	s.settle(f, g)
	return g
}
