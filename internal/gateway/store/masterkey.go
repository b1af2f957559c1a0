package store

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"strings"
)

const masterKeyPin = "master_key"

// ErrWrongMasterKey means that the store's wallets are sealed under another key.
var ErrWrongMasterKey = errors.New("the store is sealed under a different master key")

// MasterKey seals operator keys with AES-256-GCM.
type MasterKey struct {
	aead        cipher.AEAD
	fingerprint string
}

// ParseMasterKey reads 64 hex digits.
func ParseMasterKey(text string) (*MasterKey, error) {
	secret, err := hex.DecodeString(strings.TrimPrefix(strings.TrimSpace(text), "0x"))
	if err != nil || len(secret) != 32 {
		return nil, errors.New("a master key is 64 hex digits, as `openssl rand -hex 32` prints")
	}
	block, err := aes.NewCipher(secret)
	if err != nil {
		return nil, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(append([]byte("vane master key\x00"), secret...))
	return &MasterKey{aead, hex.EncodeToString(sum[:16])}, nil
}

// UseMasterKey ties a new store to a master key, and checks it against any other store.
func (s *Store) UseMasterKey(ctx context.Context, key *MasterKey) error {
	return s.write(ctx, key.check)
}

func (k *MasterKey) check(tx *sql.Tx) error {
	pinned, err := pin(tx, masterKeyPin, k.fingerprint)
	if err == nil && pinned != k.fingerprint {
		return ErrWrongMasterKey
	}
	return err
}

// RotateMasterKey seals every wallet under next, all or none, and returns how many there are.
func (s *Store) RotateMasterKey(ctx context.Context, current, next *MasterKey) (count int, err error) {
	if current.fingerprint == next.fingerprint {
		return 0, errors.New("the new master key is the same as the old one")
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		if err := current.check(tx); err != nil {
			return err
		}
		wallets, err := all(ctx, tx, (*Wallet).columns, selectWallets)
		if err != nil {
			return err
		}
		for _, w := range wallets {
			key, err := w.Key(current)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(`UPDATE wallets SET sealed_key = ? WHERE address = ?`, w.seal(next, key), w.Address); err != nil {
				return err
			}
		}
		count = len(wallets)
		_, err = tx.Exec(`UPDATE pins SET value = ? WHERE name = ?`, next.fingerprint, masterKeyPin)
		return err
	})
	if err == nil {
		// The write-ahead log still holds pages that the old key opens.
		_, err = s.db.ExecContext(ctx, `PRAGMA wal_checkpoint(truncate)`)
	}
	return count, err
}
