package mcpcmd

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/gateway"
	"github.com/vane/vane/internal/gateway/ratelimit"
	"github.com/vane/vane/internal/gateway/store"
)

const (
	loopback       = "127.0.0.1"
	defaultAddress = loopback + ":8787"
	// drainTime lets orders in flight finish. One that does not is finished after the restart.
	drainTime = 20 * time.Second
	// claimTime lets a gateway that is being replaced exit.
	claimTime = 2 * time.Second
)

// site reads the flags that say how the gateway is reached, and completes its address.
func (o *options) site() (gateway.Site, error) {
	site := gateway.Site{Hosts: o.hosts}
	if o.address == "" {
		return site, nil
	}
	if !strings.Contains(o.address, ":") {
		o.address = ":" + o.address
	}
	host, port, err := net.SplitHostPort(o.address)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return site, app.Usagef("--http takes a port or HOST:PORT, such as %s", defaultAddress)
	}
	host = cmp.Or(host, loopback)
	o.address = net.JoinHostPort(host, port)
	if !site.Serves(o.address) && len(site.Hosts) == 0 {
		return site, app.Usagef("%s is beyond loopback, where tokens would travel in the clear", o.address).
			Hintf("stay on loopback behind a TLS proxy, or give --host with the name that clients use")
	}
	for _, name := range site.Hosts {
		if _, err := netip.ParseAddr(name); err != nil && (name == "" || strings.ContainsAny(name, ":/ ")) {
			return site, app.Usagef("--host takes a name with no scheme or port, such as vane.example.com, not %q", name)
		}
	}
	for _, text := range o.proxies {
		proxy, err := netip.ParsePrefix(text)
		if address, failed := netip.ParseAddr(text); failed == nil {
			proxy, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return site, app.Usagef("--trusted-proxy takes an IP address or a CIDR range, not %q", text)
		}
		site.Proxies = append(site.Proxies, proxy)
	}
	return site, nil
}

func (o *options) listen(ctx context.Context, s *setup, site gateway.Site) error {
	g, err := gateway.NewShared(ctx, s.Config, s.masterKey, gateway.Limits{
		Accounts: ratelimit.Rule{Calls: int(o.signups), Window: 10 * time.Minute},
		Tools:    ratelimit.Rule{Calls: int(o.calls), Window: time.Minute},
		Requests: ratelimit.Rule{Calls: max(600, 5*int(o.calls)), Window: time.Minute},
	})
	if errors.Is(err, store.ErrWrongMasterKey) {
		return app.Usagef("%w", err)
	} else if err != nil {
		return err
	}
	handler, err := g.Handler(site)
	if err != nil {
		return err
	}
	claiming, cancel := context.WithTimeout(ctx, claimTime)
	release, err := s.Store.Claim(claiming)
	cancel()
	if err != nil {
		return err
	}
	defer release()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", o.address)
	if err != nil {
		return app.Errorf(app.ExitFailed, "%w", err).Hintf("choose another port with --http PORT")
	}
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelError),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: 5 * time.Minute, IdleTimeout: 2 * time.Minute,
		MaxHeaderBytes: 16 << 10,
	}
	url := "http://" + listener.Addr().String()
	o.Event(app.Object{"url": url, "mcp_url": url + "/mcp"}, func() {
		o.Printf("Serving MCP at %s/mcp, and REST as %s/openapi.json describes.", url, url)
	})

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
	defer cancel()
	if server.Shutdown(draining) != nil {
		return server.Close()
	}
	return nil
}
