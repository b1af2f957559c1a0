package vane

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
)

// State is what an agent is doing.
type State string

// The states.
const (
	StateIdle  State = "idle"
	StateArmed State = "armed"
	// StateWindingDown takes no entries, and is bringing what is open home.
	StateWindingDown State = "winding_down"
	StateHalted      State = "halted"
	// StateStalled has work that nothing will wake it for.
	StateStalled State = "stalled"
)

// WakeState tells being armed from being woken.
type WakeState string

// The states of an agent's wakes.
const (
	// WakeNever means that no wake has reached the agent since it was last armed.
	WakeNever WakeState = "never_woken"
	WakeOK    WakeState = "woken"
	// WakeFailed means that the last wake failed, and was paid for.
	WakeFailed WakeState = "woken_and_failed"
	// WakeRemoved means that the node no longer has the subscriptions that the hub counts on.
	WakeRemoved WakeState = "removed_by_chain"
)

// Status is an agent at one block. Its accounts add up:
// Equity = Cash + Escrow + Positions = Deposited + Unsolicited - Withdrawn + RealizedPnL.
type Status struct {
	Agent common.Address `json:"agent"`
	Name  string         `json:"name,omitempty"`
	Owner common.Address `json:"owner"`
	// Release is that of the agent's contracts.
	Release int       `json:"release"`
	Block   uint64    `json:"block"`
	Time    time.Time `json:"time"`
	// Paper is the network whose order books the agent trades with no money, and empty for a real agent.
	Paper string `json:"paper,omitempty"`

	State State `json:"state"`
	// Armed is the owner's switch, whatever else keeps the agent from trading.
	Armed bool `json:"armed"`
	// Exiting says that the owner is sent the cash as it comes home, and then the gas credit.
	Exiting bool `json:"exiting"`
	// Reason says in words what the agent is doing or why it is not trading, and Since from when.
	// ReasonCode is empty while nothing keeps it from trading.
	Reason     string    `json:"reason"`
	ReasonCode Reason    `json:"reason_code"`
	Since      time.Time `json:"since,omitzero"`
	// Remedy is the step that would set the agent trading, if there is one.
	Remedy remedy.Remedy `json:"remedy,omitempty"`
	// Problems need the owner's attention. A healthy agent has none.
	Problems []Problem `json:"problems"`

	Cash   Amount `json:"cash"`
	Escrow Amount `json:"escrow"`
	// Positions is what the open positions cost, and PositionsValue what they would fetch now, with
	// those that have no Value counted at cost.
	Positions      Amount `json:"positions"`
	PositionsValue Amount `json:"positions_value"`
	Equity         Amount `json:"equity"`
	Deposited      Amount `json:"deposited"`
	Withdrawn      Amount `json:"withdrawn"`
	Unsolicited    Amount `json:"gifts"` // collateral that arrived outside any deposit or trade
	RealizedPnL    Amount `json:"realized_pnl"`

	// These three are how much of each limit is used.
	DailyLoss Amount `json:"daily_loss"`
	Drawdown  Amount `json:"drawdown"`
	GasToday  Amount `json:"gas_today"`

	GasCredit  Amount   `json:"gas_credit"`
	GasSpent   Amount   `json:"gas_spent"`
	Estimate   Estimate `json:"estimate"`
	RunwayDays float64  `json:"runway_days"`

	WakeState WakeState `json:"wake_state"`
	LastWake  time.Time `json:"last_wake,omitzero"`
	NextWake  time.Time `json:"next_wake,omitzero"`
	// SecondsToNextWake is nil if no wake is scheduled, and zero if one is overdue.
	SecondsToNextWake *int64 `json:"seconds_to_next_wake"`
	// Subscriptions are the hub's, as the node lists them. They are nil if the node would not say.
	Subscriptions []Subscription `json:"subscriptions"`

	Wakes       uint32 `json:"wakes"`
	Fills       uint32 `json:"fills"`
	Reclaims    uint32 `json:"reclaims"`
	Redemptions uint32 `json:"redemptions"`

	Open    []Position `json:"open"`
	Windows []Window   `json:"windows"`
	Policy  Policy     `json:"policy"`
	// StrategyName is what the strategy calls itself. Policy.Strategy is an address unless the factory lists it.
	StrategyName string           `json:"strategy_name"`
	Operators    []common.Address `json:"operators"`
	// PolicyVersion counts the policies that the agent has had.
	PolicyVersion uint32     `json:"policy_version"`
	Hub           HubSummary `json:"hub"`
}

