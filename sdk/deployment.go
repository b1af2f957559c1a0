package vane

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/strategy"
)

// Deployment is where Vane's contracts are on a network. None of it can change.
type Deployment struct {
	// Release is that of the contracts. One before the package's own [Release] can only be read and left.
	Release        int            `json:"release"`
	Factory        common.Address `json:"factory"`
	Hub            common.Address `json:"hub"`
	Lens           common.Address `json:"lens"`
	Implementation common.Address `json:"implementation"`
	TradingDesk    common.Address `json:"trading_desk"`
	SettlingDesk   common.Address `json:"settling_desk"`
	PolicyDesk     common.Address `json:"policy_desk"`
	// Finder is the shared hub's.
	Finder common.Address `json:"finder"`
	// Deployer puts any creation code at an address that follows from that code alone.
	Deployer common.Address `json:"deployer"`
	Venue
	// Decimals are those of the collateral, and of contracts.
	Decimals uint8 `json:"decimals"`
	// Strategies are those that the factory offers by name.
	Strategies []Strategy `json:"strategies"`
	// EarlierFactory is the network's factory of an earlier release, if it has one beside this deployment.
	EarlierFactory common.Address `json:"earlier_factory,omitzero"`

	// release1 is nil for the present release.
	release1 *release1.Deployment
}

func (d *Deployment) cash(units *big.Int) Amount { return NewAmount(units, d.Decimals) }

// Deployment finds the network's contracts from its factory. If that is of an earlier release, the shared
// deployment of the present one takes its place as soon as there is one. The caller must not change the result.
func (c *Client) Deployment(ctx context.Context) (*Deployment, error) {
	return c.discover().finish(ctx)
}

// discovery follows a factory to the rest of its deployment in three rounds of requests. Other requests
// can travel with them, which is how a new client reads a status in three round trips.
type discovery struct {
	client     *Client
	candidates []common.Address
	found      *Deployment
	earlier    common.Address // a factory that is known to be of release 1
	rounds     []func(*rpc.Batch) (read func() error)
	decimals   map[common.Address]*rpc.Answer[uint8]
}

func (c *Client) discover() *discovery {
	if known := c.deployment.Load(); known != nil {
		return &discovery{client: c, found: known}
	}
	d := &discovery{client: c, found: new(Deployment)}
	d.rounds = append(d.rounds, d.askFactory, d.askParts, d.askVenue, d.askDecimals)
	return d
}

// with sends a batch together with the next round, if one is left.
func (d *discovery) with(ctx context.Context, b *rpc.Batch) error {
	if len(d.rounds) == 0 {
		return d.client.conn.Do(ctx, b)
	}
	if _, err := d.factories(ctx); err != nil {
		return err
	}
	keep := d.rounds[0](b)
	d.rounds = d.rounds[1:]
	if err := d.client.conn.Do(ctx, b); err != nil {
		return err
	}
	if err := keep(); errors.Is(err, ErrNotDeployed) && d.earlier != (common.Address{}) {
		return d.passEarlier(ctx)
	} else if err != nil {
		return err
	}
	if len(d.rounds) == 0 {
		d.client.deployment.Store(d.found)
	}
	return nil
}

// passEarlier goes on from a factory of release 1: to the shared deployment or, failing that, to its own.
func (d *discovery) passEarlier(ctx context.Context) (err error) {
	if slices.Contains(d.candidates, d.earlier) {
		if d.candidates, err = d.client.sharedFactories(ctx); err != nil {
			return err
		}
		d.rounds = slices.Insert(d.rounds, 0, d.askFactory)
		return d.with(ctx, new(rpc.Batch))
	}
	frozen, err := release1.FromFactory(ctx, d.client.conn, d.earlier)
	if err != nil {
		return err
	}
	if d.found, err = d.client.describeRelease1(ctx, frozen); err == nil {
		d.rounds = nil
		d.client.deployment.Store(d.found)
	}
	return err
}

// factories lists the addresses at which the factory may be, until it has been found.
func (d *discovery) factories(ctx context.Context) ([]common.Address, error) {
	if d.found.Factory != (common.Address{}) {
		return []common.Address{d.found.Factory}, nil
	}
	if d.candidates != nil {
		return d.candidates, nil
	}
	c := d.client
	if c.network.Factory != (common.Address{}) {
		d.candidates = []common.Address{c.network.Factory}
		return d.candidates, nil
	}
	var err error
	d.candidates, err = c.sharedFactories(ctx)
	return d.candidates, err
}

// sharedFactories lists where the shared deployment's factory is for each venue that the network may have.
func (c *Client) sharedFactories(ctx context.Context) (factories []common.Address, err error) {
	venues := c.network.venues()
	if c.network.Venue != (Venue{}) && !c.network.Venue.hasTokens() {
		found, err := c.findVenue(ctx)
		if err != nil {
			return nil, err
		}
		venues = []Venue{found.Venue}
	}
	if c.conn.ChainID() == 0 {
		// The connection learns its chain with its first request.
		if _, err := c.Head(ctx); err != nil {
			return nil, err
		}
	}
	for _, v := range slices.DeleteFunc(venues, func(v Venue) bool { return !v.hasTokens() }) {
		feeds := []common.Address{v.Feed}
		if v.Feed == (common.Address{}) {
			feeds = []common.Address{mainnetFeed, shannonFeed}
		}
		for _, v.Feed = range feeds {
			factories = append(factories, deployment.Shared(c.conn.ChainID(), v.binding()).Factory)
		}
	}
	return factories, nil
}

