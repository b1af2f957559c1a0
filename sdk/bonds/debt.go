package bonds

import (
	"context"
	"errors"
	"math/big"

	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
)

// Repay deposits the forfeits that the agent is still owed, and returns their amount. They are owed only if
// the agent would not take them when they were settled. Anyone may.
func (g *Gate) Repay(ctx context.Context) (vane.Amount, error) {
	receipt, err := g.send(ctx, "repay the agent", g.terms.Contract, codec.Bonds().PackRepay(g.terms.Agent))
	if _, reverted := errors.AsType[*vane.RevertError](err); reverted {
		return vane.Amount{}, refusal(DepositRefused, "cause", err)
	}
	if err != nil {
		return vane.Amount{}, err
	}
	repaid, err := event(receipt, g.terms.Contract, codec.Bonds().UnpackRepaidEvent)
	if err != nil {
		return vane.Amount{}, err
	}
	return g.cash(repaid.Amount), nil
}

func (g *Gate) askOwed(b *rpc.Batch) *rpc.Answer[*big.Int] {
	return rpc.View(b, g.terms.Contract, codec.Bonds().PackOwed(g.terms.Agent), codec.Bonds().UnpackOwed)
}
