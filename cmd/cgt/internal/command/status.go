package command

import (
	"errors"
	"fmt"
	"syscall"

	"cgt/cmd/cgt/internal/console"
	"cgt/cmd/cgt/internal/files"
	"cgt/eval"
)

// Status is the exit status of the command.
type Status int

const (
	succeeded    Status = 0
	failed       Status = 1
	misused      Status = 2
	limitReached Status = 3
	// signalled plus the number of a signal is how a shell reports the end by that signal.
	signalled   Status = 128
	interrupted        = signalled + Status(syscall.SIGINT)
)

type usageError struct{ error }

// Misuse marks a mistake on the command line. A limit or an interrupt, as while a file is read, stays what it is.
func Misuse(err error) error {
	if _, stopped := errors.AsType[*files.Stop](err); stopped {
		return err
	}
	return usageError{err}
}

// WrongUsage is Misuse with a pointer to the usage.
func WrongUsage(err error) error {
	return Misuse(fmt.Errorf("%w\nRun cgt --help to see the usage", err))
}

// ErrReported is a failure that needs no message, since the command has said it.
var ErrReported = errors.New("failed")

// ended is the status of work whose errors have been shown.
type ended Status

func (e ended) Error() string { return fmt.Sprint("exit status ", int(e)) }

// Ended returns the error that makes the command end with a status, and without a message. That of success is nil.
func Ended(status Status) error {
	if status == succeeded {
		return nil
	}
	return ended(status)
}

// Report shows an error, if there is one, and returns the exit status that it calls for.
func Report(screen *console.Console, err error) Status {
	if err == nil {
		return succeeded
	}
	if status, ok := errors.AsType[ended](err); ok {
		return Status(status)
	}
	if scriptErr, ok := errors.AsType[*eval.Error](err); ok {
		screen.Error(err.Error())
		return statusOf(scriptErr.Kind)
	}
	if !errors.Is(err, ErrReported) {
		screen.Error("cgt: " + err.Error())
	}
	if stop, ok := errors.AsType[*files.Stop](err); ok {
		return statusOf(stop.Kind)
	}
	if _, ok := errors.AsType[usageError](err); ok {
		return misused
	}
	return failed
}

func statusOf(kind eval.ErrorKind) Status {
	switch kind {
	case eval.LimitReached:
		return limitReached
	case eval.Interrupted:
		return interrupted
	}
	return failed
}
