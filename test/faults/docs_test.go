package faults

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/vane/vane/test/rig"
)

func TestTheSecurityPageNamesOnlyTestsThatExist(t *testing.T) {
	names := func(pattern string, files ...string) (found []string) {
		for _, file := range files {
			for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(rig.Must(os.ReadFile(file)), -1) {
				found = append(found, string(match[1]))
			}
		}
		return found
	}
	sources := slices.Concat(rig.Must(filepath.Glob("*_test.go")), rig.Must(filepath.Glob("../contracts/invariant/*.sol")))
	named := names("`((?:Test|check)\\w+)`", "../../docs/security.md")
	assert.NotEmpty(t, named)
	assert.Subset(t, names(`func(?:tion)? (\w+)\(`, sources...), named)
}
