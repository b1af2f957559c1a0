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

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// An order is signed once, stored, and only then sent. From there on every path, after a crash too, sends
// those same bytes and reads their receipt, and the chain runs a transaction at most once.

// leftoverPatience is how long a new order waits for the receipt of one that an earlier call left.
const leftoverPatience = 5 * time.Second

// flight is what the store keeps of an order whose outcome is not known.
type flight struct {
	Tool    string       `json:"tool"`
	Request request      `json:"request"`
	Ticket  bonds.Ticket `json:"ticket"`
	Signed  *vane.Signed `json:"signed"`
}

// verdict is what the store keeps once it is. One field is set.
type verdict struct {
	Result  *orderResult `json:"result,omitempty"`
	Failure *failure     `json:"failure,omitempty"`
}

func (v verdict) unpack() (*orderResult, error) {
	if v.Failure != nil {
		v.Failure.logged = true
		return nil, v.Failure
	}
	return v.Result, nil
}

func (f *flight) bonded() bool { return f.Ticket.Contract != common.Address{} }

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

	release, err := o.takeTurn(ctx)
	if err != nil {
		return nil, err
	}
	defer release()
	earlier, err := o.earlier(ctx, row)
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

// earlier finds the order that a new one repeats: that with its key or, without keys, an equal one whose
// caller never learned the outcome. If there is none, it finishes what earlier calls left unfinished.
func (o *operator) earlier(ctx context.Context, row *store.Order) (*store.Order, error) {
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
		_, _ = o.resume(ctx, &left, leftoverPatience)
	}
	return nil, err
}

func (o *operator) send(ctx context.Context, req request, row *store.Order) (*orderResult, error) {
	ticket, err := o.ticket(ctx, req)
	if err != nil {
		return nil, err
	}
	f := &flight{Tool: o.tool.name, Request: req, Ticket: *ticket}
	call := ticket.Ticket.Call()
	if f.bonded() {
		call = ticket.Call()
	}
	// A caller that hangs up must not leave the order half done.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), callTimeout)
	defer cancel()
	receipt, err := o.client.SendKept(ctx, call, func(signed *vane.Signed) (err error) {
		// An equal order that no node has taken would share this one's nonce, and so its receipt.
		if left, err := o.unfinished(ctx); err != nil || slices.Contains(left, signed.Hash.Hex()) {
			return cmp.Or(err, error(refuse("busy", "an equal order has yet to reach the chain: try again")))
		}
		f.Signed = signed
		if row.Signed, err = json.Marshal(f); err != nil {
			return err
		}
		return o.config.Store.KeepOrder(ctx, row)
	})
	if receipt != nil || errors.Is(err, vane.ErrUnknownOutcome) {
		return o.conclude(ctx, row, f, receipt, err)
	}
	// No node has taken it.
	if row.ID != 0 {
		if err := o.config.Store.DropOrder(context.WithoutCancel(ctx), row.ID); err != nil {
			return nil, err
		}
	}
	result, err := o.unfilled(ctx, f, nil, err)
	if result != nil {
		o.record(ctx, result.entry())
	}
	return result, err
}

// resume returns a stored order's outcome, and sends its transaction again if that is not yet known.
func (o *operator) resume(ctx context.Context, row *store.Order, patience time.Duration) (*orderResult, error) {
	if row.Reply != nil {
		var v verdict
		if err := json.Unmarshal(row.Reply, &v); err != nil {
			return nil, err
		}
		return v.unpack()
	}
	f := new(flight)
	if err := json.Unmarshal(row.Signed, f); err != nil {
		return nil, err
	}
	_ = o.client.Broadcast(ctx, f.Signed) // a node refuses a copy of what it has, so only the receipt tells
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	receipt, err := o.client.Wait(ctx, f.Signed)
	return o.conclude(ctx, row, f, receipt, err)
}

// conclude stores and logs what the wait for an order's receipt found, if that settles the matter.
func (o *operator) conclude(ctx context.Context, row *store.Order, f *flight, receipt *vane.Receipt, err error) (*orderResult, error) {
	ctx = context.WithoutCancel(ctx)
	var v verdict
	unknown, _ := errors.AsType[*vane.UnknownOutcomeError](err)
	switch {
	case err == nil:
		v.Result, err = o.traded(ctx, f, receipt)
	case receipt != nil:
		v.Result, err = o.unfilled(ctx, f, receipt, err)
	case unknown != nil && unknown.NonceUsed:
		err = unknownOutcome(f.Signed, "another transaction seems to have taken its place, and it can no longer run; get_position shows what the agent holds")
	}
	if _, final := errors.AsType[*failure](err); err != nil && !final && (receipt == nil || errors.Is(err, vane.ErrNetwork)) {
		o.config.Log.ErrorContext(ctx, "an order's outcome is unknown", "tx", f.Signed.Hash, "error", err)
		return nil, unknownOutcome(f.Signed, "repeat the same call to find out, which will not trade twice")
	}

	var entry store.Entry
	if err == nil {
		entry = v.Result.entry()
	} else {
		v.Failure = o.explain(ctx, err)
		v.Failure.Tx = f.Signed.Hash.Hex()
		entry = v.Failure.entry(nil)
	}
	entry.Kind, entry.Event = kindOrder, f.Tool
	if receipt != nil {
		entry.Block = receipt.Block
	}
	stored, err := json.Marshal(v)
	if err == nil {
		err = o.config.Store.FinishOrder(ctx, row, stored, o.stamp(ctx, entry))
	}
	o.noteLogFailure(ctx, err)
	return v.unpack()
}

func (o *operator) traded(ctx context.Context, f *flight, receipt *vane.Receipt) (*orderResult, error) {
	if !f.bonded() {
		trade, err := o.client.Agent(f.Ticket.Agent).Traded(ctx, &f.Ticket.Ticket, receipt)
		if err != nil {
			return nil, err
		}
		return resultOf(trade), nil
	}
	gate, err := o.gateOf(ctx, f.Ticket.Agent, f.Ticket.Contract)
	if err != nil {
		return nil, err
	}
	trade, err := gate.Traded(ctx, &f.Ticket, receipt)
	if err != nil {
		return nil, err
	}
	result := resultOf(trade.Trade)
	result.Action = trade.Action
	return result, nil
}

// unfilled judges an order that the chain refused, before it was sent or, with a receipt, after. Finding
// nothing at the caller's own price is an outcome; finding nothing at the price just read is slippage.
func (o *operator) unfilled(ctx context.Context, f *flight, receipt *vane.Receipt, cause error) (*orderResult, error) {
	order := f.Ticket.Order
	switch {
	case !refusedFor(cause, vane.ReasonNoFill) && f.bonded():
		return nil, o.throughBond(ctx, func(*bonds.Gate) error { return cause })
	case !refusedFor(cause, vane.ReasonNoFill):
		return nil, cause
	case f.Request.Order.Price == 0 && order.Type == vane.ImmediateOrCancel:
		return nil, refuse(reasonSlippage, "the price moved past the limit of %s, so nothing traded", order.Price)
	}
	return resultOf(&vane.Trade{Outcome: vane.Refused, Order: order, Market: f.Ticket.Market, Receipt: receipt}), nil
}
