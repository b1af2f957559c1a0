package vane

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/policy"
)

// mostCheckpoints is ten years of them.
const mostCheckpoints = policy.MaxDays

// HistoryOptions narrows a history. The zero value asks for all of it.
type HistoryOptions struct {
	// Limit keeps the newest entries. Each takes at most one request.
	Limit int
	// Since leaves out what is older.
	Since time.Time
	// CacheDir, if set, keeps the logs that are fetched, so that later reads fetch only new ones. Give each chain its own.
	CacheDir string
	// GasTransfers adds the top-ups and withdrawals of gas credit, for one request each and one more.
	// Release 1's hub keeps no such record.
	GasTransfers bool
	// Progress is called after each round trip with the share that is done, from 0 to 1.
	Progress func(done float64)
}

// History is an agent's record up to one block.
type History struct {
	// Entries are oldest first.
	Entries []Entry `json:"entries"`
	// Missing lists what the node no longer has.
	Missing []Gap `json:"missing"`
	// Complete says that the entries are all that there have ever been. Totals then equal the status at Block.
	Complete bool   `json:"complete"`
	Totals   Totals `json:"totals"`
	Block    uint64 `json:"block"`
	// Paper is as in [Status].
	Paper string `json:"paper,omitempty"`
}

// Gap is a run of blocks that ends in a log which the node did not give.
type Gap struct {
	FromBlock uint64 `json:"from_block"`
	ToBlock   uint64 `json:"to_block"`
}

// Totals are the sums of some entries, under the names that Status gives them.
type Totals struct {
	Deposited   Amount `json:"deposited"`
	Withdrawn   Amount `json:"withdrawn"`
	Unsolicited Amount `json:"gifts"` // collateral that arrived outside any deposit or trade
	RealizedPnL Amount `json:"realized_pnl"`
	GasSpent    Amount `json:"gas_spent"`
	// These two are zero without HistoryOptions.GasTransfers.
	GasAdded     Amount `json:"gas_added,omitzero"`
	GasWithdrawn Amount `json:"gas_withdrawn,omitzero"`
	Fills        uint32 `json:"fills"`
	Reclaims     uint32 `json:"reclaims"`
	Redemptions  uint32 `json:"redemptions"`
}

func (t *Totals) add(e Entry) {
	switch e.Kind {
	case EntryDeposited:
		t.Deposited = t.Deposited.Add(e.Cash)
	case EntryWithdrawn, EntryTokensWithdrawn:
		t.Withdrawn = t.Withdrawn.Add(e.Cash)
	case EntryUnsolicited:
		t.Unsolicited = t.Unsolicited.Add(e.Cash)
	case EntryBought, EntrySold:
		t.Fills++
	case EntryReclaimed:
		t.Reclaims++
	case EntryGas:
		t.GasSpent = t.GasSpent.Add(e.Gas)
	case EntryGasAdded:
		t.GasAdded = t.GasAdded.Add(e.GasCredit)
	case EntryGasWithdrawn:
		t.GasWithdrawn = t.GasWithdrawn.Add(e.GasCredit)
	case EntrySettled, EntryRealised:
		t.RealizedPnL = t.RealizedPnL.Add(e.Result)
		if !e.Cash.IsZero() {
			t.Redemptions++
		}
	}
}

// record is an agent's status and daily checkpoints at one block.
type record struct {
	*Deployment
	status      bindings.VaneLensStatus
	checkpoints []bindings.Checkpoint
}

func (a *Agent) record(ctx context.Context, days int) (*record, error) {
	d, err := a.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	b := new(rpc.Batch)
	status := d.askStatus(b, a.Address)
	list := new(rpc.Answer[[]bindings.Checkpoint])
	if days > 0 {
		list = d.askCheckpoints(b, a.Address, big.NewInt(int64(days)))
	}
	if err := a.client.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	// A day may have begun between the two calls.
	checkpoints := slices.DeleteFunc(list.Value, func(c bindings.Checkpoint) bool { return c.Day > status.Value.Totals.Day })
	return &record{d, status.Value, checkpoints}, nil
}

// Day is what happened on one UTC day on which anything did.
type Day struct {
	Date        string `json:"date"`
	RealizedPnL Amount `json:"realized_pnl"`
	GasSpent    Amount `json:"gas_spent"`
	Fills       uint32 `json:"fills"`
	Wakes       uint32 `json:"wakes"`
	// Equity is that at the day's end, or now.
	Equity Amount `json:"equity"`
}

