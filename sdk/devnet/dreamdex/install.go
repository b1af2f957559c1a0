package dreamdex

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// The model's own accounts. Deployment.sol names the first four too.
var (
	operator    = common.HexToAddress("0xDD0001")
	switchboard = common.HexToAddress("0xDD0002")
	poolLogic   = common.HexToAddress("0xDD0003")
	marketLogic = common.HexToAddress("0xDD0004")
	houseMaker  = common.HexToAddress("0xDD0005")
)

var (
	adapterABI     = venue.NewOracleAdapter()
	collateralABI  = venue.NewCollateral()
	feedABI        = venue.NewPriceFeed()
	makerABI       = venue.NewHouseMaker()
	moduleABI      = venue.NewBinaryModule()
	poolABI        = venue.NewBinaryPool()
	switchboardABI = venue.NewSwitchboard()
)

func (v *Venue) install(s *somnia.System) error {
	for _, c := range []struct {
		at        common.Address
		contract  *bind.MetaData
		arguments []byte
	}{
		{switchboard, &venue.SwitchboardMetaData, nil},
		{poolLogic, &venue.BinaryPoolMetaData, nil},
		{marketLogic, &venue.BinaryMarketMetaData, nil},
		{houseMaker, &venue.HouseMakerMetaData, nil},
		{module, &venue.BinaryModuleMetaData, nil},
		{settlement, &venue.BinarySettlementMetaData, nil},
		{outcomeToken, &venue.OutcomeTokenMetaData, nil},
		{adapter, &venue.OracleAdapterMetaData, nil},
		{oracleHub, &venue.OracleAdapterMetaData, nil},
		{foreignOrigin.Adapter, &venue.OracleAdapterMetaData, nil},
		{v.profile.Feed, &venue.PriceFeedMetaData, nil},
		{v.profile.Collateral, &venue.CollateralMetaData, collateralABI.PackConstructor(v.profile.decimals)},
	} {
		if err := s.Install(operator, c.at, append(common.FromHex(c.contract.Bin), c.arguments...)); err != nil {
			return fmt.Errorf("install %s: %w", c.contract.ID, err)
		}
	}
	v.system = s
	v.operate(oracleHub, adapterABI.PackConfigure(false, true))
	v.operate(foreignOrigin.Adapter, adapterABI.PackConfigure(true, false))
	// The house maker never redeems, so it starts with more than it can ever spend.
	v.operate(v.profile.Collateral, collateralABI.PackMint(houseMaker, new(big.Int).Lsh(big.NewInt(1), 160)))
	return nil
}
