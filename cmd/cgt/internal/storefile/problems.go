package storefile

import (
	"errors"
	"fmt"
	"io/fs"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"cgt/eval/store"
)

// problem is a fault of the file's own, as a clause that follows its name.
type problem string

func (p problem) Error() string { return string(p) }

const (
	errForeign  problem = "is not a store of cgt, and is left as it is"
	errChecksum problem = "is damaged, and is left as it is: a result does not match its checksum"
)

// explain names the file in an error, and says what happened in the user's words.
func (d *database) explain(err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		switch cause.Code() & 0xff {
		case sqlite3.SQLITE_NOTADB:
			err = errForeign
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR:
			err = problem("is damaged, and is left as it is: " + printable(cause.Error()))
		case sqlite3.SQLITE_FULL:
			err = problem("cannot grow, since the disk is full; make room and run this again, and it goes on")
		case sqlite3.SQLITE_IOERR:
			err = problem("cannot be written or read; a quota may be used up: " + cause.Error())
		case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
			err = problem("cannot be written: it, or its folder, is read-only")
		case sqlite3.SQLITE_BUSY:
			err = problem("is locked by another program")
		}
	}
	if errors.Is(err, store.ErrDamaged) {
		err = problem("is damaged, and is left as it is: " + err.Error())
	}
	if _, ok := errors.AsType[problem](err); ok {
		return fmt.Errorf("%s %w", d.path, err)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot use the store %s: %w", d.path, err)
}
