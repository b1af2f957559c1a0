package console_test

import (
	"math/big"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

const notice = "main > [role=status]"

func TestAnInterruptedOperationGoesOnWithoutPayingTwice(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.Funded()
	p, wallet := w.connect(agent.Address)
	p.press("Switch to devnet")
	p.press("Hub")
	p.press("default")
	p.run(`wallet.habit = "wait"`)
	p.begin("Fund", "amount", "50", "gas", "5")
	p.press("Confirm in wallet")

	t.Log("the account changes during the first prompt")
	p.awaitPrompt()
	p.run("wallet.select(%s); wallet.approve()", w.Address(1).Hex())
	p.shows(dialogAlert, "The wallet is now on 0x7099…79C8; select 0xf39F…2266 to go on")
	require.Regexp(t, `Add 5 STT of gas credit 0x\S+ done Approve exactly 50 Deposit 50`, p.text(".steps"))
	p.run("wallet.select(%s)", w.Address(0).Hex())
	p.press("Continue")

	t.Log("the reader presses Back, and leaves the dialog, during the second")
	p.awaitPrompt()
	p.run("history.back()")
	p.shows("h1", "Hub")
	p.shows(".steps", "waiting for your wallet")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.shows(notice, "Fund is not finished: 1 of 3 transactions done, and one is with your wallet")
	p.approve()
	p.shows(notice, "2 of 3 transactions done.")
	require.Zero(t, evaluate[int](p, "wallet.prompts.length"), "the wallet is asked for nothing while the dialog is closed")

	t.Log("after a reload, Fund shows what is left instead of starting again")
	p.do(chromedp.Reload())
	p.press("default")
	p.run(`wallet.habit = "wait"`)
	p.press("Fund")
	p.press("Continue")

	t.Log("the last is signed while the page is reloaded, so the page never learns its hash")
	p.awaitPrompt()
	p.run(`{ const sign = signTransaction; signTransaction = (tx) => sign(tx).then(() => new Promise(() => { window.signed = true; })) }`)
	p.approve()
	p.until("the signature", func() bool { return evaluate[bool](p, "!!window.signed") })
	p.do(chromedp.Reload())
	p.press("Show")
	p.shows(".steps", "may have been signed")
	p.press("Continue")
	p.closed()

	s := w.Status(agent)
	require.Equal(t, []string{"550", "25"}, []string{s.Cash.String(), s.GasCredit.String()})
	require.EqualValues(t, 3, wallet.sent.Load())
}

func TestTheWalletIsChosenSwitchedAndFollowedThroughAReplacement(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.Funded()
	p, wallet := w.openWithWallet("agent/" + agent.Address.Hex())
	p.shows("h1", "default")
	p.run(`wallet.announce("Second"); wallet.habit = "decline"`)
	p.press("Connect wallet")
	p.shows(".connect", "Plain Second")
	p.press("Second")
	p.shows(notice, "Your wallet is on another chain (1)")

	p.begin("Fund", "gas", "1")
	p.press("Confirm in wallet")
	p.shows(dialogAlert, "You declined to switch the wallet to devnet")

	t.Log("the wallet adds the chain, and speeds the transaction up")
	wallet.replace.Store(new(func(tx *types.DynamicFeeTx) { tx.GasFeeCap = big.NewInt(20e9) }))
	p.run(`wallet.habit = "approve"`)
	p.press("Continue")
	p.closed()
	require.Zero(t, p.count(notice))
	require.Equal(t, vane.MustAmount("21"), w.Status(agent).GasCredit)

	t.Log("the wallet cancels a transaction that the node had seen")
	nonce, err := w.Client().PendingNonceAt(t.Context(), w.Address(0))
	require.NoError(t, err)
	w.Node.Rewrite("eth_getTransactionByHash", func(_ testworld.Call, reply testworld.Reply) {
		if reply["result"] == nil {
			reply["result"] = map[string]any{"nonce": nonce}
		}
	})
	wallet.replace.Store(new(func(tx *types.DynamicFeeTx) { tx.To, tx.Value, tx.Data = new(w.Address(0)), nil, nil }))
	p.begin("Fund", "gas", "1")
	p.press("Confirm in wallet")
	p.shows(dialogAlert, "The wallet cancelled the transaction to add 1 STT of gas credit")
	p.press("Close")

	p.run(`wallet.switchTo("0x89")`)
	p.shows(notice, "another chain (137)")
}

func TestADoubleClickOnReviewDoesNotConfirm(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	p, wallet := w.connect(w.Funded().Address)
	p.begin("Fund", "gas", "1")
	p.shows("dialog .primary:enabled", "Confirm in wallet")
	x, y := p.centre("dialog .primary")
	p.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	p.press("Back")
	require.Zero(t, wallet.sent.Load())

	p.press("Review")
	p.shows("dialog .primary:enabled", "Confirm in wallet")
	p.do(chromedp.MouseClickXY(x, y))
	p.closed()
	require.EqualValues(t, 1, wallet.sent.Load())
}
