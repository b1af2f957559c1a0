package statuscmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// NewVenues returns `vane venues`.
func NewVenues(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "venues",
		GroupID: app.GroupRead,
		Short:   "Compare the live venues by their recent markets, quotes and fills",
		Long: `Compare the live venues by their markets, quotes and fills of the last 30 minutes, the busiest first.
Anyone may open a venue and fake its activity, so also check its id in the DreamDEX app before you choose it.`,
		Example: "vane venues --network mainnet",
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, err := a.Client()
			if err != nil {
				return err
			}
			venues, err := client.Venues(cmd.Context())
			if err != nil {
				return err
			}
			return a.Result(venues, func() { printVenues(a, venues) })
		},
	}
}

func printVenues(a *app.App, venues []vane.VenueActivity) {
	span := ui.Span(vane.ActivitySpan)
	if len(venues) == 0 {
		a.Remarkf("No venue has had an open market in the last %s.", span)
	}
	for i, v := range venues {
		if i > 0 {
			a.Printf("")
		}
		quotes := fmt.Sprintf("in %d of %d open markets", v.Quoted, v.Open)
		if v.Spread != 0 {
			quotes += fmt.Sprintf(", with a median spread of %s", v.Spread)
		}
		t := ui.NewTable()
		t.Row("Venue", v.ID)
		for _, creator := range v.Creators {
			t.Row("Creator", creator)
		}
		t.Row("Series", strings.Join(v.Series, ", "))
		t.Rowf("Markets", "%d in the last %s", v.Markets, span)
		t.Row("Quotes", quotes)
		t.Rowf("Fills", "%d in the last %s, for %s contracts", v.Fills, span, v.Volume)
		a.Table(t)
	}
}
