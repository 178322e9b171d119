package local

import (
	"iter"
	"math/bits"

	"cgt/eval/verdict"
	"cgt/stdlib/internal/games/goban/board"
	"cgt/stdlib/internal/shape/bitboard"
)

// MaxPoints is the size of the largest region that is searched.
const MaxPoints = 64

// mask is a set of the points of a region, in their order on the board.
type mask uint64

func (m mask) Or(n mask) mask      { return m | n }
func (m mask) Without(n mask) mask { return m &^ n }
func (m mask) Meets(n mask) bool   { return m&n != 0 }
func (m mask) IsEmpty() bool       { return m == 0 }
func (m mask) count() int          { return bits.OnesCount64(uint64(m)) }
func (m mask) first() mask         { return m & -m }
func (m mask) index() int          { return bits.TrailingZeros64(uint64(m)) % MaxPoints }

// geometry has the neighbours of each set of eight points.
type geometry [][256]mask

func newGeometry(neighbours []mask) geometry {
	g := make(geometry, (len(neighbours)+7)/8)
	for i, around := range neighbours {
		for set := range g[i/8] {
			if set>>(i%8)&1 != 0 {
				g[i/8][set] |= around
			}
		}
	}
	return g
}

func (g geometry) Around(m mask) (around mask) {
	if len(g) == 2 {
		return g[0][uint8(m)] | g[1][uint8(m>>8)]
	}
	for i := range g {
		around |= g[i][uint8(m)]
		m >>= 8
	}
	return around
}

func (g geometry) flood(seeds, within mask) mask {
	return bitboard.Fill(seeds&within, within, func(reached mask) mask { return reached | g.Around(reached)&within })
}

func (g geometry) FirstComponent(m mask) mask { return g.flood(m.first(), m) }

// part is what is still at stake in a region. Stones leave it when they come to life.
type part struct {
	area   mask
	stones [2]mask
	// walls has the points that are next to a living stone of each colour.
	walls [2]mask
}

func (p part) empty() mask { return p.area &^ (p.stones[board.Black] | p.stones[board.White]) }

// neutral returns the points on which a stone of either colour lives at once.
func (p part) neutral() mask { return p.walls[board.Black] & p.walls[board.White] }

// joinedTo is Around, but keeps neutral points apart: a stone on one changes nothing for another.
func (g geometry) joinedTo(m, neutral mask) mask {
	return g.Around(m&^neutral) | g.Around(m&neutral)&^neutral
}

// firstPart returns the independent part of p that has its first point.
func (g geometry) firstPart(p part) mask {
	neutral := p.neutral()
	return bitboard.Fill(p.area.first(), p.area, func(reached mask) mask { return reached | g.joinedTo(reached, neutral)&p.area })
}

// parts gives the independent games of which p is the sum.
func (g geometry) parts(p part) iter.Seq[part] {
	return func(yield func(part) bool) {
		for p.area != 0 {
			area := g.firstPart(p)
			if !yield(p.within(area)) {
				return
			}
			p.area &^= area
		}
	}
}

func (p part) within(area mask) part {
	return part{area, [2]mask{p.stones[0] & area, p.stones[1] & area}, [2]mask{p.walls[0] & area, p.walls[1] & area}}
}

func (p part) withColoursExchanged() part {
	return part{p.area, [2]mask{p.stones[1], p.stones[0]}, [2]mask{p.walls[1], p.walls[0]}}
}

// most returns the score if all of p becomes the colour's territory. Nothing is better for that colour.
func (p part) most(c board.Colour) int {
	return c.Sign() * (p.area.count() - p.stones[c].count() + p.stones[c.Other()].count())
}

// move is a legal move in a part.
type move struct {
	point mask
	after part
	// gain is what the captures add to the score.
	gain int
	// merit is a guess at how good it is.
	merit int
}

// play reports false for suicide.
func (g geometry) play(p part, point mask, c board.Colour) (move, bool) {
	gain := 0
	p.stones[c] |= point
	for touched := g.Around(point) & p.stones[c.Other()]; touched != 0; {
		chain := g.flood(touched.first(), p.stones[c.Other()])
		if !g.Around(chain).Meets(p.empty()) {
			p.stones[c.Other()] &^= chain
			gain += c.Sign() * chain.count()
		}
		touched &^= chain
	}
	if point.Meets(p.walls[c]) {
		p = g.revive(p, g.flood(point, p.stones[c]), c)
	} else if around := g.Around(point); !around.Meets(p.empty()) && !g.Around(g.flood(point, p.stones[c])).Meets(p.empty()) {
		return move{}, false
	}
	for _, owner := range board.Colours {
		if g.mayHaveTwoEyes(p, owner) {
			p = g.revive(p, board.Uncapturable[mask](g, p.stones[owner], p.area&^p.stones[owner], p.empty(), p.walls[owner.Other()]), owner)
		}
	}
	return move{point: point, after: p, gain: gain}, true
}

// mayHaveTwoEyes is a quick test that spares most positions Benson's.
func (g geometry) mayHaveTwoEyes(p part, c board.Colour) bool {
	if p.stones[c] == 0 {
		return false
	}
	room := p.area &^ p.stones[c]
	spoilt := p.walls[c.Other()] | p.empty()&^g.Around(p.stones[c])
	if (room &^ spoilt).count() < 2 {
		return false
	}
	room &^= g.flood(spoilt, room)
	return g.flood(room.first(), room) != room
}

// revive takes stones that have come to life out of the part.
func (g geometry) revive(p part, stones mask, c board.Colour) part {
	p.walls[c] |= g.Around(stones)
	return p.within(p.area &^ stones)
}

// keyOf packs a part into four sets, and for a small region into one word.
func (g geometry) keyOf(p part) (key verdict.Key) {
	black, white := p.stones[board.Black], p.stones[board.White]
	sets := [...]mask{p.area &^ white, p.area &^ black, p.walls[board.Black], p.walls[board.White]}
	if len(g) <= 2 {
		return key.With(uint64(sets[0] | sets[1]<<16 | sets[2]<<32 | sets[3]<<48))
	}
	for _, set := range sets {
		key = key.With(uint64(set))
	}
	return key
}
