package vane_test

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/testworld"
)

func TestAWholeLifeOnAnAwkwardNode(t *testing.T) {
	quirks := []string{"ignore-input", "catch-all-reverts", "unknown-tx-type", "inclusive-log-range", "syncing", "lagging-nonce=2", "collateral-returns-nothing"}
	for _, profile := range []string{"shannon", "mainnet"} {
		t.Run(profile, func(t *testing.T) {
			w := testworld.NewQuoted(t, devnet.Options{Profile: profile, Faults: quirks})
			agent := w.Armed("max_spread", "0.5", "max_price", "0.95")
			w.Advance(time.Hour)
			s := w.Status(agent)
			require.Equal(t, vane.StateArmed, s.State)
			require.Empty(t, s.Problems)
			require.GreaterOrEqual(t, s.Fills, uint32(12))
			require.Positive(t, s.Redemptions)

			exit, err := w.Dial().Agent(agent.Address).Exit(t.Context(), vane.ExitOptions{})
			require.NoError(t, err)
			require.False(t, exit.Done)
			require.Equal(t, s.Cash, exit.Withdrawn.Cash)
			require.Positive(t, exit.GasKept.Sign())
			s = w.Status(agent)
			require.Equal(t, []any{vane.StateWindingDown, true}, []any{s.State, s.Exiting})

			sent := w.Node.Sent.Load()
			w.Advance(exit.DueAt.Sub(w.Now()) + time.Minute)
			s = w.Status(agent)
			require.Equal(t, []any{vane.StateIdle, zero, zero}, []any{s.State, s.Equity, s.GasCredit})
			held, err := w.Owner.Balances(t.Context(), w.Owner.Account())
			require.NoError(t, err)
			require.Equal(t, amount("1000").Add(s.RealizedPnL), held.Collateral)

			exit, err = agent.Exit(t.Context(), vane.ExitOptions{})
			require.NoError(t, err)
			require.True(t, exit.Done)
			require.Equal(t, sent, w.Node.Sent.Load(), "a repeated exit has nothing to send")
		})
	}
}

func TestAReviewIsSetAsItWasShownAndOnlyOnce(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent, p := w.Funded(), testworld.Policy(t, "max_daily_loss", "7", "days", "3")
	review, err := agent.Review(t.Context(), p)
	require.NoError(t, err)
	w.Advance(time.Hour)
	require.NoError(t, agent.SetReviewed(t.Context(), review))
	s := w.Status(agent)
	require.Equal(t, []any{amount("7"), review.Policy.EndsAt}, []any{s.Policy.MaxDailyLoss, s.Policy.EndsAt})

	sent := w.Node.Sent.Load()
	require.ErrorContains(t, agent.SetReviewed(t.Context(), review), "has changed since it was read")
	review, err = w.Owner.Review(t.Context(), p)
	require.NoError(t, err)
	require.ErrorIs(t, agent.SetReviewed(t.Context(), review), vane.ErrInput)
	require.Equal(t, sent, w.Node.Sent.Load())
}

func TestAPolicyThatWasReadBeforeAnotherChangeIsRefused(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Funded()
	stale, err := agent.Policy(t.Context())
	require.NoError(t, err)
	tight := stale.Clone()
	tight.MaxDailyLoss = amount("7")
	review, err := agent.SetPolicy(t.Context(), tight)
	require.NoError(t, err)

	stale.MaxOpen = 2
	sent := w.Node.Sent.Load()
	_, err = agent.SetPolicy(t.Context(), stale)
	require.ErrorIs(t, err, vane.ErrRefused)
	require.ErrorContains(t, err, "has changed since it was read")
	require.Equal(t, sent, w.Node.Sent.Load())

	review.Policy.MaxOpen = 2
	require.NoError(t, errOf(agent.SetPolicy(t.Context(), review.Policy)))
	s := w.Status(agent)
	require.Equal(t, []any{amount("7"), 2, uint32(3)}, []any{s.Policy.MaxDailyLoss, s.Policy.MaxOpen, s.PolicyVersion})
}

func TestAccountsNeverUsedBeforeCanDoEverythingOnColdState(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	key, err := crypto.ToECDSA(crypto.Keccak256([]byte("newcomer")))
	require.NoError(t, err)
	w.Owner = w.Owner.As(vane.NewKeySigner(key))
	w.Refuses(vane.ErrRefused, w.Owner.Account().Hex(), func() error { return w.Owner.Faucet(t.Context(), amount("1")) })

	w.Chain().SetBalance(w.Owner.Account(), somnia.Coins(25))
	w.Fault("cold-state")
	agent := w.Armed()
	w.Fault("cold-state")
	out, err := agent.Withdraw(t.Context(), vane.Withdrawal{Cash: amount("10"), Gas: amount("1")})
	require.NoError(t, err)
	require.Equal(t, []vane.Amount{amount("10"), amount("1")}, []vane.Amount{out.Cash, out.Gas})
}

