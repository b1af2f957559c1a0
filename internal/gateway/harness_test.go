package gateway_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/gateway"
	"github.com/vane/vane/internal/gateway/demo"
	"github.com/vane/vane/internal/gateway/ratelimit"
	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

type object = map[string]any

var plenty = ratelimit.Rule{Calls: 1 << 30, Window: time.Minute}

// fixture adds to the world a gateway with accounts, on loopback.
type fixture struct {
	*testworld.World
	demo      *demo.World
	config    gateway.Config
	storePath string
	master    *store.MasterKey
	limits    gateway.Limits
	site      gateway.Site
	url       string
	log       lockedBuffer
	// receiptTimeout is how long the gateway waits for a receipt.
	receiptTimeout time.Duration
	// skew is added to the gateway's clock, which otherwise stands at the time when it started.
	skew atomic.Int64
	// results holds each tool's schema from the OpenAPI description, which every reply is checked against.
	results map[string]*jsonschema.Resolved
	users   atomic.Int64
}

func newFixture(t testing.TB, changes ...func(*fixture)) *fixture {
	return newFixtureOn(t, devnet.Options{}, changes...)
}

func newFixtureOn(t testing.TB, options devnet.Options, changes ...func(*fixture)) *fixture {
	w := &fixture{World: testworld.New(t, options)}
	w.demo = demo.On(w.Devnet)
	w.Owner = w.demo.Owner // which goes round the node, so that only the gateway's calls are intercepted
	w.Network.RPCURLs = []string{w.Node.URL + "/secret-access-token"}

	w.storePath = filepath.Join(t.TempDir(), "gateway.db")
	db, err := store.Open(t.Context(), w.storePath)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	w.master, err = store.ParseMasterKey(strings.Repeat("5a", 32))
	require.NoError(t, err)
	w.limits = gateway.Limits{Accounts: plenty, Tools: plenty, Backtests: plenty, Requests: plenty}
	started := time.Now()
	w.config = gateway.Config{
		Connect: func(options ...vane.Option) (*vane.Client, error) {
			return vane.Dial(w.Network, append(options, vane.WithTimeout(time.Minute), vane.WithReceiptTimeout(cmp.Or(w.receiptTimeout, time.Minute)))...)
		},
		Store: db, Demo: w.demo, Log: slog.New(slog.NewJSONHandler(&w.log, nil)),
		Now: func() time.Time { return started.Add(time.Duration(w.skew.Load())) },
	}
	for _, change := range changes {
		change(w)
	}
	w.start()
	return w
}

// start serves a new gateway on the world's store, as a restart would.
func (w *fixture) start() {
	g, err := gateway.NewShared(w.Context(), w.config, w.master, w.limits)
	require.NoError(w.TB, err)
	handler, err := g.Handler(w.site)
	require.NoError(w.TB, err)
	w.url, w.results = w.Host(handler), map[string]*jsonschema.Resolved{}

	request, err := http.NewRequest(http.MethodGet, w.url+"/openapi.json", nil)
	require.NoError(w.TB, err)
	description := w.do(request)
	for path := range description.get("paths").(object) {
		data, err := json.Marshal(description.get("paths." + path + ".post.responses.200.content.application/json.schema"))
		require.NoError(w.TB, err)
		var schema jsonschema.Schema
		require.NoError(w.TB, json.Unmarshal(data, &schema))
		w.results[strings.TrimPrefix(path, "/v1/")], err = schema.Resolve(nil)
		require.NoError(w.TB, err)
	}
}

// events lists the security events logged so far.
func (w *fixture) events() (names []string) {
	for line := range strings.Lines(w.log.String()) {
		var record struct{ Event string }
		require.NoError(w.TB, json.Unmarshal([]byte(line), &record))
		if record.Event != "" {
			names = append(names, record.Event)
		}
	}
	return names
}

type lockedBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// reply is an answer of the gateway's.
type reply struct {
	status int
	header http.Header
	raw    string
	body   any
}

// get follows a dotted path of names and indexes.
func (r reply) get(path string) any {
	value := r.body
	for step := range strings.SplitSeq(path, ".") {
		if list, ok := value.([]any); ok {
			i, err := strconv.Atoi(step)
			if err != nil || i >= len(list) {
				return nil
			}
			value = list[i]
		} else {
			members, _ := value.(object)
			value = members[step]
		}
	}
	return value
}

