package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/vane/vane/internal/gateway/store"
	"github.com/vane/vane/internal/redact"
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
)

// The kinds of entry in a trade log.
const (
	kindOrder      = "ORDER"
	kindRedeem     = "REDEEM"
	kindWithdrawal = "WITHDRAWAL"
	kindWallet     = "WALLET"
	kindBond       = "BOND"
	kindAgent      = "AGENT"
)

const (
	// journalDepth is how many of the agent's newest entries a log is joined with, at the least.
	journalDepth = 200
	// timestampTimeout keeps a slow node from holding up a refusal.
	timestampTimeout = 2 * time.Second
	pruneInterval    = time.Hour
)

// journalClasses gives the chain's entries a kind and an outcome. The others are of the kind AGENT.
var journalClasses = map[vane.EntryKind][2]string{
	vane.EntryBought:          {kindOrder, "FILLED"},
	vane.EntrySold:            {kindOrder, "FILLED"},
	vane.EntryBidRested:       {kindOrder, "PENDING"},
	vane.EntryOfferRested:     {kindOrder, "PENDING"},
	vane.EntryReclaimed:       {kindOrder, "NOT_FILLED"},
	vane.EntryRefused:         {kindOrder, "REFUSED"},
	vane.EntrySettled:         {kindRedeem, "REDEEMED"},
	vane.EntryDeposited:       {kindWallet, "DEPOSIT"},
	vane.EntryWithdrawn:       {kindWithdrawal, "SENT"},
	vane.EntryTokensWithdrawn: {kindWithdrawal, "SENT"},
}

// record appends to the caller's log, even if the caller has hung up.
func (c *call) record(ctx context.Context, e store.Entry) {
	ctx = context.WithoutCancel(ctx)
	e.Kind, e.Event, e.Summary = c.tool.kind, c.tool.name, redact.Secrets(e.Summary, string(c.arguments))
	c.noteLogFailure(ctx, c.config.Store.Append(ctx, c.account.ID, c.timestamp(ctx, e)))
}

func (c *call) noteLogFailure(ctx context.Context, err error) {
	if err != nil {
		c.logFailed = true
		c.config.Log.ErrorContext(ctx, "the trade log cannot be written", "account", c.account.Name, "error", err)
	}
}

// timestamp dates an entry by the chain, so that it sorts among the chain's own.
func (g *gateway) timestamp(ctx context.Context, e store.Entry) store.Entry {
	ctx, cancel := context.WithTimeout(ctx, timestampTimeout)
	defer cancel()
	head, err := g.chain.Head(ctx)
	if err != nil {
		head = vane.Head{Time: g.config.Now()}
	}
	e.Time, e.Block = head.Time, cmp.Or(e.Block, head.Block)
	return e
}

// pruneLogs deletes the entries that are past Config.LogRetention, by the chain's clock, which dates them.
func (g *gateway) pruneLogs(ctx context.Context) error {
	head, err := g.chain.Head(ctx)
	if err != nil {
		return err
	}
	return g.config.Store.PruneLog(ctx, head.Time.Add(-g.config.LogRetention))
}

// keepPruning prunes the logs at intervals, until ctx ends.
func (g *gateway) keepPruning(ctx context.Context) {
	for rpc.Sleep(ctx, pruneInterval) == nil {
		if err := g.pruneLogs(ctx); err != nil && ctx.Err() == nil {
			g.config.Log.ErrorContext(ctx, "the trade log cannot be pruned", "error", err)
		}
	}
}

type logArguments struct {
	Limit          scalar `json:"limit,omitzero" jsonschema:"how many of the newest matches, up to 500; the default is 50"`
	Kind           string `json:"kind,omitempty" jsonschema:"ORDER, REDEEM, WITHDRAWAL, WALLET, BOND or AGENT"`
	Outcome        string `json:"outcome,omitempty" jsonschema:"such as FILLED, REFUSED or REDEEMED"`
	RefusalsOnly   bool   `json:"refusals_only,omitempty"`
	IncludeDryRuns *bool  `json:"include_dry_runs,omitempty" jsonschema:"the default is true"`
}

type logEntry struct {
	store.Entry
	Actor string   `json:"actor" jsonschema:"GATEWAY for this account's calls, OBSERVED for what else the chain did"`
	Chain []string `json:"chain,omitempty" jsonschema:"what the agent's own journal says of the call's transaction"`
}

type tradeLog struct {
	Entries    []logEntry `json:"entries"`
	Returned   int        `json:"returned"`
	Total      int        `json:"total" jsonschema:"the account's own entries that are kept, whether they match or not"`
	Unfinished []string   `json:"unfinished,omitempty" jsonschema:"the transactions of orders whose outcome the gateway has yet to learn"`
	ChainError string     `json:"chainError,omitempty"`
}

