package keys_test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli/keys"
	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// Every pair of ways to name a key, and of ways to give its password, is put to both programs.
func TestKeysAreChosenAsCastChoosesThem(t *testing.T) {
	home := t.TempDir()
	testenv.Need(t, "node_modules/@foundry-rs")
	program := testenv.Need(t, "scripts/cast")
	secret := func(account int) string { return hexutil.Encode(crypto.FromECDSA(somnia.Accounts()[account].Key)) }
	for i, name := range []string{"a", "b", "c", "d", "open"} {
		password := map[bool]string{false: "pw"}[name == "open"]
		sealed, err := keystore.EncryptDataV3(crypto.FromECDSA(somnia.Accounts()[i].Key), []byte(password), 2, 1)
		require.NoError(t, err)
		content, err := json.Marshal(map[string]any{"crypto": sealed, "version": 3, "id": "90de4606-dcea-4917-b76a-7bdedf1fc45b"})
		require.NoError(t, err)
		write(t, filepath.Join(home, ".foundry", "keystores", name), string(content))
	}
	store := func(name string) string { return filepath.Join(home, ".foundry", "keystores", name) }
	good, bad := write(t, filepath.Join(home, "good"), "pw \n"), write(t, filepath.Join(home, "bad"), " pw")
	t.Setenv("HOME", home)

	// choose gives the address that each program picks, or "" if it refuses.
	choose := func(words ...string) (byCast, byVane string) {
		for _, name := range variables {
			t.Setenv(name, "")
			require.NoError(t, os.Unsetenv(name))
		}
		var args []string
		for _, word := range words {
			if name, value, _ := strings.Cut(word, "="); strings.HasPrefix(word, "--") {
				args = append(args, word)
			} else {
				t.Setenv(name, value)
			}
		}
		if out, err := exec.Command(program, append([]string{"wallet", "address"}, args...)...).Output(); err == nil {
			byCast = strings.TrimSpace(string(out))
		}
		var source keys.Source
		flags := pflag.NewFlagSet("", pflag.ContinueOnError)
		source.Register(flags)
		if flags.Parse(args) == nil {
			if key, err := source.Key(func(string) (string, error) { return "", errors.New("nobody is there") }); err == nil {
				byVane = crypto.PubkeyToAddress(key.PublicKey).Hex()
			}
		}
		return byCast, byVane
	}
	agree := func(words ...string) {
		byCast, byVane := choose(words...)
		assert.Equal(t, byCast, byVane, words)
	}

	keystores := []string{"--account=a", "--keystore=" + store("b"), "ETH_KEYSTORE_ACCOUNT=c", "ETH_KEYSTORE=" + store("d")}
	rawFlag, rawVariable := "--private-key="+secret(5), "PRIVATE_KEY="+secret(6)
	for i, first := range keystores {
		agree(first, "--password=pw")
		agree(first, rawVariable, "--password=pw")
		for _, second := range keystores[i:] {
			agree(first, second, "--password=pw")
		}
	}
	passwords := []string{"--password=pw", "--password=", "--password-file=" + good, "--password-file=" + bad, "ETH_PASSWORD=" + good, "ETH_PASSWORD=" + bad}
	for i, first := range passwords {
		agree("--account=a", first)
		for _, second := range passwords[i/2*2+2:] {
			agree("--account=a", first, second)
		}
	}
	agree("--account=open", "--password=")
	agree("--account="+store("b"), "--password=pw")
	agree("--keystore="+store(""), "--password=pw")
	agree(rawFlag)
	agree(rawFlag, rawVariable)
	agree(rawFlag, keystores[2])
	agree(rawFlag, keystores[3])
	agree(rawFlag, keystores[2], keystores[3])
	agree(rawFlag, "--password=pw")

	// These are the differences that docs/cli.md lists. In none do the two pick different keys.
	for _, words := range [][]string{{rawFlag, keystores[0]}, {rawFlag, keystores[1]}} {
		byCast, byVane := choose(words...)
		assert.Equal(t, []string{somnia.Accounts()[5].Address.Hex(), ""}, []string{byCast, byVane}, words)
	}
	for _, words := range [][]string{{"PRIVATE_KEY=" + secret(5)}, {rawFlag, "ETH_PASSWORD=" + good}} {
		byCast, byVane := choose(words...)
		assert.Equal(t, []string{"", somnia.Accounts()[5].Address.Hex()}, []string{byCast, byVane}, words)
	}
}
