package vane

import (
	"cmp"
	"context"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/sdk/internal/transport"
)

// The codecs parse their ABIs when first used, so that importing the package costs nothing.
var (
	agentABI    = sync.OnceValue(bindings.NewVaneAgent)
	deskABI     = sync.OnceValue(bindings.NewTradingDesk)
	factoryABI  = sync.OnceValue(bindings.NewVaneFactory)
	hubABI      = sync.OnceValue(bindings.NewVaneHub)
	lensABI     = sync.OnceValue(bindings.NewVaneLens)
	strategyABI = sync.OnceValue(bindings.NewIStrategy)

	adapterABI  = sync.OnceValue(venue.NewOracleAdapter)
	marketABI   = sync.OnceValue(venue.NewBinaryMarket)
	moduleABI   = sync.OnceValue(venue.NewBinaryModule)
	outcomesABI = sync.OnceValue(venue.NewOutcomeToken)
	poolABI     = sync.OnceValue(venue.NewBinaryPool)
	tokenABI    = sync.OnceValue(venue.NewCollateral)
)

// Client reads a network and, once it has a signer, writes to it. It is safe for concurrent use.
type Client struct {
	*connection
	signer Signer
}

// connection is what all the clients made by As share.
type connection struct {
	network        Network
	transport      *transport.Transport
	dialled        []*rpc.Client
	timeout        time.Duration
	receiptTimeout time.Duration
	onReceipt      func(Receipt)

	deployment atomic.Pointer[Deployment]
	genuine    sync.Map // the addresses known to be agents
	accounts   sync.Map // *account by address
	index      marketIndex
}

// Option changes how a client works.
type Option func(*Client)

// WithSigner sets who signs.
func WithSigner(signer Signer) Option { return func(c *Client) { c.signer = signer } }

// WithTimeout bounds each attempt at a request. The default is 10 s. An endpoint gets three attempts.
func WithTimeout(d time.Duration) Option { return func(c *Client) { c.timeout = d } }

// WithReceiptTimeout bounds the wait for a receipt. The default is a minute.
func WithReceiptTimeout(d time.Duration) Option { return func(c *Client) { c.receiptTimeout = d } }

// OnReceipt calls fn for each transaction that the client sees mined, reverted ones too.
func OnReceipt(fn func(Receipt)) Option { return func(c *Client) { c.onReceipt = fn } }

// Dial returns a client for a network's HTTP endpoints. It sends nothing until it is used.
func Dial(network Network, options ...Option) (*Client, error) {
	if len(network.RPCURLs) == 0 {
		return nil, errs.BadInput("the network %q has no RPC URL", network.Name)
	}
	var endpoints []*transport.Endpoint
	var dialled []*rpc.Client
	for _, raw := range network.RPCURLs {
		parsed, err := url.Parse(raw)
		if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
			return nil, errs.BadInput("an RPC URL must begin with http:// or https:// and name a host")
		}
		node, err := rpc.DialOptions(context.Background(), raw)
		if err != nil {
			return nil, errs.BadInput("the RPC URL of %s cannot be used", parsed.Host)
		}
		endpoints, dialled = append(endpoints, &transport.Endpoint{Name: parsed.Host, Client: node}), append(dialled, node)
	}
	c := newClient(network, endpoints, options)
	c.dialled = dialled
	return c, nil
}

// NewClient returns a client that uses an open connection, such as an embedded devnet's, in place of
// the network's URLs.
func NewClient(node *rpc.Client, network Network, options ...Option) *Client {
	return newClient(network, []*transport.Endpoint{{Name: cmp.Or(network.Name, "the node"), Client: node}}, options)
}

func newClient(network Network, endpoints []*transport.Endpoint, options []Option) *Client {
	network.Coin = cmp.Or(network.Coin, "coins")
	c := &Client{connection: &connection{
		network: network, timeout: 10 * time.Second, receiptTimeout: time.Minute, onReceipt: func(Receipt) {},
	}}
	for _, option := range options {
		option(c)
	}
	c.transport = transport.New(network.ChainID, c.timeout, endpoints...)
	return c
}

// As returns a client that signs with signer, and shares this one's connection, caches and nonces.
func (c *Client) As(signer Signer) *Client { return &Client{c.connection, signer} }

// Account is the signer's address, or zero if there is no signer.
func (c *Client) Account() common.Address {
	if c.signer == nil {
		return common.Address{}
	}
	return c.signer.Address()
}

// Network is the client's network. If it gave no chain id, that is filled in once a node has answered.
func (c *Client) Network() Network {
	network := c.network
	network.ChainID = c.transport.ChainID()
	return network
}

// Close closes the connections that Dial opened.
func (c *Client) Close() {
	for _, node := range c.dialled {
		node.Close()
	}
}

// Head is the newest block.
type Head struct {
	Block uint64    `json:"block"`
	Time  time.Time `json:"time"`
}

// Head reads the chain's newest block number and its time.
func (c *Client) Head(ctx context.Context) (Head, error) {
	b := new(batch)
	head := b.header("latest")
	err := c.do(ctx, b)
	return head.value, err
}

// Balances is what an account holds.
type Balances struct {
	Coins      Amount `json:"coins"`
	Collateral Amount `json:"collateral"`
}

// Balances reads an account's coins and collateral.
func (c *Client) Balances(ctx context.Context, account common.Address) (Balances, error) {
	d, err := c.Deployment(ctx)
	if err != nil {
		return Balances{}, err
	}
	b := new(batch)
	native, collateral := b.balance(account), b.collateral(d, account)
	if err := c.do(ctx, b); err != nil {
		return Balances{}, err
	}
	return Balances{Coins: amount.Coins(native.value), Collateral: d.cash(collateral.value)}, nil
}
