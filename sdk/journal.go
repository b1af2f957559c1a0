package vane

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
)

// EntryKind says what an entry of an agent's history records.
type EntryKind string

// The kinds of entry.
const (
	EntryDeposited       EntryKind = "deposited"
	EntryWithdrawn       EntryKind = "withdrawn"
	EntryUnsolicited     EntryKind = "gift"
	EntryTokensWithdrawn EntryKind = "tokens_withdrawn"
	EntryBought          EntryKind = "bought"
	EntrySold            EntryKind = "sold"
	EntryBidRested       EntryKind = "bid_rested"
	EntryOfferRested     EntryKind = "offer_rested"
	EntryReclaimed       EntryKind = "reclaimed"
	EntryMinted          EntryKind = "minted"
	EntryMerged          EntryKind = "merged"
	// EntrySettled is a market's end: a redemption if its Cash is above zero, and otherwise a loss.
	EntrySettled EntryKind = "settled"
	// EntryRealised is a gain or loss before a market's end.
	EntryRealised  EntryKind = "realised"
	EntryRefused   EntryKind = "refused"
	EntrySkipped   EntryKind = "skipped"
	EntryArmed     EntryKind = "armed"
	EntryDisarmed  EntryKind = "disarmed"
	EntryHalted    EntryKind = "halted"
	EntryResumed   EntryKind = "resumed"
	EntryPolicySet EntryKind = "policy_set"
	EntryHubMoved  EntryKind = "hub_moved"
	// EntryGas is what the hub has charged since the entry of this kind before it.
	EntryGas EntryKind = "gas"
	// EntryGasAdded and EntryGasWithdrawn change the gas credit. See [HistoryOptions].
	EntryGasAdded     EntryKind = "gas_added"
	EntryGasWithdrawn EntryKind = "gas_withdrawn"
)

// entryRevertData continues the entry before it, and is never returned.
const entryRevertData EntryKind = "revert_data"

// Entry is one thing that happened to an agent. Fields that its kind has no use for are zero.
type Entry struct {
	Time        time.Time   `json:"time"`
	Block       uint64      `json:"block"`
	Transaction common.Hash `json:"transaction,omitzero"`
	Kind        EntryKind   `json:"kind"`
	Market      uint64      `json:"market,omitzero"`
	Side        Side        `json:"side,omitempty"`
	// Actor is strategy, owner, operator, or book for a resting order that somebody traded against.
	Actor string `json:"actor,omitempty"`
	// Quantity is in contracts.
	Quantity Amount `json:"quantity,omitzero"`
	// Price is a resting order's limit, or a fill's average.
	Price Price `json:"price,omitzero"`
	// Cash is what was paid, received, returned or, for withdrawn tokens, what they had cost.
	Cash Amount `json:"cash,omitzero"`
	// Result is the change in the realised result.
	Result Amount `json:"result,omitzero"`
	// Gas is the coins that the hub charged.
	Gas Amount `json:"gas,omitzero"`
	// GasCredit is the coins that were added to the gas credit or withdrawn from it.
	GasCredit Amount `json:"gas_credit,omitzero"`
	// Hub is the one that the agent moved from.
	Hub common.Address `json:"hub,omitzero"`
	// Winner is up, down, or split for a void.
	Winner string `json:"winner,omitempty"`
	Reason Reason `json:"reason,omitempty"`
	// Room is what the limit that refused an order still allowed.
	Room Amount `json:"room,omitzero"`
	// VenueError is the name of the venue's error or, failing that, its selector.
	VenueError string `json:"venue_error,omitempty"`
	// StrategyError is the message, or the start of it, with which the strategy reverted.
	StrategyError string `json:"strategy_error,omitempty"`
	// Rule is the number of the rule behind the entry, counted from 1, or the tag that another strategy gave it.
	Rule uint8 `json:"rule,omitzero"`
	// Detail is the strategy's own code for a skip. For a rule, Cause puts it in words: the value that was missing,
	// overflow or division_by_zero.
	Detail uint32 `json:"detail,omitzero"`
	Cause  string `json:"cause,omitempty"`
}

