package rules

import (
	"slices"
	"time"

	"cgt/eval/game"
	"cgt/eval/store"
	"cgt/eval/verdict"
)

// A question that comes from outside, and not from within a reduction, is looked for in the store, and its answer
// is put there if that was much work. stored_progress.go has what is kept on the way to it.

const (
	// A form with more summands, or sums within sums, is taken for one without positions.
	mostSummandsSeen = 64
	// The text of a question is cut short here.
	longestQuestion = 4000
)

// Coded is a position whose rules are not fixed, such as a user's.
type Coded interface {
	// Subject returns that of its ruleset. It reports false if that has no fingerprint.
	Subject() (store.Subject, bool)
	// Fingerprint tells it from the other positions of that subject.
	Fingerprint() (store.Key, bool)
	// Lane returns the way to the ruleset's memo of values or of outcomes, or nil.
	Lane(ofOutcomes bool) *store.Lane
}

// UseFingerprints says how to find the fingerprint of a form. Without one, no answer is stored.
func (s *Space) UseFingerprints(of func(*Form) (store.Key, bool)) { s.fingerprint = of }

func (s *Space) storesAnswers() bool {
	return s.keeper.IsOn() && s.fingerprint != nil && len(s.walker.frames) == 0
}

func (s *Space) fingerprintOf(f *Form) (store.Key, bool) {
	of := s.fingerprint
	if of == nil {
		return store.Key{}, false
	}
	// Writing a form may ask for a value.
	s.fingerprint = nil
	defer func() { s.fingerprint = of }()
	return of(f)
}

// SubjectOf returns that of the first position in the forms. It reports false if that has none.
func (s *Space) SubjectOf(forms ...*Form) (store.Subject, bool) {
	name, room := "games", mostSummandsSeen
	var first Position
	for i := 0; i < len(forms) && first == nil; i++ {
		first = firstPosition(forms[i], &room)
	}
	switch position := first.(type) {
	case Coded:
		return position.Subject()
	case Heap:
		name, _ = position.Heap()
	case interface{ RulesetName() string }:
		name = position.RulesetName()
	}
	return store.Subject{Key: store.Key(verdict.KeyOf(name)), Name: name}, true
}

func firstPosition(f *Form, room *int) Position {
	switch body := f.body.(type) {
	case canonical, *literal:
		return nil
	case *sum:
		for i := 0; i < len(body.operands) && *room > 0; i++ {
			*room--
			if found := firstPosition(body.operands[i].form, room); found != nil {
				return found
			}
		}
		return nil
	}
	return f.body
}

func isLonePosition(f *Form) bool {
	switch f.body.(type) {
	case canonical, *literal, *sum, Heap:
		return false
	}
	return true
}

// newQuestion returns one that is written as a call with the form, followed by the rest.
func newQuestion[T any](s *Space, subject store.Subject, kind store.Kind, call string, f *Form, rest string) store.Question[T] {
	return store.Question[T]{
		Subject: subject, Kind: kind, IsPosition: isLonePosition(f),
		Key: func() (store.Key, bool) {
			key, ok := s.fingerprintOf(f)
			return key.With(call, rest), ok
		},
		Text: func() string {
			w := s.NewWriter(longestQuestion)
			w.Form(f)
			if w.Full() {
				return call + "(" + w.String() + "..."
			}
			return call + "(" + w.String() + rest + ")"
		},
	}
}

func (s *Space) valueQuestion(subject store.Subject, f *Form) store.Question[game.Game] {
	q := newQuestion[game.Game](s, subject, store.Value, "value", f, "")
	q.Write = func(g game.Game) ([]byte, bool) {
		w := store.NewWriter(s.games)
		w.Game(g)
		return w.Bytes(), true
	}
	q.Read = func(data []byte) (game.Game, error) { return store.ReadGame(s.games, data) }
	return q
}

// prepareCompiled lets a compiled ruleset meet a position even if the store has the answer. The keys of its progress
// depend on the positions that it has met, so they are then those of the run that saved it.
func (s *Space) prepareCompiled(f *Form) { isCompiledImpartial(f) }

// recallValues gives the positions in a form the values that the store has.
func (s *Space) recallValues(f *Form) {
	terms, isSum := openUnreducedSums(f)
	if !isSum && !f.reduced && isLonePosition(f) {
		s.prepareCompiled(f)
		if subject, ok := s.SubjectOf(f); ok {
			if g, known := store.Recall(s.keeper, s.valueQuestion(subject, f)); known {
				s.settle(f, g)
			}
		}
	}
	for _, t := range terms[:min(len(terms), mostSummandsSeen)] {
		if operands, _ := openSums(t.form); len(operands) <= 1 && !slices.ContainsFunc(operands, isUnreducedSum) {
			s.recallValues(t.form)
		}
	}
}

// storedChoice answers a question about a form that has one of a few words for its answer, and returns its place.
func (s *Space) storedChoice(call string, f *Form, rest string, words []string, find func() int) int {
	subject, ok := s.SubjectOf(f)
	if !ok {
		return find()
	}
	q := newQuestion[int](s, subject, store.Outcome, call, f, rest)
	q.Write = func(choice int) ([]byte, bool) {
		w := store.NewWriter(s.games)
		w.Add(store.Node{Shape: store.String, Texts: words[choice : choice+1]})
		return w.Bytes(), true
	}
	q.Read = func(data []byte) (int, error) {
		choice, err := store.Read(s.games, data, func(n store.Node, _ []int, _ game.Game) int {
			if n.Shape != store.String {
				return -1
			}
			return slices.Index(words, n.Texts[0])
		})
		if choice < 0 {
			err = store.ErrDamaged
		}
		return choice, err
	}
	s.prepareCompiled(f)
	return store.Answer(s.keeper, q, func() int {
		s.recallValues(f)
		return find()
	})
}

// Compare tells how f compares with g, by a search if that is quicker than reducing them.
func (s *Space) Compare(f, g *Form) game.Relation {
	if !s.storesAnswers() || s.turn != nil || isPlain(f) && isPlain(g) {
		return s.findRelation(f, g)
	}
	words := []string{game.Equal: "P", game.Greater: "L", game.Less: "R", game.Confused: "N"}
	return game.Relation(s.storedChoice("outcome", s.Sum(f, s.Neg(g)), "", words, func() int { return int(s.findRelation(f, g)) }))
}

// Wins reports whether the player wins f moving first. Both asks about an impartial game.
func (s *Space) Wins(f *Form, player Player) bool {
	if !s.storesAnswers() || s.turn != nil || isPlain(f) {
		return s.findWins(f, player)
	}
	rest := [...]string{Left: ", left", Right: ", right", Both: ""}[player]
	return s.storedChoice("wins", f, rest, []string{"false", "true"}, func() int {
		if s.findWins(f, player) {
			return 1
		}
		return 0
	}) == 1
}

// recallAll gives the forms the values that the store has. The function that it returns keeps those of the forms that
// have been reduced since, if they were worth it on the whole.
func (s *Space) recallAll(forms []*Form) (keep func(reduced []*Form)) {
	if !s.storesAnswers() {
		return func([]*Form) {}
	}
	for _, f := range forms {
		s.recallValues(f)
	}
	start := time.Now()
	return func(reduced []*Form) {
		took := time.Since(start) / time.Duration(len(reduced))
		for _, f := range reduced {
			if subject, ok := s.SubjectOf(f); ok {
				store.Offer(s.keeper, s.valueQuestion(subject, f), f.value, took)
			}
		}
	}
}
