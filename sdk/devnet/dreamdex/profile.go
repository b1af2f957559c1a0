package dreamdex

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// Addresses are the venue's contracts, and the creator that its markets name.
type Addresses struct {
	Module, Settlement, OutcomeToken, Collateral, Feed, Adapter, Creator common.Address
}

// The addresses that both networks share. Shannon's adapter is not published, so mainnet's stands in.
var (
	module       = common.HexToAddress("0x3ecC694Cef705358864a646142ac17A90E29e388")
	settlement   = common.HexToAddress("0xbF4a49e0Dfd092e5FBE8E5761064C49533e6Ed23")
	outcomeToken = common.HexToAddress("0xB52c5934113Af5c0Bb20eb3C72290C8215f755b9")
	adapter      = common.HexToAddress("0x9f6231199b7b9922427e7686313a08a1f0a4fb8e")
	oracleHub    = common.HexToAddress("0xe40db387cC98601Dd11bd634fF2f3AD5686dE32b")
)

// foreignOrigin is the price-feed test venue, which shared Shannon's module and collateral.
var foreignOrigin = origin{
	VenueID:    common.HexToHash("0x1a1e6821cde7d0159c0d293177871e09677b4e42307c7db3ba94f8648a5a050f"),
	Creator:    common.HexToAddress("0xee3aff92812a2cb7bf801b500687bc97b55cab34"),
	Adapter:    common.HexToAddress("0x78bc8e82afbe80d1a348a8b81949ea5c4e54cb0e"),
	OperatorID: 4,
}

// origin is who lists a market.
type origin struct {
	VenueID          common.Hash
	Creator, Adapter common.Address
	OperatorID       uint32
}

const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
)

var assets = [...]string{"BTC", "ETH"}

// series is a run of markets on one asset, one for each window.
type series struct {
	asset  string
	window int64
	share  float64 // of windows that get a market
}

// name is how a fault names the series, as in BTC/5m.
func (s series) name() string {
	switch {
	case s.window%day == 0:
		return fmt.Sprintf("%s/%dd", s.asset, s.window/day)
	case s.window%hour == 0:
		return fmt.Sprintf("%s/%dh", s.asset, s.window/hour)
	}
	return fmt.Sprintf("%s/%dm", s.asset, s.window/minute)
}

func bothAssets(windows ...int64) (all []series) {
	for _, window := range windows {
		for _, asset := range assets {
			all = append(all, series{asset, window, 1})
		}
	}
	return all
}

var foreignSeries = bothAssets(minute, 5*minute)

// ladderLevel is one level of the house maker's book.
type ladderLevel struct {
	behind    int64 // distance from the best price, in thousandths
	contracts float64
}

// profile is what differs between networks.
type profile struct {
	Addresses
	name       string
	decimals   uint8
	venueID    common.Hash
	voidPolicy uint8
	series     []series

	spread    SpreadModel
	ladder    []ladderLevel
	longDepth float64 // multiplies the ladder on windows of 15 minutes and more
}

var profiles = []profile{{
	Addresses: Addresses{
		Module: module, Settlement: settlement, OutcomeToken: outcomeToken, Adapter: adapter,
		Collateral: common.HexToAddress("0x70a86D8842FB63C4Ad2b7cdddF530eBf1BB25d8E"),
		Feed:       common.HexToAddress("0x7ccAE31E45693475be1e4BAa2360D6997eB2D32B"),
		Creator:    common.HexToAddress("0xD584e651008538b5C6B1C777cD4fbD54cC19a291"),
	},
	name:     "shannon",
	decimals: 6,
	venueID:  common.HexToHash("0x679795a0195a1b76cdebb7c51d74e058aee92919b8c3389af86ef24535e8a28c"),
	// In the week that was counted, a 2-minute series and a second 5-minute one each ran for a
	// quarter of the time. Their windows are spread evenly here, so that every day has the week's rate.
	series: append(bothAssets(5*minute, 15*minute, hour, 4*hour, day),
		series{"BTC", minute, 1}, series{"BTC", 2 * minute, 0.254}, series{"BTC", 5 * minute, 0.254}),
	// Quotes ran from 0.030 at even odds to 0.021 at a mid of 0.96, and were no wider with 107 s left.
	spread:    SpreadModel{Floor: 0.02, Slope: 0.025, Cap: 1},
	ladder:    []ladderLevel{{0, 200}, {8, 330}, {16, 460}},
	longDepth: 1,
}, {
	Addresses: Addresses{
		Module: module, Settlement: settlement, OutcomeToken: outcomeToken, Adapter: adapter,
		Collateral: common.HexToAddress("0x00000022dA000002656c64D9eA6011ea952D008A"),
		Feed:       common.HexToAddress("0x1998C88D54a240b8C671493f27f58eC416b81D7F"),
		Creator:    common.HexToAddress("0xfad8eDa4d50e876ba548BeD191Df1e2Af26783dF"),
	},
	name:       "mainnet",
	decimals:   18,
	venueID:    common.HexToHash("0x458b30c2d72bfd2c6317304a4594ecbafe5f729d3111b65fdc3a33bd48e5432d"),
	voidPolicy: 2,
	series:     bothAssets(5*minute, 15*minute, hour),
	// This is fitted to the last minute of 12 markets. Nothing measures it earlier in a window.
	spread:    SpreadModel{Floor: 0.02, Slope: 5.15, Cap: 0.513, Widens: true},
	ladder:    []ladderLevel{{0, 50}, {16, 82.5}, {40, 115}},
	longDepth: 2,
}}

// Profiles lists the networks that a venue can imitate, the default first.
func Profiles() (names []string) {
	for _, p := range profiles {
		names = append(names, p.name)
	}
	return names
}

// ProfileFor names the first profile whose collateral has at least so many decimals, or else the last.
func ProfileFor(decimals uint8) (name string) {
	for _, p := range profiles {
		if name = p.name; p.decimals >= decimals {
			break
		}
	}
	return name
}

func profileNamed(name string) (profile, error) {
	for _, p := range profiles {
		if p.name == cmp.Or(name, profiles[0].name) {
			return p, nil
		}
	}
	return profile{}, fmt.Errorf("unknown profile %q: the profiles are %s", name, strings.Join(Profiles(), ", "))
}

// milli is a thousandth of a unit of collateral, or of a contract.
func (p *profile) milli() uint64 {
	unit := uint64(1)
	for range p.decimals - 3 {
		unit *= 10
	}
	return unit
}

// amount converts thousandths to the collateral's own units.
func (p *profile) amount(thousandths int64) *big.Int {
	amount := new(big.Int).SetUint64(p.milli())
	return amount.Mul(amount, big.NewInt(thousandths))
}
