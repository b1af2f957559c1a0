package keys

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"
)

// Import reads a raw key from PRIVATE_KEY, or else asks for one.
func Import(ask Prompt) (*ecdsa.PrivateKey, error) {
	text := os.Getenv("PRIVATE_KEY")
	if text == "" {
		var err error
		if text, err = ask("Private key"); err != nil {
			return nil, fmt.Errorf("PRIVATE_KEY is not set, and %w", err)
		}
	}
	return parseKey(text)
}

// NewPassword reads the password of a new keystore from a file or, without one, asks for it twice.
func NewPassword(file string, ask Prompt) (password string, err error) {
	if file != "" {
		password, err = readPasswordFile(file)
	} else if password, err = ask("New password"); err != nil {
		err = fmt.Errorf("the keystore needs a password, and %w; give it in a file", err)
	} else if again, failed := ask("The same again"); failed != nil || again != password {
		err = errors.Join(errors.New("the two passwords differ"), failed)
	}
	if err == nil && password == "" {
		err = errors.New("the password is empty")
	}
	return password, err
}

// Encrypt makes the contents of a keystore. It states its address, so that reading never needs the password.
func Encrypt(key *ecdsa.PrivateKey, password string) ([]byte, error) {
	plain := &keystore.Key{Id: uuid.New(), Address: crypto.PubkeyToAddress(key.PublicKey), PrivateKey: key}
	return keystore.EncryptKey(plain, password, keystore.StandardScryptN, keystore.StandardScryptP)
}

// Save writes a new keystore that only this user can read. It fails if the path is taken.
func Save(path string, key *ecdsa.PrivateKey, password string) error {
	contents, err := Encrypt(key, password)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(contents)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
