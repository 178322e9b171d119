package verdict

const (
	// A searcher looks up from its work after so many positions. A question that takes fewer is not worth sharing.
	stint = 32
	// Play that is deeper than this is all but forced.
	sharedDepth = 256
)

// Searcher is one core's part in a depth-first search.
//
// To share a search, several searchers of one table each simply run the whole of it. They take the first move of a
// position together, since that often settles it. Of the other moves, each leaves till last those that another is
// busy with. When a question in its line has been answered by another, it drops what it was doing there. This is
// Weill's ABDADA. The answers do not depend on who finds them.
type Searcher struct {
	*Table
	// Tick may be nil. It is called after each few positions, and is told how many.
	Tick func(positions int)
	// Settled may be nil. It is told of each question that has taken a search of several positions.
	Settled func(key Key, n uint32, note Note, positions uint64)

	line []question
	// The questions before long have lasted a while. They are marked as busy. So is the next, from its start, or searchers that
	// arrive together would stay in step.
	long int
	// The questions before floor are not to be dropped.
	floor int
	// dropTo is the length of the line to which the search is being unwound, or 0.
	dropTo    int
	positions uint64
	_         [64]byte // searchers share no cache line
}

// question asks whether a position has the answer n.
type question struct {
	key Key
	n   uint32
}

func (q question) mark() uint64 { return q.key.First + uint64(q.n) | 1<<63 }

// overtaken unwinds the work on a question that another searcher has answered.
type overtaken struct{}

// Positions tells how many questions it has searched.
func (s *Searcher) Positions() uint64 { return s.positions }

// Settle returns a note that tells whether a position has the answer n. If the table has none, search must find one.
// It may be unwound at any Settle within it, and may be called again.
func (s *Searcher) Settle(key Key, n uint32, search func() Note) Note {
	for note := Note(0); ; note = s.attempt(question{key, n}, search) {
		if note == 0 {
			note = s.Get(key)
		}
		if _, known := note.Is(n); known {
			return note
		}
	}
}

// Wins is [Searcher.Settle] for whether the mover wins.
func (s *Searcher) Wins(key Key, search func() bool) bool {
	return s.Settle(key, 0, func() Note {
		if search() {
			return Not(0)
		}
		return Exactly(0)
	}) != Exactly(0)
}

// Try is [Searcher.Wins] for a search that may give up, by returning 0. Then so does Try.
func (s *Searcher) Try(key Key, search func() Note) Note {
	for gaveUp := false; !gaveUp; {
		note := s.Get(key)
		if _, known := note.Wins(); known {
			return note
		}
		note = s.attempt(question{key, 0}, func() Note {
			found := search()
			gaveUp = found == 0
			return found
		})
		if note != 0 {
			return note
		}
	}
	return 0
}

// attempt returns 0 if it is overtaken, or gives up.
func (s *Searcher) attempt(q question, search func() Note) Note {
	before, depth := s.positions, len(s.line)
	s.line = append(s.line, q)
	if depth == s.long {
		s.Busy.Set(q.mark())
	}
	defer func() {
		s.line = s.line[:depth]
		if depth <= s.long {
			s.long = depth
			s.Busy.Clear(q.mark())
		}
		if s.dropTo == depth+1 {
			s.dropTo = 0
			_ = recover()
		}
	}()
	s.budget.Poll()
	s.positions++
	if s.positions%stint == 0 {
		s.lookUp()
	}
	note := search()
	if note == 0 {
		return 0
	}
	note = s.Put(q.key, note, s.positions-before)
	if s.positions-before >= stint/2 && s.Settled != nil {
		s.Settled(q.key, q.n, note, s.positions-before)
	}
	return note
}

// lookUp marks the line as busy, and drops the part of it that has been answered.
func (s *Searcher) lookUp() {
	if s.Tick != nil {
		s.Tick(stint)
	}
	// The last question has only just been looked for, so a search that is begun always gets somewhere.
	line := s.line[:min(len(s.line)-1, sharedDepth)]
	for s.long < len(line) {
		s.long++
		s.Busy.Set(s.line[s.long].mark())
	}
	for depth := s.floor; depth < len(line); depth++ {
		if _, known := s.Get(line[depth].key).Is(line[depth].n); known {
			s.dropTo = depth + 1
			panic(overtaken{})
		}
	}
}

// Shield runs work, such as a user's code, that may start searches of its own but must not be unwound for those around it.
func (s *Searcher) Shield(work func()) {
	floor := s.floor
	defer func() { s.floor = floor }()
	s.floor = len(s.line)
	work()
}

// Any reports whether one of the moves wins, and tries them in their order as far as sharing allows. It may reorder
// them. Asks returns the question that wins would settle.
func Any[Move any](s *Searcher, moves []Move, asks func(*Move) (key Key, n uint32), wins func(*Move) bool) bool {
	putOff := 0
	for i := range moves {
		var q question
		q.key, q.n = asks(&moves[i])
		if i > 0 && s.Busy.Has(q.mark()) {
			moves[putOff], moves[i] = moves[i], moves[putOff]
			putOff++
		} else if wins(&moves[i]) {
			return true
		}
	}
	for i := range putOff {
		if wins(&moves[i]) {
			return true
		}
	}
	return false
}
