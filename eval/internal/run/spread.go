package run

import (
	"time"
)

// Spread is work on items that do not depend on each other, for the method Spread of a [Call]. The items may be done on
// other cores, on other machines or in an earlier run, and yet all happens as if they were done here, one after another.
type Spread struct {
	// Name tells the work from any other that has the same inputs.
	Name   string
	Inputs []Value
	Items  Value
	// Work returns what gives the result of an item, or the zero Value for none. It is called in each interpreter that
	// takes part, with that one's copies of the inputs, and must use nothing else.
	Work func(c *Call, inputs []Value) func(item Value) Value
	// Together, if there is one, takes the place of Work where the cores can share their tables. It uses them all, and
	// returns the results of the first items: at least one, and no more than it has begun by the deadline. It may find
	// that most of its time goes on one core, and so that Work would be quicker for the rest.
	Together func(items []Value, deadline time.Time) (results []Value, isSlow bool)
	// Take gets each result in the order of the items, until it returns false.
	Take func(item, result Value) bool
}

// Checkpoints keeps the states of a search in the store, so that a later run goes on from the last.
type Checkpoints interface {
	// Latest returns the last state that was kept up to a step.
	Latest(until int) (state Value, ok bool)
	// Offer keeps the state after a step, if enough work has been done since the last. It makes the state only then.
	Offer(step int, isLast bool, state func() Value)
}
