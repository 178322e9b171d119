package rules

import (
	"math/bits"
	"slices"

	"cgt/eval/verdict"
)

// The search for nimbers asks of a part whether it is *n. It is not if some option is, and one such option
// settles that without the nimbers of the others (Lemoine and Viennot, "Nimbers are inevitable").

const (
	// The search is a recursion. Longer play is left to the walk.
	maxNimberDepth = 10_000
	// So many parts are looked up at a time while they are listed, so that their cache misses overlap.
	glancedTogether = 4
)

// nimberStacks has what the search needs for each position in the line of play.
type nimberStacks[P any] struct {
	listed Options[P]
	keys   []verdict.Key // of the listed parts, at the same places
	open   []openOption[P]
	order  []uint64 // a rank above an index of open
	depth  int
	glance glance
	tally  searchTally
}

// glance is the look through the options of a part for one that is known to be *sought, while they are listed.
type glance struct {
	sought uint32
	// note rules out the nimbers of the options so far.
	note verdict.Note
	// enough is [Reducer.hasSought], which is made once.
	enough func() bool
}

// openOption is the sum of a part whose nimber is not known, and of *rest.
type openOption[P any] struct {
	part P
	key  verdict.Key
	rest uint32
	size int32 // 0 until it is needed
	note verdict.Note
}

// searchNimber returns the nimber of a folded part.
func (r *Reducer[P]) searchNimber(part P, key verdict.Key) uint32 {
	for note := r.worker.searcher.Get(key); ; {
		switch n, exact := note.Least(); {
		case n == verdict.Large:
			return r.largeNimber(part)
		case exact:
			return n
		default:
			note |= r.settle(part, key, n)
		}
	}
}

// isNimber reports whether a folded part is *n.
func (r *Reducer[P]) isNimber(part P, key verdict.Key, n uint32) bool {
	if n >= verdict.Large {
		return r.worker.searcher.Get(key)&verdict.Not(n) == 0 && r.searchNimber(part, key) == n
	}
	return r.settle(part, key, n) == verdict.Exactly(n)
}

// largeNimber is for a nimber that no note can hold. It takes those of all the options.
func (r *Reducer[P]) largeNimber(part P) uint32 {
	if known, ok := r.table.Get(part); ok {
		return known
	}
	if !r.ruleset.Ends || r.stacks.depth > maxNimberDepth {
		return r.reduce(part)
	}
	r.stacks.depth++
	defer func() { r.stacks.depth-- }()
	r.walker.budget.Poll()
	var options Options[P]
	r.listFolded(part, &options)
	for i, p := range options.parts {
		if p.role&valued == 0 {
			options.parts[i].answer = r.searchNimber(p.position, r.keys.of(p.position))
		}
	}
	n := r.mex(options.parts)
	r.table.Put(r.walker.budget, part, n)
	return n
}

func (r *Reducer[P]) settle(part P, key verdict.Key, n uint32) verdict.Note {
	return r.worker.searcher.Settle(key, n, func() verdict.Note {
		s := &r.stacks
		if s.depth > maxNimberDepth || s.tally.favoursReduction() {
			return verdict.Exactly(r.reduce(part))
		}
		listed, keys, open, order := len(s.listed.parts), len(s.keys), len(s.open), len(s.order)
		s.depth++
		defer func() {
			s.listed.parts, s.keys, s.open, s.order = s.listed.parts[:listed], s.keys[:keys], s.open[:open], s.order[:order]
			s.listed.enough = nil
			s.depth--
		}()
		s.tally.questions++
		note := r.decide(part, key, n)
		r.tellReduction(part, note)
		return note
	})
}

// decide returns a note that tells whether the part is *n.
func (r *Reducer[P]) decide(part P, key verdict.Key, n uint32) verdict.Note {
	s, first := &r.stacks, len(r.stacks.open)
	parts, keys, note := r.listUntil(part, n)
	if note&verdict.Not(n) != 0 {
		return note
	}
	note |= r.worker.searcher.Get(key)
	for len(parts) > 0 {
		option, length, isOpen := r.simplified(parts, keys)
		switch isItself := parts[0].role&itself != 0; {
		case isItself && !isOpen:
			return verdict.Exactly(option.rest)
		case isItself && r.isNimber(option.part, option.key, n^option.rest):
			return verdict.Exactly(n)
		case isItself || !isOpen && option.rest == n:
			return note | verdict.Not(n)
		case isOpen:
			s.open = append(s.open, option)
		case option.rest < verdict.Large:
			note |= verdict.Not(option.rest)
		}
		parts, keys = parts[length:], keys[length:]
	}
	open := s.open[first:]
	if r.ruleset.Size == nil && note&verdict.Not(n) == 0 {
		var found verdict.Note
		open, found = r.measured(first, n)
		note |= found
	}
	if note&verdict.Not(n) != 0 || r.anyIs(open, n) {
		return note | verdict.Not(n)
	}
	for {
		least, _ := note.Least()
		if least == n || !r.anyIs(open, least) {
			return verdict.Exactly(least)
		}
		note |= verdict.Not(least)
	}
}

