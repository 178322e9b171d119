package solve

// Solved tells how many positions the memos hold. One that is known for each player counts twice.
func (s *Solver) Solved() (count int64) {
	if s.nimbers != nil {
		count = s.nimbers.size()
	}
	for _, o := range s.outcomes {
		if o != nil {
			count += o.size()
		}
	}
	if s.values != nil {
		count += s.values.Solved()
	}
	return count
}

func (t *table[Cell]) size() int64 { return t.solved }

func (o *outcomes) size() int64 {
	if o.planes != nil {
		return o.solved
	}
	return o.memos[0].Len() + o.memos[1].Len()
}

// Method says in words how most positions were solved.
func (s *Solver) Method() string {
	switch {
	case s.values != nil && 2*s.values.Solved() >= s.Solved() && len(s.Borrowed) > 0:
		return "by compiled rules, with a key for each position, on one core"
	case s.values != nil && 2*s.values.Solved() >= s.Solved():
		return "by compiled rules, with a key for each position, on all cores"
	case s.tabular:
		return "by compiled rules, in a table"
	}
	return "by compiled rules, with a key for each position, as far as a winning move"
}
