package dreamdex

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// faults are the faults in force. The zero value has none.
type faults struct {
	silentOracle, emptyPayouts, lateFinalize bool
	lateOracle                               time.Duration
	outageEnd                                int64
	unanswered, voids, splitPayouts          float64

	foreignVenues, venueChanges                   uint64
	stalledSeries, voidPolicy                     string
	longestWindow, settlementWindow, lateMarkets  time.Duration
	skippedWindows, coarseGrids, fees             float64
	unchained, shortQuestionIDs, referenceMarkets bool

	emptyBooks, widerSpread float64
	bookDepth               uint64
	makerDelay              *time.Duration

	staleFeed, zeroFeed bool

	contracts contractFaults
}

// Faults lists what can be made to go wrong, for [somnia.Chain.AddFaults]. Each can be changed at
// any time, and NAME=off clears it. Those that shape a market apply to markets created afterwards.
// The list can be read from a zero Venue, but not set.
func (v *Venue) Faults() []somnia.Fault {
	all := slices.Concat(v.oracleFaults(), v.creatorFaults(), v.makerFaults(), v.contractFaults())
	for i, fault := range all {
		all[i] = fault.Then(v.applyFaults)
	}
	return all
}

func (v *Venue) oracleFaults() []somnia.Fault {
	f := &v.faults
	var outage time.Duration
	publish := func(s *somnia.System) error {
		feed{v}.publish(s)
		return nil
	}
	return []somnia.Fault{
		somnia.Switch("silent-oracle", "the oracle answers nothing until this is turned off", &f.silentOracle),
		span("oracle-outage", "the oracle answers nothing for this long from now", &outage).Then(func(s *somnia.System) error {
			f.outageEnd = s.Now().Add(outage).Unix()
			return nil
		}),
		span("late-oracle", "every answer comes this much later", &f.lateOracle),
		share("unanswered", "this share of markets is never answered", &f.unanswered),
		share("voids", "the oracle voids this share of markets", &f.voids),
		share("split-payouts", "every market pays this share to Up and the rest to Down, without being void", &f.splitPayouts),
		somnia.Switch("empty-payouts", "an expired market shows as resolved and finalized with payouts [0, 0] until it is answered", &f.emptyPayouts),
		somnia.Switch("late-finalize", "the venue finalizes a market a minute or two after resolving it", &f.lateFinalize),
		somnia.Switch("stale-feed", "the price feed stops updating", &f.staleFeed).Then(publish),
		somnia.Switch("zero-feed", "the price feed reads as zero", &f.zeroFeed).Then(publish),
	}
}

func (v *Venue) creatorFaults() []somnia.Fault {
	f := &v.faults
	return []somnia.Fault{
		count("foreign-venue", "another venue lists 1m and 5m markets, N times over (default 1)", &f.foreignVenues, 100),
		count("new-venue", "markets are listed under another venue id, one for each N (default 1)", &f.venueChanges, 1000),
		span("late-markets", "every market opens this much later in its window", &f.lateMarkets),
		share("skipped-windows", "this share of windows gets no market", &f.skippedWindows),
		{Name: "stalled-series", Value: "ASSET/WINDOW", Help: "one series, such as BTC/5m, lists nothing", Set: v.stall},
		span("longest-window", "no longer window is listed", &f.longestWindow),
		somnia.Switch("unchained", "a window's line is never the close of the one before", &f.unchained),
		somnia.Switch("short-question-ids", "question ids leave out the chain and the adapter", &f.shortQuestionIDs),
		somnia.Switch("reference-markets", "markets log a strike of 0, and their question ids are counters", &f.referenceMarkets),
		span("settlement-window", "how long a market must wait before anyone may void it (5m when off)", &f.settlementWindow),
		clearable(somnia.Choice("void-policy", "a void pays half (0) or the closing mid (2)", &f.voidPolicy, "0", "2"), &f.voidPolicy),
		share("fees", "the maker, taker and settlement fees are each this share", &f.fees),
		share("coarse-grids", "this share of markets has a tick and lot of 0.01 and a minimum of 1", &f.coarseGrids),
	}
}

func (v *Venue) makerFaults() []somnia.Fault {
	f := &v.faults
	var delay time.Duration
	makerDelay := somnia.Span("maker-delay", "the house maker arrives this long after each market opens", &delay)
	return []somnia.Fault{
		share("empty-books", "the house maker stays out of this share of markets", &f.emptyBooks),
		share("wider-spread", "the house maker's spread is wider by this much, half on each side", &f.widerSpread),
		count("book-depth", "the house maker quotes N times its usual sizes", &f.bookDepth, 1_000_000),
		clearable(makerDelay.Then(func(*somnia.System) error {
			f.makerDelay = &delay
			return nil
		}), &f.makerDelay),
	}
}

func (v *Venue) stall(_ *somnia.System, value string) error {
	names := v.Series()
	for _, name := range names {
		if strings.EqualFold(value, name) {
			v.faults.stalledSeries = name
			return nil
		}
	}
	if value != "off" {
		return fmt.Errorf("want one of %s, got %q", strings.Join(names, ", "), value)
	}
	v.faults.stalledSeries = ""
	return nil
}

// applyFaults makes a change of faults take effect at once.
func (v *Venue) applyFaults(s *somnia.System) error {
	v.applyContractFaults()
	v.scheduleTick(v.source.nextDue(s.Now().Unix()))
	return nil
}

// clearable lets "off" put a fault's setting back to its zero value.
func clearable[T any](fault somnia.Fault, setting *T) somnia.Fault {
	set := fault.Set
	fault.Set = func(s *somnia.System, value string) error {
		if value != "off" {
			return set(s, value)
		}
		*setting = *new(T)
		return nil
	}
	return fault
}

func share(name, help string, p *float64) somnia.Fault {
	return clearable(somnia.Share(name, help, p), p)
}

func span(name, help string, p *time.Duration) somnia.Fault {
	return clearable(somnia.Span(name, help, p), p)
}

// count makes a fault whose value is a whole number up to most, and 1 when it is left out.
func count(name, help string, p *uint64, most uint64) somnia.Fault {
	return clearable(somnia.Fault{Name: name, Value: "N", Help: help, Set: func(_ *somnia.System, value string) error {
		n, err := strconv.ParseUint(cmp.Or(value, "1"), 10, 64)
		if err != nil || n > most {
			return fmt.Errorf("want a whole number from 0 to %d, got %q", most, value)
		}
		*p = n
		return nil
	}}, p)
}
