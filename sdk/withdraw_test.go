package vane_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

func TestAnUnsignedWithdrawalFindsWhatALaggingNodeDoesNotShow(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Funded()
	_, err := agent.Withdraw(t.Context(), vane.Withdrawal{AllCash: true})
	require.NoError(t, err)
	// These clients see no block after this one, so each may accept a lagging answer, which shows no cash.
	keyless := make([]*vane.Agent, 24)
	for i := range keyless {
		keyless[i] = w.Dial().As(vane.Unsigned(w.Owner.Account())).Agent(agent.Address)
		_, err := keyless[i].Deployment(t.Context())
		require.NoError(t, err)
	}
	w.Fault("lagging-state=10s")
	w.Advance(time.Minute)
	require.NoError(t, agent.Fund(t.Context(), vane.MustAmount("10"), vane.Amount{}))

	withdrawals := []vane.Withdrawal{{AllCash: true}, {Cash: vane.MustAmount("10")}}
	for i, agent := range keyless {
		_, err := agent.Withdraw(t.Context(), withdrawals[i%2])
		require.ErrorAs(t, err, new(*vane.UnsignedError))
	}
}

func TestAnUnsignedTransactionHasTheNextNonceThoughANodeLags(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	keyless := make([]*vane.Client, 12)
	for i := range keyless {
		keyless[i] = w.Dial().As(vane.Unsigned(w.Address(3)))
		_, err := keyless[i].Deployment(t.Context())
		require.NoError(t, err)
	}
	w.Fault("lagging-state=10s")
	w.Advance(time.Minute)
	require.NoError(t, w.Owner.As(w.Signer(3)).Faucet(t.Context(), vane.MustAmount("1")))

	for _, client := range keyless {
		var unsigned *vane.UnsignedError
		require.ErrorAs(t, client.Faucet(t.Context(), vane.MustAmount("1")), &unsigned)
		require.EqualValues(t, 1, unsigned.Transactions[0].Nonce)
	}
}
