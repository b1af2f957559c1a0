package deployment

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
)

// What Somnia charges to deploy. A step cannot be estimated by the node until those before it are mined.
const (
	gasPerCodeByte = 3125 + 160
	gasPerContract = 1_500_000
)

// Progress is how far a deployment has got. Stored as JSON and passed back, it resumes one.
type Progress struct {
	// Contracts holds, by name, the address that each step's transaction has created so far.
	Contracts map[string]common.Address `json:"contracts"`
	// Pending is a transaction that may have been sent.
	Pending *send.Signed `json:"pending,omitempty"`
}

// Options says what to deploy. The zero value deploys everything and supplies the usual float.
type Options struct {
	// HubOnly deploys one more hub for the client's deployment, for an owner who would rather run alone.
	HubOnly bool
	// Float is supplied to the hub by the signer, who can take it back. The default is the least that a hub needs.
	Float amount.Amount
	// Progress is what Save was last given by an attempt that did not finish.
	Progress Progress
	// Save is called before and after each transaction. If it fails, nothing more is sent.
	Save func(Progress) error
}

// StepCost is one contract of a Quote.
type StepCost struct {
	Name string `json:"name"`
	// Gas and Cost are upper estimates, and zero for a step that is Done.
	Gas  uint64        `json:"gas"`
	Cost amount.Amount `json:"cost"`
	Done bool          `json:"done"`
}

// Quote is what is left of a deployment, and its price in coins.
type Quote struct {
	Steps []StepCost `json:"steps"`
	// Cost is spent on gas. Float goes to the hub, and can be reclaimed.
	Cost  amount.Amount `json:"cost"`
	Float amount.Amount `json:"float"`
	// Need is what the signer must hold to start, which includes a margin that is not spent.
	Need    amount.Amount `json:"need"`
	Balance amount.Amount `json:"balance"`
}

// Job is some steps to deploy, which end with a hub whose float is then supplied.
type Job struct {
	Options
	Steps     []Step
	Addresses *Addresses
}

// Price says what is left of the job, and sends nothing. It trusts no part of Progress that the chain does not bear out.
func (j Job) Price(ctx context.Context, sender *send.Sender) (*Quote, error) {
	least := amount.Coins(Float())
	quote := &Quote{Float: cmp.Or(j.Float, least)}
	if quote.Float.Cmp(least) < 0 {
		return nil, errs.BadInput("a hub needs a float of at least %s", least)
	}
	done := 0
	for _, step := range j.Steps {
		*step.Address = common.Address{}
		if created := j.Progress.Contracts[step.Name]; created != (common.Address{}) {
			step.Created(created)
			done++
		}
	}
	matches, err := Compare(ctx, sender.Conn, j.Steps[:done])
	if err != nil {
		return nil, err
	}
	done = slices.Index(append(matches, false), false)

	b := new(rpc.Batch)
	price, balance, float := b.GasPrice(), b.Balance(sender.Account()), &rpc.Answer[*big.Int]{Value: new(big.Int)}
	if slices.ContainsFunc(j.Steps[:done], func(s Step) bool { return s.Address == &j.Addresses.Hub }) {
		float = rpc.View(b, j.Addresses.Hub, codec.Hub().PackFloat(), codec.Hub().UnpackFloat)
	}
	if err := sender.Do(ctx, b); err != nil {
		return nil, err
	}
	var largest uint64
	for i, step := range j.Steps {
		s := StepCost{Name: step.Name, Done: i < done}
		if !s.Done {
			s.Gas = gasPerContract + gasPerCodeByte*uint64(len(step.Transaction()))
			s.Cost = amount.Coins(price.Value).Times(int64(s.Gas))
		}
		quote.Steps, quote.Cost, largest = append(quote.Steps, s), quote.Cost.Add(s.Cost), max(largest, s.Gas)
	}
	quote.Float = quote.Float.Sub(amount.Min(quote.Float, amount.Coins(float.Value)))
	// The float is sent last, so until then it is also the margin that each transaction must hold.
	margin := send.MostFee(largest+largest/2+send.SpareGas, price.Value)
	quote.Need = quote.Cost.Add(slices.MaxFunc([]amount.Amount{margin, quote.Float.Add(send.MostFee(send.FundingGas, price.Value))}, amount.Amount.Cmp))
	quote.Balance = amount.Coins(balance.Value)
	return quote, nil
}

// Run does what is left of the job, and fills in its addresses. It sends nothing unless the signer can pay for all of it.
func (j Job) Run(ctx context.Context, sender *send.Sender) error {
	if sender.NeedSigner() != nil || sender.Keyless() {
		return errs.BadInput("deploying needs a key, since each contract names those before it")
	}
	progress := Progress{Contracts: map[string]common.Address{}}
	maps.Copy(progress.Contracts, j.Progress.Contracts)
	save := func(pending *send.Signed) error {
		if j.Save == nil {
			return nil
		}
		return j.Save(Progress{maps.Clone(progress.Contracts), pending})
	}
	if err := finishPending(ctx, sender, j.Progress.Pending, progress.Contracts); err != nil {
		return err
	}
	j.Progress = progress
	quote, err := j.Price(ctx, sender)
	if err != nil {
		return err
	}
	if err := sender.Afford(quote.Balance, quote.Need, "deploy and supply the hub's float"); err != nil {
		return err
	}
	for i, step := range j.Steps {
		if quote.Steps[i].Done {
			continue
		}
		receipt, err := sender.SendKept(ctx, send.Call{Purpose: deployPurpose + step.Name, Data: step.Transaction()}, save)
		if err != nil {
			return err
		}
		step.Created(receipt.Contract)
		progress.Contracts[step.Name] = receipt.Contract
		if err := save(nil); err != nil {
			return err
		}
	}
	if !quote.Float.IsZero() {
		if _, err := sender.SendKept(ctx, SupplyCall(j.Addresses.Hub, quote.Float), save); err != nil {
			return err
		}
	}
	return save(nil)
}

const deployPurpose = "deploy "

// finishPending sees an interrupted transaction through, so that its step is not paid for twice.
func finishPending(ctx context.Context, sender *send.Sender, pending *send.Signed, contracts map[string]common.Address) error {
	if pending == nil {
		return nil
	}
	// The stored transaction may be another process's, and may be in already.
	again := &send.Signed{Transaction: pending.Transaction, Hash: pending.Hash, Raw: pending.Raw}
	if err := sender.Broadcast(ctx, again); err != nil && !errors.Is(err, errs.ErrUnknownOutcome) {
		return err
	}
	receipt, err := sender.Wait(ctx, again)
	if unknown, ok := errors.AsType[*send.UnknownOutcomeError](err); ok && !unknown.NonceUsed {
		return err
	}
	// Any other failure is final, and Price, which reads the chain, takes that step again.
	if err == nil && pending.To == nil && len(pending.Purpose) > len(deployPurpose) {
		contracts[pending.Purpose[len(deployPurpose):]] = receipt.Contract
	}
	return ctx.Err()
}

// SupplyCall adds coins to a hub's float.
func SupplyCall(hub common.Address, value amount.Amount) send.Call {
	return send.Call{Purpose: "supply the hub's float", To: &hub, Data: codec.Hub().PackSupply(), Value: value}
}
