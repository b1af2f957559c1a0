package gateway_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
)

func TestAnOrderFillsRestsIsCancelledAndIsSoldAtEitherScale(t *testing.T) {
	for _, profile := range dreamdex.Profiles() {
		t.Run(profile, func(t *testing.T) {
			u := newFixtureOn(t, devnet.Options{Profile: profile}).trader()
			market := u.must("list_markets", object{"asset": "btc", "window_seconds": "5m"})
			id := market.get("markets.0.marketId")

			bought := u.must("place_order", object{"market_id": id, "direction": "NO", "targetDollarAmount": 2})
			spent := bought.amount("fill.collateralSpent")
			require.Equal(t, "FILLED", bought.text("fill.fillStatus"))
			require.Equal(t, market.text("markets.0.noAsk"), bought.text("fill.averagePrice"))
			require.InDelta(t, 1.95, spent.Decimal().InexactFloat64(), 0.05, "cash is a ceiling")
			require.Equal(t, vane.MustAmount("100").Sub(spent), u.status().Cash)

			rested := u.must("place_order", buy("YES", 10, "limit_price", 0.05, "order_type", "limit"))
			require.Equal(t, "PENDING", rested.text("fill.fillStatus"))
			require.Nil(t, rested.get("fill.filled"))
			require.Equal(t, vane.MustAmount("0.5"), u.status().Escrow)
			require.Equal(t, "0.05", u.must("get_position", object{"market_id": id}).text("orders.0.price"))
			u.must("cancel_order", object{"order_id": rested.get("fill.orderId")})
			require.Zero(t, u.status().Escrow)
			u.refused("unknown_order", "cancel_order", object{"order_id": rested.get("fill.orderId")})

			u.refused("not_held", "sell", object{"market_id": id, "direction": "YES", "stake_units": 1})
			sold := u.must("sell", object{"market_id": id, "direction": "NO", "stake_units": "all"})
			require.Equal(t, bought.text("fill.filledUnits"), sold.text("fill.filledUnits"))
			require.Equal(t, vane.MustAmount("100").Sub(spent).Add(sold.amount("fill.collateralReceived")), u.status().Cash)
		})
	}
}

func TestAThinBookFillsInPartAndAPriceBelowItNotAtAll(t *testing.T) {
	u := newFixture(t, func(w *fixture) { w.demo.Policy.Stake = vane.MustAmount("1000") }).trader()
	require.NoError(t, u.Owner.Faucet(t.Context(), vane.MustAmount("500")))
	require.NoError(t, u.agent.Fund(t.Context(), vane.MustAmount("500"), vane.Amount{}))

	partial := u.must("place_order", buy("YES", 300, "cross_ticks", 1))
	require.Equal(t, "PARTIAL", partial.text("fill.fillStatus"))
	require.Equal(t, u.status().Open[0].Up, partial.amount("fill.filledUnits"))
	require.Equal(t, "200", partial.text("fill.filledUnits"))

	require.Equal(t, "NOT_FILLED", u.must("place_order", buy("YES", 1, "limit_price", "0.02")).text("fill.fillStatus"))
	require.Equal(t, 1, u.sent())
}

func TestEveryWindowOfThePolicyTradesAndNoOther(t *testing.T) {
	w := newFixture(t)
	all := w.account().must("list_markets", object{"asset": "BTC", "window_seconds": "1h"})
	u := w.trader()
	require.Equal(t, []string{"300", "300", "900"}, u.must("list_markets", nil).column("markets", "windowSeconds"))
	require.Contains(t, u.must("place_order", buy("YES", 1, "window_seconds", "15 minutes")).text("summary"), "BTC 15m")

	u.refused("window_out_of_scope", "list_markets", object{"window_seconds": 3600})
	u.refused("window_out_of_scope", "place_order", buy("YES", 1, "window_seconds", 3600))
	u.refused("window_out_of_scope", "place_order", object{"market_id": all.get("markets.0.marketId"), "direction": "YES", "stake_units": 1})
	u.refused("market_id_required", "place_order", buy("YES", 1, "window_seconds", nil))
	u.refused("market_not_found", "place_order", buy("YES", 1, "market_id", 999999))

	id := u.must("list_markets", object{"asset": "BTC"}).get("markets.0.marketId")
	u.refused("window_mismatch", "place_order", buy("YES", 1, "market_id", id, "window_seconds", 900))
	u.refused("asset_mismatch", "place_order", buy("YES", 1, "market_id", id, "asset", "ETH"))
	u.must("advance_clock", object{"seconds": 300})
	u.refused("status_gate_closed", "place_order", buy("YES", 1, "market_id", id))
}