// listUntil pushes the parts of the options, and a key for each. The ruleset may stop once one is known to be *n, and
// the note tells of that: a part is not the nimber of any of its options.
func (r *Reducer[P]) listUntil(position P, n uint32) ([]part[P], []verdict.Key, verdict.Note) {
	s, first := &r.stacks, len(r.stacks.listed.parts)
	if s.glance.enough == nil {
		s.glance.enough = r.hasSought
	}
	r.startListing()
	s.glance.sought, s.glance.note, s.listed.enough = n, 0, s.glance.enough
	r.listFolded(position, &s.listed)
	var note verdict.Note
	// A search that the ruleset has started meanwhile has ended the glance, and left its own note.
	if s.listed.enough != nil {
		note, s.listed.enough = s.glance.note, nil
	}
	r.addKeys()
	return s.listed.parts[first:], s.keys[first:], note
}

// startListing passes over any parts that are on the stack without keys.
func (r *Reducer[P]) startListing() {
	s := &r.stacks
	s.keys = slices.Grow(s.keys, len(s.listed.parts)-len(s.keys))[:len(s.listed.parts)]
}

// addKeys returns the listed parts that had no keys, with those.
func (r *Reducer[P]) addKeys() ([]part[P], []verdict.Key) {
	s, first := &r.stacks, len(r.stacks.keys)
	parts := s.listed.parts[first:]
	s.keys = slices.Grow(s.keys, len(parts))[:len(s.listed.parts)]
	keys := s.keys[first:]
	for i := range parts {
		if parts[i].role&valued == 0 {
			keys[i] = r.keys.of(parts[i].position)
		}
	}
	r.worker.searcher.Prefetch(keys)
	return parts, keys
}

// hasSought is [Options.Enough].
func (r *Reducer[P]) hasSought() bool {
	s := &r.stacks
	if len(s.listed.parts)-len(s.keys) < glancedTogether {
		return false
	}
	parts, keys := r.addKeys()
	sum, known := uint32(0), true
	for i := len(parts) - 1; i >= 0; i-- {
		p := &parts[i]
		if p.role&valued != 0 {
			sum ^= r.asNimber(p.value())
		} else {
			n, exact := r.worker.searcher.Get(keys[i]).Least()
			sum, known = sum^n, known && exact && n < verdict.Large
		}
		if p.starts() {
			if known && p.role&players != 0 && sum < verdict.Large {
				s.glance.note |= verdict.Not(sum)
			}
			sum, known = 0, true
		}
	}
	return s.glance.note&verdict.Not(s.glance.sought) != 0
}

// simplified returns the first option, which has so many parts. It finds the nimbers of all but the largest that
// is not known, since they cost far less, and come up again and again.
func (r *Reducer[P]) simplified(parts []part[P], keys []verdict.Key) (o openOption[P], length int, isOpen bool) {
	for ; length == 0 || length < len(parts) && !parts[length].starts(); length++ {
		p, key := &parts[length], keys[length]
		if p.role&valued != 0 {
			o.rest ^= r.asNimber(p.value())
			continue
		}
		note := r.noteOf(p.position, key)
		switch n, exact := note.Least(); {
		case exact && n < verdict.Large:
			o.rest ^= n
		case exact:
			o.rest ^= r.largeNimber(p.position)
		case !isOpen:
			o.part, o.key, o.note, isOpen = p.position, key, note, true
		case r.size(p.position) > r.size(o.part):
			o = openOption[P]{part: p.position, key: key, note: note, rest: o.rest ^ r.searchNimber(o.part, o.key)}
		default:
			o.rest ^= r.searchNimber(p.position, key)
		}
	}
	return o, length, isOpen
}

// anyIs reports whether one of the options is *n. It tries the smallest first.
func (r *Reducer[P]) anyIs(open []openOption[P], n uint32) bool {
	s, first := &r.stacks, len(r.stacks.order)
	for i := range open {
		o := &open[i]
		if wanted := n ^ o.rest; o.note&verdict.Not(wanted) == 0 {
			if o.size == 0 {
				o.size = int32(r.size(o.part))
			}
			// Each nimber that a part is known not to be makes the others likelier, and has left much in the table.
			rank := uint64(o.size) + 3*uint64(bits.OnesCount16(uint16(^o.note)))
			s.order = append(s.order, rank<<32|uint64(i))
		}
	}
	order := s.order[first:]
	slices.Sort(order)
	found := verdict.Any(&r.worker.searcher, order,
		func(at *uint64) (verdict.Key, uint32) { return open[uint32(*at)].key, n ^ open[uint32(*at)].rest },
		func(at *uint64) bool { o := &open[uint32(*at)]; return r.isNimber(o.part, o.key, n^o.rest) })
	s.order = s.order[:first]
	return found
}
