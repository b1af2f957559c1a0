package vane_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/release1"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/sdk/remedy"
	"github.com/vane/vane/test/saved"
	"github.com/vane/vane/test/testworld"
)

// release1World opens the chain that release 1 saved. This build's contracts are deployed beside that release's.
func release1World(t *testing.T) *testworld.World {
	return testworld.New(t, devnet.Options{Seed: saved.Release1Seed, StateFile: filepath.Join(saved.Release1(t), "chain.gz")})
}

// onlyRelease1 is such a network before anybody has deployed the present release, as a saved profile names it.
func onlyRelease1(t *testing.T) *testworld.World {
	w := release1World(t)
	require.NoError(t, w.Chain().Do(func(s *somnia.System) error {
		s.SetCode(w.Factory, nil)
		return nil
	}))
	w.Network.Factory = release1.DevnetFactory
	w.Owner = w.Dial()
	return w
}

func named(w *testworld.World, name string) *vane.Agent {
	agent, err := w.Owner.FindAgent(w.Context(), common.Address{}, name)
	require.NoError(w, err)
	return agent
}

func wallet(w *testworld.World, c *vane.Client) vane.Amount {
	held, err := w.Owner.Balances(w.Context(), c.Account())
	require.NoError(w, err)
	return held.Collateral
}

func TestRelease1IsVerifiedAndRead(t *testing.T) {
	for release, open := range map[int]func(*testing.T) *testworld.World{1: onlyRelease1, vane.Release: release1World} {
		w, ctx := open(t), t.Context()
		require.NoError(t, w.Owner.Verify(ctx))
		d, err := w.Owner.Deployment(ctx)
		require.NoError(t, err)
		require.Equal(t, release, d.Release)

		ladder := w.Status(named(w, "ladder"))
		require.Equal(t, []any{1, vane.StateArmed, "ladder", price("0.01")}, []any{ladder.Release, ladder.State, ladder.Policy.Strategy, ladder.Policy.MinSalePrice})
		require.True(t, ladder.Open[0].Orders[0].Live)
		require.Equal(t, []vane.Problem{{Kind: vane.ProblemLowRunway, Message: "the gas credit of 9.6598 lasts about 20.6 hours", Remedy: remedy.Migrate}}, ladder.Problems)

		fixed := named(w, "fixed")
		before := addsUp(w, fixed)
		require.Equal(t, "down", w.Status(fixed).Policy.Params["side"])
		w.Advance(30 * time.Minute)
		require.Greater(t, addsUp(w, fixed).Totals.Fills, before.Totals.Fills, "it trades on")
		days, err := fixed.Days(ctx, 0)
		require.NoError(t, err)
		require.Equal(t, w.Status(fixed).RealizedPnL, days[0].RealizedPnL)
		for _, check := range w.Owner.Doctor(ctx, fixed.Address) {
			require.NotEqual(t, vane.CheckFail, check.Result, check.Detail)
		}
	}
}

func TestASavedFactoryOfRelease1GivesWayToTheSharedDeployment(t *testing.T) {
	w := release1World(t)
	w.Network.Factory = release1.DevnetFactory
	w.Owner = w.Dial()
	created := w.Funded()
	agents, err := w.Dial().Agents(t.Context(), w.Owner.Account())
	require.NoError(t, err)
	require.Len(t, agents, 4)
	require.Equal(t, []any{true, false, created.Address}, []any{agents[2].Earlier, agents[3].Earlier, agents[3].Address})
}

func TestEveryParameterOfRelease1MeansTheSameToday(t *testing.T) {
	w := release1World(t)
	earlier, err := named(w, "fixed").Deployment(t.Context())
	require.NoError(t, err)
	require.Len(t, earlier.Strategies, 5)
	for _, old := range earlier.Strategies {
		present, err := w.Owner.Strategy(t.Context(), old.Name)
		require.NoError(t, err)
		for _, p := range old.Parameters {
			require.True(t, slices.ContainsFunc(present.Parameters, func(q vane.Parameter) bool {
				return q.Name == p.Name && q.Unit == p.Unit && q.Min <= p.Min && q.Max >= p.Max && slices.Equal(q.Choices, p.Choices)
			}), "%s of %s", p.Name, old.Name)
		}
	}
}

func TestNothingNewStartsOnRelease1(t *testing.T) {
	w, ctx := onlyRelease1(t), t.Context()
	agent := named(w, "manual")
	hub, err := w.Owner.Hub(ctx, common.Address{})
	require.NoError(t, err)
	gate, err := bonds.Open(ctx, w.Owner.As(w.Signer(2)), agent.Address)
	require.NoError(t, err)
	for _, refused := range []func() error{
		func() error { _, _, err := w.Owner.Create(ctx, "new", testworld.Policy(t)); return err },
		func() error { return errOf(agent.SetPolicy(ctx, testworld.Policy(t))) },
		func() error { return agent.Fund(ctx, amount("1"), amount("1")) },
		func() error { return agent.Arm(ctx) },
		func() error { return agent.Resume(ctx) },
		func() error { return agent.AddOperator(ctx, w.Signer(5).Address()) },
		func() error { return errOf(agent.Trade(ctx, buy(vane.Up, "1"))) },
		func() error { return errOf(agent.MoveHub(ctx, w.Hub)) },
		func() error { return hub.Supply(ctx, amount("1")) },
		func() error { return hub.Revive(ctx) },
		func() error { return errOf(w.Owner.Deploy(ctx, vane.DeployOptions{HubOnly: true})) },
		func() error { return errOf(bonds.Publish(ctx, w.Owner, agent.Address, bonds.Rules{})) },
		func() error { return errOf(gate.Lock(ctx, amount("1"), 0)) },
		func() error { return errOf(gate.Trade(ctx, buy(vane.Up, "1"))) },
	} {
		w.Refuses(vane.ErrEarlierRelease, "release 1", refused)
		require.Equal(t, remedy.Migrate, remedy.Of(refused()))
	}
	w.Refuses(vane.ErrRefused, "no deployment of release 2", func() error { return errOf(agent.Migrate(ctx, vane.MigrateOptions{})) })
}

