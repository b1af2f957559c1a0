package forkcheck

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet/somnia"
)

const (
	// depositUnits is what the owner and the counterparty each get, in units of an order's size.
	depositUnits = 20
	// quotedUnits is the size of each of the counterparty's quotes.
	quotedUnits = 10
	// wakeAfter is how long after its creation the agent's rule is due.
	wakeAfter = 15 * time.Second
)

// The kinds and the type of order that the counterparty places.
const (
	buyUp, buyDown uint8 = 0, 2
	limitOrder     uint8 = 0
)

var (
	evenOdds, halfSpread = vane.MustPrice("0.5"), vane.MustPrice("0.01")
	maxPrice             = vane.MustPrice("0.99")
	gasCredit            = vane.MustAmount("100")
)

// deploy gives the agent a hub of its own, since one that the network already has lost its subscriptions in the fork.
func (l *life) deploy(ctx context.Context) (string, error) {
	deployed, err := l.client.Deploy(ctx, vane.DeployOptions{})
	if err != nil {
		return "", err
	}
	l.connect(deployed.Network)
	existed := l.trace.gas == 0
	private, err := l.client.Deploy(ctx, vane.DeployOptions{HubOnly: true})
	if err != nil {
		return "", err
	}
	l.hub = private.Hub
	l.finder, err = rpc.Read(ctx, send.Of(l.client).Conn, l.hub, codec.Hub().PackFinder(), codec.Hub().UnpackFinder)
	if err == nil && existed {
		err = skipped("the network already has Vane")
	}
	return "Vane's contracts, and a hub with its float", err
}

// takeCollateral moves collateral on the fork from somebody who has it, or failing that draws it from a faucet.
func (l *life) takeCollateral(ctx context.Context) (string, error) {
	book, err := l.readBook(ctx)
	if err != nil {
		return "", err
	}
	l.unit, l.tick = vane.MustAmount("1"), book.Tick
	if book.MinQuantity.Cmp(l.unit) > 0 {
		l.unit = book.MinQuantity
	}
	token, share := codec.Token(), l.units(l.unit.Times(depositUnits))
	both := new(big.Int).Lsh(share, 1)
	source, err := "the token's faucet", errors.New("no holder of the collateral was found")
	for _, holder := range l.holders {
		if _, err = l.sendAs(holder, l.venue.Collateral, nil, token.PackTransfer(l.owner.Address(), both)); err == nil {
			source = "the holder " + holder.Hex()
			break
		}
	}
	if err != nil {
		if _, faucetErr := l.sendAs(l.owner.Address(), l.venue.Collateral, nil, token.PackFaucet(both)); faucetErr != nil {
			return "", fmt.Errorf("no holder could send %s, and the token has no faucet: %w", l.unit.Times(2*depositUnits), err)
		}
	}
	// Only a transfer that works is worth comparing with the model's.
	l.trace = trace{}
	_, err = l.sendAs(l.owner.Address(), l.venue.Collateral, nil, token.PackTransfer(l.counterparty.Address(), share))
	return fmt.Sprintf("%s from %s", l.unit.Times(2*depositUnits), source), err
}

func (l *life) readBook(ctx context.Context) (*vane.Book, error) {
	b := new(rpc.Batch)
	read := marketindex.Source{Decimals: l.decimals}.Book(b, l.market.Pool)
	if err := send.Of(l.client).Do(ctx, b); err != nil {
		return nil, err
	}
	if book := read(); book != nil {
		return book, nil
	}
	return nil, fmt.Errorf("the pool %s does not answer getBookLevels and getOrderBookParameters", l.market.Pool)
}

// quoteBook has a counterparty quote each side, at the best price or in its place. The makers stand still on a
// fork, and their orders may expire before the agent has traded.
func (l *life) quoteBook(ctx context.Context) (string, error) {
	book, err := l.readBook(ctx)
	if err != nil {
		return "", err
	}
	bid, ask, gap := book.Bid(vane.Up), book.Ask(vane.Up), 2*max(halfSpread, l.tick)
	detail := fmt.Sprintf("market %d is quoted %s / %s", l.market.ID, bid, ask)
	if bid == 0 || ask == 0 {
		detail = fmt.Sprintf("market %d lacks quotes, so a counterparty gives them", l.market.ID)
	}
	ask = cmp.Or(ask, min(cmp.Or(bid, evenOdds-gap/2)+gap, l.tick.Opposite()))
	bid = cmp.Or(bid, max(ask, gap+l.tick)-gap)
	// The favourite leaves room for a bid below it, unless it costs more than a policy may pay.
	if l.side = vane.Down; ask > evenOdds && ask <= maxPrice || bid.Opposite() > maxPrice {
		l.side = vane.Up
	}
	trader, size := l.counterparty.Address(), l.units(l.unit.Times(quotedUnits))
	if _, err := l.sendAs(trader, l.venue.Collateral, nil, codec.Token().PackApprove(l.market.Pool, l.units(l.unit.Times(depositUnits)))); err != nil {
		return "", err
	}
	for _, order := range []struct {
		kind  uint8
		price vane.Price
	}{{buyUp, bid}, {buyDown, ask}} {
		expiry := uint64(l.market.Expiry.Add(-time.Second).UnixNano())
		data := codec.Pool().PackPlaceBinaryOrder(order.kind, l.units(order.price.Amount()), size, expiry, limitOrder, 0, common.Address{}, new(big.Int), 0)
		output, err := l.sendAs(trader, l.market.Pool, nil, data)
		if err != nil {
			return "", fmt.Errorf("the counterparty could not quote: %w", err)
		}
		if placed, err := codec.Pool().UnpackPlaceBinaryOrder(output); err != nil || !placed.Success {
			return "", errors.New("the counterparty could not quote: its order did not return success")
		}
	}
	return detail, nil
}

