// Package audit checks agents from outside. It follows the logs of the collateral and the venue, and the
// chain's receipts, so that nothing it concludes rests on an agent's own accounts.
package audit

import (
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

var (
	transfer    = rig.Topic(&venue.CollateralMetaData, "Transfer")
	orderKind   = rig.Topic(&venue.BinaryPoolMetaData, "BinaryOrderPlaced")
	orderPlaced = rig.Topic(&venue.BinaryPoolMetaData, "OrderPlaced")
	wakeFailed  = rig.Topic(&bindings.VaneHubMetaData, "WakeFailed")
)

// Audit watches one rig.
type Audit struct {
	// Wakes counts the wakes delivered, and Evictions the subscriptions that the chain removed.
	Wakes, Evictions int
	// FailedWakes describes each wake that reverted or ran out of gas.
	FailedWakes []string
	// FailedCalls counts the hub's calls to agents that failed inside a wake that did not.
	FailedCalls int
	// Transactions counts those that an account sent.
	Transactions int

	rig          *rig.Rig
	venue        dreamdex.Addresses
	one          *big.Int
	accounts     map[common.Address]*Account
	marketOfPool map[common.Address]dreamdex.Market // the latest market of each pool
	listed       map[bindings.Series][]time.Time    // expiries, each once
}

// New starts watching a rig.
func New(r *rig.Rig) *Audit {
	a := &Audit{
		rig: r, venue: r.Venue().Addresses(), one: r.Cash(1),
		accounts:     map[common.Address]*Account{},
		marketOfPool: map[common.Address]dreamdex.Market{},
		listed:       map[bindings.Series][]time.Time{},
	}
	for _, m := range r.Venue().Markets() {
		a.list(m)
	}
	r.Chain().OnReceipt(a.read)
	return a
}

// Follow audits an agent against its present policy. Call it again after the policy changes.
func (a *Audit) Follow(agent *rig.Agent) *Account {
	account := a.accounts[agent.Address]
	if account == nil {
		account = &Account{
			Net: new(big.Int), audit: a, agent: agent, high: new(big.Int),
			stakes: map[common.Hash]*Stake{}, windows: map[window]*big.Int{},
		}
		a.accounts[agent.Address] = account
	}
	account.policy = agent.Status().Policy
	return account
}

// Listed gives the expiry of each window for which a series has had a market, oldest first.
func (a *Audit) Listed(series bindings.Series) []time.Time { return a.listed[series] }

func (a *Audit) read(r *somnia.Receipt) {
	switch r.Kind {
	case somnia.KindWake:
		a.Wakes++
		if r.Failure != "" {
			failure := fmt.Sprintf("%s: a wake with %d gas failed: %s", stamp(r.Time), r.Gas, r.Failure)
			a.FailedWakes = append(a.FailedWakes, failure)
		}
	case somnia.KindEviction:
		a.Evictions++
	case somnia.KindUser:
		a.Transactions++
	}

	var kind uint8
	for _, log := range r.Logs {
		if len(log.Topics) == 0 {
			continue
		}
		switch topic := log.Topics[0]; {
		case topic == transfer && log.Address == a.venue.Collateral:
			a.readTransfer(r.Time, log)
		case topic == orderKind:
			kind = log.Data[31]
		case topic == orderPlaced && r.Kind != somnia.KindSystem:
			order := rig.Must(rig.PoolABI.UnpackOrderPlacedEvent(log)).PlacedOrder
			if account := a.accounts[order.Owner]; account != nil {
				account.place(r.Time, a.marketOfPool[log.Address], kind, order)
			}
		case topic == wakeFailed:
			a.FailedCalls++
		case log.Address == a.venue.Module && len(log.Topics) == 4 && len(log.Data) >= 14*32:
			a.list(created(log))
		}
	}
}

func (a *Audit) readTransfer(at time.Time, log *types.Log) {
	from, to := common.BytesToAddress(log.Topics[1][:]), common.BytesToAddress(log.Topics[2][:])
	if account := a.accounts[from]; account != nil {
		account.pay(at, to, new(big.Int).SetBytes(log.Data))
	}
	if account := a.accounts[to]; account != nil {
		account.receive(at, from, new(big.Int).SetBytes(log.Data))
	}
}

func (a *Audit) list(m dreamdex.Market) {
	a.marketOfPool[m.Pool] = m
	series := seriesOf(m)
	if known := a.listed[series]; len(known) == 0 || m.Expiry.After(known[len(known)-1]) {
		a.listed[series] = append(known, m.Expiry)
	}
}

// created reads a creation log. One that a fault has mangled gives only the id and the pool.
func created(log *types.Log) dreamdex.Market {
	m := dreamdex.Market{ID: log.Topics[1], Pool: common.BytesToAddress(log.Topics[3][:])}
	if event, err := rig.ModuleABI.UnpackMarketCreatedEvent(log); err == nil {
		m.VenueID, m.Asset, m.Expiry = event.VenueId, event.Asset, time.Unix(int64(event.Expiry), 0)
		m.Window = time.Duration((event.Expiry-event.TradingStart+59)/60) * time.Minute
	}
	return m
}

func seriesOf(m dreamdex.Market) bindings.Series {
	series := bindings.Series{VenueId: m.VenueID, Window: uint32(m.Window / time.Second)}
	copy(series.Asset[:], m.Asset)
	return series
}

func stamp(t time.Time) string { return t.UTC().Format(time.DateTime) }
