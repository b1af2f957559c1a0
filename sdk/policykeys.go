package vane

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

// key is one setting of a T, as it is written in a policy file or on a command line.
type key[T any] struct {
	name, help string
	// get gives the empty string for a value that is not set.
	get func(*T) string
	set func(*T, string) error
}

func field[T any, V comparable](name, help string, at func(*T) *V, parse func(string) (V, error)) key[T] {
	return key[T]{name, help, func(t *T) string {
		var unset V
		if *at(t) == unset {
			return ""
		}
		if when, ok := any(*at(t)).(time.Time); ok {
			return amount.Stamp(when)
		}
		return fmt.Sprint(*at(t))
	}, func(t *T, text string) error {
		value, err := parse(strings.TrimSpace(text))
		if err != nil {
			return errs.BadInput("%s: %v", name, err)
		}
		*at(t) = value
		return nil
	}}
}

var policyKeys = []key[Policy]{
	field("stake", "Cash for one window. The loss limits default to multiples of it.",
		func(p *Policy) *Amount { return &p.Stake }, parsePositive),
	field("strategy", "A strategy's name, its address, or the path of a forge artifact. With none, only people trade.",
		func(p *Policy) *string { return &p.Strategy }, parseWord),
	field("per_window", "The most at risk in one window of one series. Default: the stake, or 4 stakes with roll on.",
		func(p *Policy) *Amount { return &p.PerWindow }, parsePositive),
	field("max_daily_loss", "The most lost in any 24 hours, with all that is open counted as lost. Default: 10 stakes.",
		func(p *Policy) *Amount { return &p.MaxDailyLoss }, parsePositive),
	field("max_drawdown", "The fall from the best result that halts the agent until `vane resume`. Default: 30 stakes.",
		func(p *Policy) *Amount { return &p.MaxDrawdown }, parsePositive),
	field("max_price", "The most to pay for a contract, which pays 1 if it wins.",
		func(p *Policy) *Price { return &p.MaxPrice }, ParsePrice),
	field("min_sale_price", "The least to accept for one. Default: 1 - max_price, or 0.01 for ladder.",
		func(p *Policy) *Price { return &p.MinSalePrice }, ParsePrice),
	field("reserve", "Cash that is never spent.",
		func(p *Policy) *Amount { return &p.Reserve }, ParseAmount),
	field("cooldown", "The time between entries.",
		func(p *Policy) **Duration { return &p.Cooldown }, func(text string) (*Duration, error) {
			d, err := ParseDuration(text)
			return &d, err
		}),
	field("max_open", "The most markets held at once, up to 8.",
		func(p *Policy) *int { return &p.MaxOpen }, parseCount),
	field("gas_per_day", "Coins of gas after which entries stop for the UTC day. Default: twice the estimate.",
		func(p *Policy) *Amount { return &p.GasPerDay }, parsePositive),
	field("days", "How long entries go on, from when the policy is set.",
		func(p *Policy) *int { return &p.Days }, parseCount),
	field("ends_at", "When entries stop, in place of days.",
		func(p *Policy) *time.Time { return &p.EndsAt }, parseTime),
}

var seriesKeys = []key[Series]{
	field("asset", "", func(s *Series) *string { return &s.Asset }, func(text string) (string, error) {
		return parseWord(strings.ToUpper(text))
	}),
	field("window", "", func(s *Series) *Duration { return &s.Window }, ParseDuration),
	field("venue", "", func(s *Series) *common.Hash { return &s.Venue }, ParseVenue),
	field("creator", "", func(s *Series) *common.Address { return &s.Creator }, ParseAddress),
}

func keyNames[T any](keys []key[T]) (names []string) {
	for _, k := range keys {
		names = append(names, k.name)
	}
	return names
}

// PolicyKeys lists the keys that [Policy.Set] takes, apart from params.NAME.
func PolicyKeys() []string { return append(keyNames(policyKeys), keyNames(seriesKeys)...) }

// normalKey lets a key be written as a flag is, or in capitals.
func normalKey(name string) string { return strings.ReplaceAll(strings.ToLower(name), "-", "_") }

// Set changes one setting from its text, as a flag or a file gives it. A limit of zero is refused.
//
// The key params.NAME sets a parameter of the strategy. Changing the strategy drops the old one's
// parameters, so set it first. The keys of a series apply to every series. A limit for one window that
// equalled the stake follows it.
func (p *Policy) Set(name, text string) error {
	name = normalKey(name)
	next := p.Clone()
	if err := next.set(name, text); err != nil {
		return err
	}
	switch name {
	case "stake":
		if !p.Stake.IsZero() && p.PerWindow == p.Stake {
			next.PerWindow = next.Stake
		}
	case "strategy":
		if !strings.EqualFold(next.Strategy, p.WithDefaults().Strategy) {
			next.Params = nil
		}
	case "days":
		next.EndsAt = time.Time{}
	case "ends_at":
		next.Days = 0
	}
	*p = next
	return nil
}

func (p *Policy) set(name, text string) error {
	if parameter, ok := strings.CutPrefix(name, "params."); ok {
		value, err := parseWord(strings.TrimSpace(text))
		if err != nil {
			return errs.BadInput("parameter %s: %v", parameter, err)
		}
		if p.Params == nil {
			p.Params = map[string]string{}
		}
		p.Params[parameter] = value
		return nil
	}
	if i := slices.Index(keyNames(policyKeys), name); i >= 0 {
		return policyKeys[i].set(p, text)
	}
	if !slices.Contains(keyNames(seriesKeys), name) {
		return errs.UnknownName("key", name, append(PolicyKeys(), "series", "params"))
	}
	if len(p.Series) == 0 {
		p.Series = make([]Series, 1)
	}
	for i := range p.Series {
		if err := setSeries(&p.Series[i], name, text); err != nil {
			return err
		}
	}
	return nil
}

func setSeries(s *Series, name, text string) error {
	if i := slices.Index(keyNames(seriesKeys), name); i >= 0 {
		return seriesKeys[i].set(s, text)
	}
	if slices.Contains(keyNames(policyKeys), name) {
		return errs.BadInput("%s does not belong to a series: put it above the first [table]", name)
	}
	return errs.UnknownName("key of a series", name, keyNames(seriesKeys))
}

// ParseVenue reads a venue's id.
func ParseVenue(text string) (id common.Hash, err error) {
	if id.UnmarshalText([]byte(text)) != nil || id == (common.Hash{}) {
		return common.Hash{}, errs.BadInput("%.70q is not a venue id: give 0x and 64 hex digits, as `vane markets` shows", text)
	}
	return id, nil
}

func parseWord(text string) (string, error) {
	if text == "" {
		return "", errs.BadInput("it is empty")
	}
	return text, nil
}

func parsePositive(text string) (Amount, error) {
	a, err := ParseAmount(text)
	if err == nil && a.IsZero() {
		err = errs.BadInput("it must be above 0; zero never means unlimited")
	}
	return a, err
}

func parseCount(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, errs.BadInput("%.50q is not a whole number above 0", text)
	}
	return n, nil
}

func parseTime(text string) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if t, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil && t.Unix() > 0 {
			return t.UTC(), nil
		}
	}
	return time.Time{}, errs.BadInput("%.50q is not a time: write 2027-03-31 or 2027-03-31T12:00:00Z", text)
}
