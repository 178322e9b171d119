package checker

import (
	"bytes"
	"slices"
)

// Rewrite gives the player a move wherever the rows From lie on the board, which become the rows To.
type Rewrite struct {
	Player   Player
	From, To [][]rune
	// Directions is "", "all", "reflections" or "eight", as for the built-in rewrite.
	Directions string
}

// A cell is one bit, that of its character among those that the patterns look for, or else other. A cell that
// is off the board is 0. A pattern needs one of some bits in each cell, and puts a bit there, or keeps it with 0.
const (
	other    = 1 << 7
	anything = 0xFF
	// MaxSide bounds the rows and the columns of a board or a pattern, which take a byte each.
	MaxSide = 255
)

// A turn of a rectangle is a sum of these. Rows and columns are exchanged last.
const (
	flipsCols = 1 << iota
	flipsRows
	transposes
)

var turnsOf = map[string][]int{"": {0}, "reflections": {0, 1, 2, 3}, "all": {0, 3, 5, 6}, "eight": {0, 1, 2, 3, 4, 5, 6, 7}}

// grid is the number of rows, the number of columns, and then the cells in reading order.
type grid []byte

func (g grid) size() (rows, cols int) { return int(g[0]), int(g[1]) }

// symmetry turns a grid, and exchanges two bits in its cells, or none.
type symmetry struct {
	turn    int
	bits    byte
	negates bool
}

// image returns the image of g in the buffer. It gives up, with nil, once that is sure to be greater than the bound.
func (s symmetry) image(buffer, g, bound grid) grid {
	rows, cols := g.size()
	start, down, across := 2, cols, 1
	if s.turn&flipsCols != 0 {
		start, across = start+cols-1, -1
	}
	if s.turn&flipsRows != 0 {
		start, down = start+(rows-1)*cols, -cols
	}
	if s.turn&transposes != 0 {
		rows, cols, down, across = cols, rows, across, down
	}
	buffer = append(buffer[:0], byte(rows), byte(cols))
	for row := range rows {
		if bound != nil && bytes.Compare(buffer, bound[:len(buffer)]) > 0 {
			return nil
		}
		for col := range cols {
			cell := g[start+row*down+col*across]
			if held := cell & s.bits; held != 0 && held != s.bits {
				cell ^= s.bits
			}
			buffer = append(buffer, cell)
		}
	}
	return buffer
}

type pattern struct{ needs, puts grid }

func (p pattern) image(s symmetry) pattern {
	return pattern{s.image(nil, p.needs, nil), s.image(nil, p.puts, nil)}
}

func (p pattern) equals(q pattern) bool {
	return bytes.Equal(p.needs, q.needs) && bytes.Equal(p.puts, q.puts)
}

// Patterns are the rules of a game whose moves all come from rewrites.
type Patterns struct {
	number byte
	poll   func()
	// Letters are the characters that the patterns look for, in the order of their bits.
	Letters    []rune
	moves      [2][]pattern
	all        []pattern // of both players, each once
	symmetries []symmetry
	// usesUp says that every move needs all its cells, and leaves them of no use to any move.
	usesUp bool
}

// NewPatterns returns nil if the patterns look for more than seven characters. The number must tell these rules from all others.
func NewPatterns(number byte, rewrites []Rewrite, poll func()) *Patterns {
	p := &Patterns{number: number, poll: poll, usesUp: true}
	for _, r := range rewrites {
		p.Letters = append(p.Letters, slices.Concat(r.From...)...)
	}
	slices.Sort(p.Letters)
	p.Letters = slices.DeleteFunc(slices.Compact(p.Letters), func(letter rune) bool { return letter == '?' })
	if len(p.Letters) > 7 {
		return nil
	}
	for _, r := range rewrites {
		plain := pattern{p.encode(r.From, anything), p.encode(r.To, 0)}
		require(turnsOf[r.Directions] != nil && bytes.Equal(plain.needs[:2], plain.puts[:2]), "a rewrite is malformed")
		for i := 2; i < len(plain.needs); i++ {
			p.usesUp = p.usesUp && plain.needs[i] != anything && plain.puts[i] == other
		}
		for _, turn := range turnsOf[r.Directions] {
			if turned := plain.image(symmetry{turn: turn}); !p.has(r.Player, turned) {
				p.moves[r.Player] = append(p.moves[r.Player], turned)
			}
		}
	}
	p.all = append(slices.DeleteFunc(slices.Clone(p.moves[Left]), func(move pattern) bool { return p.has(Right, move) }), p.moves[Right]...)
	exchanges := []byte{0}
	for i := range p.Letters {
		for j := range i {
			exchanges = append(exchanges, 1<<i|1<<j)
		}
	}
	for _, bits := range exchanges {
		for turn := range 8 {
			p.addIfSymmetry(symmetry{turn, bits, false})
			p.addIfSymmetry(symmetry{turn, bits, true})
		}
	}
	return p
}

func (p *Patterns) has(player Player, move pattern) bool {
	p.poll()
	return slices.ContainsFunc(p.moves[player], move.equals)
}

// addIfSymmetry is the premise of the lemma on symmetry. The map is one to one, so each list is carried onto the other.
func (p *Patterns) addIfSymmetry(s symmetry) {
	for player, moves := range p.moves {
		for _, move := range moves {
			if !p.has(Player(player).swappedIf(s.negates), move.image(s)) {
				return
			}
		}
	}
	p.symmetries = append(p.symmetries, s)
}

func (p Player) swappedIf(swapped bool) Player {
	if swapped {
		return 1 - p
	}
	return p
}

// encode returns rows of one length as a grid, with the given bits for a question mark.
func (p *Patterns) encode(rows [][]rune, question byte) grid {
	require(len(rows) > 0 && len(rows[0]) > 0 && max(len(rows), len(rows[0])) <= MaxSide, "a grid is empty, or too large")
	g := grid{byte(len(rows)), byte(len(rows[0]))}
	for _, letter := range slices.Concat(rows...) {
		switch at := slices.Index(p.Letters, letter); {
		case at >= 0:
			g = append(g, 1<<at)
		case letter == '?':
			g = append(g, question)
		default:
			g = append(g, other)
		}
	}
	return g
}
