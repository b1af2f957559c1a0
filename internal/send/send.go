// Package send checks, signs and sends transactions, and waits for their receipts. It keeps one account's
// nonces in order, and never runs a transaction twice.
package send

import (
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

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
)

const (
	// SpareGas is added to the node's estimate, and so is also the least limit. Somnia wants 1,000,000 in
	// hand to touch a new word, and more may have fallen due by the time the transaction runs.
	SpareGas = 3_000_000
	// blindGas is the limit of an unsigned transaction that cannot be estimated until an earlier one is mined.
	blindGas = 20_000_000
	// feeCapFactor lets the base fee double once. Only the base fee is paid.
	feeCapFactor = 2
	// FundingGas is a generous limit for one transfer of funds, to check that several can be paid for.
	FundingGas = 6_000_000

	nonceAttempts = 8
)

// Sender sends as one signer, over a connection that it may share. It is safe for concurrent use.
type Sender struct {
	*rpc.Conn
	*Settings
	signer Signer
}

// Settings are shared by the senders that [Sender.As] makes. Change them only before first use.
type Settings struct {
	// Coin is the symbol of the coin that pays for gas.
	Coin           string
	ReceiptTimeout time.Duration
	// OnReceipt is called for each transaction that is seen mined.
	OnReceipt func(Receipt)
	// Journal may be nil.
	Journal Journal

	accounts sync.Map // *account by address
}

// New returns a sender that has no signer yet.
func New(conn *rpc.Conn, coin string) *Sender {
	return &Sender{Conn: conn, Settings: &Settings{Coin: coin, ReceiptTimeout: time.Minute, OnReceipt: func(Receipt) {}}}
}

// As returns a sender that signs with signer, and shares this one's connection and nonces.
func (s *Sender) As(signer Signer) *Sender { return &Sender{s.Conn, s.Settings, signer} }

// Holder is embedded in the SDK's client. It adds nothing to the client's public API, and lets [Of] reach its sender.
type Holder struct{ sender *Sender }

// Hold returns a holder of a sender.
func Hold(s *Sender) Holder { return Holder{s} }

func (h Holder) held() *Sender { return h.sender }

// Of returns the sender of a *vane.Client, for this module's own packages.
func Of(client interface{ held() *Sender }) *Sender { return client.held() }

// account orders one address's transactions.
type account struct {
	// turn is held from choosing a nonce until the node has answered, so that no gap can open.
	turn chan struct{}
	// next is the least nonce not known to be used. A node's own count can lag.
	next atomic.Uint64
}

func (s *Sender) account(address common.Address) *account {
	a, _ := s.accounts.LoadOrStore(address, &account{turn: make(chan struct{}, 1)})
	return a.(*account)
}

// Send prepares, broadcasts and waits for one call. A call that would revert is not sent.
func (s *Sender) Send(ctx context.Context, call Call) (*Receipt, error) {
	if s.Keyless() {
		return nil, s.SendAll(ctx, call)
	}
	if receipt, err := s.Paid(ctx, call); receipt != nil || err != nil {
		return receipt, err
	}
	return s.SendKept(ctx, call, func(signed *Signed) error {
		if s.Journal == nil || !call.isPayment() {
			return nil
		}
		return s.Journal.Record(signed)
	})
}

// SendKept is Send with a chance to store the signed transaction first. If keep fails, nothing is sent.
// keep is called again if the node rejects a nonce, and the later transaction replaces the earlier.
func (s *Sender) SendKept(ctx context.Context, call Call, keep func(*Signed) error) (*Receipt, error) {
	for attempt := 1; ; attempt++ {
		signed, err := s.Prepare(ctx, call)
		if err != nil {
			return nil, err
		}
		if err := keep(signed); err != nil {
			signed.Discard()
			return nil, err
		}
		err = s.Broadcast(ctx, signed)
		if rejected, ok := errors.AsType[*RejectedError](err); ok && rejected.Stale() && attempt < nonceAttempts {
			continue
		}
		if err != nil && !errors.Is(err, errs.ErrUnknownOutcome) {
			return nil, err
		}
		return s.Wait(ctx, signed)
	}
}

