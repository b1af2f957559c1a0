package bench

import (
	"cmp"
	"fmt"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/bench/baseline"
	"github.com/vane/vane/test/rig"
)

var (
	moduleEvents    = parse(&venue.BinaryModuleMetaData).Events
	marketCreated   = moduleEvents["MarketCreated"].ID
	marketResolved  = moduleEvents["MarketResolved"].ID
	outcomeTransfer = parse(&venue.OutcomeTokenMetaData).Events["Transfer"].ID
)

var wakeCauses = map[common.Hash]string{
	somnia.Schedule: "timer", somnia.BlockTick: "next block", somnia.EpochTick: "watchdog",
	marketCreated: "creation log", marketResolved: "resolution log",
}

var venueContracts = []*bind.MetaData{
	&venue.BinaryModuleMetaData, &venue.BinaryPoolMetaData, &venue.BinaryMarketMetaData, &venue.BinarySettlementMetaData,
	&venue.OutcomeTokenMetaData, &venue.CollateralMetaData, &venue.OracleAdapterMetaData, &venue.PriceFeedMetaData,
}

// venueActions are the calls whose gas counts as the venue's. Any other call is overhead.
var venueActions = func() map[[4]byte]bool {
	actions := map[[4]byte]bool{}
	for selector, name := range functions(venueContracts...) {
		switch name {
		case "placeBinaryOrder", "mintSet", "mergeCompleteSet", "cancelOrder", "cancelExpiredOrders", "approve", "setOperator", "redeem":
			actions[selector] = true
		}
	}
	return actions
}()

var functionNames = functions(append([]*bind.MetaData{
	&bindings.VaneHubMetaData, &bindings.VaneAgentMetaData, &bindings.TradingDeskMetaData, &bindings.SettlingDeskMetaData,
	&bindings.VaneFinderMetaData, &bindings.VaneFactoryMetaData, &bindings.IStrategyMetaData, &baseline.BaselineMetaData,
	&bonds.VaneBondsMetaData,
}, venueContracts...)...)

func parse(contract *bind.MetaData) *abi.ABI { return rig.Must(contract.ParseABI()) }

func functions(contracts ...*bind.MetaData) map[[4]byte]string {
	interfaces := []*abi.ABI{&somnia.ABI}
	for _, contract := range contracts {
		interfaces = append(interfaces, parse(contract))
	}
	all := map[[4]byte]string{}
	for _, described := range interfaces {
		for _, method := range described.Methods {
			all[[4]byte(method.ID)] = method.RawName
		}
	}
	return all
}

func is(log *types.Log, event common.Hash) bool {
	return len(log.Topics) != 0 && log.Topics[0] == event
}

// names says what addresses and selectors stand for.
type names struct{ contracts map[common.Address]string }

func newNames(r *rig.Rig) names {
	bonds := deployment.Bonds(r.Deployer, r.Implementation)
	contracts := map[common.Address]string{somnia.Precompile: "precompile", r.Hub: "hub", r.Finder: "finder"}
	for _, step := range append(r.Plan().Steps, bonds) {
		contracts[step.Address] = step.Name
	}
	return names{contracts}
}

func (n names) function(c callee) string {
	if c == (callee{}) {
		return "intrinsic"
	}
	return fmt.Sprint(
		cmp.Or(n.contracts[c.address], "venue"), ".", cmp.Or(functionNames[c.selector], fmt.Sprintf("%x", c.selector)),
	)
}

// cause names the event that a wake delivers, or the function that a transaction calls.
func (names) cause(receipt *somnia.Receipt) string {
	switch {
	case receipt.Kind == somnia.KindEviction:
		return "eviction"
	case receipt.To == nil:
		return "deploy"
	case receipt.Kind == somnia.KindWake:
		arguments := rig.Must(somnia.ABI.Methods["onEvent"].Inputs.Unpack(receipt.Data[4:]))
		return wakeCauses[arguments[1].([][32]byte)[0]]
	}
	return cmp.Or(functionNames[[4]byte(receipt.Data)], fmt.Sprintf("%x", receipt.Data[:4]))
}
