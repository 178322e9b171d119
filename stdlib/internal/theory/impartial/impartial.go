// Package impartial makes the variant of a form in which either player may make either side's moves.
package impartial

import (
	"fmt"

	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/slice"
)

// Variants makes the impartial variants of forms.
type Variants struct {
	space *rules.Space
	forms map[uint32]*rules.Form
}

// New returns the variants of the forms of a space.
func New(space *rules.Space) *Variants {
	v := &Variants{space, map[uint32]*rules.Form{}}
	space.AddMemo(v)
	return v
}

// Forget drops the forms that it has made.
func (v *Variants) Forget() { clear(v.forms) }

// Of goes summand by summand. Signs are dropped, since they only say who has which moves.
func (v *Variants) Of(f *rules.Form) *rules.Form {
	var summands []*rules.Form
	v.space.Summands(f, func(summand *rules.Form, count number.Number) {
		summands = append(summands, v.space.Times(count.Abs(), v.ofSummand(summand)))
	})
	return v.space.Sum(summands...)
}

func (v *Variants) ofSummand(f *rules.Form) *rules.Form {
	v.space.CheckOwnMoves(f, "impartial")
	if g, ok := f.Canonical(); ok {
		if _, isNimber := v.space.Games().AsNimber(g); isNimber {
			return f
		}
		if shorter, ok := shortChain(v.space.Games(), g); ok {
			return rules.NewForm(&chain{position{v, f, v.Of}, v.space.Canonical(shorter)})
		}
	}
	switch f.Position().(type) {
	case rules.Impartial, *position, *chain, *wholePosition, *wholeBoard:
		return f
	case divisiblePosition:
		whole := wholePosition{position{v, f, v.Of}}
		if board, ok := f.Position().(rules.Board); ok {
			return rules.NewForm(&wholeBoard{whole, board})
		}
		return rules.NewForm(&whole)
	}
	return v.memoised(f, v.Of)
}

func (v *Variants) memoised(f *rules.Form, option func(*rules.Form) *rules.Form) *rules.Form {
	id := v.space.Identity(f)
	if v.forms[id] == nil {
		v.forms[id] = rules.NewForm(&position{v, f, option})
	}
	return v.forms[id]
}

// inParts is like of, but also takes boards apart, at every move. It serves to find values.
func (v *Variants) inParts(f *rules.Form) *rules.Form {
	return v.space.Sum(slice.Map(v.space.Components(f), func(part *rules.Form) *rules.Form {
		if _, ok := part.Position().(divisiblePosition); ok {
			return v.memoised(part, v.inParts)
		}
		return v.Of(part)
	})...)
}

type divisiblePosition interface {
	rules.Native
	rules.Divisible
}

// position is the impartial variant of a form that is no sum.
type position struct {
	variants *Variants
	original *rules.Form
	// option makes the variant of an option.
	option func(*rules.Form) *rules.Form
}

func (p *position) key() string {
	return fmt.Sprintf("impartial(%d)", p.variants.space.Identity(p.original))
}

// Original returns the form that this is the variant of.
func (p *position) Original() *rules.Form { return p.original }

func (p *position) Ends() bool { return p.original.KnownToEnd() }

// QuickPart and the next three hand the position to the solver of its original, if that can play it impartially.
func (p *position) QuickPart() (rules.Part, bool) { return rules.EitherSide(p.original) }

func (p *position) QuickValue() (game.Game, bool) {
	if part, ok := p.QuickPart(); ok {
		return part.Value(), true
	}
	return game.Zero, false
}

func (*position) QuickWinners(rules.Player, bool) (rules.Player, bool) { return 0, false }
func (*position) IsImpartial() bool                                    { return true }

func (p *position) Describe(w *rules.Writer) {
	w.Write("impartial(")
	w.Form(p.original)
	w.Write(")")
}

func (p *position) WithParts(_ *rules.Space, replace func(*rules.Form) *rules.Form) *rules.Form {
	return rules.NewForm(&position{original: replace(p.original)})
}

func (p *position) Moves(offers rules.Offers) {
	space, offered := p.variants.space, map[uint32]bool{}
	is := space.Unfold(p.original, func(_ rules.Player, option *rules.Form) {
		variant := p.option(option)
		if id := space.Identity(variant); !offered[id] {
			offered[id] = true
			offers.Offer(rules.Both, variant)
		}
	})
	if is == nil {
		return
	}
	space.CheckReturn(p.original, is, "impartial")
	offers.Is(p.option(is))
}

// shortChain returns a smaller game whose impartial variant has the same value, if g is a large integer
// or has many ups. Each link of such a chain has the next as an option, and at most one other, which is
// the same for all. So after the first few links the nimbers alternate.
func shortChain(games *game.Store, g game.Game) (game.Game, bool) {
	const settled = 4
	c, ok := games.AsClosed(g)
	links := &c.Ups
	if g.IsNumber() {
		links = &c.Number
	}
	if !ok || !links.IsInt() || links.Abs().Cmp(number.Int(settled+2)) < 0 {
		return g, false
	}
	*links = links.Mod(number.Int(2)).Add(number.Int(settled)).Mul(number.Int(int64(links.Sign())))
	return games.Closed(c), true
}

// chain has the moves of its original, but gets its value from a [shortChain].
type chain struct {
	position
	shorter *rules.Form
}

func (p *chain) Key() string      { return p.key() }
func (p *chain) Value() game.Game { return p.variants.space.Value(p.variants.Of(p.shorter)) }

// wholePosition stays in one piece, as its original does, but gets its value from the parts.
type wholePosition struct{ position }

func (p *wholePosition) Key() string { return p.key() }

func (p *wholePosition) Value() game.Game {
	if g, ok := p.QuickValue(); ok {
		return g
	}
	return p.variants.space.Value(p.variants.inParts(p.original))
}

func (p *wholePosition) Components() []*rules.Form {
	return slice.Map(p.variants.space.Components(p.original), p.variants.Of)
}

type wholeBoard struct {
	wholePosition
	board rules.Board
}

func (p *wholeBoard) Board() string     { return p.board.Board() }
func (*wholeBoard) RulesetName() string { return "impartial" }
