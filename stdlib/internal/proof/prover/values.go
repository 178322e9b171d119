package prover

import (
	"bytes"

	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/proof/checker"
	"cgt/stdlib/internal/proof/plain"
)

// A board of up to so many cells is always worth its value. With more, proving values takes more steps than it saves.
const smallCells = 6

// values translates between canonical forms and the checker's parts.
type values struct {
	games   *game.Store
	parts   map[game.Game]checker.Part
	defined []game.Game // by the number of a [checker.Value]
	// found has the values of boards and positions, by their keys.
	found map[string]game.Game
}

func newValues(games *game.Store) values {
	return values{games: games, parts: map[game.Game]checker.Part{}, found: map[string]game.Game{}}
}

func isValue(part checker.Part) bool {
	switch part.(type) {
	case checker.Integer, checker.Nimber, checker.Value:
		return true
	}
	return false
}

// formOf returns a part that is no value, for the solvers.
func (p *Prover) formOf(part checker.Part) *rules.Form {
	if variant, ok := part.(checker.Impartial); ok {
		return p.variants.Of(p.rules.Form(variant.Of))
	}
	return p.rules.Form(part)
}

func (p *Prover) partOf(g game.Game) checker.Part {
	if part, ok := plain.Counted(p.games, g); ok {
		return part
	}
	if p.parts[g] == nil {
		if x, ok := p.games.AsNumber(g); ok && x.IsInt() {
			budget.Exceed("an integer in a certificate is at most 2^30")
		}
		left, right := p.games.Options(g)
		value := checker.Value{Options: &[2][]checker.Part{budget.Map(p.work, left, p.partOf), budget.Map(p.work, right, p.partOf)}}
		value.Number, p.defined = len(p.defined), append(p.defined, g)
		p.parts[p.games.Neg(g)] = value.Negative()
		p.parts[g] = value
	}
	return p.parts[g]
}

func (p *Prover) valueOf(part checker.Part) game.Game {
	switch part := part.(type) {
	case checker.Integer:
		return p.games.Number(number.Int(int64(part)))
	case checker.Nimber:
		return p.games.Nimber(number.Int(int64(part)))
	case checker.Value:
		if part.IsNegative {
			return p.games.Neg(p.defined[part.Number])
		}
		return p.defined[part.Number]
	}
	value, known := p.found[part.Key()]
	if !known {
		value = p.space.Value(p.formOf(part))
		p.found[part.Key()] = value
	}
	return value
}

// valueInSum returns the value of a board or a position of the sum, if that is the better thing to play with: if it
// is known, or the part is small, or another is at least as large.
func (p *Prover) valueInSum(s checker.Sum, i int) (value game.Game, ok bool) {
	value, ok = p.found[s[i].Key()]
	if ok {
		return value, true
	}
	size := sizeOf(s[i])
	ok = size <= smallCells
	for j, other := range s {
		ok = ok || j != i && !isValue(other) && sizeOf(other) >= size
	}
	if !ok {
		return value, false
	}
	return p.valueOf(s[i]), true
}

// sizeOf takes all positions for equally large, and larger than any board.
func sizeOf(part checker.Part) int {
	switch part := part.(type) {
	case checker.Impartial:
		return sizeOf(part.Of)
	case checker.Board:
		cells, _, _ := part.Cells()
		return len(cells) - bytes.Count(cells, []byte{0})
	}
	return checker.MaxNumber
}

// simplified returns the sum as all replacements leave it.
func (p *Prover) simplified(s checker.Sum) (rest checker.Sum) {
	total := game.Zero
	for i, part := range s {
		if isValue(part) {
			total = p.games.Add(total, p.valueOf(part))
		} else if value, ok := p.valueInSum(s, i); ok {
			total = p.games.Add(total, value)
		} else {
			rest = append(rest, part)
		}
	}
	return checker.Add(rest, checker.Sum{p.partOf(total)})
}
