package vane_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/testworld"
)

// poseAs makes a world's endpoint claim another network's chain id, and points that network at it.
func poseAs(w *testworld.World, network vane.Network) {
	w.Node.Rewrite("eth_chainId", func(_ testworld.Call, reply testworld.Reply) { reply["result"] = hexutil.Uint64(network.ChainID) })
	network.RPCURLs, network.Factory = w.Network.RPCURLs, w.Factory
	w.Network = network
}

func TestOnlyKnownTestChainsHaveNoRealMoney(t *testing.T) {
	for id, want := range map[uint64]bool{31337: false, 50312: false, 50383: false, 5031: true, 50321: true, 1: true, 0: true} {
		require.Equal(t, want, vane.Network{ChainID: id}.RealMoney(), "chain %d", id)
	}
	w := testworld.New(t, devnet.Options{})
	poseAs(w, vane.Network{Name: "other", ChainID: 777})
	w.Refuses(vane.ErrInput, "no faucet", func() error { return w.Dial().Faucet(t.Context(), vane.MustAmount("1")) })
}

func TestTheFaucetWorksBeforeVaneIsDeployed(t *testing.T) {
	client := testworld.NewQuoted(t, devnet.Options{Bare: true}).Dial()
	require.NoError(t, client.Faucet(t.Context(), vane.MustAmount("25")))
	held, err := client.Balances(t.Context(), client.Account())
	require.NoError(t, err)
	require.Equal(t, "25", held.Collateral.String())
}

func TestAnUnpublishedCollateralIsReadFromTheOpenMarkets(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Profile: "mainnet"})
	poseAs(w, vane.TokyoTestnet())
	venue, decimals, err := w.Dial().FindVenue(t.Context())
	require.NoError(t, err)
	require.Equal(t, []any{vane.Mainnet().Venue, uint8(18)}, []any{venue, decimals})
	require.NoError(t, w.Dial().Verify(t.Context()))

	w.Network.Venue.Module = common.HexToAddress("0x1234")
	_, _, err = w.Dial().FindVenue(t.Context())
	require.ErrorContains(t, err, "no markets module at 0x0000000000000000000000000000000000001234")
}

func TestAnAssumedFeedIsCheckedBeforeADeploymentUsesIt(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Bare: true})
	w.Network.Venue = vane.Venue{Collateral: vane.Shannon().Venue.Collateral}
	venue, _, err := w.Dial().FindVenue(t.Context())
	require.NoError(t, err)
	require.Equal(t, vane.Shannon().Venue, venue)

	refused := func(why string) {
		w.Refuses(vane.ErrNoFeed, why, func() error {
			_, err := w.Dial().Deploy(t.Context(), vane.DeployOptions{})
			return err
		})
	}
	require.NoError(t, w.SetFault("stale-feed"))
	w.Advance(2 * time.Minute)
	refused("last priced BTC/USDC 2m ago")

	// This feed answers every call with a price of 1 and the present time.
	require.NoError(t, w.Chain().Do(func(s *somnia.System) error {
		s.SetCode(venue.Feed, common.FromHex("0x670de0b6b3a76400005f526103e8420260205260405ff3"))
		return nil
	}))
	refused("at 1, far from the line of market")
}

// A fork answers eth_chainId as a devnet, while its contracts hash the forked network's id into each question.
func TestMarketsAreProvedOnAForkOfAnotherChain(t *testing.T) {
	w := testworld.New(t, devnet.Options{NoVenue: true})
	poseAs(w, vane.Shannon())
	fork, err := devnet.New(devnet.Options{Fork: devnet.Fork{URL: w.Node.URL, CacheDir: t.TempDir()}})
	require.NoError(t, err)
	defer fork.Close()
	_, err = dreamdex.New(fork.Chain(), dreamdex.Config{})
	require.NoError(t, err)
	fork.Advance(testworld.Quoted)
	client := vane.NewClient(fork.Client().Client(), vane.Network{ChainID: vane.DevnetChainID})
	markets, err := client.Markets(t.Context(), vane.Series{Asset: "BTC", Window: vane.Duration(time.Hour)})
	require.NoError(t, err)
	require.NotZero(t, markets[0].Line)
}

func TestVenuesAreToldApartByTheirFills(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Profile: "mainnet", Faults: []string{"foreign-venue"}})
	busy := w.Venue().VenueID()
	agent := w.Manual("venue", busy.Hex())
	w.Trade(agent, vane.Order{Op: vane.Buy, Side: vane.Up, Quantity: vane.MustAmount("3")})
	w.NextWindow(testworld.Quoted)

	venues, err := w.Dial().Venues(t.Context())
	require.NoError(t, err)
	require.Len(t, venues, 2)
	require.Equal(t, []any{busy, 1, "3", 6, 6}, []any{venues[0].ID, venues[0].Fills, venues[0].Volume.String(), venues[0].Open, venues[0].Quoted})
	require.Equal(t, []string{"BTC 5m", "BTC 15m", "BTC 1h", "ETH 5m", "ETH 15m", "ETH 1h"}, venues[0].Series)
	require.NotZero(t, venues[0].Spread)
	require.Zero(t, venues[1].Fills)
}
