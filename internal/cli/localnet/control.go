package localnet

import (
	"context"
	"errors"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/vane/vane/internal/cli/app"
	vane "github.com/vane/vane/sdk"
)

const (
	// controlTimeout leaves room for a year of a busy chain.
	controlTimeout = time.Hour

	codeNoMethod  = -32601
	codeBadParams = -32602
)

// Control calls a method of the running devnet, once: none of them is safe to repeat.
func Control(ctx context.Context, a *app.App, result any, method string, params ...any) error {
	network, err := a.Network()
	if err != nil {
		return err
	}
	if network.ChainID != vane.DevnetChainID {
		return app.Usagef("the network %s is not a devnet", network.Name).Hintf("add --network devnet")
	}
	ctx, cancel := context.WithTimeout(ctx, controlTimeout)
	defer cancel()
	client, err := rpc.DialContext(ctx, network.RPCURLs[0])
	if err != nil {
		return app.Usagef("an RPC URL must begin with http:// or https://")
	}
	defer client.Close()
	err = client.CallContext(ctx, result, method, params...)
	answer, answered := errors.AsType[rpc.Error](err)
	switch {
	case err == nil:
		return nil
	case !answered:
		return app.Errorf(app.ExitNetwork, "no answer from the devnet at %s: %s", app.Endpoints(network.RPCURLs)[0], briefly(err))
	case answer.ErrorCode() == codeNoMethod:
		return app.Usagef("the endpoint is not a devnet")
	case answer.ErrorCode() == codeBadParams:
		return app.Usagef("%w", err)
	}
	return err
}

// Advance moves the running devnet's clock.
func Advance(ctx context.Context, a *app.App, span vane.Duration) (vane.Head, error) {
	var head struct{ BlockNumber, Timestamp hexutil.Uint64 }
	err := Control(ctx, a, &head, "devnet_advance", span.Seconds())
	return vane.Head{Block: uint64(head.BlockNumber), Time: time.Unix(int64(head.Timestamp), 0).UTC()}, err
}

// briefly leaves out the URL, which may hold an access token, and a server's error page.
func briefly(err error) string {
	if page, ok := errors.AsType[rpc.HTTPError](err); ok {
		return page.Status
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return withURL.Err.Error()
	}
	return err.Error()
}
