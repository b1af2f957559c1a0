package vane_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

// hanging is an endpoint that never answers.
func hanging(t *testing.T) string {
	done := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-done }))
	t.Cleanup(server.Close)
	t.Cleanup(func() { close(done) })
	return server.URL
}

func TestADeploymentIsFoundFromItsFactory(t *testing.T) {
	w := newWorld(t, devnet.Options{Profile: "mainnet"})
	d, err := w.owner.Deployment(t.Context())
	require.NoError(t, err)
	require.Equal(t, []any{w.net.Deployment().Hub, vane.Mainnet().Venue, uint8(18)}, []any{d.Hub, d.Venue, d.Decimals})

	w.network.Venue = vane.Shannon().Venue
	d, err = w.dial().Deployment(t.Context())
	require.NoError(t, err)
	require.Equal(t, uint8(18), d.Decimals)
	require.ErrorContains(t, w.dial().Verify(t.Context()), "other venue contracts")

	w.network.Factory = d.Hub
	require.ErrorIs(t, errOf(w.dial().Deployment(t.Context())), vane.ErrNotDeployed)
}

func TestReadsAreRetried(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	var attempts atomic.Int64
	w.meddle(func(_ []call, forward func() []reply) []reply {
		replies := forward()
		switch attempts.Add(1) {
		case 1:
			return nil
		case 2:
			replies[0].fail(-32005, "slow down", nil)
		}
		return replies
	})
	head, err := w.owner.Head(t.Context())
	require.NoError(t, err)
	require.Equal(t, w.net.Chain().Block(), head.Block)
}

func TestASilentEndpointIsLeftForTheNext(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	w.network.RPCURLs = append([]string{hanging(t)}, w.network.RPCURLs...)
	require.NoError(t, w.dial(vane.WithTimeout(time.Second)).Faucet(t.Context(), amount("1")))
}

func TestANetworkErrorHidesTheURLsSecrets(t *testing.T) {
	network := vane.Devnet()
	network.RPCURLs = []string{hanging(t) + "/v2/SECRET?key=SECRET"}
	c, err := vane.Dial(network, vane.WithTimeout(10*time.Millisecond))
	require.NoError(t, err)
	err = errOf(c.Head(t.Context()))
	require.ErrorIs(t, err, vane.ErrNetwork)
	require.NotContains(t, err.Error(), "SECRET")
}

func TestAnEndpointOfAnotherChainIsNotUsed(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	w.network.ChainID = vane.ShannonChainID
	w.refuses(vane.ErrNetwork, "serves chain 31337, not 50312", func() error { return w.dial().Faucet(t.Context(), amount("1")) })
}

func TestALostAnswerNeverMovesMoneyTwice(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.funded()
	var sends atomic.Int64
	w.meddle(func(calls []call, forward func() []reply) []reply {
		replies := forward()
		if has(calls, "eth_sendRawTransaction") && sends.Add(1)%2 == 1 {
			return nil
		}
		return replies
	})
	require.NoError(t, agent.Fund(t.Context(), amount("7"), amount("1")))
	s := w.status(agent)
	require.Equal(t, []vane.Amount{amount("507"), amount("21")}, []vane.Amount{s.Cash, s.GasCredit})
}

func TestATransactionWithNoReceiptHasAnUnknownOutcome(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	w.rewrite("eth_getTransactionReceipt", func(_ call, r reply) { r["result"] = nil })
	err := w.dial(vane.WithReceiptTimeout(100*time.Millisecond)).Faucet(t.Context(), amount("3"))
	require.ErrorIs(t, err, vane.ErrUnknownOutcome)
	require.NotErrorIs(t, err, vane.ErrNetwork)
	require.EqualValues(t, 1, w.sent.Load())

	w.meddle(nil)
	unknown, _ := errors.AsType[*vane.UnknownOutcomeError](err)
	receipt, err := w.owner.Wait(t.Context(), unknown.Transaction)
	require.NoError(t, err)
	require.Positive(t, receipt.Fee.Sign())
}

func TestADroppedOrDiscardedTransactionLeavesNoGap(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	c, to := w.dial(vane.WithReceiptTimeout(time.Second)), w.signer(1).Address()
	payment := vane.Call{Purpose: "pay", To: &to, Value: amount("1")}
	signed, err := c.Prepare(t.Context(), payment)
	require.NoError(t, err)
	signed.Discard()

	w.meddle(func(calls []call, forward func() []reply) []reply {
		if has(calls, "eth_sendRawTransaction") {
			return []reply{{"jsonrpc": "2.0", "id": calls[0].ID, "result": signed.Hash}}
		}
		return forward()
	})
	require.ErrorIs(t, errOf(c.Send(t.Context(), payment)), vane.ErrUnknownOutcome)
	w.meddle(nil)
	require.NoError(t, errOf(c.Send(t.Context(), payment)))
	require.EqualValues(t, 1, w.sent.Load())
}

func TestAFailureThatUsedItsWholeLimitIsCalledOutOfGas(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	w.rewrite("eth_estimateGas", func(_ call, r reply) { r["result"] = "0x5208" })
	// It returns 4,000 bytes of code, which cost 12,500,000 gas.
	err := errOf(w.owner.Send(t.Context(), vane.Call{Purpose: "deploy", Data: []byte{0x61, 0x0f, 0xa0, 0x5f, 0xf3}}))
	require.ErrorContains(t, err, "out_of_gas")
}

func TestACancelledContextSendsNothing(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	to := w.signer(1).Address()
	w.refuses(context.Canceled, "", func() error {
		return errOf(w.owner.SendKept(ctx, vane.Call{To: &to}, func(*vane.Signed) error {
			cancel()
			return nil
		}))
	})
}

func TestPrintingASignerDoesNotShowItsKey(t *testing.T) {
	w := newWorld(t, devnet.Options{NoVenue: true})
	require.NotContains(t, fmt.Sprintf("%+v %#v", w.signer(0), w.signer(0)), "PrivateKey{")
}