// Healthy reports whether the agent needs no attention.
func (s *Status) Healthy() bool { return len(s.Problems) == 0 }

// Position is an agent's stake in one market.
type Position struct {
	Market uint64    `json:"market"`
	Expiry time.Time `json:"expiry"`
	// DueAt is when the agent will next try to bring it home, and Trouble why the last try failed.
	DueAt   time.Time `json:"due_at"`
	Trouble Reason    `json:"trouble,omitempty"`
	// Up and Down are the contracts held, without those in resting offers.
	Up     Amount `json:"up"`
	Down   Amount `json:"down"`
	Cost   Amount `json:"cost"`
	Escrow Amount `json:"escrow"`
	// Value is the payout if the market is Resolved, else what the order book bids. It is nil between the
	// market's end and its result, and if the venue cannot be read.
	Value    *Amount        `json:"value"`
	Resolved bool           `json:"resolved"`
	Orders   []RestingOrder `json:"orders"`
}

// RestingOrder is an order on the order book.
type RestingOrder struct {
	ID        string `json:"id"`
	Op        Op     `json:"op"`
	Side      Side   `json:"side"`
	Price     Price  `json:"price"`
	Remaining Amount `json:"remaining"`
	// LapsesAt is zero if the pool no longer has the order.
	LapsesAt time.Time `json:"lapses_at,omitzero"`
	// Live is false once the order can no longer fill. Anyone may then settle it.
	Live bool `json:"live"`
}

// Window is the present market of one of the policy's series, as the hub knows it.
type Window struct {
	Series
	// Market is zero if the hub knows none. Expiry is then that of the last that it knew.
	Market uint64    `json:"market"`
	Expiry time.Time `json:"expiry,omitzero"`
	Line   Amount    `json:"line"`
	Spot   Amount    `json:"spot"`
	// Bid and Ask are Up's.
	Bid Price `json:"bid"`
	Ask Price `json:"ask"`
	// Used is the part of the limit for one window that is taken.
	Used Amount `json:"used"`
	// RulesActed lists the rules, counted from 1, whose orders have filled or rested in this market.
	RulesActed []int `json:"rules_acted,omitempty"`
	// Listening says that reading did not find the market, so that the hub pays for a subscription to creation logs.
	Listening bool `json:"listening"`
}

// Status is [Client.FindAgent] and [Agent.Status] together, in three round trips even on a new client.
func (c *Client) Status(ctx context.Context, owner common.Address, ref string) (*Status, error) {
	search := c.discover()
	a, err := c.find(ctx, search, owner, ref)
	if err != nil {
		return nil, err
	}
	return a.status(ctx, search)
}

// Status reads the agent in one call, and asks the node which of its hub's subscriptions exist. That takes at
// most three round trips. An agent that has found no market takes more, to list what is on offer instead.
func (a *Agent) Status(ctx context.Context) (*Status, error) {
	return a.status(ctx, a.client.discover())
}

// Statuses reads several agents in as many round trips as one takes. One that cannot be read is nil, and gives the error.
func Statuses(ctx context.Context, agents []*Agent) ([]*Status, error) {
	statuses, jobs := make([]*Status, len(agents)), make([]func(context.Context) error, len(agents))
	for i, a := range agents {
		jobs[i] = func(ctx context.Context) (err error) {
			if statuses[i], err = a.Status(ctx); err != nil {
				return fmt.Errorf("%s: %w", cmp.Or(a.Name, a.Address.Hex()), err)
			}
			return nil
		}
	}
	if len(agents) == 0 {
		return statuses, nil
	}
	return statuses, agents[0].client.conn.Together(ctx, jobs...)
}

