package rules

import (
	"iter"

	"cgt/eval/game"
)

// Player is who moves.
type Player uint8

// Both stands for a move that either player may make.
const (
	Left Player = 1 << iota
	Right
	Both = Left | Right
)

// Name returns "Left" or "Right", and otherwise "".
func (p Player) Name() string { return [...]string{Left: "Left", Right: "Right", Both: ""}[p&Both] }

// Opponent returns the other player, and Both for Both.
func (p Player) Opponent() Player {
	return p&Left<<1 | p&Right>>1
}

// role says what a part is to the position that it belongs to. A part with a player's bit starts
// an option of that player. One without is added to the part before it.
type role uint8

const (
	players role = role(Both)
	itself  role = 1 << (iota + 1) // starts the game that the position is
	negated
	valued // a game was given, and no position
	empty  // stands for an option that has no parts so far
)

type part[P any] struct {
	position P
	// answer is the game of a valued part, and otherwise what a walk has found for the position.
	answer uint32
	role   role
}

func (p *part[P]) value() game.Game { return game.Game(p.answer) }
func (p *part[P]) starts() bool     { return p.role&(players|itself) != 0 }

// sums gives each option, or the game that the position is, as its parts.
func sums[P any](parts []part[P]) iter.Seq[[]part[P]] {
	return func(yield func([]part[P]) bool) {
		for len(parts) > 0 {
			length := 1
			for length < len(parts) && !parts[length].starts() {
				length++
			}
			if !yield(parts[:length]) {
				return
			}
			parts = parts[length:]
		}
	}
}

// Options takes the moves of a position. Each option is a sum of positions and values.
type Options[P any] struct {
	parts []part[P]
	// enough is set while a search waits for one option that settles its question.
	enough func() bool
}

// Enough reports that the options so far settle what is being asked, so that the rest may be left out. A ruleset may call
// it after each option, and gains most if it gives first those that leave the smallest parts.
func (o *Options[P]) Enough() bool { return o.enough != nil && o.enough() }

// Offer gives the player a move to the position. It is short for Move and Add, and quicker.
func (o *Options[P]) Offer(player Player, position P) {
	o.parts = append(o.parts, part[P]{position: position, role: role(player)})
}

// Move starts an option of the player. It is 0 until something is added to it.
func (o *Options[P]) Move(player Player) { o.start(role(player)) }

// Equals starts a sum that the position is equal to, in place of any options.
func (o *Options[P]) Equals() { o.start(itself) }

func (o *Options[P]) start(r role) {
	o.parts = append(o.parts, part[P]{})
	o.parts[len(o.parts)-1].role = r | valued | empty
}

// Add adds a position, or its negative, to the option last started.
func (o *Options[P]) Add(position P, negative bool) {
	added := o.next()
	added.position = position
	if negative {
		added.role |= negated
	}
}

// AddValue adds g to the option last started.
func (o *Options[P]) AddValue(g game.Game) {
	added := o.next()
	added.answer, added.role = uint32(g), added.role|valued
}

// next returns the place for one more part of the last option. Filling it in is quicker than copying a part there.
func (o *Options[P]) next() *part[P] {
	if o.parts[len(o.parts)-1].role&empty == 0 {
		o.parts = append(o.parts, part[P]{})
	}
	last := &o.parts[len(o.parts)-1]
	last.role &^= valued | empty
	return last
}
