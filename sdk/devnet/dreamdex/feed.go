package dreamdex

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// feed publishes new prices when somebody first reads them.
type feed struct{ *Venue }

func (f feed) Stale(s *somnia.System, _ common.Address, _ []byte) bool {
	if f.isLean() {
		f.lean.reads[f.feedReadPoint(s.Now())] = true
	}
	return f.isStale(s)
}

func (f feed) isStale(s *somnia.System) bool {
	return !f.faults.staleFeed && f.source.feedIsStale(s.Now().Unix())
}

func (f feed) Refresh(s *somnia.System, _ common.Address) { f.publish(s) }

func (f feed) publish(s *somnia.System) {
	f.source.publishFeed(s.Now().Unix(), func(asset string, price *big.Int, millis int64) {
		if f.faults.zeroFeed {
			price, millis = new(big.Int), 0
		}
		f.operate(f.profile.Feed, feedABI.PackPublish(asset+"/USDC", price, uint64(millis)))
	})
}
