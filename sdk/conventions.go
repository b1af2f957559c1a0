package vane

import (
	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	"github.com/vane/vane/sdk/policy"
)

// Conventions are the tables and figures by which this package reads, judges and prices agents, for
// generating a client in another language that agrees with it.
type Conventions struct {
	// Enums name the values of the contracts' enums, in their order.
	Enums map[string]any `json:"enums"`
	// Reasons has the wording of each of the enum reason's names.
	Reasons map[Reason]Wording `json:"reasons"`
	// Gas is the model behind [Estimate], in gas and wei.
	Gas map[string]int64 `json:"gas"`
	// Policy has the defaults and bounds of a [Policy], and Health the thresholds of a [Problem].
	// Their durations are in seconds.
	Policy map[string]any `json:"policy"`
	Health map[string]any `json:"health"`
	// Chain is what Somnia and DreamDEX fix.
	Chain map[string]any `json:"chain"`
}

// Wording is [Reason.Meaning] and [Reason.Advice].
type Wording struct {
	Meaning string `json:"meaning"`
	Advice  string `json:"advice"`
}

// ClientConventions returns this release's conventions.
func ClientConventions() Conventions {
	names, wording := []Reason{}, map[Reason]Wording{}
	for _, info := range reasons {
		names, wording[info.reason] = append(names, info.reason), Wording{info.meaning, info.step}
	}
	return Conventions{
		Enums:   map[string]any{"state": bindings.Enums.Phase, "reason": names, "entry": bindings.Enums.Entry, "side": market.Sides, "winner": winners, "actor": bindings.Enums.Actor, "op": ops},
		Reasons: wording,
		Gas:     map[string]int64{"tip": wakeTip, "spare": send.SpareGas},
		Policy: map[string]any{
			"name": DefaultName, "namePattern": agentName.String(), "strategy": DefaultStrategy, "maxPrice": policy.DefaultMaxPrice,
			"cooldown": policy.DefaultCooldown.Seconds(), "maxOpen": policy.DefaultMaxOpen, "days": policy.DefaultDays, "mostDays": policy.MaxDays,
			"dailyLossStakes": policy.DailyLossStakes, "drawdownStakes": policy.DrawdownStakes, "leastLimit": policy.SmallestLimit,
			"leastGasPerDay": policy.SmallestGasPerDay, "limitBits": limitBits, "parameters": len(policy.Values{}),
			"flatteningPrices": map[string]Price{"ladder": 10_000},
		},
		Health: map[string]any{
			"lowRunwayDays": lowRunwayDays,
			"leastWakeGas":  leastWakeGas,
		},
		Chain: map[string]any{
			"devnet": DevnetChainID, "mainnet": MainnetChainID, "logSpan": rpc.LogSpan, "blockTime": rpc.BlockTime.Seconds(),
			"subscriberFloor": subscriberFloor, "marketCreated": marketindex.MarketCreated,
		},
	}
}
