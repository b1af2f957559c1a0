package vane_test

import (
	"encoding/json"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

func TestOrdersReportWhatTheBalancesShow(t *testing.T) {
	for _, profile := range []string{"shannon", "mainnet"} {
		t.Run(profile, func(t *testing.T) {
			w := testworld.NewQuoted(t, devnet.Options{Profile: profile})
			agent := w.Manual("stake", "400")
			preview, err := agent.DryRun(t.Context(), buy(vane.Down, "5"))
			require.NoError(t, err)
			require.Zero(t, w.Status(agent).Fills)

			filled := w.Trade(agent, buy(vane.Down, "5"))
			require.Equal(t, vane.Filled, filled.Outcome)
			require.Equal(t, preview.Cash, filled.Cash)
			require.Equal(t, filled.Market.Book.Bid(vane.Up).Opposite(), filled.Price, "Down costs one minus Up's bid")
			require.Equal(t, amount("500").Sub(filled.Cash), w.Status(agent).Cash)

			top := filled.Market.Book.Asks[0]
			partial := w.Trade(agent, vane.Order{Op: vane.Buy, Side: vane.Up, Price: top.Price, Quantity: top.Quantity.Add(amount("1"))})
			require.Equal(t, []any{vane.Partial, top.Quantity}, []any{partial.Outcome, partial.Quantity})

			resting := w.Trade(agent, bid)
			require.Equal(t, []any{vane.Resting, amount("0.5")}, []any{resting.Outcome, w.Status(agent).Escrow})
			require.NotEmpty(t, resting.OrderID)
			require.Equal(t, vane.Cancelled, w.Trade(agent, vane.Order{Op: vane.Cancel, OrderID: resting.OrderID}).Outcome)
			require.Zero(t, w.Status(agent).Escrow)

			require.Equal(t, filled.Quantity, w.Trade(agent, vane.Order{Op: vane.Merge, All: true}).Cash)
			require.Equal(t, vane.Filled, w.Trade(agent, vane.Order{Op: vane.Sell, Side: vane.Up, All: true, Slippage: price("0.1")}).Outcome)
			require.Empty(t, w.Status(agent).Open)
		})
	}
}

func TestARefusedSaleFromASetSaysWhereItsLimitComesFrom(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual("max_price", "0.1")
	w.Trade(agent, vane.Order{Op: vane.Mint, Quantity: amount("2")})
	_, err := agent.Trade(t.Context(), vane.Order{Op: vane.Sell, Side: vane.Up, Quantity: amount("2")})
	require.ErrorContains(t, err, "limit (0.9: ")
	require.ErrorContains(t, err, "1 less max_price")
}

func TestARefusalNamesTheLimitAndTheRoom(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual("stake", "5")
	w.Trade(agent, vane.Order{Op: vane.Mint, Quantity: amount("4")})
	for want, order := range map[vane.RefusedError]vane.Order{
		{Reason: vane.ReasonWindowLimit, Limit: amount("5"), Room: amount("1")}: {Op: vane.Mint, Quantity: amount("2")},
		{Reason: vane.ReasonNoFill}:                          {Op: vane.Buy, Side: vane.Down, Price: price("0.01"), Quantity: amount("1")},
		{Reason: vane.ReasonOffGrid, Limit: amount("0.001")}: {Op: vane.Buy, Side: vane.Up, Price: price("0.0105"), Quantity: amount("1")},
		{Reason: vane.ReasonNotHeld, Room: amount("4")}:      {Op: vane.Sell, Side: vane.Up, Quantity: amount("9")},
		{Reason: vane.ReasonNotInPolicy}:                     {Op: vane.Mint, Asset: "eth", Quantity: amount("1")},
		{Reason: vane.ReasonUnknownOrder}:                    {Op: vane.Cancel},
	} {
		w.Refuses(vane.ErrRefused, string(want.Reason), func() error {
			trade, err := agent.Trade(t.Context(), order)
			require.Equal(t, []any{vane.Refused, &want}, []any{trade.Outcome, trade.Refusal})
			return err
		})
	}
}

func TestAnOrderThatContradictsItselfSendsNothing(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual()
	for want, order := range map[string]vane.Order{
		"the operation":    {Op: "steal"},
		"side must be":     {Op: vane.Buy, Cash: amount("1")},
		"exactly one size": {Op: vane.Buy, Side: vane.Up, Cash: amount("1"), Quantity: amount("1")},
		"in contracts":     {Op: vane.Buy, Side: vane.Up, All: true},
		"decimal places":   buy(vane.Up, "1.0000001"),
		"negative":         {Op: vane.Mint, Quantity: zero.Sub(amount("1"))},
		"not an order id":  {Op: vane.Cancel, OrderID: "0"},
	} {
		w.Refuses(vane.ErrInput, want, func() error { return errOf(agent.Trade(t.Context(), order)) })
	}
}

func TestAnOperatorTradesAndDoesNothingElse(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent, ctx := w.Manual(), t.Context()
	operator := w.Owner.As(w.Signer(1)).Agent(agent.Address)
	attempt := func() error { return errOf(operator.Trade(ctx, buy(vane.Up, "1"))) }
	w.Refuses(vane.ErrRefused, "Unauthorized", attempt)
	require.NoError(t, agent.AddOperator(ctx, w.Signer(1).Address()))
	require.NoError(t, attempt())
	w.Refuses(vane.ErrRefused, "only the agent's owner", func() error { return errOf(operator.Withdraw(ctx, vane.Withdrawal{AllCash: true})) })
	require.NoError(t, agent.RemoveOperator(ctx, w.Signer(1).Address()))
	w.Refuses(vane.ErrRefused, "Unauthorized", attempt)
}

func TestOrdersAtOnceEachLandOnceAndPassNoLimit(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Faults: []string{"lagging-nonce=3"}})
	agent := w.Manual("stake", "5")
	errs := make([]error, 8)
	var group sync.WaitGroup
	for i := range errs {
		group.Go(func() { errs[i] = errOf(agent.Trade(t.Context(), vane.Order{Op: vane.Mint, Quantity: amount("1")})) })
	}
	group.Wait()
	refused := 0
	for _, err := range errs {
		if err != nil {
			require.ErrorContains(t, err, "window_limit")
			refused++
		}
	}
	require.Equal(t, 3, refused)
	require.Equal(t, amount("5"), w.Status(agent).Positions)
	require.NoError(t, agent.Disarm(t.Context()), "a refused order leaves no gap")
}

