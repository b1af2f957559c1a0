package gateway

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	vane "github.com/vane/vane/sdk"
)

// noArguments is the input of a tool that takes none.
type noArguments struct{}

// scalar is an argument that may be written as a number or as text. It keeps the digits as they were
// sent, so that no amount passes through a float.
type scalar struct {
	text  string
	given bool
}

func (s *scalar) UnmarshalJSON(data []byte) error {
	s.text, s.given = unquote(data), !isEmpty(data)
	// Programs write some numbers as 300.0 or 1e-05. A huge exponent is left for the reader to refuse.
	if number, err := decimal.NewFromString(s.text); err == nil && max(number.Exponent(), -number.Exponent()) <= maxExponent {
		s.text = number.String()
	}
	return nil
}

const maxExponent = 40

func (s scalar) MarshalText() ([]byte, error) { return []byte(s.text), nil }

// reader reads a tool's arguments, and keeps the first refusal. An argument that was not given reads as zero.
type reader struct{ failure *failure }

func (r *reader) refuse(reason, format string, args ...any) {
	r.failure = cmp.Or(r.failure, refuse(reason, format, args...))
}

func (r *reader) err() error {
	if r.failure == nil {
		return nil
	}
	return r.failure
}

var wordStart = regexp.MustCompile(`[A-Z]`)

// code writes an argument's name as reasons do: targetDollarAmount as target_dollar_amount.
func code(name string) string { return strings.ToLower(wordStart.ReplaceAllString(name, "_$0")) }

func (r *reader) invalid(name string, s scalar, want string) {
	r.refuse("invalid_"+code(name), "%s must be %s, not %.40q", name, want, s.text)
}

func (r *reader) require(name string, given bool) {
	if !given {
		r.refuse(code(name)+"_required", "%s is required", name)
	}
}

func (r *reader) whole(name string, s scalar, least, most uint64) uint64 {
	n, err := strconv.ParseUint(s.text, 10, 64)
	if s.given && (err != nil || n < least || n > most) {
		r.invalid(name, s, "a whole number from "+strconv.FormatUint(least, 10)+" to "+strconv.FormatUint(most, 10))
		return 0
	}
	return n
}

// seconds reads a span of up to a year, which may be zero.
func (r *reader) seconds(name string, s scalar, byDefault int64) int64 {
	if !s.given {
		return byDefault
	}
	return int64(r.whole(name, s, 0, secondsInYear))
}

const (
	secondsInYear = 365 * 24 * 60 * 60
	// maxID is the largest id that the contracts hold.
	maxID = 1<<40 - 1
)

// maxAmount is far above any real order, and far below what the contracts can count.
var maxAmount = vane.MustAmount("1000000000")

// amount refuses more digits than the token has, rather than round them away.
func (r *reader) amount(name string, s scalar, decimals uint8) vane.Amount {
	amount, err := vane.ParseAmount(s.text)
	if err == nil {
		_, err = amount.Units(decimals)
	}
	if s.given && (err != nil || amount.IsZero() || amount.Cmp(maxAmount) > 0) {
		r.invalid(name, s, "a decimal above 0 and at most "+maxAmount.String()+", with up to "+strconv.Itoa(int(decimals))+" places")
	}
	return amount
}

// dollars allows commas only between thousands, since "1,5" could mean one and a half or fifteen.
var dollars = regexp.MustCompile(`(?i)^\$?\s*([1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|[\d.]+)\s*(?:\$|t?usd(?:c|so)?|dollars?|bucks?)?$`)

// cash is amount, for text such as "$1,000.50" or "5 bucks" too.
func (r *reader) cash(name string, s scalar, decimals uint8) vane.Amount {
	if match := dollars.FindStringSubmatch(s.text); match != nil {
		s.text = strings.ReplaceAll(match[1], ",", "")
	}
	return r.amount(name, s, decimals)
}

func (r *reader) price(name string, s scalar) vane.Price {
	price, err := vane.ParsePrice(s.text)
	if s.given && err != nil {
		r.invalid(name, s, "a decimal above 0 and below 1, with up to 6 places")
	}
	return price
}

func (r *reader) address(name, text string) common.Address {
	address, err := vane.ParseAddress(strings.TrimSpace(text))
	if text != "" && err != nil {
		r.refuse("invalid_"+code(name), "%s must be 0x and 40 hex digits, in one case or with a valid checksum", name)
	}
	return address
}

func (r *reader) text(name, text string, most int) string {
	if utf8.RuneCountInString(text) > most {
		r.refuse("invalid_"+code(name), "%s may have up to %d characters", name, most)
	}
	return text
}

// market reads an id in decimal, or in hex as the venue's own tools write it.
func (r *reader) market(s scalar) uint64 {
	if digits, ok := strings.CutPrefix(s.text, "0x"); ok {
		if id, err := strconv.ParseUint(digits, 16, 64); err == nil {
			s.text = strconv.FormatUint(id, 10)
		}
	}
	return r.whole("market_id", s, 1, maxID)
}

var (
	spanPattern = regexp.MustCompile(`(?i)^(\d{1,7})[\s-]*(?:(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:(?:ou)?rs?)?|(d)(?:ays?)?)?$`)
	spanUnits   = map[string]time.Duration{"": time.Second, "s": time.Second, "m": time.Minute, "h": time.Hour, "d": 24 * time.Hour}
)

// window reads 300, "300s", "5m" or "5 minutes".
func (r *reader) window(s scalar) vane.Duration {
	if match := spanPattern.FindStringSubmatch(s.text); match != nil {
		count, _ := strconv.ParseInt(match[1], 10, 64) // the pattern has checked it
		unit := spanUnits[strings.ToLower(strings.Join(match[2:], ""))]
		if count > 0 && count*int64(unit.Seconds()) <= secondsInYear {
			return vane.Duration(time.Duration(count) * unit)
		}
	}
	if s.given {
		r.refuse("window_unrecognized", `window_seconds must be a length such as 300, "5m" or "1 hour", not %.40q`, s.text)
	}
	return 0
}

// synonyms maps each word of each list to the list's key.
func synonyms[T comparable](lists map[T]string) map[string]T {
	words := map[string]T{}
	for meaning, list := range lists {
		for word := range strings.FieldsSeq(list) {
			words[word] = meaning
		}
	}
	return words
}

var (
	// An order takes only the plain words: a sale of "short" could mean either side.
	plainSides = synonyms(map[vane.Side]string{vane.Up: "yes up", vane.Down: "no down"})
	looseSides = synonyms(map[vane.Side]string{
		vane.Up:   "yes up long higher above rise bull bullish call",
		vane.Down: "no down short lower below fall bear bearish put",
	})
	tickers = synonyms(map[string]string{"BTC": "btc bitcoin xbt btc-usd btcusd", "ETH": "eth ether ethereum eth-usd ethusd"})

	directions = map[vane.Side]string{vane.Up: "YES", vane.Down: "NO"}
)

func normal(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

func (r *reader) side(word string, words map[string]vane.Side, reason string) vane.Side {
	r.require("direction", normal(word) != "")
	side, ok := words[normal(word)]
	if !ok {
		r.refuse(reason, "direction must mean YES (up) or NO (down), and %.40q does not", word)
	}
	return side
}

// ticker gives an asset's usual name. Whether it can be traded is for the policy to say.
func ticker(word string) string {
	return cmp.Or(tickers[normal(word)], strings.ToUpper(normal(word)))
}
