package dreamdex

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// feed publishes each second's prices when somebody first reads them.
type feed struct{ *Venue }

func (f feed) Stale(s *somnia.System, _ common.Address, _ []byte) bool {
	return !f.faults.staleFeed && f.state.FeedTime != s.Now().Unix()
}

func (f feed) Refresh(s *somnia.System, _ common.Address) { f.publish(s) }

func (f feed) publish(s *somnia.System) {
	now := s.Now().Unix()
	f.state.FeedTime = now
	for _, asset := range assets {
		spot, millis := f.prices.spot(asset, now).wad(), uint64(now)*1000
		if f.faults.zeroFeed {
			spot, millis = new(big.Int), 0
		}
		f.operate(f.profile.Feed, feedABI.PackPublish(asset+"/USDC", spot, millis))
	}
}