func (a *Agent) status(ctx context.Context, search *discovery) (*Status, error) {
	search, err := a.recognise(ctx, search)
	if err != nil {
		return nil, err
	}
	b := new(rpc.Batch)
	lens, price := search.found.askStatus(b, a.Address), b.GasPrice()
	if err := search.with(ctx, b); err != nil {
		return nil, err
	}
	v := &lens.Value
	b = new(rpc.Batch)
	subscriptions := askSubscriptions(b, search.found, v.Hub)
	policy := askPolicy(b, search.found, v.Policy)
	complete := func() {}
	if search.found.release1 != nil {
		complete = completeRelease1(b, v, price.Value)
	}
	if err := search.with(ctx, b); err != nil {
		return nil, err
	}
	d, err := search.finish(ctx)
	if err != nil {
		return nil, err
	}

	complete()
	s := d.statusOf(v)
	s.Policy, s.StrategyName = policy()
	s.Name, s.Paper, s.Policy.Origin = a.Name, a.client.Network().Paper, a.origin(v.State.PolicyVersion)
	s.Estimate = estimateOf(v.Estimate, price.Value)
	s.RunwayDays = s.Estimate.RunwayDays(s.GasCredit)
	audit := subscriptions.audit()
	s.Subscriptions = audit.listed
	s.diagnose(v, audit)
	if s.ReasonCode == ReasonNoMarket {
		// The status is still valid without the list.
		if offered, _, err := a.client.onOffer(ctx, s.Policy.Series, day); err == nil {
			s.explainOffer(offered)
		}
	}
	if d.Release != Release {
		s.pointToMigration()
	}
	return s, nil
}

func (d *Deployment) statusOf(v *bindings.VaneLensStatus) *Status {
	m := v.Money
	s := &Status{
		Release: d.Release, Agent: v.Agent, Owner: v.State.Owner, Block: v.BlockNumber.Uint64(), Time: amount.Time(v.Time), Armed: v.State.Armed,
		State: State(named(bindings.Enums.Phase, v.Phase)), Exiting: v.State.Exiting, PolicyVersion: v.State.PolicyVersion,
		Cash: d.cash(m.Cash), Escrow: d.cash(m.Escrow), Positions: d.cash(m.Positions), Equity: d.cash(m.Equity),
		Deposited: d.cash(m.Deposited), Withdrawn: d.cash(m.Withdrawn), Unsolicited: d.cash(m.Gifts), RealizedPnL: d.cash(m.Result),
		DailyLoss: d.cash(v.Usage.DailyLoss), Drawdown: d.cash(v.Usage.Drawdown), GasToday: amount.Coins(v.Usage.GasToday),
		GasCredit: amount.Coins(v.Gas.Credit), GasSpent: amount.Coins(v.Gas.Spent), LastWake: amount.Time(v.State.WokenAt), NextWake: amount.Time(v.Gas.DueAt),
		Wakes: v.Totals.Wakes, Fills: v.Totals.Fills, Reclaims: v.Totals.Reclaims, Redemptions: v.Totals.Redemptions,
		Operators: v.Operators, Hub: hubSummaryOf(v.Hub), Open: []Position{},
	}
	if !s.NextWake.IsZero() {
		s.SecondsToNextWake = new(max(Duration(s.NextWake.Sub(s.Time)).Seconds(), 0))
	}
	for _, p := range v.Positions {
		position := d.positionOf(p, s.Time)
		s.Open = append(s.Open, position)
		s.PositionsValue = s.PositionsValue.Add(*cmp.Or(position.Value, &position.Cost))
	}
	for i, w := range v.Windows {
		s.Windows = append(s.Windows, Window{
			Series: seriesOf(v.Policy.Series[i]), Market: w.MarketId.Uint64(), Expiry: amount.Time(w.Expiry),
			Line: NewAmount(w.Line, market.LineDecimals), Spot: NewAmount(w.Spot, market.LineDecimals),
			Bid: amount.PriceOf(w.Bid), Ask: amount.PriceOf(w.Ask), Used: d.cash(w.Used), RulesActed: rulesIn(w.Acted), Listening: w.Listening,
		})
	}
	return s
}

func (d *Deployment) positionOf(p bindings.VaneLensPositionStatus, now time.Time) Position {
	position := Position{
		Market: p.MarketId.Uint64(), Expiry: amount.Time(p.Expiry), DueAt: amount.Time(p.DueAt), Trouble: reasonOf(p.Trouble),
		Up: d.cash(p.Held[0]), Down: d.cash(p.Held[1]), Cost: d.cash(p.Cost), Escrow: d.cash(p.Escrow),
		Resolved: p.Resolved, Orders: []RestingOrder{},
	}
	if p.Valued && (p.Resolved || position.Expiry.After(now)) {
		position.Value = new(d.cash(p.Value))
	}
	for _, o := range p.Orders {
		order := RestingOrder{o.Id.String(), Buy, named(market.Sides, o.Side), amount.PriceOf(o.Price), d.cash(o.Remaining), amount.Time(o.LapsesAt), o.Live}
		if o.Selling {
			order.Op = Sell
		}
		position.Orders = append(position.Orders, order)
	}
	return position
}
