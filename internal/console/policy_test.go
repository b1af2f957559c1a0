package console_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	policies "github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/test/rig"
	"github.com/vane/vane/test/testworld"
)

// download presses a button, and gives the text of the file that it saves.
func (p *tab) download(button string) string {
	p.t.Helper()
	p.run(`window.saved = undefined;
		URL.createObjectURL = (blob) => void blob.text().then((text) => { window.saved = text; });
		HTMLAnchorElement.prototype.click = function () { if (!this.download) HTMLElement.prototype.click.call(this); }`)
	p.press(button)
	p.until("a file", func() bool { return evaluate[bool](p, "window.saved !== undefined") })
	return evaluate[string](p, "window.saved")
}

func (p *tab) upload(content []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "policy.toml")
	require.NoError(p.t, os.WriteFile(path, content, 0o600))
	p.until("the editor", func() bool { return p.count("dialog [type=file]") == 1 })
	p.do(chromedp.SetUploadFiles(chromedp.CSS("dialog [type=file]"), []string{path}))
}

func TestAnEndedPolicyIsExtendedEditedAndSavedAsTheCommandsFile(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.launch("ended", testworld.Policy(t, "window", "1h", "days", "1"))
	w.Advance(25*time.Hour + time.Minute)
	p, _ := w.connect(agent.Address)
	p.begin("Extend", "stake", "8", "params.side", "down", "series.2", "ETH 15m")
	for _, change := range []string{"stake 5 → 8", "per_window 5 → 8", "params.side up → down", "ETH 15m on 0x", "loses 16 in a window and 50 in 24 hours"} {
		p.shows("dialog", change)
	}
	p.press("Back")
	saved := rig.Must(vane.ParsePolicy([]byte(p.download("Save file"))))
	p.press("Review")
	p.confirm("ends_at 2026-09-02")
	s := w.Status(agent)
	require.Equal(t, vane.StateArmed, s.State)
	require.WithinDuration(t, w.Now().Add(30*24*time.Hour), s.Policy.EndsAt, time.Minute)
	saved.Days, saved.EndsAt = 0, s.Policy.EndsAt
	require.Empty(t, s.Policy.Diff(rig.Must(agent.Review(t.Context(), saved)).Policy))

	t.Log("a change that was opened before another does not undo it")
	p.shows(".timeline", "version 2")
	p.press("Edit policy")
	p.fill("stake", "9")
	require.NoError(t, s.Policy.Set("max_daily_loss", "20"))
	rig.Must(agent.SetPolicy(t.Context(), s.Policy))
	p.press("Review")
	p.shows(dialogAlert, "The policy has changed since you opened it")
}

func TestRulesAreLoadedFromAFileEditedAndShownActing(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.Funded()
	w.NextWindow(time.Minute)
	p, _ := w.connect(agent.Address)
	p.press("Edit policy")
	p.upload([]byte("stake = 5\nsteak = 5\n"))
	p.shows(dialogAlert, `no key "steak"`)
	p.upload(rig.Must(policies.Example("momentum")))
	p.until("the file's text", func() bool { return evaluate[bool](p, `document.querySelector("textarea").value.includes("min_move")`) })
	p.press("Form")
	p.fill("rules.2.when", "up_bid = 1")
	p.press("Review")
	p.shows(dialogAlert, "Rule 2: when, column 8: = is no operator")
	p.fill("rules.2.when", "seconds_left > 60")
	p.fill("max_price", "0.9")
	p.press("Review")
	p.confirm("Publish the rules Set the policy")
	require.Equal(t, "seconds_left > 60", w.Status(agent).Policy.Rules[1].When)

	require.NoError(t, agent.Arm(t.Context()))
	w.NextWindow(time.Minute)
	p.shows(card("Rules"), "buy up not yet 2 at 15s, when seconds_left > 60: buy down yes, in BTC 5m")
	p.shows(calls+":first-child", "(close(4)) · rule 1")
	require.Regexp(t, `Bought [^·]* Down [^·]*· rule 2`, p.text(calls+":first-child"))
}
