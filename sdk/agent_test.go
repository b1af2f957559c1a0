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
)

func TestAWholeLifeOnAnAwkwardNode(t *testing.T) {
	quirks := []string{"ignore-input", "catch-all-reverts", "unknown-tx-type", "inclusive-log-range", "syncing", "lagging-nonce=2", "collateral-returns-nothing"}
	for _, profile := range []string{"shannon", "mainnet"} {
		t.Run(profile, func(t *testing.T) {
			w := newWorld(t, devnet.Options{Profile: profile, Faults: quirks})
			agent := w.armed("max_price", "0.95")
			w.net.Advance(time.Hour)
			s := w.status(agent)
			require.Equal(t, vane.StateArmed, s.State)
			require.Empty(t, s.Problems)
			require.GreaterOrEqual(t, s.Fills, uint32(12))
			require.Positive(t, s.Redemptions)

			exit, err := w.dial().Agent(agent.Address).Exit(t.Context(), vane.ExitOptions{})
			require.NoError(t, err)
			require.False(t, exit.Done)
			require.Equal(t, s.Cash, exit.Withdrawn.Cash)
			require.Positive(t, exit.GasKept.Sign())
			require.Equal(t, vane.StateWindingDown, w.status(agent).State)

			w.net.Advance(exit.DueAt.Sub(w.net.Now()) + time.Minute)
			exit, err = agent.Exit(t.Context(), vane.ExitOptions{})
			require.NoError(t, err)
			require.True(t, exit.Done)
			s = w.status(agent)
			require.Equal(t, []any{vane.StateIdle, zero, zero}, []any{s.State, s.Equity, s.GasCredit})
			held, err := w.owner.Balances(t.Context(), w.owner.Account())
			require.NoError(t, err)
			require.Equal(t, amount("1000").Add(s.RealizedPnL), held.Collateral)

			sent := w.sent.Load()
			require.NoError(t, errOf(agent.Exit(t.Context(), vane.ExitOptions{})))
			require.Equal(t, sent, w.sent.Load(), "a repeated exit has nothing to send")
		})
	}
}

func TestAccountsNeverUsedBeforeCanDoEverythingOnColdState(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	key, err := crypto.ToECDSA(crypto.Keccak256([]byte("newcomer")))
	require.NoError(t, err)
	w.owner = w.owner.As(vane.NewKeySigner(key))
	w.refuses(vane.ErrRefused, w.owner.Account().Hex(), func() error { return w.owner.Faucet(t.Context(), amount("1")) })

	w.net.Chain().SetBalance(w.owner.Account(), somnia.Coins(25))
	w.fault("cold-state")
	agent := w.armed()
	w.fault("cold-state")
	out, err := agent.Withdraw(t.Context(), vane.Withdrawal{Cash: amount("10"), Gas: amount("1")})
	require.NoError(t, err)
	require.Equal(t, []vane.Amount{amount("10"), amount("1")}, []vane.Amount{out.Cash, out.Gas})
}

func TestShortfallsAreNamedBeforeAnythingIsSent(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent, ctx := w.funded(), t.Context()
	owner := w.owner.Account().Hex()
	w.refuses(vane.ErrRefused, owner+" is 100 collateral short", func() error { return agent.Fund(ctx, amount("600"), amount("1")) })
	w.refuses(vane.ErrRefused, "STT short", func() error { return agent.Fund(ctx, amount("1"), amount("10000")) })
	w.refuses(vane.ErrRefused, "1 collateral short", func() error { return errOf(agent.Withdraw(ctx, vane.Withdrawal{Cash: amount("501")})) })
	w.refuses(vane.ErrRefused, "1 gas credit short", func() error {
		return errOf(agent.Withdraw(ctx, vane.Withdrawal{Cash: amount("1"), Gas: amount("21")}))
	})
	w.refuses(vane.ErrInput, "decimal places", func() error { return agent.Fund(ctx, amount("0.0000001"), zero) })

	hub := w.net.Deployment().Hub
	wei, err := amount("31.99").Units(18)
	require.NoError(t, err)
	w.net.Chain().SetBalance(hub, wei)
	w.refuses(vane.ErrRefused, hub.Hex()+" is 0.01 STT short", func() error { return agent.Arm(ctx) })
}

