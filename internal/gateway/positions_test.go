package gateway_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
)

// ended is when a market bought at the start has its result, and the chain's own wake has yet to come.
const ended = 285 * time.Second

func TestRedeemPaysTheWinnerAndSendsNothingForTheLoser(t *testing.T) {
	w := newFixture(t)
	sides := map[string]*user{"YES": w.trader(), "NO": w.trader()}
	var market object
	for side, u := range sides {
		market = object{"market_id": u.must("place_order", buy(side, 3)).get("marketId")}
		require.Nil(t, u.must("get_position", market).get("winningOutcome"))
		u.refused("market_not_finalized", "redeem", market)
	}
	w.Advance(ended)
	for side, u := range sides {
		cash, position := u.status().Cash, u.must("get_position", market)
		require.Equal(t, "Finalized", position.text("status"))
		if side != position.text("winningOutcome") {
			require.Equal(t, "losing_leg", u.must("redeem", market).text("blocked.0.reason"))
			require.Equal(t, 1, u.sent())
			continue
		}
		require.Equal(t, "WOULD_REDEEM", u.must("redeem", object{"dry_run": true}).text("redeemed.0.outcome"))
		require.Equal(t, 1, u.sent())
		require.Equal(t, "3", u.must("redeem", market).text("summary.totalPayoutUnits"))
		require.Equal(t, cash.Add(vane.MustAmount("3")), u.status().Cash)
		require.Equal(t, "3", u.must("redeem", market).text("alreadySettled.payout"))
		require.Equal(t, []string{"REFUSED", "REDEEMED", "NOTHING_OWED"},
			u.must("get_trade_log", object{"kind": "redeem", "include_dry_runs": false}).column("entries", "outcome"))
	}
}

func TestRedeemVoidsAMarketThatWasNeverAnswered(t *testing.T) {
	w := newFixture(t)
	u := w.trader()
	market := object{"market_id": u.must("place_order", buy("YES", 4)).get("marketId")}
	require.NoError(t, w.SetFault("silent-oracle"))
	require.NoError(t, w.SetFault("drop-wakes=1"))
	w.Advance(ended)
	require.Equal(t, "Closed", u.must("get_position", market).text("status"))
	w.Advance(10 * time.Minute)
	require.Equal(t, "2", u.must("redeem", market).text("redeemed.0.payout"))
	require.Equal(t, "VOID", u.must("get_position", market).text("winningOutcome"))
}

func TestTheChainRedeemsUnaskedAndTheLogShowsItBesideRefusals(t *testing.T) {
	w := newFixture(t)
	u := w.trader()
	bought := u.must("place_order", buy("YES", 2))
	u.must("place_order", buy("NO", 2))
	u.refused("max_stake_per_window_exceeded", "place_order", buy("YES", 50))
	w.Advance(6 * time.Minute)
	require.Equal(t, 2, u.sent())
	require.Empty(t, u.status().Open)
	require.Equal(t, "2", u.must("get_position", object{"market_id": bought.get("marketId")}).text("settlement.payout"))

	log := u.must("get_trade_log", object{"limit": 4})
	require.Equal(t, []string{"FILLED", "FILLED", "REFUSED", "REDEEMED"}, log.column("entries", "outcome"))
	require.Equal(t, []string{"GATEWAY", "GATEWAY", "GATEWAY", "OBSERVED"}, log.column("entries", "actor"))
	require.Contains(t, log.text("entries.0.chain.0"), "bought 2 up")
	require.Equal(t, []string{"max_stake_per_window_exceeded"}, u.must("get_trade_log", object{"refusals_only": true}).column("entries", "why"))
}

func TestWithdrawOnlyPreparesAPaymentToTheOwner(t *testing.T) {
	w := newFixture(t)
	u := w.trader()
	u.refused("invalid_to_address", "withdraw", object{"asset": "tUSDC", "to_address": u.wallet})
	u.refused("insufficient_balance", "withdraw", object{"asset": "tUSDC", "amount": 101})
	u.refused("zero_amount", "withdraw", object{"asset": "SOMI", "amount": 0})
	u.refused("asset_required", "withdraw", nil)

	// Ten of the requests travel together, and make sure that the nonce is fresh.
	require.LessOrEqual(t, w.Node.Count(func() { u.must("withdraw", object{"asset": "collateral"}) }), 16)
	prepared := u.must("withdraw", object{"asset": "collateral", "amount": "40.5"})
	require.Equal(t, vane.MustAmount("100"), u.status().Cash)
	require.Zero(t, u.sent())
	_, err := w.Owner.Send(t.Context(), vane.Call{To: &u.agent.Address, Data: hexutil.MustDecode(prepared.text("transactions.0.data"))})
	require.NoError(t, err)
	require.Equal(t, vane.MustAmount("40.5"), u.status().Withdrawn)
}
