package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"
)

// Entry is one line of an account's trade log.
type Entry struct {
	// Seq counts an account's entries from 1.
	Seq     int64     `json:"seq,omitzero"`
	Time    time.Time `json:"ts"`
	Block   uint64    `json:"block"`
	Kind    string    `json:"kind"`
	Event   string    `json:"event"`
	Outcome string    `json:"outcome"`
	OK      bool      `json:"ok"`
	DryRun  bool      `json:"dryRun,omitempty"`
	Summary string    `json:"summary"`
	Reason  string    `json:"why,omitempty"`
	Tx      string    `json:"tx,omitempty"`
}

func (e *Entry) columns() []any {
	return []any{&e.Seq, unixTime{&e.Time}, &e.Block, &e.Kind, &e.Event, &e.Outcome, &e.OK, &e.DryRun, &e.Summary, &e.Reason, &e.Tx}
}

// Filter chooses entries. An empty kind or outcome matches any.
type Filter struct {
	Kind, Outcome           string
	RefusalsOnly, NoDryRuns bool
	Limit                   int
}

// Append adds an entry to an account's log. Nothing changes one, and only [Store.PruneLog] removes any.
func (s *Store) Append(ctx context.Context, account int64, e Entry) error {
	return s.write(ctx, func(tx *sql.Tx) error { return appendEntry(tx, account, e) })
}

// An entry made while the chain could not be read takes the block of the one before, to keep its place.
func appendEntry(tx *sql.Tx, account int64, e Entry) error {
	if _, err := tx.Exec(`UPDATE accounts SET last_log_seq = last_log_seq + 1 WHERE id = ?`, account); err != nil {
		return err
	}
	_, err := tx.Exec(`INSERT INTO log VALUES (?1, (SELECT last_log_seq FROM accounts WHERE id = ?1), ?2,
			coalesce(nullif(?3, 0), (SELECT block FROM log WHERE account = ?1 ORDER BY seq DESC LIMIT 1), 0),
			?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)`,
		account, e.Time.Unix(), e.Block, e.Kind, e.Event, e.Outcome, e.OK, e.DryRun, e.Summary, e.Reason, e.Tx)
	return err
}

// PruneLog deletes every account's entries from before a time. Orders stay, so that a retry is still recognised.
func (s *Store) PruneLog(ctx context.Context, before time.Time) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.Exec(`INSERT OR REPLACE INTO pins VALUES ('log_cutoff', CAST(? AS TEXT))`, before.Unix()); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM log WHERE time < ?`, before.Unix())
		return err
	})
}

// Log returns an account's newest entries that pass a filter, oldest first, and how many it has in all.
func (s *Store) Log(ctx context.Context, account int64, f Filter) (entries []Entry, total int, err error) {
	entries, err = all(ctx, s.db, (*Entry).columns, `SELECT seq, time, block, kind, event, outcome, ok, dry_run, summary, reason, tx FROM log
		WHERE account = ? AND ? IN ('', kind) AND ? IN ('', outcome) AND NOT (? AND ok) AND NOT (? AND dry_run) ORDER BY seq DESC LIMIT ?`,
		account, f.Kind, f.Outcome, f.RefusalsOnly, f.NoDryRuns, f.Limit)
	if err != nil {
		return nil, 0, err
	}
	slices.Reverse(entries)
	err = s.db.QueryRowContext(ctx, `SELECT count(*) FROM log WHERE account = ?`, account).Scan(&total)
	return entries, total, err
}

// Logged picks out the transactions that an account's log names.
func (s *Store) Logged(ctx context.Context, account int64, transactions []string) ([]string, error) {
	list, err := json.Marshal(transactions)
	if err != nil {
		return nil, err
	}
	return all(ctx, s.db, func(tx *string) []any { return []any{tx} },
		`SELECT tx FROM log WHERE account = ? AND tx != '' AND tx IN (SELECT value FROM json_each(?))`, account, string(list))
}
