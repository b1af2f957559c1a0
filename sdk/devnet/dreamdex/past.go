package dreamdex

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// closedKept is how many closed markets can be quoted at past blocks: more than a day's on any profile.
const closedKept = 4096

// past shows a call at a past block the quotes and prices of that time. They reach the chain only when
// somebody reads them, so without it the past would be empty wherever nobody had.
type past struct{ *Venue }

func (p past) Stale(s *somnia.System, address common.Address, input []byte) bool {
	if address == p.profile.Feed {
		return !p.faults.staleFeed && !p.faults.zeroFeed
	}
	return len(input) >= 4 && bookCalls[[4]byte(input)] && p.marketIn(address, s.Now()) != nil
}

// Refresh ignores failures, which leave the call with the state as it was: the market may not have been
// created until later in that second.
func (p past) Refresh(s *somnia.System, address common.Address) {
	now := s.Now()
	if address == p.profile.Feed {
		for _, asset := range assets {
			_ = s.Apply(operator, address, feedABI.PackPublish(asset+"/USDC", p.prices.spot(asset, now.Unix()).wad(), 1000*uint64(now.Unix())))
		}
		return
	}
	m := p.marketIn(address, now)
	offered := p.offered(m, now)
	_ = s.Apply(operator, houseMaker, makerABI.PackQuote(address, p.inUnits(offered.Bids), p.inUnits(offered.Asks), uint64(m.expiry())*1e9-1))
}

// marketIn is the market that a pool served at a time, or nil.
func (p past) marketIn(pool common.Address, at time.Time) *market {
	for _, markets := range [][]*market{p.state.Open, p.closed} {
		for _, m := range slices.Backward(markets) {
			if m.Pool == pool && m.Start <= at.Unix() && at.Unix() < m.expiry() {
				return m
			}
		}
	}
	return nil
}

func (v *Venue) rememberClosed(m *market) {
	if v.closed = append(v.closed, m); len(v.closed) > closedKept {
		v.closed = v.closed[1:]
	}
}
