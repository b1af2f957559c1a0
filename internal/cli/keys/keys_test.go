package keys_test

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli/keys"
	"github.com/vane/vane/sdk/devnet/somnia"
)

var variables = []string{"PRIVATE_KEY", "ETH_KEYSTORE", "ETH_KEYSTORE_ACCOUNT", "ETH_PASSWORD"}

func source(t *testing.T, env map[string]string, args ...string) keys.Source {
	for _, name := range variables {
		t.Setenv(name, env[name])
	}
	var s keys.Source
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	s.Register(flags)
	require.NoError(t, flags.Parse(args))
	return s
}

func write(t *testing.T, path, content string) string {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestKeySources(t *testing.T) {
	account, home := somnia.Accounts()[3], t.TempDir()
	t.Setenv("HOME", home)
	secret := hex.EncodeToString(crypto.FromECDSA(account.Key))
	sealed, err := keystore.EncryptDataV3(crypto.FromECDSA(account.Key), []byte("pass word"), 2, 1)
	require.NoError(t, err)
	content, err := json.Marshal(map[string]any{"crypto": sealed, "version": 3}) // cast leaves the address out
	require.NoError(t, err)
	store := write(t, filepath.Join(home, ".foundry", "keystores", "mine"), string(content))
	password := write(t, filepath.Join(home, "password"), "\ufeffpass word\r\n")
	nobody := func(string) (string, error) { return "", errors.New("nobody is there") }
	types := func(text string) keys.Prompt { return func(string) (string, error) { return text, nil } }

	t.Run("each gives the key", func(t *testing.T) {
		gives := func(s keys.Source, ask keys.Prompt) {
			t.Helper()
			address, err := s.Address(ask)
			require.NoError(t, err)
			require.Equal(t, account.Address, address)
		}
		gives(source(t, nil, "--private-key", "0x"+secret), nobody)
		gives(source(t, map[string]string{"PRIVATE_KEY": secret + "\n"}), nobody)
		gives(source(t, nil, "-i"), types(secret))
		gives(source(t, nil, "--keystore", store), types("pass word"))
		gives(source(t, nil, "--keystore", store, "--password", "pass word"), nobody)
		gives(source(t, map[string]string{"PRIVATE_KEY": "ignored"}, "--account", "mine", "--password-file", password), nobody)
		gives(source(t, map[string]string{"ETH_KEYSTORE_ACCOUNT": "mine", "ETH_PASSWORD": password}), nobody)
	})
	t.Run("errors name the cause and never the secret", func(t *testing.T) {
		fails := func(s keys.Source, want string) {
			t.Helper()
			_, err := s.Key(nobody)
			require.ErrorContains(t, err, want)
			require.NotContains(t, err.Error(), secret[8:24])
			require.NotContains(t, err.Error(), "pass word")
		}
		fails(source(t, nil), "no signing key")
		fails(source(t, nil, "--private-key", secret[1:]), "64 hex digits")
		fails(source(t, nil, "--private-key", secret, "--account", "mine"), "only one of")
		fails(source(t, map[string]string{"ETH_KEYSTORE": store}, "--account", "mine"), "only one of")
		fails(source(t, nil, "--private-key", secret, "--password", "pass word"), "no use without")
		fails(source(t, nil, "--account", "mine"), "--password-file")
		fails(source(t, nil, "--account", "mine", "--password", "pass word?"), "wrong password")
		fails(source(t, map[string]string{"ETH_PASSWORD": "pass word"}, "--account", "mine"), "take a path")
		fails(source(t, nil, "--keystore", write(t, filepath.Join(home, "raw"), secret)), "not a keystore")
		damaged := write(t, filepath.Join(home, "damaged"), `{"crypto":{"cipher":"aes-128-ctr","kdf":"scrypt"}}`)
		fails(source(t, nil, "--keystore", damaged, "--password", "x"), "damaged")
	})
}
