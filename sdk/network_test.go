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

	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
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
	w := testworld.NewQuoted(t, devnet.Options{Profile: "mainnet"})
	d, err := w.Owner.Deployment(t.Context())
	require.NoError(t, err)
	require.Equal(t, []any{w.Deployment().Hub, vane.Mainnet().Venue, uint8(18)}, []any{d.Hub, d.Venue, d.Decimals})

	w.Network.Factory, w.Network.Venue = d.Factory, vane.Shannon().Venue
	d, err = w.Dial().Deployment(t.Context())
	require.NoError(t, err)
	require.Equal(t, uint8(18), d.Decimals)
	require.ErrorContains(t, w.Dial().Verify(t.Context()), "other venue contracts")

	w.Network.Factory = d.Hub
	require.ErrorIs(t, errOf(w.Dial().Deployment(t.Context())), vane.ErrNotDeployed)
}

func TestReadsAreRetried(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	var attempts atomic.Int64
	w.Node.Answer(func(_ []testworld.Call, forward func() []testworld.Reply) []testworld.Reply {
		replies := forward()
		switch attempts.Add(1) {
		case 1:
			return nil
		case 2:
			replies[0].Fail(-32005, "slow down", nil)
		}
		return replies
	})
	head, err := w.Owner.Head(t.Context())
	require.NoError(t, err)
	require.Equal(t, w.Chain().Block(), head.Block)
}

func TestASilentEndpointIsLeftForTheNext(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	w.Network.RPCURLs = append([]string{hanging(t)}, w.Network.RPCURLs...)
	require.NoError(t, w.Dial(vane.WithTimeout(time.Second)).Faucet(t.Context(), amount("1")))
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
	w := testworld.NewQuoted(t, devnet.Options{})
	w.Network.ChainID = vane.ShannonChainID
	w.Refuses(vane.ErrNetwork, "serves chain 31337, not 50312", func() error { return w.Dial().Faucet(t.Context(), amount("1")) })
}

func TestALostAnswerNeverMovesMoneyTwice(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Funded()
	var sends atomic.Int64
	w.Node.Answer(func(calls []testworld.Call, forward func() []testworld.Reply) []testworld.Reply {
		replies := forward()
		if testworld.Has(calls, "eth_sendRawTransaction") && sends.Add(1)%2 == 1 {
			return nil
		}
		return replies
	})
	require.NoError(t, agent.Fund(t.Context(), amount("7"), amount("1")))
	s := w.Status(agent)
	require.Equal(t, []vane.Amount{amount("507"), amount("21")}, []vane.Amount{s.Cash, s.GasCredit})
}

func TestATransactionWithNoReceiptHasAnUnknownOutcome(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	w.Node.Rewrite("eth_getTransactionReceipt", func(_ testworld.Call, r testworld.Reply) { r["result"] = nil })
	err := w.Dial(vane.WithReceiptTimeout(100*time.Millisecond)).Faucet(t.Context(), amount("3"))
	require.ErrorIs(t, err, vane.ErrUnknownOutcome)
	require.NotErrorIs(t, err, vane.ErrNetwork)
	require.EqualValues(t, 1, w.Node.Sent.Load())

	w.Node.Restore()
	unknown, _ := errors.AsType[*vane.UnknownOutcomeError](err)
	receipt, err := w.Owner.Wait(t.Context(), unknown.Transaction)
	require.NoError(t, err)
	require.Positive(t, receipt.Fee.Sign())
}

func TestADroppedOrDiscardedTransactionLeavesNoGap(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	c, to := w.Dial(vane.WithReceiptTimeout(time.Second)), w.Signer(1).Address()
	payment := vane.Call{Purpose: "pay", To: &to, Value: amount("1")}
	signed, err := c.Prepare(t.Context(), payment)
	require.NoError(t, err)
	signed.Discard()

	w.Node.Answer(func(calls []testworld.Call, forward func() []testworld.Reply) []testworld.Reply {
		if testworld.Has(calls, "eth_sendRawTransaction") {
			return []testworld.Reply{{"jsonrpc": "2.0", "id": calls[0].ID, "result": signed.Hash}}
		}
		return forward()
	})
	require.ErrorIs(t, errOf(c.Send(t.Context(), payment)), vane.ErrUnknownOutcome)
	w.Node.Restore()
	require.NoError(t, errOf(c.Send(t.Context(), payment)))
	require.EqualValues(t, 1, w.Node.Sent.Load())
}

func TestAFailureThatUsedItsWholeLimitIsCalledOutOfGas(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	w.Node.Rewrite("eth_estimateGas", func(_ testworld.Call, r testworld.Reply) { r["result"] = "0x5208" })
	// It returns 4,000 bytes of code, which cost 12,500,000 gas.
	err := errOf(w.Owner.Send(t.Context(), vane.Call{Purpose: "deploy", Data: []byte{0x61, 0x0f, 0xa0, 0x5f, 0xf3}}))
	require.ErrorContains(t, err, "out_of_gas")
}

func TestACancelledContextSendsNothing(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	to := w.Signer(1).Address()
	w.Refuses(context.Canceled, "", func() error {
		return errOf(send.Of(w.Owner).SendKept(ctx, vane.Call{To: &to}, func(*vane.Signed) error {
			cancel()
			return nil
		}))
	})
}

func TestPrintingASignerDoesNotShowItsKey(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{NoVenue: true})
	require.NotContains(t, fmt.Sprintf("%+v %#v", w.Signer(0), w.Signer(0)), "PrivateKey{")
}
