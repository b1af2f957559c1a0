package devnetcmd

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/localnet"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

const faultsHint = "`vane devnet faults` lists them"

func newAdvance(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "advance DURATION",
		Short:   "Move the clock forward, and run what falls due",
		Example: "vane devnet advance 90s\nvane devnet advance 1d",
		Args:    app.Args("DURATION"),
		RunE: func(cmd *cobra.Command, args []string) error {
			span, err := app.Span(args[0])
			if err != nil || time.Duration(span) > 366*24*time.Hour {
				return app.Usagef("%q is not a duration from 1s to 366d, such as 90s, 5m or 1d", args[0])
			}
			head, err := localnet.Advance(cmd.Context(), a, span)
			if err != nil {
				return err
			}
			return a.Result(head, func() { a.Printf("Advanced %s to %s, block %d.", span, ui.Time(head.Time), head.Block) })
		},
	}
}

func newSetBalance(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "set-balance ADDRESS COINS",
		Short:   "Set an account's balance of the native coin",
		Example: "vane devnet set-balance 0x70997970C51812dc3A010C7d01b50e0d17dc79C8 31.99",
		Args:    app.Args("ADDRESS", "COINS"),
		RunE: func(cmd *cobra.Command, args []string) error {
			address, badAddress := vane.ParseAddress(args[0])
			coins, badAmount := vane.ParseAmount(args[1])
			wei, tooFine := coins.Units(18)
			if err := cmp.Or(badAddress, badAmount, tooFine); err != nil {
				return err
			}
			if err := localnet.Control(cmd.Context(), a, nil, "devnet_setBalance", address, (*hexutil.Big)(wei)); err != nil {
				return err
			}
			return a.Result(app.Object{"address": address, "coins": coins}, func() { a.Printf("%s now holds %s coins.", address, coins) })
		},
	}
}

func newSnapshot(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "snapshot",
		Short:   "Remember the chain as it is, and print an id for revert",
		Example: "ID=$(vane devnet snapshot)",
		RunE: func(cmd *cobra.Command, _ []string) error {
			var id hexutil.Uint64
			if err := localnet.Control(cmd.Context(), a, &id, "devnet_snapshot"); err != nil {
				return err
			}
			return a.Result(map[string]uint64{"id": uint64(id)}, func() { a.Printf("%d", uint64(id)) })
		},
	}
}

func newRevert(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "revert ID",
		Short:   "Go back to a snapshot",
		Example: "vane devnet revert $ID",
		Args:    app.Args("ID"),
		RunE: func(cmd *cobra.Command, args []string) error {
			id, err := strconv.ParseUint(args[0], 0, 64)
			if err != nil {
				return app.Usagef("%q is not an id from `vane devnet snapshot`", args[0])
			}
			if err := localnet.Control(cmd.Context(), a, nil, "devnet_revert", id); err != nil {
				return err
			}
			return a.Result(map[string]uint64{"id": id}, func() { a.Printf("Reverted to snapshot %d.", id) })
		},
	}
}

func newFault(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:               "fault NAME[=VALUE]",
		Short:             "Change a fault while the devnet runs",
		Example:           "vane devnet fault drop-wakes=0.5\nvane devnet fault drop-wakes=off",
		Args:              app.Args("NAME[=VALUE]"),
		ValidArgsFunction: completeFaults,
		RunE: func(cmd *cobra.Command, args []string) error {
			err := localnet.Control(cmd.Context(), a, nil, "devnet_fault", args[0])
			if failure, ok := errors.AsType[*app.Error](err); ok && failure.Exit == app.ExitUsage {
				return failure.Hintf(faultsHint)
			}
			if err != nil {
				return err
			}
			return a.Result(map[string]string{"fault": args[0]}, func() { a.Printf("Set %s.", args[0]) })
		},
	}
}

func newFaults(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "faults",
		Short:   "List the faults and switches",
		Example: "vane devnet faults | grep oracle",
		RunE: func(*cobra.Command, []string) error {
			var list []map[string]string
			t := ui.NewTable("FAULT", "EFFECT")
			for _, fault := range devnet.Faults() {
				list = append(list, map[string]string{"name": fault.Name, "value": fault.Value, "effect": fault.Help})
				t.Row(fault.Usage(), fault.Help)
			}
			return a.Result(list, func() { a.Table(t) })
		},
	}
}

func completeFaults(_ *cobra.Command, _ []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	for _, fault := range devnet.Faults() {
		if strings.HasPrefix(fault.Name, typed) {
			names = append(names, cobra.CompletionWithDesc(fault.Name, fault.Help))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
