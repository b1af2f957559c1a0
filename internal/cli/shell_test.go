package cli_test

import (
	"context"
	"encoding/csv"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

// shell runs command lines against a world, with settings of its own. Each is a new client, as a new process is.
type shell struct{ *testworld.World }

func newShell(t *testing.T, options devnet.Options) shell {
	return shellIn(testworld.NewQuoted(t, options))
}

func shellIn(w *testworld.World) shell {
	w.Setenv("VANE_HOME", w.TempDir())
	w.Setenv("ETH_RPC_URL", w.Node.URL)
	return shell{w}
}

// try returns a command line's exit code, and all that it printed.
func (s shell) try(ctx context.Context, line string) (code int, output string) {
	var out strings.Builder
	code = cli.Run(ctx, &ui.Streams{Out: &out, Err: &out}, strings.Fields(line))
	return code, out.String()
}

// exits wants a command line to end with a code, and returns its data and its remarks.
func (s shell) exits(code int, format string, args ...any) (data, remarks string) {
	s.Helper()
	var out, errs strings.Builder
	line := fmt.Sprintf(format, args...)
	require.Equal(s, code, cli.Run(s.Context(), &ui.Streams{Out: &out, Err: &errs}, strings.Fields(line)), "%s: %s%s", line, &out, &errs)
	return out.String(), errs.String()
}

// vane wants a command line to succeed, and returns all that it printed.
func (s shell) vane(format string, args ...any) string {
	s.Helper()
	data, remarks := s.exits(0, format, args...)
	return data + remarks
}

// rows reads a command's CSV by its header.
func (s shell) rows(format string, args ...any) (rows []map[string]string) {
	s.Helper()
	data, _ := s.exits(0, format, args...)
	records, err := csv.NewReader(strings.NewReader(data)).ReadAll()
	require.NoError(s, err)
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, name := range records[0] {
			row[name] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// interrupt runs a command, and stops it as soon as its nth transaction has reached the chain, or just before.
func (s shell) interrupt(line string, nth int64, delivered bool) {
	s.Helper()
	ctx, cancel := context.WithCancel(s.Context())
	defer cancel()
	var sends atomic.Int64
	s.Node.Answer(func(calls []testworld.Call, forward func() []testworld.Reply) []testworld.Reply {
		if !testworld.Has(calls, "eth_sendRawTransaction") || sends.Add(1) < nth {
			return forward()
		}
		if delivered {
			forward()
		}
		cancel()
		return nil
	})
	defer s.Node.Restore()
	code, output := s.try(ctx, line)
	require.NotZero(s, code, output)
}
