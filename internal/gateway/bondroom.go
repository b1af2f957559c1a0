package gateway

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// bondRoom is what the wallet's bond has left for new actions, and how that can grow.
type bondRoom struct {
	bond bonds.Bond
	tier bonds.Tier
	// nextRelease is how long until the first open action's review ends, or zero.
	nextRelease time.Duration
}

func (o *operator) bondRoom(ctx context.Context) (*bondRoom, error) {
	gate, err := o.cachedGate(ctx, o.wallet.Agent, common.Address{})
	if err != nil {
		return nil, err
	}
	overview, err := gate.Overview(ctx, 0)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(overview.Identities, func(identity bonds.Identity) bool { return identity.Address == o.wallet.Address })
	if i < 0 {
		return nil, fmt.Errorf("%s is not admitted", o.wallet.Address)
	}
	identity := overview.Identities[i]
	var reviewEnds []time.Time
	for _, action := range overview.Open {
		if action.BondID == identity.Bond.ID {
			reviewEnds = append(reviewEnds, action.ReviewEndsAt)
		}
	}
	return &bondRoom{identity.Bond, overview.Terms.Tiers[identity.Tier-1], untilFirst(reviewEnds, overview.Time)}, nil
}

// advice suggests a top-up only if the tier's cap allows one, and if that would help.
func (r *bondRoom) advice(code bonds.Code) string {
	switch {
	case code == bonds.TooManyOpenActions:
		return "get_reputation shows the bond"
	case r.tier.Uncapped:
		return "risk less, or add to the bond with lock_bond"
	case r.bond.Amount.Cmp(r.tier.Cap) < 0:
		return fmt.Sprintf("risk less, or add up to %s to the bond with lock_bond", r.tier.Cap.Sub(r.bond.Amount))
	}
	return fmt.Sprintf("the bond is at its tier's cap of %s and cannot be topped up, so risk less or wait for a review to end", r.tier.Cap)
}

// isFull says whether open actions hold so much of a bond that an order of the policy's stake does not fit. For a
// bond that is too small ever to hold one, the measure is an order of 1.
func isFull(bond bonds.Bond, stake vane.Amount) bool {
	fits := func(exposure, in vane.Amount) bool { return exposure.Times(6).Cmp(in.Times(5)) <= 0 } // a hold is 1.2 times the exposure
	if !fits(stake, bond.Amount) {
		stake = vane.MustAmount("1")
	}
	return !fits(stake, bond.Free)
}
