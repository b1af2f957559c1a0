// Package strategycmd starts a forge project for a strategy in Solidity.
package strategycmd

//go:generate go run ./gensolady ../../../node_modules/solady solady.gen.txt

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/tools/txtar"

	"github.com/vane/vane/contracts"
	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/errs"
)

var (
	//go:embed all:template
	template embed.FS
	//go:embed solady.gen.txt
	solady []byte
)

// New returns `vane strategy`.
func New(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "strategy",
		GroupID: app.GroupMore,
		Short:   "Start a strategy of your own in Solidity",
		Example: "vane strategy new mine",
	}
	cmd.AddCommand(app.Offline(&cobra.Command{
		Use:   "new DIR",
		Short: "Write a forge project with a strategy, a test and a policy file",
		Long: `Write a forge project with a strategy, a test and a policy file, into a new or empty directory.
It holds every source that it imports, so it needs only forge and solc 0.8.30.
For a strategy with no Solidity, see vane policy init --example.`,
		Example: "vane strategy new mine\nforge test --root mine\nvane backtest --policy mine/policy.toml",
		Args:    app.Args("DIR"),
		RunE: func(_ *cobra.Command, args []string) error {
			dir, err := app.NotEmpty(args[0])
			if err != nil {
				return app.Usagef("DIR: %v", err)
			}
			if err := writeProject(dir); err != nil {
				return err
			}
			source, policy := filepath.Join(dir, "src", "MyStrategy.sol"), filepath.Join(dir, "policy.toml")
			return a.Result(app.Object{"directory": dir, "source": source, "policy": policy}, func() {
				a.Printf("Wrote a forge project. The strategy is %s.", source)
				a.Printf("Build and test it with `forge test --root %s`, then run `vane backtest --policy %s`.", dir, policy)
			})
		},
	}))
	return cmd
}

func writeProject(dir string) error {
	switch entries, err := os.ReadDir(dir); {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return app.Usagef("cannot write the project: %v", err)
	case len(entries) > 0:
		return app.Usagef("%s is not empty, and nothing in it was changed", dir).Hintf("name a new directory")
	}
	for path, files := range map[string]fs.FS{
		".":          errs.Must(fs.Sub(template, "template")),
		"lib/vane":   contracts.StrategyKit,
		"lib/solady": errs.Must(txtar.FS(txtar.Parse(solady))),
	} {
		if err := os.CopyFS(filepath.Join(dir, path), files); err != nil {
			return app.Usagef("cannot write the project: %v", err)
		}
	}
	return nil
}
