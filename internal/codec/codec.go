// Package codec gives the generated encoders and decoders of Vane's contracts and the venue's, and converts
// the values that several packages send to them.
package codec

import (
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/bindings"
	bondbindings "github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/bindings/interpreter"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
)

// Each codec parses its ABI when first used, so that importing the package costs nothing.
var (
	Agent       = sync.OnceValue(bindings.NewVaneAgent)
	Desk        = sync.OnceValue(bindings.NewTradingDesk)
	Deployer    = sync.OnceValue(bindings.NewDeployer)
	Finder      = sync.OnceValue(bindings.NewVaneFinder)
	Factory     = sync.OnceValue(bindings.NewVaneFactory)
	Hub         = sync.OnceValue(bindings.NewVaneHub)
	Lens        = sync.OnceValue(bindings.NewVaneLens)
	Strategy    = sync.OnceValue(bindings.NewIStrategy)
	Interpreter = sync.OnceValue(interpreter.NewRulesStrategy)
	Bonds       = sync.OnceValue(bondbindings.NewVaneBonds)
	Questions   = sync.OnceValue(bondbindings.NewVaneQuestions)

	Adapter  = sync.OnceValue(venue.NewOracleAdapter)
	Feed     = sync.OnceValue(venue.NewPriceFeed)
	Market   = sync.OnceValue(venue.NewBinaryMarket)
	Module   = sync.OnceValue(venue.NewBinaryModule)
	Outcomes = sync.OnceValue(venue.NewOutcomeToken)
	Pool     = sync.OnceValue(venue.NewBinaryPool)
	Token    = sync.OnceValue(venue.NewCollateral)
)

// The topics of a pool's logs.
var (
	BinaryOrderPlaced = crypto.Keccak256Hash([]byte("BinaryOrderPlaced(uint128,uint8)"))
	OrderFilled       = crypto.Keccak256Hash([]byte("OrderFilled(uint128,uint128,uint256,uint256,uint256,uint256)"))
)

// BalanceOf asks for an account's balance of an ERC-20 token.
func BalanceOf(b *rpc.Batch, token, account common.Address) *rpc.Answer[*big.Int] {
	return rpc.View(b, token, Token().PackBalanceOf(account), Token().UnpackBalanceOf)
}

// Series is a series as the contracts take it.
func Series(s market.Series) bindings.Series {
	series := bindings.Series{VenueId: s.Venue, Creator: s.Creator, Window: uint32(s.Window.Seconds())}
	copy(series.Asset[:], s.Asset)
	return series
}

// Proof is what shows the contracts that a market is in a series.
func Proof(m market.Market) bindings.Proof {
	return bindings.Proof{MarketId: new(big.Int).SetUint64(m.ID), Line: m.Line.Decimal().Shift(market.LineDecimals).BigInt()}
}
