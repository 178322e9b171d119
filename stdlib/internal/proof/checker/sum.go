// Package checker decides whether a certificate proves its claim. It is what a sceptic has to read, so it imports
// nothing of cgt, and never searches. docs/methods/certificates.md has the format, and proves the lemmas that are named here.
package checker

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
)

// Player is Left or Right.
type Player int

// The players. The opponent of p is 1 - p.
const (
	Left Player = iota
	Right
)

// Part is one summand of a game.
type Part interface {
	// Key is the same for two parts only if they are the same game. Its first byte tells the type.
	Key() string
	Negative() Part
	// Moves numbers the options of the player from 0.
	Moves(Player) (count int, option func(int) Sum)
}

// Sum is a disjunctive sum.
type Sum []Part

// Limits on a sum, which keep its key short and its arithmetic exact.
const (
	MaxParts  = 4096
	MaxNumber = 1 << 30
)

// Add joins sums. Their integers, and then their nimbers, are added up at the end (the lemma on arithmetic).
func Add(sums ...Sum) (total Sum) {
	var integer Integer
	var nimber Nimber
	for _, part := range slices.Concat(sums...) {
		switch part := part.(type) {
		case Integer:
			integer += part
		case Nimber:
			nimber ^= part
		default:
			total = append(total, part)
		}
	}
	require(len(total) <= MaxParts && max(integer, -integer) <= MaxNumber, "a sum has too many parts, or too large an integer")
	if integer != 0 {
		total = append(total, integer)
	}
	if nimber != 0 {
		total = append(total, nimber)
	}
	return total
}

// Negative exchanges the players.
func (s Sum) Negative() (negative Sum) {
	for _, part := range s {
		negative = append(negative, part.Negative())
	}
	return negative
}

// Moves numbers the options part by part. What a move leaves of a part takes its place.
func (s Sum) Moves(player Player) (count int, option func(int) Sum) {
	counts, options := make([]int, len(s)), make([]func(int) Sum, len(s))
	for i, part := range s {
		counts[i], options[i] = part.Moves(player)
		count += counts[i]
	}
	return count, func(move int) Sum {
		i := 0
		for ; move >= counts[i]; i++ {
			move -= counts[i]
		}
		return Add(s[:i], options[i](move), s[i+1:])
	}
}

// Key is the same for two sums only if they have the same parts, in any order. It is no hash.
func (s Sum) Key() string {
	keys := make([]string, len(s))
	for i, part := range s {
		keys[i] = part.Key()
	}
	slices.Sort(keys)
	joined := make([]byte, 0, 128)
	for _, key := range keys {
		joined = append(binary.AppendUvarint(joined, uint64(len(key))), key...)
	}
	return string(joined)
}

// Nimber is a heap of Nim.
type Nimber int

func (n Nimber) Key() string    { return "*" + strconv.Itoa(int(n)) }
func (n Nimber) Negative() Part { return n }

func (n Nimber) Moves(Player) (int, func(int) Sum) {
	return int(n), func(size int) Sum { return Sum{Nimber(size)} }
}

// Integer is so many moves for Left, or below 0 for Right.
type Integer int

func (n Integer) Key() string    { return "i" + strconv.Itoa(int(n)) }
func (n Integer) Negative() Part { return -n }

func (n Integer) Moves(player Player) (int, func(int) Sum) {
	step := Integer(1 - 2*player)
	if n*step <= 0 {
		return 0, nil
	}
	return 1, func(int) Sum { return Sum{n - step} }
}

// Value is a game that a certificate defines by its options, or the negative of that. Play in it ends,
// since its options are defined before it.
type Value struct {
	// Number tells the definitions apart.
	Number     int
	Options    *[2][]Part
	IsNegative bool
}

func (v Value) Key() string {
	return "v" + strconv.Itoa(v.Number) + strconv.FormatBool(v.IsNegative)[:1]
}
func (v Value) Negative() Part { return Value{v.Number, v.Options, !v.IsNegative} }

func (v Value) Moves(player Player) (int, func(int) Sum) {
	if v.IsNegative {
		return len(v.Options[1-player]), func(i int) Sum { return Sum{v.Options[1-player][i].Negative()} }
	}
	return len(v.Options[player]), func(i int) Sum { return Sum{v.Options[player][i]} }
}

// Impartial is a part in which either player may make either side's moves: Left's, and then Right's.
type Impartial struct{ Of Part }

// EitherSide makes each part impartial. An integer is then a row of forced moves, and a part is the same as its negative.
func EitherSide(s Sum) (parts Sum) {
	for _, part := range s {
		switch same := part.(type) {
		case Integer:
			part = Nimber(same & 1)
		case Nimber, Impartial:
		default:
			part = Impartial{slices.MaxFunc(Sum{part, part.Negative()}, func(a, b Part) int { return strings.Compare(a.Key(), b.Key()) })}
		}
		parts = append(parts, part)
	}
	return parts
}

func (p Impartial) Key() string    { return "e" + p.Of.Key() }
func (p Impartial) Negative() Part { return p }

func (p Impartial) Moves(Player) (int, func(int) Sum) {
	lefts, left := p.Of.Moves(Left)
	rights, right := p.Of.Moves(Right)
	return lefts + rights, func(i int) Sum {
		if i < lefts {
			return EitherSide(left(i))
		}
		return EitherSide(right(i - lefts))
	}
}
