package backtest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/internal/backtest/prices"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
)

const (
	// listedAfter is a moment in each window when its market exists and the agent has not yet woken.
	listedAfter = 10 * time.Second
	// longestStep keeps a run quick to stop. Every asset has a series this short, whose lines are the plotted prices.
	longestStep = 5 * time.Minute
	// settledAfter is long enough for the last window's money to come home.
	settledAfter = time.Minute
	// gasCredit is in coins, and more than any run spends. The policy's limit for a day still binds.
	gasCredit = 1_000_000
)

// rehearsal is one armed agent on a devnet of its own.
type rehearsal struct {
	Options
	period
	net    *devnet.Devnet
	agent  *vane.Agent
	review *vane.Review
	// scale turns the venue's prices back into the file's.
	scale float64
	// journal holds the agent's logs until they are tallied.
	journal vane.Receipt
	dark    bool
}

// prepare starts the chain, and has an owner set the agent up as they would on any other.
func prepare(options Options, path *prices.Path, p period) (*rehearsal, error) {
	r := &rehearsal{Options: options, period: p, scale: 1}
	r.Profile = cmp.Or(r.Profile, dreamdex.Profiles()[0])
	setup := devnet.Options{Profile: r.Profile, Seed: r.Seed, Genesis: p.genesis, KeepReceipts: 100}
	if path != nil {
		setup.Prices, r.scale = path, path.Scale
	}
	var err error
	if r.net, err = devnet.New(setup); err != nil {
		return nil, err
	}
	if p.from.After(p.genesis) {
		r.net.Chain().Skip(p.from.Sub(r.net.Now()) + time.Second)
	}
	// Nothing here waits, so it need not be cancelled.
	if err := r.launch(context.Background()); err != nil {
		r.close()
		return nil, err
	}
	return r, nil
}

func (r *rehearsal) launch(ctx context.Context) error {
	venue, owner := r.net.Venue(), r.net.Accounts()[0]
	// The simulated venue stands in for whichever the policy names, and the run sets its own end.
	policy := r.Policy.WithDefaults()
	policy.Days, policy.EndsAt = 0, r.to.Add(day)
	for i, s := range policy.Series {
		if !slices.Contains(venue.Series(), s.Asset+"/"+s.Window.String()) {
			return badInput("the %s profile has no %s series; it has %s", r.Profile, s, strings.Join(venue.Series(), ", "))
		}
		policy.Series[i] = vane.Series{Venue: venue.VenueID(), Asset: s.Asset, Window: s.Window}
	}
	r.Amount = cmp.Or(r.Amount, policy.Reserve.Add(policy.MaxDrawdown))
	units, err := r.Amount.Units(venue.Decimals())
	if err != nil || units.Sign() <= 0 || units.BitLen() > 96 {
		return badInput("the amount %s is not one that an agent can hold, with up to %d decimals", r.Amount, venue.Decimals())
	}
	if err := venue.Mint(owner.Address, units); err != nil {
		return err
	}
	r.net.Chain().SetBalance(owner.Address, somnia.Coins(2*gasCredit))

	client := vane.NewClient(r.net.Client().Client(), vane.Devnet(), vane.WithSigner(vane.NewKeySigner(owner.Key)))
	if r.agent, r.review, err = client.Create(ctx, "", policy); err != nil {
		return err
	}
	r.net.Chain().OnReceipt(r.collect)
	if err := r.agent.Fund(ctx, r.Amount, vane.MustAmount(fmt.Sprint(gasCredit))); err != nil {
		return err
	}
	return r.agent.Arm(ctx)
}

func (r *rehearsal) collect(receipt *somnia.Receipt) {
	for _, log := range receipt.Logs {
		if log.Address == r.agent.Address {
			r.journal.Logs = append(r.journal.Logs, vane.Log{Address: log.Address, Topics: log.Topics, Data: log.Data, Block: hexutil.Uint64(receipt.Block)})
		}
	}
}

// close has nothing to report, since the devnet neither serves nor saves.
func (r *rehearsal) close() { _ = r.net.Close() }

