package gateway

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/vane/vane/internal/gateway/store"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// An order is signed once, stored, and only then sent. From there on every path, after a crash too, sends
// those same bytes and reads their receipt, and the chain runs a transaction at most once.

// unfinishedTimeout is how long a new order waits for the receipt of one that an earlier call left unfinished.
const unfinishedTimeout = 5 * time.Second

// pendingOrder is a signed order whose outcome is not yet known, saved so that it can be sent again.
type pendingOrder struct {
	Tool    string       `json:"tool"`
	Request request      `json:"request"`
	Ticket  bonds.Ticket `json:"ticket"`
	Signed  *vane.Signed `json:"signed"`
}

// storedOutcome is an order's final result, saved so that a retry can replay it. One field is set.
type storedOutcome struct {
	Result  *orderResult `json:"result,omitempty"`
	Failure *failure     `json:"failure,omitempty"`
}

func (stored storedOutcome) unpack() (*orderResult, error) {
	if stored.Failure != nil {
		stored.Failure.logged = true
		return nil, stored.Failure
	}
	return stored.Result, nil
}

// submit places an order, unless its arguments were refused or it has been placed before.
func (o *operator) submit(ctx context.Context, r *reader, req request, again retry) (*orderResult, error) {
	key := r.text("idempotency_key", again.IdempotencyKey, 128)
	if err := r.err(); err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(req)
	if err != nil {
		return nil, err
	}
	hash := sha256.Sum256(encoded)
	row := &store.Order{Account: o.account.ID, Key: key, RequestHash: hash[:]}

	release, err := o.lockAccount(ctx)
	if err != nil {
		return nil, err
	}
	defer release()
	earlier, err := o.findRepeated(ctx, row)
	if err != nil {
		return nil, err
	}
	if earlier == nil {
		return o.send(ctx, req, row)
	}
	result, err := o.resume(ctx, earlier, callTimeout)
	if result != nil {
		result.Replayed = true
	}
	return result, err
}

// findRepeated finds the earlier order that a new one repeats. That is the one with the same idempotency key or, if
// neither has a key, an equal one whose caller never learned the outcome. If there is none, it returns nil, after
// finishing the orders that earlier calls left unfinished.
func (o *operator) findRepeated(ctx context.Context, row *store.Order) (*store.Order, error) {
	if row.Key != "" {
		switch known, err := o.config.Store.OrderByKey(ctx, row.Account, row.Key); {
		case err == nil && !bytes.Equal(known.RequestHash, row.RequestHash):
			return nil, refuse("idempotency_key_reused", "that idempotency_key belongs to a different order: use a new one")
		case !errors.Is(err, store.ErrNotFound):
			return known, err
		}
	} else if known, err := o.config.Store.TakeUnreported(ctx, row.Account, row.RequestHash); !errors.Is(err, store.ErrNotFound) {
		return known, err
	}
	unfinished, err := o.config.Store.UnfinishedOrders(ctx, row.Account)
	for _, left := range unfinished {
		if row.Key == "" && bytes.Equal(left.RequestHash, row.RequestHash) {
			return &left, nil
		}
	}
	for _, left := range unfinished {
		if left.Key == "" {
			// Its caller was told that repeating the call is safe.
			if err := o.config.Store.MarkUnreported(ctx, left.ID); err != nil {
				return nil, err
			}
		}
		// Its outcome goes to the log. If it stays unknown, the new order either follows it or takes its nonce.
		_, _ = o.resume(ctx, &left, unfinishedTimeout)
	}
	return nil, err
}

