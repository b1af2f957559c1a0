package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

func TestASavedNetworkNamesItsOwnVenueAndCountsAsRealMoney(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	w.Node.Rewrite("eth_chainId", func(_ testworld.Call, reply testworld.Reply) { reply["result"] = "0x309" })
	t.Setenv("VANE_HOME", t.TempDir())
	run := func(exit int, line string) string {
		var out strings.Builder
		require.Equal(t, exit, cli.Run(t.Context(), &ui.Streams{Out: &out, Err: &out}, strings.Fields(line)), out.String())
		return out.String()
	}
	venue, add := vane.Shannon().Venue, "network add own --rpc-url "+w.Node.URL
	require.Contains(t, run(2, add+" --feed "+venue.Module.Hex()), "is not a price feed")
	require.Contains(t, run(2, add+" --collateral "+venue.Feed.Hex()), "no open market uses the collateral")
	require.NotContains(t, run(0, "network list"), "own")

	require.Regexp(t, `Collateral +`+venue.Collateral.Hex(), run(0, add+" --module "+venue.Module.Hex()))
	require.Regexp(t, `own +777 +real`, run(0, "network list"))
	require.Contains(t, run(0, "venues --network own"), w.Venue().VenueID().Hex())
	require.Contains(t, run(0, "network add own --factory "+w.Deployment().Factory.Hex()), venue.Feed.Hex())

	t.Setenv("PRIVATE_KEY", strings.Repeat("11", 32))
	require.Contains(t, run(2, "create --network own --asset BTC --window 5m --stake 5"), "own needs confirmation")
	require.Zero(t, w.Node.Sent.Load())
}