// createAgent makes an agent whose one rule buys in a few seconds, with limits that refuse none of the later steps.
func (l *life) createAgent(ctx context.Context) (string, error) {
	opening := l.market.Expiry.Add(-time.Duration(l.market.Window))
	deposit, at := l.unit.Times(depositUnits), l.net.Now().Sub(opening).Truncate(time.Second)+wakeAfter
	policy, err := vane.ParsePolicy(fmt.Appendf(nil, `
		stake = "%s"
		per_window = "%[2]s"
		max_daily_loss = "%[2]s"
		max_price = "%s"
		min_sale_price = "0.001"
		max_spread = "1"
		cooldown = "0s"
		gas_per_day = "%s"
		strategy = "rules"
		series = [{ venue = "%s", asset = "%s", window = "%s" }]
		rules = [{ at = "%s", buy = "%s" }]`,
		l.unit, deposit, maxPrice, gasCredit, l.market.Venue, l.market.Asset, l.market.Window, vane.Duration(at), l.side))
	if err != nil {
		return "", err
	}
	if l.agent, _, err = l.client.Create(ctx, "", policy); err != nil {
		return "", err
	}
	if _, err := l.agent.MoveHub(ctx, l.hub); err != nil {
		return "", err
	}
	return fmt.Sprintf("an agent for %s, with %s", l.series(), deposit), l.agent.Fund(ctx, deposit, gasCredit)
}

// proveMarket offers the finder the previous market if there is one, which leaves it the present one to find.
func (l *life) proveMarket(context.Context) (string, error) {
	m := l.market.Market
	if !m.Line.IsZero() && !l.previous.Line.IsZero() {
		m = l.previous
	}
	if _, err := l.findAsHub(); err != nil {
		return "", err
	}
	if m.Line.IsZero() {
		return "", fmt.Errorf("the question id of market %d, %#x, is no hash that Vane knows", m.ID, l.market.Question)
	}
	l.trace = trace{}
	_, err := l.sendAs(l.owner.Address(), l.finder, nil, codec.Finder().PackOffer(codec.Series(l.series()), codec.Proof(m)))
	return fmt.Sprintf("market %d is %s, with the line %s", m.ID, l.series(), m.Line), err
}

func (l *life) findNext(context.Context) (string, error) {
	switch {
	case l.market.Line.IsZero():
		return "", skipped("it needs a market that is proved")
	case l.previous.Line.IsZero():
		l.finderKnows = true
		return "", skipped("the series has no proved market in the window before")
	}
	found, err := l.findAsHub()
	if l.finderKnows = found; err == nil && !found {
		err = fmt.Errorf("the close of market %d does not lead to market %d", l.previous.ID, l.market.ID)
	}
	return fmt.Sprintf("the close of market %d leads to market %d", l.previous.ID, l.market.ID), err
}

// replayCreationLog emits the market's real creation log again, while the finder listens.
func (l *life) replayCreationLog(context.Context) (string, error) {
	if l.finderKnows {
		return "", skipped("it is not needed")
	}
	log := l.market.Created
	if log == nil {
		return "", fmt.Errorf("the node gave no creation log of market %d in the layout that Vane knows", l.market.ID)
	}
	if _, err := l.sendAs(l.hub, l.finder, somnia.Coins(100), codec.Finder().PackAddListener(big.NewInt(1_000_000))); err != nil {
		return "", err
	}
	_ = l.net.Chain().Do(func(s *somnia.System) error { // the function cannot fail
		s.Emit(log.Address, log.Topics, log.Data)
		return nil
	})
	l.net.Advance(time.Second)
	found, err := l.findAsHub()
	if err == nil && !found {
		err = fmt.Errorf("the finder did not take market %d from its creation log", l.market.ID)
	}
	return fmt.Sprintf("the finder takes market %d from its creation log", l.market.ID), err
}

// findAsHub asks the finder for the series' market as the hub does before each window, and says whether it gave the right one.
func (l *life) findAsHub() (found bool, err error) {
	finder := codec.Finder()
	output, err := l.sendAs(l.hub, l.finder, nil, finder.PackRegister(codec.Series(l.series())))
	if err != nil {
		return false, err
	}
	if output, err = l.sendAs(l.hub, l.finder, nil, finder.PackFind(new(big.Int).SetBytes(output))); err != nil {
		return false, err
	}
	if _, err = finder.UnpackFind(output); err != nil {
		return false, err
	}
	output, err = l.net.Chain().Call(somnia.Msg{To: &l.finder, Data: finder.PackTrackOf(codec.Series(l.series()))})
	if err != nil {
		return false, err
	}
	track, err := finder.UnpackTrackOf(output)
	// A window can have two markets.
	return err == nil && track.Market.Expiry.Int64() == l.market.Expiry.Unix(), err
}
