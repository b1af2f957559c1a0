package backtest

import (
	"fmt"
	"math"
	"slices"
	"time"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest/prices"
	"github.com/vane/vane/sdk/devnet/dreamdex"
)

const (
	recordedNotice = "The order books are recorded. Orders paid the recorded prices, but nobody reacted to them, " +
		"so live fills may be worse. A past result does not predict a live one."
	// gasSurprise is how many times its estimate a strategy's gas must be for the report to say so.
	gasSurprise = 1.5
	// gasSamples is the fewest windows over which gas is worth comparing, since the first ones fill new storage.
	gasSamples = 24
)

// noteSource says where the markets came from, and what that leaves in doubt.
func (s *Session) noteSource(r *Report) {
	switch {
	case s.live:
		r.Prices, r.Notice = SourceLive, recordedNotice
	case s.options.Tape != nil:
		r.Prices, r.Notice = SourceTape, recordedNotice
	case s.paths != nil:
		r.Prices = SourceFile
		s.noteFiles(r)
	default:
		r.Prices = SourceGenerated
	}
	if r.SimulatedBooks = !s.replays(); r.SimulatedBooks {
		r.AssumedSpread, r.Notice = simulatedNotice(s.net.Venue().Spread(), r.Profile, time.Duration(s.options.Policy.Series[0].Window))
	}
	for _, c := range r.Coverage {
		if c.Windows > 0 && c.Mean < 0.5 {
			r.note("The books of %s begin about %s into a window and cover %s of it. At other times the agent saw an empty book.", c.Series, c.FirstBook, percent(c.Mean))
		}
	}
}

func simulatedNotice(model dreamdex.SpreadModel, profile string, window time.Duration) (spread float64, notice string) {
	spread = math.Round(1000*model.At(0.5, window)) / 1000
	basis := "It is fitted to a few reported quotes, and extrapolated to the rest of a window. Mainnet's is several times wider."
	if model.Widens {
		basis = "It widens towards expiry. It is fitted to the last minute of real windows, and extrapolated before the last minute."
	}
	return spread, fmt.Sprintf("The order books are simulated, so this shows costs and cannot show an edge. "+
		"The spread assumed is %s's: %.3f at even odds as a window opens. %s", profile, spread, basis)
}

func (s *Session) noteFiles(r *Report) {
	r.Columns = map[string]prices.Columns{}
	assets := s.options.assets()
	for _, asset := range assets {
		history, prefix := s.options.history(asset), ""
		if len(assets) > 1 {
			prefix = asset + ": "
		}
		r.Columns[asset], r.Gaps = history.Columns, append(r.Gaps, history.Gaps...)
		r.drawsSeconds = r.drawsSeconds || history.Interval > time.Second
		for _, note := range history.Notes {
			r.note("%s%s", prefix, note)
		}
		if available := history.End().Sub(history.Start()); s.options.Span > available {
			r.note("%sThe file holds only %s of prices.", prefix, vane.Duration(available))
		}
		if slices.ContainsFunc(s.options.Policy.Series, func(s vane.Series) bool { return s.Asset == asset && time.Duration(s.Window) < history.Interval }) {
			r.note("%sThe prices are %s apart, which is more than a window, so most winners were drawn from the seed.", prefix, vane.Duration(history.Interval))
		}
		if scale := s.paths.scale(asset); scale != 1 {
			r.note("%sThe strategy saw the file's prices multiplied by %v, to fit the venue's steps of a quarter of a cent.", prefix, scale)
		}
	}
}

// noteLimits says where the policy, armed as it is, would not do what the run did or what its owner expects.
func (s *Session) noteLimits(r *Report, planned setup) {
	if ends := s.options.Policy.WithDefaults().Days; ends != 0 && r.Days > float64(ends) {
		r.note("Armed as it is, the policy ends after day %d. The run went on past that.", ends)
	}
	if r.StrategyError != "" {
		r.note("The strategy reverted, the last time with: %s", r.StrategyError)
	}
	if r.OpenPositions > 0 {
		r.note("Still open, and in no result: %s.", plural(r.OpenPositions, "position"))
	}
	satOut := r.SatOut[vane.ReasonGasLimit]
	if r.Windows <= satOut || r.Windows < gasSamples && satOut == 0 {
		return
	}
	unhindered := r.CoinsPerDay.Float() * float64(r.Windows) / float64(r.Windows-satOut)
	if unhindered < gasSurprise*planned.CoinsPerDay.Float() {
		return
	}
	effect := fmt.Sprintf("gas_per_day is %s", planned.GasPerDay)
	if satOut > 0 {
		effect += fmt.Sprintf(", so the agent sat out %d of %d windows", satOut, r.Windows)
	}
	r.note("The strategy uses about %.1f coins of gas a day, and declares work for %.1f. Its %s. To allow twice its use, set gas_per_day = %.0f.",
		unhindered, planned.CoinsPerDay.Float(), effect, math.Ceil(2*unhindered))
}
