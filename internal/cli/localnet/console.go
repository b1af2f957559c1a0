package localnet

import (
	"context"
	"io"

	"github.com/pkg/browser"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/console"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

// OpenConsole prepares the console of an embedded devnet that is served at rpcURL, on a free port, and opens it in a
// browser if a person is there. The function that it returns serves it until its context ends.
func OpenConsole(ctx context.Context, a *app.App, chain *devnet.Devnet, rpcURL string, home console.Home) (url string, serve func(context.Context) error, err error) {
	network := vane.Devnet()
	network.RPCURLs = []string{rpcURL}
	site, err := console.New(ctx, vane.NewClient(chain.Client().Client(), network), home)
	if err != nil {
		return "", nil, err
	}
	listener, url, err := ListenConsole(0)
	if err != nil {
		return "", nil, err
	}
	if !a.WantJSON && a.CanAsk() {
		// Where there is no desktop, the printed URL must do.
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go browser.OpenURL(url) //nolint:errcheck // see above
	}
	return url, func(ctx context.Context) error { return site.Serve(ctx, listener) }, nil
}
