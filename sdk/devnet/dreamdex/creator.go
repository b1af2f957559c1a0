package dreamdex

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/tape"
)

// The values of QuestionForm in VenueTypes.sol.
const (
	longForm uint8 = iota
	shortForm
	referenceForm
)

// planWindows plans a market for each window that has opened since the last whole minute and is still open.
func (v *Venue) planWindows(now int64) {
	first := len(v.state.Planned)
	for i, s := range v.profile.series {
		if v.offers(s, int64(i), now) {
			v.plan(s, false, now)
		}
	}
	for range v.faults.foreignVenues {
		for _, s := range foreignSeries {
			v.plan(s, true, now)
		}
	}
	// Windows come shortest first, and their assets in any order.
	slices.SortStableFunc(v.state.Planned[first:], func(a, b *market) int {
		return cmp.Or(cmp.Compare(a.Window, b.Window), cmp.Compare(a.Rand.with(forOrdering), b.Rand.with(forOrdering)))
	})
	v.state.NextRoll = now - now%minute + minute
}

// offers reports whether the series at an index of the profile lists its present window.
func (v *Venue) offers(s series, index, now int64) bool {
	f := &v.faults
	if s.name() == f.stalledSeries || (f.longestWindow != 0 && time.Duration(s.window)*time.Second > f.longestWindow) {
		return false
	}
	return v.state.Seed.with(forListing).with(index).with(now / s.window).chance(s.share)
}

func (v *Venue) plan(s series, foreign bool, now int64) {
	opening := now - now%s.window
	if opening < v.state.NextRoll {
		return
	}
	window := v.state.Seed.with(forSeries).with(s.window).with(opening)
	if foreign {
		window = window.named("foreign")
	}
	m := &market{Asset: s.asset, Window: s.window, Opening: opening, Start: opening, Foreign: foreign, Rand: window.named(s.asset)}
	if m.Rand.with(forSkipping).chance(v.faults.skippedWindows) {
		return
	}
	// A window's markets are mostly created together, up to 3 s late. Those that are found open,
	// when the chain starts or skips ahead, are created at once.
	if opening == v.state.NextRoll {
		late := window.with(forLateness).between(0, 3)
		if late < 3 && m.Rand.with(forExtraLateness).chance(0.1) {
			late++
		}
		m.Start += late + int64(v.faults.lateMarkets.Seconds())
	}
	v.state.Planned = append(v.state.Planned, m)
}

func (v *Venue) nextCreation() int64 {
	next := int64(never)
	for _, m := range v.state.Planned {
		next = min(next, m.Start)
	}
	return next
}

func (v *Venue) createPlanned(now int64) {
	due := extract(&v.state.Planned, func(m *market) bool { return m.Start <= now })
	due = slices.DeleteFunc(due, func(m *market) bool { return m.expiry() <= now })
	v.create(due)
}

// create creates markets in one transaction or, on a lean venue, one by one.
func (v *Venue) create(due []*market) {
	for batch := range slices.Chunk(due, v.batchSize(max(len(due), 1))) {
		if !v.createStub(batch[0]) {
			v.createOnChain(batch)
		}
	}
	v.state.Open = append(v.state.Open, due...)
}

// batchSize is 1 on a lean venue, so that stubs and real markets take and free pools in their order.
func (v *Venue) batchSize(most int) int {
	if v.isLean() {
		return 1
	}
	return most
}

func (v *Venue) createOnChain(due []*market) {
	listings := make([]venue.Listing, len(due))
	for i, m := range due {
		listings[i] = v.setTerms(m)
	}
	created := must(moduleABI.UnpackCreateMarkets(v.operate(module, moduleABI.PackCreateMarkets(listings))))
	for i, m := range due {
		m.ID, m.Pool = created.FirstId+uint64(i), created.Pools[i]
		v.watchPool(m)
	}
}

// setTerms fixes a market's terms under the faults in force, and returns them as the module takes them.
func (v *Venue) setTerms(m *market) venue.Listing {
	f := &v.faults
	m.Tick, m.VoidPolicy = 1, v.profile.voidPolicy
	if m.Recorded == nil {
		m.Line = v.prices.spot(m.Asset, m.Opening)
		if f.unchained {
			m.Line += cent * price(m.Rand.with(forLine).between(1, 5))
		}
		if m.Rand.with(forGrid).chance(f.coarseGrids) {
			m.Tick = 10
		}
	}
	if f.voidPolicy != "" {
		m.VoidPolicy = f.voidPolicy[0] - '0'
	}

	from := v.originOf(m)
	form, question := v.questionOf(m)
	m.VenueID = from.VenueID
	step, fee := uint64(m.Tick)*v.profile.milli(), uint32(f.fees*denominator)
	return venue.Listing{
		Origin: v.originNumber(from), Form: form, Asset: m.Asset, Line: m.line(), Question: question,
		Opening: big.NewInt(m.Opening), TradingStart: big.NewInt(m.Start), Expiry: big.NewInt(m.expiry()),
		SettlementWindow: uint32(cmp.Or(f.settlementWindow, 5*time.Minute).Seconds()), VoidPolicy: m.VoidPolicy,
		Rules: venue.PoolRules{
			TickSize: step, LotSize: step, MinQuantity: v.profile.amount(m.minimumSize()),
			MakerFee: fee, TakerFee: fee, SettlementFee: fee,
		},
	}
}

// originOf says who lists a market.
func (v *Venue) originOf(m *market) origin {
	if m.Foreign {
		return foreignOrigin
	}
	from := origin{VenueID: v.venueID(), Creator: v.profile.Creator, Adapter: adapter, OperatorID: 2}
	if v.faults.referenceMarkets {
		from.Adapter = oracleHub
	}
	return from
}

// questionOf gives the form and the text of a market's question.
func (v *Venue) questionOf(m *market) (form uint8, question string) {
	if m.Foreign {
		return shortForm, fmt.Sprintf("Pricefeed test: will %s/USDC's price be at or above %.2f at unix time %d?",
			m.Asset, (m.Line - m.Line%cent).dollars(), m.expiry())
	}
	if v.faults.referenceMarkets {
		return referenceForm, m.Asset + " closes at or above its opening price"
	}
	form = longForm
	if v.faults.shortQuestionIDs {
		form = shortForm
	}
	return form, fmt.Sprintf("Will %s/USDC's price be at or above %s at unix time %d?", m.Asset, tape.FromUnits(m.line(), 18), m.expiry())
}

func (v *Venue) venueID() common.Hash {
	if v.faults.venueChanges == 0 {
		return v.profile.venueID
	}
	return crypto.Keccak256Hash(v.profile.venueID[:], new(big.Int).SetUint64(v.faults.venueChanges).Bytes())
}

// originNumber registers an origin with the module on its first use.
func (v *Venue) originNumber(o origin) uint16 {
	if !slices.Contains(v.state.Origins, o) {
		v.operate(module, moduleABI.PackAddOrigin(venue.Origin{
			VenueId: o.VenueID, Creator: o.Creator, OperatorId: o.OperatorID, Collateral: v.profile.Collateral, Adapter: o.Adapter,
		}))
		v.state.Origins = append(v.state.Origins, o)
	}
	return uint16(slices.Index(v.state.Origins, o))
}
