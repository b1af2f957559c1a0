//go:build unix

package e2e_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var (
	fenced = regexp.MustCompile("(?ms)^```(sh|text)\n(.*?)^```")
	// server matches a line that a reader leaves running in another terminal.
	server = regexp.MustCompile(`(?m)^(.*vane (?:devnet(?: --[^#&\n]*)?|demo --serve)) *&? *(?:#.*)?$`)
	// suite matches the line that would run these tests again.
	suite = regexp.MustCompile(`(?m)^scripts/test\b.*$`)
)

// leaveRunning starts a server, waits for it to name its URL, and pastes the variables that it prints.
const leaveRunning = `$1 >"$$LOG" 2>&1 &
until grep -qs -e 'RPC URL' -e '^export' "$$LOG"; do kill -0 $$!; sleep 0.1; done
eval "$$(grep '^export' "$$LOG" || true)"`

// runPage runs a page's sh blocks in one shell at the project's root, and returns what they printed
// and the page's text blocks.
func runPage(t *testing.T, name string) (output string, samples []string) {
	root := filepath.Join("..", "..")
	page, err := os.ReadFile(filepath.Join(root, name))
	require.NoError(t, err)
	if *fault != "" {
		page = regexp.MustCompile(`(?m)^vane devnet --manual`).ReplaceAll(page, []byte("$0 --fault "+*fault))
	}
	var script strings.Builder
	for _, block := range fenced.FindAllStringSubmatch(string(page), -1) {
		if block[1] == "text" {
			samples = append(samples, block[2])
		} else {
			script.WriteString(server.ReplaceAllString(suite.ReplaceAllString(block[2], ""), leaveRunning))
		}
	}
	require.NotEmpty(t, script.String())

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	dir := t.TempDir()
	cmd := exec.CommandContext(ctx, "bash", "-euo", "pipefail", "-c", script.String())
	cmd.Dir, cmd.SysProcAttr, cmd.WaitDelay = root, &syscall.SysProcAttr{Setpgid: true}, time.Second
	cmd.Env = append(os.Environ(), "GOBIN="+dir, "PATH="+dir+":"+os.Getenv("PATH"), "LOG="+filepath.Join(dir, "log"),
		"VANE_HOME="+dir, fmt.Sprint("VANE_DEVNET_PORT=", listener.Addr().(*net.TCPAddr).Port),
		"ETH_RPC_URL=", "ETH_FROM=", "ETH_KEYSTORE=", "ETH_KEYSTORE_ACCOUNT=", "PRIVATE_KEY=", "VANE_NETWORK=", "VANE_AGENT=")
	printed, err := cmd.CombinedOutput()
	if cmd.Process != nil {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // the group is gone if it left nothing running
	}
	require.NoError(t, err, "%s\n%s", &script, printed)
	return string(printed), samples
}

func TestTheReadmeRunsAsWritten(t *testing.T) {
	output, _ := runPage(t, "README.md")
	require.Contains(t, output, "The accounts add up")
}

// In the quickstart's samples, … stands for any text and a run of spaces for any other.
func TestTheQuickstartPrintsWhatItSays(t *testing.T) {
	output, samples := runPage(t, "JUDGE-QUICKSTART.md")
	require.NotEmpty(t, samples)
	for line := range strings.Lines(strings.Join(samples, "")) {
		pattern := strings.Join(strings.Fields(regexp.QuoteMeta(line)), " +")
		require.Regexp(t, strings.ReplaceAll(pattern, "…", ".*"), output)
	}
}
