// Package saved holds the files that users of earlier releases have on disk, for tests that open them.
package saved

import (
	"embed"
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

//go:embed release1
var files embed.FS

// Release1Seed is the seed that the saved chain must be opened with.
const Release1Seed = 1

// Release1 copies release 1's files to a new directory, and returns it. release1/make.sh shows what they hold:
//
//   - chain.gz has three armed agents of test account 0, each with an open position. They are named fixed, ladder and
//     manual. The last has account 1 as an operator, and account 2 as a bonded one with a bond of 50.
//   - gateway.db, with master.key and token, has one account, whose wallet has placed an order for manual.
func Release1(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	release, err := fs.Sub(files, "release1")
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(dir, release))
	return dir
}
