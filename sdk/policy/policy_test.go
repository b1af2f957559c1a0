package policy_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/sdk/policy"
)

var now = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)

// written is BTC 5m with a stake of 5, changed by pairs of key and value.
func written(t *testing.T, settings ...string) policy.Policy {
	t.Helper()
	p := policy.New("BTC", 5*time.Minute, amount.Must("5"))
	for i := 0; i < len(settings); i += 2 {
		require.NoError(t, p.Set(settings[i], settings[i+1]))
	}
	return p
}

func resolve(t *testing.T, p policy.Policy, needs policy.Needs) policy.Policy {
	t.Helper()
	resolved, err := policy.Resolve(p, policy.Facts{Needs: needs, CoinsPerDay: new(amount.Must("1.234")), Now: now})
	require.NoError(t, err)
	return resolved.Policy
}

func TestResolveFillsEveryDefaultAndChangesNothingWritten(t *testing.T) {
	p := written(t)
	require.Equal(t, written(t, "strategy", "fixed", "per_window", "5", "max_daily_loss", "50", "max_drawdown", "150", "max_price", "0.6",
		"min_sale_price", "0.01", "max_spread", "0.06", "cooldown", "5s", "max_open", "4", "gas_per_day", "2.47", "ends_at", "2027-01-31"), resolve(t, p, policy.Needs{}))
	require.Equal(t, written(t), p)
	require.Equal(t, amount.Must("3"), written(t, "max_drawdown", "3").WorstCase().Window)
}

func TestAStrategysNeedsMoveOnlyDefaults(t *testing.T) {
	needs := policy.Needs{PerWindow: amount.Must("20")}
	require.Equal(t, amount.Must("20"), resolve(t, written(t), needs).PerWindow)
	require.Equal(t, amount.Must("20"), resolve(t, written(t).WithDefaults(), needs).PerWindow)
	require.Equal(t, amount.Must("7"), resolve(t, written(t, "per_window", "7"), needs).PerWindow)
}

func TestSettingTheStakeMovesNoWrittenLimit(t *testing.T) {
	require.Equal(t, amount.Must("5"), written(t, "per_window", "5", "stake", "8").PerWindow)
}

func TestOnlyALimitAtItsDefaultIsUnpinned(t *testing.T) {
	needs := policy.Needs{PerWindow: amount.Must("20")}
	unpinned := resolve(t, written(t), needs).Unpinned()
	require.Zero(t, unpinned.PerWindow)
	require.Equal(t, amount.Must("50"), unpinned.MaxDailyLoss)
	require.Equal(t, amount.Must("5"), resolve(t, written(t, "per_window", "5"), needs).Unpinned().PerWindow)
}

func TestEveryFieldHasAKey(t *testing.T) {
	for field := range reflect.TypeFor[policy.Policy]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		require.Contains(t, append(policy.KeyNames(), "series", "params", "rules", "-"), name)
	}
}

func TestNoBadValueSwitchesALimitOff(t *testing.T) {
	for _, key := range []string{"stake", "per_window", "max_daily_loss", "max_drawdown", "max_price", "min_sale_price", "max_spread", "max_open", "gas_per_day", "days", "ends_at"} {
		for _, text := range []string{"", "0", "-1", "NaN", "lots", "1e99"} {
			p := written(t)
			require.ErrorContains(t, p.Set(key, text), key, text)
			require.Equal(t, written(t), p)
		}
	}
}

func TestAFileIsReadAsPeopleWriteIt(t *testing.T) {
	want := written(t, "max_price", "0.55", "reserve", "0.100000000000000001", "params.side", "down")
	plain := "stake = 5\nmax_price = 0.55\nreserve = 0.100000000000000001\n[[series]]\nasset = \"BTC\"\nwindow = \"5m\"\n[params]\nside = \"down\"\n"
	for name, text := range map[string]string{
		"plain":   plain,
		"notepad": "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"casual":  "Stake = '5.0'\nmax-price = \".55\"\nreserve = \"0.100000000000000001\"\nasset = \"btc\"\nwindow = \"300s\"\nparams.side = \"down\"",
		"inline":  "stake = 5\nmax_price = 0.55\nreserve = 0.100000000000000001\nseries = [{asset = \"BTC\", window = \"5m\"}]\nparams = {side = \"down\"}",
	} {
		got, err := policy.Parse([]byte(text))
		require.NoError(t, err, name)
		require.Equal(t, want, got, name)
	}
}

