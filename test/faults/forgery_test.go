package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/test/rig"
)

// A clone's constructor can plant any storage, so the hub may be told anything by an address with a clone's code.
func TestAForgedCloneCannotEnrolASeriesThatWouldStopTheHub(t *testing.T) {
	w := start(t)
	honest, forged := w.taker(w.btc), w.create(w.Policy(w.btc), 1)
	w.Chain().SetBalance(forged.Address, rig.Coins(10))

	endless := w.btc
	endless.Window = 0
	refusal := w.Try(forged.Address, w.Hub, nil, rig.HubABI.PackEnrol(forged.Owner, []bindings.Series{endless}))
	assert.Equal(t, bindings.VaneHubBadSeriesErrorID().Bytes()[:4], refusal.Return)

	w.pass(3)
	assert.GreaterOrEqual(t, honest.Status().Totals.Fills, uint32(3))
}

func TestAListenerThatCannotPayIsParkedBeforeItDrainsTheFloat(t *testing.T) {
	w := start(t)
	daily := w.Series("BTC", 24*time.Hour)
	a := w.create(w.Policy(daily), 1)
	a.Send(rig.AgentABI.PackArm(nil))
	w.Advance(time.Minute)
	require.Equal(t, "NoMarket", a.idle())

	// It will listen from midnight on, and says that it needs no wake until a day later.
	w.until(w.Now().Truncate(24 * time.Hour).Add(24*time.Hour - 30*time.Second))
	w.Chain().SetBalance(a.Address, rig.Coins(10))
	w.Fault("stalled-series=BTC/1d")
	const needMarkets = 1
	w.Send(a.Address, w.Hub, nil, rig.HubABI.PackBook(big.NewInt(w.Now().Add(24*time.Hour).Unix()), needMarkets))
	w.Advance(23 * time.Hour)

	assert.Empty(t, w.subscriptions())
	assert.GreaterOrEqual(t, w.Number(w.Hub, rig.HubABI.PackFloat()).Cmp(rig.Coins(32.99)), 0)
}