// A journal log is a run of RLP integers, a header and then entries; contracts/agent/Journal.sol defines it.
const (
	headerFields = 3
	entryFields  = 4
)

// page is one journal log: all that one call did.
type page struct {
	Log
	previous uint64
	time     time.Time
	gasSpent Amount
	entries  []Entry
}

func isJournal(agent common.Address, log Log) bool {
	return log.Address == agent && len(log.Topics) == 0
}

func (d *Deployment) decodePage(log Log) (page, error) {
	var fields []*big.Int
	var err error
	for stream := rlp.NewStream(bytes.NewReader(log.Data), 0); err == nil; {
		var field *big.Int
		if field, err = stream.BigInt(); err == nil {
			fields = append(fields, field)
		}
	}
	block := uint64(log.Block)
	if !errors.Is(err, io.EOF) || len(fields) <= headerFields || (len(fields)-headerFields)%entryFields != 0 || fields[0].Uint64() > block {
		return page{}, errs.Errorf(ErrNetwork, "the node gave a log in block %d that is not an agent's journal", block)
	}
	p := page{Log: log, previous: block - fields[0].Uint64(), time: amount.Time(fields[1]), gasSpent: amount.Coins(fields[2])}
	for f := fields[headerFields:]; len(f) > 0; f = f[entryFields:] {
		entry := d.decodeEntry(f[0].Uint64(), f[1].Uint64(), f[2], unzigzag(f[3]))
		if entry.Kind == entryRevertData {
			continue
		}
		if entry.Kind == EntryRefused && entry.Reason == ReasonStrategyFailed {
			entry.Room, entry.VenueError, entry.StrategyError = Amount{}, "", strategyError(revertData(f))
		}
		entry.Time, entry.Block, entry.Transaction = p.time, block, log.Transaction
		p.entries = append(p.entries, entry)
	}
	return p, nil
}

// revertData puts a strategy's error together from the entry that reports it and those that follow.
func revertData(fields []*big.Int) []byte {
	size := fields[2].Uint64()
	data := math.U256Bytes(unzigzag(fields[3]))[28:]
	for f := fields[entryFields:]; len(f) > 0 && uint64(len(data)) < size; f = f[entryFields:] {
		data = append(data, math.U256Bytes(unzigzag(f[3]))...)
	}
	return data[:min(size, uint64(len(data)))]
}

func unzigzag(n *big.Int) *big.Int {
	half := new(big.Int).Rsh(n, 1)
	if n.Bit(0) == 1 {
		half.Not(half)
	}
	return half
}

func (d *Deployment) decodeEntry(head, marketID uint64, size, cash *big.Int) Entry {
	detail, code := uint8(head>>6&3), uint8(head&63)
	e := Entry{Kind: EntryKind(named(bindings.Enums.Entry, uint8(head>>8))), Market: marketID, Rule: uint8(head >> 16)}
	side, actor := named(market.Sides, detail), named(bindings.Enums.Actor, code)
	switch e.Kind {
	case EntryDeposited, EntryWithdrawn, EntryUnsolicited:
		e.Cash = d.cash(cash)
	case EntryTokensWithdrawn, EntryReclaimed:
		e.Side, e.Quantity, e.Cash = side, d.cash(size), d.cash(cash)
	case EntryBought, EntrySold:
		e.Side, e.Actor, e.Quantity, e.Cash = side, actor, d.cash(size), d.cash(cash)
		e.Price = amount.AveragePrice(e.Cash, e.Quantity)
	case EntryBidRested, EntryOfferRested:
		e.Side, e.Actor, e.Quantity, e.Price = side, actor, d.cash(size), amount.PriceOf(cash)
	case EntryMinted, EntryMerged:
		e.Actor, e.Quantity, e.Cash = actor, d.cash(size), d.cash(cash)
	case EntrySettled:
		e.Winner, e.Cash, e.Result = named(winners, detail), d.cash(size), d.cash(cash)
	case EntryRealised:
		e.Result = d.cash(cash)
	case EntryHubMoved:
		e.Hub = common.BigToAddress(cash)
	case EntrySkipped:
		e.Reason, e.Detail = reasonOf(code), uint32(size.Uint64())
		e.Cause = causeOf(e)
	case EntryRefused:
		e.Reason = reasonOf(code)
		e.Room = e.Reason.figure(size, d.Decimals)
		if d.release1 != nil && e.Reason == ReasonLowCredit {
			e.Room = NewAmount(size, 0) // in gas
		}
		if cash.Sign() > 0 {
			e.VenueError = errorName([4]byte(common.BigToHash(cash).Bytes()[28:]))
		}
	}
	return e
}

