package deployment

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
)

// Upper estimates of what Somnia charges. The node cannot estimate a step until those before it are mined.
const (
	gasPerCodeByte = 3125 + 160 + 12
	gasPerContract = 1_000_000
	gasPerHub      = 3_000_000
	gasPerTransfer = 421_000
)

// Progress is what an unfinished deployment needs in order to resume. The chain itself shows which contracts exist.
type Progress struct {
	// Started says that the attempt has sent something, so that the float is still its to supply.
	Started bool `json:"started,omitempty"`
	// Pending is a transaction that may have been sent.
	Pending *send.Signed `json:"pending,omitempty"`
}

// Options says what to deploy. The zero value deploys what is missing of the network's shared deployment and, if
// anything was, supplies what its hub's float lacks.
type Options struct {
	// HubOnly makes the signer's private hub instead, for an owner who would rather run alone.
	HubOnly bool
	// Float is how much of the hub's float the signer should have supplied, and can take back. It may be a part of
	// what the hub needs.
	Float amount.Amount
	// NoFloat leaves the float to others.
	NoFloat bool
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
	// FloatMissing is what others must then still supply before agents can trade.
	FloatMissing amount.Amount `json:"float_missing"`
	// Need is what the signer must hold to start, which includes a margin that is not spent.
	Need    amount.Amount `json:"need"`
	Balance amount.Amount `json:"balance"`
}

// Done reports whether there is nothing left to send.
func (q *Quote) Done() bool { return q.Need.IsZero() }

// task is one contract that a job makes.
type task struct {
	name    string
	address common.Address
	gas     uint64
	// call makes the contract. For the Deployer, it pays the sender of the keyless transaction.
	call    send.Call
	keyless *Keyless
}

// Job deploys some contracts, of which one is a hub, and supplies that hub's float.
type Job struct {
	Options
	Factory, Hub common.Address

	tasks []task
}

// NewJob returns the job of deploying a plan. Only a chain's own Deployer can be made if it is missing.
func NewJob(plan *Plan, chainID uint64, signer common.Address, options Options) Job {
	j := Job{Options: options, Factory: plan.Factory, Hub: plan.Hub}
	if options.HubOnly {
		j.Hub = plan.PrivateHub(signer)
		call := send.Call{Purpose: "make a hub", To: &plan.Factory, Data: codec.Factory().PackCreateHub([32]byte{})}
		j.tasks = []task{{name: "VaneHub", address: j.Hub, gas: gasPerHub, call: call}}
		return j
	}
	keyless := KeylessFor(chainID)
	j.tasks = []task{{
		name: "Deployer", address: plan.Deployer, gas: gasPerTransfer, keyless: &keyless,
		call: send.Call{Purpose: "pay for the Deployer's transaction", To: &keyless.Sender, Value: amount.Coins(keyless.Cost())},
	}}
	for _, step := range plan.Steps {
		gas := gasPerContract + gasPerCodeByte*uint64(len(step.Code))
		if step.Address == plan.Factory {
			gas += gasPerHub
		}
		j.tasks = append(j.tasks, task{name: step.Name, address: step.Address, gas: gas, call: Call(plan.Deployer, step.Name, step.Code)})
	}
	return j
}

// Price reads from the chain what is left of the job, and sends nothing.
func (j Job) Price(ctx context.Context, sender *send.Sender) (*Quote, error) {
	if j.Float.Sign() < 0 || j.NoFloat && !j.Float.IsZero() {
		return nil, errs.BadInput("give a float above 0, or leave it to others, but not both")
	}
	b := new(rpc.Batch)
	price, balance := b.GasPrice(), b.Balance(sender.Account())
	float := rpc.View(b, j.Hub, codec.Hub().PackFloat(), codec.Hub().UnpackFloat).Optional()
	supplied := rpc.View(b, j.Hub, codec.Hub().PackSupplied(sender.Account()), codec.Hub().UnpackSupplied).Optional()
	var codes []*rpc.Answer[hexutil.Bytes]
	for _, t := range j.tasks {
		codes = append(codes, b.Code(t.address))
	}
	if err := sender.Do(ctx, b); err != nil {
		return nil, err
	}

	quote := &Quote{Balance: amount.Coins(balance.Value)}
	var largest uint64
	for i, t := range j.tasks {
		s := StepCost{Name: t.name, Done: len(codes[i].Value) != 0}
		if !s.Done {
			if t.keyless != nil && price.Value.Cmp(t.keyless.GasPrice()) > 0 {
				return nil, errs.Errorf(errs.ErrRefused, "gas costs %s wei, and the first transaction of a deployment is fixed at %s; try again when the fee has fallen", price.Value, t.keyless.GasPrice())
			}
			s.Gas, s.Cost = t.gas, amount.Coins(price.Value).Times(int64(t.gas)).Add(t.call.Value)
		}
		quote.Steps, quote.Cost, largest = append(quote.Steps, s), quote.Cost.Add(s.Cost), max(largest, s.Gas)
	}

	var present, own amount.Amount
	if err := errors.Join(float.Err, supplied.Err); err == nil {
		present, own = amount.Coins(float.Value), amount.Coins(supplied.Value.Amount)
	} else if !rpc.Missing(err) {
		return nil, err
	}
	lacking := shortOf(amount.Coins(Float()), present)
	switch {
	case !j.Float.IsZero():
		quote.Float = shortOf(j.Float, own)
	case !j.NoFloat && (largest > 0 || j.Progress.Started || j.HubOnly):
		quote.Float = lacking
	}
	quote.FloatMissing = shortOf(lacking, quote.Float)

	// The float is sent last, so until then it is also the margin that each transaction must hold.
	var margins []amount.Amount
	if largest > 0 {
		margins = append(margins, send.MostFee(largest+largest/2+send.SpareGas, price.Value))
	}
	if !quote.Float.IsZero() {
		margins = append(margins, quote.Float.Add(send.MostFee(send.FundingGas, price.Value)))
	}
	quote.Need = quote.Cost.Add(slices.MaxFunc(append(margins, amount.Amount{}), amount.Amount.Cmp))
	return quote, nil
}

