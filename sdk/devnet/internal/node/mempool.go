package node

import (
	"context"
	"errors"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/sdk/devnet/somnia"
)

const maxWaiting = 4_096

// mempool holds the transactions that wait for an earlier nonce. Every other is mined at once.
type mempool struct {
	mu      sync.Mutex
	waiting map[turn]*types.Transaction
}

// turn is a transaction's place among its sender's.
type turn struct {
	sender common.Address
	nonce  uint64
}

func (n *Node) sendRawTransaction(_ context.Context, p params) (any, error) {
	var raw hexutil.Bytes
	if err := p.decode(1, &raw); err != nil {
		return nil, err
	}
	tx := new(types.Transaction)
	if err := tx.UnmarshalBinary(raw); err != nil {
		return nil, &somnia.RejectedError{Code: somnia.RejectMalformed, Reason: "malformed transaction: " + err.Error()}
	}
	n.mempool.mu.Lock()
	defer n.mempool.mu.Unlock()
	receipt, err := n.chain.SendTransaction(tx)
	if rejected, ok := errors.AsType[*somnia.RejectedError](err); ok && rejected.Code == somnia.RejectNonceTooHigh {
		return tx.Hash(), n.hold(tx, rejected)
	}
	if err != nil {
		return nil, err
	}
	n.release(turn{receipt.From, tx.Nonce() + 1})
	n.chain.View(func(*somnia.System) { n.staleReads[receipt.From] = n.quirks.laggingNonce })
	return receipt.Hash, nil
}

// hold queues a transaction whose nonce is near. For one that is not, it returns tooFar.
func (n *Node) hold(tx *types.Transaction, tooFar error) error {
	sender, err := types.Sender(somnia.Signer, tx)
	if err != nil {
		return err
	}
	var near bool
	n.chain.View(func(s *somnia.System) { near = tx.Nonce()-s.Nonce(sender) <= n.quirks.nonceQueue })
	switch {
	case !near:
		return tooFar
	case len(n.mempool.waiting) >= maxWaiting:
		return &somnia.RejectedError{Code: somnia.RejectMempoolFull, Reason: "mempool full"}
	}
	n.mempool.waiting[turn{sender, tx.Nonce()}] = tx
	return nil
}

// release mines a sender's waiting transactions from this turn on. One that is no longer valid is dropped.
func (n *Node) release(next turn) {
	for ; n.mempool.waiting[next] != nil; next.nonce++ {
		tx := n.mempool.waiting[next]
		delete(n.mempool.waiting, next)
		if _, err := n.chain.SendTransaction(tx); err != nil {
			return
		}
	}
}

func (m *mempool) clear() {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(m.waiting)
}
