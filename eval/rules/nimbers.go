package rules

// nimber returns the Grundy value of a position of an impartial ruleset.
func (r *Reducer[P]) nimber(position P) uint32 {
	if !r.ruleset.reshapes() {
		return r.nimberOfPart(position)
	}
	var total uint32
	r.ruleset.takeApart(position, false,
		func(part P, _ bool) { total ^= r.nimberOfPart(part) },
		func(other Part) { total ^= r.asNimber(other.valueOn(r.worker)) })
	return total
}

func (r *Reducer[P]) nimberOfPart(part P) uint32 {
	if !r.ruleset.searchesNimbers() {
		return r.reduce(part)
	}
	n, known := r.table.Get(part)
	if !known {
		n = r.searchNimber(part, r.keys.of(part))
		r.table.Put(r.walker.budget, part, n)
	}
	return n
}