func TestShortfallsAreNamedBeforeAnythingIsSent(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent, ctx := w.Funded(), t.Context()
	owner := w.Owner.Account().Hex()
	w.Refuses(vane.ErrRefused, owner+" is 100 collateral short", func() error { return agent.Fund(ctx, amount("600"), amount("1")) })
	w.Refuses(vane.ErrRefused, "STT short", func() error { return agent.Fund(ctx, amount("1"), amount("10000")) })
	w.Refuses(vane.ErrRefused, "1 collateral short", func() error { return errOf(agent.Withdraw(ctx, vane.Withdrawal{Cash: amount("501")})) })
	w.Refuses(vane.ErrRefused, "1 gas credit short", func() error {
		return errOf(agent.Withdraw(ctx, vane.Withdrawal{Cash: amount("1"), Gas: amount("21")}))
	})
	w.Refuses(vane.ErrInput, "decimal places", func() error { return agent.Fund(ctx, amount("0.0000001"), zero) })

	hub := w.Deployment().Hub
	wei, err := amount("31.99").Units(18)
	require.NoError(t, err)
	w.Chain().SetBalance(hub, wei) // of which 20 is the agent's credit
	w.Refuses(vane.ErrRefused, hub.Hex()+" is 21.01 STT short", func() error { return agent.Arm(ctx) })
}

func TestMoneyIsNeverSentTowardSomethingThatIsNotAnAgent(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	require.NoError(t, w.Owner.Faucet(t.Context(), amount("10")))
	for _, address := range []common.Address{w.Signer(1).Address(), w.Deployment().Implementation} {
		w.Refuses(vane.ErrNoAgent, "is not an agent", func() error { return w.Owner.Agent(address).Fund(t.Context(), amount("1"), amount("1")) })
		w.Refuses(vane.ErrInput, "is not a hub", func() error { return errOf(w.Owner.Hub(t.Context(), address)) })
	}
}

func TestACloneThatTheFactoryDidNotMakeIsNotFunded(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	genuine, forged := w.Funded().Address, common.HexToAddress("0xf0f0")
	require.NoError(t, w.Chain().Do(func(s *somnia.System) error {
		s.SetCode(forged, s.Code(genuine))
		s.SetStorage(forged, common.Hash{}, s.Storage(genuine, common.Hash{})) // the owner
		return nil
	}))
	w.Refuses(vane.ErrNoAgent, "not made by the factory", func() error { return w.Owner.Agent(forged).Fund(t.Context(), amount("1"), amount("1")) })
}

func TestAChainWithoutThePrecompileIsNeverReportedAsArmed(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Faults: []string{"no-precompile"}})
	agent := w.Funded()
	w.Refuses(vane.ErrRefused, "hub_stalled", func() error { return agent.Arm(t.Context()) })
	require.Equal(t, vane.StateIdle, w.Status(agent).State)
}

func TestAnOwnersAddressIsEnoughToFindEveryAgent(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	ctx, owner, reader := t.Context(), w.Owner.Account(), w.Dial().As(nil)
	require.ErrorIs(t, errOf(reader.FindAgent(ctx, owner, "")), vane.ErrNoAgent)
	create := func(name string) error {
		_, _, err := w.Owner.Create(ctx, name, policy(t))
		return err
	}
	require.NoError(t, create("first"))
	only, err := reader.FindAgent(ctx, owner, "")
	require.NoError(t, err)
	require.Equal(t, "first", only.Name)

	require.NoError(t, create("second"))
	w.Refuses(vane.ErrRefused, "already has an agent", func() error { return create("second") })
	w.Refuses(vane.ErrInput, "cannot name an agent", func() error { return create("0xbad") })
	agents, err := reader.Agents(ctx, owner)
	require.NoError(t, err)
	require.Len(t, agents, 2)
	require.ErrorIs(t, errOf(reader.FindAgent(ctx, owner, "")), vane.ErrAmbiguous)
	require.ErrorContains(t, errOf(reader.FindAgent(ctx, owner, "secnod")), `did you mean "second"`)
}

func TestTheOwnerTakesEveryKindOfAssetWithTheHubAndVenueBroken(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual()
	bought := w.Trade(agent, buy(vane.Up, "5"))
	w.Chain().SetBalance(agent.Address, somnia.Coins(2))
	require.NoError(t, w.Chain().Do(func(s *somnia.System) error {
		for _, broken := range []common.Address{w.Deployment().Hub, w.Venue().Addresses().Module, bought.Market.Pool, bought.Market.Address} {
			s.SetCode(broken, common.FromHex("0x5f5ffd"))
		}
		return nil
	}))
	require.Contains(t, problems(w.Status(agent)), vane.ProblemHubBroken)

	out, err := agent.Withdraw(t.Context(), vane.Withdrawal{AllCash: true, Tokens: true})
	require.NoError(t, err)
	require.Equal(t, amount("500").Sub(bought.Cash), out.Cash)
	require.Len(t, out.Tokens, 1)
	require.Equal(t, bought.Quantity, out.Tokens[0].Quantity)
	require.NoError(t, agent.Rescue(t.Context(), common.Address{}))
	require.Zero(t, w.Chain().Balance(agent.Address).Sign())
}

