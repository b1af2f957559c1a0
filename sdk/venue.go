package vane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
)

// feedTolerance is how far, in percent, a feed may be from the line of the newest market.
const feedTolerance = 10

// ErrNoFeed means that no price feed passed [Client.CheckFeed].
var ErrNoFeed = fmt.Errorf("%w: no price feed", ErrInput)

// FindVenue gives DreamDEX's addresses on the network and its collateral's decimals. It needs no deployment.
//
// An address that the network leaves zero is found: the module is the published one, the collateral and the outcome
// token are those of the open markets, and the feed is the first published one that passes [Client.CheckFeed].
// If only the feed is not found, the rest is returned with an error that matches [ErrNoFeed].
func (c *Client) FindVenue(ctx context.Context) (_ Venue, decimals uint8, err error) {
	d, err := c.findVenue(ctx)
	if err != nil {
		return Venue{}, 0, err
	}
	found := d.Venue
	if found.Feed != (common.Address{}) {
		return found, d.Decimals, nil
	}
	var failures []string
	for _, feed := range []common.Address{mainnetFeed, shannonFeed} {
		switch err := c.CheckFeed(ctx, feed); {
		case err == nil:
			found.Feed = feed
			return found, d.Decimals, nil
		case !errors.Is(err, ErrNoFeed):
			return Venue{}, 0, err
		default:
			failures = append(failures, err.Error())
		}
	}
	return found, d.Decimals, remedy.NameContracts.For(errs.Errorf(ErrNoFeed,
		"this network's price feed is not published, and those of the others will not do: %s", strings.Join(failures, "; ")))
}

// CheckFeed fails with [ErrNoFeed] unless a contract gives a fresh price that is near the line of the newest market.
func (c *Client) CheckFeed(ctx context.Context, feed common.Address) error {
	markets, now, err := c.onOffer(ctx, nil, time.Hour)
	if err != nil {
		return err
	}
	newest := Market{Asset: marketindex.UsualAssets[0]}
	for _, m := range markets {
		if m.ID > newest.ID && slices.Contains(marketindex.UsualAssets, m.Asset) && !m.Line.IsZero() {
			newest = m
		}
	}
	pair := market.Pair(newest.Asset)
	latest, err := rpc.Read(ctx, c.conn, feed, codec.Feed().PackLatest(pair), codec.Feed().UnpackLatest)
	switch {
	case rpc.Missing(err):
		return errs.Errorf(ErrNoFeed, "%s is not a price feed", feed)
	case err != nil:
		return err
	}
	return judgeFeed(feed, latest, newest, now)
}

func judgeFeed(feed common.Address, latest venue.LatestOutput, m Market, now time.Time) error {
	pair, price := market.Pair(m.Asset), NewAmount(latest.Price, market.LineDecimals)
	age := now.Sub(time.UnixMilli(latest.UpdatedAtMs.Int64())).Truncate(time.Second)
	switch off := price.Sub(m.Line).Decimal().Abs(); {
	case price.IsZero():
		return errs.Errorf(ErrNoFeed, "%s has no price for %s", feed, pair)
	case age.Abs() > staleFeed:
		return errs.Errorf(ErrNoFeed, "%s last priced %s %s ago", feed, pair, Duration(age))
	case !m.Line.IsZero() && off.Shift(2).GreaterThan(m.Line.Times(feedTolerance).Decimal()):
		return errs.Errorf(ErrNoFeed, "%s prices %s at %s, far from the line of market %d, %s", feed, pair, price, m.ID, m.Line)
	}
	return nil
}

// findVenue gives a deployment that has only its venue, for a network that Vane is not on yet. Its feed may be zero.
func (c *Client) findVenue(ctx context.Context) (*Deployment, error) {
	if known := c.venue.Load(); known != nil {
		return known, nil
	}
	d, err := c.firstWithCollateral(ctx, c.network.venues())
	if d == nil && err == nil && c.network.Venue.Collateral != (common.Address{}) {
		err = remedy.NameContracts.For(errs.BadInput("DreamDEX is not on this network: there is no collateral token at %s", c.network.Venue.Collateral))
	}
	if err == nil && (d == nil || d.Module == common.Address{} || d.Outcomes == common.Address{}) {
		d, err = c.venueOfOpenMarkets(ctx)
	}
	if err == nil {
		c.venue.Store(d)
	}
	return d, err
}

