package vane

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

const (
	// fundingGas is a generous limit for one step of funding, to check that all of them can be paid for.
	fundingGas = 6_000_000
)

// Faucet mints test collateral to the signer. Mainnet has no faucet.
func (c *Client) Faucet(ctx context.Context, value Amount) error {
	d, err := c.Deployment(ctx)
	if err != nil {
		return err
	}
	if c.transport.ChainID() == MainnetChainID {
		return errs.BadInput("mainnet's collateral has no faucet")
	}
	if value.IsZero() {
		return errs.BadInput("the amount must be above 0")
	}
	units, err := amount.Within("amount", value, d.Decimals, amount.BalanceBits)
	if err != nil {
		return err
	}
	_, err = c.Send(ctx, Call{Purpose: "draw from the faucet", To: &d.Collateral, Data: tokenABI().PackFaucet(units)})
	return err
}

// Fund deposits the signer's collateral in the agent, and adds the signer's coins to its gas credit.
// Either may be zero. Anyone may fund an agent, but only its owner can take the money out.
func (a *Agent) Fund(ctx context.Context, cash, gas Amount) error {
	c := a.client
	if cash.IsZero() && gas.IsZero() {
		return errs.BadInput("give an amount of collateral or of gas above 0")
	}
	if err := c.needSigner(); err != nil {
		return err
	}
	s, err := a.stored(ctx)
	if err != nil {
		return err
	}
	units, err := amount.Within("amount", cash, s.Decimals, amount.BalanceBits)
	_, badGas := amount.Within("gas", gas, amount.CoinDecimals, amount.BalanceBits)
	if err := cmp.Or(err, badGas); err != nil {
		return err
	}
	b := new(batch)
	approval, balance, price := b.approval(c, s.Deployment, a.Address, units, "fund the agent"), b.balance(c.Account()), b.quantity("eth_gasPrice")
	made := view(b, s.Factory, factoryABI().PackAgentsOf(s.state.Owner), factoryABI().UnpackAgentsOf)
	if err := c.do(ctx, b); err != nil {
		return err
	}
	// Anyone can make a clone that names any owner and any hub, or that has approved a thief.
	if !slices.ContainsFunc(made.value, func(m bindings.VaneFactoryNamed) bool { return m.Agent == a.Address }) {
		return errs.Errorf(ErrNoAgent, "%s has an agent's code but was not made by the factory %s; do not fund it", a.Address, s.Factory)
	}
	calls, err := approval()
	if err != nil {
		return err
	}
	if !cash.IsZero() {
		calls = append(calls, a.call(fmt.Sprintf("deposit %s", cash), agentABI().PackDeposit(units)))
	}
	if !gas.IsZero() {
		calls = append(calls, a.creditCall(s.state.Hub, gas))
	}
	need := gas
	if !c.keyless() {
		need = need.Add(mostFee(fundingGas, price.value))
	}
	if err := c.afford(amount.Coins(balance.value), need, "fund the agent"); err != nil {
		return err
	}
	return c.sendAll(ctx, calls...)
}

func (a *Agent) creditCall(hub common.Address, gas Amount) Call {
	return Call{Purpose: fmt.Sprintf("add %s of gas credit", gas), To: &hub, Data: hubABI().PackFund(a.Address), Value: gas}
}

// Withdrawal says what to send to an agent's owner.
type Withdrawal struct {
	Cash, Gas Amount
	// AllCash and AllGas take all that there is, in place of an amount.
	AllCash, AllGas bool
	// Tokens takes the outcome tokens of every open position, which leave the books at cost.
	Tokens bool
	// TokenIDs takes outcome tokens that are in no position, such as a gift.
	TokenIDs []*big.Int
	// Hub is where to take gas credit from, if not the agent's present hub.
	Hub common.Address
}

// Withdrawn is what reached the owner, as the receipts show it.
type Withdrawn struct {
	Cash   Amount  `json:"cash"`
	Gas    Amount  `json:"gas"`
	Tokens []Token `json:"tokens"`
}

// Token is a quantity of one outcome token.
type Token struct {
	// ID is the ERC-6909 id, in decimal.
	ID       string `json:"id"`
	Quantity Amount `json:"quantity"`
}

// Withdraw sends the owner collateral, gas credit or outcome tokens. Collateral and tokens need no working
// hub or venue. If a step fails, the result holds what the earlier ones moved.
func (a *Agent) Withdraw(ctx context.Context, w Withdrawal) (Withdrawn, error) {
	out := Withdrawn{Tokens: []Token{}}
	if w.Cash.IsZero() && w.Gas.IsZero() && !w.AllCash && !w.AllGas && !w.Tokens && len(w.TokenIDs) == 0 {
		return out, errs.BadInput("say what to withdraw: an amount of collateral or of gas above 0, or tokens")
	}
	s, err := a.owned(ctx)
	if err != nil {
		return out, err
	}
	run := a.client.begin()
	if err := a.withdraw(ctx, run, s, w, &out); err != nil {
		return out, err
	}
	return out, run.end()
}