func (c *call) tradeLog(ctx context.Context, in logArguments) (*tradeLog, error) {
	var r reader
	filter := store.Filter{
		Limit: int(cmp.Or(r.whole("limit", in.Limit, 1, 500), 50)), Kind: strings.ToUpper(normal(in.Kind)), Outcome: strings.ToUpper(normal(in.Outcome)),
		RefusalsOnly: in.RefusalsOnly, NoDryRuns: in.IncludeDryRuns != nil && !*in.IncludeDryRuns,
	}
	if kinds := []string{kindOrder, kindRedeem, kindWithdrawal, kindWallet, kindBond, kindAgent}; in.Kind != "" && !slices.Contains(kinds, filter.Kind) {
		r.refuse("invalid_kind", "kind must be one of %v", kinds)
	}
	if err := r.err(); err != nil {
		return nil, err
	}
	own, total, err := c.config.Store.Log(ctx, c.account.ID, filter)
	if err != nil {
		return nil, err
	}
	out := &tradeLog{Entries: []logEntry{}, Total: total}
	if out.Unfinished, err = c.unfinished(ctx); err != nil {
		return nil, err
	}
	// Without a filter, a short log is usually filled by the very newest entries.
	var journal []store.Entry
	if depth := 3 * (filter.Limit + 1); depth < journalDepth && filter.Kind == "" && filter.Outcome == "" && !filter.RefusalsOnly && !filter.NoDryRuns {
		journal, err = c.journal(ctx, depth)
	}
	// The oldest transaction may be cut short, so one more is needed than can be shown.
	if err == nil && len(slices.CompactFunc(slices.Clone(journal), func(a, b store.Entry) bool { return a.Tx == b.Tx })) <= filter.Limit {
		journal, err = c.journal(ctx, max(journalDepth, 2*filter.Limit))
	}
	if err != nil {
		out.ChainError = c.explain(ctx, err).Detail
	}

	lines, transactions := map[string][]string{}, []string{}
	for _, e := range journal {
		lines[e.Tx], transactions = append(lines[e.Tx], e.Summary), append(transactions, e.Tx)
	}
	logged, err := c.config.Store.Logged(ctx, c.account.ID, transactions)
	if err != nil {
		return nil, err
	}
	for _, e := range journal {
		if !slices.Contains(logged, e.Tx) && cmp.Or(filter.Kind, e.Kind) == e.Kind && cmp.Or(filter.Outcome, e.Outcome) == e.Outcome && (!e.OK || !filter.RefusalsOnly) {
			out.Entries = append(out.Entries, logEntry{Entry: e, Actor: "OBSERVED"})
		}
	}
	for _, e := range own {
		out.Entries = append(out.Entries, logEntry{e, "GATEWAY", lines[e.Tx]})
	}
	slices.SortStableFunc(out.Entries, func(a, b logEntry) int { return cmp.Compare(a.Block, b.Block) })
	out.Entries = out.Entries[max(len(out.Entries)-filter.Limit, 0):]
	out.Returned = len(out.Entries)
	return out, nil
}

// journal reads the newest entries of the account's agent, without its routine gas charges and skips.
func (c *call) journal(ctx context.Context, depth int) (entries []store.Entry, err error) {
	wallet, err := c.currentWallet(ctx)
	if err != nil || wallet == nil {
		return nil, err
	}
	history, err := c.chain.Agent(wallet.Agent).History(ctx, vane.HistoryOptions{Limit: depth})
	if err != nil {
		return nil, err
	}
	for _, e := range history.Entries {
		if e.Kind == vane.EntryGas || e.Kind == vane.EntrySkipped {
			continue
		}
		class := cmp.Or(journalClasses[e.Kind], [2]string{kindAgent, strings.ToUpper(string(e.Kind))})
		if e.Kind == vane.EntrySettled && e.Cash.IsZero() {
			class[1] = "ZERO_PAYOUT"
		}
		summary := e.String()
		if e.Market != 0 {
			summary = fmt.Sprintf("market %d: %s", e.Market, summary)
		}
		entries = append(entries, store.Entry{
			Time: e.Time, Block: e.Block, Kind: class[0], Event: string(e.Kind), Outcome: class[1],
			OK: e.Kind != vane.EntryRefused, Summary: summary, Reason: string(e.Reason), Tx: e.Transaction.Hex(),
		})
	}
	return entries, nil
}

func (c *call) unfinished(ctx context.Context) (transactions []string, err error) {
	orders, err := c.config.Store.UnfinishedOrders(ctx, c.account.ID)
	for _, order := range orders {
		var f pendingOrder
		if err := json.Unmarshal(order.Signed, &f); err != nil {
			return nil, err
		}
		transactions = append(transactions, f.Signed.Hash.Hex())
	}
	return transactions, err
}