func TestABadArgumentNeverSwitchesAGuardOff(t *testing.T) {
	u := newFixture(t).trader()
	for name, reason := range map[string]string{
		"stake_units": "invalid_stake_units", "targetDollarAmount": "invalid_target_dollar_amount",
		"maxSlippagePct": "invalid_max_slippage_pct", "cross_ticks": "invalid_cross_ticks",
		"limit_price": "invalid_limit_price", "quoted_price": "invalid_quoted_price", "market_id": "invalid_market_id",
	} {
		for _, bad := range []any{"five", "NaN", "Infinity", -5, 0, "1,5", json.Number("1e400"), strings.Repeat("9", 39), "0.0000001", true, []int{1}} {
			arguments := buy("YES", 1)
			if name == "targetDollarAmount" {
				delete(arguments, "stake_units")
			}
			arguments[name] = bad
			u.refused(reason, "place_order", arguments)
		}
	}
	u.refused("invalid_max_slippage_pct", "place_order", buy("YES", 1, "maxSlippagePct", 51))
	u.refused("sizing_required", "place_order", buy("YES", nil))
	u.refused("ambiguous_sizing", "place_order", buy("YES", 1, "targetDollarAmount", 1))
	u.refused("direction_required", "place_order", buy("", 1))
	u.refused("direction_out_of_scope", "place_order", buy("sideways", 1))
	u.refused("zero_quantity", "place_order", buy("YES", nil, "targetDollarAmount", "0.000001"))
	u.refused("invalid_arguments", "place_order", buy("YES", 1, "max_slippage", 1))
	u.refused("invalid_arguments", "place_order", buy("YES", 1, "direction", true))
	u.refused("invalid_arguments", "place_order", []int{1})
	u.refused("credentials_in_arguments", "place_order", buy("YES", 1, "api_key", u.token))
	require.NotContains(t, u.must("get_trade_log", object{"limit": 500}).raw, u.token)
}

func TestTheOwnersLimitsHoldAgainstParallelOrders(t *testing.T) {
	w := newFixture(t, func(w *fixture) { w.demo.Policy.MaxDailyLoss = vane.MustAmount("6") })
	require.NoError(t, w.SetFault("lagging-nonce=2"))
	u := w.trader()
	two := buy("YES", nil, "targetDollarAmount", 2)
	require.Equal(t, map[string]int{"": 2, "max_stake_per_window_exceeded": 1}, together(3, func(int) reply { return u.call("place_order", two) }))
	require.NoError(t, w.SetFault("lagging-nonce=off"))
	require.EqualValues(t, 2, u.status().Fills)

	w.start()
	refusal := u.call("place_order", buy("YES", nil, "targetDollarAmount", 4, "asset", "ETH"))
	require.Equal(t, "max_daily_loss_exceeded", refusal.text("reason"), "a restart forgets nothing")
	require.Equal(t, refusal.amount("limit").Sub(u.status().Positions), refusal.amount("room"))
}

func TestAPriceThatMovesIsRefused(t *testing.T) {
	w := newFixture(t)
	u := w.trader()
	ask := u.must("list_markets", object{"asset": "BTC"}).amount("markets.0.yesAsk")
	u.refused("slippage_exceeded", "place_order", buy("YES", 1, "quoted_price", ask.Sub(vane.MustAmount("0.05"))))
	tight := u.must("place_order", buy("YES", 1, "quoted_price", ask.Sub(vane.MustAmount("0.02"))))
	require.Negative(t, tight.amount("limitPrice").Cmp(ask.Add(vane.MustAmount("0.01"))), "the limit is measured from the quote")

	// The owner takes the best level between the gateway's read of the book and its order.
	w.demo.Policy.Stake = vane.MustAmount("1000")
	rival, err := w.demo.NewAgent(t.Context())
	require.NoError(t, err)
	require.NoError(t, w.Owner.Faucet(t.Context(), vane.MustAmount("500")))
	require.NoError(t, rival.Fund(t.Context(), vane.MustAmount("500"), vane.Amount{}))
	w.Node.Intercept(func(_ http.ResponseWriter, _ *http.Request, body string) bool {
		if strings.Contains(body, "eth_sendRawTransaction") {
			_, _ = rival.Trade(t.Context(), vane.Order{
				Op: vane.Buy, Asset: "ETH", Window: vane.Duration(5 * time.Minute), Side: vane.Up, Quantity: vane.MustAmount("400"),
			})
		}
		return false
	})
	late := u.call("place_order", buy("YES", 1, "asset", "ETH", "maxSlippagePct", "0.5"))
	require.Equal(t, "slippage_exceeded", late.text("reason"), late.raw)
	require.Equal(t, []string{late.text("tx")}, u.must("get_trade_log", object{"outcome": "REVERTED"}).column("entries", "tx"))
}

