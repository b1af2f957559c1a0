package backtest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/policy/rules"
)

// RuleCount says what became of one of a policy's rules.
type RuleCount struct {
	// Rule counts from 1, and Text is the rule on one line.
	Rule int    `json:"rule"`
	Text string `json:"text"`
	// Tried counts the times that it was due, and True those at which its condition held.
	Tried int `json:"tried"`
	True  int `json:"true"`
	// Filled counts the windows in which its order filled, in part or whole.
	Filled int `json:"filled"`
	// Causes counts the tries that met a missing value or an arithmetic fault, by its name.
	Causes map[string]int `json:"causes,omitempty"`
}

// Faults puts Causes in words, as in "(could not be worked out: up_bid 3 times)". It is empty if there were none.
func (c RuleCount) Faults() string {
	var causes []string
	for _, cause := range slices.Sorted(maps.Keys(c.Causes)) {
		causes = append(causes, cause+" "+plural(c.Causes[cause], "time"))
	}
	if causes == nil {
		return ""
	}
	return fmt.Sprintf("(could not be worked out: %s)", strings.Join(causes, ", "))
}

// ruleCounts is indexed by the rule's number less one.
type ruleCounts [rules.MaxRules]RuleCount

// marketRules is what each rule has done in one market.
type marketRules [rules.MaxRules]struct {
	// Block is that of its last try. One order can give several entries.
	Block  uint64
	Filled bool
}

func (c *ruleCounts) add(e vane.Entry, m *marketRules) {
	if e.Rule == 0 || e.Rule > rules.MaxRules {
		return
	}
	count, state := &c[e.Rule-1], &m[e.Rule-1]
	if (e.Kind == vane.EntryBought || e.Kind == vane.EntrySold) && !state.Filled {
		state.Filled = true
		count.Filled++
	}
	// What later becomes of a resting order is no try, nor is a rule whose time had passed.
	isTry := e.Actor == "strategy" || e.Kind == vane.EntryRefused || e.Kind == vane.EntrySkipped && e.Reason != vane.ReasonTooLate
	if !isTry || state.Block == e.Block {
		return
	}
	state.Block = e.Block
	count.Tried++
	if e.Kind != vane.EntrySkipped || rules.Detail(e.Detail).ConditionHeld() {
		count.True++
	}
	if e.Cause != "" {
		if count.Causes == nil {
			count.Causes = map[string]int{}
		}
		count.Causes[e.Cause]++
	}
}

// of gives the counts of a policy's rules.
func (c *ruleCounts) of(p vane.Policy) (counts []RuleCount) {
	for i, rule := range p.Rules {
		count := c[i]
		count.Rule, count.Text = i+1, rule.String()
		counts = append(counts, count)
	}
	return counts
}
