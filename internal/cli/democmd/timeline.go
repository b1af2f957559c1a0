package democmd

import (
	"fmt"
	"slices"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// openingWakes are shown whatever they did.
const openingWakes = 3

// milestone is something that the demo waits to see.
type milestone struct {
	name string
	is   func(vane.Entry) bool
}

var milestones = []milestone{
	{"a fill", isFill}, {"a lapsed order, reclaimed", isReclaim}, {"a win, redeemed", isWin}, {"a loss", isLoss}, {"a refusal by the policy", isRefusal},
}

func isFill(e vane.Entry) bool    { return e.Kind == vane.EntryBought }
func isReclaim(e vane.Entry) bool { return e.Kind == vane.EntryReclaimed && e.Quantity.Sign() > 0 }
func isWin(e vane.Entry) bool     { return e.Kind == vane.EntrySettled && e.Result.Sign() > 0 }
func isLoss(e vane.Entry) bool    { return e.Kind == vane.EntrySettled && e.Result.Sign() < 0 }
func isRefusal(e vane.Entry) bool {
	return e.Kind == vane.EntryRefused && e.Reason == vane.ReasonDailyLoss
}

// byOwner reports whether only the owner can have caused an entry.
func byOwner(e vane.Entry) bool {
	return slices.Contains([]vane.EntryKind{vane.EntryPolicySet, vane.EntryDeposited, vane.EntryArmed, vane.EntryDisarmed, vane.EntryWithdrawn}, e.Kind)
}

func count(entries []vane.Entry, is func(vane.Entry) bool) (n int) {
	for _, e := range entries {
		if is(e) {
			n++
		}
	}
	return n
}

// transactions groups entries by the transaction that wrote them, and leaves out the gas charges.
func transactions(entries []vane.Entry) (groups [][]vane.Entry) {
	for _, e := range entries {
		switch last := len(groups) - 1; {
		case e.Kind == vane.EntryGas:
		case last >= 0 && groups[last][0].Transaction == e.Transaction:
			groups[last] = append(groups[last], e)
		default:
			groups = append(groups, []vane.Entry{e})
		}
	}
	return groups
}

// printTimeline shows what the owner did, the opening wakes, and each wake that first reached a
// milestone. It sums up the wakes in between.
func printTimeline(a *app.App, entries []vane.Entry) {
	t := ui.NewTable("TIME (UTC)", "BY", "MARKET", "EVENT")
	left, wakes := slices.Clone(milestones), 0
	var passed [][]vane.Entry
	sumUp := func() {
		if all := slices.Concat(passed...); len(all) > 0 {
			t.Row("", "", "", fmt.Sprintf("... %s: %d filled, %d won, %d lost, %d reclaimed", ui.Count(len(passed), "more wake"),
				count(all, isFill), count(all, isWin), count(all, isLoss), count(all, isReclaim)))
		}
		passed = nil
	}
	for _, group := range transactions(entries) {
		by := "owner"
		if !slices.ContainsFunc(group, byOwner) {
			by = "wake"
			wakes++
			first := slices.ContainsFunc(left, func(m milestone) bool { return slices.ContainsFunc(group, m.is) })
			if wakes > openingWakes && !first {
				passed = append(passed, group)
				continue
			}
		}
		sumUp()
		when := group[0].Time.UTC().Format("Jan 02 15:04:05")
		for _, e := range group {
			market, text := "", e.String()
			if e.Market != 0 {
				market = fmt.Sprint(e.Market)
			}
			if i := slices.IndexFunc(left, func(m milestone) bool { return m.is(e) }); i >= 0 {
				text += "  <- " + left[i].name
				left = slices.Delete(left, i, i+1)
			}
			t.Row(when, by, market, text)
			when, by = "", ""
		}
	}
	sumUp()
	a.Table(t)
}
