package vane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/sdk/internal/transport"
)

const (
	// spareGas is added to the node's estimate, and so is also the least limit. Somnia wants 1,000,000 in
	// hand to touch a new word, and more may have fallen due by the time the transaction runs.
	spareGas = 3_000_000
	// blindGas is the limit of an unsigned transaction that cannot be estimated until an earlier one is mined.
	blindGas = 20_000_000
	// feeCapFactor lets the base fee double once. Only the base fee is paid.
	feeCapFactor = 2

	nonceAttempts = 8
	firstPoll     = 50 * time.Millisecond
	longestPoll   = time.Second
	// pollsPastNonce is how often a receipt is asked for after the account has moved past its nonce.
	pollsPastNonce = 6
)

// Call is something to send.
type Call struct {
	// Purpose completes "needs coins to ...", as in "arm the agent".
	Purpose string
	// To is nil to deploy a contract.
	To    *common.Address
	Data  []byte
	Value Amount
}

// Transaction is a call that is ready to sign.
type Transaction struct {
	Purpose string          `json:"purpose"`
	ChainID uint64          `json:"chain_id"`
	From    common.Address  `json:"from"`
	To      *common.Address `json:"to"`
	// Value and MaxFeePerGas are in wei, as wallets want them.
	Value        *hexutil.Big  `json:"value"`
	Data         hexutil.Bytes `json:"data"`
	Nonce        uint64        `json:"nonce"`
	Gas          uint64        `json:"gas"`
	MaxFeePerGas *hexutil.Big  `json:"max_fee_per_gas"`
}

func (t *Transaction) message() message { return message{t.From, t.To, t.Data, t.Value} }

// Signed is a signed transaction. It survives a round trip through JSON, so that a caller can store it
// before it is broadcast and finish the job after a crash. However often it is sent, it runs at most once.
type Signed struct {
	Transaction
	Hash common.Hash   `json:"hash"`
	Raw  hexutil.Bytes `json:"raw"`

	// release ends the account's turn. It is nil once the transaction may have been sent.
	release func()
}

// Discard gives up a transaction that has not been broadcast, so that its nonce can be used again.
// After Broadcast it does nothing, so it can be deferred.
func (s *Signed) Discard() {
	if s.release != nil {
		s.release()
		s.release = nil
	}
}

// Receipt is the record of a mined transaction.
type Receipt struct {
	Purpose  string      `json:"purpose"`
	Hash     common.Hash `json:"hash"`
	Block    uint64      `json:"block"`
	Reverted bool        `json:"reverted,omitempty"`
	GasUsed  uint64      `json:"gas_used"`
	// Fee is in coins.
	Fee Amount `json:"fee"`
	// Contract is what the transaction deployed, if anything.
	Contract common.Address `json:"contract,omitzero"`
	Logs     []Log          `json:"-"`
}

// account orders one address's transactions.
type account struct {
	// turn is held from choosing a nonce until the node has answered, so that no gap can open.
	turn chan struct{}
	// next is the least nonce not known to be used. A node's own count can lag.
	next atomic.Uint64
}

func (c *Client) account(address common.Address) *account {
	a, _ := c.accounts.LoadOrStore(address, &account{turn: make(chan struct{}, 1)})
	return a.(*account)
}

// Send prepares, broadcasts and waits for one call. A call that would revert is not sent.
func (c *Client) Send(ctx context.Context, call Call) (*Receipt, error) {
	if c.keyless() {
		run := c.begin()
		if _, err := run.send(ctx, call); err != nil {
			return nil, err
		}
		return nil, run.end()
	}
	return c.SendKept(ctx, call, func(*Signed) error { return nil })
}

// SendKept is Send with a chance to store the signed transaction first. If keep fails, nothing is sent.
// keep is called again if the node rejects a nonce, and the later transaction replaces the earlier.
func (c *Client) SendKept(ctx context.Context, call Call, keep func(*Signed) error) (*Receipt, error) {
	for attempt := 1; ; attempt++ {
		signed, err := c.Prepare(ctx, call)
		if err != nil {
			return nil, err
		}
		if err := keep(signed); err != nil {
			signed.Discard()
			return nil, err
		}
		err = c.Broadcast(ctx, signed)
		if rejected, ok := errors.AsType[*RejectedError](err); ok && rejected.Stale() && attempt < nonceAttempts {
			continue
		}
		if err != nil && !errors.Is(err, ErrUnknownOutcome) {
			return nil, err
		}
		return c.Wait(ctx, signed)
	}
}

