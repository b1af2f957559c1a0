package somnia

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
)

// Kind says what caused a transaction.
type Kind uint8

// The kinds of transaction.
const (
	KindUser     Kind = iota // sent by an account, signed or not
	KindWake                 // a subscription's handler, called by the chain
	KindEviction             // the chain removing a subscription
	KindSystem               // the devnet acting for the rest of the world
)

// Receipt is a mined transaction and its result. It must not be modified.
type Receipt struct {
	Kind         Kind
	Hash         common.Hash
	Block        uint64
	Time         time.Time
	Index        uint   // position in the block
	Subscription uint64 // that was woken or evicted

	From     common.Address // for a wake, the subscription's owner
	To       *common.Address
	Nonce    uint64
	Value    *big.Int
	Data     []byte
	Gas      uint64
	GasPrice *big.Int
	Raw      []byte // the signed encoding, if there is one

	GasUsed           uint64
	CumulativeGasUsed uint64
	Created           common.Address
	Logs              []*types.Log
	Return            []byte // a call's output, or revert data
	Failure           string // empty on success; includes the revert reason
	Reverted          bool   // it failed by REVERT rather than by a fault such as running out of gas
}

// Err returns nil on success, a *RevertError for a revert, and vm.ErrOutOfGas if gas ran out.
func (r *Receipt) Err() error {
	switch {
	case r.Reverted:
		return &RevertError{r.Return}
	case r.Failure == vm.ErrOutOfGas.Error():
		return vm.ErrOutOfGas
	case r.Failure != "":
		return errors.New(r.Failure)
	}
	return nil
}

// RevertError is a revert with its data.
type RevertError struct{ Data []byte }

func (e *RevertError) Error() string {
	if len(e.Data) == 0 {
		return "execution reverted"
	}
	if reason, err := abi.UnpackRevert(e.Data); err == nil {
		return "execution reverted: " + reason
	}
	return fmt.Sprintf("execution reverted: %#x", e.Data)
}

func (o outcome) failure() error {
	switch {
	case errors.Is(o.err, vm.ErrExecutionReverted):
		return &RevertError{o.output}
	case errors.Is(o.err, vm.ErrOutOfGas), errors.Is(o.err, vm.ErrCodeStoreOutOfGas):
		return vm.ErrOutOfGas
	}
	return o.err
}

// record files a finished transaction, queues the wakes that its logs cause and tells the observers.
func (s *System) record(t *transaction, result outcome) *Receipt {
	r := &Receipt{
		Kind: t.kind, Block: s.Block(), Time: s.Now(), Subscription: t.subscription,
		From: t.From, Nonce: t.nonce, Value: new(big.Int), Data: slices.Clone(t.Data), Gas: t.Gas, GasPrice: t.price.ToBig(),
		GasUsed: result.gasUsed, Logs: result.logs,
	}
	// The receipt outlives the call, so it shares nothing with the caller's message.
	if t.To != nil {
		r.To = new(*t.To)
	}
	if t.Value != nil {
		r.Value.Set(t.Value)
	}
	if err := result.failure(); err != nil {
		r.Failure, r.Reverted, r.Return = err.Error(), errors.Is(result.err, vm.ErrExecutionReverted), result.output
	} else if t.To == nil {
		r.Created = result.created
	} else {
		r.Return = result.output
	}

	tail := &s.receiptLog.tail
	if tail.Block != r.Block || tail.Hash == (common.Hash{}) {
		*tail = position{Block: r.Block, Hash: s.BlockHash(r.Block)}
	}
	r.Index, r.CumulativeGasUsed = tail.Transactions, tail.Gas+r.GasUsed
	if t.kind != KindUser {
		r.Nonce = r.Block<<24 | tail.Synthetic
		tail.Synthetic++
	}
	if t.signed != nil {
		r.Hash = t.signed.Hash()
		r.Raw, _ = t.signed.MarshalBinary() // it was encoded once already, for its hash
	} else {
		r.Hash = s.digest(r.Block, uint64(r.Index))
	}
	for _, log := range r.Logs {
		log.BlockNumber, log.BlockHash, log.BlockTimestamp = r.Block, tail.Hash, uint64(r.Time.Unix())
		log.TxHash, log.TxIndex, log.Index = r.Hash, r.Index, tail.Logs
		tail.Logs++
		s.matchLog(r.From, log)
	}
	tail.Transactions, tail.Gas = r.Index+1, r.CumulativeGasUsed

	s.receiptLog.add(r)
	s.reportRefusals(result)
	for _, observe := range s.observers {
		observe(r, result.frames)
	}
	return r
}
