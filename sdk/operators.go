package vane

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
)

// Operators lists the accounts that may trade for the agent.
func (a *Agent) Operators(ctx context.Context) ([]common.Address, error) {
	if _, err := a.Deployment(ctx); err != nil {
		return nil, err
	}
	return rpc.Read(ctx, a.client.conn, a.Address, codec.Agent().PackOperators(), codec.Agent().UnpackOperators)
}

// AddOperator lets an account trade within the policy, and do nothing else.
func (a *Agent) AddOperator(ctx context.Context, operator common.Address) error {
	if err := a.needPresent(ctx, "add an operator"); err != nil {
		return err
	}
	if operator == a.client.Account() {
		return errs.BadInput("the owner can already trade, and cannot be an operator")
	}
	_, err := a.send(ctx, "add the operator", codec.Agent().PackSetOperator(operator, true))
	return err
}

// RemoveOperator dismisses an operator.
func (a *Agent) RemoveOperator(ctx context.Context, operator common.Address) error {
	if _, err := a.owned(ctx); err != nil {
		return err
	}
	operators, err := a.Operators(ctx)
	if err != nil {
		return err
	}
	if !slices.Contains(operators, operator) {
		return remedy.ListOperators.For(errs.BadInput("%s is not an operator of this agent", operator))
	}
	_, err = a.send(ctx, "remove the operator", codec.Agent().PackSetOperator(operator, false))
	return err
}
