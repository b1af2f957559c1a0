// Command docgen rewrites the tables of keys in a Markdown page from package policy's list.
//
// Each table goes between the lines <!-- NAME: generated --> and <!-- end -->.
package main

import (
	"fmt"
	"log"
	"os"
	"regexp"

	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/policy/rules"
)

var generated = regexp.MustCompile(`(?s)<!-- ([\w ]+): generated -->\n.*?<!-- end -->`)

var tables = map[string]string{
	"keys":        keyTable(policy.Keys()),
	"series keys": keyTable(policy.SeriesKeys()),
	"rule keys":   keyTable(policy.RuleKeys()),
	"variables":   variableTable(),
}

func main() {
	for _, path := range os.Args[1:] {
		page, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		page = generated.ReplaceAllFunc(page, func(old []byte) []byte {
			name := string(generated.FindSubmatch(old)[1])
			if tables[name] == "" {
				log.Fatalf("%s: there is no table of %s", path, name)
			}
			return fmt.Appendf(nil, "<!-- %s: generated -->\n%s<!-- end -->", name, tables[name])
		})
		if err := os.WriteFile(path, page, 0o600); err != nil {
			log.Fatal(err)
		}
	}
}

func variableTable() string {
	text := "| Name | Meaning | Missing when |\n| --- | --- | --- |\n"
	for _, v := range rules.Variables() {
		text += fmt.Sprintf("| `%s` | %s | %s |\n", v.Name, v.Help, v.Missing)
	}
	return text
}

func keyTable(keys []policy.Key) string {
	text := "| Key | Meaning | Default |\n| --- | --- | --- |\n"
	for _, key := range keys {
		if key.Required {
			key.Default = "required"
		}
		text += fmt.Sprintf("| `%s` | %s | %s |\n", key.Name, key.Help, key.Default)
	}
	return text
}