func TestEverybodyLeavesRelease1Whole(t *testing.T) {
	w, ctx := release1World(t), t.Context()
	agents, err := w.Owner.Agents(ctx, w.Owner.Account())
	require.NoError(t, err)
	manual, oldHub, before := agents[2].Address, w.Status(agents[0]).Hub.Address, wallet(w, w.Owner)

	// This client knows nothing of the old factory.
	w.Network.Factory = w.Factory
	owner := w.Dial()
	require.NoError(t, owner.Agent(manual).RemoveOperator(ctx, w.Signer(1).Address()))
	var cash, gas, results vane.Amount
	for _, wait := range []time.Duration{0, 2 * time.Hour} {
		w.Advance(wait)
		for _, agent := range agents {
			exit, err := owner.Agent(agent.Address).Exit(ctx, vane.ExitOptions{Sell: agent.Name == "manual"})
			require.NoError(t, err)
			require.Empty(t, exit.Notes)
			require.Equal(t, exit.Repeat, !exit.Done)
			require.True(t, exit.Done || wait == 0)
			cash, gas = cash.Add(exit.Withdrawn.Cash), gas.Add(exit.Withdrawn.Gas)
		}
	}
	for _, agent := range agents {
		require.NoError(t, errOf(owner.Agent(agent.Address).Settle(ctx)))
		s := w.Status(owner.Agent(agent.Address))
		require.Equal(t, []vane.Amount{{}, {}}, []vane.Amount{s.Equity, s.GasCredit})
		results, gas = results.Add(s.RealizedPnL), gas.Add(s.GasSpent)
	}
	require.Equal(t, amount("300").Add(results), cash)
	require.Equal(t, before.Add(cash), wallet(w, owner))
	require.Equal(t, amount("30"), gas)

	gate, err := bonds.Open(ctx, owner.As(w.Signer(2)), manual)
	require.NoError(t, err)
	overview, err := gate.Overview(ctx, 5)
	require.NoError(t, err)
	require.Equal(t, []any{"scalper", amount("50"), 1}, []any{overview.Identities[0].Name, overview.Identities[0].Bond.Amount, len(overview.Recent)})
	unlocked, err := gate.Unlock(ctx)
	require.NoError(t, err)
	require.Equal(t, amount("50"), unlocked)

	hub, err := owner.As(w.Signer(9)).Hub(ctx, oldHub)
	require.NoError(t, err)
	status, err := hub.Status(ctx)
	require.NoError(t, err)
	reclaimed, err := hub.Reclaim(ctx)
	require.NoError(t, err)
	require.Equal(t, []vane.Amount{status.Supplied, amount("33")}, []vane.Amount{reclaimed.Amount, reclaimed.Amount.Round(0)})
}

func TestTokensAndTheDefaultHubsFloatAreTakenFromRelease1(t *testing.T) {
	w, ctx := release1World(t), t.Context()
	out, err := named(w, "manual").Withdraw(ctx, vane.Withdrawal{Tokens: true, Gas: amount("1")})
	require.NoError(t, err)
	require.Equal(t, []any{amount("2"), amount("1")}, []any{out.Tokens[1].Quantity, out.Gas})

	// The account that supplied the old hub supplies a devnet's new one too.
	hub, err := w.Owner.As(w.Signer(9)).Hub(ctx, common.Address{})
	require.NoError(t, err)
	for _, want := range []common.Address{w.Hub, w.Status(named(w, "fixed")).Hub.Address} {
		reclaimed, err := hub.Reclaim(ctx)
		require.NoError(t, err)
		require.Equal(t, want, reclaimed.Hub)
	}
}

func TestAnExitFindsCreditThatAMoveOfRelease1LeftBehind(t *testing.T) {
	w, ctx := release1World(t), t.Context()
	agent := named(w, "manual")
	before, second := w.Status(agent), common.HexToAddress("0x0ab")
	require.NoError(t, w.Chain().Do(func(s *somnia.System) error {
		s.SetCode(second, s.Code(before.Hub.Address))
		_, err := s.Exec(before.Owner, agent.Address, slices.Concat(crypto.Keccak256([]byte("moveHub(address)"))[:4], common.LeftPadBytes(second[:], 32)))
		return err
	}))
	exit, err := agent.Exit(ctx, vane.ExitOptions{})
	require.NoError(t, err)
	require.Equal(t, before.GasCredit.Round(2), exit.Withdrawn.Gas.Round(2))
}