func TestAStoredOrderIsFinishedAfterACrashAndBuysOnce(t *testing.T) {
	for _, sentBeforeCrash := range []bool{false, true} {
		w := testworld.NewQuoted(t, devnet.Options{})
		agent, ctx := w.Manual(), t.Context()
		w.NextWindow(30 * time.Second)
		var stored struct {
			Ticket *vane.Ticket
			Signed *vane.Signed
		}
		trips := w.Node.Count(func() {
			var err error
			stored.Ticket, err = agent.Ticket(ctx, buy(vane.Up, "5"))
			require.NoError(t, err)
			stored.Signed, err = w.Owner.Prepare(ctx, stored.Ticket.Call())
			require.NoError(t, err)
			if sentBeforeCrash {
				require.NoError(t, w.Owner.Broadcast(ctx, stored.Signed))
			}
		})
		require.LessOrEqual(t, trips, 4)
		encoded, err := json.Marshal(stored)
		require.NoError(t, err)

		stored.Ticket, stored.Signed = nil, nil
		require.NoError(t, json.Unmarshal(encoded, &stored))
		restarted := w.Dial()
		err = restarted.Broadcast(ctx, stored.Signed)
		require.Equal(t, sentBeforeCrash, errors.Is(err, vane.ErrUnknownOutcome), err)
		receipt, err := restarted.Wait(ctx, stored.Signed)
		require.NoError(t, err)
		trade, err := restarted.Agent(agent.Address).Traded(ctx, stored.Ticket, receipt)
		require.NoError(t, err)
		require.Equal(t, []any{vane.Filled, uint32(1)}, []any{trade.Outcome, w.Status(agent).Fills})
	}
}

func TestAnOrderThatRevertsOnChainIsStillNamed(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent, ctx := w.Manual(), t.Context()
	ticket, err := agent.Ticket(ctx, buy(vane.Up, "5"))
	require.NoError(t, err)
	receipt, err := send.Of(w.Owner).SendKept(ctx, ticket.Call(), func(*vane.Signed) error {
		w.Advance(5 * time.Minute)
		return nil
	})
	require.ErrorContains(t, err, "market_closed")
	require.True(t, receipt.Reverted)
}

func TestTheVenuesRevertsAreShownEvenWhenUnknown(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual()
	for fault, want := range map[string]string{"orders-revert-unknown": "unknown error 0x", "orders-revert-empty": "no data"} {
		w.Fault(fault)
		w.Refuses(vane.ErrRefused, want, func() error { return errOf(agent.Trade(t.Context(), buy(vane.Up, "1"))) })
		w.Fault(fault + "=off")
	}
	w.Refuses(vane.ErrRefused, "FaucetCapExceeded(); ask for at most", func() error { return w.Owner.Faucet(t.Context(), amount("10001")) })
}

func TestTheTightestSlippageBindsAndThePolicyBindsThat(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual()
	for want, change := range map[string]func(*vane.Order){
		"0.02":  func(*vane.Order) {},
		"0.05":  func(o *vane.Order) { o.Slippage = price("0.05") },
		"0.003": func(o *vane.Order) { o.Slippage, o.SlippageTicks = price("0.05"), 3 },
		"0":     func(o *vane.Order) { o.SlippageShare, o.SlippageTicks = price("0.001"), 3 },
	} {
		order := buy(vane.Down, "5")
		change(&order)
		ticket, err := agent.Ticket(t.Context(), order)
		require.NoError(t, err)
		require.Equal(t, want, (ticket.Order.Price - ticket.Market.Book.Ask(vane.Down)).String())
	}
	ticket, err := agent.Ticket(t.Context(), vane.Order{Op: vane.Buy, Side: vane.Up, Quantity: amount("1"), Slippage: price("0.9")})
	require.NoError(t, err)
	require.Equal(t, price("0.99"), ticket.Order.Price)
}
