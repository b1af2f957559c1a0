// Package dreamdex runs a model of DreamDEX Event Contracts on a [somnia.Chain].
//
// [New] installs the model's contracts at the venue's real addresses, and from then on plays the
// venue's creator, oracle, price feed and house maker. Everything that they do follows from the
// seed and the clock. The books are simulated: see [PriceSource] for what they are built on.
package dreamdex

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/sdk/devnet/somnia"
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
}

// Venue is the venue on one chain. It is safe for concurrent use, but like the chain it must not
// be called from the chain's callbacks.
type Venue struct {
	chain   *somnia.Chain
	system  *somnia.System
	profile profile
	source  PriceSource // as configured: nil for the walk
	prices  *prices
	faults  faults
	state   state

	byPool map[common.Address]*market // the markets of state.Open
	booked int64                      // the second of the earliest tick that is booked
}

// state is what is saved with the chain. Times are Unix seconds, here and throughout.
type state struct {
	Profile string
	Seed    dice
	Genesis int64

	Origins  []origin // as the module numbers them
	Applied  contractFaults
	FeedTime int64

	NextRoll int64     // the next minute on which windows may open
	Planned  []*market // waiting to be created
	Open     []*market // trading
	Overdue  []*market // expired and waiting for the oracle, oldest first
	Holding  []*market // answered, with a pool that could not be released yet
}

// New installs the venue on chain and creates the markets of the windows that are open.
func New(chain *somnia.Chain, config Config) (*Venue, error) {
	p, err := profileNamed(config.Profile)
	if err != nil {
		return nil, err
	}
	v := &Venue{chain: chain, profile: p, source: config.Prices}
	err = chain.Do(func(s *somnia.System) error {
		if err := v.install(s); err != nil {
			return err
		}
		v.resume(s, state{Profile: p.name, Seed: dice(config.Seed), Genesis: s.Now().Unix()})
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
	v.chain.View(func(*somnia.System) {
		for _, m := range v.state.Open {
			open = append(open, m.describe())
		}
	})
	return open
}

// Series names the series that the venue lists, as in BTC/5m.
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
	v.system, v.state, v.booked = s, from, never
	v.prices = newPrices(v.source, from.Seed, from.Genesis)
	v.byPool = map[common.Address]*market{}
	s.Watch(v.profile.Feed, feed{v})
	for _, m := range from.Open {
		v.watchPool(m)
	}
}

// tick does all that is due. One that finds nothing due is harmless.
func (v *Venue) tick(s *somnia.System) {
	now := s.Now().Unix()
	if v.booked <= now {
		v.booked = never
	}
	v.closeMarkets(now)
	v.answerMarkets(now)
	if now >= v.state.NextRoll {
		v.releasePools(now)
		v.planWindows(now)
	}
	v.createMarkets(now)
	v.takeStaleOrders(now)
	v.bookTick(v.nextDue(now))
}

func (v *Venue) nextDue(now int64) int64 {
	return min(v.state.NextRoll, v.nextAnswer(), v.nextCreation(), v.nextLook(now))
}

func (v *Venue) bookTick(at int64) {
	if at < v.booked {
		v.booked = at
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
	p.resume(s, from)
	return p.applyFaults(s)
}
