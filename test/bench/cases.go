package bench

import (
	"time"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/rig"
)

// Cases lists the benchmark's rows. A name begins with whose agent it measures.
func Cases() []Case {
	var cases []Case
	for _, setting := range []Case{
		{Name: "shannon"},
		{Name: "mainnet", Profile: "mainnet"},
		{Name: "shannon/15m", Window: 15 * time.Minute},
		{Name: "mainnet/15m", Window: 15 * time.Minute, Profile: "mainnet"},
		{Name: "shannon/1h", Window: time.Hour},
		{Name: "mainnet/1h", Window: time.Hour, Profile: "mainnet"},
		{Name: "shannon/foreign-1x", Faults: []string{"foreign-venue=1"}},
		{Name: "shannon/foreign-10x", Faults: []string{"foreign-venue=10"}},
	} {
		cases = append(cases, setting.of("vane/", Vane(1)), setting.of("baseline/", Baseline))
	}
	cases = append(cases, []Case{
		{Name: "baseline/shannon/52%", Subject: Baseline, Faults: []string{"drop-wakes=0.48"}},
		{Name: "baseline/mainnet/52%", Subject: Baseline, Faults: []string{"drop-wakes=0.48"}, Profile: "mainnet"},
		{Name: "baseline/shannon/straying", Subject: StrayingBaseline},
		{Name: "baseline/mainnet/straying", Subject: StrayingBaseline, Profile: "mainnet"},
		// No window's line follows from the one before, so the hub must listen for every market.
		{Name: "vane/shannon/listening", Subject: Vane(1), Faults: []string{"unchained"}},
		{Name: "vane/mainnet/listening", Subject: Vane(1), Faults: []string{"unchained"}, Profile: "mainnet"},
		{Name: "vane/shannon/up-to-0.60", Subject: DefaultPriceLimit},
		{Name: "vane/shannon/two-series", Subject: BothAssets},
		{Name: "vane/shannon/disarmed", Subject: Disarmed},
		{Name: "operator/shannon/direct", Subject: DirectOperator},
		{Name: "operator/shannon/bonded", Subject: BondedOperator},
		{Name: "vane/shannon/day-30", Subject: Vane(1), WarmUp: 29 * day},
		{Name: "vane/shannon/10-agents", Subject: Vane(10)},
		{Name: "vane/shannon/100-agents", Subject: Vane(100)},
		Case{Name: "vane/shannon/100-agents-an-hour", Subject: Vane(100)}.Briefly(),
		Case{Name: "vane/shannon/1000-agents-an-hour", Subject: Vane(1000)}.Briefly(),
		{Name: "vane/shannon/among-1-asleep", Subject: AmongIdle(1), WarmUp: 2 * time.Hour, Span: 12 * time.Hour},
		{Name: "vane/shannon/among-1000-asleep", Subject: AmongIdle(1000), WarmUp: 2 * time.Hour, Span: 12 * time.Hour},
	}...)

	r := rig.New(devnet.Options{})
	defer r.Close()
	for i, strategy := range r.Strategies {
		// The interpreter of rules has no program of its own.
		if name := describe(r, strategy).Name; name != "rules" {
			cases = append(cases, Case{Name: "vane/shannon/strategy-" + name, Subject: Strategy(i)})
		}
	}
	return cases
}

func (c Case) of(prefix string, subject Subject) Case {
	c.Name, c.Subject = prefix+c.Name, subject
	return c
}

// Briefly returns the case measured for one hour of its second day, most of the first being skipped.
func (c Case) Briefly() Case {
	c.Age, c.WarmUp, c.Span = day+2*time.Hour, 15*time.Minute, time.Hour
	return c
}
