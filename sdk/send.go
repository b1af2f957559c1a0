package vane

import (
	"context"
	"crypto/ecdsa"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
)

// Signer signs for one account. It has the methods Address and SignTx.
type Signer = send.Signer

// NewKeySigner signs with a key held in memory. Printing the signer does not show the key.
func NewKeySigner(key *ecdsa.PrivateKey) Signer { return send.NewKeySigner(key) }

// Unsigned stands for an account whose key is elsewhere, as in a hardware wallet or a Safe. With it
// a write makes its usual checks, sends nothing, and returns an [*UnsignedError].
func Unsigned(account common.Address) Signer { return send.Unsigned(account) }

type (
	// Call is something to send: its Purpose in words, To, Data and a Value in coins.
	Call = send.Call
	// Transaction is a call that is ready to sign.
	Transaction = send.Transaction
	// Signed is a signed transaction. It survives a round trip through JSON, so that a caller can store it before
	// it is broadcast and finish the job after a crash. However often it is sent, it runs at most once.
	Signed = send.Signed
	// Receipt is the record of a mined transaction.
	Receipt = send.Receipt
	// Log is one log of a transaction.
	Log = rpc.Log
)

// Send prepares, broadcasts and waits for one call. A call that would revert is not sent.
func (c *Client) Send(ctx context.Context, call Call) (*Receipt, error) {
	return c.sender().Send(ctx, call)
}

// Prepare checks and signs a call in one round trip. The account's other transactions wait until the
// caller has passed the result to Broadcast or called its Discard.
func (c *Client) Prepare(ctx context.Context, call Call) (*Signed, error) {
	return c.sender().Prepare(ctx, call)
}

// Broadcast hands a transaction to the node. It may be repeated, by another process too.
// A [*RejectedError] means that it was never taken; after an [*UnknownOutcomeError], call Wait.
func (c *Client) Broadcast(ctx context.Context, s *Signed) error { return c.sender().Broadcast(ctx, s) }

// Wait polls for a transaction's receipt. If it reverted, Wait returns the receipt and the named revert.
func (c *Client) Wait(ctx context.Context, s *Signed) (*Receipt, error) {
	return c.sender().Wait(ctx, s)
}
