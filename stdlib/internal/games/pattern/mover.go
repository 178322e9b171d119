package pattern

import (
	"math/bits"

	"cgt/eval/game"
	"cgt/eval/rules"
	"cgt/stdlib/internal/games/internal/gifthorse"
	"cgt/stdlib/internal/shape/bitboard"
)

// mover gives one worker the moves of the regions in one layout. Each region is one group, and is folded.
// The memo has it as a K.
type mover[P, K planes] struct {
	*layout
	reducer *rules.Reducer[K]
	games   *game.Store
	solved  *int64
	// smallCells is the most that a region has whose value is taken at once, by way of the cache.
	smallCells int
	cache      *cache[P]

	live   []uint64 // the places of each mask
	spare  [][2][]candidate[P]
	bounds gifthorse.Reducer[candidate[P]]
}

func newMover[P, K planes](space *rules.Space, l *layout, r *rules.Reducer[K], solved *int64) *mover[P, K] {
	m := &mover[P, K]{layout: l, reducer: r, solved: solved, games: r.Worker().Games(), cache: &cache[P]{}, live: make([]uint64, len(l.masks))}
	if l.ends && !l.impartial {
		// The more kinds there are, the fewer cells it takes to outnumber the cache.
		m.smallCells = [...]int{10, 10, 6, 5}[min(l.kinds(), 3)]
	}
	m.bounds = gifthorse.Reducer[candidate[P]]{
		Worker: r.Worker(), Cuts: l.cuts,
		Cells: func(c candidate[P]) uint64 { return cellsOf(c.after) },
		Whole: func(c candidate[P]) game.Game { return m.value(c.after) },
		Part:  func(c candidate[P], cells uint64) game.Game { return m.cachedValue(within(c.after, cells)) },
	}
	rules.AddWeakMemo(space, m.cache)
	return m
}

func (m *mover[P, K]) moves(key K, wanted rules.Player, options *rules.Options[K]) {
	p := repacked[P](key)
	*m.solved++
	// Options are only split into groups, which is quick. The finer split is made once for each region, here.
	var room [4]uint64
	cells := cellsOf(p)
	if regions := m.regions(p, room[:0]); len(regions) != 1 || regions[0] != cells {
		options.Equals()
		for _, region := range regions {
			m.addGroups(within(p, region), options)
		}
		return
	}
	bounded := wanted == rules.Both && m.cuts != [2]gifthorse.Cut{} && bits.OnesCount64(cells) >= gifthorse.LeastCells
	if bounded || m.placement && !m.impartial {
		m.chosenMoves(p, wanted, bounded, options)
		return
	}
	var h holdings
	hold(&h, p)
	for i := range m.masks {
		rule := &m.masks[i]
		if rule.player&wanted == 0 {
			continue
		}
		for places := rule.places(&h); places != 0; places &= places - 1 {
			options.Move(rule.player)
			after := played(p, rule, bits.TrailingZeros64(places))
			if cellsOf(after) == cells {
				m.addGroup(after, cells, options)
			} else {
				m.addGroups(after, options)
			}
			if options.Enough() {
				return
			}
		}
	}
}

// regions appends the cells of the independent parts of p, which leave out the dead cells.
//
// Let each cell keep all that it has ever held, and play every rule wherever it can be played, until nothing is
// new. By induction, real play uses no other places than these live ones, so a cell in none of them is dead. Two
// live places affect each other only through a cell that some live place changes. So the classes that such cells
// join are independent games, each with its own copy of the cells that never change.
func (m *mover[P, K]) regions(p P, regions []uint64) []uint64 {
	var may holdings
	hold(&may, p)
	masks, live := m.masks, m.live[:len(m.masks)]
	for added := ^uint64(0); added != 0; {
		added = 0
		for i := range masks {
			rule := &masks[i]
			live[i] = rule.places(&may)
			for _, put := range rule.puts {
				cells := live[i] << (put.shift & 63)
				added |= cells &^ may[put.kind&15]
				may[put.kind&15] |= cells
			}
		}
	}
	var changing, used uint64
	for i := range masks {
		used |= masks[i].covered(live[i])
		for changed := masks[i].changed; changed != 0; changed &= changed - 1 {
			changing |= live[i] << (bits.TrailingZeros64(changed) & 63)
		}
	}
	for rest := changing; rest != 0; {
		region := bitboard.Fill(rest&-rest, used, func(region uint64) uint64 {
			for i := range masks {
				region |= masks[i].covered(live[i] & masks[i].touching(region&changing))
			}
			return region
		})
		regions, rest = append(regions, region), rest&^region
	}
	return regions
}

// addGroups adds any cells to the last option.
func (m *mover[P, K]) addGroups(p P, options *rules.Options[K]) {
	cells := cellsOf(p)
	for cells &= m.linked(cells) | m.loners; cells != 0; {
		group := m.group(cells)
		cells ^= group
		m.addGroup(p, group, options)
	}
}

func (m *mover[P, K]) addGroup(p P, group uint64, options *rules.Options[K]) {
	if bits.OnesCount64(group) > m.smallCells {
		image, negative := folded(m.layout, p, group)
		options.Add(repacked[K](image), negative)
	} else if g := m.cachedValue(within(p, group)); g != game.Zero {
		options.AddValue(g)
	}
}

// value returns that of any cells, if play ends.
func (m *mover[P, K]) value(p P) game.Game {
	total, all := game.Zero, cellsOf(p)
	for cells := all & (m.linked(all) | m.loners); cells != 0; {
		group := m.group(cells)
		cells ^= group
		if group != all && bits.OnesCount64(group) <= m.smallCells {
			total = m.games.Add(total, m.cachedValue(within(p, group)))
			continue
		}
		image, negative := folded(m.layout, p, group)
		g := m.reducer.Value(repacked[K](image))
		if negative {
			g = m.games.Neg(g)
		}
		total = m.games.Add(total, g)
	}
	return total
}

// cachedValue is value for cells that are likely to come up often.
func (m *mover[P, K]) cachedValue(p P) game.Game {
	if g, ok := m.cache.get(p); ok {
		return g
	}
	g := m.value(p)
	m.cache.put(p, g)
	return g
}

// chosenMoves leaves out moves that are dominated, or that bounds show to make no difference.
func (m *mover[P, K]) chosenMoves(p P, wanted rules.Player, bounded bool, options *rules.Options[K]) {
	var both [2][]candidate[P]
	if last := len(m.spare) - 1; last >= 0 {
		both, m.spare = m.spare[last], m.spare[:last]
	}
	for i, player := range [...]rules.Player{rules.Left, rules.Right} {
		if player&wanted == 0 {
			continue
		}
		both[i] = m.candidates(both[i][:0], p, player)
		for c := 0; c < len(both[i]) && !bounded; c++ {
			options.Move(player)
			m.addGroups(both[i][c].after, options)
		}
	}
	if bounded {
		g := m.bounds.Value(cellsOf(p), both)
		options.Equals()
		options.AddValue(g)
	}
	m.spare = append(m.spare, both)
}
