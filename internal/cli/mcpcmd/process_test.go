//go:build unix

package mcpcmd_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/gateway/demo"
	"github.com/vane/vane/sdk/devnet"
)

type object = map[string]any

// TestMain lets the test binary stand in for vane, so that each gateway is a process of its own.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_VANE") != "" {
		os.Exit(cli.Main())
	}
	os.Exit(m.Run())
}

// machine is a home directory, and a devnet that is its default network.
type machine struct {
	*demo.World
	t    *testing.T
	home string
	env  []string
	// onSend, if set, takes the node's place for a transaction.
	onSend atomic.Pointer[http.HandlerFunc]
}

func newMachine(t *testing.T) *machine {
	world, err := demo.New(devnet.Options{})
	require.NoError(t, err)
	m := &machine{World: world, t: t, home: t.TempDir()}
	node := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if hook := m.onSend.Load(); hook != nil && bytes.Contains(body, []byte("eth_sendRawTransaction")) {
			(*hook)(w, r)
			return
		}
		world.Handler().ServeHTTP(w, r)
	}))
	t.Cleanup(node.Close)
	m.env = []string{"RUN_AS_VANE=1", "PATH=" + os.Getenv("PATH"), "HOME=" + m.home, "VANE_HOME=" + m.home, "ETH_RPC_URL=" + node.URL}
	return m
}

func (m *machine) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(m.t.Context(), program, args...)
	cmd.Env, cmd.Stderr = m.env, new(bytes.Buffer)
	return cmd
}

func (m *machine) self() string {
	path, err := os.Executable()
	require.NoError(m.t, err)
	return path
}

// vane prepares a command line, split at its spaces, to run in the home directory.
func (m *machine) vane(line string) *exec.Cmd {
	cmd := m.command(m.self(), strings.Fields(line)...)
	cmd.Dir = m.home
	return cmd
}

func (m *machine) output(cmd *exec.Cmd) string {
	m.t.Helper()
	out, err := cmd.Output()
	require.NoError(m.t, err, "%s\n%.2000s", out, cmd.Stderr)
	return strings.TrimSpace(string(out))
}

func (m *machine) run(line string) string { return m.output(m.vane(line)) }

// fails wants a command to exit with a code and a message.
func (m *machine) fails(code int, message, line string) {
	m.t.Helper()
	cmd := m.vane(line)
	require.Error(m.t, cmd.Run(), line)
	require.Contains(m.t, cmd.Stderr.(*bytes.Buffer).String(), message)
	require.Equal(m.t, code, cmd.ProcessState.ExitCode(), line)
}

// serve starts `vane mcp --http` on a free port, and returns its URL and what stops it and wants a clean exit.
func (m *machine) serve(flags string) (url string, stop func()) {
	cmd := m.vane("mcp --http 0 --json " + flags)
	out, err := cmd.StdoutPipe()
	require.NoError(m.t, err)
	require.NoError(m.t, cmd.Start())
	m.t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it, if nothing else has
	var ready struct{ URL string }
	require.NoError(m.t, json.NewDecoder(out).Decode(&ready))
	require.Contains(m.t, ready.URL, "http://127.0.0.1:")
	return ready.URL, func() {
		require.NoError(m.t, cmd.Process.Signal(os.Interrupt))
		require.NoError(m.t, cmd.Wait())
	}
}

// post calls a tool over REST.
func (m *machine) post(client *http.Client, url, tool, arguments string, header ...string) (reply object) {
	request, err := http.NewRequest(http.MethodPost, url+"/v1/"+tool, strings.NewReader(arguments))
	require.NoError(m.t, err)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response, err := client.Do(request)
	require.NoError(m.t, err)
	defer response.Body.Close()
	require.NoError(m.t, json.NewDecoder(response.Body).Decode(&reply))
	return reply
}
