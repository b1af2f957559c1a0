package backtest_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/math"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/sdk/tape"
	"github.com/vane/vane/test/testworld"
)

// armedOn arms an agent in the first window of a devnet, as a backtest does.
func armedOn(t *testing.T, options devnet.Options, p vane.Policy) (*testworld.World, *vane.Agent) {
	options.Genesis, options.KeepReceipts = somnia.DefaultGenesis.Add(-5*time.Second), 100
	w := testworld.New(t, options)
	p = p.Clone()
	for i := range p.Series {
		p.Series[i].Venue = w.Venue().VenueID()
	}
	require.NoError(t, w.Venue().Mint(w.Owner.Account(), math.BigPow(10, 30)))
	agent, _, err := w.Owner.Create(t.Context(), "", p)
	require.NoError(t, err)
	require.NoError(t, agent.Fund(t.Context(), vane.MustAmount("1000"), vane.MustAmount("100")))
	w.Advance(somnia.DefaultGenesis.Add(13100 * time.Millisecond).Sub(w.Now()))
	require.NoError(t, agent.Arm(t.Context()))
	return w, agent
}

func TestABacktestMakesTheFullDevnetsFillsForTheSameGas(t *testing.T) {
	for _, c := range []struct {
		profile  string
		span     time.Duration
		settings []string
	}{
		{"shannon", 4 * time.Hour, []string{"max_price=0.99"}},
		{"shannon", 2 * time.Hour, []string{"strategy=maker"}},
		// The daily limit pauses the agent, whose hub must then find its way from a market of the day before.
		{"mainnet", 28 * time.Hour, []string{"max_price=0.99", "max_spread=0.2", "max_daily_loss=10"}},
		{"mainnet", 6 * time.Hour, []string{"max_price=0.99", "asset=ETH", "window=1h"}},
	} {
		p := policy(t, c.settings...)
		r := run(t, backtest.Options{Policy: p, Profile: c.profile, Seed: 3, Span: c.span, Amount: vane.MustAmount("1000")})
		require.Positive(t, r.Fills)

		w, agent := armedOn(t, devnet.Options{Profile: c.profile, Seed: 3}, p)
		w.Advance(r.To.Add(4 * time.Second).Sub(w.Now()))
		require.NoError(t, agent.Disarm(t.Context()))
		w.Advance(time.Minute)
		full := w.Status(agent)
		assert.Equal(t, []any{int(full.Fills), full.RealizedPnL}, []any{r.Fills, r.RealizedPnL}, c)
		assert.InEpsilon(t, number(full.GasSpent), number(r.GasSpent), 0.005, c)
	}
}

func TestTheChainOfABacktestStopsGrowing(t *testing.T) {
	w, _ := armedOn(t, devnet.Options{Profile: "mainnet", Lean: dreamdex.Lean{Series: []tape.Series{btc}}}, policy(t, "max_price=0.99", "max_spread=0.2"))
	sizeAfter := func(d time.Duration) (size int) {
		w.Advance(d)
		w.Chain().View(func(s *somnia.System) {
			accounts, slots := s.StateSize()
			size = accounts + slots
		})
		return size
	}
	// A window leaves about 20 entries, and a pool makes a few when it is first used.
	assert.InDelta(t, sizeAfter(9*time.Hour), sizeAfter(6*time.Hour), 36)
}
