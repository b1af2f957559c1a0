package node

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"

	"github.com/vane/vane/sdk/devnet/somnia"
)

const (
	maxAdvanceSeconds = 366 * 24 * 60 * 60
	maxSnapshots      = 32
	maxBalanceBits    = 200 // leaves room for balances to be added without overflow
)

type snapshot struct {
	id    uint64
	saved []byte
}

// usage is the error for a devnet method's bad parameters. These are ours, so they can explain.
func usage(format string, args ...any) error {
	return &rpcError{Code: errParams.Code, Message: fmt.Sprintf(format, args...)}
}

func (n *Node) advance(ctx context.Context, p params) (result any, err error) {
	var seconds math.HexOrDecimal64
	if p.decode(1, &seconds) != nil || seconds > maxAdvanceSeconds {
		return nil, usage("want [seconds], a whole number from 0 to %d", maxAdvanceSeconds)
	}
	if err := n.advanceBy(ctx, time.Duration(seconds)*time.Second); err != nil {
		return nil, err
	}
	n.chain.View(func(s *somnia.System) {
		result = object{"blockNumber": hexutil.Uint64(s.Block()), "timestamp": hexutil.Uint64(s.Now().Unix())}
	})
	return result, nil
}

// increaseTime answers with the seconds that it added.
func (n *Node) increaseTime(ctx context.Context, p params) (any, error) {
	var seconds math.HexOrDecimal64
	_, err := n.advance(ctx, p)
	if err == nil {
		err = p.decode(1, &seconds)
	}
	return uint64(seconds), err
}

// mine adds one block, or all those up to the Unix time that it is given.
func (n *Node) mine(ctx context.Context, p params) (any, error) {
	var until *math.HexOrDecimal64
	if p.decode(0, &until) != nil {
		return nil, usage("want [] or [timestamp]")
	}
	span := somnia.BlockTime
	if until != nil {
		now := n.chain.Now()
		if ahead := uint64(*until) - uint64(now.Unix()); ahead > maxAdvanceSeconds {
			return nil, usage("want a timestamp from the chain's %d to 366 days later", now.Unix())
		}
		// The target is inside that second, whatever fraction of one the clock shows now.
		span = max(span, time.Unix(int64(*until), 0).Add(somnia.BlockTime).Sub(now))
	}
	return "0x0", n.advanceBy(ctx, span)
}

// advanceBy goes in steps, so that a caller who hangs up does not leave the chain racing ahead.
func (n *Node) advanceBy(ctx context.Context, span time.Duration) error {
	for left := span; left > 0 && ctx.Err() == nil; left -= time.Hour {
		n.chain.Advance(min(left, time.Hour))
	}
	return cmp.Or(ctx.Err(), n.chain.Err())
}

func (n *Node) setBalance(_ context.Context, p params) (any, error) {
	var (
		address common.Address
		amount  math.HexOrDecimal256
	)
	wei := (*big.Int)(&amount)
	if p.decode(2, &address, &amount) != nil || wei.Sign() < 0 || wei.BitLen() > maxBalanceBits {
		return nil, usage("want [address, wei], with wei a whole number from 0 to below 2^%d", maxBalanceBits)
	}
	n.chain.SetBalance(address, wei)
	return true, nil
}

func (n *Node) fault(_ context.Context, p params) (any, error) {
	var spec string
	if p.decode(1, &spec) != nil {
		return nil, usage(`want ["NAME"] or ["NAME=VALUE"]`)
	}
	if err := n.chain.SetFault(spec); err != nil {
		return nil, usage("%v", err)
	}
	return true, nil
}

func (n *Node) snapshot(context.Context, params) (any, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	saved, err := n.chain.Save()
	if err != nil {
		return nil, err
	}
	if len(n.snapshots) == maxSnapshots {
		n.snapshots = slices.Delete(n.snapshots, 0, 1)
	}
	n.lastID++
	n.snapshots = append(n.snapshots, snapshot{n.lastID, saved})
	return hexutil.Uint64(n.lastID), nil
}

func (n *Node) revert(_ context.Context, p params) (any, error) {
	var id math.HexOrDecimal64
	if p.decode(1, &id) != nil {
		return nil, usage("want [id], as devnet_snapshot returned it")
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	i := slices.IndexFunc(n.snapshots, func(s snapshot) bool { return s.id == uint64(id) })
	if i < 0 {
		return nil, usage("there is no snapshot %#x: the last %d are kept", uint64(id), maxSnapshots)
	}
	n.mempool.clear()
	n.chain.View(func(*somnia.System) { n.timeline = rand.Text() })
	return true, n.chain.Load(n.snapshots[i].saved)
}
