package store_test

import (
	"bytes"
	"crypto/ed25519"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/gateway/store"
)

// testdata/version-1.db was written by the first release, and is never written again. Its secrets guard nothing.
const (
	fixtureToken  = "vane_sk_d5993f15f799be322b971d602e5a152c91df21aa8390374f9d0569d7523236ca"
	fixtureWallet = "0xe62840f3a79D473101DA818e5272C34E095ac35d"
)

func masterKey(t *testing.T, digit string) *store.MasterKey {
	key, err := store.ParseMasterKey(strings.Repeat(digit, 64) + "\r\n")
	require.NoError(t, err)
	return key
}

func read(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func fixture(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "a store?#%.db")
	require.NoError(t, os.WriteFile(path, read(t, "testdata/version-1.db"), 0o600))
	return path
}

func open(t *testing.T, path string) *store.Store {
	s, err := store.Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, s.Close()) })
	return s
}

// raw opens a store's file as any SQLite tool could.
func raw(t *testing.T, path string) (*sql.DB, string) {
	plain := filepath.Join(t.TempDir(), "plain.db")
	require.NoError(t, os.WriteFile(plain, read(t, path), 0o600))
	db, err := sql.Open("sqlite", plain)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return db, plain
}

func TestAVersionOneStoreOpensWithAllThatItHeld(t *testing.T) {
	s, ctx := open(t, fixture(t)), t.Context()
	require.NoError(t, s.PinChain(ctx, 31337))
	require.ErrorContains(t, s.PinChain(ctx, 5031), "belongs to chain 31337")

	alice, err := s.AccountByToken(ctx, fixtureToken)
	require.NoError(t, err)
	wallet, err := s.WalletAt(ctx, common.HexToAddress(fixtureWallet))
	require.NoError(t, err)
	key, err := wallet.Key(masterKey(t, "1"))
	require.NoError(t, err)
	require.Equal(t, common.HexToAddress(fixtureWallet), crypto.PubkeyToAddress(key.PublicKey))

	order, err := s.OrderByKey(ctx, alice.ID, "first")
	require.NoError(t, err)
	require.Contains(t, string(order.Reply), "FILLED")
	entries, total, err := s.Log(ctx, alice.ID, store.Filter{RefusalsOnly: true, Limit: 10})
	require.NoError(t, err)
	require.Equal(t, 3, total)
	require.Equal(t, "max_stake_per_window_exceeded", entries[0].Reason)

	signer := ed25519.NewKeyFromSeed(make([]byte, 32)).Public().(ed25519.PublicKey)
	bob, err := s.AccountByKey(ctx, signer)
	require.NoError(t, err)
	require.Equal(t, "bob", bob.Name)
	require.ErrorIs(t, s.SpendNonce(ctx, signer, "spent", time.Unix(1e9, 0), time.Minute), store.ErrExists)
}

func TestADamagedStoreIsAnErrorAndIsLeftAlone(t *testing.T) {
	whole := read(t, "testdata/version-1.db")
	scribbled, future := bytes.Clone(whole), bytes.Clone(whole)
	copy(scribbled[3*4096:], bytes.Repeat([]byte{0xff}, 4096))
	future[63] = 99 // the low byte of user_version
	for cause, data := range map[string][]byte{
		"empty": {}, "malformed": whole[:len(whole)/2], "corrupt": scribbled, "not a database": []byte(`{"accounts": []}`), "newer vane": future,
	} {
		path := fixture(t)
		require.NoError(t, os.WriteFile(path, data, 0o600))
		_, err := store.Open(t.Context(), path)
		require.ErrorContains(t, err, cause)
		require.True(t, bytes.Equal(data, read(t, path)), cause)
	}
}

func TestTheFileIsPrivateAndHoldsNoSecretInTheClear(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "store.db")
	s := open(t, path)
	account, token, err := s.CreateAccount(t.Context(), "alice", "", nil)
	require.NoError(t, err)
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	_, err = s.AddWallet(t.Context(), masterKey(t, "1"), account.ID, common.Address{1}, "", key)
	require.NoError(t, err)
	require.NoError(t, s.Backup(t.Context(), path+".copy"))
	require.ErrorIs(t, s.Backup(t.Context(), path+".copy"), os.ErrExist)

	for _, suffix := range []string{"", "-wal", ".copy"} {
		info, err := os.Stat(path + suffix)
		require.NoError(t, err)
		require.Equal(t, os.FileMode(0o600), info.Mode().Perm())
		require.False(t, bytes.Contains(read(t, path+suffix), []byte(strings.TrimPrefix(token, store.TokenPrefix))))
		require.False(t, bytes.Contains(read(t, path+suffix), crypto.FromECDSA(key)))
	}
	_, err = open(t, path+".copy").AccountByToken(t.Context(), token)
	require.NoError(t, err)
}

func TestRotationLeavesNothingThatTheOldKeyOpens(t *testing.T) {
	path, old, next, ctx := fixture(t), masterKey(t, "1"), masterKey(t, "2"), t.Context()
	db, _ := raw(t, path)
	var sealed []byte
	require.NoError(t, db.QueryRow(`SELECT sealed_key FROM wallets`).Scan(&sealed))

	s := open(t, path)
	_, err := s.RotateMasterKey(ctx, next, old)
	require.ErrorIs(t, err, store.ErrWrongMasterKey)
	count, err := s.RotateMasterKey(ctx, old, next)
	require.NoError(t, err)
	require.Equal(t, 1, count)
	require.False(t, bytes.Contains(append(read(t, path), read(t, path+"-wal")...), sealed))

	wallet, err := s.WalletAt(ctx, common.HexToAddress(fixtureWallet))
	require.NoError(t, err)
	key, err := wallet.Key(next)
	require.NoError(t, err)
	_, err = wallet.Key(old)
	require.Error(t, err)
	_, err = s.AddWallet(ctx, old, 2, common.Address{1}, "", key)
	require.ErrorIs(t, err, store.ErrWrongMasterKey)
}

func TestTheLogCannotBeEditedNorAWalletMoved(t *testing.T) {
	db, path := raw(t, fixture(t))
	for _, edit := range []string{`DELETE FROM log`, `UPDATE log SET ok = 1`} {
		_, err := db.Exec(edit)
		require.ErrorContains(t, err, "append-only")
	}
	_, err := db.Exec(`UPDATE wallets SET account = 2`)
	require.NoError(t, err)
	wallet, err := open(t, path).WalletAt(t.Context(), common.HexToAddress(fixtureWallet))
	require.NoError(t, err)
	_, err = wallet.Key(masterKey(t, "1"))
	require.ErrorContains(t, err, "does not open")
}
