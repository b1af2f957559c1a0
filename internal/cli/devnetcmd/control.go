package devnetcmd

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/spf13/cobra"
	"github.com/xhit/go-str2duration/v2"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/sdk/devnet"
)

const (
	faultsHint = "`vane devnet faults` lists them"
	// controlTimeout leaves room for a year of a busy chain.
	controlTimeout = time.Hour

	codeNoMethod  = -32601
	codeBadParams = -32602
)

// control calls a method of the running devnet, once: none of them is safe to repeat.
func control(ctx context.Context, a *app.App, result any, method string, params ...any) error {
	ctx, cancel := context.WithTimeout(ctx, controlTimeout)
	defer cancel()
	client, err := rpc.DialContext(ctx, a.Endpoint())
	if err == nil {
		defer client.Close()
		err = client.CallContext(ctx, result, method, params...)
	}
	answer, answered := errors.AsType[rpc.Error](err)
	switch {
	case err == nil:
		return nil
	case !answered:
		return app.Errorf(app.ExitNetwork, "%w", err).Hintf("start it with `vane devnet`")
	case answer.ErrorCode() == codeNoMethod:
		return app.Usagef("the endpoint is not a devnet")
	case answer.ErrorCode() == codeBadParams:
		return app.Usagef("%w", err)
	}
	return err
}

func newAdvance(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "advance DURATION",
		Short:   "Move the clock forward, and run what falls due",
		Example: "vane devnet advance 90s\nvane devnet advance 1d",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			span, err := str2duration.ParseDuration(args[0])
			if err != nil || span <= 0 || span%time.Second != 0 || span > 366*24*time.Hour {
				return app.Usagef("%q is not a duration from 1s to 366d, such as 90s, 5m or 1d", args[0])
			}
			var head struct{ BlockNumber, Timestamp hexutil.Uint64 }
			if err := control(cmd.Context(), a, &head, "devnet_advance", int64(span/time.Second)); err != nil {
				return err
			}
			return a.Result(map[string]uint64{"block": uint64(head.BlockNumber), "time": uint64(head.Timestamp)}, func() {
				a.Printf("Advanced %s to %s, block %d.", ui.Span(span), ui.Time(time.Unix(int64(head.Timestamp), 0)), uint64(head.BlockNumber))
			})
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
			if err := control(cmd.Context(), a, &id, "devnet_snapshot"); err != nil {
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
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			id, err := strconv.ParseUint(args[0], 0, 64)
			if err != nil {
				return app.Usagef("%q is not an id from `vane devnet snapshot`", args[0])
			}
			if err := control(cmd.Context(), a, nil, "devnet_revert", id); err != nil {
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
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeFaults,
		RunE: func(cmd *cobra.Command, args []string) error {
			err := control(cmd.Context(), a, nil, "devnet_fault", args[0])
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
