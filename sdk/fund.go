package vane

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
)

// Faucet mints test collateral to the signer. Only test chains have a faucet. It needs no deployment.
func (c *Client) Faucet(ctx context.Context, value Amount) error {
	d, err := c.deploymentOrVenue(ctx)
	if err != nil {
		return err
	}
	if c.Network().RealMoney() {
		return errs.BadInput("%s is not a test chain, so its collateral has no faucet", c.network.Name)
	}
	if value.IsZero() {
		return errs.BadInput("the amount must be above 0")
	}
	units, err := amount.Within("amount", value, d.Decimals, amount.BalanceBits)
	if err != nil {
		return err
	}
	_, err = c.Send(ctx, Call{Purpose: "draw from the faucet", To: &d.Collateral, Data: codec.Token().PackFaucet(units)})
	return err
}

// Fund deposits the signer's collateral in the agent, and adds the signer's coins to its gas credit.
// Either may be zero. Anyone may fund an agent, but only its owner can take the money out.
func (a *Agent) Fund(ctx context.Context, cash, gas Amount) error {
	c := a.client
	if cash.IsZero() && gas.IsZero() {
		return errs.BadInput("give an amount of collateral or of gas above 0")
	}
	if err := c.sender().NeedSigner(); err != nil {
		return err
	}
	s, err := a.stored(ctx)
	if err == nil {
		err = s.needPresent("fund the agent")
	}
	if err != nil {
		return err
	}
	units, err := amount.Within("amount", cash, s.Decimals, amount.BalanceBits)
	_, badGas := amount.Within("gas", gas, amount.CoinDecimals, amount.BalanceBits)
	if err := cmp.Or(err, badGas); err != nil {
		return err
	}
	deposit := a.call(fmt.Sprintf("deposit %s", cash), codec.Agent().PackDeposit(units))
	deposit.Once = true
	if paid, err := c.sender().Paid(ctx, deposit); err != nil {
		return err
	} else if paid != nil {
		cash, units = Amount{}, new(big.Int)
	}
	b := new(rpc.Batch)
	approval, balance, price := c.sender().Approval(b, s.Collateral, s.Decimals, a.Address, units, "fund the agent"), b.Balance(c.Account()), b.GasPrice()
	made := rpc.View(b, s.Factory, codec.Factory().PackAgentsOf(s.state.Owner), codec.Factory().UnpackAgentsOf)
	if err := c.conn.Do(ctx, b); err != nil {
		return err
	}
	// Anyone can make a clone that names any owner and any hub, or that has approved a thief.
	if !slices.ContainsFunc(made.Value, func(m bindings.VaneFactoryNamed) bool { return m.Agent == a.Address }) {
		return errs.Errorf(ErrNoAgent, "%s has an agent's code but was not made by the factory %s; do not fund it", a.Address, s.Factory)
	}
	calls, err := approval()
	if err != nil {
		return err
	}
	if !cash.IsZero() {
		calls = append(calls, deposit)
	}
	credit := a.creditCall(s.state.Hub, gas)
	if paid, err := c.sender().Paid(ctx, credit); err != nil {
		return err
	} else if paid != nil {
		gas = Amount{}
	}
	if !gas.IsZero() {
		calls = append(calls, credit)
	}
	need := gas
	if !c.sender().Keyless() {
		need = need.Add(send.MostFee(send.FundingGas, price.Value))
	}
	if err := c.sender().Afford(amount.Coins(balance.Value), need, "fund the agent"); err != nil {
		return err
	}
	return c.sender().SendAll(ctx, calls...)
}

func (a *Agent) creditCall(hub common.Address, gas Amount) Call {
	return Call{Purpose: fmt.Sprintf("add %s of gas credit", gas), To: &hub, Data: codec.Hub().PackFund(a.Address), Value: gas}
}
