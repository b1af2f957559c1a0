package safehttp

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// loopback resolves every name to the address of the test's own servers.
type loopback struct{}

func (loopback) LookupNetIP(context.Context, string, string) ([]netip.Addr, error) {
	return []netip.Addr{netip.MustParseAddr("::ffff:127.0.0.1")}, nil
}

type server struct {
	url, host, port string
	hits            atomic.Int64
}

func serve(t *testing.T, handler http.HandlerFunc) *server {
	s := &server{}
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.hits.Add(1)
		handler(w, r)
	}))
	t.Cleanup(listener.Close)
	s.url, s.host = listener.URL, listener.Listener.Addr().String()
	_, s.port, _ = strings.Cut(s.host, ":")
	return s
}

func echo(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }

func post(t *testing.T, options Options, url, body string) (*Response, error) {
	options.Resolver = loopback{}
	client, err := New(options)
	require.NoError(t, err)
	return client.PostJSON(t.Context(), url, []byte(body))
}

func TestOnlyListedDestinationsAreReached(t *testing.T) {
	listed, other := serve(t, echo), serve(t, echo)
	options := Options{Allow: []string{listed.host}}
	response, err := post(t, options, listed.url, "{}")
	require.NoError(t, err)
	require.Equal(t, "{}", string(response.Body))

	for _, url := range []string{
		other.url, "http://" + listed.host + "@" + other.host, "ftp://" + listed.host, listed.host,
		"http://localhost:" + listed.port, "http://0x7f000001:" + listed.port, "http://2130706433:" + listed.port,
	} {
		_, err := post(t, options, url, "{}")
		require.ErrorIs(t, err, ErrForbidden, url)
	}
	_, err = post(t, Options{}, listed.url, "{}")
	require.ErrorIs(t, err, ErrForbidden)
	require.EqualValues(t, 1, listed.hits.Load())
	require.Zero(t, other.hits.Load())
}

func TestAListedNameMayNotResolveToAPrivateAddress(t *testing.T) {
	s := serve(t, echo)
	url := "http://Hooks.test.:" + s.port + "/secret-token"
	_, err := post(t, Options{Allow: []string{"hooks.test:*"}}, url, "")
	require.ErrorIs(t, err, ErrForbidden)
	require.NotContains(t, err.Error(), "secret-token")
	require.Zero(t, s.hits.Load())

	_, err = post(t, Options{Allow: []string{"hooks.test:*"}, PrivateNames: true}, url, "")
	require.NoError(t, err)
	_, err = post(t, Options{Allow: []string{"localhost:" + s.port}}, "http://localhost:"+s.port, "")
	require.NoError(t, err)
}

func TestRedirectsAreRefusedOrEachChecked(t *testing.T) {
	target := serve(t, echo)
	first := serve(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, target.url, http.StatusTemporaryRedirect)
	})
	_, err := post(t, Options{Allow: []string{first.host, target.host}}, first.url, "1")
	require.ErrorIs(t, err, ErrRedirect)
	_, err = post(t, Options{Allow: []string{first.host}, MaxRedirects: 5}, first.url, "1")
	require.ErrorIs(t, err, ErrForbidden)
	require.Zero(t, target.hits.Load())

	response, err := post(t, Options{Allow: []string{first.host, target.host}, MaxRedirects: 1}, first.url, "1")
	require.NoError(t, err)
	require.Equal(t, "1", string(response.Body))
}

func TestSizeAndTimeAreBounded(t *testing.T) {
	s := serve(t, echo)
	_, err := post(t, Options{Allow: []string{s.host}, MaxRequestBytes: 4}, s.url, "12345")
	require.ErrorIs(t, err, ErrTooLarge)
	require.Zero(t, s.hits.Load())
	_, err = post(t, Options{Allow: []string{s.host}, MaxResponseBytes: 4}, s.url, "12345")
	require.ErrorIs(t, err, ErrTooLarge)

	slow := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	_, err = post(t, Options{Allow: []string{slow.host}, Timeout: 50 * time.Millisecond}, slow.url, "")
	require.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestAMalformedAllowlistIsRefused(t *testing.T) {
	for _, entry := range []string{"", "*", "*.test", "http://a.test", "a.test:0", "a.test:70000", "a.test/path"} {
		_, err := New(Options{Allow: []string{entry}})
		require.Error(t, err, entry)
	}
}

// The addresses here are only classified. Nothing is sent to them.
func TestAddressesAreClassifiedByRange(t *testing.T) {
	for want, addresses := range map[scope][]string{
		public:  {"203.0.113.1", "2001:db8::1"},
		private: {"127.0.0.1", "::1", "::ffff:10.0.0.1", "192.168.0.1", "100.64.0.1", "fd00::1"},
		barred:  {"0.0.0.0", "::", "169.254.0.1", "fe80::1", "224.0.0.1", "64:ff9b::7f00:1", "2002:7f00:1::"},
	} {
		for _, address := range addresses {
			require.Equal(t, want, scopeOf(netip.MustParseAddr(address)), address)
		}
	}
}
