package main

import (
	"github.com/vane/vane/bindings"
	bondcodec "github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/bindings/interpreter"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/policy/rules"
)

type object = map[string]any

// tables writes the contracts' enums, and the SDK's wording, defaults and limits. Durations are in seconds.
func tables() string {
	reasons := object{}
	for _, name := range bindings.Enums.Reason {
		r := vane.Reason(name)
		lasting, setting := errs.LastingRemedy(name, r.Remedy())
		reasons[name] = object{"lastingRemedy": lasting, "setting": setting, "meaning": r.Meaning(), "advice": r.Advice(), "remedy": r.Remedy()}
	}
	return export("ENUMS", merge(bindings.Enums, bondcodec.Enums, interpreter.Enums)) +
		export("REASONS", reasons) +
		export("POLICY", object{
			"keys": policy.Keys(), "seriesKeys": policy.SeriesKeys(), "ruleKeys": policy.RuleKeys(),
			"name": vane.DefaultName, "strategy": policy.DefaultStrategy, "parameters": len(policy.Values{}),
			"dailyLossStakes": policy.DailyLossStakes, "drawdownStakes": policy.DrawdownStakes,
			"smallestLimit": policy.SmallestLimit, "smallestGasPerDay": policy.SmallestGasPerDay,
			"maxDays": policy.MaxDays, "maxOpen": policy.MaxOpen, "maxSeries": policy.MaxSeries, "maxWindow": market.MaxWindow.Seconds(),
		}) +
		export("RULES", object{
			"variables": rules.Variables(), "earliest": rules.Earliest.Seconds(), "shortestInterval": rules.ShortestInterval.Seconds(),
			"maxRules": rules.MaxRules, "maxParams": rules.MaxParams, "maxLength": rules.MaxLength, "maxCode": rules.MaxCode,
			"maxDepth": rules.MaxDepth, "maxCloses": rules.MaxCloses, "maxProgram": rules.MaxProgram,
		}) +
		export("RELEASE1", object{"agentFingerprint": release1.AgentFingerprint, "strategies": release1.Strategies}) +
		export("CHAIN", object{
			"devnet": vane.DevnetChainID, "logSpan": rpc.LogSpan, "blockTime": rpc.BlockTime.Seconds(),
			"marketCreated": marketindex.MarketCreated, "float": vane.Float(),
		})
}
