package dreamdex

import (
	"math"
	"math/big"
	"slices"

	"github.com/vane/vane/bindings/venue"
)

// denominator is what payout numerators and fees are parts of.
const denominator = 10_000_000

// closeMarkets returns the markets that have just expired. Every expiry falls on a whole minute.
func (v *Venue) closeMarkets(now int64) []*market {
	expired := extract(&v.state.Open, func(m *market) bool { return m.expiry() <= now })
	for _, m := range expired {
		v.unwatchPool(m)
		v.rememberClosed(m)
	}
	for _, fn := range v.closeObservers {
		if described := describeAll(expired); len(described) > 0 {
			fn(described)
		}
	}
	return expired
}

// awaitAnswers hands expired markets to the simulated oracle.
func (v *Venue) awaitAnswers(expired []*market) {
	if v.faults.emptyPayouts {
		v.deliver(expired, noVerdict, true)
	}
	for _, m := range expired {
		if !m.Rand.with(forUnanswered).chance(v.faults.unanswered) {
			v.state.Overdue = append(v.state.Overdue, m)
		}
	}
}

// answerTime is when the oracle will answer a market, under the faults in force.
func (v *Venue) answerTime(m *market) int64 {
	f := &v.faults
	if f.silentOracle {
		return never
	}
	delay := v.state.Seed.with(forAnswerDelay).with(m.expiry()).between(0, 1) + int64(f.lateOracle.Seconds())
	return max(m.expiry()+delay, f.outageEnd)
}

func (v *Venue) nextAnswer() int64 {
	if len(v.state.Overdue) == 0 {
		return never
	}
	return v.answerTime(v.state.Overdue[0])
}

func (v *Venue) answerMarkets(now int64) {
	count := slices.IndexFunc(v.state.Overdue, func(m *market) bool { return v.answerTime(m) > now })
	if count < 0 {
		count = len(v.state.Overdue)
	}
	due := v.state.Overdue[:count]
	v.state.Overdue = v.state.Overdue[count:]
	v.retryReleaseLater(v.deliver(due, v.verdict, !v.faults.lateFinalize), now)
}

// releasePools tries again to free the pools that answered markets still hold.
func (v *Venue) releasePools(now int64) {
	due := extract(&v.state.Holding, func(m *market) bool { return m.RetryAt <= now })
	v.retryReleaseLater(v.deliver(due, noVerdict, true), now)
}

// retryReleaseLater schedules another attempt to free the markets' pools. The wait doubles each time, since a
// forgotten order can hold a pool for ever.
func (v *Venue) retryReleaseLater(markets []*market, now int64) {
	for _, m := range markets {
		m.RetryAt = now + max(now-m.expiry(), minute)
	}
	v.state.Holding = append(v.state.Holding, markets...)
}

// deliver answers markets, and returns those that still hold their pools.
func (v *Venue) deliver(markets []*market, judge func(*market) venue.Verdict, thenRelease bool) (holding []*market) {
	// The backlog of a long outage would not fit one transaction.
	for batch := range slices.Chunk(markets, v.batchSize(100)) {
		if batch[0].Stub {
			v.releaseStub(batch[0])
			v.retire(batch[0])
			continue
		}
		verdicts := make([]venue.Verdict, len(batch))
		for i, m := range batch {
			verdicts[i] = judge(m)
		}
		for i, released := range must(moduleABI.UnpackAnswer(v.operate(module, moduleABI.PackAnswer(verdicts, thenRelease)))) {
			if released {
				v.retire(batch[i])
			} else {
				holding = append(holding, batch[i])
			}
		}
	}
	return holding
}

// noVerdict pays nothing. A market that has a result keeps it.
func noVerdict(m *market) venue.Verdict { return venue.Verdict{MarketId: m.id(), Close: new(big.Int)} }

func (v *Venue) verdict(m *market) venue.Verdict {
	if m.Rand.with(forVoid).chance(v.faults.voids) {
		return v.void(m)
	}
	closing := v.prices.spot(m.Asset, m.expiry())
	var up float64
	switch {
	case v.faults.splitPayouts != 0:
		up = v.faults.splitPayouts
	case closing >= m.Line:
		up = 1
	}
	yes := uint32(math.Round(up * denominator))
	return venue.Verdict{MarketId: m.id(), Close: closing.wad(), Yes: yes, No: denominator - yes}
}

// void pays by the market's policy. Real voids under policy 2 have paid mids far from 0, 0.5 and
// 1, so the book is taken to have frozen, here halfway through the window.
func (v *Venue) void(m *market) venue.Verdict {
	verdict := noVerdict(m)
	verdict.Voided = true
	if q := (simulation{v}).bestQuotes(m, m.Opening+m.Window/2); m.VoidPolicy == 2 && tradable(q.bid) && tradable(q.ask) {
		verdict.Yes = uint32((q.bid + q.ask) * denominator / 2000)
		verdict.No = denominator - verdict.Yes
	}
	return verdict
}
