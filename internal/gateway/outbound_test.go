package gateway_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/gateway"
	"github.com/vane/vane/internal/safehttp"
)

// inward resolves every name to loopback, as a wildcard DNS service can be made to.
type inward struct{}

func (inward) LookupNetIP(context.Context, string, string) ([]netip.Addr, error) {
	return []netip.Addr{netip.MustParseAddr("127.0.0.1")}, nil
}

// hook is a server of the test's own, and a bondFixture whose gateway may reach it and the name wild.example.
// The gateway's dialer connects to nothing else, and records every address that it is asked for.
type hook struct {
	*bondFixture
	url, port string
	dialled   lockedBuffer
}

func newHook(t *testing.T, handler http.HandlerFunc) *hook {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	address := server.Listener.Addr().String()
	h := &hook{url: server.URL}
	_, h.port, _ = strings.Cut(address, ":")
	options := gateway.OutboundOptions([]string{address, "wild.example:*"})
	options.Resolver = inward{}
	options.Dial = func(ctx context.Context, network, to string) (net.Conn, error) {
		fmt.Fprintln(&h.dialled, to)
		if to != address {
			return nil, errors.New("recorded, not dialled")
		}
		return new(net.Dialer).DialContext(ctx, network, to)
	}
	client, err := safehttp.New(options)
	require.NoError(t, err)
	h.bondFixture = newBondFixture(t, func(w *fixture) { w.config.Outbound = client })
	return h
}

func post(url string) object {
	return object{"actionType": "market.http", "exposure_cents": 100, "payload": object{"url": url, "body": object{"hello": 1}}}
}

func echo(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }

func TestOutboundActionsAreOffWithoutAnAllowlist(t *testing.T) {
	c := newBondFixture(t)
	c.operators[0].refused("DESTINATION_BLOCKED", "execute_bonded_action", post(c.url))
	require.Equal(t, []string{"outbound_blocked"}, c.events())
}

func TestOnlyTheAllowlistDecidesWhatIsReached(t *testing.T) {
	h := newHook(t, echo)
	u := h.operators[0]
	for _, target := range []string{
		"http://[::1]", "http://[0:0:0:0:0:0:0:1]", "http://[::]", "http://localhost", "http://0x7f000001", "http://2130706433",
		"http://0177.0.0.1", "http://127.1", "http://127.0.0.1.wild.example", "http://wild.example@127.0.0.2",
		"ftp://127.0.0.1", "gopher://127.0.0.1", "file://127.0.0.1",
	} {
		u.refused("DESTINATION_BLOCKED", "execute_bonded_action", post(target+":"+h.port+"/"))
	}
	resolved := u.call("execute_bonded_action", post("http://wild.example:"+h.port))
	require.Contains(t, resolved.text("detail"), "not a public address")
	require.Empty(t, h.dialled.String())

	done := u.must("execute_bonded_action", post(h.url))
	require.JSONEq(t, `{"hello": 1}`, done.text("result.body"))
	require.Equal(t, "1.2", done.text("action.hold"))
}

func TestRedirectsFloodsAndDripsAreCutOff(t *testing.T) {
	t.Parallel()
	h := newHook(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/away":
			http.Redirect(w, r, "http://"+strings.Replace(r.Host, "127.0.0.1", "127.0.0.2", 1), http.StatusTemporaryRedirect)
		case "/loop":
			http.Redirect(w, r, "/loop", http.StatusTemporaryRedirect)
		case "/huge":
			_, _ = w.Write(make([]byte, 2<<20))
		case "/drip":
			for r.Context().Err() == nil && http.NewResponseController(w).Flush() == nil {
				_, _ = w.Write([]byte("."))
				time.Sleep(100 * time.Millisecond)
			}
		}
	})
	for path, cause := range map[string]string{"/away": "not on the allowlist", "/loop": "redirect", "/huge": "too large", "/drip": "deadline exceeded"} {
		r := h.operators[0].call("execute_bonded_action", post(h.url+path))
		require.Equal(t, []any{"DESTINATION_BLOCKED", false}, []any{r.get("reason"), r.get("refused")})
		require.Contains(t, r.text("detail"), cause)
		require.NotNil(t, r.get("actionId"))
	}
	require.NotContains(t, h.dialled.String(), "127.0.0.2")
	require.Len(t, h.events(), 4)
}
