package game

// options returns the canonical options of g. Those of a listed game are sorted by handle.
func (s *Store) options(g Game) (left, right []Game) {
	address := s.node(g).options.Load()
	if address == 0 {
		address = s.listClosedOptions(g)
	}
	return s.arena.at(address)
}

func (s *Store) optionsOf(g Game, d side) []Game {
	left, right := s.options(g)
	if d == leftSide {
		return left
	}
	return right
}