// Days gives the totals of the newest active days, oldest first, in one round trip. It needs no logs.
// A count of zero asks for all.
func (a *Agent) Days(ctx context.Context, count int) ([]Day, error) {
	if count < 0 {
		return nil, errs.BadInput("the number of days cannot be negative")
	}
	r, err := a.record(ctx, cmp.Or(count, mostCheckpoints))
	if err != nil {
		return nil, err
	}
	s, days := r.status, []Day{}
	now := bindings.Checkpoint{GasSpent: s.Gas.Spent, Fills: s.Totals.Fills, Wakes: s.Totals.Wakes, Result: s.Money.Result, Equity: s.Money.Equity}
	ends := append(slices.Clone(r.checkpoints), now)[1:]
	for i, start := range r.checkpoints {
		end := ends[i]
		days = append(days, Day{
			Date:        dayStart(start.Day).Format(time.DateOnly),
			RealizedPnL: r.cash(end.Result).Sub(r.cash(start.Result)), GasSpent: amount.Coins(end.GasSpent).Sub(amount.Coins(start.GasSpent)),
			Fills: end.Fills - start.Fills, Wakes: end.Wakes - start.Wakes, Equity: r.cash(end.Equity),
		})
	}
	return days, nil
}

func dayStart(number uint32) time.Time { return time.Unix(0, 0).Add(time.Duration(number) * day).UTC() }

// History reads the agent's journal. It follows pointers and never scans, so its cost does not depend on
// the agent's age; a whole history fetches its days side by side. A failed request is an error, never a gap.
func (a *Agent) History(ctx context.Context, options HistoryOptions) (*History, error) {
	if options.Limit < 0 {
		return nil, errs.BadInput("the limit cannot be negative")
	}
	if options.Progress == nil {
		options.Progress = func(float64) {}
	}
	days := mostCheckpoints
	if options.Limit > 0 {
		days = 0
	}
	var r *record
	cache := openCache(options.CacheDir, a.Address)
	err := a.client.conn.Together(ctx, func(ctx context.Context) (err error) {
		r, err = a.record(ctx, days)
		return err
	}, func(ctx context.Context) error { return cache.check(ctx, a.client.conn, a.Address) })
	if err != nil {
		return nil, err
	}
	trails := r.trails(options.Since)
	if last := r.status.Totals.LastBlock; options.Limit > 0 {
		trails = []*trail{{next: last, top: last}}
	}
	if err := a.follow(ctx, r, trails, cache, options); err != nil {
		return nil, err
	}
	cache.save(trails)
	options.Progress(1)
	h := r.assemble(trails, options)
	h.Paper = a.client.Network().Paper
	if options.GasTransfers && r.release1 == nil {
		return a.addGasTransfers(ctx, h, r.status.State.Hub, options)
	}
	return h, nil
}

// assemble puts the pages in order, with a gas charge wherever two in a row show one.
func (r *record) assemble(trails []*trail, options HistoryOptions) *History {
	h := &History{Entries: []Entry{}, Missing: []Gap{}, Block: r.status.BlockNumber.Uint64()}
	var last page // the zero page comes before the first
	charge := func(p page) {
		if gas := p.gasSpent.Sub(last.gasSpent); p.previous == uint64(last.Block) && !gas.IsZero() {
			h.Entries = append(h.Entries, Entry{Time: p.time, Block: uint64(p.Block), Transaction: p.Transaction, Kind: EntryGas, Gas: gas})
		}
	}
	whole := true
	for _, t := range slices.Backward(trails) {
		if n := len(h.Missing); t.lost != nil && n > 0 && h.Missing[n-1].ToBlock+1 == t.lost.FromBlock {
			h.Missing[n-1].ToBlock = t.lost.ToBlock
		} else if t.lost != nil {
			h.Missing = append(h.Missing, *t.lost)
		}
		for _, p := range slices.Backward(t.pages) {
			whole = whole && p.previous == uint64(last.Block)
			charge(p)
			h.Entries, last = append(h.Entries, p.entries...), p
		}
	}
	// The hub charges a wake after the agent has written its log.
	now := page{previous: r.status.Totals.LastBlock, time: amount.Time(r.status.Time), gasSpent: amount.Coins(r.status.Gas.Spent)}
	now.Block = hexutil.Uint64(h.Block)
	charge(now)

	all := len(h.Entries)
	h.Entries = slices.DeleteFunc(h.Entries, func(e Entry) bool { return e.Time.Before(options.Since) })
	if options.Limit > 0 {
		h.Entries = h.Entries[max(len(h.Entries)-options.Limit, 0):]
	}
	h.Complete = whole && now.previous == uint64(last.Block) && len(h.Entries) == all
	for _, e := range h.Entries {
		h.Totals.add(e)
	}
	return h
}
