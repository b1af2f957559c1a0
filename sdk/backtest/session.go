package backtest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
)

const (
	// setupTime is how long before its period the chain starts, so that the agent is ready when the first window opens.
	setupTime = 5 * time.Second
	// listedAfter is a moment in each window when its market exists and the agent has not yet woken.
	listedAfter = 4 * time.Second
	// armAfter is when to arm in a window so that the first call, two seconds later, comes at its usual time.
	armAfter = 13 * time.Second
	// settledAfter is long enough for the last window's money to come home.
	settledAfter = time.Minute
	// longestDailyPause is more than a daily limit can keep an agent asleep.
	longestDailyPause = 26 * time.Hour
	// gasCredit is in coins, and more than any run spends. The policy's limit for a day still binds.
	gasCredit = 1_000_000
)

// Session is one agent on a devnet of its own. Its methods are for one goroutine, while others may use its devnet.
type Session struct {
	options Options
	live    bool
	paper   string
	net     *devnet.Devnet
	owner   *vane.Client
	agent   *vane.Agent
	paths   paths
	// state may be touched only with the chain locked.
	state sessionState
	// journalErr is the first failure to decode one of the agent's logs.
	journalErr error
}

// sessionState is saved with the chain.
type sessionState struct {
	period
	Agent common.Address
	// Written is the policy as it was given, in JSON, and Setup what it became.
	Written string
	Setup   setup
	Tally   *tally
	Arming  arming
}

// setup is what the review of the policy found.
type setup struct {
	Strategy               string
	Params                 map[string]string
	Warnings               []string
	CoinsPerDay, GasPerDay vane.Amount
}

// Save implements [somnia.Plugin].
func (s *sessionState) Save() ([]byte, error) { return json.Marshal(s) }

// Restore implements [somnia.Plugin].
func (s *sessionState) Restore(_ *somnia.System, saved []byte) error {
	*s = sessionState{}
	return json.Unmarshal(saved, s)
}

// Live sets up a session whose rows are given as they happen.
type Live struct {
	// Start is when the agent may begin to trade.
	Start time.Time
	// StateFile is resumed if it exists, and written by Close and by the devnet's Save.
	StateFile string
	// Network, if set, is where the rows come from, and marks the devnet as a paper-trading chain.
	Network string
}

// Start creates and funds an agent on a venue that has only the rows given to [Session.Play]. It is
// armed once a market of its policy is listed. The options that choose prices, a period or seeds are not used.
func Start(ctx context.Context, options Options, live Live) (*Session, error) {
	options.Tape, options.Prices = nil, nil
	if err := options.checkLive(); err != nil {
		return nil, err
	}
	s := &Session{options: options, live: true, paper: live.Network}
	from := live.Start.Truncate(time.Second).UTC()
	if err := s.open(ctx, period{From: from, To: from.Add(MaxSpan), Cycle: cycleOf(options.Policy)}, live.StateFile); err != nil {
		return nil, err
	}
	return s, nil
}

func start(ctx context.Context, options Options, p period) (*Session, error) {
	s := &Session{options: options, paths: newPaths(options)}
	if err := s.open(ctx, p, ""); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Session) replays() bool { return s.live || s.options.Tape != nil }

// open starts the chain, and has an owner set the agent up as they would on any other.
func (s *Session) open(ctx context.Context, p period, stateFile string) (err error) {
	s.state = sessionState{period: p, Tally: newTally(p)}
	options := devnet.Options{
		Profile: s.options.profile(), Seed: s.options.Seed, Faults: s.options.Stress.faults(), Replay: s.replays(), Paper: s.paper,
		Genesis: cmp.Or(p.Origin, p.From).Add(-setupTime), StateFile: stateFile, Plugins: map[string]somnia.Plugin{"backtest": &s.state},
	}
	if !s.live {
		options.KeepReceipts, options.Untraced = 100, true
		for _, series := range s.options.Policy.Series {
			options.Lean.Series = append(options.Lean.Series, seriesOf(series))
		}
		options.Lean.LongestPause = longestDailyPause + time.Duration(*s.options.Policy.WithDefaults().Cooldown)
	}
	if s.paths != nil {
		options.Prices, options.Genesis = s.paths, p.From.Add(-setupTime)
	}
	if s.net, err = devnet.New(options); err != nil {
		return err
	}
	if ready := s.state.From.Add(-setupTime); ready.After(s.net.Now()) {
		s.net.Chain().Skip(ready.Sub(s.net.Now()))
	}
	// Nothing here waits, so it need not be cancelled.
	if err := s.attach(context.WithoutCancel(ctx)); err != nil {
		return errors.Join(err, s.Close())
	}
	return nil
}

