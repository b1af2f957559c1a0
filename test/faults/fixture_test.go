package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/audit"
	"github.com/vane/vane/test/rig"
	"github.com/vane/vane/test/testworld"
)

const (
	window = 5 * time.Minute
	// quoted is how far into a window the hub wakes its agents, and a second more.
	quoted = 16 * time.Second

	// Faults that set a scene.
	noHouse = "empty-books=1"
	upWins  = "split-payouts=1"
	noWakes = "drop-wakes=1"
)

// The venue's kinds of order. A bid for Down is how a trader without tokens offers Up.
const (
	bidUp   uint8 = 0
	offerUp uint8 = 2
)

var (
	stranger     = somnia.Accounts()[7].Address
	operator     = somnia.Accounts()[8].Address
	counterparty = somnia.Accounts()[9].Address
)

// fixture is a world under audit, a few seconds into a 5-minute window.
type fixture struct {
	*testworld.World
	t        *testing.T
	watch    *audit.Audit
	btc, eth bindings.Series
	wakes    []*somnia.Receipt
}

func start(t *testing.T, faults ...string) *fixture {
	t.Helper()
	return startOn(t, "shannon", faults...)
}

func startOn(t *testing.T, profile string, faults ...string) *fixture {
	t.Helper()
	r := testworld.New(t, devnet.Options{Profile: profile, Seed: 1, Faults: faults})
	w := &fixture{World: r, t: t, watch: audit.New(r.Rig), btc: r.Series("BTC", window), eth: r.Series("ETH", window)}
	r.Chain().OnReceipt(func(receipt *somnia.Receipt) {
		if receipt.Kind == somnia.KindWake && receipt.From == r.Hub {
			w.wakes = append(w.wakes, receipt)
		}
	})
	r.Advance(time.Hour + 4*time.Second) // faults shape only the markets made after them
	return w
}

func (w *fixture) until(t time.Time) { w.Advance(t.Sub(w.Now())) }

// pass moves on by whole windows, to just after the hub's wake in the last of them.
func (w *fixture) pass(windows int) {
	w.until(w.Now().Truncate(window).Add(time.Duration(windows)*window + quoted))
}

func (w *fixture) market(series bindings.Series) dreamdex.Market {
	w.t.Helper()
	id := common.BigToHash(w.Proof(series).MarketId)
	for _, m := range w.Venue().Markets() {
		if m.ID == id {
			return m
		}
	}
	require.FailNow(w.t, "the series has no market")
	return dreamdex.Market{}
}

// quote sends the counterparty's limit order, priced in Up terms.
func (w *fixture) quote(m dreamdex.Market, kind uint8, price, quantity float64) {
	require.NoError(w.t, w.Venue().Mint(counterparty, w.Cash(quantity)))
	w.Send(counterparty, w.Venue().Addresses().Collateral, nil, rig.TokenABI.PackApprove(m.Pool, w.Cash(quantity)))
	w.Send(counterparty, m.Pool, nil, rig.PoolABI.PackPlaceBinaryOrder(
		kind, w.Cash(price), w.Cash(quantity), uint64(m.Expiry.Add(-time.Second).UnixNano()), 0, 0, common.Address{}, new(big.Int), 0))
}

// setCode simulates an upgrade that breaks a contract. It returns a function that restores the code.
func (w *fixture) setCode(address common.Address, code []byte) (restore func()) {
	var old []byte
	require.NoError(w.t, w.Chain().Do(func(s *somnia.System) error {
		old = s.Code(address)
		s.SetCode(address, code)
		return nil
	}))
	return func() { w.setCode(address, old) }
}

func (w *fixture) supply(coins float64) {
	w.Send(stranger, w.Hub, rig.Coins(coins), rig.HubABI.PackSupply())
}

func (w *fixture) subscriptions() []somnia.Subscription { return w.Chain().Subscriptions(w.Hub) }

// equalCash compares an amount of collateral, or of contracts, with a number of whole tokens.
func (w *fixture) equalCash(want float64, got *big.Int, note ...any) {
	w.t.Helper()
	expected := w.Cash(max(want, -want))
	if want < 0 {
		expected.Neg(expected)
	}
	assert.Equal(w.t, expected.String(), got.String(), note...)
}
