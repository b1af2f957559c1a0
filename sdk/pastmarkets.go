package vane

import (
	"context"
	"slices"
)

// PastMarkets reads markets of any age by their ids, without their order books. A market's asset and line are empty
// if the chain no longer shows them. It takes a few calls for each market. cacheDir is as in [HistoryOptions], and may be empty.
func (a *Agent) PastMarkets(ctx context.Context, ids []uint64, cacheDir string) (map[uint64]Market, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	s, err := a.stored(ctx)
	if err != nil {
		return nil, err
	}
	return a.pastMarkets(ctx, ids, s.series(), cacheDir)
}

func (a *Agent) pastMarkets(ctx context.Context, ids []uint64, series []Series, cacheDir string) (map[uint64]Market, error) {
	search, err := a.client.searchMarkets(ctx)
	if err != nil {
		return nil, err
	}
	return openMarketCache(cacheDir, a.Address).get(ids, func(ids []uint64) (map[uint64]Market, error) { return search.Past(ctx, ids, series) })
}

func (s *stored) series() []Series { return seriesOfPolicy(s.policy) }

// SeriesOf gives the asset and window of each market in the newest entries of the agent's history. It reads no
// market that must be of the policy's only series.
func (a *Agent) SeriesOf(ctx context.Context, history *History, cacheDir string) (map[uint64]Series, error) {
	s, err := a.stored(ctx)
	if err != nil {
		return nil, err
	}
	series, found := s.series(), map[uint64]Series{}
	isPolicy := func(e Entry) bool { return e.Kind == EntryPolicySet }
	neverChanged := history.Complete && !slices.ContainsFunc(history.Entries[min(slices.IndexFunc(history.Entries, isPolicy)+1, len(history.Entries)):], isPolicy)
	for _, e := range slices.Backward(history.Entries) {
		if len(series) > 1 || isPolicy(e) {
			break
		}
		if e.Market != 0 && (neverChanged || opensPosition(e)) {
			found[e.Market] = Series{Asset: series[0].Asset, Window: series[0].Window}
		}
	}
	var others []uint64
	for _, e := range history.Entries {
		if _, known := found[e.Market]; !known && e.Market != 0 {
			others = append(others, e.Market)
		}
	}
	if len(others) == 0 {
		return found, nil
	}
	markets, err := a.pastMarkets(ctx, slices.Compact(slices.Sorted(slices.Values(others))), series, cacheDir)
	for id, m := range markets {
		found[id] = Series{Asset: m.Asset, Window: m.Window}
	}
	return found, err
}

// opensPosition says whether an entry is an order that the policy in force at its time had to allow.
func opensPosition(e Entry) bool {
	return e.Kind == EntryBidRested || e.Kind == EntryMinted || e.Kind == EntryBought && slices.Contains([]string{"strategy", "owner", "operator"}, e.Actor)
}
