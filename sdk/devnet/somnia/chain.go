// Package somnia is an in-process Somnia chain on go-ethereum's unmodified EVM, with Somnia's gas
// schedule and its reactivity precompile.
//
// Time is virtual. Block n is at genesis + 41 ms + n × 100 ms, and only blocks in which something
// happens cost any work. Each transaction is mined at once, in a block of its own. The same seed
// and the same calls give the same chain.
//
// A [Chain] is safe for concurrent use. Callbacks run with the chain locked: they must use the
// [System] that they are handed, never the Chain.
package somnia

import (
	"math"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
)

// Constants of the chain.
const (
	ChainID       = 31337
	BlockTime     = 100 * time.Millisecond
	BlockGasLimit = 15_000_000_000
	EpochBlocks   = 3_000
)

// DefaultGenesis is when a chain starts unless its Config says otherwise.
var DefaultGenesis = time.Date(2026, time.September, 1, 0, 0, 0, 0, time.UTC)

const never = math.MaxUint64

// Config sets up a chain. The zero value is ready to use.
type Config struct {
	// Seed drives every random choice.
	Seed uint64
	// Genesis is when the chain starts. The default is DefaultGenesis.
	Genesis time.Time
	// KeepReceipts is how many receipts of transactions and wakes are kept, at least, with their
	// logs. The default is all of them.
	KeepReceipts int
	// KeepSystemReceipts is the same for system transactions. The default is 5,000.
	KeepSystemReceipts int
	// KeepChanges is how many changes to the state are kept, at least, for reads at past blocks. The default is 100,000.
	KeepChanges int
	// Untraced meters most code without a tracer. It charges the same gas, and is faster for long runs.
	Untraced bool
	// Origin makes the chain a fork, which starts at the origin's block and time with its state.
	Origin Origin
}

// Chain is a running chain.
type Chain struct {
	mu      sync.Mutex
	system  *System
	faults  []Fault
	plugins map[string]Plugin
	carry   time.Duration // what Advance was given beyond a whole number of blocks
}

// New returns a chain at its first block, with the test accounts funded.
func New(config Config) *Chain {
	s := newSystem(config)
	s.batchingReads(func() outcome {
		for _, account := range Accounts() {
			s.SetBalance(account.Address, Coins(10_000))
			s.SetCode(account.Address, nil) // on a public network, thieves delegate these accounts to themselves
		}
		return outcome{}
	})
	return &Chain{system: s, faults: s.faults(), plugins: map[string]Plugin{}}
}

// Coins converts whole coins to wei.
func Coins(n int64) *big.Int { return new(big.Int).Mul(big.NewInt(n), big.NewInt(params.Ether)) }

// View runs fn with the chain locked, without mining a block.
func (c *Chain) View(fn func(*System)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	fn(c.system)
}

// Do mines one block: the callbacks that are due, then fn, then the wakes. An error from fn is
// returned, and undoes nothing.
func (c *Chain) Do(fn func(*System) error) (err error) {
	c.View(func(s *System) { s.mine(s.Block()+1, func() { err = fn(s) }) })
	return err
}

// Advance moves the clock forward and runs everything that falls due on the way. Other callers
// get their turn between blocks.
func (c *Chain) Advance(d time.Duration) {
	var blocks uint64
	c.View(func(*System) {
		d = max(d, 0) + c.carry
		blocks, c.carry = uint64(d/BlockTime), d%BlockTime
	})
	for blocks > 0 {
		c.View(func(s *System) {
			step := min(blocks, s.nextBusyBlock()-s.Block())
			s.mine(s.Block()+step, nil)
			blocks -= step
		})
	}
}

// Skip moves the clock forward in one step, to fake a long age cheaply. Overdue callbacks and
// one-shot subscriptions fire once, late; the ticks in between never happen.
func (c *Chain) Skip(d time.Duration) {
	c.View(func(s *System) { s.mine(s.Block()+uint64(max(d/BlockTime, 1)), nil) })
}

// Send mines a transaction from any address, without a signature. The error says why it was not
// accepted; a transaction that ran and failed has a receipt, whose Err says why.
func (c *Chain) Send(m Msg) (receipt *Receipt, err error) {
	c.View(func(s *System) { receipt, err = s.submit(transaction{Msg: m}, true) })
	return receipt, err
}

// SendTransaction mines a signed transaction, as Send does.
func (c *Chain) SendTransaction(tx *types.Transaction) (receipt *Receipt, err error) {
	t, err := fromSigned(tx)
	if err != nil {
		return nil, err
	}
	c.View(func(s *System) { receipt, err = s.submit(t, true) })
	return receipt, err
}

// Call is [System.Call] at the newest block.
func (c *Chain) Call(m Msg) (output []byte, err error) {
	c.View(func(s *System) { output, err = s.Call(m) })
	return output, err
}

// EstimateGas is [System.EstimateGas] at the newest block.
func (c *Chain) EstimateGas(m Msg) (gas uint64, err error) {
	c.View(func(s *System) { gas, err = s.EstimateGas(m) })
	return gas, err
}

// Now is the time of the newest block.
func (c *Chain) Now() (now time.Time) {
	c.View(func(s *System) { now = s.Now() })
	return now
}

// Block is the number of the newest block.
func (c *Chain) Block() (number uint64) {
	c.View(func(s *System) { number = s.Block() })
	return number
}

// Balance returns an account's balance in wei.
func (c *Chain) Balance(address common.Address) (balance *big.Int) {
	c.View(func(s *System) { balance = s.Balance(address) })
	return balance
}

// SetBalance mines a block in which an account's balance is set.
func (c *Chain) SetBalance(address common.Address, wei *big.Int) {
	c.View(func(s *System) { s.mine(s.Block()+1, func() { s.SetBalance(address, wei) }) })
}

// Subscriptions lists an owner's subscriptions, oldest first.
func (c *Chain) Subscriptions(owner common.Address) (list []Subscription) {
	c.View(func(s *System) { list = s.Subscriptions(owner) })
	return list
}

// OnReceipt calls fn for every transaction from now on, wakes and system transactions included.
func (c *Chain) OnReceipt(fn func(*Receipt)) {
	c.View(func(s *System) { s.observers = append(s.observers, func(r *Receipt, _ []Frame) { fn(r) }) })
}

// OnFrames is OnReceipt with each transaction's call frames, in order of entry. System
// transactions have none. The slice is valid only during the call.
func (c *Chain) OnFrames(fn func(*Receipt, []Frame)) {
	c.View(func(s *System) { s.observers, s.meter.record = append(s.observers, fn), true })
}

// DropWakes loses every wake for which drop returns true, as the drop-wakes fault does at random.
// Nil loses none.
func (c *Chain) DropWakes(drop func(Wake) bool) {
	c.View(func(s *System) { s.drop = drop })
}
