package checker

import "slices"

// Lead is the lemma on counting: if it is 0 or more, the player wins moving second. It reports false unless each
// part is an integer, or a board whose moves use up their cells.
func Lead(s Sum, player Player) (lead int, counts bool) {
	var gains []int
	for _, part := range s {
		integer, isInteger := part.(Integer)
		board, isBoard := part.(Board)
		switch {
		case isInteger:
			lead += int(integer) * int(1-2*player)
		case isBoard && board.Rules.usesUp:
			sure, contested := board.reserve(player)
			lead, gains = lead+sure, append(gains, contested...)
		default:
			return 0, false
		}
	}
	// The opponent spoils the best place, the player takes the next, and so on.
	slices.Sort(gains)
	for i := len(gains) - 2; i >= 0; i -= 2 {
		lead += gains[i]
	}
	return lead, true
}

// What counting knows of a cell.
const (
	contested = 1 << iota // a place of the opponent's has it
	pinned                // each of those places has a pinned cell
	reserved              // a place that the player has chosen has it
	near                  // a place of the opponent's has it, and a reserved one
)

// reserve chooses disjoint places for the player, no two of which one move can spoil. It returns the number of those that
// no move can spoil, less the number of pins, and for each of the others 1 more than its pins.
func (b Board) reserve(player Player) (sure int, gains []int) {
	own, hostile, marks := b.Places(player), b.Places(1-player), make([]byte, len(b.key))
	count := func(at Place, mark byte) (n int) {
		for _, cell := range at.Cells {
			n += int(min(marks[cell]&mark, 1))
		}
		return n
	}
	set := func(at Place, mark byte) {
		for _, cell := range at.Cells {
			marks[cell] |= mark
		}
	}
	for _, at := range hostile {
		set(at, contested)
		if count(at, pinned) == 0 {
			marks[at.Cells[len(at.Cells)-1]] |= pinned
			sure--
		}
	}
	for _, at := range own {
		if count(at, contested|reserved) == 0 {
			set(at, reserved)
			sure++
		}
	}
	for _, leastPins := range [...]int{2, 1, 0} {
		for _, at := range own {
			if count(at, reserved|near) > 0 || count(at, pinned) < leastPins {
				continue
			}
			b.Rules.poll()
			set(at, reserved)
			gains = append(gains, 1+count(at, pinned))
			for _, spoiler := range hostile {
				if count(spoiler, reserved) > 0 {
					set(spoiler, near)
				}
			}
		}
	}
	return sure, gains
}
