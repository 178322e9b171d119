package budget

import (
	"context"
	"errors"
	"fmt"
)

// MaxItems bounds every list that is built: of values, of moves, of a game's options. Such a list
// takes over half a gigabyte, and a longer one is nearly always a slip.
const MaxItems = 25_000_000

// Reason says why work was stopped.
type Reason int

// The reasons for a stop.
const (
	Interrupted Reason = iota + 1
	Timeout
	Memory
	Limit // a fixed limit on size or depth
)

// Stop is the error of work that was stopped.
type Stop struct {
	Reason  Reason
	Message string
}

func (s *Stop) Error() string { return s.Message }

// Exceed stops the running work, because a fixed limit has been reached.
func Exceed(message string) {
	panic(&Stop{Limit, message})
}

// CheckItems stops the work if a list of so many items would be too long. What names the items.
func CheckItems(count int, what string) {
	if count > MaxItems {
		Exceed(fmt.Sprintf("too many %s: the limit is %d", what, MaxItems))
	}
}

func stopFor(ctx context.Context) *Stop {
	if !errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return &Stop{Interrupted, "interrupted"}
	}
	if cause := context.Cause(ctx); !errors.Is(cause, context.DeadlineExceeded) {
		return &Stop{Timeout, cause.Error()}
	}
	return &Stop{Timeout, "the time limit was reached"}
}