// attach finds the agent of a resumed chain, or else creates one, and begins to follow it.
func (s *Session) attach(ctx context.Context) error {
	client := vane.NewClient(s.net.Client().Client(), vane.Devnet(), vane.WithSigner(vane.NewKeySigner(s.net.Accounts()[0].Key)))
	s.owner = client
	written, err := json.Marshal(s.options.Policy)
	switch {
	case err != nil:
	case s.state.Agent == (common.Address{}):
		s.state.Written, err = string(written), s.create(ctx, client)
	case s.state.Written != string(written):
		err = errs.BadInput("the saved session has another policy: give that one, or start a new session")
	default:
		s.agent, err = client.FindAgent(ctx, common.Address{}, s.state.Agent.Hex())
	}
	if err != nil {
		return err
	}
	// After one call the agent decodes without asking the chain, which it could not do from the chain's callback.
	if _, err := s.agent.Entries(ctx, new(vane.Receipt)); err != nil {
		return err
	}
	offline, cancel := context.WithCancel(ctx)
	cancel()
	s.net.Chain().OnReceipt(func(r *somnia.Receipt) { s.readJournal(offline, r) })
	s.net.Venue().OnFill(func(f dreamdex.Fill) {
		if f.Trader == s.state.Agent {
			s.state.Tally.noteFill(f)
		}
	})
	s.net.Venue().OnClose(s.closeWindows)
	return nil
}

func (s *Session) create(ctx context.Context, client *vane.Client) error {
	venue, owner := s.net.Venue(), s.net.Accounts()[0].Address
	// The devnet's venue stands in for whichever the policy names, and the run sets its own end.
	policy := s.options.Policy.WithDefaults()
	policy.Days, policy.EndsAt = 0, s.state.To.Add(day)
	for i, series := range policy.Series {
		if !s.replays() && !slices.Contains(venue.Series(), seriesOf(series).String()) {
			return errs.BadInput("the %s profile has no %s series; it has %s", s.options.profile(), series, strings.Join(venue.Series(), ", "))
		}
		policy.Series[i] = vane.Series{Venue: venue.VenueID(), Asset: series.Asset, Window: series.Window}
	}
	deposit := cmp.Or(s.options.Amount, policy.Reserve.Add(policy.MaxDrawdown))
	units, err := deposit.Units(venue.Decimals())
	if err != nil || units.Sign() <= 0 || units.BitLen() > 96 {
		return errs.BadInput("the amount %s is not one that an agent can hold, with up to %d decimals", deposit, venue.Decimals())
	}
	if err := venue.Mint(owner, units); err != nil {
		return err
	}
	s.net.Chain().SetBalance(owner, somnia.Coins(2*gasCredit))

	if err := s.installStrategy(); err != nil {
		return err
	}
	agent, review, err := client.Create(ctx, "", policy)
	if err != nil {
		return err
	}
	s.agent, s.state.Agent = agent, agent.Address
	s.state.Setup = setup{
		Strategy: review.Strategy.Name, Params: review.Policy.Params,
		CoinsPerDay: review.Estimate.CoinsPerDayAlone, GasPerDay: review.Policy.GasPerDay,
		// A tape's first markets have yet to be listed.
		Warnings: slices.DeleteFunc(review.Warnings, func(warning string) bool { return strings.Contains(warning, "market is open") }),
	}
	return agent.Fund(ctx, deposit, vane.MustAmount(fmt.Sprint(gasCredit)))
}

func (s *Session) readJournal(ctx context.Context, receipt *somnia.Receipt) {
	var own vane.Receipt
	for _, log := range receipt.Logs {
		if log.Address == s.state.Agent {
			own.Logs = append(own.Logs, vane.Log{Address: log.Address, Topics: log.Topics, Data: log.Data, Block: hexutil.Uint64(receipt.Block)})
		}
	}
	if len(own.Logs) == 0 {
		return
	}
	entries, err := s.agent.Entries(ctx, &own)
	s.journalErr = cmp.Or(s.journalErr, err)
	for _, entry := range entries {
		s.state.Tally.add(entry)
	}
}

