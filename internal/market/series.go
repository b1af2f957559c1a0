package market

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
)

// MaxWindow is the longest window that the contracts accept.
const MaxWindow = amount.Duration(30 * amount.Day)

// Ticker matches the name of an asset.
var Ticker = regexp.MustCompile(`^[A-Z0-9]{1,8}$`)

// Series is the markets of one venue, asset and length.
type Series struct {
	// Venue may be left zero while the network has just one.
	Venue  common.Hash     `json:"venue,omitzero"`
	Asset  string          `json:"asset"`
	Window amount.Duration `json:"window"`
	// Creator, if set, narrows the series to one creator's markets.
	Creator common.Address `json:"creator,omitzero"`
}

// String gives the asset and the window, as in "BTC 5m".
func (s Series) String() string { return s.Asset + " " + s.Window.String() }

// Includes reports whether a market belongs to the series. A field left zero matches anything.
func (s Series) Includes(m Market) bool {
	return cmp.Or(s.Venue, m.Venue) == m.Venue && cmp.Or(s.Creator, m.Creator) == m.Creator &&
		strings.EqualFold(cmp.Or(s.Asset, m.Asset), m.Asset) && cmp.Or(s.Window, m.Window) == m.Window
}
