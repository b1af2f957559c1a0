// Package testworld is the fixture for tests that need a chain: a devnet with Vane deployed, an HTTP endpoint in
// front of it that counts requests and can misbehave, and an SDK client that signs as the owner.
//
// A package whose tests need more, such as a running gateway, embeds a [World] in a type of its own.
package testworld

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/rig"
)

// Window is the length of the markets that [Policy] trades.
const Window = 5 * time.Minute

// Quoted is a time into a window at which its order book has quotes.
const Quoted = 20 * time.Second

// World is a devnet whose clock stands still. Its helpers stop the test when a step fails.
type World struct {
	testing.TB
	// Rig gives the devnet, and calls the contracts without the SDK.
	*rig.Rig
	// Node is the endpoint that Network names.
	Node *Node
	// Network is what [World.Dial] connects to.
	Network vane.Network
	// Owner signs as the first test account.
	Owner *vane.Client
}

// New starts a devnet at its first block, and closes it when the test ends.
func New(tb testing.TB, options devnet.Options) *World {
	tb.Helper()
	w := &World{TB: tb, Rig: rig.New(options), Network: vane.Devnet()}
	tb.Cleanup(func() { assert.NoError(tb, w.Close()) })
	w.Node = &Node{devnet: w.Handler()}
	w.Node.URL = w.Host(w.Node)
	w.Network.RPCURLs = []string{w.Node.URL}
	w.Owner = w.Dial()
	return w
}

// NewQuoted is [New], advanced to a time at which the order books have quotes.
func NewQuoted(tb testing.TB, options devnet.Options) *World {
	tb.Helper()
	w := New(tb, options)
	w.NextWindow(Quoted)
	return w
}

// Host serves a handler on loopback until the test ends, and returns its URL.
func (w *World) Host(handler http.Handler) string {
	server := httptest.NewServer(handler)
	w.Cleanup(server.Close)
	return server.URL
}

// Signer signs as one of the ten test accounts.
func (w *World) Signer(account int) vane.Signer { return vane.NewKeySigner(w.Accounts()[account].Key) }

// Address is that of one of the ten test accounts.
func (w *World) Address(account int) common.Address { return w.Accounts()[account].Address }

// Dial returns a new client, with nothing cached, that signs as the owner.
func (w *World) Dial(options ...vane.Option) *vane.Client {
	w.Helper()
	client, err := vane.Dial(w.Network, append([]vane.Option{vane.WithSigner(w.Signer(0))}, options...)...)
	require.NoError(w, err)
	w.Cleanup(client.Close)
	return client
}

// NextWindow advances to a time into the next window.
func (w *World) NextWindow(offset time.Duration) {
	w.Advance(w.Now().Truncate(Window).Add(Window + offset).Sub(w.Now()))
}

// Refuses checks that fn fails with an error of a class and a text, and sends no transaction.
func (w *World) Refuses(class error, text string, fn func() error) {
	w.Helper()
	before := w.Node.Sent.Load()
	err := fn()
	require.ErrorIs(w, err, class)
	require.ErrorContains(w, err, text)
	require.Equal(w, before, w.Node.Sent.Load(), "a transaction was sent")
}