// arm is [vane.Agent.Arm] with the present markets taken from the venue itself, which may have forgotten
// the old ones through which a client would search.
func (s *Session) arm(ctx context.Context) error {
	open, proofs := s.net.Venue().Markets(), make([]bindings.Proof, len(s.options.Policy.Series))
	for i, series := range s.options.Policy.Series {
		proofs[i] = bindings.Proof{MarketId: new(big.Int), Line: new(big.Int)}
		if at := slices.IndexFunc(open, func(m dreamdex.Market) bool {
			// The hub refuses a market that opened too late to be told from one of a shorter series.
			return m.Series() == seriesOf(series) && 4*m.Expiry.Sub(m.Start) >= 3*m.Window
		}); at >= 0 {
			proofs[i] = bindings.Proof{MarketId: open[at].ID.Big(), Line: open[at].Line}
		}
	}
	_, err := s.owner.Send(ctx, vane.Call{Purpose: "arm the agent", To: &s.agent.Address, Data: codec.Agent().PackArm(proofs)})
	return err
}

// locked runs fn with the chain locked, and so with the session's state.
func (s *Session) locked(fn func(*sessionState)) {
	s.net.Chain().View(func(*somnia.System) { fn(&s.state) })
}

// Devnet is the session's chain. Its first test account owns the agent.
func (s *Session) Devnet() *devnet.Devnet { return s.net }

// Agent is the session's agent, with its owner's key.
func (s *Session) Agent() *vane.Agent { return s.agent }

// Close stops the devnet, and writes the state file if there is one.
func (s *Session) Close() error { return s.net.Close() }

// reach moves the clock to the first block whose time is at least t.
func (s *Session) reach(t time.Time) {
	if wait := t.Sub(s.net.Now()); wait > 0 {
		s.net.Advance((wait + somnia.BlockTime - 1).Truncate(somnia.BlockTime))
	}
}

// run trades to the end of the period or, once ctx has ended, of the cycle. Then it brings everything home.
func (s *Session) run(ctx context.Context, progress func(traded time.Duration)) (*Report, error) {
	steady, p := context.WithoutCancel(ctx), s.state.period
	var source driver = &simulatedDriver{Session: s}
	if s.options.Tape != nil {
		reader, err := s.options.Tape.Read()
		if err != nil {
			return nil, asInput(err)
		}
		defer reader.Close()
		source = &tapeDriver{Session: s, reader: reader}
	}
	for now := p.From; now.Before(s.state.To); {
		next := sooner(floor(now, p.Cycle).Add(p.Cycle), p.To)
		if err := source.trade(steady, now, next); err != nil {
			return nil, asInput(err)
		}
		progress(next.Sub(now))
		if now = next; ctx.Err() != nil {
			s.locked(func(state *sessionState) { state.To = now })
		}
	}
	report, err := s.finish(steady)
	if err != nil {
		return nil, err
	}
	if report.Interrupted = report.To.Before(p.To); report.Interrupted {
		report.note("The run was interrupted before its end at %s UTC.", minute(p.To))
		return report, ctx.Err()
	}
	if s.state.Tally.Failed > 0 && s.state.Tally.Failed >= report.Windows && report.Fills == 0 {
		return nil, fmt.Errorf("%w: in all %d it %s", ErrStrategyFailed, report.Windows, failureOf(report))
	}
	return report, nil
}

// driver moves a session through its period.
type driver interface {
	// trade takes the chain from one boundary between windows to just after the next.
	trade(ctx context.Context, from, to time.Time) error
}

func (s *Session) finish(ctx context.Context) (*Report, error) {
	if err := s.agent.Disarm(ctx); err != nil {
		return nil, err
	}
	s.net.Advance(settledAfter + 2*time.Duration(s.options.Stress.LateWake))
	s.locked(func(state *sessionState) { state.Tally.flush(s.options.OnTrade) })
	report, err := s.Report(ctx)
	if err == nil && report.OpenPositions > 0 {
		return nil, fmt.Errorf("the agent ended with %s open", plural(report.OpenPositions, "position"))
	}
	return report, err
}

// Report says what the agent has done so far, and checks that against its accounts. The session can go on.
func (s *Session) Report(ctx context.Context) (*Report, error) {
	for {
		block := s.net.Chain().Block()
		var state sessionState
		var err error
		s.locked(func(current *sessionState) {
			saved, saveErr := current.Save()
			err = cmp.Or(s.journalErr, saveErr, state.Restore(nil, saved))
		})
		status, statusErr := s.agent.Status(ctx)
		if err = cmp.Or(err, statusErr); err != nil {
			return nil, err
		}
		// Another user of the devnet may have traded between the two readings.
		if status.Block == block {
			return s.describe(&state, status)
		}
	}
}
