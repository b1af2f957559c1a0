package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/vane/vane/internal/advice"
	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
	"github.com/vane/vane/sdk/remedy"
)

// A refusal of the SDK's ends with something that the model can do: call a tool, wait for a stated time, or pass
// a command on to the agent's owner.

// nextSteps are the gateway's own, by reason. They take the place of the SDK's remedies.
var nextSteps = map[string]string{
	reasonNotOperator:           "get_wallet_balance gives the command with which the owner appoints it",
	"insufficient_gas":          "tell the agent's owner to send the wallet coins; get_wallet_balance shows when it has enough",
	"market_id_required":        "list_markets gives each market's id",
	"market_not_found":          "list_markets shows the open markets",
	"not_held":                  "get_position shows what the agent holds",
	"too_many_orders":           "get_position lists them for cancel_order",
	"opposite_order":            "get_position lists it for cancel_order",
	string(bonds.BondNotActive): "call lock_bond, unless get_reputation shows that it was slashed",
}

// addNextStep completes the refusal f, whose cause is err. If the chain cannot be read for that, f is left without a time to wait.
func (c *call) addNextStep(ctx context.Context, f *failure, err error) {
	fallback := "list_markets shows the prices, and get_status the limits and how much of each is used"
	switch {
	case errors.Is(err, vane.ErrInput):
		fallback = "" // its text says what to change
	case bonds.CodeOf(err) != "":
		fallback = "get_reputation shows the bond and its terms"
	}
	step, wait := cmp.Or(nextSteps[f.Reason], fallback), time.Duration(0)
	if c.account != nil {
		if o, failed := c.operator(ctx); failed == nil {
			step, wait = o.nextStep(ctx, err, cmp.Or(nextSteps[f.Reason], advice.ForError(err, o.wallet.Agent.Hex(), c.advice), fallback))
		}
	}
	f.Detail = errs.WithStep(f.Detail, step)
	if wait > 0 {
		f.RetryAfterSeconds = int64(math.Ceil(wait.Seconds()))
		f.Detail += fmt.Sprintf("; there will be room in %d s", f.RetryAfterSeconds)
	}
}

// advice phrases a remedy for the model. A command for the owner names the network, since the owner's default may differ.
func (g *gateway) advice(r remedy.Remedy, target advice.Target) string {
	target.Network = g.chain.Network().Name
	return advice.Tool(r, target)
}

// nextStep finds how long a refusal will last, if time alone will lift it, and may replace its usual step.
func (o *operator) nextStep(ctx context.Context, err error, usual string) (step string, wait time.Duration) {
	if refused, ok := errors.AsType[*vane.RefusedError](err); ok {
		return usual, o.waitForLimit(ctx, refused)
	}
	refused, ok := errors.AsType[*bonds.Error](err)
	switch {
	case !ok:
	case refused.Code == bonds.InsufficientBondCapacity, refused.Code == bonds.TooManyOpenActions:
		if room, err := o.bondRoom(ctx); err == nil {
			return room.advice(refused.Code), room.nextRelease
		}
	case !refused.RetryAt.IsZero():
		if head, err := o.chain.Head(ctx); err == nil {
			return usual, refused.RetryAt.Sub(head.Time)
		}
	}
	return usual, 0
}

// waitForLimit is how long until a limit of the policy has more room, or zero if that is not known.
func (o *operator) waitForLimit(ctx context.Context, refused *vane.RefusedError) time.Duration {
	switch refused.Reason {
	case vane.ReasonCooldown:
		return time.Duration(refused.Room.Decimal().IntPart()) * time.Second
	case vane.ReasonWindowLimit, vane.ReasonOpenMarkets, vane.ReasonGasLimit:
	default:
		return 0
	}
	status, err := o.agent.Status(ctx)
	if err != nil {
		return 0
	}
	var moments []time.Time
	for _, w := range status.Windows {
		if refused.Reason == vane.ReasonWindowLimit && !w.Used.IsZero() && w.Used.Add(refused.Room) == refused.Limit {
			moments = append(moments, w.Expiry)
		}
	}
	for _, p := range status.Open {
		if refused.Reason == vane.ReasonOpenMarkets {
			moments = append(moments, p.DueAt)
		}
	}
	if day := 24 * time.Hour; refused.Reason == vane.ReasonGasLimit {
		moments = append(moments, status.Time.Truncate(day).Add(day))
	}
	return untilFirst(moments, status.Time)
}

// untilFirst is the time until the earliest of some moments that is still to come, or zero.
func untilFirst(moments []time.Time, now time.Time) (wait time.Duration) {
	for _, moment := range moments {
		if left := moment.Sub(now); left > 0 {
			wait = min(cmp.Or(wait, left), left)
		}
	}
	return wait
}
