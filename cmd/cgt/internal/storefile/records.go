package storefile

import (
	"database/sql"
	"fmt"
	"hash/crc32"
	"time"

	"cgt/eval/store"
)

const columns = "subject, key, kind, rules, name, question, seconds, checksum, data"

func checksum(r store.Record) uint32 {
	head := r.Key.Append(r.Subject.Append(nil))
	head = fmt.Appendf(head, "%s\n%d\n%s\n%s\n", r.Kind, r.Rules, r.Name, r.Question)
	return crc32.Update(crc32.ChecksumIEEE(head), crc32.IEEETable, r.Data)
}

// each visits the records that a clause selects. Visit must not use the database.
func (d *database) each(visit func(store.Record) error, clause string, args ...any) error {
	if d.isEmpty {
		return nil
	}
	return eachIn(d, visit, clause, args...)
}

func eachIn(q querier, visit func(store.Record) error, clause string, args ...any) error {
	rows, err := q.Query("SELECT "+columns+" FROM results "+clause, args...) //nolint:gosec // The clause is a constant.
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err tells.
	for rows.Next() {
		var r store.Record
		var subject, key []byte
		var seconds float64
		var sum uint32
		err := rows.Scan(&subject, &key, &r.Kind, &r.Rules, &r.Name, &r.Question, &seconds, &sum, &r.Data)
		if err != nil || len(subject) != keyBytes || len(key) != keyBytes {
			return errChecksum
		}
		r.Subject, r.Key, r.Took = store.KeyFrom(subject), store.KeyFrom(key), duration(seconds)
		if checksum(r) != sum {
			return errChecksum
		}
		if err := visit(r); err != nil {
			return err
		}
	}
	return rows.Err()
}

const keyBytes = 16

// keys visits those of a subject, the oldest first.
func (d *database) keys(subject store.Key, visit func(key store.Key, took time.Duration)) error {
	if d.isEmpty {
		return nil
	}
	rows, err := d.Query("SELECT key, seconds FROM results WHERE subject = ? ORDER BY rowid", subject.Append(nil))
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err tells.
	for rows.Next() {
		var key sql.RawBytes
		var seconds float64
		if err := rows.Scan(&key, &seconds); err != nil || len(key) != keyBytes {
			return errChecksum
		}
		visit(store.KeyFrom(key), duration(seconds))
	}
	return rows.Err()
}

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }

// get returns the data of a record that is known to be there.
func (d *database) get(subject, key store.Key) (data []byte, err error) {
	err = d.each(func(r store.Record) error {
		if r.Subject != subject || r.Key != key {
			return errChecksum
		}
		data = r.Data
		return nil
	}, "WHERE subject = ? AND key = ?", subject.Append(nil), key.Append(nil))
	return data, err
}

// conflict is the error of a record whose question has another answer already.
type conflict struct {
	store.Record
	other []byte
}

func (c conflict) Error() string {
	return fmt.Sprintf("there are two answers for %s: %s and %s", printable(c.Question), briefAnswer(c.other), briefAnswer(c.Data))
}

// inserter returns a function that adds a record, and reports whether it was new.
func inserter(tx *sql.Tx) (func(store.Record) (bool, error), error) {
	insert, err := tx.Prepare("INSERT INTO results (" + columns + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING")
	return func(r store.Record) (bool, error) {
		subject, key := r.Subject.Append(nil), r.Key.Append(nil)
		result, err := insert.Exec(subject, key, string(r.Kind), r.Rules, r.Name, r.Question, r.Took.Seconds(), int64(checksum(r)), r.Data)
		if err != nil {
			return false, err
		}
		if added, err := result.RowsAffected(); err != nil || added > 0 {
			return true, err
		}
		var other []byte
		err = tx.QueryRow("SELECT data FROM results WHERE subject = ? AND key = ?", subject, key).Scan(&other)
		if err == nil && string(other) != string(r.Data) {
			err = conflict{r, other}
		}
		return false, err
	}, err
}
