package console_test

import (
	"context"
	_ "embed"
	"encoding/json"
	"math/big"
	"slices"
	"sync/atomic"

	"github.com/chromedp/chromedp"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/sdk/devnet/somnia"
)

//go:embed testdata/wallet.js
var walletScript string

// wallet signs for testdata/wallet.js, with the devnet's test accounts.
type wallet struct {
	*fixture
	sent atomic.Int64
	// replace, if set, changes each transaction after the page has been told its hash. Only the changed one is mined.
	replace atomic.Pointer[func(*types.DynamicFeeTx)]
}

// openWithWallet opens a route in a browser that has a wallet, which is not yet connected.
func (w *fixture) openWithWallet(route string) (*tab, *wallet) {
	p, held := newTab(w.t, w.url, w.Node.URL), &wallet{fixture: w}
	p.do(chromedp.ExposeFunc("signTransaction", held.send))
	p.inject(walletScript)
	p.do(chromedp.Navigate(w.url + "/#/" + route))
	return p, held
}

// connect opens an agent's page with its owner's wallet connected.
func (w *fixture) connect(agent common.Address) (*tab, *wallet) {
	p, held := w.openWithWallet("agent/" + agent.Hex())
	p.press("Connect wallet")
	p.shows(".bar .wallet", "0xf39F")
	return p, held
}

func (w *wallet) send(ctx context.Context, request string) (hash common.Hash, err error) {
	var asked struct {
		From, To       common.Address
		Data           hexutil.Bytes
		Gas            hexutil.Uint64
		Value, ChainID hexutil.Big
	}
	if err := json.Unmarshal([]byte(request), &asked); err != nil {
		return hash, err
	}
	nonce, err := w.Client().PendingNonceAt(ctx, asked.From)
	if err != nil {
		return hash, err
	}
	signer := w.Signer(slices.IndexFunc(w.Accounts(), func(a somnia.Account) bool { return a.Address == asked.From }))
	fields := &types.DynamicFeeTx{
		ChainID: asked.ChainID.ToInt(), Nonce: nonce, GasFeeCap: big.NewInt(12e9), Gas: uint64(asked.Gas), To: &asked.To, Value: asked.Value.ToInt(), Data: asked.Data,
	}
	tx, err := signer.SignTx(types.NewTx(fields), fields.ChainID)
	if err != nil {
		return hash, err
	}
	hash = tx.Hash()
	if replace := w.replace.Load(); replace != nil {
		(*replace)(fields)
		if tx, err = signer.SignTx(types.NewTx(fields), fields.ChainID); err != nil {
			return hash, err
		}
	}
	w.sent.Add(1)
	return hash, w.Client().SendTransaction(ctx, tx)
}

// run executes statements in the page, such as those that steer the wallet.
func (p *tab) run(script string, args ...string) {
	p.t.Helper()
	evaluate[bool](p, script+"; true", args...)
}

// approve waits for the wallet to show a prompt, and approves it.
func (p *tab) approve() {
	p.t.Helper()
	p.awaitPrompt()
	p.run("wallet.approve()")
}

func (p *tab) awaitPrompt() {
	p.t.Helper()
	p.until("the wallet's prompt", func() bool { return evaluate[bool](p, "wallet.prompts.length > 0") })
}
