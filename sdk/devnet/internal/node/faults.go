package node

import (
	"math/rand/v2"
	"time"

	"golang.org/x/time/rate"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// quirks holds the node's side of the table of faults. It is guarded by the chain's lock.
type quirks struct {
	logHistory, laggingNonce, maxBatch, rateLimit, nonceQueue uint64
	laggingState                                              time.Duration
	inclusiveLogRange, finalityTags, ignoreInput              bool
	catchAllReverts, syncing, unknownType, noSubscriptions    bool

	limiter  *rate.Limiter // nil without a rate limit
	lagSince uint64        // the block in which the replica began to lag
	balancer *rand.Rand    // decides which requests the lagging replica answers
}

func defaultQuirks() quirks {
	return quirks{maxBatch: 1_000, nonceQueue: 64, balancer: rand.New(rand.NewPCG(1, 1))}
}

func (q *quirks) faults() []somnia.Fault {
	return []somnia.Fault{
		somnia.Count("log-history", "eth_getLogs silently omits logs more than this many blocks old (default 0, no limit)", &q.logHistory),
		somnia.Count("lagging-nonce", "after each transaction, this many reads of its sender's nonce miss it", &q.laggingNonce),
		somnia.Span("lagging-state", "half of all requests are answered by a replica that is this far behind, in the chain's time", &q.laggingState).
			Then(func(s *somnia.System) error {
				q.lagSince = s.Block()
				return nil
			}),
		somnia.Count("max-batch", "the most calls in one batch; 0 refuses every batch (default 1000)", &q.maxBatch),
		somnia.Count("rate-limit", "the most HTTP requests in a second; the rest get status 429 with Retry-After (default 0, no limit)", &q.rateLimit).
			Then(func(*somnia.System) error {
				q.limiter = nil
				if perSecond := min(q.rateLimit, 1e9); perSecond > 0 {
					q.limiter = rate.NewLimiter(rate.Limit(perSecond), int(perSecond))
				}
				return nil
			}),
		somnia.Count("nonce-queue", "a transaction whose nonce is at most this far ahead waits for those before it (default 64)", &q.nonceQueue),
		somnia.Switch("inclusive-log-range", "eth_getLogs accepts 1,000 blocks, not 1,001", &q.inclusiveLogRange),
		somnia.Switch("finality-tags", "accept the block tags safe and finalized", &q.finalityTags),
		somnia.Switch("ignore-input", "calls read their calldata from data only, not from input", &q.ignoreInput),
		somnia.Switch("catch-all-reverts", "a revert has the error code -1, not 3", &q.catchAllReverts),
		somnia.Switch("syncing", "eth_syncing answers true", &q.syncing),
		somnia.Switch("unknown-tx-type", "unsigned transactions in blocks have a type that go-ethereum cannot decode", &q.unknownType),
		somnia.Switch("no-reactivity-rpc", "the two somnia_reactivity methods are not found", &q.noSubscriptions),
	}
}

// replica is the server that answers one message, which may be a batch.
type replica struct {
	maxBatch uint64
	lag      uint64 // in blocks
}

type replicaKey struct{}

// pickReplica plays the load balancer in front of the node.
func (n *Node) pickReplica() (r replica) {
	n.chain.View(func(*somnia.System) {
		q := &n.quirks
		r.maxBatch = q.maxBatch
		if q.laggingState > 0 && q.balancer.IntN(2) == 0 {
			r.lag = uint64(q.laggingState / somnia.BlockTime)
		}
	})
	return r
}

// view is the chain as one replica knows it.
type view struct {
	*somnia.System
	head uint64 // the newest block that the replica has
}

func (n *Node) viewFrom(r replica, s *somnia.System) view {
	newest := s.Block()
	head := max(newest-min(r.lag, newest), n.quirks.lagSince, s.OldestBlock())
	return view{s, min(head, newest)}
}

// overRateLimit counts one HTTP request against the limit.
func (n *Node) overRateLimit() (over bool) {
	n.chain.View(func(*somnia.System) { over = n.quirks.limiter != nil && !n.quirks.limiter.Allow() })
	return over
}
