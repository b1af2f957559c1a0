package store

import (
	"context"
	"crypto/ecdsa"
	"database/sql"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Wallet is an operator key, and the agent that it was made for.
type Wallet struct {
	Address   common.Address `json:"address"`
	Agent     common.Address `json:"agent"`
	Label     string         `json:"label,omitempty"`
	CreatedAt time.Time      `json:"createdAt,omitzero"`
	// Archived says that a newer wallet has taken its place.
	Archived bool `json:"archived"`

	account int64
	sealed  []byte
}

const selectWallets = `SELECT address, agent, label, created_at, archived, account, sealed_key FROM wallets `

func (w *Wallet) columns() []any {
	return []any{&w.Address, &w.Agent, &w.Label, unixTime{&w.CreatedAt}, &w.Archived, &w.account, &w.sealed}
}

// associatedData is authenticated along with the key, so that a sealed key is useless in any other row.
func (w *Wallet) associatedData() []byte {
	return fmt.Appendf(nil, "%d %x %x", w.account, w.Address[:], w.Agent[:])
}

func (w *Wallet) seal(master *MasterKey, key *ecdsa.PrivateKey) []byte {
	return master.aead.Seal(nil, nil, crypto.FromECDSA(key), w.associatedData())
}

// Key unseals the wallet's key.
func (w *Wallet) Key(master *MasterKey) (*ecdsa.PrivateKey, error) {
	secret, err := master.aead.Open(nil, nil, w.sealed, w.associatedData())
	if err != nil {
		return nil, fmt.Errorf("the master key does not open the wallet %s: %w", w.Address, err)
	}
	defer clear(secret)
	return crypto.ToECDSA(secret)
}

// AddWallet seals an operator key for an agent, and archives the one that the account was using.
func (s *Store) AddWallet(ctx context.Context, master *MasterKey, account int64, agent common.Address, label string, key *ecdsa.PrivateKey) (*Wallet, error) {
	w := &Wallet{
		Address: crypto.PubkeyToAddress(key.PublicKey), Agent: agent, Label: label,
		CreatedAt: time.Now().UTC().Truncate(time.Second), account: account,
	}
	w.sealed = w.seal(master, key)
	return w, s.write(ctx, func(tx *sql.Tx) error {
		// Another process may have rotated the master key since this one started.
		if err := master.check(tx); err != nil {
			return err
		}
		if _, err := tx.Exec(`UPDATE wallets SET archived = 1 WHERE account = ?`, account); err != nil {
			return err
		}
		_, err := tx.Exec(`INSERT INTO wallets VALUES (?, ?, ?, ?, ?, ?, 0)`, w.Address, account, agent, label, w.sealed, w.CreatedAt.Unix())
		return err
	})
}

// WalletAt finds any account's wallet, archived or not.
func (s *Store) WalletAt(ctx context.Context, address common.Address) (*Wallet, error) {
	return first(all(ctx, s.db, (*Wallet).columns, selectWallets+`WHERE address = ?`, address))
}

// Wallets lists an account's wallets, newest first.
func (s *Store) Wallets(ctx context.Context, account int64) ([]Wallet, error) {
	return all(ctx, s.db, (*Wallet).columns, selectWallets+`WHERE account = ? ORDER BY rowid DESC`, account)
}
