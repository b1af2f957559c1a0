package console

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// ServeHTTP serves the site under a loopback name only. The page holds the RPC URL, which may hold a token,
// and a site that pointed its own name at 127.0.0.1 could otherwise read it.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if host := (&url.URL{Host: r.Host}).Hostname(); host != "localhost" && !net.ParseIP(host).IsLoopback() {
		http.Error(w, "this console answers only at 127.0.0.1 and localhost; `vane console --out DIR` writes one to publish", http.StatusForbidden)
		return
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), indexName)
	content, ok := s.files[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Security-Policy", s.policy+"; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

// Serve answers on a listener until ctx is done, and then returns nil.
func (s *Site) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