func TestAnOrderTakesFourRoundTripsBeforeItsReceipt(t *testing.T) {
	for name, mode := range map[string]func(*fixture){"direct": func(*fixture) {}, "bonded": withBonds} {
		t.Run(name, func(t *testing.T) {
			w := newFixture(t, mode)
			u := w.trader()
			if w.config.Bonds {
				u.must("lock_bond", object{"amount_cents": 1000})
			}
			for range 2 {
				arguments := u.must("parse_intent", object{"direction": "up", "asset": "btc", "stake_units": 1}).get("placeOrderArgs")
				var trips []string
				restore := w.Node.Intercept(func(_ http.ResponseWriter, _ *http.Request, body string) bool {
					trips = append(trips, body)
					return false
				})
				u.must("place_order", arguments)
				restore()
				require.Contains(t, trips[3], "eth_sendRawTransaction")
				require.Contains(t, trips[4], "eth_getTransactionReceipt")
				w.Advance(5 * time.Minute)
			}
		})
	}
}

func TestAnIntentIsPricedAsItsOrderThenFills(t *testing.T) {
	u := newFixture(t).trader()
	quotes := u.must("list_markets", object{"asset": "ETH"})
	for word, ask := range map[string]string{"Bullish": "yesAsk", "put": "noAsk"} {
		intent := u.must("parse_intent", object{"direction": word, "asset": "Ethereum", "window_seconds": "5 minutes", "targetDollarAmount": "2 bucks"})
		require.Equal(t, quotes.text("markets.0."+ask), intent.text("confirmation.price"))
		require.Equal(t, intent.amount("confirmation.units").Sub(intent.amount("confirmation.cost")), intent.amount("confirmation.profit"))
		order := u.must("place_order", intent.get("placeOrderArgs"))
		require.Equal(t, intent.text("confirmation.cost"), order.text("fill.collateralSpent"))
		require.Equal(t, true, u.must("place_order", intent.get("placeOrderArgs")).get("replayed"))
	}
	require.Equal(t, 2, u.sent())
}

func TestAnIntentTakesEverydayWordsAndGuessesNothing(t *testing.T) {
	u := newFixture(t).trader()
	intent := func(more ...any) object { return buy("up", nil, append([]any{"targetDollarAmount", 1}, more...)...) }
	normalized := func(path, name string, value any) string {
		return u.must("parse_intent", intent("resolve_market", false, name, value)).text(path)
	}
	for want, words := range map[string]string{"YES": "yes UP long higher above rise bull bullish call", "NO": "no down Short lower below fall bear bearish put"} {
		for word := range strings.FieldsSeq(words) {
			require.Equal(t, want, normalized("normalized.direction", "direction", word))
		}
	}
	for want, words := range map[string]string{"BTC": "btc Bitcoin xbt btc-usd BTCUSD", "ETH": "eth ether ethereum eth-usd ethusd"} {
		for word := range strings.FieldsSeq(words) {
			require.Equal(t, want, normalized("normalized.asset", "asset", word))
		}
	}
	for _, window := range []any{300, "300s", "5m", "5 Minutes", "5-min", nil} {
		require.Equal(t, "300", normalized("normalized.windowSeconds", "window_seconds", window))
	}
	for text, want := range map[any]string{10: "10", "$10": "10", "10 USD": "10", "1,000.50": "1000.5", 0.1: "0.1"} {
		require.Equal(t, want, normalized("placeOrderArgs.targetDollarAmount", "targetDollarAmount", text))
	}
	for reason, change := range map[string][]any{
		"direction_required": {"direction", nil}, "direction_unrecognized": {"direction", "sideways"},
		"asset_required": {"asset", nil}, "asset_not_supported": {"asset", "SOL"},
		"window_unrecognized": {"window_seconds", "soon"}, "window_not_supported": {"window_seconds", "1h"},
		"sizing_required": {"targetDollarAmount", nil}, "invalid_target_dollar_amount": {"targetDollarAmount", "ten"},
		"max_stake_per_window_exceeded":  {"targetDollarAmount", "$10"},
		"no_market_with_adequate_runway": {"min_seconds_to_expiry", 299}, "invalid_min_seconds_to_expiry": {"min_seconds_to_expiry", "lots"},
	} {
		u.refused(reason, "parse_intent", intent(change...))
	}
}

func TestABacktestIsRepeatableAndBounded(t *testing.T) {
	u := newFixture(t).account()
	arguments := object{"windows": 12, "seed": 7, "params": object{"side": "down", "retries": 2}}
	report := u.must("backtest", arguments)
	require.Equal(t, []string{"12", "down"}, []string{report.text("windows"), report.text("params.side")})
	require.JSONEq(t, report.raw, u.must("backtest", arguments).raw)

	u.refused("invalid_windows", "backtest", object{"windows": 601})
	u.refused("invalid_windows", "backtest", object{"windows": 8, "window_seconds": "1d"})
	u.refused("invalid_strategy", "backtest", object{"strategy": "out/Mine.json"})
	u.refused("invalid_arguments", "backtest", object{"strategy": "martingale"})
}