// Prepare checks and signs a call in one round trip. The account's other transactions wait until the
// caller has passed the result to Broadcast or called its Discard.
func (s *Sender) Prepare(ctx context.Context, call Call) (signed *Signed, err error) {
	if err := s.NeedSigner(); err != nil {
		return nil, err
	}
	a := s.account(s.Account())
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

	t, err := s.draft(ctx, call, true)
	if err != nil {
		return nil, err
	}
	t.Nonce = max(t.Nonce, a.next.Load())
	chainID := new(big.Int).SetUint64(t.ChainID)
	tx, err := s.signer.SignTx(types.NewTx(&types.DynamicFeeTx{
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
func (s *Sender) draft(ctx context.Context, call Call, check bool) (*Transaction, error) {
	value, err := amount.Within("the amount of coins", call.Value, amount.CoinDecimals, 128)
	if err != nil {
		return nil, err
	}
	t := &Transaction{Purpose: call.Purpose, From: s.Account(), To: call.To, Data: call.Data, Value: (*hexutil.Big)(value), Gas: blindGas}
	b := new(rpc.Batch)
	price, balance := b.GasPrice(), b.Balance(t.From)
	nonce := b.Quantity("eth_getTransactionCount", t.From, "pending")
	estimate := b.Quantity("eth_estimateGas", t.message()).Optional()
	if err := s.Do(ctx, b); err != nil {
		return nil, err
	}
	t.ChainID, t.Nonce = s.ChainID(), nonce.Value.Uint64()
	t.MaxFeePerGas = (*hexutil.Big)(new(big.Int).Mul(price.Value, big.NewInt(feeCapFactor)))
	if !check {
		return t, nil
	}
	t.Gas = SpareGas
	if estimate.Err == nil {
		t.Gas += estimate.Value.Uint64()
	} else if balance.Value.Cmp(value) >= 0 && (balance.Value.Sign() > 0 || errors.Is(estimate.Err, errs.ErrRefused)) {
		return nil, fmt.Errorf("cannot %s: %w", call.Purpose, estimate.Err)
	}
	need := call.Value
	if !s.Keyless() { // a Safe's gas is paid by whoever executes it
		need = need.Add(MostFee(t.Gas, price.Value))
	}
	return t, s.Afford(amount.Coins(balance.Value), need, call.Purpose)
}

// MostFee is what an account must hold to send with a gas limit.
func MostFee(gas uint64, price *big.Int) amount.Amount {
	return amount.Coins(price).Times(int64(gas) * feeCapFactor)
}

// Afford returns a [*ShortfallError] if the signer has fewer coins than it needs.
func (s *Sender) Afford(have, need amount.Amount, purpose string) error {
	if have.Cmp(need) >= 0 {
		return nil
	}
	return &ShortfallError{Account: s.Account(), Asset: s.Coin, Have: have, Need: need, Purpose: purpose + ", gas included"}
}

// Broadcast hands a transaction to the node. It may be repeated, by another process too.
// A [*RejectedError] means that it was never taken; after an [*UnknownOutcomeError], call Wait.
func (s *Sender) Broadcast(ctx context.Context, signed *Signed) error {
	fresh := signed.release != nil
	defer signed.Discard()
	if fresh && ctx.Err() != nil {
		return ctx.Err()
	}
	signed.broadcast = true
	retried, refusal := s.Call(ctx, new(common.Hash), "eth_sendRawTransaction", signed.Raw)
	next := &s.account(signed.From).next
	if refusal == nil {
		if fresh {
			next.Store(signed.Nonce + 1)
		}
		return nil
	}
	// The refusal may be of a copy of a transaction that is already in.
	data, _ := rpc.ErrorData(refusal)
	if !fresh || retried || len(data) != 1 {
		return &UnknownOutcomeError{Transaction: signed, Cause: refusal}
	}
	rejected := &RejectedError{Code: data[0], Message: errs.Printable(refusal.Error())}
	if rejected.Code == nonceTooLow {
		next.Store(signed.Nonce + 1)
	} else if rejected.Stale() {
		next.Store(0)
	}
	return rejected
}
