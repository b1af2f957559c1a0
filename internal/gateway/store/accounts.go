package store

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"time"
)

// TokenPrefix begins every bearer token.
const TokenPrefix = "vane_sk_"

// The ways in which a name or a token is not even well formed.
var (
	ErrBadName  = errors.New("an account's name is 1 to 64 letters, digits, dots, dashes, underscores and @ signs")
	ErrBadToken = errors.New("a token is " + TokenPrefix + " and 64 hex digits")
)

var (
	namePattern  = regexp.MustCompile(`^[\w.@-]{1,64}$`)
	tokenPattern = regexp.MustCompile(`^` + TokenPrefix + `[0-9a-f]{64}$`)
)

// Account is one user of a gateway.
type Account struct {
	ID        int64     `json:"-"`
	Name      string    `json:"sessionId"`
	Label     string    `json:"label,omitempty"`
	CreatedAt time.Time `json:"createdAt"`
	RotatedAt time.Time `json:"rotatedAt,omitzero"`
}

const accountColumns = `id, name, label, created_at, rotated_at`

func (a *Account) columns() []any {
	return []any{&a.ID, &a.Name, &a.Label, unixTime{&a.CreatedAt}, unixTime{&a.RotatedAt}}
}

// unixTime scans seconds, or NULL for the zero time.
type unixTime struct{ *time.Time }

func (t unixTime) Scan(value any) error {
	var seconds sql.NullInt64
	err := seconds.Scan(value)
	if seconds.Valid {
		*t.Time = time.Unix(seconds.Int64, 0).UTC()
	}
	return err
}

// A token has 256 random bits, so a plain hash protects it, and the time that a lookup takes reveals nothing.
func hashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

func newToken() string {
	var secret [32]byte
	_, _ = rand.Read(secret[:]) // it never fails
	return TokenPrefix + hex.EncodeToString(secret[:])
}

// CreateAccount makes an account that signs its requests with publicKey or, if that is nil, one that
// presents the token returned. A name or key that is taken gives ErrExists.
func (s *Store) CreateAccount(ctx context.Context, name, label string, publicKey ed25519.PublicKey) (account *Account, token string, err error) {
	if !namePattern.MatchString(name) {
		return nil, "", ErrBadName
	}
	var hash, key any
	if publicKey == nil {
		token = newToken()
		hash = hashToken(token)
	} else {
		key = []byte(publicKey)
	}
	account, err = first(all(ctx, s.db, (*Account).columns,
		`INSERT INTO accounts (name, label, token_hash, public_key, created_at) VALUES (?, ?, ?, ?, unixepoch()) RETURNING `+accountColumns,
		name, label, hash, key))
	return account, token, err
}

// RotateToken gives an account a new token. The old one stops working at once.
func (s *Store) RotateToken(ctx context.Context, account int64) (string, error) {
	token := newToken()
	_, err := s.db.ExecContext(ctx, `UPDATE accounts SET token_hash = ?, rotated_at = unixepoch() WHERE id = ?`, hashToken(token), account)
	return token, err
}

// Revoke takes away an account's token and signing key. Its wallets and its log stay.
func (s *Store) Revoke(ctx context.Context, account int64) error {
	_, err := s.db.ExecContext(ctx, `UPDATE accounts SET token_hash = NULL, public_key = NULL, rotated_at = unixepoch() WHERE id = ?`, account)
	return err
}

// Accounts lists every account, oldest first.
func (s *Store) Accounts(ctx context.Context) ([]Account, error) {
	return all(ctx, s.db, (*Account).columns, `SELECT `+accountColumns+` FROM accounts ORDER BY id`)
}

// AccountByName finds an account by its name, in any case.
func (s *Store) AccountByName(ctx context.Context, name string) (*Account, error) {
	return s.accountBy(ctx, "name", name)
}

// AccountByToken finds the account that a bearer token belongs to.
func (s *Store) AccountByToken(ctx context.Context, token string) (*Account, error) {
	if !tokenPattern.MatchString(token) {
		return nil, ErrBadToken
	}
	return s.accountBy(ctx, "token_hash", hashToken(token))
}

// AccountByKey finds the account that signs with a key.
func (s *Store) AccountByKey(ctx context.Context, publicKey ed25519.PublicKey) (*Account, error) {
	return s.accountBy(ctx, "public_key", []byte(publicKey))
}

func (s *Store) accountBy(ctx context.Context, column string, value any) (*Account, error) {
	return first(all(ctx, s.db, (*Account).columns, fmt.Sprintf(`SELECT %s FROM accounts WHERE %s = ?`, accountColumns, column), value))
}

// SpendNonce remembers a key's nonce for a while, and forgets those whose time is up.
// One that it still remembers gives ErrExists.
func (s *Store) SpendNonce(ctx context.Context, publicKey ed25519.PublicKey, nonce string, now time.Time, keep time.Duration) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.Exec(`DELETE FROM nonces WHERE expires_at < ?`, now.Unix()); err != nil {
			return err
		}
		_, err := tx.Exec(`INSERT INTO nonces VALUES (?, ?, ?)`, []byte(publicKey), nonce, now.Add(keep).Unix())
		return err
	})
}
