package vane

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/policy"
)

// quote is what a policy would cost in gas, and what the signer has to pay with.
type quote struct {
	// requirements are the strategy's, in each series.
	requirements []bindings.Requirements
	estimate     Estimate
	// longer has the estimate for each longer window on offer.
	longer map[Duration]Estimate
	// balance is nil without a signer.
	balance *Amount
}

// quote has the strategy check its parameters and state its requirements, and has the lens price those.
func (c *Client) quote(ctx context.Context, d *Deployment, r *Review, values policy.Values, series []Series, offered []Market) (*quote, error) {
	const asWritten Duration = 0
	variants := longerWindows(series, offered)
	variants[asWritten] = series

	b := new(rpc.Batch)
	checked := r.contract.AskCheck(b, values)
	price, balance, sharers := b.GasPrice(), b.Balance(c.Account()), askSharers(b, r.hub, r.agent)
	asked := map[Duration]func() ([]bindings.Requirements, error){}
	for window, series := range variants {
		asked[window] = r.contract.AskRequirements(b, values, series)
	}
	if err := c.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	if err := checked(); errors.Is(err, ErrRefused) {
		return nil, errs.BadInput("the strategy %s refuses its parameters: %v", r.Strategy.Name, err)
	} else if err != nil {
		return nil, err
	}
	requirements, err := asked[asWritten]()
	if errors.Is(err, ErrRefused) {
		return nil, errs.BadInput("the strategy %s does not answer requirements() (%v): build it against this release's IStrategy", r.Strategy.Name, err)
	} else if err != nil {
		return nil, err
	}

	b = new(rpc.Batch)
	estimates := map[Duration]*rpc.Answer[bindings.Estimate]{}
	for window, series := range variants {
		if needs, err := asked[window](); err == nil {
			// The lens reads only the series and whether there is a strategy.
			outline, _ := encodePolicy(policy.Resolved{Policy: Policy{Series: series, Cooldown: new(Duration), EndsAt: time.Unix(0, 0)}}, r.Strategy.Address, d.Decimals)
			estimates[window] = rpc.View(b, d.Lens, codec.Lens().PackEstimateWith(outline, needs, big.NewInt(sharers())), codec.Lens().UnpackEstimateWith)
		}
	}
	if err := c.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	q := &quote{requirements: requirements, longer: map[Duration]Estimate{}}
	for window, answer := range estimates {
		q.longer[window] = estimateOf(answer.Value, price.Value)
	}
	q.estimate = q.longer[asWritten]
	delete(q.longer, asWritten)
	if c.sender().NeedSigner() == nil {
		q.balance = new(amount.Coins(balance.Value))
	}
	return q, nil
}

// longerWindows gives, for each window on offer, the series with every shorter window raised to it.
func longerWindows(series []Series, offered []Market) map[Duration][]Series {
	variants := map[Duration][]Series{}
	for _, m := range offered {
		moved := slices.Clone(series)
		for i := range moved {
			moved[i].Window = max(moved[i].Window, m.Window)
		}
		if slices.ContainsFunc(moved, func(s Series) bool { return s.Includes(m) }) {
			variants[m.Window] = moved
		}
	}
	return variants
}

// askSharers counts the agents that would have work on a hub, the given one included.
func askSharers(b *rpc.Batch, hub, agent common.Address) func() int64 {
	waiting := rpc.View(b, hub, codec.Hub().PackAgentsWaiting(), codec.Hub().UnpackAgentsWaiting).Optional()
	account := rpc.View(b, hub, codec.Hub().PackAccountOf(agent), codec.Hub().UnpackAccountOf).Optional()
	return func() int64 {
		switch {
		case waiting.Err != nil:
			return 1
		case account.Value.Queued:
			return waiting.Value.Int64()
		}
		return waiting.Value.Int64() + 1
	}
}