// shortOf is how much less than want is have. A float's value drifts by a few wei, which is not worth a transaction.
func shortOf(want, have amount.Amount) amount.Amount {
	if short := want.Sub(have); short.Cmp(amount.Coins(big.NewInt(1e16))) >= 0 || have.IsZero() {
		return short
	}
	return amount.Amount{}
}

// Run does what is left of the job. It sends nothing unless the signer can pay for all of it.
func (j Job) Run(ctx context.Context, sender *send.Sender) error {
	if sender.NeedSigner() != nil || sender.Keyless() {
		return errs.BadInput("deploying needs a key, since each transaction depends on those before it")
	}
	save := func(pending *send.Signed) error {
		if j.Save == nil {
			return nil
		}
		return j.Save(Progress{Started: true, Pending: pending})
	}
	if err := finishPending(ctx, sender, j.Progress.Pending); err != nil {
		return err
	}
	quote, err := j.Price(ctx, sender)
	if err != nil || quote.Done() {
		return err
	}
	if err := sender.Afford(quote.Balance, quote.Need, "deploy and supply the hub's float"); err != nil {
		return err
	}
	for i, t := range j.tasks {
		switch {
		case quote.Steps[i].Done:
			continue
		case t.keyless != nil:
			err = makeDeployer(ctx, sender, t, save)
		default:
			_, err = sender.SendKept(ctx, t.call, save)
		}
		if err == nil {
			err = save(nil)
		}
		if err != nil {
			return err
		}
	}
	if quote.Float.IsZero() {
		return nil
	}
	if _, err := sender.SendKept(ctx, SupplyCall(j.Hub, quote.Float), save); err != nil {
		return err
	}
	return save(nil)
}

// makeDeployer pays the keyless sender what it lacks, and sends its transaction, as anyone else may be doing too.
func makeDeployer(ctx context.Context, sender *send.Sender, t task, save func(*send.Signed) error) error {
	b := new(rpc.Batch)
	balance := b.Balance(t.keyless.Sender)
	if err := sender.Do(ctx, b); err != nil {
		return err
	}
	if t.call.Value = t.call.Value.Sub(amount.Coins(balance.Value)); t.call.Value.Sign() > 0 {
		if _, err := sender.SendKept(ctx, t.call, save); err != nil {
			return err
		}
	}
	raw, err := t.keyless.MarshalBinary()
	if err != nil {
		return err
	}
	return finishPending(ctx, sender, &send.Signed{Hash: t.keyless.Hash(), Raw: raw, Transaction: send.Transaction{
		Purpose: "deploy the Deployer", ChainID: sender.ChainID(), From: t.keyless.Sender, Data: t.keyless.Data(),
		Gas: t.keyless.Gas(), Value: new(hexutil.Big), MaxFeePerGas: (*hexutil.Big)(t.keyless.GasPrice()),
	}})
}

// finishPending sees through a transaction that may be in already, so that nothing is paid for twice.
func finishPending(ctx context.Context, sender *send.Sender, pending *send.Signed) error {
	if pending == nil {
		return nil
	}
	again := &send.Signed{Transaction: pending.Transaction, Hash: pending.Hash, Raw: pending.Raw}
	if err := sender.Broadcast(ctx, again); err != nil && !errors.Is(err, errs.ErrUnknownOutcome) {
		return err
	}
	// Any failure but an unknown outcome is final, and the chain then shows that the step is still to be done.
	_, err := sender.Wait(ctx, again)
	if unknown, ok := errors.AsType[*send.UnknownOutcomeError](err); ok && !unknown.NonceUsed {
		return err
	}
	return ctx.Err()
}

// SupplyCall adds coins to a hub's float.
func SupplyCall(hub common.Address, value amount.Amount) send.Call {
	return send.Call{Purpose: "supply the hub's float", To: &hub, Data: codec.Hub().PackSupply(), Value: value}
}
