package dreamdex

import (
	"math"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// numberSwitches and flagSwitches together follow the order of the Switch enum in Switchboard.sol.
var numberSwitches = [...]struct{ name, help string }{
	{"resting-order-cap", "the most orders that one account may rest in a market"},
	{"order-gas", "extra gas that every order uses"},
	{"gas-per-level", "extra gas for each price level that an order crosses"},
}

var flagSwitches = [...]struct{ name, help string }{
	{"refusals-return-false", "an order that cannot fill or rest as asked returns false instead of reverting"},
	{"orders-return-false", "every order returns false and does nothing"},
	{"orders-revert-unknown", "every order reverts with an unpublished error"},
	{"orders-revert-empty", "every order reverts with no data"},
	{"cancels-revert-unknown", "every removal of an order reverts with an unpublished error"},
	{"stale-ids-mismatch", "cancelling an id whose slot holds another order reverts OrderIdMismatch"},
	{"orders-live-at-expiry", "an order still matches in the second of its expiry"},
	{"orders-sweep-own-expired", "placing an order removes and refunds its owner's expired ones"},
	{"fills-round-down", "a buyer's cost is rounded down instead of up"},
	{"burn-set-pays-vault", "burnSet credits the pool's vault"},
	{"payouts-fall-to-vault", "every collateral payout of a pool falls to its vault"},
	{"payouts-fall-to-owed", "every redemption is left in settlement.owed"},
	{"release-clears-orders", "releasing a pool refunds the orders left in it"},
	{"release-keeps-orders", "a pool is released and reused with dead orders still in it"},
	{"sets-after-expiry", "sets can be minted and merged from expiry until the market is finalized"},
	{"no-capture", "pools have no captureClose"},
	{"whole-book-lock", "the closing lock holds every order until the market resolves or voids"},
	{"redeem-needs-reserve", "a redemption needs the payout gas reserve"},
	{"void-needs-sync", "a market voided by hand cannot be redeemed before syncSettlement and finalizeMarket"},
	{"redeem-does-nothing", "a redemption succeeds without burning or paying"},
	{"redeem-errors-differ", "an early redemption reverts with another error, and one of nothing succeeds"},
	{"unsettled-payouts-are-zeros", "an unsettled market's payout vector is [0, 0] instead of empty"},
	{"creation-log-truncated", "the data of MarketCreated is cut short"},
	{"creation-log-shifted", "the data of MarketCreated gains a leading word"},
	{"creation-log-renamed", "MarketCreated has another topic"},
	{"creation-log-rescaled", "the strike in MarketCreated has 8 decimals instead of 2"},
}

// contractFaults are the faults that live in the model's contracts.
type contractFaults struct {
	Numbers    [len(numberSwitches)]uint64
	Flags      [len(flagSwitches)]bool
	Adapter    struct{ Precise, HidesDecimals bool }
	Collateral struct{ ReturnsNothing, ApprovesFromZeroOnly bool }
}

func (v *Venue) contractFaults() []somnia.Fault {
	c := &v.faults.contracts
	all := []somnia.Fault{
		somnia.Switch("adapter-18-decimals", "the oracle adapter's answers have 18 decimals instead of 2", &c.Adapter.Precise),
		somnia.Switch("adapter-hides-decimals", "the oracle adapter has no PRICE_DECIMALS", &c.Adapter.HidesDecimals),
		somnia.Switch("collateral-returns-nothing", "the collateral's transfers and approvals return no bool", &c.Collateral.ReturnsNothing),
		somnia.Switch("collateral-strict-approve", "the collateral refuses to change one non-zero allowance to another", &c.Collateral.ApprovesFromZeroOnly),
	}
	for i, s := range numberSwitches {
		all = append(all, count(s.name, s.help, &c.Numbers[i], math.MaxUint32))
	}
	for i, s := range flagSwitches {
		all = append(all, somnia.Switch(s.name, s.help, &c.Flags[i]))
	}
	return all
}

// applyContractFaults brings the contracts into line with the faults in force.
func (v *Venue) applyContractFaults() {
	want, have := v.faults.contracts, v.state.Applied
	for i, n := range want.Numbers {
		if n != have.Numbers[i] {
			v.operate(switchboard, switchboardABI.PackSet(uint8(i), uint32(n)))
		}
	}
	for i, on := range want.Flags {
		var value uint32
		if on {
			value = 1
		}
		if on != have.Flags[i] {
			v.operate(switchboard, switchboardABI.PackSet(uint8(len(numberSwitches)+i), value))
		}
	}
	if a := want.Adapter; a != have.Adapter {
		v.operate(adapter, adapterABI.PackConfigure(a.Precise, a.HidesDecimals))
	}
	if c := want.Collateral; c != have.Collateral {
		v.operate(v.profile.Collateral, collateralABI.PackSetQuirks(c.ReturnsNothing, c.ApprovesFromZeroOnly, common.Address{}))
	}
	v.state.Applied = want
}
