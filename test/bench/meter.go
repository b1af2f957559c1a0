package bench

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/params"

	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// dueAfter is when Vane's agents fall due, after a window's boundary.
const dueAfter = 15 * time.Second

// Period is what a fleet cost over a stretch of chain time.
type Period struct {
	Hours float64 `json:"hours"`
	// Filled is the share of agent-windows in which the agent received outcome tokens.
	Filled float64 `json:"filled"`
	// Overhead and Venue are gas for each filled agent-window, or for each agent-window if none filled.
	// Venue is what runs inside the venue's and the token's contracts to order, cancel, approve and redeem.
	// Overhead is all the rest, view calls to the venue included.
	Overhead uint64 `json:"overhead"`
	Venue    uint64 `json:"venue"`
	// CoinsADay is what the chain charged, for each agent.
	CoinsADay float64 `json:"coins_a_day"`
	// Billed is what the hub charged its agents, as a share of what the chain charged.
	Billed float64 `json:"billed"`
	// Markets is how many the module listed in each window, for all venues.
	Markets float64 `json:"markets_a_window"`
	// Slowest is the longest that an agent waited for its first fill of a window, in seconds after it fell due.
	Slowest float64 `json:"slowest_seconds"`
	// OftenLast is the largest share of windows in which one agent was the last to fill.
	OftenLast float64 `json:"often_last"`
	Failures  int     `json:"failed_transactions"`
	// Paths groups the transactions by what caused them, and by whether they acted on the venue.
	Paths map[string]Path `json:"paths"`
	// Frames divides Overhead among the functions that used it, each without the calls that it made.
	Frames map[string]uint64 `json:"frames"`
}

// Path is one kind of transaction, with the mean gas of each.
type Path struct {
	Count    uint64 `json:"count"`
	Overhead uint64 `json:"overhead"`
	Venue    uint64 `json:"venue"`
}

// AllIn is the whole gas of a filled agent-window.
func (p Period) AllIn() uint64 { return p.Overhead + p.Venue }

// meter adds up every transaction that is not the devnet's own.
type meter struct {
	names      names
	window     time.Duration
	setup      map[string]uint64            // nil once the agents are armed
	lastFilled map[common.Address]time.Time // the opening of the last window in which each agent filled
	tally
}

// tally is the running totals of one period.
type tally struct {
	paths           map[string]Path
	frames          map[callee]uint64
	paid            big.Int
	filled, markets uint64
	failures        int
	slowest         time.Duration
	last            map[time.Time]common.Address
}

// callee is a function of a contract. The zero value stands for a transaction's intrinsic gas.
type callee struct {
	address  common.Address
	selector [4]byte
}

func newMeter(r *rig.Rig, window time.Duration) *meter {
	m := &meter{names: newNames(r), window: window, setup: map[string]uint64{}, lastFilled: map[common.Address]time.Time{}}
	m.reset()
	r.Chain().OnFrames(m.observe)
	return m
}

func (m *meter) reset() {
	m.tally = tally{paths: map[string]Path{}, frames: map[callee]uint64{}, last: map[time.Time]common.Address{}}
}

func (m *meter) follow(agents []common.Address) {
	for _, agent := range agents {
		m.lastFilled[agent], m.names.contracts[agent] = time.Time{}, "agent"
	}
}

// endSetup returns the gas of each step so far, for each agent. Later transactions are running costs.
func (m *meter) endSetup() map[string]uint64 {
	setup := m.setup
	for step := range setup {
		setup[step] /= uint64(len(m.lastFilled))
	}
	m.setup = nil
	return setup
}

func (m *meter) observe(receipt *somnia.Receipt, frames []somnia.Frame) {
	for _, log := range receipt.Logs {
		if is(log, marketCreated) {
			m.markets++
		} else if is(log, outcomeTransfer) {
			m.noteFill(common.BytesToAddress(log.Topics[2][:]), receipt.Time)
		}
	}
	switch {
	case receipt.Kind == somnia.KindSystem:
	case receipt.Kind == somnia.KindUser && m.setup != nil:
		m.setup[m.names.cause(receipt)] += receipt.GasUsed
	default:
		m.charge(receipt, frames)
	}
}

func (m *meter) noteFill(agent common.Address, at time.Time) {
	opening := at.Truncate(m.window)
	if latest, followed := m.lastFilled[agent]; followed && !latest.Equal(opening) {
		m.lastFilled[agent], m.last[opening] = opening, agent
		m.filled++
		m.slowest = max(m.slowest, at.Sub(opening)-dueAfter)
	}
}

func (m *meter) charge(receipt *somnia.Receipt, frames []somnia.Frame) {
	m.paid.Add(&m.paid, new(big.Int).Mul(receipt.GasPrice, new(big.Int).SetUint64(receipt.GasUsed)))
	if receipt.Err() != nil {
		m.failures++
	}
	venue := m.split(receipt.GasUsed, frames)
	name := m.names.cause(receipt)
	if venue != 0 {
		name += ", acting"
	}
	path := m.paths[name]
	m.paths[name] = Path{path.Count + 1, path.Overhead + receipt.GasUsed - venue, path.Venue + venue}
}

// split counts each frame's own gas as overhead, except for the venue's actions, whose gas it returns.
func (m *meter) split(gasUsed uint64, frames []somnia.Frame) (venue uint64) {
	callers := []callee{{}}
	m.frames[callee{}] += gasUsed
	for _, frame := range frames {
		if frame.Depth >= len(callers) {
			continue // inside an action
		}
		callers = callers[:frame.Depth+1]
		m.frames[callers[frame.Depth]] -= frame.GasUsed
		if frame.Op == vm.CALL && frame.Depth > 0 && venueActions[frame.Selector] {
			venue += frame.GasUsed
			continue
		}
		self := callee{frame.To, frame.Selector}
		m.frames[self] += frame.GasUsed
		callers = append(callers, self)
	}
	return venue
}

// close ends a period of so many windows, in which the hub charged its agents so many wei.
func (m *meter) close(windows int, billed *big.Int) Period {
	defer m.reset()
	length, agents := time.Duration(windows)*m.window, float64(len(m.lastFilled))
	units := m.filled
	if units == 0 {
		units = uint64(windows * len(m.lastFilled))
	}
	paid, _ := m.paid.Float64()
	p := Period{
		Hours:     length.Hours(),
		Filled:    float64(m.filled) / float64(windows) / agents,
		CoinsADay: paid / params.Ether / agents * day.Hours() / length.Hours(),
		Markets:   float64(m.markets) / float64(windows),
		Slowest:   m.slowest.Seconds(),
		Failures:  m.failures,
		Paths:     map[string]Path{},
		Frames:    map[string]uint64{},
	}
	if paid != 0 {
		p.Billed, _ = new(big.Rat).SetFrac(billed, &m.paid).Float64()
	}
	for name, path := range m.paths {
		p.Overhead, p.Venue = p.Overhead+path.Overhead, p.Venue+path.Venue
		p.Paths[name] = Path{path.Count, path.Overhead / path.Count, path.Venue / path.Count}
	}
	p.Overhead, p.Venue = p.Overhead/units, p.Venue/units
	for frame, gas := range m.frames {
		p.Frames[m.names.function(frame)] += gas
	}
	for name := range p.Frames {
		p.Frames[name] /= units
	}
	lasts := map[common.Address]float64{}
	for _, agent := range m.last {
		lasts[agent]++
		p.OftenLast = max(p.OftenLast, lasts[agent]/float64(windows))
	}
	return p
}
