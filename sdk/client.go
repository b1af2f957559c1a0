package vane

import (
	"cmp"
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	gethrpc "github.com/ethereum/go-ethereum/rpc"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/chains"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
)

// Client reads a network and, once it has a signer, writes to it. It is safe for concurrent use.
type Client struct {
	senderHolder
	*shared
}

type senderHolder = send.Holder

// shared is what all the clients made by As have in common.
type shared struct {
	network    Network
	conn       *rpc.Conn
	deployment atomic.Pointer[Deployment]
	venue      atomic.Pointer[Deployment] // what findVenue found
	paper      atomic.Pointer[string]
	genuine    sync.Map // the addresses known to be agents, each with its *Deployment if that is an earlier one
	earlier    sync.Map // *Deployment of an earlier release, by its implementation
	index      marketindex.Index
}

// Option changes how a client works.
type Option func(*Client)

// WithSigner sets who signs.
func WithSigner(signer Signer) Option { return func(c *Client) { *c = *c.As(signer) } }

// WithTimeout bounds each attempt at a request. The default is 10 s. An endpoint gets three attempts.
func WithTimeout(d time.Duration) Option { return func(c *Client) { c.conn.Timeout = d } }

// WithReceiptTimeout bounds the wait for a receipt. The default is a minute.
func WithReceiptTimeout(d time.Duration) Option {
	return func(c *Client) { c.sender().ReceiptTimeout = d }
}

// OnReceipt calls fn for each transaction that the client sees mined, reverted ones too.
func OnReceipt(fn func(Receipt)) Option { return func(c *Client) { c.sender().OnReceipt = fn } }

// Dial returns a client for a network's HTTP endpoints. It sends nothing until it is used.
func Dial(network Network, options ...Option) (*Client, error) {
	if len(network.RPCURLs) == 0 {
		return nil, errs.BadInput("the network %q has no RPC URL", network.Name)
	}
	conn, err := rpc.Dial(network.ChainID, network.RPCURLs...)
	if err != nil {
		return nil, err
	}
	return newClient(network, conn, options), nil
}

// NewClient returns a client that uses an open connection, such as an embedded devnet's, in place of
// the network's URLs.
func NewClient(node *gethrpc.Client, network Network, options ...Option) *Client {
	return newClient(network, rpc.Over(network.ChainID, cmp.Or(network.Name, "the node"), node), options)
}

func newClient(network Network, conn *rpc.Conn, options []Option) *Client {
	network.Coin = cmp.Or(network.Coin, "coins")
	c := &Client{send.Hold(send.New(conn, network.Coin)), &shared{network: network, conn: conn}}
	conn.Explain = c.explain
	for _, option := range options {
		option(c)
	}
	return c
}

// As returns a client that signs with signer, and shares this one's connection, caches and nonces.
func (c *Client) As(signer Signer) *Client {
	return &Client{send.Hold(c.sender().As(signer)), c.shared}
}

func (c *Client) sender() *send.Sender { return send.Of(c) }

// Account is the signer's address, or zero if there is no signer.
func (c *Client) Account() common.Address { return c.sender().Account() }

// Network is the client's network. If it gave no chain id, that is filled in once a node has answered.
func (c *Client) Network() Network {
	network := c.network
	network.ChainID = c.conn.ChainID()
	if followed := c.paper.Load(); followed != nil {
		network.Paper = *followed
	}
	return network
}

// askPaper asks a devnet whether it is a paper-trading chain. The function that it returns keeps the answer.
func (c *Client) askPaper(b *rpc.Batch) func() {
	if id := c.conn.ChainID(); id != DevnetChainID && id != 0 {
		return func() {}
	}
	version := rpc.Ask[string](b, "web3_clientVersion").Optional()
	return func() {
		if followed, ok := strings.CutPrefix(version.Value, chains.PaperVersion); ok && c.conn.ChainID() == DevnetChainID {
			c.paper.Store(&followed)
		}
	}
}

// Close closes the connections that Dial opened.
func (c *Client) Close() { c.conn.Close() }

// Head is a block's number and time.
type Head = rpc.Head

// Head reads the chain's newest block number and its time.
func (c *Client) Head(ctx context.Context) (Head, error) {
	b := new(rpc.Batch)
	head := b.Head()
	err := c.conn.Do(ctx, b)
	return head.Value, err
}

// Balances is what an account holds.
type Balances struct {
	Coins      Amount `json:"coins"`
	Collateral Amount `json:"collateral"`
}

// Balances reads an account's coins and collateral. It needs no deployment.
func (c *Client) Balances(ctx context.Context, account common.Address) (Balances, error) {
	d, err := c.deploymentOrVenue(ctx)
	if err != nil {
		return Balances{}, err
	}
	b := new(rpc.Batch)
	native, collateral := b.Balance(account), codec.BalanceOf(b, d.Collateral, account)
	if err := c.conn.Do(ctx, b); err != nil {
		return Balances{}, err
	}
	return Balances{Coins: amount.Coins(native.Value), Collateral: d.cash(collateral.Value)}, nil
}
