package somnia

import (
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
)

// What becomes of a one-shot scheduled in the past, and of a wake whose fee cap is too low.
const (
	pastRefuse, pastFire, pastNever = "refuse", "fire", "never"
	capDrop, capDelay, capFail      = "drop", "delay", "fail"
)

// What a handler may read in place of a wake's true prices.
const readsZero, readsCap = "zero", "cap"

// rules is the chain's behaviour under the faults in force. The table in faults explains each field.
type rules struct {
	dropWakes, reorderWakes, wakeDiscount float64
	lateWakes                             time.Duration
	baseFee                               uint64
	blockWakeGas, blockWakes, wakeQueue   uint64
	ownerCap, unsubscribeGas, infoGas     uint64
	subscribeGas                          uint64
	wakeGasPrice, wakeBaseFee             string
	pastSchedule, overFeeCap              string

	keepOneShots, refusalKeepsGas, laxSubscribe, requireERC165      bool
	refuseGuaranteed, unsubscribeCancels, unsubscribeByOrigin       bool
	padTopics, epochTickNextBlock                                   bool
	noPrepay, billLimit, evictBelowFloor, noPrecompile              bool
	rechargeClearedSlots, noClearedSlotReserve, reserveBeforeOpcode bool
}

func defaultRules() rules {
	return rules{
		baseFee: minBaseFee, blockWakeGas: 1_000_000_000, blockWakes: 1_000, wakeQueue: 100_000,
		pastSchedule: pastRefuse, overFeeCap: capDrop, subscribeGas: gasSubscribe,
	}
}

func (s *System) faults() []Fault {
	r := &s.rules
	var (
		gwei      = r.baseFee / params.GWei
		cold      bool
		coldAfter time.Duration
	)
	return []Fault{
		Share("drop-wakes", "lose this share of wakes, silently; a lost one-shot is deleted", &r.dropWakes),
		Span("late-wakes", "deliver each wake late, by a random time up to this", &r.lateWakes),
		Share("reorder-wakes", "hold this share of wakes back by up to a second, so that later ones overtake them", &r.reorderWakes),
		{"evict", "all|OWNER", "remove every subscription now, or those of one owner", evictNow},
		Switch("cold-state", "make every account and slot cold now: 1,000,000 gas at its next use", &cold).Then(func(s *System) error {
			s.state.coldness.coldBefore = 0
			if cold {
				s.state.coldness.coldBefore = s.Block() + 1
			}
			return nil
		}),
		Span("cold-after", "accounts and slots go cold when unused for this long (default 0, never)", &coldAfter).Then(func(s *System) error {
			s.state.coldness.idle, s.state.coldness.idleFrom = uint64(coldAfter/BlockTime), s.Block()
			return nil
		}),
		countIn("base-fee", "the base price in gwei (default 6; Somnia doubles it under load, up to 6144)", &gwei, 1, 1_000_000).Then(func(*System) error {
			r.baseFee = gwei * params.GWei
			return nil
		}),
		countIn("block-wake-gas", "a block starts no more wakes once they have used this much gas (default 1000000000)", &r.blockWakeGas, 1, never),
		countIn("block-wakes", "the most wakes in one block; the rest wait (default 1000)", &r.blockWakes, 1, never),
		countIn("wake-queue", "the most wakes that can wait; the lowest fees are dropped (default 100000)", &r.wakeQueue, 1, never),
		Choice("over-fee-cap", "what becomes of a wake when the base price is above its fee cap (default drop)", &r.overFeeCap, capDrop, capDelay, capFail),
		Choice("past-schedule", "what becomes of a one-shot whose time or block has passed (default refuse)", &r.pastSchedule, pastRefuse, pastFire, pastNever),
		Switch("keep-one-shots", "a fired one-shot stays listed, as on the Tokyo testnet", &r.keepOneShots),
		Count("owner-cap", "the most subscriptions that one owner may hold (default 0, no cap)", &r.ownerCap),
		Switch("refusal-keeps-gas", "a refused subscribe or getSubscriptionInfo returns its unused gas instead of burning it", &r.refusalKeepsGas),
		Switch("lax-subscribe", "accept a zero handler, a low fee cap and reserved fields", &r.laxSubscribe),
		Switch("refuse-guaranteed", "refuse a subscription that sets isGuaranteed, which Somnia's docs call reserved", &r.refuseGuaranteed),
		Switch("require-erc165", "refuse a handler that does not answer ERC-165 for onEvent", &r.requireERC165),
		Switch("unsubscribe-cancels", "unsubscribing also cancels wakes that are already queued", &r.unsubscribeCancels),
		Switch("unsubscribe-by-origin", "the owner must also be tx.origin, so a contract can unsubscribe only during a wake", &r.unsubscribeByOrigin),
		Count("subscribe-gas", "the price of subscribe (default 210000)", &r.subscribeGas),
		Count("unsubscribe-gas", "the price of unsubscribe (default 0; Somnia's library says 210000)", &r.unsubscribeGas),
		Count("info-gas", "the price of getSubscriptionInfo (default 0)", &r.infoGas),
		Switch("pad-topics", "handlers always receive four topics", &r.padTopics),
		Switch("epoch-tick-next-block", "EpochTick fires in the first block of the next epoch, not the last of its own", &r.epochTickNextBlock),
		Switch("no-prepay", "bill a wake afterwards instead of holding its whole gas limit while it runs", &r.noPrepay),
		Switch("bill-limit", "bill a wake for its gas limit, not for the gas used", &r.billLimit),
		Share("wake-discount", "take this share off the base price of wakes, as mainnet does for heavy owners", &r.wakeDiscount),
		Choice("wake-gasprice", "what a handler reads as tx.gasprice: zero, or its subscription's fee cap (default: the price it pays)", &r.wakeGasPrice, readsZero, readsCap),
		Choice("wake-basefee", "a handler reads block.basefee as zero", &r.wakeBaseFee, readsZero),
		Switch("evict-below-32", "also evict a subscription that fires while its owner holds under 32 coins", &r.evictBelowFloor),
		Switch("no-precompile", "0x0100 is an empty address, as on any other chain", &r.noPrecompile).Then(func(s *System) error {
			s.installPrecompiles()
			return nil
		}),
		Switch("recharge-cleared-slots", "a cleared slot costs 200,000 gas again when it is rewritten", &r.rechargeClearedSlots),
		Switch("no-cleared-slot-reserve", "using a cleared slot does not need 1,000,000 gas left", &r.noClearedSlotReserve),
		Switch("reserve-before-opcode", "test a slot's 1,000,000 gas reserve before the opcode's own 100, not after", &r.reserveBeforeOpcode),
	}
}

func evictNow(s *System, owner string) error {
	if owner == "off" {
		return nil // an eviction is an event, and leaves nothing in force
	}
	all := owner == "" || owner == "all"
	if !all && !common.IsHexAddress(owner) {
		return fmt.Errorf("want all or an owner's address, got %q", owner)
	}
	for _, sub := range slices.Clone(s.state.subscriptions) {
		if all || sub.Owner == common.HexToAddress(owner) {
			s.evict(sub)
		}
	}
	return nil
}
