// Package layers holds the Go packages to the layers that docs/architecture.md draws.
package layers

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
)

const module = "github.com/vane/vane/"

// layers maps each path in the manual's table to the number of its layer.
type layers map[string]string

func readLayers(t *testing.T) layers {
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs/architecture.md"))
	require.NoError(t, err)
	found := layers{}
	for _, row := range regexp.MustCompile(`(?m)^\| (\d)\. .*$`).FindAllStringSubmatch(string(page), -1) {
		for _, path := range regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(row[0], -1) {
			found[path[1]] = row[1]
		}
	}
	return found
}

// of gives the layer of a package, or of the nearest folder above it that the table lists with a final slash.
func (l layers) of(pkg string) string {
	if layer, listed := l[pkg]; listed {
		return layer
	}
	for dir := pkg; dir != "."; dir = filepath.ToSlash(filepath.Dir(dir)) {
		if layer, listed := l[dir+"/"]; listed {
			return layer
		}
	}
	return ""
}

// imports lists what each of the project's packages imports of the others, leaving out its tests.
func imports(t *testing.T) map[string][]string {
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Dir = testenv.Root(t)
	output, err := list.Output()
	require.NoError(t, err)
	found := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		var paths []string
		for path := range strings.FieldsSeq(line) {
			if own, ok := strings.CutPrefix(path, module); ok {
				paths = append(paths, own)
			}
		}
		found[paths[0]] = paths[1:]
	}
	require.NotEmpty(t, found["sdk"])
	return found
}

func TestNoImportRunsAgainstTheLayers(t *testing.T) {
	drawn := readLayers(t)
	for pkg, imported := range imports(t) {
		if !assert.NotEmpty(t, drawn.of(pkg), "docs/architecture.md puts %s in no layer", pkg) {
			continue
		}
		for _, other := range imported {
			assert.LessOrEqual(t, drawn.of(other), drawn.of(pkg), "%s imports %s, which is in a higher layer", pkg, other)
			assert.False(t, isCommand(pkg) && isCommand(other), "the command package %s imports %s", pkg, other)
		}
	}
}

func isCommand(pkg string) bool {
	return strings.HasPrefix(pkg, "internal/cli/") && strings.HasSuffix(pkg, "cmd")
}
