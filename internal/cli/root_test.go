package cli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
)

func commands(parent *cobra.Command) (all []*cobra.Command) {
	for _, cmd := range parent.Commands() {
		if cmd.Name() != "completion" {
			all = append(append(all, cmd), commands(cmd)...)
		}
	}
	return all
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	for _, cmd := range commands(cli.NewRoot(app.New(&ui.Streams{}, nil))) {
		var help strings.Builder
		args := strings.Fields(cmd.CommandPath() + " --help")[1:]
		require.Zero(t, cli.Run(t.Context(), &ui.Streams{Out: &help, Err: &help}, args))
		assert.Contains(t, help.String(), "--json", cmd.CommandPath())
		assert.Contains(t, cmd.Example, cmd.CommandPath())
	}
}

func TestTheReferenceListsEveryCommand(t *testing.T) {
	reference, err := os.ReadFile("../../docs/cli.md")
	require.NoError(t, err)
	for _, cmd := range cli.NewRoot(app.New(&ui.Streams{}, nil)).Commands() {
		assert.Regexp(t, "`(vane )?"+cmd.Name()+"[ `]", string(reference))
	}
}
