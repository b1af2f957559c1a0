package ratelimit_test

import (
	"net/http"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/gateway/ratelimit"
)

func TestAFullLimiterRefusesNewKeysAndForgetsNoneEarly(t *testing.T) {
	limiter, now := ratelimit.New[int](ratelimit.Rule{Calls: 2, Window: time.Minute}), time.Unix(1e9, 0)
	for key := range 10_000 {
		require.Zero(t, limiter.Take(key, now))
	}
	require.Positive(t, limiter.Take(-1, now))
	require.Zero(t, limiter.Take(0, now))
	require.Equal(t, time.Second, limiter.Take(0, now.Add(59*time.Second)))
	require.Zero(t, limiter.Take(-1, now.Add(time.Minute)))
}

func TestTheSourceIsTheNearestHopThatIsNotAProxy(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5", "198.51.100.1", "192.0.2.1/32"},
		{"10.0.0.1:5", "", "10.0.0.1/32"},
		{"10.0.0.1:5", "forged, 198.51.100.1, 10.0.0.2", "198.51.100.1/32"},
		{"[::ffff:10.0.0.1]:5", "::ffff:198.51.100.1", "198.51.100.1/32"},
		{"[2001:db8::1:2]:5", "", "2001:db8::/64"},
	} {
		source, ok := ratelimit.Source(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}, proxies)
		require.True(t, ok)
		require.Equal(t, c.want, source.String())
	}
}