func (r reply) text(path string) string {
	if value := r.get(path); value != nil {
		return fmt.Sprint(value)
	}
	return ""
}

func (r reply) amount(path string) vane.Amount { return vane.MustAmount(r.text(path)) }

// column collects one member of each element of a list.
func (r reply) column(list, member string) (values []string) {
	for i := range r.get(list).([]any) {
		values = append(values, r.text(fmt.Sprintf("%s.%d.%s", list, i, member)))
	}
	return values
}

func (w *fixture) do(request *http.Request) reply {
	response, err := http.DefaultClient.Do(request)
	require.NoError(w.TB, err)
	defer response.Body.Close()
	raw, err := io.ReadAll(response.Body)
	require.NoError(w.TB, err)
	r := reply{status: response.StatusCode, header: response.Header, raw: string(raw)}
	require.NoError(w.TB, json.Unmarshal(raw, &r.body), r.raw)
	return r
}

// user is an account. The zero token sends no credentials.
type user struct {
	*fixture
	token  string
	wallet common.Address
	agent  *vane.Agent
}

func (w *fixture) anonymous() *user { return &user{fixture: w} }

// account makes a user with no wallet.
func (w *fixture) account() *user {
	created := w.anonymous().must("create_account", object{"session_id": fmt.Sprint("user-", w.users.Add(1))})
	return &user{fixture: w, token: created.text("apiKey")}
}

// trader makes a user with a wallet, and an agent of its own that it may trade.
func (w *fixture) trader() *user { return w.account().withWallet(nil) }

func (u *user) withWallet(arguments object) *user {
	made := u.must("generate_wallet", arguments)
	u.wallet, u.agent = common.HexToAddress(made.text("address")), u.Owner.Agent(common.HexToAddress(made.text("agent")))
	return u
}

func (u *user) request(path string, arguments any) *http.Request {
	body, err := json.Marshal(arguments)
	require.NoError(u.TB, err)
	request, err := http.NewRequest(http.MethodPost, u.url+path, bytes.NewReader(body))
	require.NoError(u.TB, err)
	if u.token != "" {
		request.Header.Set("Authorization", "Bearer "+u.token)
	}
	return request
}

func (u *user) call(tool string, arguments any) reply {
	r := u.do(u.request("/v1/"+tool, arguments))
	if _, timed := u.TB.(*testing.B); r.status == http.StatusOK && !timed {
		require.NoError(u.TB, u.results[tool].Validate(r.body), r.raw)
	}
	return r
}

func (u *user) must(tool string, arguments any) reply {
	u.Helper()
	r := u.call(tool, arguments)
	require.Equal(u.TB, true, r.get("ok"), r.raw)
	return r
}

// refused wants a refusal for a reason, and that it sent nothing.
func (u *user) refused(reason, tool string, arguments any) reply {
	u.Helper()
	before := u.sent()
	r := u.call(tool, arguments)
	require.Equal(u.TB, reason, r.text("reason"), "%v: %s", arguments, r.raw)
	require.Equal(u.TB, true, r.get("refused"), r.raw)
	require.Equal(u.TB, before, u.sent())
	return r
}

// sent counts the wallet's transactions.
func (u *user) sent() int {
	nonce, err := u.Client().NonceAt(u.Context(), u.wallet, nil)
	require.NoError(u.TB, err)
	return int(nonce)
}

func (u *user) status() *vane.Status {
	status, err := u.agent.Status(u.Context())
	require.NoError(u.TB, err)
	return status
}

// buy is the arguments that buy units of a side in the five-minute BTC market, with some more.
func buy(direction string, units any, more ...any) object {
	arguments := object{"asset": "BTC", "window_seconds": 300, "direction": direction, "stake_units": units}
	for i := 0; i < len(more); i += 2 {
		arguments[more[i].(string)] = more[i+1]
	}
	return arguments
}

// together runs n calls at once, and counts them by reason. Successes count under "".
func together(n int, call func(i int) reply) map[string]int {
	replies := make([]reply, n)
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { replies[i] = call(i) })
	}
	group.Wait()
	counts := map[string]int{}
	for _, r := range replies {
		counts[r.text("reason")]++
	}
	return counts
}

func roomy(w *fixture) {
	w.demo.Policy.Stake, w.demo.Policy.MaxPrice, w.demo.Policy.GasPerDay = vane.MustAmount("100"), vane.MustPrice("0.999"), vane.MustAmount("10")
}
