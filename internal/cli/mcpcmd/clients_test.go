//go:build unix

package mcpcmd_test

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/rest"
)

func TestTheOfficialTypeScriptClientTradesOverStdioAndHTTP(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "node_modules/@modelcontextprotocol/sdk")
	m, node := newMachine(t), testenv.Program(t, "node")
	url, _ := m.serve("--demo")
	require.Equal(t, "traded", m.output(m.command(node, "testdata/client.mjs", m.self(), "mcp", "--demo")))
	require.Equal(t, "traded", m.output(m.command(node, "testdata/client.mjs", url+"/mcp")))
}

// The suite's other scenarios call tools, prompts and resources that only its own sample server has.
func TestTheConformanceSuitesGeneralScenariosPass(t *testing.T) {
	t.Parallel()
	suite := testenv.Need(t, "node_modules/.bin/conformance")
	m := newMachine(t)
	url, _ := m.serve("--demo")
	for _, scenario := range []string{
		"server-initialize", "ping", "logging-set-level", "tools-list", "resources-list", "prompts-list", "dns-rebinding-protection",
	} {
		cmd := m.command(suite, "server", "--url", url+"/mcp", "--scenario", scenario)
		cmd.Dir = m.home
		require.Regexp(t, `Passed: [1-9]\d*/\d+, 0 failed, 0 warnings`, m.output(cmd), scenario)
	}
}

func TestTheCaddyfileCarriesMCPAndSignedRequests(t *testing.T) {
	t.Parallel()
	caddy := testenv.Program(t, "caddy")
	m := newMachine(t)
	upstream, _ := m.serve("--demo --host vane.test --trusted-proxy 127.0.0.1 --signup-limit 1")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	url := fmt.Sprint("http://vane.test:", free.Addr().(*net.TCPAddr).Port)

	config := filepath.Join(m.home, "Caddyfile")
	options := "{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\nimport " + testenv.Need(t, "deploy/Caddyfile")
	require.NoError(t, os.WriteFile(config, []byte(options), 0o600))
	m.env = append(m.env, "VANE_HOST="+url, "VANE_UPSTREAM="+strings.TrimPrefix(upstream, "http://"))
	proxy := m.command(caddy, "run", "--config", config)
	require.NoError(t, proxy.Start())
	t.Cleanup(func() { _ = proxy.Wait() }) // the test's context has killed it

	client := &http.Client{Transport: &http.Transport{DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, free.Addr().String())
	}}}
	require.Eventually(t, func() bool {
		response, err := client.Get(url + "/health")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}, time.Minute, 100*time.Millisecond)

	signer := &rest.Client{URL: url, Key: ed25519.NewKeyFromSeed(make([]byte, 32)), HTTP: client}
	require.NoError(t, signer.Register(t.Context(), "alice"))
	require.NoError(t, signer.Call(t.Context(), "generate_wallet", nil, nil))
	require.NoError(t, signer.Call(t.Context(), "place_order", object{"asset": "ETH", "direction": "NO", "stake_units": 1}, nil))
	forged := m.post(client, url, "create_account", `{"session_id": "bob"}`, "X-Forwarded-For", "192.0.2.1")
	require.Equal(t, "rate_limited", forged["reason"])

	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.StreamableClientTransport{Endpoint: url + "/mcp", HTTPClient: client}, nil)
	require.NoError(t, err)
	defer session.Close()
	tools, err := session.ListTools(t.Context(), nil)
	require.NoError(t, err)
	require.Len(t, tools.Tools, 20)
}
