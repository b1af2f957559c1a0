//go:build unix

package mcpcmd_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
)

func TestAKillBetweenSigningAndTheReceiptNeverBuysTwice(t *testing.T) {
	m := newMachine(t)
	operator := m.Accounts()[1]
	agent, err := m.Provision(t.Context(), operator.Address)
	require.NoError(t, err)
	m.env = append(m.env, fmt.Sprintf("PRIVATE_KEY=%x", crypto.FromECDSA(operator.Key)))
	start := func() (*mcp.ClientSession, *os.Process) {
		cmd := m.vane("mcp --agent " + agent.Hex())
		session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: cmd}, nil)
		require.NoError(t, err)
		t.Cleanup(func() { _ = session.Close() }) // it reports the kill
		return session, cmd.Process
	}

	session, process := start()
	for i, c := range []struct {
		mined bool
		key   any
	}{{false, "before"}, {true, "after"}, {false, nil}, {true, nil}} {
		order := &mcp.CallToolParams{Name: "place_order", Arguments: object{"asset": "ETH", "direction": "YES", "stake_units": 1, "idempotency_key": c.key}}
		doomed := process
		m.onSend.Store(new(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			if c.mined {
				m.Handler().ServeHTTP(httptest.NewRecorder(), r)
			}
			_ = doomed.Kill() // if that fails, so does the next assertion
		})))
		_, err := session.CallTool(t.Context(), order)
		require.Error(t, err)
		m.onSend.Store(nil)

		session, process = start()
		result, err := session.CallTool(t.Context(), order)
		require.NoError(t, err)
		require.Equal(t, true, result.StructuredContent.(object)["replayed"], "%v", result.StructuredContent)
		status, err := m.Owner.Agent(agent).Status(t.Context())
		require.NoError(t, err)
		require.Equal(t, vane.MustAmount(fmt.Sprint(i+1)), status.Open[0].Up)
	}
}

func TestRequestsPipedInAreAnsweredBeforeTheGatewayExits(t *testing.T) {
	m := newMachine(t)
	cmd := m.vane("mcp --demo --bonds")
	cmd.Stdin = strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"sh","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"lock_bond","arguments":{"amount_cents":1000}}}
`)
	lines := strings.Split(m.output(cmd), "\n")
	require.Len(t, lines, 2)
	require.Contains(t, lines[1], `"status":"active"`)
}

func TestAnUnsafeOrPointlessStartIsRefused(t *testing.T) {
	m := newMachine(t)
	m.fails(2, "vane mcp --demo", "mcp")
	_, err := m.NewAgent(t.Context())
	require.NoError(t, err)
	for line, message := range map[string]string{
		"mcp":                             "owns the agent",
		"mcp --http":                      "no master key",
		"mcp --http --agent x":            "--agent has no use with --http",
		"mcp --demo --network shannon":    "--network has no use with --demo",
		"mcp --demo --allow-http x":       "needs --bonds",
		"mcp --http 0.0.0.0:0":            "beyond loopback",
		"mcp --http --trusted-proxy any":  "CIDR",
		"mcp --http --host https://x":     "no scheme",
		"mcp --network mainnet":           "real money",
		"mcp backup copy.db --store typo": "no store at typo",
	} {
		m.fails(2, message, line)
	}
}

func TestASharedGatewayIsSetUpRekeyedAndRestoredFromTheShell(t *testing.T) {
	m := newMachine(t)
	agent, err := m.NewAgent(t.Context())
	require.NoError(t, err)
	for name, text := range map[string]string{"old.key": strings.Repeat("1", 64) + "\n", "new.key": strings.Repeat("2", 64), "password": "open sesame\n"} {
		require.NoError(t, os.WriteFile(filepath.Join(m.home, name), []byte(text), 0o600))
	}
	url, stop := m.serve("--master-key-file old.key --signup-limit 0")
	token := m.run("mcp account create alice")
	call := func(tool, arguments string) object {
		return m.post(http.DefaultClient, url, tool, arguments, "Authorization", "Bearer "+token)
	}
	const order = `{"asset": "ETH", "direction": "YES", "stake_units": 1}`
	require.Equal(t, "rate_limited", m.post(http.DefaultClient, url, "create_account", `{"session_id": "bob"}`)["reason"])
	wallet := call("generate_wallet", fmt.Sprintf(`{"agent": "%s"}`, agent.Address))
	m.run(strings.TrimPrefix(wallet["ownerCommand"].(string), "vane"))
	require.Equal(t, true, call("place_order", order)["ok"])
	m.run(strings.TrimPrefix(call("withdraw", `{"asset": "tUSDC", "amount": 7}`)["ownerCommand"].(string), "vane"))
	require.Equal(t, "7", call("get_status", "")["withdrawn"])

	m.run("mcp backup backup.db")
	m.run("mcp account revoke alice")
	require.Equal(t, "invalid_api_key", call("get_status", "")["reason"])
	m.fails(1, "stop it first", "mcp rekey new.key --master-key-file old.key")
	stop()

	m.run("mcp rekey new.key --master-key-file old.key --store backup.db")
	m.fails(2, "different master key", "mcp --http 0 --master-key-file old.key --store backup.db")
	url, _ = m.serve("--master-key-file new.key --store backup.db")
	token = m.run("mcp account rotate alice --store backup.db")
	require.Equal(t, true, call("place_order", order)["ok"])

	address := common.HexToAddress(wallet["address"].(string))
	require.Contains(t, m.run("mcp account list"), address.Hex())
	key, err := keystore.DecryptKey([]byte(m.run("mcp export-key --master-key-file old.key --new-password-file password "+address.Hex())), "open sesame")
	require.NoError(t, err)
	require.Equal(t, address, key.Address)
}

func TestTheSettingsInTheDocsWorkWithoutAShell(t *testing.T) {
	m := newMachine(t)
	operator := m.Accounts()[1]
	agent, err := m.Provision(t.Context(), operator.Address)
	require.NoError(t, err)
	home := t.TempDir()
	sealed, err := keystore.EncryptKey(&keystore.Key{Address: operator.Address, PrivateKey: operator.Key}, "pw", 2, 1)
	require.NoError(t, err)
	require.NoError(t, os.MkdirAll(filepath.Join(home, ".foundry", "keystores"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(home, ".foundry", "keystores", "model"), sealed, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(home, ".model-password"), []byte("pw\n"), 0o600))
	m.env = append(m.env, "HOME="+home)

	docs, err := os.ReadFile("../../../docs/mcp.md")
	require.NoError(t, err)
	var args []string
	require.NoError(t, json.Unmarshal(regexp.MustCompile(`\["mcp", "--network".*?\]`).Find(docs), &args))
	cmd := m.vane(strings.Replace(strings.Join(args, " "), "0xAGENT", agent.Hex(), 1))
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: cmd}, nil)
	require.NoError(t, err)
	defer session.Close()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "get_wallet_balance"})
	require.NoError(t, err)
	require.Equal(t, true, result.StructuredContent.(object)["readiness"].(object)["readyToTrade"])
}
