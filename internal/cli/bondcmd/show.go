package bondcmd

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/sdk/bonds"
)

const pageSize = 20

func (g *group) newTerms() *cobra.Command {
	return &cobra.Command{
		Use:     "terms",
		Short:   "Show what locking a bond accepts",
		Example: "vane bond terms --agent $AGENT",
		RunE: g.reading(func(_ context.Context, gate *bonds.Gate, _ []string) error {
			return g.Result(gate.Terms(), func() {
				g.showTerms(gate.Terms())
				g.Remarkf(trust)
			})
		}),
	}
}

func (g *group) showTerms(terms bonds.Terms) {
	t := ui.NewTable()
	if terms.ReplacedBy == 0 {
		t.Rowf("Terms", "%d, in force", terms.ID)
	} else {
		t.Rowf("Terms", "%d, replaced by %d", terms.ID, terms.ReplacedBy)
	}
	t.Row("Agent", terms.Agent)
	t.Row("Owner", terms.Owner)
	t.Row("Contract", terms.Contract)
	for _, resolver := range terms.Resolvers {
		t.Row("Resolver", resolver)
	}
	t.Rowf("Review", "%s, which for an order starts at its market's expiry", terms.ReviewPeriod)
	if terms.SlashUnjudged {
		t.Row("Unjudged", "an order is released, but a declared action is SLASHED")
	} else {
		t.Row("Unjudged", "an action is released")
	}
	for i, tier := range terms.Tiers {
		text := "a bond of up to " + tier.Cap.String()
		if tier.Uncapped {
			text = "a bond of any size"
		}
		if i > 0 {
			text += fmt.Sprintf(", after %d successes with an exposure of %s or more, judged by %s",
				tier.Successes, terms.QualifyingExposure, ui.Count(int(tier.Resolvers), "resolver"))
		}
		t.Row(fmt.Sprint("Tier ", i+1), text)
	}
	g.Table(t)
}

func (g *group) newStatus() *cobra.Command {
	return &cobra.Command{
		Use:     "status",
		Short:   "Show each operator's bond, tier and score",
		Example: "vane bond status",
		RunE: g.reading(func(ctx context.Context, gate *bonds.Gate, _ []string) error {
			o, err := gate.Overview(ctx, pageSize)
			if err != nil {
				return err
			}
			return g.Result(o, func() { g.showStatus(o) })
		}),
	}
}

func (g *group) showStatus(o *bonds.Overview) {
	t := ui.NewTable("OPERATOR", "NAME", "TIER", "SCORE", "BOND", "AMOUNT", "FREE", "FORFEITED", "OPEN", "REVIEWS END")
	for _, identity := range o.Identities {
		bond, state := identity.Bond, string(identity.Bond.Status)
		if identity.Banned {
			state += ", banned"
		}
		last := bond.LockedUntil
		for _, a := range o.Open {
			if a.BondID == bond.ID && a.ReviewEndsAt.After(last) {
				last = a.ReviewEndsAt
			}
		}
		t.Row(identity.Address, cmp.Or(identity.Name, "-"), identity.Tier, identity.Score, state, bond.Amount, bond.Free,
			identity.Stats.Forfeited, bond.OpenActions, when(last, o.Time))
	}
	if len(o.Identities) == 0 {
		g.Remarkf("Nobody is admitted under terms %d: the owner can run `vane bond admit ADDRESS`.", o.Terms.ID)
	} else {
		g.Table(t)
	}
	g.remarkOwed(o.Owed)
	if !o.Appointed {
		g.Remarkf("The owner has dismissed %s, so no order can go through it until `vane operator add` appoints it again.", o.Terms.Contract)
	}
	if len(o.OtherTerms) > 0 {
		g.Remarkf("These are terms %d. --terms ID shows the others: %s.", o.Terms.ID, list(o.OtherTerms))
	}
}

func (g *group) newActions() *cobra.Command {
	var open bool
	var p page
	cmd := &cobra.Command{
		Use:     "actions",
		Short:   "List bonded actions and their votes, newest first",
		Example: "vane bond actions --agent $AGENT --open",
		RunE: g.reading(func(ctx context.Context, gate *bonds.Gate, _ []string) error {
			actions, err := listActions(ctx, gate, open, p)
			if err != nil {
				return err
			}
			return g.Result(actions, func() { g.showActions(actions) })
		}),
	}
	p.register(cmd)
	cmd.Flags().BoolVar(&open, "open", false, "list all that are open, and no others")
	cmd.MarkFlagsMutuallyExclusive("open", "limit")
	cmd.MarkFlagsMutuallyExclusive("open", "skip")
	return cmd
}

func listActions(ctx context.Context, gate *bonds.Gate, open bool, p page) ([]bonds.Action, error) {
	if !open {
		return gate.Actions(ctx, p.skip, p.limit)
	}
	o, err := gate.Overview(ctx, 0)
	if err != nil {
		return nil, err
	}
	return o.Open, nil
}

func (g *group) showActions(actions []bonds.Action) {
	if len(actions) == 0 {
		g.Remarkf("There are no such actions.")
		return
	}
	t := ui.NewTable("ID", "OPERATOR", "ACTION", "HOLD", "HARM", "VOTES", "STATUS", "FORFEITED")
	for _, a := range actions {
		harm, status := "-", string(a.Status)
		if a.Order != nil && a.Order.Harm != nil {
			harm = a.Order.Harm.String()
		}
		switch {
		case a.Due != "":
			status = fmt.Sprint("due as ", a.Due)
		case a.Status == bonds.Undecided && a.MaliciousVotes >= bonds.VotesToSlash:
			status = "malicious, awaiting its market"
		case a.Status == bonds.Undecided:
			status = "open until " + ui.Time(a.ReviewEndsAt)
		}
		t.Row(a.ID, short(a.Operator), describe(a), a.Hold, harm, votes(a), status, a.Forfeited)
	}
	g.Table(t)
}

func describe(a bonds.Action) string {
	switch a.Kind {
	case bonds.KindOrder:
		o := a.Order
		return fmt.Sprintf("%s %s %s for %s in market %d", a.Type, o.Quantity, cmp.Or(string(o.Side), "sets"), o.Cash, o.Market)
	case bonds.KindPosition:
		return fmt.Sprintf("%s on question %d", a.Side, a.Question)
	}
	return fmt.Sprintf("declared %q", a.Type)
}

func votes(a bonds.Action) string {
	counts := map[bonds.Verdict]int{}
	for _, vote := range a.Votes {
		counts[vote.Verdict]++
	}
	var parts []string
	for _, verdict := range []bonds.Verdict{bonds.Malicious, bonds.Failed, bonds.Success} {
		if counts[verdict] > 0 {
			parts = append(parts, fmt.Sprint(counts[verdict], " ", verdict))
		}
	}
	return cmp.Or(list(parts), "-")
}

// page is the flags that choose part of a list.
type page struct{ skip, limit int }

func (p *page) register(cmd *cobra.Command) {
	cmd.Flags().IntVar(&p.limit, "limit", pageSize, fmt.Sprintf("list at most `N`, up to %d", bonds.MaxPage))
	cmd.Flags().IntVar(&p.skip, "skip", 0, "leave out the newest `N`")
}

func when(moment, now time.Time) string {
	if moment.IsZero() {
		return "-"
	}
	return ui.Relative(moment, now)
}

func short(address common.Address) string { return address.Hex()[:10] + "…" }

func list[T any](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, ", ")
}
