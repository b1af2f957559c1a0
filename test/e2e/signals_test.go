//go:build unix

package e2e_test

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

func TestADevnetSavesItsStateThroughRepeatedSignals(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT} {
		t.Run(signal.String(), func(t *testing.T) {
			state := filepath.Join(t.TempDir(), "chain.gz")
			cmd := exec.CommandContext(t.Context(), "vane", "devnet", "--manual", "--port", "0", "--json", "--state", state)
			output, err := cmd.StdoutPipe()
			require.NoError(t, err)
			require.NoError(t, cmd.Start())
			var ready struct {
				URL string `json:"rpc_url"`
			}
			require.NoError(t, json.NewDecoder(output).Decode(&ready))
			client, err := rpc.Dial(ready.URL)
			require.NoError(t, err)
			require.NoError(t, client.Call(nil, "devnet_advance", 3600))

			go func() {
				for cmd.Process.Signal(signal) == nil {
					time.Sleep(time.Millisecond)
				}
			}()
			_ = cmd.Wait() // a signal that comes after the save may kill it

			reopened, err := devnet.New(devnet.Options{StateFile: state})
			require.NoError(t, err)
			require.True(t, reopened.Now().After(somnia.DefaultGenesis.Add(time.Hour)))
		})
	}
}