// firstWithCollateral gives the first of some venues whose collateral is a token, or nil.
func (c *Client) firstWithCollateral(ctx context.Context, venues []Venue) (*Deployment, error) {
	b := new(rpc.Batch)
	decimals := askDecimals(b, venues)
	if err := c.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	for _, v := range venues {
		if answer := decimals[v.Collateral]; answer.Err == nil {
			return &Deployment{Venue: v, Decimals: answer.Value}, nil
		} else if !rpc.Missing(answer.Err) {
			return nil, answer.Err
		}
	}
	return nil, nil
}

// venueOfOpenMarkets completes the network's venue from the module's open markets. Anyone may list a market in any
// token, so it does not choose between several.
func (c *Client) venueOfOpenMarkets(ctx context.Context) (*Deployment, error) {
	v := c.network.Venue
	v.Module = cmp.Or(v.Module, dreamDEXModule)
	b := new(rpc.Batch)
	search := new(marketindex.Index).Begin(c.conn, b, marketindex.Source{Module: v.Module, Collateral: v.Collateral})
	search.Grace = marketindex.ListingGap
	if err := c.conn.Do(ctx, b); rpc.Missing(err) {
		return nil, remedy.NameContracts.For(errs.BadInput("DreamDEX is not on this network: there is no markets module at %s", v.Module))
	} else if err != nil {
		return nil, err
	}
	open, err := search.Open(ctx, nil, time.Hour)
	if err != nil {
		return nil, err
	}
	byCollateral := map[common.Address][]Market{}
	for _, m := range open {
		v.Collateral = search.Listing(m.ID).Collateral
		byCollateral[v.Collateral] = append(byCollateral[v.Collateral], m)
	}
	if len(open) == 0 && v.Collateral != (common.Address{}) {
		return nil, remedy.NameContracts.For(errs.Errorf(ErrNoMarket, "no open market uses the collateral %s", v.Collateral))
	}
	if len(byCollateral) != 1 {
		return nil, remedy.NameContracts.For(unknownCollateral(byCollateral))
	}
	b = new(rpc.Batch)
	decimals := rpc.View(b, v.Collateral, codec.Token().PackDecimals(), codec.Token().UnpackDecimals)
	outcomes := rpc.View(b, open[0].Address, codec.Market().PackOutcomeToken(), codec.Market().UnpackOutcomeToken)
	err = c.conn.Do(ctx, b)
	v.Outcomes = cmp.Or(v.Outcomes, outcomes.Value)
	return &Deployment{Venue: v, Decimals: decimals.Value}, err
}

func unknownCollateral(markets map[common.Address][]Market) error {
	if len(markets) == 0 {
		return errs.Errorf(ErrNoMarket, "no market is open from which to learn the venue's tokens")
	}
	var choices []string
	for _, token := range slices.SortedFunc(maps.Keys(markets), common.Address.Cmp) {
		choices = append(choices, fmt.Sprintf("%s, where %s", token, market.Describe(markets[token])))
	}
	return errs.Errorf(ErrAmbiguous, "the open markets use several collaterals: %s", strings.Join(choices, "; and "))
}

// isNetworksVenue reports whether a deployment trades on the contracts that the network has.
func (c *Client) isNetworksVenue(ctx context.Context, v Venue) (bool, error) {
	if slices.Contains(c.network.venues(), v) {
		return true, nil
	}
	if c.network.Venue.Collateral != (common.Address{}) && c.network.Venue.Collateral != v.Collateral {
		return false, nil
	}
	found, _, err := c.FindVenue(ctx)
	return found == v, err
}
