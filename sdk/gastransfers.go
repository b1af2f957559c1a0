package vane

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
)

// Top-ups and withdrawals of gas credit go to the hub, so the agent's journal never sees them. The hub logs each
// with the block of the one before, and remembers the block of the last.

// addGasTransfers merges those transfers into a history that was read with some options.
func (a *Agent) addGasTransfers(ctx context.Context, h *History, hub common.Address, options HistoryOptions) (*History, error) {
	// A history that was cut short needs none from before its first entry.
	var floor uint64
	if options.Limit > 0 && len(h.Entries) == options.Limit {
		floor = h.Entries[0].Block
	}
	hubs, moves := []common.Address{hub}, map[common.Hash]bool{}
	for _, e := range h.Entries {
		if e.Kind == EntryHubMoved {
			moves[e.Transaction] = true
			if !slices.Contains(hubs, e.Hub) {
				hubs = append(hubs, e.Hub)
			}
		}
	}
	for _, hub := range hubs {
		transfers, lost, err := a.gasTransfers(ctx, hub, floor, options)
		if err != nil {
			return nil, err
		}
		if h.Complete = h.Complete && lost == 0; lost != 0 && len(h.Missing) == 0 {
			h.Missing = append(h.Missing, Gap{lost, lost})
		}
		// The credit that follows an agent to another hub is neither added nor withdrawn.
		h.Entries = append(h.Entries, slices.DeleteFunc(transfers, func(e Entry) bool { return moves[e.Transaction] || e.Block > h.Block })...)
	}
	slices.SortStableFunc(h.Entries, func(x, y Entry) int { return cmp.Compare(x.Block, y.Block) })
	if options.Limit > 0 && len(h.Entries) > options.Limit {
		h.Entries, h.Complete = h.Entries[len(h.Entries)-options.Limit:], false
	}
	return h.Between(options.Since, time.Time{}), nil
}

// gasTransfers follows one hub's logs back to a block, or to the first before options.Since. It lists them oldest
// first. lost is the block of one that the node no longer has, or zero.
func (a *Agent) gasTransfers(ctx context.Context, hub common.Address, floor uint64, options HistoryOptions) (transfers []Entry, lost uint64, err error) {
	account, err := rpc.Read(ctx, a.client.conn, hub, codec.Hub().PackAccountOf(a.Address), codec.Hub().UnpackAccountOf)
	if errors.Is(err, rpc.ErrNoCode) || errors.Is(err, ErrRefused) {
		return nil, 0, nil // a hub that has broken must not hide the rest of the history
	} else if err != nil {
		return nil, 0, err
	}
	for block := account.LastTransferBlock.Uint64(); block != 0 && block >= floor; {
		b := new(rpc.Batch)
		logs := b.Logs(block, block, []common.Address{hub})
		if err := a.client.conn.Do(ctx, b); err != nil {
			return nil, 0, err
		}
		inBlock, previous := a.decodeGasTransfers(hub, logs.Value, block)
		if previous >= block {
			return transfers, block, nil
		}
		if transfers, block = append(inBlock, transfers...), previous; transfers[0].Time.Before(options.Since) {
			break
		}
	}
	return transfers, 0, nil
}

// decodeGasTransfers reads the agent's transfers in one block, and the earliest block that they point back to.
func (a *Agent) decodeGasTransfers(hub common.Address, logs []Log, block uint64) (transfers []Entry, previous uint64) {
	previous = block
	for _, log := range logs {
		add := func(kind EntryKind, agent common.Address, wei, before, at *big.Int) {
			if agent == a.Address && uint64(log.Block) == block {
				transfers = append(transfers, Entry{Time: amount.Time(at), Block: block, Transaction: log.Transaction, Kind: kind, GasCredit: amount.Coins(wei)})
				previous = min(previous, before.Uint64())
			}
		}
		for _, e := range rpc.Events([]Log{log}, hub, codec.Hub().UnpackFundedEvent) {
			add(EntryGasAdded, e.Agent, e.Amount, e.PreviousBlock, e.Time)
		}
		for _, e := range rpc.Events([]Log{log}, hub, codec.Hub().UnpackCreditWithdrawnEvent) {
			add(EntryGasWithdrawn, e.Agent, e.Amount, e.PreviousBlock, e.Time)
		}
	}
	return transfers, previous
}
