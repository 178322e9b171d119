package eval

import (
	"context"
	"errors"

	"cgt/eval/budget"
	"cgt/eval/internal/run"
	"cgt/eval/store"
)

// CallQuestion returns the question that a call of a pure built-in is, for one that stores its answer in a way of its own.
// It reports false if there is no store.
func CallQuestion[T any](c *Call) (store.Question[T], bool) { return run.CallQuestion[T](c) }

// UseStore changes Config.Store, even after a reset.
func (s *Session) UseStore(shelf store.Shelf) {
	in := s.current.Load()
	// Solvers that are made anew find the new store, and what they find again goes into it.
	in.thread.Space.Forget()
	in.useStore(shelf)
}

func (in *Interpreter) useStore(shelf store.Shelf) {
	in.config.Store = shelf
	in.thread.Space.Keeper().Use(shelf, in.library.Version)
}

// guardStored is guard that also stops the work when the store fails, since all that it went on to do could be lost.
// Later work does without the store.
func (in *Interpreter) guardStored(ctx context.Context, work func()) error {
	if in.config.Store == nil {
		return in.guard(ctx, work)
	}
	failed := in.config.Store.Failed()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(failed, cancel)()
	cause := in.guard(ctx, work)
	if cause != nil {
		in.thread.Space.Keeper().HandOver()
	}
	if stop, stopped := errors.AsType[*budget.Stop](cause); failed.Err() == nil || cause != nil && (!stopped || stop.Reason != budget.Interrupted) {
		return cause
	}
	in.useStore(nil)
	return run.Fault(context.Cause(failed).Error())
}
