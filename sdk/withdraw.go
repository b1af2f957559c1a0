package vane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
)

// Withdrawal says what to send to an agent's owner.
type Withdrawal struct {
	Cash, Gas Amount
	// AllCash and AllGas take all that there is, in place of an amount.
	AllCash, AllGas bool
	// Tokens takes the outcome tokens of every open position, which leave the accounts at cost.
	Tokens bool
	// TokenIDs takes outcome tokens that are in no position, such as an unsolicited transfer.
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

// add counts the cash, and the credit from the agent's present hub, that one transaction sent the owner.
func (w *Withdrawn) add(a *Agent, s *stored, receipt *Receipt) {
	for _, entry := range s.entries(a.Address, receipt.Logs) {
		if entry.Kind == EntryWithdrawn {
			w.Cash = w.Cash.Add(entry.Cash)
		}
	}
	w.Gas = w.Gas.Add(s.creditWithdrawn(receipt, s.state.Hub))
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
	cash, gas, tokens := w.AllCash || !w.Cash.IsZero(), w.AllGas || !w.Gas.IsZero(), w.Tokens || len(w.TokenIDs) > 0
	if !cash && !gas && !tokens {
		return Withdrawn{Tokens: []Token{}}, errs.BadInput("say what to withdraw: an amount of collateral or of gas above 0, or tokens")
	}
	// An unsigned withdrawal of one asset is one transaction, to be signed later. Drafting it makes sure of the newest
	// state, which takes many requests, so that is done beforehand only to say that there is too little to withdraw.
	if a.client.sender().Keyless() && cash != gas && !tokens {
		out, err := a.withdrawFrom(ctx, a.ownedAsSeen, w)
		if _, prepared := errors.AsType[*UnsignedError](err); prepared || errors.Is(err, ErrNetwork) {
			return out, err
		}
	}
	return a.withdrawFrom(ctx, a.owned, w)
}

func (a *Agent) withdrawFrom(ctx context.Context, read func(context.Context) (*stored, error), w Withdrawal) (Withdrawn, error) {
	out := Withdrawn{Tokens: []Token{}}
	s, err := read(ctx)
	if err != nil {
		return out, err
	}
	run := a.client.sender().Begin()
	if err := a.withdraw(ctx, run, s, w, &out); err != nil {
		return out, err
	}
	return out, run.End()
}

func (a *Agent) withdraw(ctx context.Context, run *send.Operation, s *stored, w Withdrawal, out *Withdrawn) error {
	cash, err := amount.Within("amount", w.Cash, s.Decimals, amount.BalanceBits)
	gas, badGas := amount.Within("gas", w.Gas, amount.CoinDecimals, amount.BalanceBits)
	if err := cmp.Or(err, badGas); err != nil {
		return err
	}
	hub, b := cmp.Or(w.Hub, s.state.Hub), new(rpc.Batch)
	// Taking an amount again would take it twice. Taking all is safe to repeat.
	cashCall := func() Call {
		return Call{Purpose: "withdraw collateral", To: &a.Address, Data: codec.Agent().PackWithdraw(cash), Once: !w.AllCash}
	}
	gasCall := func() Call {
		return Call{Purpose: "withdraw gas credit", To: &hub, Data: codec.Hub().PackWithdrawCredit(a.Address, gas), Once: !w.AllGas}
	}
	if paid, err := a.client.sender().Paid(ctx, cashCall()); err != nil {
		return err
	} else if paid != nil {
		out.add(a, s, paid)
		cash = new(big.Int)
	}
	if paid, err := a.client.sender().Paid(ctx, gasCall()); err != nil {
		return err
	} else if paid != nil {
		out.Gas, gas = out.Gas.Add(s.creditWithdrawn(paid, hub)), new(big.Int)
	}
	held := codec.BalanceOf(b, s.Collateral, a.Address)
	account := view(b, s.Deployment, hub, codec.Hub().PackAccountOf(a.Address), codec.Hub().UnpackAccountOf, "accountOf", a.Address).Optional()
	if err := a.client.conn.Do(ctx, b); err != nil {
		return err
	}
	if held.Value.Cmp(cash) < 0 {
		return &ShortfallError{
			Account: a.Address, Asset: AssetCollateral, Have: s.cash(held.Value), Need: w.Cash, Purpose: "pay that out",
			Advice: "what is in positions and orders is not cash until it comes home",
		}
	}
	if account.Err == nil && account.Value.Credit.Cmp(gas) < 0 {
		return &ShortfallError{Account: a.Address, Asset: AssetGasCredit, Have: amount.Coins(account.Value.Credit), Need: w.Gas, Purpose: "pay that out"}
	}
	if err := a.withdrawTokens(ctx, run, s, w, out); err != nil {
		return err
	}
	// Earlier steps may free cash that the balance read here does not show.
	if w.AllCash && (held.Value.Sign() > 0 || run.Collected()+len(out.Tokens) > 0) {
		cash = math.MaxBig256
	}
	if cash.Sign() > 0 {
		receipt, err := run.Send(ctx, cashCall())
		if err != nil {
			return err
		}
		out.add(a, s, receipt)
	}
	if account.Err != nil && (w.AllGas || gas.Sign() > 0) {
		return fmt.Errorf("the gas credit stays where it is, since the hub %s cannot be read: %w", hub, account.Err)
	}
	if w.AllGas && account.Value.Credit.Sign() > 0 {
		gas = math.MaxBig256
	}
	if gas.Sign() == 0 {
		return nil
	}
	receipt, err := run.Send(ctx, gasCall())
	if err != nil {
		return err
	}
	out.Gas = out.Gas.Add(s.creditWithdrawn(receipt, hub))
	return nil
}

func (a *Agent) withdrawTokens(ctx context.Context, run *send.Operation, s *stored, w Withdrawal, out *Withdrawn) error {
	b := new(rpc.Batch)
	var positions []*rpc.Answer[bindings.Position]
	for i := int64(0); w.Tokens && i < int64(s.state.SlotCount); i++ {
		slot := big.NewInt(i)
		positions = append(positions, view(b, s.Deployment, a.Address, codec.Agent().PackPosition(slot), codec.Agent().UnpackPosition, "position", slot))
	}
	if err := a.client.conn.Do(ctx, b); err != nil {
		return err
	}
	ids := slices.Clone(w.TokenIDs)
	for _, p := range positions {
		if p.Value.Open {
			ids = append(ids, p.Value.UpId, new(big.Int).Add(p.Value.UpId, common.Big1))
		}
	}
	for _, id := range ids {
		held, err := rpc.Read(ctx, a.client.conn, s.Outcomes, codec.Outcomes().PackBalanceOf(a.Address, id), codec.Outcomes().UnpackBalanceOf)
		if err != nil {
			return err
		}
		if held.Sign() == 0 {
			continue
		}
		receipt, err := run.Send(ctx, a.call("withdraw outcome tokens", codec.Agent().PackWithdrawTokens(id)))
		if err != nil {
			return err
		}
		if receipt.Block != 0 {
			out.Tokens = append(out.Tokens, Token{id.String(), s.cash(held)})
			out.add(a, s, receipt)
		}
	}
	return nil
}

// Rescue sends the owner all of a stray ERC-20 token, or of the native coin if token is zero.
func (a *Agent) Rescue(ctx context.Context, token common.Address) error {
	_, err := a.send(ctx, "rescue a stray asset", codec.Agent().PackRescue(token))
	return err
}
