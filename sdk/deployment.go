package vane

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/errs"
)

// Deployment is where Vane's contracts are on a network. None of it can change.
type Deployment struct {
	Factory        common.Address `json:"factory"`
	Hub            common.Address `json:"hub"`
	Lens           common.Address `json:"lens"`
	Implementation common.Address `json:"implementation"`
	TradingDesk    common.Address `json:"trading_desk"`
	SettlingDesk   common.Address `json:"settling_desk"`
	Finder         common.Address `json:"finder"`
	Venue
	// Decimals are those of the collateral, and of contracts.
	Decimals uint8 `json:"decimals"`
	// Strategies are those that the factory offers by name.
	Strategies []Strategy `json:"strategies"`
}

func (d *Deployment) cash(units *big.Int) Amount { return NewAmount(units, d.Decimals) }

// Deployment finds the network's contracts from its factory. The caller must not change the result.
func (c *Client) Deployment(ctx context.Context) (*Deployment, error) {
	return c.discover().finish(ctx)
}

// discovery follows a factory to the rest of its deployment in three rounds of requests. Other requests
// can travel with them, which is how a new client reads a status in three round trips.
type discovery struct {
	client   *Client
	found    *Deployment
	rounds   []func(*batch) (read func() error)
	decimals map[common.Address]*answer[uint8]
}

func (c *Client) discover() *discovery {
	if known := c.deployment.Load(); known != nil {
		return &discovery{client: c, found: known}
	}
	d := &discovery{client: c, found: &Deployment{Factory: c.network.Factory}}
	d.rounds = append(d.rounds, d.askFactory, d.askParts, d.askVenue, d.askDecimals)
	return d
}

// with sends a batch together with the next round, if one is left.
func (d *discovery) with(ctx context.Context, b *batch) error {
	if len(d.rounds) == 0 {
		return d.client.do(ctx, b)
	}
	if d.found.Factory == (common.Address{}) {
		return d.notDeployed()
	}
	keep := d.rounds[0](b)
	d.rounds = d.rounds[1:]
	if err := d.client.do(ctx, b); err != nil {
		return err
	}
	if err := keep(); err != nil {
		return err
	}
	if len(d.rounds) == 0 {
		d.client.deployment.Store(d.found)
	}
	return nil
}

func (d *discovery) finish(ctx context.Context) (*Deployment, error) {
	for len(d.rounds) > 0 {
		if err := d.with(ctx, new(batch)); err != nil {
			return nil, err
		}
	}
	return d.found, nil
}

func (d *discovery) notDeployed() error {
	where := "has no Vane deployment"
	if d.found.Factory != (common.Address{}) {
		where = "has no Vane factory at " + d.found.Factory.Hex()
	}
	return errs.Errorf(ErrNotDeployed, "the network %s %s; join one with `vane network add`, or make one with `vane deploy`",
		d.client.network.Name, where)
}

// missing reports whether a call failed because nothing at its address has that function.
func missing(err error) bool { return errors.Is(err, errNoCode) || errors.Is(err, ErrRefused) }

func (d *discovery) askFactory(b *batch) func() error {
	f, factory := d.found, factoryABI()
	implementation := view(b, f.Factory, factory.PackIMPLEMENTATION(), factory.UnpackIMPLEMENTATION).optional()
	hub := view(b, f.Factory, factory.PackHUB(), factory.UnpackHUB).optional()
	lens := view(b, f.Factory, factory.PackLENS(), factory.UnpackLENS).optional()
	strategies := view(b, f.Factory, factory.PackStrategies(), factory.UnpackStrategies).optional()
	d.decimals = b.decimals(d.client.network.venues())
	return func() error {
		err := errors.Join(implementation.err, hub.err, lens.err, strategies.err)
		if missing(err) {
			return d.notDeployed()
		}
		f.Implementation, f.Hub, f.Lens = implementation.value, hub.value, lens.value
		for _, address := range strategies.value {
			f.Strategies = append(f.Strategies, Strategy{Address: address})
		}
		return err
	}
}

func (d *discovery) askParts(b *batch) func() error {
	f := d.found
	trading := view(b, f.Implementation, agentABI().PackTRADINGDESK(), agentABI().UnpackTRADINGDESK)
	settling := view(b, f.Implementation, agentABI().PackSETTLINGDESK(), agentABI().UnpackSETTLINGDESK)
	finder := view(b, f.Hub, hubABI().PackFINDER(), hubABI().UnpackFINDER)
	var described []*answer[Strategy]
	for _, strategy := range f.Strategies {
		described = append(described, strategyAt(strategy.Address).describe(b))
	}
	return func() error {
		f.TradingDesk, f.SettlingDesk, f.Finder = trading.value, settling.value, finder.value
		for i, strategy := range described {
			f.Strategies[i] = strategy.value
		}
		return nil
	}
}

func (d *discovery) askVenue(b *batch) func() error {
	venue := view(b, d.found.TradingDesk, deskABI().PackVenue(), deskABI().UnpackVenue)
	return func() error {
		d.found.Venue = Venue(venue.value)
		if known := d.decimals[venue.value.Collateral]; known != nil && known.err == nil {
			d.found.Decimals, d.rounds = known.value, nil
		}
		return nil
	}
}

// askDecimals is needed only for a collateral that the network does not name.
func (d *discovery) askDecimals(b *batch) func() error {
	decimals := b.decimals([]Venue{d.found.Venue})[d.found.Collateral]
	return func() error {
		d.found.Decimals = decimals.value
		return decimals.err
	}
}

func (b *batch) decimals(venues []Venue) map[common.Address]*answer[uint8] {
	answers := map[common.Address]*answer[uint8]{}
	for _, v := range venues {
		answers[v.Collateral] = view(b, v.Collateral, tokenABI().PackDecimals(), tokenABI().UnpackDecimals).optional()
	}
	return answers
}

// findVenue gives a deployment that has only its venue, for a network that Vane is not on yet.
func (c *Client) findVenue(ctx context.Context) (*Deployment, error) {
	b, venues := new(batch), c.network.venues()
	decimals := b.decimals(venues)
	if err := c.do(ctx, b); err != nil {
		return nil, err
	}
	for _, v := range venues {
		if answer := decimals[v.Collateral]; answer.err == nil {
			return &Deployment{Venue: v, Decimals: answer.value}, nil
		} else if !missing(answer.err) {
			return nil, answer.err
		}
	}
	return nil, errs.BadInput("DreamDEX is not on this network: there is no collateral token at %s", venues[0].Collateral)
}

func (v Venue) binding() bindings.Venue { return bindings.Venue(v) }