// entries reads the agent's journal out of one receipt's logs.
func (d *Deployment) entries(agent common.Address, logs []Log) []Entry {
	entries := []Entry{}
	for _, log := range logs {
		if p, err := d.decodePage(log); isJournal(agent, log) && err == nil {
			entries = append(entries, p.entries...)
		}
	}
	return entries
}

// Entries lists what one transaction did to the agent, whoever sent it and through whichever contract.
func (a *Agent) Entries(ctx context.Context, receipt *Receipt) ([]Entry, error) {
	d, err := a.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	for _, log := range receipt.Logs {
		if _, err := d.decodePage(log); isJournal(a.Address, log) && err != nil {
			return nil, err
		}
	}
	return d.entries(a.Address, receipt.Logs), nil
}

// String describes the entry in a line, without its time or its market.
func (e Entry) String() string {
	switch e.Kind {
	case EntryDeposited:
		return fmt.Sprintf("deposited %s", e.Cash)
	case EntryWithdrawn:
		return fmt.Sprintf("withdrew %s", e.Cash)
	case EntryUnsolicited:
		return fmt.Sprintf("received an unsolicited transfer of %s", e.Cash)
	case EntryPolicySet:
		return "set the policy"
	case EntryHubMoved:
		return "moved to another hub"
	case EntryTokensWithdrawn:
		return fmt.Sprintf("withdrew %s %s, which cost %s", e.Quantity, e.Side, e.Cash)
	case EntryBought, EntrySold:
		return fmt.Sprintf("%s %s %s at %s for %s (%s)", e.Kind, e.Quantity, e.Side, e.Price, e.Cash, e.by())
	case EntryBidRested:
		return fmt.Sprintf("rested a bid for %s %s at %s (%s)", e.Quantity, e.Side, e.Price, e.by())
	case EntryOfferRested:
		return fmt.Sprintf("rested an offer of %s %s at %s (%s)", e.Quantity, e.Side, e.Price, e.by())
	case EntryReclaimed:
		return fmt.Sprintf("reclaimed %s from an order with %s %s unfilled", e.Cash, e.Quantity, e.Side)
	case EntryMinted, EntryMerged:
		return fmt.Sprintf("%s %s sets for %s (%s)", e.Kind, e.Quantity, e.Cash, e.by())
	case EntrySettled:
		if e.Cash.IsZero() {
			return fmt.Sprintf("settled %s: lost %s", e.Winner, e.Cash.Sub(e.Result))
		}
		return fmt.Sprintf("settled %s: redeemed %s, result %s", e.Winner, e.Cash, e.Result)
	case EntryRealised:
		return fmt.Sprintf("realised %s", e.Result)
	case EntryRefused, EntrySkipped:
		if e.Rule != 0 {
			return errs.WithStep(e.describeRuleStop(), e.VenueError)
		}
		return errs.WithStep(fmt.Sprintf("%s: %s", e.Kind, e.Reason.Meaning()), e.VenueError+e.StrategyError)
	case EntryGasAdded:
		return fmt.Sprintf("added %s of gas credit", e.GasCredit)
	case EntryGasWithdrawn:
		return fmt.Sprintf("withdrew %s of gas credit", e.GasCredit)
	case EntryGas:
		return fmt.Sprintf("paid %s for gas", e.Gas)
	}
	return string(e.Kind)
}
