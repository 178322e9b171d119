package pattern

import (
	"cgt/eval/rules"
	"cgt/stdlib/internal/games/internal/gifthorse"
	"cgt/stdlib/internal/shape/bitboard"
	"cgt/stdlib/internal/shape/grid"
)

const wordCells = 64

// planes is a region that fits a word, with the cells of each kind.
type planes interface {
	[1]uint64 | [2]uint64 | [3]uint64 | [4]uint64 | [maxKinds]uint64
}

func cellsOf[P planes](p P) (cells uint64) {
	for k := range len(p) {
		cells |= p[k]
	}
	return cells
}

func within[P planes](p P, cells uint64) P {
	for k := range len(p) {
		p[k] &= cells
	}
	return p
}

// holdings has the cells of each kind, and those of [anything]. Its length spares the checks of bounds.
type holdings [16]uint64

func hold[P planes](h *holdings, p P) {
	for k := range len(p) {
		h[k] = p[k]
	}
	h[anything] = cellsOf(p)
}

// mask is a rule in a layout. A place for it is given by the bit of its top left corner.
type mask struct {
	player      rules.Player
	fits        uint64 // the places from which it stays within a row
	needs, puts []probe
	// cells, changed and after are for the place 0.
	cells, changed uint64
	after          [maxKinds]uint64
}

type probe struct {
	kind  kind
	shift uint8
}

// places returns where the rule finds what it needs.
func (m *mask) places(h *holdings) uint64 {
	places := m.fits
	for _, need := range m.needs {
		places &= h[need.kind&15] >> (need.shift & 63)
	}
	return places
}

// covered returns the cells that the rule has in these places.
func (m *mask) covered(places uint64) (cells uint64) {
	for _, need := range m.needs {
		cells |= places << (need.shift & 63)
	}
	return cells
}

// touching returns the places in which the rule has one of these cells.
func (m *mask) touching(cells uint64) (places uint64) {
	for _, need := range m.needs {
		places |= cells >> (need.shift & 63)
	}
	return places
}

// played returns the region after the rule is used in a place.
func played[P planes](p P, m *mask, place int) P {
	for k := range len(p) {
		p[k] = p[k]&^(m.changed<<(place&63)) | m.after[k]<<(place&63)
	}
	return p
}

// link is a step between the cells of a rule, with the cells that it can start from.
type link struct {
	from  uint64
	shift uint
}

func (l link) across(cells uint64) uint64 {
	return cells&l.from<<(l.shift&63) | cells>>(l.shift&63)&l.from
}

// layout has the rules for regions that are packed into words with so many cells to a row.
type layout struct {
	*theory
	bitboard.Layout
	masks []mask
	// right and down start from no cell unless they are among the links.
	right, down link
	longLinks   []link
	// loners are the cells if some rule needs only one, and otherwise none.
	loners uint64
	// folds has the symmetries that keep rows as rows, and then those that transpose.
	folds [2][]fold
	// cuts has those for Left's options, and for Right's.
	cuts [2]gifthorse.Cut
}

func newLayout(t *theory, stride int) *layout {
	l := &layout{theory: t, Layout: bitboard.NewLayout(uint(stride))}
	for _, r := range t.rules {
		if r.cols <= stride && (r.rows-1)*stride+r.cols <= wordCells {
			l.masks = append(l.masks, l.mask(r))
		}
		if len(r.cells) == 1 {
			l.loners = ^uint64(0)
		}
	}
	for _, step := range t.links {
		shift, width := step.Down*stride+step.Right, max(step.Right, -step.Right)
		if width >= stride || shift >= wordCells {
			continue
		}
		switch made := (link{l.columns(stride-width) << max(0, -step.Right), uint(shift)}); step {
		case grid.Step{Right: 1}:
			l.right = made
		case grid.Step{Down: 1}:
			l.down = made
		default:
			l.longLinks = append(l.longLinks, made)
		}
	}
	l.folds, l.cuts = l.newFolds(), [2]gifthorse.Cut{l.newCut(rules.Left), l.newCut(rules.Right)}
	return l
}

// columns returns the cells of the first so many.
func (l *layout) columns(count int) uint64 { return l.FirstColumn * (1<<count - 1) }

func (l *layout) mask(r rule) mask {
	m := mask{player: r.player, fits: l.columns(int(l.Stride) - r.cols + 1)}
	for _, c := range r.cells {
		shift := uint8(c.row*int(l.Stride) + c.col)
		m.needs, m.cells = append(m.needs, probe{c.need, shift}), m.cells|1<<shift
		if c.put != kept {
			m.changed |= 1 << shift
		}
		if c.put < maxKinds {
			m.puts = append(m.puts, probe{c.put, shift})
			m.after[c.put] |= 1 << shift
		}
	}
	return m
}

// linked returns the cells that are a link away from one of these.
func (l *layout) linked(cells uint64) uint64 {
	near := l.right.across(cells) | l.down.across(cells)
	for _, long := range l.longLinks {
		near |= long.across(cells)
	}
	return near
}

// group returns those of the cells that links join to the first. No rule has cells in two groups, now or later.
func (l *layout) group(cells uint64) uint64 {
	right, down, stride := l.right.from, l.down.from, l.Stride&63
	return bitboard.Fill(cells&-cells, cells, func(group uint64) uint64 {
		// Two steps a round halve the branches, which are hard to predict.
		group = (group | group&right<<1 | group>>1&right | (group<<stride|group>>stride)&down) & cells
		group = (group | group&right<<1 | group>>1&right | (group<<stride|group>>stride)&down) & cells
		for _, long := range l.longLinks {
			group |= long.across(group) & cells
		}
		return group
	})
}

// repacked puts planes side by side in one word, or takes them out of it, or leaves them as they are.
func repacked[To, From planes](from From) (to To) {
	span := wordCells / max(len(from), len(to))
	for k := range max(len(from), len(to)) {
		switch {
		case len(from) == len(to):
			to[k] = from[k]
		case len(to) == 1:
			to[0] |= from[k] << (k * span & 63)
		default:
			to[k] = from[0] >> (k * span & 63) & (1<<span - 1)
		}
	}
	return to
}

// fold is a symmetry as a reflection of a region, or of its transpose.
type fold struct {
	reflection grid.Symmetry
	// sources has the kind that each plane of the image comes from.
	sources names
	negates bool
}

func (l *layout) newFolds() (folds [2][]fold) {
	for _, s := range l.symmetries {
		f := fold{reflection: s.motion, negates: s.negates}
		for source, k := range s.names {
			f.sources[k] = kind(source)
		}
		if s.motion&grid.Transpose == 0 {
			folds[0] = append(folds[0], f)
		} else if l.Stride == bitboard.SquareStride {
			// To flip the rows and transpose is to transpose and flip the columns.
			f.reflection = s.motion&grid.FlipRows>>1 | s.motion&grid.FlipCols<<1
			folds[1] = append(folds[1], f)
		}
	}
	return folds
}

func (l *layout) newCut(player rules.Player) gifthorse.Cut {
	switch betweenRows, betweenColumns := l.cutsFor(player); {
	case betweenRows && l.Stride < wordCells:
		return gifthorse.BetweenRows(l.Layout)
	case betweenColumns && l.Stride > 1:
		return gifthorse.BetweenColumns(l.Layout)
	}
	return gifthorse.Cut{}
}
