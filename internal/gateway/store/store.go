// Package store keeps the gateway's state in one SQLite file: accounts, sealed operator keys, signed
// orders, the trade log and spent nonces. Several processes may have it open at once.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// applicationID marks a file as ours. It spells "vane".
const applicationID = 0x76616e65

// An order is durable before it is sent, hence the full sync. Deleted content is overwritten so that
// a key sealed under a retired master key does not linger.
const settings = "_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)&_pragma=synchronous(full)&_pragma=secure_delete(1)"

// File N.sql takes a store from version N-1 to N. A released one never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

// The ways in which a request of the store fails. Test for them with errors.Is.
var (
	ErrNotFound = errors.New("not found")
	ErrExists   = errors.New("already exists")
)

// Store is safe for concurrent use.
type Store struct {
	db   *sql.DB
	path string // empty in memory
}

// Open opens the store at a path and brings it up to date, or creates it if there is no such file.
// A file that is damaged, foreign or from a later release is an error, and is left as it is.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := openFile(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the store %s: %w", path, err)
	}
	s.path = path
	return s, nil
}

// InMemory returns an empty store that lasts until it is closed.
func InMemory(ctx context.Context) (*Store, error) { return open(ctx, ":memory:", true) }

func openFile(ctx context.Context, path string) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Without the lock, a store that another process is creating would look truncated.
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	defer lock.Close()

	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	fresh := err == nil
	if fresh {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	return open(ctx, "file:"+url.PathEscape(path), fresh)
}

func open(ctx context.Context, name string, fresh bool) (*Store, error) {
	db, err := sql.Open("sqlite", name+"?"+settings)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // SQLite has one writer, and every query here is short
	s := &Store{db: db}
	if !fresh {
		err = s.check(ctx)
	}
	if err == nil {
		err = s.migrate(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

func (s *Store) check(ctx context.Context) error {
	const advice = "it was left as it is: restore it from a backup"
	var id int
	var finding string
	err := s.db.QueryRowContext(ctx, `SELECT * FROM pragma_application_id, pragma_quick_check LIMIT 1`).Scan(&id, &finding)
	switch {
	case err != nil:
		return fmt.Errorf("%w; %s", err, advice)
	case finding != "ok":
		return fmt.Errorf("it is corrupt (%s); %s", finding, advice)
	case id != applicationID:
		return fmt.Errorf("it is empty, or is not a gateway's; %s", advice)
	}
	return nil
}

func (s *Store) migrate(ctx context.Context) error {
	steps, err := migrations.ReadDir("migrations")
	if err != nil {
		return err
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		var version int
		if err := tx.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil {
			return err
		}
		if version > len(steps) {
			return fmt.Errorf("it is at version %d and this release knows only %d: use a newer vane", version, len(steps))
		}
		for version++; version <= len(steps); version++ {
			step, err := migrations.ReadFile(fmt.Sprintf("migrations/%d.sql", version))
			if err != nil {
				return err
			}
			if _, err := tx.Exec(fmt.Sprintf("%s PRAGMA user_version = %d; PRAGMA application_id = %d;", step, version, applicationID)); err != nil {
				return fmt.Errorf("migration %d: %w", version, err)
			}
		}
		return nil
	})
	if err == nil {
		_, err = s.db.ExecContext(ctx, `PRAGMA journal_mode = wal`)
	}
	return err
}

// Close closes the store.
func (s *Store) Close() error { return s.db.Close() }

// Claim waits until no other process has claimed the store. Whoever sends its orders must hold the claim,
// or one process could mistake another's order in flight for one that a crash left behind.
func (s *Store) Claim(ctx context.Context) (release func(), err error) {
	if s.path == "" {
		return func() {}, nil
	}
	lock := flock.New(s.path + ".claim")
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return nil, fmt.Errorf("another gateway is using the store %s: %w", s.path, err)
	}
	return func() { _ = lock.Close() }, nil // the lock ends with the descriptor in any case
}

// CheckWritable commits a change, and so fails on a disk that is full or read-only.
func (s *Store) CheckWritable(ctx context.Context) error {
	_, err := s.db.ExecContext(ctx, `INSERT OR REPLACE INTO pins VALUES ('write_check', hex(randomblob(8)))`)
	return err
}

// Backup writes a consistent copy to a new file, while the store is in use.
func (s *Store) Backup(ctx context.Context, path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = s.db.ExecContext(ctx, `VACUUM INTO ?`, path)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// PinChain ties the store to the first chain that it is used on.
func (s *Store) PinChain(ctx context.Context, chainID uint64) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		pinned, err := pin(tx, "chain", fmt.Sprint(chainID))
		if err == nil && pinned != fmt.Sprint(chainID) {
			return fmt.Errorf("the store belongs to chain %s, and the network is chain %d", pinned, chainID)
		}
		return err
	})
}

// pin stores a named value unless one is already stored, and returns the stored one.
func pin(tx *sql.Tx, name, value string) (pinned string, err error) {
	err = tx.QueryRow(`INSERT INTO pins VALUES (?, ?) ON CONFLICT DO UPDATE SET value = value RETURNING value`, name, value).Scan(&pinned)
	return pinned, err
}

// write runs change in one transaction.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback() // the first error is the one to report
		return translate(err)
	}
	return tx.Commit()
}

type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// all reads every row of a query into the fields that columns points at.
func all[T any](ctx context.Context, db querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, translate(err)
	}
	defer rows.Close()
	found := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		found = append(found, row)
	}
	return found, translate(rows.Err())
}

// first narrows the result of [all] to one row.
func first[T any](rows []T, err error) (*T, error) {
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, ErrNotFound
	}
	return &rows[0], nil
}

func translate(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		if code := failure.Code(); code == sqlite3.SQLITE_CONSTRAINT_UNIQUE || code == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY {
			return ErrExists
		}
	}
	return err
}
