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
	"github.com/vane/vane/test/testworld"
)

func TestANewClientReadsAStatusInThreeRoundTrips(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Armed()
	w.Advance(20 * time.Minute)
	for _, ref := range []string{"", vane.DefaultName, agent.Address.Hex()} {
		var s *vane.Status
		require.LessOrEqual(t, w.Node.Count(func() {
			var err error
			s, err = w.Dial().Status(t.Context(), common.Address{}, ref)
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
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Armed("max_price", "0.95")
	require.Equal(t, vane.WakeNever, w.Status(agent).WakeState)
	w.Advance(time.Minute)
	require.Equal(t, vane.WakeOK, w.Status(agent).WakeState)

	w.Fault("evict=all")
	s := w.Status(agent)
	require.Equal(t, []any{vane.WakeRemoved, vane.StateStalled}, []any{s.WakeState, s.State})
	require.Contains(t, s.Reason, s.Positions.String()+" is still out")
	hub, err := w.Owner.As(w.Signer(2)).Hub(t.Context(), common.Address{})
	require.NoError(t, err)
	require.NoError(t, hub.Revive(t.Context()))
	require.Empty(t, w.Status(agent).Problems)

	swap := func(code []byte) (old []byte) {
		require.NoError(t, w.Chain().Do(func(s *somnia.System) error {
			old = s.Code(w.Deployment().Implementation)
			s.SetCode(w.Deployment().Implementation, code)
			return nil
		}))
		return old
	}
	working := swap(common.FromHex("0x5f5ffd"))
	w.NextWindow(time.Minute)
	swap(working)
	s = w.Status(agent)
	require.Equal(t, vane.WakeFailed, s.WakeState)
	require.Contains(t, problems(s), vane.ProblemFailedWakes)
}

func TestASubscriptionThatDiffersHasItsFieldNamed(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Armed()
	stranger := w.Signer(1).Address()
	for want, change := range map[string]testworld.Reply{
		"selector":  {"handler_function_selector": "0x12345678"},
		"emitter":   {"emitter": stranger},
		"handler":   {"handler_contract_address": stranger},
		"topic":     {"topics": make([]common.Hash, 4)},
		"gas limit": {"gas_limit": "0x7a120"},
	} {
		w.Node.Rewrite("somnia_reactivityGetSubscriptionInfo", func(_ testworld.Call, r testworld.Reply) {
			for key, value := range change {
				r["result"].([]any)[0].(map[string]any)[key] = value
			}
		})
		s := w.Status(agent)
		require.Len(t, s.Problems, 1)
		require.Contains(t, s.Problems[0].Message, "wrong "+want)
	}
	w.Node.Restore()
	w.Fault("no-reactivity-rpc")
	s := w.Status(agent)
	require.Nil(t, s.Subscriptions)
	require.Contains(t, s.Problems[0].Message, "could not be checked")
}

func TestAWakeBetweenTwoReadsIsNotTakenForRemoval(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual()
	w.Trade(agent, buy(vane.Up, "1"))
	w.Node.Answer(func(calls []testworld.Call, forward func() []testworld.Reply) []testworld.Reply {
		if testworld.Has(calls, "somnia_reactivityGetSubscriptions") {
			w.NextWindow(time.Minute)
		}
		return forward()
	})
	s := w.Status(agent)
	require.Empty(t, s.Subscriptions)
	require.Empty(t, s.Problems)
}

func TestAnAgentWithNoMarketListsWhatIsOnOffer(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Armed("max_price", "0.95")
	w.Advance(time.Minute)
	w.Fault("new-venue")
	w.Advance(30 * time.Minute)
	s := w.Status(agent)
	moved := w.Venue().VenueID().Hex()
	require.Equal(t, vane.ReasonNoMarket, s.ReasonCode)
	require.WithinDuration(t, s.Time.Add(-26*time.Minute), s.Since, 2*time.Minute)
	require.Contains(t, s.Reason, "venue "+moved+" lists BTC 1m")
	require.Equal(t, []vane.ProblemKind{vane.ProblemNotTrading}, problems(s))

	require.NoError(t, s.Policy.Set("venue", moved))
	require.NoError(t, errOf(agent.SetPolicy(t.Context(), s.Policy)))
	w.Advance(time.Minute)
	require.Equal(t, s.Fills+1, w.Status(agent).Fills)
}

func TestLowCreditIsAnnouncedBeforeItStopsTheAgent(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Armed("max_price", "0.95")
	require.NoError(t, errOf(agent.Withdraw(t.Context(), vane.Withdrawal{Gas: amount("19.8")})))
	s := w.Status(agent)
	require.Equal(t, []any{vane.StateArmed, []vane.ProblemKind{vane.ProblemLowRunway}}, []any{s.State, problems(s)})

	w.Advance(3 * time.Hour)
	s = w.Status(agent)
	require.Equal(t, []any{vane.StateStalled, vane.ReasonLowCredit}, []any{s.State, s.ReasonCode})
	require.NoError(t, agent.Fund(t.Context(), zero, amount("20")))
	w.Advance(10 * time.Minute)
	require.Empty(t, w.Status(agent).Problems)
}

func TestAHaltIsReportedAndResumeLiftsIt(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Armed("max_drawdown", "5", "max_price", "0.95")
	w.Advance(3 * time.Hour)
	s := w.Status(agent)
	require.Equal(t, []any{vane.StateHalted, []vane.ProblemKind{vane.ProblemHalted}}, []any{s.State, problems(s)})
	require.NotZero(t, s.Since)
	require.NoError(t, agent.Resume(t.Context()))
	require.Equal(t, vane.StateArmed, w.Status(agent).State)
}

func TestANoticeToReclaimReachesTheAgentsOwnerWhoCanMove(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent, ctx := w.Armed(), t.Context()
	hub, err := w.Owner.As(w.Signer(9)).Hub(ctx, common.Address{})
	require.NoError(t, err)
	notice, err := hub.Reclaim(ctx)
	require.NoError(t, err)
	require.Zero(t, notice.Amount)
	require.WithinDuration(t, w.Now().Add(48*time.Hour), notice.ReclaimAt, time.Minute)
	require.Contains(t, problems(w.Status(agent)), vane.ProblemHubClosing)
	w.Refuses(vane.ErrRefused, "NoticeRunning", func() error { return errOf(hub.Reclaim(ctx)) })

	own, err := w.Owner.Deploy(ctx, vane.DeployOptions{HubOnly: true})
	require.NoError(t, err)
	credit, err := agent.MoveHub(ctx, own.Hub)
	require.NoError(t, err)
	s := w.Status(agent)
	require.Equal(t, []any{own.Hub, credit}, []any{s.Hub.Address, s.GasCredit})
	w.Advance(15 * time.Minute)
	s = w.Status(agent)
	require.Empty(t, s.Problems)
	require.Equal(t, vane.WakeOK, s.WakeState)

	before, err := hub.Status(ctx)
	require.NoError(t, err)
	paid, err := hub.Reclaim(ctx)
	require.NoError(t, err)
	require.Equal(t, before.Supplied.Round(0), paid.Amount.Round(0))
}
