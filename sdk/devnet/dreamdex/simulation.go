package dreamdex

import (
	"math/big"
	"slices"
)

// simulation is the source that makes everything up, from the seed and the clock.
type simulation struct{ *Venue }

func (s simulation) tick(now int64) {
	s.awaitAnswers(s.closeMarkets(now))
	s.answerMarkets(now)
	if now >= s.state.NextRoll {
		s.releasePools(now)
		s.planWindows(now)
	}
	s.createPlanned(now)
	s.takeStaleOrders(now)
}

// nextDue is the next second for as long as any trader's order rests.
func (s simulation) nextDue(now int64) int64 {
	if slices.ContainsFunc(s.state.Open, func(m *market) bool { return len(m.Resting) > 0 }) {
		return now + 1
	}
	return min(s.state.NextRoll, s.nextAnswer(), s.nextCreation())
}

func (s simulation) feedIsStale(now int64) bool { return s.state.FeedTime != now }

func (s simulation) publishFeed(now int64, publish func(asset string, price *big.Int, millis int64)) {
	s.state.FeedTime = now
	for _, asset := range assets {
		publish(asset, s.prices.spot(asset, now).wad(), 1000*now)
	}
}
