package strategycmd_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/testenv"
)

func run(t *testing.T, args ...string) (code int, out, remarks string) {
	t.Helper()
	var stdout, stderr strings.Builder
	code = cli.Run(t.Context(), &ui.Streams{In: strings.NewReader(""), Out: &stdout, Err: &stderr}, args)
	return code, stdout.String(), stderr.String()
}

func TestANewProjectBuildsOfflineAndIsBacktested(t *testing.T) {
	testenv.Need(t, "node_modules")
	t.Setenv("VANE_HOME", t.TempDir())
	dir, scripts := filepath.Join(t.TempDir(), "my strategy"), filepath.Join(testenv.Root(t), "scripts")
	code, _, remarks := run(t, "strategy", "new", dir)
	require.Zero(t, code, remarks)

	output, err := exec.Command(filepath.Join(scripts, "forge"), "test", "--root", dir, "--offline", "--use", filepath.Join(scripts, "solc")).CombinedOutput()
	require.NoError(t, err, string(output))
	require.Contains(t, string(output), "2 passed")

	code, out, remarks := run(t, "backtest", "--policy", filepath.Join(dir, "policy.toml"), "--days", "0.05", "--json")
	require.Zero(t, code, remarks)
	var report struct {
		Strategy string
		Fills    int
	}
	require.NoError(t, json.Unmarshal([]byte(out), &report))
	require.Equal(t, "my_strategy", report.Strategy)
	require.Positive(t, report.Fills)
}

func TestADirectoryWithFilesIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "policy.toml")
	require.NoError(t, os.WriteFile(file, []byte("mine"), 0o600))
	for _, target := range []string{dir, file, ""} {
		code, _, remarks := run(t, "strategy", "new", target)
		require.Equal(t, 2, code, remarks)
	}
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	require.Len(t, entries, 1)
}