func TestMoneyIsNeverSentTowardSomethingThatIsNotAnAgent(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	require.NoError(t, w.owner.Faucet(t.Context(), amount("10")))
	for _, address := range []common.Address{w.signer(1).Address(), w.net.Deployment().Implementation} {
		w.refuses(vane.ErrNoAgent, "is not an agent", func() error { return w.owner.Agent(address).Fund(t.Context(), amount("1"), amount("1")) })
		w.refuses(vane.ErrInput, "is not a hub", func() error { return errOf(w.owner.Hub(t.Context(), address)) })
	}
}

func TestACloneThatTheFactoryDidNotMakeIsNotFunded(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	genuine, forged := w.funded().Address, common.HexToAddress("0xf0f0")
	require.NoError(t, w.net.Chain().Do(func(s *somnia.System) error {
		s.SetCode(forged, s.Code(genuine))
		s.SetStorage(forged, common.Hash{}, s.Storage(genuine, common.Hash{})) // the owner
		return nil
	}))
	w.refuses(vane.ErrNoAgent, "not made by the factory", func() error { return w.owner.Agent(forged).Fund(t.Context(), amount("1"), amount("1")) })
}

func TestAChainWithoutThePrecompileIsNeverReportedAsArmed(t *testing.T) {
	w := newWorld(t, devnet.Options{Faults: []string{"no-precompile"}})
	agent := w.funded()
	w.refuses(vane.ErrRefused, "vane doctor", func() error { return agent.Arm(t.Context()) })
	require.Equal(t, vane.StateIdle, w.status(agent).State)
}

func TestAnOwnersAddressIsEnoughToFindEveryAgent(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	ctx, owner, reader := t.Context(), w.owner.Account(), w.dial().As(nil)
	require.ErrorIs(t, errOf(reader.FindAgent(ctx, owner, "")), vane.ErrNoAgent)
	create := func(name string) error {
		_, _, err := w.owner.Create(ctx, name, policy(t))
		return err
	}
	require.NoError(t, create("first"))
	only, err := reader.FindAgent(ctx, owner, "")
	require.NoError(t, err)
	require.Equal(t, "first", only.Name)

	require.NoError(t, create("second"))
	w.refuses(vane.ErrRefused, "already has an agent", func() error { return create("second") })
	w.refuses(vane.ErrInput, "cannot name an agent", func() error { return create("0xbad") })
	agents, err := reader.Agents(ctx, owner)
	require.NoError(t, err)
	require.Len(t, agents, 2)
	require.ErrorIs(t, errOf(reader.FindAgent(ctx, owner, "")), vane.ErrAmbiguous)
	require.ErrorContains(t, errOf(reader.FindAgent(ctx, owner, "secnod")), `did you mean "second"`)
}

func TestTheOwnerTakesEveryKindOfAssetWithTheHubAndVenueBroken(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.manual()
	bought := w.trade(agent, buy(vane.Up, "5"))
	w.net.Chain().SetBalance(agent.Address, somnia.Coins(2))
	require.NoError(t, w.net.Chain().Do(func(s *somnia.System) error {
		for _, broken := range []common.Address{w.net.Deployment().Hub, w.net.Venue().Addresses().Module, bought.Market.Pool, bought.Market.Address} {
			s.SetCode(broken, common.FromHex("0x5f5ffd"))
		}
		return nil
	}))
	require.Contains(t, problems(w.status(agent)), vane.ProblemHubBroken)

	out, err := agent.Withdraw(t.Context(), vane.Withdrawal{AllCash: true, Tokens: true})
	require.NoError(t, err)
	require.Equal(t, amount("500").Sub(bought.Cash), out.Cash)
	require.Len(t, out.Tokens, 1)
	require.Equal(t, bought.Quantity, out.Tokens[0].Quantity)
	require.NoError(t, agent.Rescue(t.Context(), common.Address{}))
	require.Zero(t, w.net.Chain().Balance(agent.Address).Sign())
}

