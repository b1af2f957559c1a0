// Package testenv finds what tests need from outside the Go module.
package testenv

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Root is the project's root directory.
func Root(t *testing.T) string {
	t.Helper()
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	require.NoError(t, err)
	return filepath.Dir(string(goMod))
}

// Need returns a path given relative to the root. If nothing is there, it skips the test, or
// fails it when CI is true.
func Need(t *testing.T, path string) string {
	t.Helper()
	full := filepath.Join(Root(t), path)
	if _, err := os.Stat(full); err != nil {
		missing(t, path)
	}
	return full
}

// Program is Need for a program on the PATH.
func Program(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, name)
	}
	return path
}

func missing(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is missing, and CI may skip no test", what)
	}
	t.Skipf("%s is missing", what)
}

// Capture decodes a JSON file of data captured from Somnia.
func Capture(t *testing.T, name string, into any) {
	t.Helper()
	data, err := os.ReadFile(Need(t, "../shared/captured/somnia/"+name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, into))
}
