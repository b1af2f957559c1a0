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
	"unicode"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/spf13/pflag"

	"github.com/vane/vane/internal/cli/settings"
)

// ErrNone says that no flag or variable names a key.
var ErrNone = errors.New("no signing key was given")

// Prompt asks a person for a secret.
type Prompt func(label string) (string, error)

// Source says where the key is.
type Source struct {
	account, keystore, privateKey string
	// password is nil unless --password was given, since a keystore's password may be empty.
	password     *string
	passwordFile string
	interactive  bool
}

// Register adds the key flags to a set.
func (s *Source) Register(flags *pflag.FlagSet) {
	flags.Func("account", "sign with the keystore `NAME` in ~/.foundry/keystores [ETH_KEYSTORE_ACCOUNT]", once(&s.account))
	flags.Func("keystore", "sign with the keystore at `PATH` [ETH_KEYSTORE]", once(&s.keystore))
	flags.Func("password-file", "read the keystore's password from `PATH` [ETH_PASSWORD]", once(&s.passwordFile))
	flags.Func("password", "the keystore's password as `TEXT`, which other users of this machine can see", func(text string) error {
		s.password = &text
		return nil
	})
	flags.Func("private-key", "sign with the key `HEX`, which other users of this machine can see [PRIVATE_KEY]", once(&s.privateKey))
	flags.BoolVarP(&s.interactive, "interactive", "i", false, "ask for the private key")
}

// once refuses a second value, and an empty one. That is usually a shell variable that was never set, and some
// other key would then sign.
func once(into *string) func(string) error {
	return func(text string) error {
		if *into != "" {
			return errors.New("it was given twice")
		}
		if *into = text; text == "" {
			return errors.New("it is empty")
		}
		return nil
	}
}

// resolve picks the key that cast would: a raw key's flag, else a keystore's flag or variable. PRIVATE_KEY, which
// cast does not read, comes last. Where cast would ignore one of two flags, this refuses both.
func (s Source) resolve() (Source, error) {
	raw := s.privateKey != "" || s.interactive
	if s.privateKey != "" && s.interactive || raw && (s.account != "" || s.keystore != "") {
		return s, errors.New("give only one of --account, --keystore, --private-key and --interactive")
	}
	s.account, s.keystore = cmp.Or(s.account, os.Getenv("ETH_KEYSTORE_ACCOUNT")), cmp.Or(s.keystore, settings.ExpandHome(os.Getenv("ETH_KEYSTORE")))
	switch {
	case s.account != "" && s.keystore != "":
		return s, errors.New("give only one of --account (or ETH_KEYSTORE_ACCOUNT) and --keystore (or ETH_KEYSTORE)")
	case raw:
		s.keystore = ""
	case s.account != "":
		var err error
		s.keystore, err = KeystorePath(s.account)
		return s, err
	case s.keystore == "":
		s.privateKey = os.Getenv("PRIVATE_KEY")
	}
	switch {
	case s.keystore != "":
	case s.password != nil || s.passwordFile != "":
		return s, errors.New("a password has no use without --account or --keystore")
	case s.privateKey == "" && !s.interactive:
		return s, ErrNone
	}
	return s, nil
}

// KeystorePath is the file that --account names.
func KeystorePath(account string) (string, error) {
	if filepath.IsAbs(account) {
		return account, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".foundry", "keystores", account), err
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
	return parseKey(s.privateKey)
}

func parseKey(text string) (*ecdsa.PrivateKey, error) {
	key, err := crypto.HexToECDSA(strings.TrimPrefix(strings.TrimSpace(text), "0x"))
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
		return file, fmt.Errorf("%s is not a keystore; `vane wallet import` makes one", path)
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
	if s.password != nil {
		return *s.password, nil
	}
	path := cmp.Or(s.passwordFile, settings.ExpandHome(os.Getenv("ETH_PASSWORD")))
	if path == "" {
		password, err := ask("Password for " + filepath.Base(s.keystore))
		if err != nil {
			return "", fmt.Errorf("the keystore needs a password, and %w; give --password-file", err)
		}
		return password, nil
	}
	return readPasswordFile(path)
}

func readPasswordFile(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		// The path is left out because people put the password itself there.
		return "", fmt.Errorf("read the password file (--password-file and ETH_PASSWORD take a path): %w", errors.Unwrap(err))
	}
	return strings.TrimRightFunc(strings.TrimPrefix(string(data), "\ufeff"), unicode.IsSpace), nil
}
