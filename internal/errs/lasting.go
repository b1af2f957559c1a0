package errs

import (
	"cmp"

	"github.com/vane/vane/sdk/remedy"
)

// holdingSettings are the keys of a policy that cause a reason.
var holdingSettings = map[string]string{
	"gas_limit": "gas_per_day", "window_limit": "per_window", "daily_loss": "max_daily_loss", "drawdown": "max_drawdown",
	"price_limit": "max_price", "cooldown": "cooldown", "open_markets": "max_open", "wide_spread": "max_spread", "too_small": "stake",
}

// LastingRemedy is the owner's next step when a reason, which may have a usual remedy, has kept an agent from trading
// for long. It is never empty. setting is the key of the policy that the step would change, if any.
func LastingRemedy(reason string, usual remedy.Remedy) (next remedy.Remedy, setting string) {
	if key, ok := holdingSettings[reason]; ok {
		return remedy.ChangePolicy, key
	}
	switch reason {
	case "empty_book", "no_fill", "fees_too_high":
		return remedy.ListMarkets, ""
	case "stale_price":
		return remedy.Doctor, ""
	}
	return cmp.Or(usual, remedy.ShowHistory), ""
}