func (a *Agent) withdraw(ctx context.Context, run *run, s *stored, w Withdrawal, out *Withdrawn) error {
	cash, err := amount.Within("amount", w.Cash, s.Decimals, amount.BalanceBits)
	gas, badGas := amount.Within("gas", w.Gas, amount.CoinDecimals, amount.BalanceBits)
	if err := cmp.Or(err, badGas); err != nil {
		return err
	}
	hub, b := cmp.Or(w.Hub, s.state.Hub), new(batch)
	held := b.collateral(s.Deployment, a.Address)
	account := view(b, hub, hubABI().PackAccountOf(a.Address), hubABI().UnpackAccountOf).optional()
	if err := a.client.do(ctx, b); err != nil {
		return err
	}
	if held.value.Cmp(cash) < 0 {
		return &ShortfallError{
			Account: a.Address, Asset: "collateral", Have: s.cash(held.value), Need: w.Cash, Purpose: "pay that out",
			Advice: "what is in positions and orders is not cash until it comes home",
		}
	}
	if account.err == nil && account.value.Credit.Cmp(gas) < 0 {
		return &ShortfallError{Account: a.Address, Asset: "gas credit", Have: amount.Coins(account.value.Credit), Need: w.Gas, Purpose: "pay that out"}
	}
	if err := a.withdrawTokens(ctx, run, s, w, out); err != nil {
		return err
	}
	// Earlier steps may free cash that the balance read here does not show.
	if w.AllCash && (held.value.Sign() > 0 || len(run.unsigned)+len(out.Tokens) > 0) {
		cash = math.MaxBig256
	}
	if cash.Sign() > 0 {
		receipt, err := run.send(ctx, a.call("withdraw collateral", agentABI().PackWithdraw(cash)))
		if err != nil {
			return err
		}
		for _, entry := range s.entries(a.Address, receipt.Logs) {
			if entry.Kind == EntryWithdrawn {
				out.Cash = out.Cash.Add(entry.Cash)
			}
		}
	}
	if account.err != nil && (w.AllGas || gas.Sign() > 0) {
		return fmt.Errorf("the gas credit stays where it is, since the hub %s cannot be read: %w", hub, account.err)
	}
	if w.AllGas && account.value.Credit.Sign() > 0 {
		gas = math.MaxBig256
	}
	if gas.Sign() == 0 {
		return nil
	}
	receipt, err := run.send(ctx, Call{Purpose: "withdraw gas credit", To: &hub, Data: hubABI().PackWithdrawCredit(a.Address, gas)})
	if err != nil {
		return err
	}
	if event := eventIn(receipt, hub, hubABI().UnpackCreditWithdrawnEvent); event != nil {
		out.Gas = amount.Coins(event.Amount)
	}
	return nil
}

func (a *Agent) withdrawTokens(ctx context.Context, run *run, s *stored, w Withdrawal, out *Withdrawn) error {
	ids := w.TokenIDs
	for slot := range s.state.SlotCount {
		if !w.Tokens {
			break
		}
		p, err := read(ctx, a.client, a.Address, agentABI().PackPosition(big.NewInt(int64(slot))), agentABI().UnpackPosition)
		if err != nil {
			return err
		}
		if p.Open {
			ids = append(ids[:len(ids):len(ids)], p.UpId, new(big.Int).Add(p.UpId, common.Big1))
		}
	}
	for _, id := range ids {
		held, err := read(ctx, a.client, s.Outcomes, outcomesABI().PackBalanceOf(a.Address, id), outcomesABI().UnpackBalanceOf)
		if err != nil {
			return err
		}
		if held.Sign() == 0 {
			continue
		}
		receipt, err := run.send(ctx, a.call("withdraw outcome tokens", agentABI().PackWithdrawTokens(id)))
		if err != nil {
			return err
		}
		if receipt.Block != 0 {
			out.Tokens = append(out.Tokens, Token{id.String(), s.cash(held)})
		}
	}
	return nil
}

// Rescue sends the owner all of a stray ERC-20 token, or of the native coin if token is zero.
func (a *Agent) Rescue(ctx context.Context, token common.Address) error {
	_, err := a.send(ctx, "rescue a stray asset", agentABI().PackRescue(token))
	return err
}

// eventIn finds one contract's event among a receipt's logs, which may be anyone's.
func eventIn[T any](receipt *Receipt, emitter common.Address, unpack func(*types.Log) (*T, error)) *T {
	for _, log := range receipt.Logs {
		if log.Address != emitter || len(log.Topics) == 0 || len(log.Data) == 0 {
			continue
		}
		if event, err := unpack(&types.Log{Topics: log.Topics, Data: log.Data}); err == nil {
			return event
		}
	}
	return nil
}