func (d *discovery) finish(ctx context.Context) (*Deployment, error) {
	for len(d.rounds) > 0 {
		if err := d.with(ctx, new(rpc.Batch)); err != nil {
			return nil, err
		}
	}
	return d.found, nil
}

func (d *discovery) notDeployed() error {
	where := "has no Vane deployment"
	if factory := d.client.network.Factory; factory != (common.Address{}) {
		where = "has no Vane factory at " + factory.Hex()
	}
	return errs.Errorf(ErrNotDeployed, "the network %s %s", d.client.network.Name, where)
}

// askFactory takes the first factory that answers, of those that the network may have.
func (d *discovery) askFactory(b *rpc.Batch) func() error {
	var candidates []func() (*Deployment, error)
	for _, address := range d.candidates {
		candidates = append(candidates, askFactory(b, address))
	}
	d.decimals = askDecimals(b, d.client.network.venues())
	earlier := b.Code(d.client.earlierFactory())
	notePaper := d.client.askPaper(b)
	return func() error {
		notePaper()
		if release1.IsFactory(earlier.Value) {
			d.earlier = d.client.earlierFactory()
		}
		for _, read := range candidates {
			if found, err := read(); !rpc.Missing(err) {
				*d.found, d.found.EarlierFactory = *found, d.earlier
				return err
			}
		}
		return d.notDeployed()
	}
}

func askFactory(b *rpc.Batch, address common.Address) func() (*Deployment, error) {
	factory := codec.Factory()
	implementation := rpc.View(b, address, factory.PackIMPLEMENTATION(), factory.UnpackIMPLEMENTATION).Optional()
	hub := rpc.View(b, address, factory.PackHUB(), factory.UnpackHUB).Optional()
	lens := rpc.View(b, address, factory.PackLENS(), factory.UnpackLENS).Optional()
	deployer := rpc.View(b, address, factory.PackDEPLOYER(), factory.UnpackDEPLOYER).Optional()
	strategies := rpc.View(b, address, factory.PackStrategies(), factory.UnpackStrategies).Optional()
	return func() (*Deployment, error) {
		f := &Deployment{Release: Release, Factory: address, Implementation: implementation.Value, Hub: hub.Value, Lens: lens.Value, Deployer: deployer.Value}
		for _, strategy := range strategies.Value {
			f.Strategies = append(f.Strategies, Strategy{Address: strategy})
		}
		return f, errors.Join(implementation.Err, hub.Err, lens.Err, deployer.Err, strategies.Err)
	}
}

func (d *discovery) askParts(b *rpc.Batch) func() error {
	f := d.found
	trading := rpc.View(b, f.Implementation, codec.Agent().PackTRADINGDESK(), codec.Agent().UnpackTRADINGDESK)
	settling := rpc.View(b, f.Implementation, codec.Agent().PackSETTLINGDESK(), codec.Agent().UnpackSETTLINGDESK)
	policy := rpc.View(b, f.Implementation, codec.Agent().PackPOLICYDESK(), codec.Agent().UnpackPOLICYDESK)
	finder := rpc.View(b, f.Hub, codec.Hub().PackFinder(), codec.Hub().UnpackFinder)
	var described []*rpc.Answer[Strategy]
	for _, s := range f.Strategies {
		described = append(described, strategy.Contract{Strategy: s}.Describe(b))
	}
	return func() error {
		f.TradingDesk, f.SettlingDesk, f.PolicyDesk, f.Finder = trading.Value, settling.Value, policy.Value, finder.Value
		for i, s := range described {
			f.Strategies[i] = s.Value
		}
		return nil
	}
}

func (d *discovery) askVenue(b *rpc.Batch) func() error {
	venue := rpc.View(b, d.found.TradingDesk, codec.Desk().PackVenue(), codec.Desk().UnpackVenue)
	return func() error {
		d.found.Venue = Venue(venue.Value)
		if known := d.decimals[venue.Value.Collateral]; known != nil && known.Err == nil {
			d.found.Decimals, d.rounds = known.Value, nil
		}
		return nil
	}
}

// askDecimals is needed only for a collateral that the network does not name.
func (d *discovery) askDecimals(b *rpc.Batch) func() error {
	decimals := askDecimals(b, []Venue{d.found.Venue})[d.found.Collateral]
	return func() error {
		d.found.Decimals = decimals.Value
		return decimals.Err
	}
}

func askDecimals(b *rpc.Batch, venues []Venue) map[common.Address]*rpc.Answer[uint8] {
	answers := map[common.Address]*rpc.Answer[uint8]{}
	for _, v := range venues {
		answers[v.Collateral] = rpc.View(b, v.Collateral, codec.Token().PackDecimals(), codec.Token().UnpackDecimals).Optional()
	}
	return answers
}

// deploymentOrVenue is for what works where Vane is not deployed too.
func (c *Client) deploymentOrVenue(ctx context.Context) (*Deployment, error) {
	d, err := c.Deployment(ctx)
	if errors.Is(err, ErrNotDeployed) {
		return c.findVenue(ctx)
	}
	return d, err
}

func (v Venue) binding() bindings.Venue { return bindings.Venue(v) }
