package app

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	vane "github.com/vane/vane/sdk"
)

// DemoName names the agent that `vane demo --network` makes at a block. An agent cannot be deleted, so commands
// pass over agents with such names when they choose one by default.
func DemoName(block uint64) string { return fmt.Sprint("demo-", block) }

var demoName = regexp.MustCompile(`^demo-\d+$`)

// choose calls find with the agent's name or address. If that is ambiguous only because of the demo's agents, it calls
// find again with the other one's.
func choose[T any](ctx context.Context, client *vane.Client, owner common.Address, ref string,
	find func(context.Context, common.Address, string) (T, error),
) (T, error) {
	found, err := find(ctx, owner, ref)
	if ref != "" || !errors.Is(err, vane.ErrAmbiguous) {
		return found, err
	}
	agents, listErr := client.Agents(ctx, owner)
	agents = slices.DeleteFunc(agents, func(agent *vane.Agent) bool { return demoName.MatchString(agent.Name) })
	// An agent that has been migrated has the name of the one that it replaced.
	if listErr != nil || len(agents) == 0 || slices.ContainsFunc(agents, func(agent *vane.Agent) bool { return agent.Name != agents[0].Name }) {
		return found, err
	}
	return find(ctx, owner, agents[0].Name)
}
