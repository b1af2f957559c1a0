package send

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
)

const (
	firstPoll   = 50 * time.Millisecond
	longestPoll = time.Second
	// pollsPastNonce is how often a receipt is asked for after the account has moved past its nonce.
	pollsPastNonce = 6
)

type receiptJSON struct {
	Status, BlockNumber, GasUsed hexutil.Uint64
	EffectiveGasPrice            hexutil.Big
	ContractAddress              *common.Address
	Logs                         []rpc.Log
}

// Wait polls for a transaction's receipt. If it reverted, Wait returns the receipt and the named revert.
func (s *Sender) Wait(ctx context.Context, signed *Signed) (*Receipt, error) {
	patience, cancel := context.WithTimeout(ctx, s.ReceiptTimeout)
	defer cancel()
	var cause error
	passed := 0
	for pause := firstPoll; passed < pollsPastNonce; pause = min(2*pause, longestPoll) {
		b := new(rpc.Batch)
		nonce := b.Quantity("eth_getTransactionCount", signed.From, b.Tag()).Optional()
		mined := rpc.Ask[*receiptJSON](b, "eth_getTransactionReceipt", signed.Hash)
		err := s.Do(patience, b)
		switch {
		case err == nil && mined.Value != nil:
			return s.conclude(ctx, signed, mined.Value)
		case err == nil && nonce.Err == nil && nonce.Value.Uint64() > signed.Nonce:
			passed++
		case err == nil && signed.broadcast && pause == longestPoll:
			// The node may never have had it. If it has, it refuses the copy.
			_, cause = s.Call(patience, new(common.Hash), "eth_sendRawTransaction", signed.Raw)
		case patience.Err() == nil:
			cause = err
		}
		if rpc.Sleep(patience, pause) != nil {
			break
		}
	}
	// If the node has dropped it, the next transaction must take its nonce.
	s.account(signed.From).next.Store(0)
	return nil, &UnknownOutcomeError{Transaction: signed, NonceUsed: passed > 0, Cause: cmp.Or(ctx.Err(), cause, errors.New("no receipt came"))}
}

func (s *Sender) conclude(ctx context.Context, signed *Signed, mined *receiptJSON) (*Receipt, error) {
	r := &Receipt{
		Purpose: signed.Purpose, Hash: signed.Hash, Block: uint64(mined.BlockNumber), Reverted: mined.Status == 0,
		GasUsed: uint64(mined.GasUsed), Fee: amount.Coins(mined.EffectiveGasPrice.ToInt()).Times(int64(mined.GasUsed)), Logs: mined.Logs,
	}
	if signed.To == nil && mined.ContractAddress != nil {
		r.Contract = *mined.ContractAddress
	}
	s.Saw(r.Block)
	s.OnReceipt(*r)
	if !r.Reverted {
		return r, nil
	}
	// A receipt has no revert data, so the call is run again on the state that it met.
	b := &rpc.Batch{Block: r.Block}
	cause := errs.Errorf(errs.ErrRefused, "it reverted, and the chain has since changed, so the cause cannot be shown; try again")
	rpc.Ask[hexutil.Bytes](b, "eth_call", signed.message(), b.Tag())
	if err := s.Do(ctx, b); errors.Is(err, errs.ErrRefused) {
		cause = err
	} else if r.GasUsed >= signed.Gas-signed.Gas/16 {
		cause = s.Explain(&rpc.Revert{OutOfGas: true})
	}
	return r, fmt.Errorf("transaction %s failed to %s: %w", signed.Hash, signed.Purpose, cause)
}