func (o *operator) send(ctx context.Context, req request, row *store.Order) (*orderResult, error) {
	ticket, err := o.ticket(ctx, req)
	if err != nil {
		return nil, err
	}
	pending := &pendingOrder{Tool: o.tool.name, Request: req, Ticket: *ticket}
	call := o.route.call(ticket)
	// A caller that hangs up must not leave the order half done.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), callTimeout)
	defer cancel()
	receipt, err := send.Of(o.client).SendKept(ctx, call, func(signed *vane.Signed) (err error) {
		// An equal order that no node has taken would share this one's nonce, and so its receipt.
		if left, err := o.unfinished(ctx); err != nil || slices.Contains(left, signed.Hash.Hex()) {
			return cmp.Or(err, error(refuse("busy", "an equal order has yet to reach the chain: try again")))
		}
		pending.Signed = signed
		if row.Signed, err = json.Marshal(pending); err != nil {
			return err
		}
		return o.config.Store.SaveOrder(ctx, row)
	})
	if receipt != nil || errors.Is(err, vane.ErrUnknownOutcome) {
		return o.finish(ctx, row, pending, receipt, err)
	}
	// No node has taken it.
	if row.ID != 0 {
		if err := o.config.Store.DeleteOrder(context.WithoutCancel(ctx), row.ID); err != nil {
			return nil, err
		}
	}
	result, err := o.outcome(ctx, pending, nil, err)
	if result != nil {
		o.record(ctx, result.entry())
	}
	return result, err
}

// resume returns a stored order's outcome, and sends its transaction again if that is not yet known.
func (o *operator) resume(ctx context.Context, row *store.Order, timeout time.Duration) (*orderResult, error) {
	if row.Reply != nil {
		var stored storedOutcome
		if err := json.Unmarshal(row.Reply, &stored); err != nil {
			return nil, err
		}
		return stored.unpack()
	}
	pending := new(pendingOrder)
	if err := json.Unmarshal(row.Signed, pending); err != nil {
		return nil, err
	}
	_ = o.client.Broadcast(ctx, pending.Signed) // a node refuses a copy of what it has, so only the receipt tells
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	receipt, err := o.client.Wait(ctx, pending.Signed)
	return o.finish(ctx, row, pending, receipt, err)
}

// finish stores and logs an order's outcome. If that is still unknown, the order stays pending.
func (o *operator) finish(ctx context.Context, row *store.Order, pending *pendingOrder, receipt *vane.Receipt, err error) (*orderResult, error) {
	ctx = context.WithoutCancel(ctx)
	var stored storedOutcome
	unknown, _ := errors.AsType[*vane.UnknownOutcomeError](err)
	switch {
	case receipt != nil:
		stored.Result, err = o.outcome(ctx, pending, receipt, err)
	case unknown != nil && unknown.NonceUsed:
		err = unknownOutcome(pending.Signed, "another transaction seems to have taken its place, and it can no longer run; get_position shows what the agent holds")
	}
	if _, final := errors.AsType[*failure](err); err != nil && !final && (receipt == nil || errors.Is(err, vane.ErrNetwork)) {
		o.config.Log.ErrorContext(ctx, "an order's outcome is unknown", "tx", pending.Signed.Hash, "error", err)
		return nil, unknownOutcome(pending.Signed, "repeat the same call to find out, which will not trade twice")
	}

	var entry store.Entry
	if err == nil {
		entry = stored.Result.entry()
	} else {
		stored.Failure = o.explain(ctx, err)
		stored.Failure.Tx = pending.Signed.Hash.Hex()
		entry = stored.Failure.entry(nil)
	}
	entry.Kind, entry.Event = kindOrder, pending.Tool
	if receipt != nil {
		entry.Block = receipt.Block
	}
	reply, err := json.Marshal(stored)
	if err == nil {
		err = o.config.Store.FinishOrder(ctx, row, reply, o.timestamp(ctx, entry))
	}
	o.noteLogFailure(ctx, err)
	return stored.unpack()
}

// outcome says what became of an order, given its receipt or the error that stopped it, or both. If the order book
// had nothing at the caller's own price, that is a result. If it had nothing at the price just read, that is slippage.
func (o *operator) outcome(ctx context.Context, pending *pendingOrder, receipt *vane.Receipt, cause error) (*orderResult, error) {
	order := pending.Ticket.Order
	switch {
	case !refusedFor(cause, vane.ReasonNoFill):
		return routeOf(&pending.Ticket).outcome(ctx, o, &pending.Ticket, receipt, cause)
	case pending.Request.Order.Price == 0 && order.Type == vane.ImmediateOrCancel:
		return nil, refuse(reasonSlippage, "the price moved past the limit of %s, so nothing traded: call parse_intent for the new price", order.Price)
	}
	return resultOf(&vane.Trade{Outcome: vane.Refused, Order: order, Market: pending.Ticket.Market, Receipt: receipt}), nil
}
