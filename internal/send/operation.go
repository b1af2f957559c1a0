package send

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/chains"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
)

// Operation is a job of several transactions. Without a key it collects them instead of sending them.
type Operation struct {
	sender   *Sender
	unsigned []Transaction
}

// Begin starts an operation, which the caller must End.
func (s *Sender) Begin() *Operation { return &Operation{sender: s} }

// Send returns an empty receipt for a transaction that was only collected.
func (o *Operation) Send(ctx context.Context, call Call) (*Receipt, error) {
	if !o.sender.Keyless() {
		return o.sender.Send(ctx, call)
	}
	// Nothing here can try again with another nonce, so the first must not come from a node that lags.
	if len(o.unsigned) == 0 {
		if err := o.sender.CatchUp(ctx); err != nil {
			return nil, err
		}
	}
	t, err := o.sender.draft(ctx, call, len(o.unsigned) == 0)
	if err != nil {
		return nil, err
	}
	t.Nonce += uint64(len(o.unsigned))
	o.unsigned = append(o.unsigned, *t)
	return new(Receipt), nil
}

// Collected counts the transactions that wait for a signature.
func (o *Operation) Collected() int { return len(o.unsigned) }

// End returns an [*UnsignedError] if any transactions were collected.
func (o *Operation) End() error {
	if len(o.unsigned) == 0 {
		return nil
	}
	return &UnsignedError{o.unsigned}
}

// SendAll sends calls in order, and stops at the first that fails.
func (s *Sender) SendAll(ctx context.Context, calls ...Call) error {
	operation := s.Begin()
	for i, call := range calls {
		if _, err := operation.Send(ctx, call); err != nil {
			if i > 0 && !s.Keyless() {
				return fmt.Errorf("%w (the step before, to %s, is done)", err, calls[i-1].Purpose)
			}
			return err
		}
	}
	return operation.End()
}

// Approval asks what the signer holds of the collateral token, and what spender may take. Once the batch is sent,
// the function gives the calls, if any, that let spender take an amount, or a [*ShortfallError] that names the purpose.
func (s *Sender) Approval(b *rpc.Batch, token common.Address, decimals uint8, spender common.Address, units *big.Int, purpose string) func() ([]Call, error) {
	erc20 := codec.Token()
	held := codec.BalanceOf(b, token, s.Account())
	allowance := rpc.View(b, token, erc20.PackAllowance(s.Account(), spender), erc20.UnpackAllowance)
	return func() (calls []Call, err error) {
		if held.Value.Cmp(units) < 0 {
			short := &ShortfallError{
				Account: s.Account(), Asset: AssetCollateral, Have: amount.New(held.Value, decimals), Need: amount.New(units, decimals), Purpose: purpose,
			}
			if !chains.RealMoney(s.ChainID()) {
				short.Remedy = remedy.Faucet
			}
			return nil, short
		}
		if allowance.Value.Cmp(units) >= 0 {
			return nil, nil
		}
		// Some tokens refuse to go from one allowance to another.
		if allowance.Value.Sign() > 0 {
			calls = append(calls, Call{Purpose: "clear an old approval", To: &token, Data: erc20.PackApprove(spender, new(big.Int))})
		}
		return append(calls, Call{Purpose: "approve the deposit", To: &token, Data: erc20.PackApprove(spender, units)}), nil
	}
}
