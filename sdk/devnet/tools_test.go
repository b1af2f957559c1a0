package devnet_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/devnet"
)

const module = "github.com/vane/vane"

// shell runs a script in a directory and returns what it printed.
func shell(t *testing.T, dir, script string) string {
	t.Helper()
	var remarks strings.Builder
	cmd := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c", script)
	cmd.Dir, cmd.Stderr = dir, &remarks
	output, err := cmd.Output()
	require.NoError(t, err, "%s%s", output, &remarks)
	return string(output)
}

func projectFile(t *testing.T, path string) string {
	data, err := os.ReadFile(filepath.Join(testenv.Root(t), path))
	require.NoError(t, err)
	return string(data)
}

func TestFoundryAndViemWorkUnchanged(t *testing.T) {
	testenv.Need(t, "node_modules/viem")
	net := start(t, devnet.Options{NoVenue: true})
	url, err := net.Serve(0)
	require.NoError(t, err)
	t.Setenv("ETH_RPC_URL", url)
	t.Setenv("FOUNDRY_OUT", t.TempDir())
	t.Setenv("FOUNDRY_CACHE_PATH", t.TempDir())
	t.Setenv("KEY", hexutil.Encode(crypto.FromECDSA(net.Accounts()[1].Key)))

	t.Run("the manual's walkthrough", func(t *testing.T) {
		walkthrough := regexp.MustCompile("(?s)```sh\n(KEY=.*?)```").FindStringSubmatch(projectFile(t, "docs/devnet.md"))
		require.NotNil(t, walkthrough)
		output := shell(t, testenv.Root(t), walkthrough[1])
		require.Regexp(t, `(?m)^10\n\["0xb"\]\n`, output)
		require.Contains(t, output, "data: 0x000000000000000000000000000000000000000000000000000000000000000a")
	})
	t.Run("cast", func(t *testing.T) {
		output := shell(t, testenv.Root(t), `
			scripts/cast send --private-key $KEY --value 1 0x000000000000000000000000000000000000dEaD
			scripts/cast send --private-key $KEY --legacy --create 0x00
			scripts/cast rpc devnet_advance 60
			log=$(scripts/cast logs --from-block $(($(scripts/cast block-number) - 1000)) 'Beat(uint256)')
			wake=$(awk '/transactionHash/ { hash = $2 } END { print hash }' <<<"$log")
			scripts/cast tx $wake
			scripts/cast block --full $(scripts/cast receipt $wake blockNumber)`)
		require.Regexp(t, `(?s)gasUsed +421000.*gasUsed +453160.*input +0x53edf33d.*input +0x53edf33d`, output)
	})
	t.Run("viem", func(t *testing.T) {
		output := shell(t, testenv.Root(t), `
			scripts/forge build docs/examples/Heartbeat.sol >&2
			node sdk/devnet/testdata/viem.mjs $ETH_RPC_URL $KEY $FOUNDRY_OUT/Heartbeat.sol/Heartbeat.json`)
		require.Equal(t, "421000,1,1,true,not my wake,1/failure\n", output)
	})
	t.Run("the manual's forge script", func(t *testing.T) {
		command := regexp.MustCompile("scripts/forge script .*").FindString(projectFile(t, "docs/devnet.md"))
		t.Setenv("FOUNDRY_BROADCAST", t.TempDir())
		require.Contains(t, shell(t, testenv.Root(t), command), "ONCHAIN EXECUTION COMPLETE & SUCCESSFUL")
	})
}

func TestAnOutsideModuleCanEmbedTheDevnet(t *testing.T) {
	dir := t.TempDir()
	// The project's own requirements are reused, so that nothing has to be downloaded.
	goMod := strings.Replace(projectFile(t, "go.mod"), module, "example.com/outside", 1) +
		"\nrequire " + module + " v0.0.0\nreplace " + module + " => " + testenv.Root(t) + "\n"
	for name, content := range map[string]string{
		"go.mod": goMod, "go.sum": projectFile(t, "go.sum"), "main.go": projectFile(t, "docs/examples/embed/main.go"),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	require.Equal(t, "woken in block 2999 for 62600 gas\nwoken in block 5999 for 62600 gas\n", shell(t, dir, "GOPROXY=off go run ."))
}

func TestTheManualListsEveryFaultOnce(t *testing.T) {
	manual := projectFile(t, "docs/devnet.md")
	seen := map[string]bool{}
	for _, fault := range devnet.Faults() {
		require.False(t, seen[fault.Name], "two faults are named %s", fault.Name)
		seen[fault.Name] = true
		require.Len(t, regexp.MustCompile("(?m)^\\| `"+fault.Name+"[=`]").FindAllString(manual, -1), 1, fault.Name)
	}
}
