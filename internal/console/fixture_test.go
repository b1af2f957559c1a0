package console_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/big"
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
	"github.com/vane/vane/test/testworld"
)

// fixture adds to the world a console that reads its node.
type fixture struct {
	*testworld.World
	t    *testing.T
	site *console.Site
	url  string
}

func newFixture(t *testing.T, options devnet.Options) *fixture {
	t.Parallel()
	w := &fixture{World: testworld.New(t, options), t: t}
	// The test's own calls go round the node, so that only the page's are counted or cut off.
	w.Owner = vane.NewClient(w.Client().Client(), w.Network, vane.WithSigner(w.Signer(0)))
	var err error
	w.site, err = console.New(t.Context(), w.Owner, console.Home{})
	require.NoError(t, err)
	w.url = w.Host(w.site)
	return w
}

func newBrowserFixture(t *testing.T, options devnet.Options) *fixture {
	needBrowser(t)
	return newFixture(t, options)
}

func policy(window time.Duration) vane.Policy {
	return vane.NewPolicy("BTC", window, vane.MustAmount("5"))
}

func (w *fixture) launch(name string, policy vane.Policy) *vane.Agent {
	return w.Launch(name, policy, "900", "50")
}

func (w *fixture) open(page string, address common.Address) *tab {
	p := newTab(w.t, w.url, w.Node.URL)
	p.do(chromedp.Navigate(w.url + "/#/" + page + "/" + address.Hex()))
	return p
}

// wallet is an EIP-1193 provider that signs with the devnet's first account. It starts on another chain.
type wallet struct {
	*fixture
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

func (w *fixture) openWithWallet() (*tab, *wallet) {
	p, held := newTab(w.t, w.url, w.Node.URL), &wallet{fixture: w}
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
		return []common.Address{w.Owner.Account()}, nil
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
	asked, node := request.Params[0], w.Client()
	nonce, err := node.PendingNonceAt(ctx, w.Owner.Account())
	if err != nil {
		return hash, err
	}
	tx, err := w.Signer(0).SignTx(types.NewTx(&types.DynamicFeeTx{
		ChainID: asked.ChainID.ToInt(), Nonce: nonce, GasFeeCap: big.NewInt(12e9), Gas: uint64(asked.Gas), To: &asked.To, Value: asked.Value.ToInt(), Data: asked.Data,
	}), asked.ChainID.ToInt())
	if err != nil {
		return hash, err
	}
	w.sent.Add(1)
	return tx.Hash(), node.SendTransaction(ctx, tx)
}
