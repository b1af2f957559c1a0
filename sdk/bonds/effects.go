package bonds

import (
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
)

// Effects is what one transaction settled, and whom it banned or unbanned. An operator's own calls can do both.
type Effects struct {
	Settled []Settlement `json:"settled"`
	Bans    []Ban        `json:"bans"`
}

// Settlement is the end of an action. A slash has the verdict Malicious.
type Settlement struct {
	ActionID  uint64      `json:"action_id"`
	Verdict   Verdict     `json:"verdict"`
	Forfeited vane.Amount `json:"forfeited"`
}

// Ban is a change in an identity's ban, by the owner or at its third malicious action.
type Ban struct {
	BondID uint64 `json:"bond_id"`
	Banned bool   `json:"banned"`
}

// Effects reads a receipt, such as one given to [vane.OnReceipt]. It makes no request.
func (g *Gate) Effects(receipt *vane.Receipt) (effects Effects) {
	for _, e := range rpc.Events(receipt.Logs, g.terms.Contract, codec.Bonds().UnpackSettledEvent) {
		effects.Settled = append(effects.Settled, Settlement{e.ActionId.Uint64(), verdicts[e.Verdict], g.cash(e.Forfeited)})
	}
	for _, e := range rpc.Events(receipt.Logs, g.terms.Contract, codec.Bonds().UnpackBanSetEvent) {
		effects.Bans = append(effects.Bans, Ban{e.BondId.Uint64(), e.Banned})
	}
	return effects
}
