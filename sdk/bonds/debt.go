package bonds

import (
	"context"
	"errors"
	"math/big"

	vane "github.com/vane/vane/sdk"
)

// Repay deposits the forfeits that the agent is still owed, and returns their amount. They are owed only if
// the agent would not take them when they were settled. Anyone may.
func (g *Gate) Repay(ctx context.Context) (vane.Amount, error) {
	receipt, err := g.send(ctx, "repay the agent", g.terms.Contract, bondsABI().PackRepay(g.terms.Agent))
	if _, reverted := errors.AsType[*vane.RevertError](err); reverted {
		return vane.Amount{}, refusal(DepositRefused, "cause", err)
	}
	if err != nil {
		return vane.Amount{}, err
	}
	repaid, err := event(receipt, g.terms.Contract, bondsABI().UnpackRepaidEvent)
	if err != nil {
		return vane.Amount{}, err
	}
	return g.cash(repaid.Amount), nil
}

func (g *Gate) wantOwed(r *reads) **big.Int {
	return want(r, g.terms.Contract, bondsABI().PackOwed(g.terms.Agent), bondsABI().UnpackOwed)
}
