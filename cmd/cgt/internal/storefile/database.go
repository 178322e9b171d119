package storefile

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"cgt/eval/store"
)

const (
	applicationID = 0x63677473 // "cgts"
	formatVersion = 1
	// Another process may be in the middle of a long write.
	patience = 10 * time.Minute
	// A file up to this size is checked whole before anything is added to it.
	checkedSize = 4 << 20
)

const schema = `CREATE TABLE results (
	subject BLOB NOT NULL, key BLOB NOT NULL, kind TEXT NOT NULL, rules INTEGER NOT NULL,
	name TEXT NOT NULL, question TEXT NOT NULL, seconds REAL NOT NULL, checksum INTEGER NOT NULL, data BLOB NOT NULL,
	UNIQUE (subject, key)
) STRICT`

// database is one file. It has one connection, which its users wait for.
type database struct {
	*sql.DB
	path string
	// isEmpty says that it has no table yet, as when its maker was killed at once.
	isEmpty bool
}

// access is what a file is opened for.
type access int

const (
	reading access = iota
	// writing makes the file if it is missing.
	writing
	// sharing is reading without locks, which a network file system may not have. Nobody may write meanwhile.
	sharing
)

func openDatabase(path string, use access) (*database, error) {
	d := &database{path: path}
	err := d.open(use)
	if err != nil && d.DB != nil {
		_ = d.Close() // Nothing has been written.
	}
	return d, d.explain(err)
}

func (d *database) open(use access) error {
	writes := use == writing
	size, err := d.look(writes)
	if err != nil {
		return err
	}
	absolute, err := filepath.Abs(d.path)
	if err != nil {
		return err
	}
	// Even a reader opens it for writing if it can, since it may have to undo what a killed process has left half written.
	settings := url.Values{"mode": {"rw"}, "_txlock": {"immediate"}, "_pragma": {
		fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()), fmt.Sprintf("query_only(%t)", !writes), "trusted_schema(false)",
	}}
	if _, err := os.Stat(d.path + "-journal"); use == sharing && err != nil {
		settings = url.Values{"mode": {"ro"}, "immutable": {"1"}}
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: settings.Encode()}
	d.DB, err = sql.Open("sqlite", address.String())
	if err != nil {
		return err
	}
	d.SetMaxOpenConns(1)
	err = d.identify(d.DB)
	switch {
	case err != nil || !writes:
		return err
	case d.isEmpty:
		return d.create()
	case size <= checkedSize:
		return d.check(func(store.Record) error { return nil })
	}
	return nil
}

// look returns the size of the file. It gives better reasons than SQLite does, and keeps that away from other files,
// which it might try to repair.
func (d *database) look(creates bool) (size int64, err error) {
	info, err := os.Stat(d.path)
	if errors.Is(err, fs.ErrNotExist) && creates {
		made, err := os.OpenFile(d.path, os.O_CREATE|os.O_WRONLY, 0o666) //nolint:gosec // The user's umask decides.
		if err != nil {
			return 0, err
		}
		return 0, made.Close()
	}
	if err != nil {
		return 0, err
	}
	if !info.Mode().IsRegular() || info.Size() == 1 { // SQLite takes a file of one byte for an empty one.
		return 0, errForeign
	}
	return info.Size(), nil
}

type querier interface {
	QueryRow(query string, args ...any) *sql.Row
	Query(query string, args ...any) (*sql.Rows, error)
}

func (d *database) identify(q querier) error {
	var application, version, tables int
	err := q.QueryRow("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version").
		Scan(&application, &version, &tables)
	d.isEmpty = application == 0 && version == 0 && tables == 0
	switch {
	case err != nil || d.isEmpty:
		return err
	case application != applicationID || version < 1:
		return errForeign
	case version > formatVersion:
		return problem(fmt.Sprintf("is from a newer cgt, and is left as it is: its format is %d, and this one reads %d", version, formatVersion))
	}
	return nil
}

func (d *database) create() error {
	return d.transact(func(tx *sql.Tx) error {
		// Another process may have come first.
		if err := d.identify(tx); err != nil || !d.isEmpty {
			return err
		}
		d.isEmpty = false
		_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; %s", applicationID, formatVersion, schema))
		return err
	})
}

// transact writes all of a change or none.
func (d *database) transact(change func(*sql.Tx) error) error {
	tx, err := d.Begin()
	if err != nil {
		return err
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback() // SQLite may have done so already.
		return err
	}
	return tx.Commit()
}

// check reads the whole file, and visits each record.
func (d *database) check(visit func(store.Record) error) error {
	if d.isEmpty {
		return nil
	}
	var verdict string
	if err := d.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return problem("is damaged, and is left as it is: " + verdict[strings.LastIndexByte(verdict, '\n')+1:])
	}
	return d.each(visit, "")
}
