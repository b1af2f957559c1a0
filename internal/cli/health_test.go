package cli_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/advice"
	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

var suggested = regexp.MustCompile("`vane ([^`]+)`")

// follow runs the first command that a text suggests, with a value in place of N.
func (s shell) follow(text, value string) {
	s.Helper()
	match := suggested.FindStringSubmatch(text)
	require.NotNil(s, match, text)
	s.vane("%s", strings.Replace(match[1]+" ", " N ", " "+value+" ", 1))
}

func (s shell) problem(kind vane.ProblemKind) string {
	s.Helper()
	s.exits(6, "status --check")
	problems := outcome[vane.Status](s, "status").Problems
	require.Len(s, problems, 1)
	require.Equal(s, kind, problems[0].Kind)
	return problems[0].Message
}

func TestAnAgentThatIsHeldUpFailsTheCheckUntilThePrintedRemedyIsTaken(t *testing.T) {
	for _, c := range []struct {
		want     string
		settings []string
		fault    string
		// value stands for N in the remedy. Without one the cause is outside, and the fault is lifted.
		value string
	}{
		{"--max-daily-loss N", []string{"max_daily_loss", "5", "params.side", "down"}, "split-payouts=1", "500"},
		{"--max-price N", []string{"max_price", "0.02"}, "", "0.95"},
		{"--max-spread N", []string{"max_spread", "0.001"}, "", "0.5"},
		{"--gas-per-day N", []string{"gas_per_day", "0.001"}, "", "50"},
		{"vane markets", nil, "empty-books=1", ""},
		{"vane doctor", []string{"strategy", "oracle"}, "stale-feed", ""},
	} {
		t.Run(c.want, func(t *testing.T) {
			s := newShell(t, devnet.Options{Faults: strings.Fields(c.fault)})
			agent := s.Armed(append([]string{"max_price", "0.95"}, c.settings...)...)
			s.Advance(55 * time.Minute)
			s.vane("status --check")
			s.Advance(25 * time.Minute)
			message := s.problem(vane.ProblemNotTrading)
			require.Contains(t, message, c.want)
			before := s.Status(agent).Fills
			if c.value == "" {
				s.Fault(strings.Split(c.fault, "=")[0] + "=off")
			} else {
				s.follow(message, c.value)
			}
			s.Advance(3 * testworld.Window)
			s.vane("status --check")
			require.True(t, s.Status(agent).Fills > before || s.Status(agent).ReasonCode == vane.ReasonNoEdge)
		})
	}
}

func TestWhatTheOwnerOrTheStrategyChoseIsHealthy(t *testing.T) {
	s := newShell(t, devnet.Options{})
	s.Launch("choosy", testworld.Policy(t, "strategy", "oracle", "params.edge", "0.5", "params.max_edge", "0.6", "max_spread", "1"), "50", "20")
	s.Launch("manual", testworld.Policy(t, "strategy", "none"), "50", "20")
	s.Launch("hourly", testworld.Policy(t, "window", "1h", "max_price", "0.02"), "50", "20") // three windows are not twelve
	s.Funded("days", "1")
	s.Advance(3 * time.Hour)
	s.vane("watch --once")
}

func TestTheEndDateIsWarnedOfAndThenFailsTheCheck(t *testing.T) {
	s := newShell(t, devnet.Options{})
	s.Armed("strategy", "none", "days", "3")
	skip := func(d time.Duration) { s.Chain().Skip(d); s.Advance(testworld.Window) }
	skip(47 * time.Hour)
	s.vane("status --check")
	skip(2 * time.Hour)
	s.problem(vane.ProblemEnding)
	skip(36 * time.Hour)
	s.follow(s.problem(vane.ProblemEnded), "30")
	s.vane("status --check")
}

func TestADisarmedAgentIsToldEachStepThatArmingNeeds(t *testing.T) {
	s := newShell(t, devnet.Options{Faults: []string{"split-payouts=1"}})
	agent := s.Armed("params.side", "down", "max_price", "0.95", "max_drawdown", "5", "days", "1")
	s.Advance(4 * testworld.Window)
	require.Equal(t, vane.StateHalted, s.Status(agent).State)
	s.vane("disarm")
	s.vane("withdraw --gas all")
	s.Chain().Skip(25 * time.Hour)
	s.Advance(testworld.Window)
	for _, step := range []string{"vane resume", "--days N", "--gas N", "vane arm"} {
		reason := outcome[vane.Status](s, "status").Reason
		require.Contains(t, reason, step)
		s.follow(reason, "5")
	}
	require.Equal(t, vane.StateArmed, s.Status(agent).State)
}

func TestEachLimitThatHoldsAnAgentBackIsNamed(t *testing.T) {
	var settings []string
	for _, name := range bindings.Enums.Reason {
		if _, setting := errs.LastingRemedy(name, ""); setting != "" {
			settings = append(settings, setting)
		}
	}
	require.ElementsMatch(t, settings,
		[]string{"gas_per_day", "per_window", "max_daily_loss", "max_drawdown", "max_price", "cooldown", "max_open", "max_spread", "stake"})
}

// Each command that any remedy suggests must at least exist, with the flags that it is given.
func TestEveryRemedyNamesARealCommandAndEveryReasonHasOne(t *testing.T) {
	var texts []string
	for _, r := range advice.Remedies() {
		texts = append(texts, advice.Command(r, advice.Target{Agent: "x"}))
	}
	for _, name := range bindings.Enums.Reason[1:] {
		problems := []vane.Problem{{}}
		problems[0].Remedy, problems[0].Setting = errs.LastingRemedy(name, vane.Reason(name).Remedy())
		advice.AddToProblems(problems, advice.Target{Agent: "x"}, advice.Command)
		assert.Regexp(t, suggested, problems[0].Message, name)
		texts = append(texts, problems[0].Message)
	}
	for _, match := range suggested.FindAllStringSubmatch(strings.Join(texts, " "), -1) {
		cmd, rest, err := cli.NewRoot(app.New(&ui.Streams{}, nil)).Find(strings.Fields(match[1]))
		require.NoError(t, err)
		assert.False(t, cmd.HasSubCommands() && len(rest) > 0 && !strings.HasPrefix(rest[0], "--"), match[0])
		for _, word := range rest {
			if name, isFlag := strings.CutPrefix(word, "--"); isFlag {
				assert.True(t, cmd.Flag(name) != nil && app.Accepts(cmd, cmd.Flag(name)), match[0])
			}
		}
	}
}
