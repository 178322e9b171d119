package rules

import (
	"strconv"

	"cgt/eval/game"
)

// simplified is a canonical form that stands in for a game which has no form, such as {1/3 | 2/3}. The two are equal
// in normal play only.
type simplified struct{ form *Form }

// Simplified returns a form with the moves and the text of g, which remembers that it was written as another game.
func (s *Space) Simplified(g game.Game) *Form { return NewForm(simplified{s.Canonical(g)}) }

// IsSimplified reports whether [Space.Simplified] has made f.
func (f *Form) IsSimplified() bool {
	_, ok := f.body.(simplified)
	return ok
}

// CheckOwnMoves ends the work if f is simplified. The purpose is what needs the moves of the game as it was written.
func (s *Space) CheckOwnMoves(f *Form, purpose string) {
	if f.IsSimplified() {
		Failf("a game with a number that is not dyadic has been simplified to %s, and has lost the moves that %s needs: "+
			"write value(g) if you mean that canonical form", s.Brief(f), purpose)
	}
}

func (p simplified) Moves(offers Offers) { p.form.body.Moves(offers) }
func (p simplified) Describe(w *Writer)  { p.form.body.Describe(w) }
func (p simplified) Value() game.Game    { return p.form.value }
func (p simplified) IsCompound() bool    { return !p.form.value.IsNumber() }
func (p simplified) Key() string         { return "simplified " + strconv.Itoa(int(p.form.value)) }
