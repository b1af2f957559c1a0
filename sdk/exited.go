package vane

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
)

// An agent has exited once money has been taken out of it, and it is disarmed and holds nothing. Funding or arming
// it brings it back.

// Exited reports whether the owner has taken everything out.
func (s *Status) Exited() bool {
	return !s.Armed && len(s.Open) == 0 && s.Equity.IsZero() && s.GasCredit.IsZero() && !s.Withdrawn.IsZero()
}

// ActiveAgents is [Client.Agents] without those that have exited.
func (c *Client) ActiveAgents(ctx context.Context, owner common.Address) ([]*Agent, error) {
	search := c.discover()
	agents, err := c.agents(ctx, search, owner, new(rpc.Batch))
	if err != nil {
		return nil, err
	}
	return withoutExited(ctx, search, agents)
}

// summariesAtOnce keeps one call well within a node's gas limit.
const summariesAtOnce = 25

func withoutExited(ctx context.Context, search *discovery, agents []*Agent) ([]*Agent, error) {
	exited, present := map[common.Address]bool{}, []common.Address{}
	for _, a := range agents {
		if !a.Earlier {
			present = append(present, a.Address)
			continue
		}
		status, err := a.Status(ctx) // its lens has no summaries
		if err != nil {
			return nil, err
		}
		exited[a.Address] = status.Exited()
	}
	b := new(rpc.Batch)
	var pages []*rpc.Answer[[]bindings.VaneLensSummary]
	for some := range slices.Chunk(present, summariesAtOnce) {
		pages = append(pages, rpc.View(b, search.found.Lens, codec.Lens().PackSummaries(some), codec.Lens().UnpackSummaries))
	}
	if err := search.with(ctx, b); err != nil {
		return nil, err
	}
	for i, address := range present {
		s := pages[i/summariesAtOnce].Value[i%summariesAtOnce]
		exited[address] = !s.Armed && s.OpenCount.Sign() == 0 && s.Equity.Sign() == 0 && s.Credit.Sign() == 0 && s.Withdrawn.Sign() > 0
	}
	return slices.DeleteFunc(slices.Clone(agents), func(a *Agent) bool { return exited[a.Address] }), nil
}
