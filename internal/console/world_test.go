package console_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/big"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/console"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

const unlimited = 1 << 40

// world is a devnet whose clock stands still, an endpoint in front of it, and a console that reads that endpoint.
type world struct {
	t      *testing.T
	net    *devnet.Devnet
	client *vane.Client
	site   *console.Site
	// The endpoint answers until it has had `allowed` requests, and then fails.
	trips, allowed atomic.Int64
	rpcURL, url    string
}

func newWorld(t *testing.T, options devnet.Options) *world {
	t.Parallel()
	net, err := devnet.New(options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, net.Close()) })
	w := &world{t: t, net: net}
	w.allowed.Store(unlimited)
	w.rpcURL = w.serve(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && w.trips.Add(1) > w.allowed.Load() {
			rw.Header().Set("Access-Control-Allow-Origin", "*")
			http.Error(rw, "down", http.StatusBadGateway)
			return
		}
		net.Handler().ServeHTTP(rw, r)
	}))
	network := vane.Devnet()
	network.RPCURLs = []string{w.rpcURL}
	w.client = vane.NewClient(net.Client().Client(), network, vane.WithSigner(w.signer(0)))
	w.site, err = console.New(t.Context(), w.client, console.Home{})
	require.NoError(t, err)
	w.url = w.serve(w.site)
	return w
}

func newBrowserWorld(t *testing.T, options devnet.Options) *world {
	needBrowser(t)
	return newWorld(t, options)
}

func (w *world) serve(handler http.Handler) string {
	server := httptest.NewServer(handler)
	w.t.Cleanup(server.Close)
	return server.URL
}

func (w *world) signer(account int) vane.Signer {
	return vane.NewKeySigner(w.net.Accounts()[account].Key)
}

func policy(window time.Duration) vane.Policy {
	return vane.NewPolicy("BTC", window, vane.MustAmount("5"))
}

func (w *world) launch(name string, policy vane.Policy) *vane.Agent {
	ctx, cash := w.t.Context(), vane.MustAmount("900")
	require.NoError(w.t, w.client.Faucet(ctx, cash))
	agent, _, err := w.client.Create(ctx, name, policy)
	require.NoError(w.t, err)
	require.NoError(w.t, agent.Fund(ctx, cash, vane.MustAmount("50")))
	require.NoError(w.t, agent.Arm(ctx))
	return agent
}

func (w *world) status(agent *vane.Agent) *vane.Status {
	status, err := agent.Status(w.t.Context())
	require.NoError(w.t, err)
	return status
}

func (w *world) open(page string, address common.Address) *tab {
	p := newTab(w.t, w.url, w.rpcURL)
	p.do(chromedp.Navigate(w.url + "/#/" + page + "/" + address.Hex()))
	return p
}

// wallet is an EIP-1193 provider that signs with the devnet's first account. It starts on another chain.
type wallet struct {
	*world
	allowedPage, switched, declines atomic.Bool
	sent                            atomic.Int64
}

type walletRequest struct {
	Method string
	Params []struct {
		To      common.Address
		Data    hexutil.Bytes
		Value   hexutil.Big
		Gas     hexutil.Uint64
		ChainID hexutil.Big
	}
}

const provider = `window.ethereum = {
	on() {},
	request: (request) => askWallet(JSON.stringify(request)).catch((error) => Promise.reject({ code: Number(error.message), message: error.message })),
}`

func (w *world) openWithWallet() (*tab, *wallet) {
	p, held := newTab(w.t, w.url, w.rpcURL), &wallet{world: w}
	p.do(chromedp.ExposeFunc("askWallet", held.answer))
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: provider})
	require.NoError(w.t, err)
	p.do(chromedp.Navigate(w.url))
	return p, held
}

func (w *wallet) answer(ctx context.Context, text string) (any, error) {
	var request walletRequest
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		return nil, err
	}
	switch request.Method {
	case "eth_requestAccounts", "eth_accounts":
		if request.Method == "eth_accounts" && !w.allowedPage.Load() {
			return []string{}, nil
		}
		w.allowedPage.Store(true)
		return []common.Address{w.client.Account()}, nil
	case "eth_chainId":
		if !w.switched.Load() {
			return "0x1", nil
		}
		return hexutil.EncodeUint64(vane.DevnetChainID), nil
	case "wallet_switchEthereumChain":
		w.switched.Store(request.Params[0].ChainID.ToInt().Int64() == vane.DevnetChainID)
		return nil, nil
	case "eth_sendTransaction":
		return w.send(ctx, request)
	}
	return nil, errors.New("4200")
}

func (w *wallet) send(ctx context.Context, request walletRequest) (hash common.Hash, err error) {
	if w.declines.Load() || !w.switched.Load() {
		return hash, errors.New("4001")
	}
	asked, node := request.Params[0], w.net.Client()
	nonce, err := node.PendingNonceAt(ctx, w.client.Account())
	if err != nil {
		return hash, err
	}
	tx, err := w.signer(0).SignTx(types.NewTx(&types.DynamicFeeTx{
		ChainID: asked.ChainID.ToInt(), Nonce: nonce, GasFeeCap: big.NewInt(12e9), Gas: uint64(asked.Gas), To: &asked.To, Value: asked.Value.ToInt(), Data: asked.Data,
	}), asked.ChainID.ToInt())
	if err != nil {
		return hash, err
	}
	w.sent.Add(1)
	return tx.Hash(), node.SendTransaction(ctx, tx)
}