func TestAnExitCanSellAndMerge(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual()
	w.Trade(agent, vane.Order{Op: vane.Mint, Quantity: amount("10")})
	w.Trade(agent, buy(vane.Down, "5"))
	w.Trade(agent, bid)
	exit, err := agent.Exit(t.Context(), vane.ExitOptions{Sell: true})
	require.NoError(t, err)
	require.Empty(t, exit.Notes)
	require.True(t, exit.Done)
	require.Equal(t, amount("500").Add(w.Status(agent).RealizedPnL), exit.Withdrawn.Cash)
}

func TestAnyoneCanSettleWhatNoWakeCameFor(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual()
	w.Trade(agent, vane.Order{Op: vane.Mint, Quantity: amount("10")})
	w.Trade(agent, bid)
	w.Fault("drop-wakes=1")
	w.Advance(30 * time.Minute)
	require.Subset(t, problems(w.Status(agent)), []vane.ProblemKind{vane.ProblemSilence, vane.ProblemOverdue})

	w.Fault("cold-state")
	entries, err := w.Owner.As(w.Signer(3)).Agent(agent.Address).Settle(t.Context())
	require.NoError(t, err)
	require.Equal(t, vane.EntrySettled, entries[len(entries)-1].Kind)
	require.Empty(t, w.Status(agent).Open)
}

func TestUnsignedTransactionsWorkWhenSentElsewhere(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Funded()
	sent := w.Node.Sent.Load()
	err := w.Owner.As(vane.Unsigned(w.Owner.Account())).Agent(agent.Address).Fund(t.Context(), amount("7"), amount("1"))
	unsigned, ok := errors.AsType[*vane.UnsignedError](err)
	require.True(t, ok, err)
	require.Equal(t, sent, w.Node.Sent.Load())

	encoded, err := json.Marshal(unsigned.Transactions)
	require.NoError(t, err)
	var transactions []vane.Transaction
	require.NoError(t, json.Unmarshal(encoded, &transactions))
	require.Len(t, transactions, 3)
	sendElsewhere(w, transactions)
	s := w.Status(agent)
	require.Equal(t, []vane.Amount{amount("507"), amount("21")}, []vane.Amount{s.Cash, s.GasCredit})
}

func sendElsewhere(w *testworld.World, transactions []vane.Transaction) {
	for _, tx := range transactions {
		receipt, err := w.Chain().Send(somnia.Msg{From: tx.From, To: tx.To, Data: tx.Data, Value: tx.Value.ToInt(), Gas: tx.Gas})
		require.NoError(w, err)
		require.NoError(w, receipt.Err())
	}
}

func TestAnUnsignedExitSellsOnlyWhatItsMergeLeaves(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual()
	w.Trade(agent, vane.Order{Op: vane.Mint, Quantity: amount("3")})
	w.Trade(agent, buy(vane.Up, "1"))
	_, err := w.Owner.As(vane.Unsigned(w.Owner.Account())).Agent(agent.Address).Exit(t.Context(), vane.ExitOptions{Sell: true})
	unsigned, ok := errors.AsType[*vane.UnsignedError](err)
	require.True(t, ok, err)
	sendElsewhere(w, unsigned.Transactions)
	require.Zero(t, w.Status(agent).Equity)
}

func TestAnAgentCanStartInTheGapBetweenTwoWindows(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Profile: "mainnet"})
	agent := w.Funded("max_price", "0.95", "max_spread", "0.5")
	// The venue is sometimes late with the next market.
	for open := true; open; {
		w.NextWindow(0)
		markets, err := w.Owner.Markets(t.Context(), policy(t).Series...)
		require.NoError(t, err)
		open = len(markets) > 0
	}

	require.Empty(t, unwell(t, w.Dial().Doctor(t.Context())))
	alone, err := w.Dial().Review(t.Context(), policy(t))
	require.NoError(t, err)
	require.NoError(t, agent.Arm(t.Context()))
	own, err := agent.Review(t.Context(), policy(t))
	require.NoError(t, err)
	require.Equal(t, alone.Estimate, own.Estimate, "an agent does not share costs with itself")
	w.Advance(time.Minute)
	require.EqualValues(t, 1, w.Status(agent).Fills)
}
