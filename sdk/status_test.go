package vane_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

func TestANewClientReadsAStatusInThreeRoundTrips(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.armed()
	w.net.Advance(20 * time.Minute)
	for _, ref := range []string{"", vane.DefaultName, agent.Address.Hex()} {
		var s *vane.Status
		require.LessOrEqual(t, w.count(func() {
			var err error
			s, err = w.dial().Status(t.Context(), common.Address{}, ref)
			require.NoError(t, err)
		}), 3)
		encoded, err := json.Marshal(s)
		require.NoError(t, err)
		var keys map[string]any
		require.NoError(t, json.Unmarshal(encoded, &keys))
		for _, key := range []string{"agent", "owner", "state", "reason", "cash", "escrow", "positions", "equity", "deposited", "withdrawn", "realized_pnl", "gas_credit", "gas_spent"} {
			require.IsType(t, "", keys[key], key)
		}
		for _, key := range []string{"runway_days", "seconds_to_next_wake", "wakes", "fills", "redemptions"} {
			require.IsType(t, 0.0, keys[key], key)
		}
		require.Len(t, keys["subscriptions"], 2)
	}
}

func TestNeverWokenFailedAndRemovedAreToldApart(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.armed("max_price", "0.95")
	require.Equal(t, vane.WakeNever, w.status(agent).WakeState)
	w.net.Advance(time.Minute)
	require.Equal(t, vane.WakeOK, w.status(agent).WakeState)

	w.fault("evict=all")
	s := w.status(agent)
	require.Equal(t, []any{vane.WakeRemoved, vane.StateStalled}, []any{s.WakeState, s.State})
	require.Contains(t, s.Reason, s.Positions.String()+" is still out")
	hub, err := w.owner.As(w.signer(2)).Hub(t.Context(), common.Address{})
	require.NoError(t, err)
	require.NoError(t, hub.Revive(t.Context()))
	require.Empty(t, w.status(agent).Problems)

	swap := func(code []byte) (old []byte) {
		require.NoError(t, w.net.Chain().Do(func(s *somnia.System) error {
			old = s.Code(w.net.Deployment().Implementation)
			s.SetCode(w.net.Deployment().Implementation, code)
			return nil
		}))
		return old
	}
	working := swap(common.FromHex("0x5f5ffd"))
	w.toWindow(time.Minute)
	swap(working)
	s = w.status(agent)
	require.Equal(t, vane.WakeFailed, s.WakeState)
	require.Contains(t, problems(s), vane.ProblemFailedWakes)
}

func TestASubscriptionThatDiffersHasItsFieldNamed(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.armed()
	stranger := w.signer(1).Address()
	for want, change := range map[string]reply{
		"selector":  {"handler_function_selector": "0x12345678"},
		"emitter":   {"emitter": stranger},
		"handler":   {"handler_contract_address": stranger},
		"topic":     {"topics": make([]common.Hash, 4)},
		"gas limit": {"gas_limit": "0x7a120"},
	} {
		w.rewrite("somnia_reactivityGetSubscriptionInfo", func(_ call, r reply) {
			for key, value := range change {
				r["result"].([]any)[0].(map[string]any)[key] = value
			}
		})
		s := w.status(agent)
		require.Len(t, s.Problems, 1)
		require.Contains(t, s.Problems[0].Message, "wrong "+want)
	}
	w.meddle(nil)
	w.fault("no-reactivity-rpc")
	s := w.status(agent)
	require.Nil(t, s.Subscriptions)
	require.Contains(t, s.Problems[0].Message, "could not be checked")
}

func TestAWakeBetweenTwoReadsIsNotTakenForRemoval(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.manual()
	w.trade(agent, buy(vane.Up, "1"))
	w.meddle(func(calls []call, forward func() []reply) []reply {
		if has(calls, "somnia_reactivityGetSubscriptions") {
			w.toWindow(time.Minute)
		}
		return forward()
	})
	s := w.status(agent)
	require.Empty(t, s.Subscriptions)
	require.Empty(t, s.Problems)
}

