package vane

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
)

// This file is for packages, such as bonds, that use other contracts through a client.

// Reply is what a call returned, or the refusal that it met. Data is empty if there is no contract to call.
type Reply struct {
	Data []byte
	Err  error
}

// Read runs calls as the signer, if there is one, in one round trip. It sends nothing.
func (c *Client) Read(ctx context.Context, calls ...Call) (Head, []Reply, error) {
	b := new(batch)
	head := b.header("latest")
	answers := make([]*answer[hexutil.Bytes], len(calls))
	for i, call := range calls {
		answers[i] = ask[hexutil.Bytes](b, "eth_call", message{From: c.Account(), To: call.To, Data: call.Data}, b.tag()).optional()
	}
	if err := c.do(ctx, b); err != nil {
		return Head{}, nil, err
	}
	replies := make([]Reply, len(calls))
	for i, a := range answers {
		if a.err != nil && !errors.Is(a.err, ErrRefused) {
			return Head{}, nil, a.err
		}
		replies[i] = Reply{a.value, a.err}
	}
	return head.value, replies, nil
}

// SendAll sends calls in order, and stops at the first that fails.
func (c *Client) SendAll(ctx context.Context, calls ...Call) error { return c.sendAll(ctx, calls...) }

// Approval returns the calls, if any, that let spender take an amount of the signer's collateral.
// If the signer has too little, the error is a [*ShortfallError] that names the purpose.
func (c *Client) Approval(ctx context.Context, spender common.Address, value Amount, purpose string) ([]Call, error) {
	d, err := c.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	units, err := amount.Within("amount", value, d.Decimals, amount.BalanceBits)
	if err != nil {
		return nil, err
	}
	b := new(batch)
	approval := b.approval(c, d, spender, units, purpose)
	if err := c.do(ctx, b); err != nil {
		return nil, err
	}
	return approval()
}

func (b *batch) approval(c *Client, d *Deployment, spender common.Address, units *big.Int, purpose string) func() ([]Call, error) {
	token := tokenABI()
	held := b.collateral(d, c.Account())
	allowance := view(b, d.Collateral, token.PackAllowance(c.Account(), spender), token.UnpackAllowance)
	return func() (calls []Call, err error) {
		if held.value.Cmp(units) < 0 {
			short := &ShortfallError{Account: c.Account(), Asset: "collateral", Have: d.cash(held.value), Need: d.cash(units), Purpose: purpose}
			if c.transport.ChainID() != MainnetChainID {
				short.Advice = "`vane faucet` gives test collateral"
			}
			return nil, short
		}
		if allowance.value.Cmp(units) >= 0 {
			return nil, nil
		}
		// Some tokens refuse to go from one allowance to another.
		if allowance.value.Sign() > 0 {
			calls = append(calls, Call{Purpose: "clear an old approval", To: &d.Collateral, Data: token.PackApprove(spender, new(big.Int))})
		}
		return append(calls, Call{Purpose: "approve the deposit", To: &d.Collateral, Data: token.PackApprove(spender, units)}), nil
	}
}

// Preview is the dry run of a ticket whose simulation returned fill.
func (t *Ticket) Preview(d *Deployment, fill bindings.Fill) *Trade {
	trade := &Trade{Order: t.Order, Market: t.Market, DryRun: true}
	trade.Quantity, trade.Cash, trade.Resting = d.cash(fill.Quantity), d.cash(fill.Cash), d.cash(fill.Resting)
	return trade.judge()
}