func TestAnEndIsADateOrATime(t *testing.T) {
	for _, text := range []string{"2027-03-04", `"2027-03-04"`, "2027-03-04T01:00:00+01:00", "2027-03-04 00:00:00Z"} {
		p, err := policy.Parse([]byte("ends_at = " + text))
		require.NoError(t, err)
		require.Equal(t, time.Date(2027, 3, 4, 0, 0, 0, 0, time.UTC), p.EndsAt)
	}
}

func TestAMistakeInAFileIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"max_dialy_loss = 5":            `did you mean "max_daily_loss"`,
		"drawdown = 5":                  `did you mean "max_drawdown"`,
		"[[series]]\nasest = 'BTC'":     `did you mean "asset"`,
		"[[series]]\nmax_price = 0.5":   "above the first [table]",
		"[series]\nasset = 'BTC'":       "two brackets",
		"stake = 5\nSTAKE = 50":         "given twice",
		"stake = 5\nmax_price = 0,5":    "line 2",
		"stake = [5]":                   "takes one value",
		"[params]\nside = ['up']":       "line 2",
		"ends_at = 2027-03-04T12:00:00": "is not a time",
		"stake = nan":                   "not a number",
		"stake = true":                  "not a number",
		"[stake]\ntext = '5'":           "stake",
		"window = 300":                  "with a unit",
		strings.Repeat("#", 1<<17):      "at most 64 KiB",
	} {
		_, err := policy.Parse([]byte(text))
		require.ErrorIs(t, err, errs.ErrInput, want)
		require.ErrorContains(t, err, want)
	}
}

func TestALookAlikeIsNamedWithItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"# café\nstake =\u00a05":                  "line 2, column 8: U+00A0 (no-break space)",
		"stake\u00a0= 5":                          "line 1, column 6: U+00A0 (no-break space)",
		"\ufeffstake = 5\r\nasset = “BTC”\r\n":    "line 2, column 9: U+201C (left double quotation mark)",
		"asset = \"BTC”\nwindow = \"5m\"":         "line 1, column 13: U+201D (right double quotation mark)",
		"strategy = 'fix\u0435d'":                 "line 1, column 16: U+0435 (cyrillic small letter ie)",
		"strategy = 'café.json'\u200b":            "line 1, column 23: U+200B (zero width space)",
		"[[rules]]\nwhen = '''lead\n> −1 # no'''": "line 3, column 3: U+2212 (minus sign)",
	} {
		_, err := policy.Parse([]byte(text))
		require.ErrorIs(t, err, errs.ErrInput, want)
		require.ErrorContains(t, err, want)
	}

	p, err := policy.Parse([]byte("strategy = \"Données/#1.json\" # l’idée\n[[rules]]\nwhen = 'lead\u00a0> 0'"))
	require.NoError(t, err)
	require.Equal(t, []string{"Données/#1.json", "lead > 0"}, []string{p.Strategy, p.Rules[0].When})
}

// The first release's `vane policy init` wrote this file.
func TestAFileOfTheFirstReleaseKeepsItsSettings(t *testing.T) {
	p, err := policy.Load("testdata/first-release.toml")
	require.NoError(t, err)
	require.NoError(t, p.Validate())
	require.Equal(t, written(t, "strategy", "ladder", "asset", "ETH", "window", "15m", "stake", "2", "min_sale_price", "0.3", "cooldown", "0s",
		"days", "7", "params.levels", "3", "params.look_every", "30s"), p)
}
