// Package ratelimit counts calls in fixed windows, in bounded memory, and finds whose address a request
// should be counted under.
package ratelimit

import (
	"maps"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"
)

// maxKeys bounds a limiter's memory.
const maxKeys = 10_000

// Rule allows a number of calls in a window that begins with the first of them.
type Rule struct {
	Calls  int
	Window time.Duration
}

// Limiter applies one rule to each of many keys. It is safe for concurrent use.
type Limiter[K comparable] struct {
	Rule

	mu      sync.Mutex
	windows map[K]window
	sweptAt time.Time
}

type window struct {
	ends  time.Time
	calls int
}

// New returns a limiter that has counted nothing.
func New[K comparable](rule Rule) *Limiter[K] {
	return &Limiter[K]{Rule: rule, windows: map[K]window{}}
}

// Take counts a call and returns zero, or returns how long to wait. A refused call does not extend the
// window. While the limiter has no room for another key, it refuses that key rather than forget one.
func (l *Limiter[K]) Take(key K, now time.Time) (wait time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	w, known := l.windows[key]
	if !known && !l.makeRoom(now) {
		return l.Window
	}
	if !now.Before(w.ends) {
		w = window{ends: now.Add(l.Window)}
	}
	if w.calls >= l.Calls {
		return w.ends.Sub(now)
	}
	w.calls++
	l.windows[key] = w
	return 0
}

func (l *Limiter[K]) makeRoom(now time.Time) bool {
	if len(l.windows) >= maxKeys && now.Sub(l.sweptAt) >= time.Second {
		maps.DeleteFunc(l.windows, func(_ K, w window) bool { return !now.Before(w.ends) })
		l.sweptAt = now
	}
	return len(l.windows) < maxKeys
}

// Source is the network that a request is counted under: an IPv4 address or an IPv6 /64. X-Forwarded-For
// is believed only as far back as it was written by one of the proxies. It reports false if it cannot tell.
func Source(r *http.Request, proxies []netip.Prefix) (netip.Prefix, bool) {
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return netip.Prefix{}, false
	}
	source := peer.Addr().Unmap()
	hops := strings.FieldsFunc(strings.Join(r.Header.Values("X-Forwarded-For"), ","), func(c rune) bool { return c == ',' || c == ' ' })
	for _, hop := range slices.Backward(hops) {
		if !slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(source) }) {
			break
		}
		if source, err = netip.ParseAddr(hop); err != nil {
			return netip.Prefix{}, false
		}
		source = source.Unmap()
	}
	network, err := source.Prefix(min(source.BitLen(), 64))
	return network, err == nil
}
