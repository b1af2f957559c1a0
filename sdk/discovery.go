package vane

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/strategy"
)

// discovery finds the shared deployment in one round of requests, and follows any other factory to the rest of its
// deployment in three. Other requests can travel with them, which is how a new client reads a status in three round trips.
type discovery struct {
	client     *Client
	candidates []common.Address
	// planned has the candidates whose whole deployment follows from the chain and the venue.
	planned  map[common.Address]*Deployment
	found    *Deployment
	earlier  common.Address // a factory that is known to be of release 1
	rounds   []func(*rpc.Batch) (read func() error)
	decimals map[common.Address]*rpc.Answer[uint8]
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
func (d *discovery) passEarlier(ctx context.Context) error {
	if slices.Contains(d.candidates, d.earlier) {
		if err := d.planShared(ctx); err != nil {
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
	err := d.planShared(ctx)
	return d.candidates, err
}

// planShared makes the candidates the shared deployment of each venue that the network may have.
func (d *discovery) planShared(ctx context.Context) error {
	c := d.client
	venues := c.network.venues()
	if c.network.Venue != (Venue{}) && !c.network.Venue.hasTokens() {
		found, err := c.findVenue(ctx)
		if err != nil {
			return err
		}
		venues = []Venue{found.Venue}
	}
	if c.conn.ChainID() == 0 {
		// The connection learns its chain with its first request.
		if _, err := c.Head(ctx); err != nil {
			return err
		}
	}
	d.candidates, d.planned = nil, map[common.Address]*Deployment{}
	for _, v := range slices.DeleteFunc(venues, func(v Venue) bool { return !v.hasTokens() }) {
		feeds := []common.Address{v.Feed}
		if v.Feed == (common.Address{}) {
			feeds = []common.Address{mainnetFeed, shannonFeed}
		}
		for _, v.Feed = range feeds {
			p := deployment.Shared(c.conn.ChainID(), v.binding())
			f := &Deployment{
				Release: Release, Factory: p.Factory, Hub: p.Hub, Lens: p.Lens, Implementation: p.Implementation, Finder: p.Finder,
				TradingDesk: p.TradingDesk, SettlingDesk: p.SettlingDesk, PolicyDesk: p.PolicyDesk, Deployer: p.Deployer, Venue: v,
			}
			for _, address := range p.Strategies {
				f.Strategies = append(f.Strategies, Strategy{Address: address})
			}
			d.candidates, d.planned[f.Factory] = append(d.candidates, f.Factory), f
		}
	}
	return nil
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
	venues := d.client.network.venues()
	described := map[common.Address]*rpc.Answer[Strategy]{}
	for _, address := range d.candidates {
		if f := d.planned[address]; f != nil {
			candidates, venues = append(candidates, d.askPlanned(b, f, described)), append(venues, f.Venue)
		} else {
			candidates = append(candidates, askFactory(b, address))
		}
	}
	d.decimals = askDecimals(b, venues)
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

// askPlanned asks whether a planned deployment is there, and for the little that its plan does not say.
// The plans share their strategies, so each is described once.
func (d *discovery) askPlanned(b *rpc.Batch, f *Deployment, described map[common.Address]*rpc.Answer[Strategy]) func() (*Deployment, error) {
	made := rpc.View(b, f.Factory, codec.Factory().PackHUB(), codec.Factory().UnpackHUB).Optional()
	for _, s := range f.Strategies {
		if described[s.Address] == nil {
			described[s.Address] = strategy.Contract{Strategy: s}.Describe(b).Optional()
		}
	}
	return func() (*Deployment, error) {
		err := cmp.Or(made.Err, d.decimals[f.Collateral].Err)
		for i, s := range f.Strategies {
			f.Strategies[i], err = described[s.Address].Value, cmp.Or(err, described[s.Address].Err)
		}
		if f.Decimals = d.decimals[f.Collateral].Value; err == nil {
			d.rounds = nil
		}
		return f, err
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
		if answers[v.Collateral] == nil {
			answers[v.Collateral] = rpc.View(b, v.Collateral, codec.Token().PackDecimals(), codec.Token().UnpackDecimals).Optional()
		}
	}
	return answers
}
