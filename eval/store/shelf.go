// Package store keeps what was expensive from one run to the next. docs/methods/store.md has the design and the format.
//
// A [Shelf] holds records, and is all that this package knows of a file. A [Keeper] fills it for one interpreter,
// in two ways: with the answers to whole questions, and with a [Memo] of the positions that a long one has solved so far.
package store

import (
	"context"
	"time"
)

// Kind says what a record holds.
type Kind string

// The kinds. The data of all but Progress is one value.
const (
	Value    Kind = "value"
	Outcome  Kind = "outcome"
	Table    Kind = "table"
	Quotient Kind = "quotient"
	Result   Kind = "result" // of a built-in
	Part     Kind = "part"   // of a census or a search
	Progress Kind = "progress"
)

// Record is one result. It is found by its subject, such as a ruleset, and its key within that.
type Record struct {
	Subject, Key Key
	Kind         Kind
	Data         []byte

	// The rest is for people. Rules is the version of the built-in rules, and Name that of the subject.
	Rules          int
	Name, Question string
	Took           time.Duration
}

// Shelf holds records. Any goroutine may use it. One that has failed finds nothing and takes nothing.
type Shelf interface {
	// Keys returns those of a subject, the oldest first. It is quick but for the first time. The caller must not change them.
	Keys(subject Key) []Key
	// Worth tells how long the records of a subject took in all. It is 0 only if there are none.
	Worth(subject Key) time.Duration
	// Get returns the data of a record, or nil.
	Get(subject, key Key) []byte
	// Put adds a record, which is found at once and written soon.
	Put(r Record)
	// Flush returns when all is written, also what the keepers that have joined still hold. Its error is the shelf's failure.
	Flush() error
	// Join has Flush call handOver first, until leave is called.
	Join(handOver func()) (leave func())

	// Fail reports that a record is damaged.
	Fail(err error)
	// Failed ends when the shelf fails, and has the reason as its cause.
	Failed() context.Context
}
