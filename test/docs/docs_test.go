// Package docs holds the manual to the code: its links lead somewhere, and the tests that it names exist.
package docs

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const root = "../.."

func pages(t *testing.T) (found []string) {
	for _, pattern := range []string{"*.md", "docs/*.md", "deploy/*.md"} {
		files, err := filepath.Glob(filepath.Join(root, pattern))
		require.NoError(t, err)
		found = append(found, files...)
	}
	require.NotEmpty(t, found)
	return found
}

// captures returns the first group of every match in a file.
func captures(t *testing.T, pattern *regexp.Regexp, file string) (found []string) {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	for _, match := range pattern.FindAllSubmatch(text, -1) {
		found = append(found, string(match[1]))
	}
	return found
}

func TestEveryRelativeLinkLeadsToAFile(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]+)(?:#[^)]*)?\)`)
	for _, page := range pages(t) {
		for _, target := range captures(t, link, page) {
			_, err := os.Stat(filepath.Join(filepath.Dir(page), target))
			assert.NoError(t, err, "linked from %s", page)
		}
	}
}

func TestPagesNameOnlyTestsThatExist(t *testing.T) {
	declaration := regexp.MustCompile(`func(?:tion)? (\w+)\(`)
	var declared []string
	for _, dir := range []string{"internal", "sdk", "test"} {
		require.NoError(t, filepath.WalkDir(filepath.Join(root, dir), func(path string, _ fs.DirEntry, err error) error {
			if ext := filepath.Ext(path); ext == ".go" || ext == ".sol" {
				declared = append(declared, captures(t, declaration, path)...)
			}
			return err
		}))
	}
	mention := regexp.MustCompile("`((?:Test[A-Z]|test_|check[A-Z])\\w+)`")
	for _, page := range pages(t) {
		for _, name := range captures(t, mention, page) {
			assert.True(t, slices.Contains(declared, name), "%s names %s", page, name)
		}
	}
}
