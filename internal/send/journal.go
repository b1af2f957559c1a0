package send

import (
	"bytes"
	"context"
	"errors"
	"reflect"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/chains"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
)

// Journal keeps the payments of a job until all of the job is done. If it is run again after an interruption,
// it then finds each payment in the journal and does not make it a second time.
// A payment is a call that is marked Once, or that has a Value.
type Journal interface {
	// Earlier returns a transaction that an unfinished job signed for the same call, or nil. It gives each only once.
	Earlier(same func(*Signed) bool) *Signed
	// Record stores a transaction before it is broadcast. If that fails, the transaction is not sent.
	Record(*Signed) error
}

func (c Call) isPayment() bool { return c.Once || !c.Value.IsZero() }

// Paid returns the receipt with which an unfinished job made a payment, or nil if it is still to be made.
// [Sender.Send] asks this itself. A caller asks first if its own checks would fail once the payment is made.
func (s *Sender) Paid(ctx context.Context, call Call) (*Receipt, error) {
	for s.Journal != nil && call.isPayment() {
		earlier := s.Journal.Earlier(func(t *Signed) bool {
			return reflect.DeepEqual(t.To, call.To) && bytes.Equal(t.Data, call.Data) && amount.Coins(t.Value.ToInt()) == call.Value
		})
		if earlier == nil {
			break
		}
		if foreign, err := s.ofAnotherDevnet(ctx, earlier); err != nil {
			return nil, err
		} else if foreign {
			continue
		}
		if receipt, err := s.Finish(ctx, earlier); receipt != nil || err != nil {
			return receipt, err
		}
	}
	return nil, nil
}

// ofAnotherDevnet reports whether a transaction is ahead of its account's nonce on a devnet. All devnets share a chain id.
func (s *Sender) ofAnotherDevnet(ctx context.Context, t *Signed) (bool, error) {
	if t.ChainID != chains.Devnet {
		return false, nil
	}
	if err := s.CatchUp(ctx); err != nil {
		return false, err
	}
	b := new(rpc.Batch)
	nonce := b.Quantity("eth_getTransactionCount", t.From, b.Tag())
	err := s.Do(ctx, b)
	return err == nil && nonce.Value.Uint64() < t.Nonce, err
}

// Finish sees a stored transaction through, whether or not it was ever broadcast. It returns its receipt if it
// succeeded, nil if it failed or can no longer run, and an error if that is still not known.
func (s *Sender) Finish(ctx context.Context, stored *Signed) (*Receipt, error) {
	again := &Signed{Transaction: stored.Transaction, Hash: stored.Hash, Raw: stored.Raw}
	if err := s.Broadcast(ctx, again); err != nil && !errors.Is(err, errs.ErrUnknownOutcome) {
		return nil, err
	}
	receipt, err := s.Wait(ctx, again)
	if unknown, ok := errors.AsType[*UnknownOutcomeError](err); ok && !unknown.NonceUsed {
		return nil, err
	}
	if err != nil {
		return nil, ctx.Err()
	}
	return receipt, nil
}
