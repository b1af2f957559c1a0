// Package market describes DreamDEX's markets and order books. It does no I/O.
// Package vane exports its types under the same names.
package market

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

// LineDecimals is the scale of a market's line and of the price feed.
const LineDecimals = 18

// Pair is an asset's name in the price feed and in a market's question.
func Pair(asset string) string { return asset + "/USDC" }

// Side is the outcome that a contract pays on.
type Side string

// The two sides.
const (
	Up   Side = "up"
	Down Side = "down"
)

// Sides is in the order of the contracts' enum.
var Sides = bindings.Members[Side](bindings.Enums.Side, nil)

// ParseSide reads "up" or "down", in any case.
func ParseSide(text string) (Side, error) { return errs.Choice("side", text, Sides) }

// Market is one window of a series.
type Market struct {
	ID      uint64         `json:"id"`
	Venue   common.Hash    `json:"venue"`
	Creator common.Address `json:"creator"`
	// Asset is empty if the chain no longer shows it. It is never guessed.
	Asset  string          `json:"asset"`
	Window amount.Duration `json:"window"`
	Start  time.Time       `json:"start"`
	Expiry time.Time       `json:"expiry"`
	// SecondsLeft is by the chain's clock.
	SecondsLeft int64 `json:"seconds_left"`
	// Line is the price that the asset must reach for Up to win. It is zero unless the question id proves it.
	Line    amount.Amount  `json:"line"`
	Address common.Address `json:"address"`
	// Pool serves other markets once this one has ended.
	Pool common.Address `json:"pool"`
	// Book is nil if the pool could not be read.
	Book *Book `json:"book"`
}

// Describe lists the venues and series of some markets, which are in the order of their venues.
func Describe(markets []Market) string {
	if len(markets) == 0 {
		return "no venue has an open market"
	}
	var venues []string
	for len(markets) > 0 {
		id := markets[0].Venue
		var series []string
		for ; len(markets) > 0 && markets[0].Venue == id; markets = markets[1:] {
			series = append(series, cmp.Or(markets[0].Asset, "(unknown)")+" "+markets[0].Window.String())
		}
		venues = append(venues, fmt.Sprintf("venue %s lists %s", id, strings.Join(slices.Compact(series), ", ")))
	}
	return strings.Join(venues, "; ")
}
