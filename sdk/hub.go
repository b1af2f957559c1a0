package vane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
)

// Float is the coins that a hub should be supplied with: Somnia's 32, and a buffer for what cannot be metered.
func Float() Amount { return amount.Coins(deployment.Float()) }

// openingFloat is the least float with which a hub lets its agents open positions.
var openingFloat = MustAmount("32.5")

// HubSummary is a hub's own account of itself.
type HubSummary struct {
	Address common.Address `json:"address"`
	// Readable is false for a hub that does not answer. The other fields are then zero.
	Readable bool `json:"readable"`
	// Float is the coins that are no agent's credit.
	Float       Amount `json:"float"`
	TotalCredit Amount `json:"total_credit"`
	Agents      uint64 `json:"agents"`
	// Working counts the agents that have a wake scheduled.
	Working uint64 `json:"working"`
	// Closing says that the float is too low or is being taken back, so that its agents open nothing.
	Closing bool `json:"closing"`
	// NoticeEndsAt is when the latest notice to reclaim runs out, or ran out.
	NoticeEndsAt time.Time `json:"notice_ends_at,omitzero"`
}

func hubSummaryOf(h bindings.VaneLensHubStatus) HubSummary {
	return HubSummary{
		Address: h.Hub, Readable: h.Readable, Float: amount.Coins(h.Float), TotalCredit: amount.Coins(h.TotalCredit),
		Agents: h.Agents.Uint64(), Working: h.Working.Uint64(), Closing: h.Closing, NoticeEndsAt: amount.Time(h.NoticeEndsAt),
	}
}

func (h HubSummary) warning(now time.Time) string {
	if h.Float.Cmp(openingFloat) < 0 {
		return fmt.Sprintf("the hub's float is %s and it needs %s, so its agents open nothing", h.Float.Round(3), Float())
	}
	return fmt.Sprintf("a supplier has given notice to reclaim the hub's float, and may take it in %s, so its agents open nothing",
		Duration(h.NoticeEndsAt.Sub(now)))
}

// HubStatus is a hub, the node's record of its subscriptions, and one supplier's part in it.
type HubStatus struct {
	HubSummary
	// Subscriptions are nil if the node would not say.
	Subscriptions []Subscription `json:"subscriptions"`
	// Supplied is what the client's account could take back, and ReclaimAt when its own notice runs out.
	Supplied  Amount    `json:"supplied"`
	ReclaimAt time.Time `json:"reclaim_at,omitzero"`
	Problems  []Problem `json:"problems"`
}

// Hub is a handle on the contract that owns the subscriptions of many agents.
type Hub struct {
	Address common.Address

	client     *Client
	deployment *Deployment
	// named is false for the network's default hub.
	named bool
}

// Hub checks that the deployment's factory made the hub at an address, or that it is a hub of an earlier release, and
// returns a handle on it. The zero address is the hub that the factory starts agents on.
func (c *Client) Hub(ctx context.Context, address common.Address) (*Hub, error) {
	d, failure := c.Deployment(ctx)
	if failure == nil && cmp.Or(address, d.Hub) == d.Hub {
		return &Hub{d.Hub, c, d, address != common.Address{}}, nil
	}
	if failure != nil && (address == common.Address{} || !errors.Is(failure, ErrNotDeployed)) {
		return nil, failure
	}
	b, made := new(rpc.Batch), new(rpc.Answer[bool])
	code, implementation := b.Code(address), release1.View[common.Address](b, address, "IMPLEMENTATION").Optional()
	if failure == nil && d.Release == Release {
		made = rpc.View(b, d.Factory, codec.Factory().PackIsHub(address), codec.Factory().UnpackIsHub)
	}
	switch err := c.conn.Do(ctx, b); {
	case err != nil:
		return nil, err
	case made.Value:
		return &Hub{address, c, d, true}, nil
	case release1.IsHub(code.Value):
		d, err = c.release1Of(ctx, implementation.Value)
		return &Hub{address, c, d, true}, err
	case failure != nil:
		return nil, failure
	}
	return nil, errs.BadInput("%s is not a hub for the agents of the factory %s", address, d.Factory)
}

// Status reads the hub and asks the node for its subscriptions.
func (h *Hub) Status(ctx context.Context) (*HubStatus, error) {
	c, b := h.client, new(rpc.Batch)
	head := b.Head()
	summary := h.deployment.askHubStatus(b, h.Address)
	supplied := rpc.View(b, h.Address, codec.Hub().PackSupplied(c.Account()), codec.Hub().UnpackSupplied)
	if err := c.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	b = new(rpc.Batch)
	subscriptions := askSubscriptions(b, h.deployment, summary.Value)
	if err := c.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	audit := subscriptions.audit()
	s := &HubStatus{
		HubSummary: hubSummaryOf(summary.Value), Subscriptions: audit.listed, Problems: []Problem{},
		Supplied: amount.Coins(supplied.Value.Amount), ReclaimAt: amount.Time(supplied.Value.ReclaimAt),
	}
	if s.Closing {
		s.Problems = append(s.Problems, Problem{Kind: ProblemHubClosing, Message: s.warning(head.Value.Time), Remedy: remedy.FundHub})
	}
	if audit.dead && s.Working > 0 {
		s.Problems = append(s.Problems, Problem{Kind: ProblemRemoved, Message: "agents have work, but the chain has no timer or watchdog for them", Remedy: remedy.ReviveHub})
	}
	for _, fault := range audit.faults {
		s.Problems = append(s.Problems, Problem{Kind: ProblemSubscription, Message: fault, Remedy: remedy.Doctor})
	}
	return s, nil
}

