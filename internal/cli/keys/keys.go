// Package keys finds the signing key by the flags and variables of Foundry's cast. No error from it
// holds a key or a password.
package keys

import (
	"cmp"
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/spf13/pflag"
)

// ErrNone says that no flag or variable names a key.
var ErrNone = errors.New("no signing key was given")

// Prompt asks a person for a secret.
type Prompt func(label string) (string, error)

// Source says where the key is.
type Source struct {
	account, keystore, privateKey string
	password, passwordFile        string
	interactive                   bool
}

// Register adds the key flags to a set.
func (s *Source) Register(flags *pflag.FlagSet) {
	flags.Func("account", "sign with the keystore `NAME` in ~/.foundry/keystores [ETH_KEYSTORE_ACCOUNT]", given(&s.account))
	flags.Func("keystore", "sign with the keystore at `PATH` [ETH_KEYSTORE]", given(&s.keystore))
	flags.StringVar(&s.passwordFile, "password-file", "", "read the keystore's password from `PATH` [ETH_PASSWORD]")
	flags.StringVar(&s.password, "password", "", "the keystore's password as `TEXT`, which other users of this machine can see")
	flags.Func("private-key", "sign with the key `HEX`, which other users of this machine can see [PRIVATE_KEY]", given(&s.privateKey))
	flags.BoolVarP(&s.interactive, "interactive", "i", false, "ask for the private key")
}

// given refuses an empty value. That is usually a shell variable that was never set, and some other
// key would then sign.
func given(into *string) func(string) error {
	return func(text string) error {
		if *into = text; text == "" {
			return errors.New("it is empty")
		}
		return nil
	}
}

// resolve picks the one source in force: a flag, or failing that a variable. Two of the same rank
// are refused, since signing with the wrong one cannot be undone.
func (s Source) resolve() (Source, error) {
	names := "--account, --keystore, --private-key and --interactive"
	if s.count() == 0 {
		s.account, s.keystore, s.privateKey = os.Getenv("ETH_KEYSTORE_ACCOUNT"), os.Getenv("ETH_KEYSTORE"), os.Getenv("PRIVATE_KEY")
		names = "ETH_KEYSTORE_ACCOUNT, ETH_KEYSTORE and PRIVATE_KEY"
	}
	switch {
	case s.count() == 0:
		return s, ErrNone
	case s.count() > 1:
		return s, fmt.Errorf("give only one of %s", names)
	case s.account != "":
		home, err := os.UserHomeDir()
		s.keystore = filepath.Join(home, ".foundry", "keystores", s.account)
		return s, err
	}
	return s, nil
}

func (s Source) count() (n int) {
	for _, set := range []bool{s.account != "", s.keystore != "", s.privateKey != "", s.interactive} {
		if set {
			n++
		}
	}
	return n
}

// Key opens the key, asking for what it must.
func (s Source) Key(ask Prompt) (*ecdsa.PrivateKey, error) {
	s, err := s.resolve()
	if err != nil {
		return nil, err
	}
	if s.keystore != "" {
		return s.decrypt(ask)
	}
	if s.interactive {
		if s.privateKey, err = ask("Private key"); err != nil {
			return nil, fmt.Errorf("--interactive: %w", err)
		}
	}
	key, err := crypto.HexToECDSA(strings.TrimPrefix(strings.TrimSpace(s.privateKey), "0x"))
	if err != nil {
		return nil, errors.New("the private key is not valid: it must be 64 hex digits, with or without 0x")
	}
	return key, nil
}

// Address is the key's address. A keystore that states its address is not opened.
func (s Source) Address(ask Prompt) (common.Address, error) {
	if resolved, err := s.resolve(); err == nil && resolved.keystore != "" {
		if file, err := readKeystore(resolved.keystore); err == nil && common.IsHexAddress(file.Address) {
			return common.HexToAddress(file.Address), nil
		}
	}
	key, err := s.Key(ask)
	if err != nil {
		return common.Address{}, err
	}
	return crypto.PubkeyToAddress(key.PublicKey), nil
}

type keystoreFile struct {
	Address string
	Crypto  keystore.CryptoJSON
}

func readKeystore(path string) (file keystoreFile, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return file, fmt.Errorf("read the keystore: %w", err)
	}
	if json.Unmarshal(data, &file) != nil || file.Crypto.KDF == "" {
		return file, fmt.Errorf("%s is not a keystore; `cast wallet import` makes one", path)
	}
	return file, nil
}

func (s Source) decrypt(ask Prompt) (key *ecdsa.PrivateKey, err error) {
	file, err := readKeystore(s.keystore)
	if err != nil {
		return nil, err
	}
	password, err := s.readPassword(ask)
	if err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // go-ethereum panics on a missing or mistyped parameter
			err = fmt.Errorf("the keystore %s is damaged", s.keystore)
		}
	}()
	plain, err := keystore.DecryptDataV3(file.Crypto, password)
	if errors.Is(err, keystore.ErrDecrypt) {
		return nil, fmt.Errorf("wrong password for the keystore %s", s.keystore)
	}
	if err != nil {
		return nil, fmt.Errorf("open the keystore %s: %w", s.keystore, err)
	}
	return crypto.ToECDSA(plain)
}

func (s Source) readPassword(ask Prompt) (string, error) {
	if s.password != "" {
		return s.password, nil
	}
	path := cmp.Or(s.passwordFile, os.Getenv("ETH_PASSWORD"))
	if path == "" {
		password, err := ask("Password for " + filepath.Base(s.keystore))
		if err != nil {
			return "", fmt.Errorf("the keystore needs a password, and %w; give --password-file", err)
		}
		return password, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		// The path is left out because people put the password itself there.
		return "", fmt.Errorf("read the password file (--password-file and ETH_PASSWORD take a path): %w", errors.Unwrap(err))
	}
	return strings.TrimRight(strings.TrimPrefix(string(data), "\ufeff"), " \t\r\n"), nil
}
