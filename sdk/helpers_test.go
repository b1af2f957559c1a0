package vane_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

var (
	amount = vane.MustAmount
	price  = vane.MustPrice
	zero   vane.Amount
)

// call and reply are one element of a JSON-RPC batch.
type (
	call struct {
		ID     json.RawMessage
		Method string
		Params []json.RawMessage
	}
	reply map[string]any
)

// meddler stands between a client and the node. forward passes the batch on; returning nil breaks the connection.
type meddler func(calls []call, forward func() []reply) []reply

// world is a devnet behind an HTTP endpoint that counts round trips and can misbehave.
type world struct {
	*testing.T
	net     *devnet.Devnet
	network vane.Network
	owner   *vane.Client

	trips, calls, sent atomic.Int64
	mu                 sync.Mutex
	meddler            meddler
}

func newWorld(t *testing.T, options devnet.Options) *world {
	t.Helper()
	net, err := devnet.New(options)
	require.NoError(t, err)
	w := &world{T: t, net: net, network: vane.Devnet()}
	server := httptest.NewServer(w)
	t.Cleanup(server.Close)
	w.network.RPCURLs = []string{server.URL}
	w.owner = w.dial()
	// The books have quotes from about 15 s into a window.
	w.toWindow(20 * time.Second)
	return w
}

func (w *world) ServeHTTP(out http.ResponseWriter, in *http.Request) {
	w.trips.Add(1)
	body, _ := io.ReadAll(in.Body)
	var calls []call
	_ = json.Unmarshal(body, &calls)
	w.calls.Add(int64(len(calls)))
	forward := func() (replies []reply) {
		if has(calls, "eth_sendRawTransaction") {
			w.sent.Add(1)
		}
		recorder := httptest.NewRecorder()
		in.Body = io.NopCloser(bytes.NewReader(body))
		w.net.Handler().ServeHTTP(recorder, in)
		_ = json.Unmarshal(recorder.Body.Bytes(), &replies)
		return replies
	}
	w.mu.Lock()
	meddle := w.meddler
	w.mu.Unlock()
	if meddle == nil {
		meddle = func([]call, func() []reply) []reply { return forward() }
	}
	replies := meddle(calls, forward)
	if replies == nil {
		http.Error(out, "bad gateway", http.StatusBadGateway)
		return
	}
	_ = json.NewEncoder(out).Encode(replies)
}

func (w *world) meddle(m meddler) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.meddler = m
}

// rewrite changes the node's reply to each call of one method.
func (w *world) rewrite(method string, change func(call, reply)) {
	w.meddle(func(calls []call, forward func() []reply) []reply {
		replies := forward()
		for i, c := range calls {
			if c.Method == method {
				change(c, replies[i])
			}
		}
		return replies
	})
}

func (r reply) fail(code int, message string, data any) {
	delete(r, "result")
	r["error"] = map[string]any{"code": code, "message": message, "data": data}
}

func has(calls []call, method string) bool {
	for _, c := range calls {
		if c.Method == method {
			return true
		}
	}
	return false
}

func (w *world) signer(index int) vane.Signer { return vane.NewKeySigner(w.net.Accounts()[index].Key) }

// dial returns a new client, with nothing cached, that signs as the owner.
func (w *world) dial(options ...vane.Option) *vane.Client {
	c, err := vane.Dial(w.network, append([]vane.Option{vane.WithSigner(w.signer(0))}, options...)...)
	require.NoError(w, err)
	w.Cleanup(c.Close)
	return c
}

func (w *world) fault(specs ...string) {
	for _, spec := range specs {
		require.NoError(w, w.net.SetFault(spec))
	}
}

// toWindow moves to a time into the next five-minute window.
func (w *world) toWindow(offset time.Duration) {
	now := w.net.Now()
	w.net.Advance(now.Truncate(5 * time.Minute).Add(5*time.Minute + offset).Sub(now))
}

// policy is BTC 5m at a stake of 5, with settings given as key, value, key, value.
func policy(t testing.TB, settings ...string) vane.Policy {
	p := vane.NewPolicy("BTC", 5*time.Minute, amount("5"))
	for i := 0; i < len(settings); i += 2 {
		require.NoError(t, p.Set(settings[i], settings[i+1]))
	}
	return p
}

func (w *world) funded(settings ...string) *vane.Agent {
	w.Helper()
	agent, _, err := w.owner.Create(w.Context(), "", policy(w, settings...))
	require.NoError(w, err)
	require.NoError(w, w.owner.Faucet(w.Context(), amount("1000")))
	require.NoError(w, agent.Fund(w.Context(), amount("500"), amount("20")))
	return agent
}

func (w *world) armed(settings ...string) *vane.Agent {
	w.Helper()
	agent := w.funded(settings...)
	require.NoError(w, agent.Arm(w.Context()))
	return agent
}

// manual is an armed agent that only people trade, with room for it.
func (w *world) manual(settings ...string) *vane.Agent {
	w.Helper()
	return w.armed(append([]string{"strategy", "none", "cooldown", "0s", "max_price", "0.99", "stake", "50"}, settings...)...)
}

func (w *world) status(agent *vane.Agent) *vane.Status {
	w.Helper()
	s, err := agent.Status(w.Context())
	require.NoError(w, err)
	require.Equal(w, s.Equity, s.Cash.Add(s.Escrow).Add(s.Positions))
	require.Equal(w, s.Equity, s.Deposited.Add(s.Gifts).Sub(s.Withdrawn).Add(s.RealizedPnL))
	return s
}

func (w *world) trade(agent *vane.Agent, order vane.Order) *vane.Trade {
	w.Helper()
	trade, err := agent.Trade(w.Context(), order)
	require.NoError(w, err)
	return trade
}

// count is the round trips that fn makes.
func (w *world) count(fn func()) int {
	before := w.trips.Load()
	fn()
	return int(w.trips.Load() - before)
}

// refuses checks that fn fails with an error of a class and a text, and sends nothing.
func (w *world) refuses(class error, text string, fn func() error) {
	w.Helper()
	before := w.sent.Load()
	err := fn()
	require.ErrorIs(w, err, class)
	require.ErrorContains(w, err, text)
	require.Equal(w, before, w.sent.Load(), "a transaction was sent")
}

func problems(s *vane.Status) (kinds []vane.ProblemKind) {
	for _, p := range s.Problems {
		kinds = append(kinds, p.Kind)
	}
	return kinds
}

func errOf[T any](_ T, err error) error { return err }

func buy(side vane.Side, cash string) vane.Order {
	return vane.Order{Op: vane.Buy, Side: side, Cash: amount(cash)}
}

// bid is an order for 10 Up that is too low to trade.
var bid = vane.Order{Op: vane.Buy, Side: vane.Up, Type: vane.Limit, Price: price("0.05"), Quantity: amount("10")}