// run trades to the end of the period or, once ctx has ended, of the cycle. Then it brings everything home.
func (r *rehearsal) run(ctx context.Context) (*Report, error) {
	step := longestStep
	for _, s := range r.Policy.Series {
		step = gcd(step, time.Duration(s.Window))
	}
	t := newTally(r.period, step)
	steady := context.WithoutCancel(ctx)
	now := r.from
	for ; ; now = now.Add(step) {
		r.net.Advance(now.Add(listedAfter).Sub(r.net.Now()))
		if err := r.readJournal(steady, t); err != nil {
			return nil, err
		}
		markets := r.net.Venue().Markets()
		t.plot.notePrice(now, r.price(markets))
		if now.Equal(floor(now, r.cycle)) {
			if now.Equal(r.to) || ctx.Err() != nil && now.After(r.from) {
				break
			}
			if err := r.coverGaps(now); err != nil {
				return nil, err
			}
		}
		t.offer(r.opened(markets, now))
		if r.Progress != nil {
			r.Progress(now.Add(step).Sub(r.from).Seconds() / r.length().Seconds())
		}
	}

	if err := r.agent.Disarm(steady); err != nil {
		return nil, err
	}
	r.net.Advance(settledAfter)
	status, err := r.agent.Status(steady)
	if err = cmp.Or(err, r.readJournal(steady, t)); err != nil {
		return nil, err
	}
	report, err := t.finish(now, status)
	if err != nil {
		return nil, err
	}
	r.describe(report)
	if report.Interrupted {
		return report, ctx.Err()
	}
	return report, nil
}

func (r *rehearsal) readJournal(ctx context.Context, t *tally) error {
	entries, err := r.agent.Entries(ctx, &r.journal)
	r.journal.Logs = r.journal.Logs[:0]
	for _, entry := range entries {
		t.add(entry)
	}
	return err
}

// coverGaps keeps the house out of a cycle that touches a gap, so that nothing is traded on prices that never were.
func (r *rehearsal) coverGaps(from time.Time) error {
	if r.Prices == nil || r.dark == r.Prices.HasGap(from, from.Add(r.cycle)) {
		return nil
	}
	r.dark = !r.dark
	if r.dark {
		return r.net.SetFault("empty-books=1")
	}
	return r.net.SetFault("empty-books=off")
}

// opened counts the policy's series that have just opened a window with a book.
func (r *rehearsal) opened(markets []dreamdex.Market, now time.Time) (count int) {
	for _, s := range r.Policy.Series {
		window := time.Duration(s.Window)
		if !r.dark && slices.ContainsFunc(markets, func(m dreamdex.Market) bool {
			return m.Asset == s.Asset && m.Window == window && m.Expiry.Equal(now.Add(window))
		}) {
			count++
		}
	}
	return count
}

// price is that of the policy's first asset when its shortest window opened.
func (r *rehearsal) price(markets []dreamdex.Market) (price float64) {
	shortest := MaxSpan
	for _, m := range markets {
		if m.Asset == r.Policy.Series[0].Asset && m.Window < shortest {
			line, _ := m.Line.Float64()
			shortest, price = m.Window, line/1e18/r.scale
		}
	}
	return price
}

// describe adds what was rehearsed to the report of what happened.
func (r *rehearsal) describe(report *Report) {
	report.Strategy, report.Params = r.review.Strategy.Name, r.review.Policy.Params
	for _, s := range r.Policy.Series {
		report.Series = append(report.Series, s.String())
	}
	report.Stake, report.Profile, report.Seed, report.Prices = r.Policy.Stake, r.Profile, r.Seed, "generated"
	if !r.CoinPrice.IsZero() {
		cost := rounded(report.GasSpent.Decimal().Mul(r.CoinPrice.Decimal()))
		report.CoinPrice, report.GasCost, report.NetPnL = &r.CoinPrice, &cost, new(report.RealizedPnL.Sub(cost))
	}
	report.Notes = append([]string{}, r.review.Warnings...)
	note := func(format string, args ...any) { report.Notes = append(report.Notes, fmt.Sprintf(format, args...)) }
	if report.Interrupted {
		note("The run was interrupted before its end at %s UTC.", minute(r.to))
	}
	if ends := r.Policy.WithDefaults().Days; ends != 0 && report.Days > float64(ends) {
		note("Armed as it is, the policy ends after day %d. The run went on past that.", ends)
	}
	if r.Prices == nil {
		return
	}
	report.Prices, report.Gaps = "file", r.Prices.Gaps
	report.Notes = append(report.Notes, r.Prices.Notes...)
	if available := r.Prices.End().Sub(r.Prices.Start()); r.Span > available {
		note("The file holds only %s of prices.", vane.Duration(available))
	}
	if slices.ContainsFunc(r.Policy.Series, func(s vane.Series) bool { return time.Duration(s.Window) < r.Prices.Interval }) {
		note("The prices are %s apart, which is more than a window, so most winners were drawn from the seed.", vane.Duration(r.Prices.Interval))
	}
}
