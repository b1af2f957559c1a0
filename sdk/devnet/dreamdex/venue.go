// Package dreamdex runs a model of DreamDEX Event Contracts on a [somnia.Chain].
//
// [New] installs the model's contracts at the venue's real addresses, and from then on plays the
// venue's creator, oracle, price feed and house maker. By default they are simulated, and everything
// that they do follows from the seed and the clock: see [PriceSource] and [SpreadModel]. With
// Config.Replay they do what a tape recorded: see [Venue.Play].
package dreamdex

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/sdk/tape"
)

const never = math.MaxInt64

// Config sets up a venue. The zero value is ready to use.
type Config struct {
	// Profile is one of [Profiles]. The default is "shannon".
	Profile string
	// Seed drives the prices and every random choice.
	Seed uint64
	// Prices replaces the seeded random walk.
	Prices PriceSource
	// Replay makes a venue that has no markets, books or prices but those given to [Venue.Play].
	Replay bool
	// Lean, if it names any series, makes the venue much cheaper to run for long.
	Lean Lean
}

// source decides what the venue lists, quotes and pays: a simulation, or a replay.
type source interface {
	// tick does all that is due. One that finds nothing due is harmless.
	tick(now int64)
	// nextDue is the second in which tick is next needed.
	nextDue(now int64) int64
	// book is the house maker's orders as they would be if no trader had taken any.
	book(m *market, at time.Time) book
	// feedIsStale reports whether there are prices that publishFeed has not given.
	feedIsStale(now int64) bool
	publishFeed(now int64, publish func(asset string, price *big.Int, millis int64))
}

// Venue is the venue on one chain. It is safe for concurrent use, but like the chain it must not
// be called from the chain's callbacks.
type Venue struct {
	chain   *somnia.Chain
	system  *somnia.System
	profile profile
	config  Config
	source  source
	prices  *prices
	faults  faults
	state   state

	byPool         map[common.Address]*market // the markets of state.Open
	scheduled      int64                      // the second of the earliest tick that is scheduled
	closed         []*market                  // the latest markets to have closed, oldest first
	lean           lean
	fillObservers  []func(Fill)
	closeObservers []func([]Market)
}

// state is what is saved with the chain. Times are Unix seconds, here and throughout.
type state struct {
	Profile string
	Seed    keyedRand
	Genesis int64

	Origins  []origin // as the module numbers them
	Applied  contractFaults
	FeedTime int64

	NextRoll int64     // the next minute on which windows may open
	Planned  []*market // waiting to be created
	Open     []*market // trading
	Overdue  []*market // expired and waiting for the oracle, oldest first
	Holding  []*market // answered, with a pool that could not be released yet

	Replay *replayState `json:",omitempty"`
}

// New installs the venue on chain and creates the markets of the windows that are open.
func New(chain *somnia.Chain, config Config) (*Venue, error) {
	p, err := profileNamed(config.Profile)
	if err != nil {
		return nil, err
	}
	v := &Venue{chain: chain, profile: p, config: config}
	first := state{Profile: p.name, Seed: keyedRand(config.Seed)}
	if v.source = (simulation{v}); config.Replay {
		v.source, first.Replay = replay{v}, &replayState{Feed: map[string]tape.Price{}}
	}
	err = chain.Do(func(s *somnia.System) error {
		if err := v.install(s); err != nil {
			return err
		}
		// Chains that start within the same minute get the same generated prices.
		first.Genesis = (s.Now().Unix() + minute - 1) / minute * minute
		v.resume(s, first)
		v.tick(s)
		return nil
	})
	if err != nil {
		return nil, err
	}
	chain.OnReceipt(v.noteOrders)
	chain.Attach("dreamdex", plugin{v})
	return v, nil
}

// Addresses says where the venue's contracts are.
func (v *Venue) Addresses() Addresses { return v.profile.Addresses }

// Decimals is the number of decimals of the collateral and the outcome tokens.
func (v *Venue) Decimals() uint8 { return v.profile.decimals }

// Spread is the simulated house maker's spread.
func (v *Venue) Spread() SpreadModel { return v.profile.spread }

// VenueID is the id under which DreamDEX lists new markets.
func (v *Venue) VenueID() (id common.Hash) {
	v.chain.View(func(*somnia.System) { id = v.venueID() })
	return id
}

// Mint gives an account collateral, without the faucet's cap.
func (v *Venue) Mint(to common.Address, amount *big.Int) error {
	return v.chain.Do(func(s *somnia.System) error {
		_, err := s.Exec(operator, v.profile.Collateral, collateralABI.PackMint(to, amount))
		return err
	})
}

// Markets lists the markets that are trading, oldest first.
func (v *Venue) Markets() (open []Market) {
	v.chain.View(func(*somnia.System) { open = describeAll(v.state.Open) })
	return open
}

// OnClose calls fn with the markets that have just expired, with the chain locked.
func (v *Venue) OnClose(fn func([]Market)) {
	v.chain.View(func(*somnia.System) { v.closeObservers = append(v.closeObservers, fn) })
}

// Series names the series that a simulated venue lists, as in BTC/5m.
func (v *Venue) Series() (names []string) {
	for _, s := range v.profile.series {
		if !slices.Contains(names, s.name()) {
			names = append(names, s.name())
		}
	}
	return names
}

// resume takes up a state, new or saved.
func (v *Venue) resume(s *somnia.System, from state) {
	v.system, v.state, v.scheduled = s, from, never
	v.prices = newPrices(v.config.Prices, from.Seed, from.Genesis)
	v.byPool, v.closed = map[common.Address]*market{}, nil
	s.Watch(v.profile.Feed, feed{v})
	if v.isLean() {
		v.lean = lean{reads: map[readPoint]bool{}}
		s.BeforeWakes(v.refreshAhead)
	}
	for _, m := range from.Open {
		v.watchPool(m)
	}
	if from.Replay != nil {
		replay{v}.schedule()
	} else {
		s.WatchPast(past{v})
	}
}

func (v *Venue) tick(s *somnia.System) {
	now := s.Now().Unix()
	if v.scheduled <= now {
		v.scheduled = never
	}
	v.source.tick(now)
	v.scheduleTick(v.source.nextDue(now))
}

func (v *Venue) scheduleTick(at int64) {
	if at < v.scheduled {
		v.scheduled = at
		v.system.At(time.Unix(at, 0), v.tick)
	}
}

// operate sends a transaction as the venue. No trader can make one fail, so a failure is a bug in
// the model, and to carry on would give results that only look right.
func (v *Venue) operate(to common.Address, data []byte) []byte {
	return must(v.system.Exec(operator, to, data))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("dreamdex: the venue model failed: %w", err))
	}
	return value
}

// plugin saves and restores the venue with its chain.
type plugin struct{ *Venue }

func (p plugin) Save() ([]byte, error) { return json.Marshal(p.state) }

func (p plugin) Restore(s *somnia.System, saved []byte) error {
	var from state
	if err := json.Unmarshal(saved, &from); err != nil {
		return err
	}
	if from.Profile != p.profile.name {
		return fmt.Errorf("it was saved with the profile %s, and this chain has %s", from.Profile, p.profile.name)
	}
	if (from.Replay != nil) != p.config.Replay {
		return errors.New("one of the saved venue and this one replays a tape, and the other is simulated")
	}
	p.resume(s, from)
	return p.applyFaults(s)
}
