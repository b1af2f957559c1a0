package policy

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/market"
)

// Change is one difference between two policies. An empty value is one that is not set.
type Change struct {
	Key  string `json:"key"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Diff lists what differs in next, in the order of a policy file.
func (p Policy) Diff(next Policy) []Change {
	p, next = p.withDefaults(&Facts{Needs: p.Needs}), next.withDefaults(&Facts{Needs: next.Needs})
	changes := []Change{}
	compare := func(key, from, to string) {
		if from != to {
			changes = append(changes, Change{key, from, to})
		}
	}
	for _, key := range policyKeys {
		compare(key.Name, key.get(&p), key.get(&next))
	}
	compare("series", DescribeSeries(p.Series), DescribeSeries(next.Series))
	params := map[string]string{}
	maps.Copy(params, p.Params)
	maps.Copy(params, next.Params)
	for _, name := range slices.Sorted(maps.Keys(params)) {
		compare("params."+name, p.Params[name], next.Params[name])
	}
	for i := range max(len(p.Rules), len(next.Rules)) {
		compare(fmt.Sprintf("rules.%d", i+1), p.describeRule(i), next.describeRule(i))
	}
	return changes
}

func (p Policy) describeRule(i int) string {
	if i >= len(p.Rules) {
		return ""
	}
	return p.Rules[i].String()
}

// DescribeSeries lists series in full, with any venue and creator.
func DescribeSeries(all []market.Series) string {
	var texts []string
	for _, s := range all {
		text := s.String()
		if s.Venue != (common.Hash{}) {
			text += fmt.Sprintf(" on %s", s.Venue)
		}
		if s.Creator != (common.Address{}) {
			text += fmt.Sprintf(" by %s", s.Creator)
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, ", ")
}
