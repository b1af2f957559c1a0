package policy

import (
	"embed"
	"strings"

	"github.com/vane/vane/internal/errs"
)

//go:embed examples/*.toml
var examples embed.FS

// ExampleNames lists the examples of rules.
func ExampleNames() (names []string) {
	for _, file := range errs.Must(examples.ReadDir("examples")) {
		names = append(names, strings.TrimSuffix(file.Name(), ".toml"))
	}
	return names
}

// Example returns a commented policy file with rules. None of them is claimed to make money.
func Example(name string) ([]byte, error) {
	file, err := examples.ReadFile("examples/" + name + ".toml")
	if err != nil {
		return nil, errs.UnknownName("example", name, ExampleNames())
	}
	return file, nil
}