func TestAnAgentWithNoMarketListsWhatIsOnOffer(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.armed("max_price", "0.95")
	w.net.Advance(time.Minute)
	w.fault("new-venue")
	w.net.Advance(30 * time.Minute)
	s := w.status(agent)
	moved := w.net.Venue().VenueID().Hex()
	require.Equal(t, vane.ReasonNoMarket, s.ReasonCode)
	require.WithinDuration(t, s.Time.Add(-26*time.Minute), s.Since, 2*time.Minute)
	require.Contains(t, s.Reason, "venue "+moved+" lists BTC 1m")
	require.Equal(t, []vane.ProblemKind{vane.ProblemNotTrading}, problems(s))

	require.NoError(t, s.Policy.Set("venue", moved))
	require.NoError(t, errOf(agent.SetPolicy(t.Context(), s.Policy)))
	w.net.Advance(time.Minute)
	require.Equal(t, s.Fills+1, w.status(agent).Fills)
}

func TestLowCreditIsAnnouncedBeforeItStopsTheAgent(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.armed("max_price", "0.95")
	require.NoError(t, errOf(agent.Withdraw(t.Context(), vane.Withdrawal{Gas: amount("19.8")})))
	s := w.status(agent)
	require.Equal(t, []any{vane.StateArmed, []vane.ProblemKind{vane.ProblemLowRunway}}, []any{s.State, problems(s)})

	w.net.Advance(3 * time.Hour)
	s = w.status(agent)
	require.Equal(t, []any{vane.StateStalled, vane.ReasonLowCredit}, []any{s.State, s.ReasonCode})
	require.NoError(t, agent.Fund(t.Context(), zero, amount("20")))
	w.net.Advance(10 * time.Minute)
	require.Empty(t, w.status(agent).Problems)
}

func TestAHaltIsReportedAndResumeLiftsIt(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.armed("max_drawdown", "5", "max_price", "0.95")
	w.net.Advance(3 * time.Hour)
	s := w.status(agent)
	require.Equal(t, []any{vane.StateHalted, []vane.ProblemKind{vane.ProblemHalted}}, []any{s.State, problems(s)})
	require.NotZero(t, s.Since)
	require.NoError(t, agent.Resume(t.Context()))
	require.Equal(t, vane.StateArmed, w.status(agent).State)
}

func TestANoticeToReclaimReachesTheAgentsOwnerWhoCanMove(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent, ctx := w.armed(), t.Context()
	hub, err := w.owner.As(w.signer(9)).Hub(ctx, common.Address{})
	require.NoError(t, err)
	notice, err := hub.Reclaim(ctx)
	require.NoError(t, err)
	require.Zero(t, notice.Amount)
	require.WithinDuration(t, w.net.Now().Add(48*time.Hour), notice.ReclaimAt, time.Minute)
	require.Contains(t, problems(w.status(agent)), vane.ProblemHubClosing)
	w.refuses(vane.ErrRefused, "NoticeRunning", func() error { return errOf(hub.Reclaim(ctx)) })

	own, err := w.owner.Deploy(ctx, vane.DeployOptions{HubOnly: true})
	require.NoError(t, err)
	credit, err := agent.MoveHub(ctx, own.Hub)
	require.NoError(t, err)
	s := w.status(agent)
	require.Equal(t, []any{own.Hub, credit}, []any{s.Hub.Address, s.GasCredit})
	w.net.Advance(15 * time.Minute)
	s = w.status(agent)
	require.Empty(t, s.Problems)
	require.Equal(t, vane.WakeOK, s.WakeState)

	before, err := hub.Status(ctx)
	require.NoError(t, err)
	paid, err := hub.Reclaim(ctx)
	require.NoError(t, err)
	require.Equal(t, before.Supplied.Round(0), paid.Amount.Round(0))
}