// Supply adds the signer's coins to the float, withdraws any notice of the signer's, and revives the subscriptions.
func (h *Hub) Supply(ctx context.Context, value Amount) error {
	if value.Sign() <= 0 {
		return errs.BadInput("the amount must be above 0")
	}
	if err := h.deployment.needPresent("supply the hub"); err != nil {
		return err
	}
	_, err := h.client.Send(ctx, deployment.SupplyCall(h.Address, value))
	return err
}

// Reclaimed is the answer to a request for the float: the coins, or the time at which to ask again.
type Reclaimed struct {
	Hub       common.Address `json:"hub"`
	Amount    Amount         `json:"amount"`
	ReclaimAt time.Time      `json:"reclaim_at,omitzero"`
}

// Reclaim takes back the signer's share of the float. If agents with work depend on it, the first call
// only gives notice, which stops their entries. On the network's default hub, a signer that has supplied nothing
// reclaims from the default hub of the earlier release instead.
func (h *Hub) Reclaim(ctx context.Context) (out Reclaimed, err error) {
	out.Hub = h.Address
	call := Call{Purpose: "reclaim the hub's float", To: &out.Hub, Data: codec.Hub().PackReclaim()}
	receipt, err := h.client.Send(ctx, call)
	if revert, ok := errors.AsType[*RevertError](err); ok && revert.Name == "NothingSupplied" && !h.named && h.deployment.EarlierFactory != (common.Address{}) {
		var earlier *release1.Deployment
		if earlier, err = release1.FromFactory(ctx, h.client.conn, h.deployment.EarlierFactory); err == nil {
			out.Hub = earlier.Hub
			receipt, err = h.client.Send(ctx, call)
		}
	}
	if err != nil {
		return out, err
	}
	for _, notice := range rpc.Events(receipt.Logs, out.Hub, codec.Hub().UnpackNoticeGivenEvent) {
		out.ReclaimAt = amount.Time(notice.ReclaimAt)
	}
	for _, paid := range rpc.Events(receipt.Logs, out.Hub, codec.Hub().UnpackReclaimedEvent) {
		out.Amount = amount.Coins(paid.Amount)
	}
	return out, nil
}

// Revive replaces any subscription that the hub has lost. Anyone may. It sends nothing if that would not work.
func (h *Hub) Revive(ctx context.Context) error {
	if err := h.deployment.needPresent("revive the hub"); err != nil {
		return err
	}
	b := new(rpc.Batch)
	live := rpc.Simulate(b, rpc.Message{From: h.client.Account(), To: &h.Address, Data: codec.Hub().PackRevive()}, codec.Hub().UnpackRevive)
	float := rpc.View(b, h.Address, codec.Hub().PackFloat(), codec.Hub().UnpackFloat)
	if err := h.client.conn.Do(ctx, b); err != nil {
		return err
	}
	if !live.Value {
		return cmp.Or(h.client.checkFloat(h.Address, amount.Coins(float.Value)), error(&RefusedError{Reason: ReasonHubStalled}))
	}
	_, err := h.client.Send(ctx, Call{Purpose: "revive the hub's subscriptions", To: &h.Address, Data: codec.Hub().PackRevive()})
	return err
}

// checkFloat says how much a hub lacks, if its float is too small for agents to open anything.
func (c *Client) checkFloat(hub common.Address, float Amount) error {
	if float.Cmp(openingFloat) >= 0 {
		return nil
	}
	return &ShortfallError{
		Account: hub, Asset: c.network.Coin, Have: float, Need: Float(),
		Purpose: "subscribe", Advice: "it is the hub, and gas credit does not count toward its float", Remedy: remedy.FundHub,
	}
}

// MoveHub moves the agent and its gas credit to another hub in one transaction, and returns the credit moved.
// The move works even if the old hub does not, and the credit then stays there.
func (a *Agent) MoveHub(ctx context.Context, to common.Address) (Amount, error) {
	if err := a.needPresent(ctx, "move the agent"); err != nil {
		return Amount{}, err
	}
	c := a.client
	s, err := a.owned(ctx)
	if err != nil {
		return Amount{}, err
	}
	hub, err := c.Hub(ctx, to)
	if err != nil {
		return Amount{}, err
	}
	if hub.Address == s.state.Hub {
		return Amount{}, errs.BadInput("the agent is already on the hub %s", hub.Address)
	}
	receipt, err := c.Send(ctx, a.call("move to another hub", codec.Agent().PackMoveHub(hub.Address)))
	if err != nil {
		return Amount{}, err
	}
	var moved Amount
	for _, funded := range rpc.Events(receipt.Logs, hub.Address, codec.Hub().UnpackFundedEvent) {
		moved = amount.Coins(funded.Amount)
	}
	return moved, nil
}