func TestAnExitCanSellAndMerge(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.manual()
	w.trade(agent, vane.Order{Op: vane.Mint, Quantity: amount("10")})
	w.trade(agent, buy(vane.Down, "5"))
	w.trade(agent, bid)
	exit, err := agent.Exit(t.Context(), vane.ExitOptions{Sell: true})
	require.NoError(t, err)
	require.Empty(t, exit.Notes)
	require.True(t, exit.Done)
	require.Equal(t, amount("500").Add(w.status(agent).RealizedPnL), exit.Withdrawn.Cash)
}

func TestAnyoneCanSettleWhatNoWakeCameFor(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.manual()
	w.trade(agent, vane.Order{Op: vane.Mint, Quantity: amount("10")})
	w.trade(agent, bid)
	w.fault("drop-wakes=1")
	w.net.Advance(30 * time.Minute)
	require.Subset(t, problems(w.status(agent)), []vane.ProblemKind{vane.ProblemSilence, vane.ProblemOverdue})

	w.fault("cold-state")
	entries, err := w.owner.As(w.signer(3)).Agent(agent.Address).Settle(t.Context())
	require.NoError(t, err)
	require.Equal(t, vane.EntrySettled, entries[len(entries)-1].Kind)
	require.Empty(t, w.status(agent).Open)
}

func TestUnsignedTransactionsWorkWhenSentElsewhere(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.funded()
	sent := w.sent.Load()
	err := w.owner.As(vane.Unsigned(w.owner.Account())).Agent(agent.Address).Fund(t.Context(), amount("7"), amount("1"))
	unsigned, ok := errors.AsType[*vane.UnsignedError](err)
	require.True(t, ok, err)
	require.Equal(t, sent, w.sent.Load())

	encoded, err := json.Marshal(unsigned.Transactions)
	require.NoError(t, err)
	var transactions []vane.Transaction
	require.NoError(t, json.Unmarshal(encoded, &transactions))
	require.Len(t, transactions, 3)
	w.sendElsewhere(transactions)
	s := w.status(agent)
	require.Equal(t, []vane.Amount{amount("507"), amount("21")}, []vane.Amount{s.Cash, s.GasCredit})
}

func (w *world) sendElsewhere(transactions []vane.Transaction) {
	for _, tx := range transactions {
		receipt, err := w.net.Chain().Send(somnia.Msg{From: tx.From, To: tx.To, Data: tx.Data, Value: tx.Value.ToInt(), Gas: tx.Gas})
		require.NoError(w, err)
		require.NoError(w, receipt.Err())
	}
}

func TestAnUnsignedExitSellsOnlyWhatItsMergeLeaves(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.manual()
	w.trade(agent, vane.Order{Op: vane.Mint, Quantity: amount("3")})
	w.trade(agent, buy(vane.Up, "1"))
	_, err := w.owner.As(vane.Unsigned(w.owner.Account())).Agent(agent.Address).Exit(t.Context(), vane.ExitOptions{Sell: true})
	unsigned, ok := errors.AsType[*vane.UnsignedError](err)
	require.True(t, ok, err)
	w.sendElsewhere(unsigned.Transactions)
	require.Zero(t, w.status(agent).Equity)
}

func TestAnAgentCanStartInTheGapBetweenTwoWindows(t *testing.T) {
	w := newWorld(t, devnet.Options{Profile: "mainnet"})
	agent := w.funded("max_price", "0.95")
	// The venue is sometimes late with the next market.
	for open := true; open; {
		w.toWindow(0)
		markets, err := w.owner.Markets(t.Context(), policy(t).Series...)
		require.NoError(t, err)
		open = len(markets) > 0
	}

	require.Empty(t, unwell(t, w.dial().Doctor(t.Context())))
	alone, err := w.dial().Review(t.Context(), policy(t))
	require.NoError(t, err)
	require.NoError(t, agent.Arm(t.Context()))
	own, err := agent.Review(t.Context(), policy(t))
	require.NoError(t, err)
	require.Equal(t, alone.Estimate, own.Estimate, "an agent does not share costs with itself")
	w.net.Advance(time.Minute)
	require.EqualValues(t, 1, w.status(agent).Fills)
}
