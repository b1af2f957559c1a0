package faults

import (
	"testing"

	"github.com/stretchr/testify/assert"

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
