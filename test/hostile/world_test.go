package hostile

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"pgregory.net/rapid"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/audit"
	"github.com/vane/vane/test/rig"
)

const (
	day      = 24 * time.Hour
	maxPrice = 0.6
	deposit  = 1000
)

var (
	stranger = somnia.Accounts()[6].Address
	operator = somnia.Accounts()[7].Address
	trader   = somnia.Accounts()[8].Address
	founder  = somnia.Accounts()[9].Address // who supplied the hub's float
)

// switches are readings of what is not known about Somnia and the venue. Each holds for a whole story.
var switches = []string{
	"orders-sweep-own-expired", "payouts-fall-to-vault", "empty-books=1", "payouts-fall-to-owed", "fills-round-down",
	"burn-set-pays-vault", "orders-live-at-expiry", "release-keeps-orders", "late-finalize", "unchained", "keep-one-shots",
	"wake-gasprice=zero", "wake-gasprice=cap", "wake-basefee=zero",
}

var placeOrder = [4]byte(rig.Must(venue.BinaryPoolMetaData.ParseABI()).Methods["placeBinaryOrder"].ID)

type series struct {
	Asset  string
	Window time.Duration
}

var listedSeries = []series{{"BTC", 5 * time.Minute}, {"BTC", time.Hour}, {"ETH", 15 * time.Minute}}

// setting is how a story starts.
type setting struct {
	Seed     uint64
	Switches []string
	Series   []series
	Strategy string // empty for an agent that only its owner and operator trade
	Credit   float64
	Exits    bool // whether the owner ends with an exit, or only disarms
}

func drawSetting(t *rapid.T) setting {
	s := setting{
		Seed:     rapid.Uint64Range(1, 99).Draw(t, "seed"),
		Series:   rapid.SliceOfNDistinct(rapid.SampledFrom(listedSeries), 1, 2, rapid.ID).Draw(t, "series"),
		Strategy: oneOf(t, "strategy", "", "fixed", "passive", "maker", "ladder"),
		Credit:   oneOf(t, "credit", 20, 0.9, 0.4, 0.25),
		Exits:    rapid.Bool().Draw(t, "exits"),
	}
	for _, name := range switches {
		if rapid.IntRange(0, 2).Draw(t, name) == 2 {
			s.Switches = append(s.Switches, name)
		}
	}
	return s
}

// world is one chain with the honest agent on it.
type world struct {
	*rig.Rig
	setting
	watch      *audit.Audit
	agent      *rig.Agent
	strategy   common.Address
	account    *audit.Account
	neighbours []*rig.Agent

	faults      map[string]bool // the names of those that actions have put in force
	fundedAt    time.Time       // of the last top-up
	transferred *big.Int        // sent to the agent without a deposit
	lapses      []time.Time     // of the orders that were placed by hand
	work        int             // the honest agent's strategy calls and orders, whether or not they came to anything
	oldProofs   []proof
	broken      []brokenPromise // seen in the course of an action
}

type proof struct {
	series bindings.Series
	bindings.Proof
}

func newWorld(s setting) *world {
	// Deep books keep a neighbour's small orders from changing the prices that the honest agent gets.
	faults := append(slices.Clone(s.Switches), "book-depth=100")
	r := rig.New(devnet.Options{
		Profile: "mainnet", Seed: s.Seed, Faults: faults, Genesis: somnia.DefaultGenesis.Add(-5 * time.Minute), KeepReceipts: 100,
	})
	w := &world{Rig: r, setting: s, watch: audit.New(r), faults: map[string]bool{}, transferred: new(big.Int)}
	r.Chain().OnFrames(func(receipt *somnia.Receipt, frames []somnia.Frame) {
		for _, frame := range frames {
			if w.agent != nil && frame.From == w.agent.Address && (frame.Selector == placeOrder || frame.To == w.strategy) {
				w.work++
			}
		}
		// The finder's wakes may fail: a stranger's long log is too expensive to read.
		w.promise("wake", receipt.From != r.Hub || receipt.Failure == "", "a wake of the hub failed: %s", receipt.Failure)
	})
	r.Advance(5*time.Minute + 20*time.Second) // switches shape only the markets made after them

	policy := w.policy(s.Strategy, s.Series...)
	policy.Limits.PerWindow, policy.Limits.MaxPrice = r.Cash(30), millionths(maxPrice)
	w.strategy = policy.Strategy
	w.agent = r.Create(policy, deposit, s.Credit)
	w.account = w.watch.Follow(w.agent)
	w.agent.Send(rig.AgentABI.PackSetOperator(operator, true))
	w.Try(w.agent.Owner, w.agent.Address, nil, w.agent.PackArm()) // which too little credit may refuse
	return w
}

func (w *world) policy(strategy string, of ...series) bindings.Policy {
	policy := w.Policy()
	for _, s := range of {
		policy.Series = append(policy.Series, w.Rig.Series(s.Asset, s.Window))
	}
	policy.Strategy, policy.Params, policy.Limits.Cooldown = common.Address{}, [8]uint64{}, new(big.Int)
	for _, s := range w.Catalogue() {
		if s.Name == strategy {
			policy.Strategy, policy.Params = s.Address, s.Params(nil)
		}
	}
	return policy
}

func (w *world) until(t time.Time) { w.Advance(t.Sub(w.Now())) }

// market is the open market of one of the honest agent's series, if there is one.
func (w *world) market(index int) (dreamdex.Market, bool) {
	s := w.setting.Series[index%len(w.setting.Series)]
	id := common.BigToHash(w.Proof(w.Rig.Series(s.Asset, s.Window)).MarketId)
	open := w.Venue().Markets()
	if i := slices.IndexFunc(open, func(m dreamdex.Market) bool { return m.ID == id }); i >= 0 {
		return open[i], true
	}
	return dreamdex.Market{}, false
}

// windDown ends every fault, disarms every agent, and gives wakes alone the time to bring the money home.
func (w *world) windDown() {
	for name := range w.faults {
		w.Fault(name + "=off")
	}
	for _, a := range append([]*rig.Agent{w.agent}, w.neighbours...) {
		w.Try(a.Owner, a.Address, nil, rig.AgentABI.PackDisarm())
	}
	if w.Exits {
		w.agent.Send(rig.AgentABI.PackExit())
	}
	deadline := w.Now()
	for _, stake := range w.account.Stakes {
		if stake.Expiry.After(deadline) {
			deadline = stake.Expiry
		}
	}
	for deadline = deadline.Add(2 * time.Hour); len(w.agent.Status().Positions) != 0 && w.Now().Before(deadline); {
		w.Advance(10 * time.Minute)
	}
}

func millionths(price float64) *big.Int { return big.NewInt(int64(price*1e6 + 0.5)) }

func coins(wei *big.Int) float64 {
	amount, _ := wei.Float64()
	return amount / 1e18
}
