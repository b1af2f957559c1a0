package bench

import (
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/bench/baseline"
	"github.com/vane/vane/test/rig"
)

// What every agent is given: more than it can use.
const (
	cash   = 100_000
	credit = 2_000
)

// Vane is a number of agents on one hub that each buy Up for 5 in every BTC window.
func Vane(agents int) Subject {
	return func(r *rig.Rig, window time.Duration) Fleet {
		rig.Must(0, r.SetFault(fmt.Sprintf("book-depth=%d", agents)))
		return fleetOf(r, agents, r.Policy(r.Series("BTC", window)))
	}
}

// Strategy is one agent that runs the factory's strategy at an index, with its preset parameters.
// Only the highest price is raised, so that as many windows fill as the strategy allows.
func Strategy(index int) Subject {
	return func(r *rig.Rig, window time.Duration) Fleet {
		policy := r.Policy(r.Series("BTC", window))
		policy.Strategy, policy.Params = r.Strategies[index], [8]uint64{}
		for i, parameter := range describe(r, policy.Strategy).Parameters {
			policy.Params[i] = parameter.Preset
			if parameter.Name == "max_price" {
				policy.Params[i] = policy.Limits.MaxPrice.Uint64()
			}
		}
		return fleetOf(r, 1, policy)
	}
}

// DefaultPriceLimit is one agent that pays at most the default highest price of 0.60, and so passes over some windows.
func DefaultPriceLimit(r *rig.Rig, window time.Duration) Fleet {
	policy := r.Policy(r.Series("BTC", window))
	policy.Limits.MaxPrice.SetUint64(600_000)
	return fleetOf(r, 1, policy)
}

// BothAssets is one agent that trades ETH as well as BTC. A window of the two counts as one.
func BothAssets(r *rig.Rig, window time.Duration) Fleet {
	return fleetOf(r, 1, r.Policy(r.Series("BTC", window), r.Series("ETH", window)))
}

// Disarmed is one agent that trades for a window and is then disarmed.
func Disarmed(r *rig.Rig, window time.Duration) Fleet {
	fleet := Vane(1)(r, window)
	return Fleet{Agents: fleet.Agents, Arm: func() {
		fleet.Arm()
		r.Advance(window / 2)
		fleet.Disarm()
	}}
}

// AmongIdle is one agent on a hub where so many others are armed on daily windows, and so not due.
func AmongIdle(idle int) Subject {
	return func(r *rig.Rig, window time.Duration) Fleet {
		fleetOf(r, idle, r.Policy(r.Series("ETH", day))).Arm()
		return Vane(1)(r, window)
	}
}

func fleetOf(r *rig.Rig, count int, policy bindings.Policy) (fleet Fleet) {
	agents := make([]*rig.Agent, count)
	for i := range agents {
		agents[i] = r.Create(policy, cash, credit)
		fleet.Agents = append(fleet.Agents, agents[i].Address)
	}
	fleet.Arm = func() {
		for _, agent := range agents {
			agent.Arm()
		}
	}
	fleet.Disarm = func() {
		for _, agent := range agents {
			agent.Send(rig.AgentABI.PackDisarm())
		}
	}
	return fleet
}

func describe(r *rig.Rig, strategy common.Address) bindings.DescribeOutput {
	codec := bindings.NewIStrategy()
	return rig.Must(codec.UnpackDescribe(r.Read(strategy, codec.PackDescribe())))
}

// Baseline is one agent of the original design, set to buy Up for 5 once a window. Its owner's key holds
// the two subscriptions, and sends a transaction to redeem each win.
func Baseline(r *rig.Rig, window time.Duration) Fleet { return original(r, window, window) }

// StrayingBaseline is [Baseline] left to enter longer windows too, as the original does. It orders as often,
// but enters and redeems fewer markets.
func StrayingBaseline(r *rig.Rig, window time.Duration) Fleet { return original(r, window, day) }

func original(r *rig.Rig, window, longest time.Duration) Fleet {
	owner, addresses, codec := r.Accounts()[1].Address, r.Venue().Addresses(), baseline.NewBaseline()
	deployed := rig.Must(r.Chain().Send(somnia.Msg{
		From: owner,
		Data: append(common.FromHex(baseline.BaselineMetaData.Bin), codec.PackConstructor(baseline.BaselineSettings{
			Module: addresses.Module, Collateral: addresses.Collateral, VenueId: r.Venue().VenueID(),
			Cap: r.Cash(5), Price: r.Cash(0.99), Lot: r.Cash(0.001),
			Cooldown: uint64(window.Seconds()) - 10, ShortestWindow: uint64(window.Seconds()) - 60,
			LongestWindow: uint64(longest.Seconds()),
		})...),
	}))
	agent := rig.Must(deployed.Created, deployed.Err())
	rig.Must(0, r.Venue().Mint(agent, r.Cash(cash)))
	wins := watchWins(r, agent)

	return Fleet{
		Agents: []common.Address{agent},
		Arm: func() {
			for _, topic := range []common.Hash{marketCreated, marketResolved} {
				r.Send(owner, somnia.Precompile, nil, rig.Must(somnia.ABI.Pack("subscribe", somnia.SubscriptionData{
					EventTopics: [4][32]byte{topic}, Emitter: addresses.Module, HandlerContractAddress: agent,
					HandlerFunctionSelector: somnia.OnEvent,
					PriorityFeePerGas:       params.GWei, MaxFeePerGas: 50 * params.GWei, GasLimit: 8_000_000,
				})))
			}
		},
		SendEachWindow: func() {
			for _, won := range wins() {
				r.Send(owner, agent, nil, codec.PackSweepSettled(won.MarketId, won.Market))
			}
		},
	}
}

// watchWins returns a function that lists the markets which Up has won for a holder since it was last called.
func watchWins(r *rig.Rig, holder common.Address) func() []*venue.BinaryModuleMarketCreated {
	module := venue.NewBinaryModule()
	open, held := map[common.Hash]*venue.BinaryModuleMarketCreated{}, map[common.Hash]bool{}
	var wins []*venue.BinaryModuleMarketCreated
	r.Chain().OnReceipt(func(receipt *somnia.Receipt) {
		for _, log := range receipt.Logs {
			switch {
			case is(log, marketCreated):
				open[log.Topics[1]] = rig.Must(module.UnpackMarketCreatedEvent(log))
			case is(log, outcomeTransfer) && common.BytesToAddress(log.Topics[2][:]) == holder:
				held[log.Topics[3]] = true
			case is(log, marketResolved) && open[log.Topics[1]] != nil:
				market, payouts := open[log.Topics[1]], rig.Must(module.UnpackMarketResolvedEvent(log)).PayoutNumerators
				if held[common.BigToHash(market.YesId)] && payouts[0].Sign() > 0 {
					wins = append(wins, market)
				}
				delete(open, log.Topics[1])
			}
		}
	})
	return func() (taken []*venue.BinaryModuleMarketCreated) {
		taken, wins = wins, nil
		return taken
	}
}
