package rules

import "cgt/eval/verdict"

// This file has what the search for nimbers needs for a ruleset that gives no Size, such as a user's. It learns the size of a
// position by listing its moves, and shares its results with reduction, which may be the quicker.

const (
	// A position that says what it is mostly takes two steps to get there: it splits, and then each part folds.
	maxReturnsFollowed = 4
	// A game with more moves is in reach only if it has few followers, as a strip has. A search would list them all.
	mostSearchedMoves = 200
)

// searchTally compares the questions that a search has asked with the positions that it has met.
type searchTally struct {
	questions, positions int
	// forValue says that the nimber is wanted. A search for less may end at any moment, so it is never given up.
	forValue bool
}

// favoursReduction reports that the search keeps coming back to the same positions, as it does where they are few or their
// nimbers are large. Reduction lists each only once.
func (t searchTally) favoursReduction() bool {
	return t.forValue && t.questions > 16+t.positions+t.positions/4
}

// nimberBySearch returns the nimber of a folded part.
func (r *Reducer[P]) nimberBySearch(part P) uint32 {
	if r.size(part) > mostSearchedMoves {
		return r.reduce(part)
	}
	r.stacks.tally.forValue = true
	defer func() { r.stacks.tally.forValue = false }()
	return r.searchNimber(part, r.keys.of(part))
}

// size is the ruleset's, or else the number of moves.
func (r *Reducer[P]) size(position P) int {
	if r.ruleset.Size != nil {
		return r.ruleset.Size(position)
	}
	size, _ := r.sizeOrSum(position, func([]part[P], []verdict.Key) {})
	return int(size)
}

// sizeOrSum returns one more than the number of moves. If the position says that it is a sum, it gives that to visit instead.
func (r *Reducer[P]) sizeOrSum(position P, visit func([]part[P], []verdict.Key)) (size int32, isSum bool) {
	if known, ok := r.sizes.Get(position); ok {
		return int32(known), false
	}
	s, first, keyed := &r.stacks, len(r.stacks.listed.parts), len(r.stacks.keys)
	defer func() { s.listed.parts, s.keys = s.listed.parts[:first], s.keys[:keyed] }()
	r.startListing()
	r.listFolded(position, &s.listed)
	size = 1
	for i, p := range s.listed.parts[first:] {
		if p.role&itself != 0 {
			parts, keys := r.addKeys()
			visit(parts[i:], keys[i:])
			return 1, true
		}
		size += int32(min(p.role&players, 1))
	}
	s.tally.positions++
	r.sizes.Put(r.walker.budget, position, uint32(size))
	return size, false
}

// measured finds the sizes of the open options from first on, and replaces each part that says what it is. It returns
// those that are still open, and rules out the nimbers of the others. It stops at one that is *n.
func (r *Reducer[P]) measured(first int, n uint32) (open []openOption[P], note verdict.Note) {
	s := &r.stacks
	kept, end := first, len(s.open)
	for i := first; i < end && note&verdict.Not(n) == 0; i++ {
		switch o, isOpen := r.followed(s.open[i]); {
		case isOpen:
			s.open[kept] = o
			kept++
		case o.rest < verdict.Large:
			note |= verdict.Not(o.rest)
		}
	}
	return s.open[first:kept], note
}

func (r *Reducer[P]) followed(o openOption[P]) (_ openOption[P], isOpen bool) {
	isOpen = true
	for returns, isSum := 0, true; isSum && isOpen && returns < maxReturnsFollowed; returns++ {
		var size int32
		size, isSum = r.sizeOrSum(o.part, func(parts []part[P], keys []verdict.Key) {
			whole := o
			o, _, isOpen = r.simplified(parts, keys)
			if !isOpen && o.rest < verdict.Large {
				r.worker.searcher.Put(whole.key, verdict.Exactly(o.rest), 1)
			}
			o.rest ^= whole.rest
		})
		o.size = size
	}
	return o, isOpen
}

// noteOf returns what the search knows of a part, or else what reduction does.
func (r *Reducer[P]) noteOf(part P, key verdict.Key) verdict.Note {
	if r.ruleset.Size == nil {
		if n, known := r.table.Get(part); known {
			return verdict.Exactly(n)
		}
	}
	return r.worker.searcher.Get(key)
}

// tellReduction spares it a part whose nimber the search has found.
func (r *Reducer[P]) tellReduction(part P, note verdict.Note) {
	if n, exact := note.Least(); r.ruleset.Size == nil && exact && n < verdict.Large {
		r.table.Put(r.walker.budget, part, n)
	}
}
