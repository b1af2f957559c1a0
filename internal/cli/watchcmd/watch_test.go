package watchcmd

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

func TestAStuckNodeIsAnAlertUntilItShowsANewBlock(t *testing.T) {
	net, err := devnet.New(devnet.Options{})
	require.NoError(t, err)
	var down atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if down.Load() {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		net.Handler().ServeHTTP(w, r)
	}))
	defer server.Close()
	network := vane.Devnet()
	network.RPCURLs = []string{server.URL}
	client, err := vane.Dial(network, vane.WithSigner(vane.NewKeySigner(net.Accounts()[0].Key)))
	require.NoError(t, err)
	net.Advance(time.Minute)
	_, _, err = client.Create(t.Context(), "", vane.NewPolicy("BTC", 5*time.Minute, vane.MustAmount("5")))
	require.NoError(t, err)

	var out strings.Builder
	w := &watcher{App: app.New(&ui.Streams{Out: &out, Err: &out}, nil), client: client, alerts: alerts{}, lines: map[common.Address]string{}}
	poll := func() string {
		out.Reset()
		require.Equal(t, down.Load(), w.poll(t.Context()) != nil)
		return out.String()
	}
	require.NotContains(t, poll(), "node_stuck")
	w.blockAt = w.blockAt.Add(-frozenAfter - time.Second)
	require.Contains(t, poll(), "ALERT vane watch (node_stuck)")
	down.Store(true)
	require.Empty(t, poll(), "a failed poll resolves nothing")
	down.Store(false)
	net.Advance(time.Second)
	require.Contains(t, poll(), "RESOLVED vane watch (node_stuck)")
}
