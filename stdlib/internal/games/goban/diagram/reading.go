package diagram

import (
	"fmt"

	"cgt/stdlib/internal/games/goban/board"
)

func errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("line %d of the diagram: %w", line, fmt.Errorf(format, args...))
}

// play makes a move of a record. Beyond a side that is no edge a chain may have liberties.
func play(b *board.Board, p board.Point, c board.Colour, line int) error {
	after, legal := b.Play(p, c, b.Ring())
	if !legal {
		return errorAt(line, "%s cannot play at %s: the point is taken, or the move is suicide", c, b.Name(p))
	}
	*b = after
	return nil
}

// ErrTooLarge is the cause of the error for a board that is past the limit.
var ErrTooLarge = fmt.Errorf("the board is too large: the limit is %d by %[1]d", board.MaxSide)

// Diagram is what a text shows.
type Diagram struct {
	board.Board
	// Komi is as a record in SGF gives it. It is empty if there is none, or if the position is a problem.
	Komi string
}