// Prepare checks and signs a call in one round trip. The account's other transactions wait until the
// caller has passed the result to Broadcast or called its Discard.
func (c *Client) Prepare(ctx context.Context, call Call) (signed *Signed, err error) {
	if err := c.needSigner(); err != nil {
		return nil, err
	}
	a := c.account(c.Account())
	select {
	case a.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	release := sync.OnceFunc(func() { <-a.turn })
	defer func() {
		if signed == nil {
			release()
		}
	}()

	t, err := c.draft(ctx, call, true)
	if err != nil {
		return nil, err
	}
	t.Nonce = max(t.Nonce, a.next.Load())
	chainID := new(big.Int).SetUint64(t.ChainID)
	tx, err := c.signer.SignTx(types.NewTx(&types.DynamicFeeTx{
		ChainID: chainID, Nonce: t.Nonce, GasFeeCap: t.MaxFeePerGas.ToInt(), Gas: t.Gas, To: t.To, Value: t.Value.ToInt(), Data: t.Data,
	}), chainID)
	if err != nil {
		return nil, err
	}
	encoded, err := tx.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return &Signed{Transaction: *t, Hash: tx.Hash(), Raw: encoded, release: release}, nil
}

// draft prices a call and, if told to check it, makes sure that it would succeed and can be paid for.
func (c *Client) draft(ctx context.Context, call Call, check bool) (*Transaction, error) {
	value, err := amount.Within("the amount of coins", call.Value, amount.CoinDecimals, 128)
	if err != nil {
		return nil, err
	}
	t := &Transaction{Purpose: call.Purpose, From: c.Account(), To: call.To, Data: call.Data, Value: (*hexutil.Big)(value), Gas: blindGas}
	b := new(batch)
	price, balance := b.quantity("eth_gasPrice"), b.balance(t.From)
	nonce := b.quantity("eth_getTransactionCount", t.From, "pending")
	estimate := b.quantity("eth_estimateGas", t.message()).optional()
	if err := c.do(ctx, b); err != nil {
		return nil, err
	}
	t.ChainID, t.Nonce = c.transport.ChainID(), nonce.value.Uint64()
	t.MaxFeePerGas = (*hexutil.Big)(new(big.Int).Mul(price.value, big.NewInt(feeCapFactor)))
	if !check {
		return t, nil
	}
	t.Gas = spareGas
	if estimate.err == nil {
		t.Gas += estimate.value.Uint64()
	} else if balance.value.Cmp(value) >= 0 && (balance.value.Sign() > 0 || errors.Is(estimate.err, ErrRefused)) {
		return nil, fmt.Errorf("cannot %s: %w", call.Purpose, estimate.err)
	}
	need := call.Value
	if !c.keyless() { // a Safe's gas is paid by whoever executes it
		need = need.Add(mostFee(t.Gas, price.value))
	}
	return t, c.afford(amount.Coins(balance.value), need, call.Purpose)
}

// mostFee is what an account must hold to send with a gas limit.
func mostFee(gas uint64, price *big.Int) Amount {
	return amount.Coins(price).Times(int64(gas) * feeCapFactor)
}

func (c *Client) afford(have, need Amount, purpose string) error {
	if have.Cmp(need) >= 0 {
		return nil
	}
	return &ShortfallError{Account: c.Account(), Asset: c.network.Coin, Have: have, Need: need, Purpose: purpose + ", gas included"}
}

// Broadcast hands a transaction to the node. It may be repeated, by another process too.
// A [*RejectedError] means that it was never taken; after an [*UnknownOutcomeError], call Wait.
func (c *Client) Broadcast(ctx context.Context, s *Signed) error {
	fresh := s.release != nil
	defer s.Discard()
	if fresh && ctx.Err() != nil {
		return ctx.Err()
	}
	requests := []rpc.BatchElem{{Method: "eth_sendRawTransaction", Args: []any{s.Raw}, Result: new(common.Hash)}}
	retried, err := c.transport.Do(ctx, requests)
	if err != nil {
		return &UnknownOutcomeError{Transaction: s, Cause: err}
	}
	refusal, next := requests[0].Error, &c.account(s.From).next
	if refusal == nil {
		if fresh {
			next.Store(s.Nonce + 1)
		}
		return nil
	}
	// The refusal may be of a copy of a transaction that is already in.
	data, _ := errorData(refusal)
	if !fresh || retried || len(data) != 1 {
		return &UnknownOutcomeError{Transaction: s, Cause: refusal}
	}
	rejected := &RejectedError{Code: data[0], Message: printable(refusal.Error())}
	if rejected.Code == nonceTooLow {
		next.Store(s.Nonce + 1)
	} else if rejected.Stale() {
		next.Store(0)
	}
	return rejected
}

type receiptJSON struct {
	Status, BlockNumber, GasUsed hexutil.Uint64
	EffectiveGasPrice            hexutil.Big
	ContractAddress              *common.Address
	Logs                         []Log
}

// Wait polls for a transaction's receipt. If it reverted, Wait returns the receipt and the named revert.
func (c *Client) Wait(ctx context.Context, s *Signed) (*Receipt, error) {
	patience, cancel := context.WithTimeout(ctx, c.receiptTimeout)
	defer cancel()
	var cause error
	passed := 0
	for pause := firstPoll; passed < pollsPastNonce; pause = min(2*pause, longestPoll) {
		b := new(batch)
		nonce := b.quantity("eth_getTransactionCount", s.From, "latest").optional()
		mined := ask[*receiptJSON](b, "eth_getTransactionReceipt", s.Hash)
		err := c.do(patience, b)
		switch {
		case err == nil && mined.value != nil:
			return c.conclude(ctx, s, mined.value)
		case err == nil && nonce.err == nil && nonce.value.Uint64() > s.Nonce:
			passed++
		case patience.Err() == nil:
			cause = err
		}
		if transport.Sleep(patience, pause) != nil {
			break
		}
	}
	// If the node has dropped it, the next transaction must take its nonce.
	c.account(s.From).next.Store(0)
	return nil, &UnknownOutcomeError{Transaction: s, NonceUsed: passed > 0, Cause: cmp.Or(ctx.Err(), cause, errors.New("no receipt came"))}
}

func (c *Client) conclude(ctx context.Context, s *Signed, mined *receiptJSON) (*Receipt, error) {
	r := &Receipt{
		Purpose: s.Purpose, Hash: s.Hash, Block: uint64(mined.BlockNumber), Reverted: mined.Status == 0,
		GasUsed: uint64(mined.GasUsed), Fee: amount.Coins(mined.EffectiveGasPrice.ToInt()).Times(int64(mined.GasUsed)), Logs: mined.Logs,
	}
	if s.To == nil && mined.ContractAddress != nil {
		r.Contract = *mined.ContractAddress
	}
	c.onReceipt(*r)
	if !r.Reverted {
		return r, nil
	}
	// A receipt has no revert data, so the call is run again on the state that it met.
	b := &batch{block: r.Block}
	cause := error(&RevertError{Advice: "the chain has since changed, so the cause cannot be shown: try again"})
	ask[hexutil.Bytes](b, "eth_call", s.message(), b.tag())
	if err := c.do(ctx, b); errors.Is(err, ErrRefused) {
		cause = err
	} else if r.GasUsed >= s.Gas-s.Gas/16 {
		cause = &RefusedError{Reason: ReasonOutOfGas}
	}
	return r, fmt.Errorf("transaction %s failed to %s: %w", s.Hash, s.Purpose, cause)
}

// run is an operation of several transactions. Without a key it collects them instead of sending them.
type run struct {
	client   *Client
	unsigned []Transaction
}

func (c *Client) begin() *run { return &run{client: c} }

// send returns an empty receipt for a transaction that was only collected.
func (r *run) send(ctx context.Context, call Call) (*Receipt, error) {
	if !r.client.keyless() {
		return r.client.Send(ctx, call)
	}
	t, err := r.client.draft(ctx, call, len(r.unsigned) == 0)
	if err != nil {
		return nil, err
	}
	t.Nonce += uint64(len(r.unsigned))
	r.unsigned = append(r.unsigned, *t)
	return new(Receipt), nil
}

func (r *run) end() error {
	if len(r.unsigned) == 0 {
		return nil
	}
	return &UnsignedError{r.unsigned}
}

// sendAll sends calls in order, and stops at the first that fails.
func (c *Client) sendAll(ctx context.Context, calls ...Call) error {
	run := c.begin()
	for i, call := range calls {
		if _, err := run.send(ctx, call); err != nil {
			if i > 0 && !c.keyless() {
				return fmt.Errorf("%w (the step before, to %s, is done)", err, calls[i-1].Purpose)
			}
			return err
		}
	}
	return run.end()
}
