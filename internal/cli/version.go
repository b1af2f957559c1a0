package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
)

func newVersion(a *app.App) *cobra.Command {
	return app.Offline(&cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: "vane version --json",
		RunE:    func(*cobra.Command, []string) error { return printVersion(a) },
	})
}

func printVersion(a *app.App) error {
	platform := runtime.GOOS + "/" + runtime.GOARCH
	return a.Result(map[string]string{"version": app.Version(), "go": runtime.Version(), "platform": platform}, func() {
		a.Printf("vane %s (%s, %s)", app.Version(), runtime.Version(), platform)
	})
}
