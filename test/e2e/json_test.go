package e2e_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// json PATH OP VALUE checks the last output, which must be one JSON value. OP is ==, !=, <, <=, > or >=,
// or -> to set the variable VALUE. `json has PATH...` checks that keys are there.
//
// A path is keys and indexes joined by dots. # counts a list, key=value filters one, and sum:key adds
// up its members' key. A VALUE such as 1+2.5+-3 is a sum.
func cmdJSON(ts *testscript.TestScript, _ bool, args []string) {
	decoder := json.NewDecoder(strings.NewReader(ts.ReadFile("stdout")))
	decoder.UseNumber()
	var document any
	ts.Check(decoder.Decode(&document))
	if decoder.More() {
		ts.Fatalf("there is more than one JSON value")
	}
	if args[0] == "has" {
		for _, path := range args[1:] {
			follow(ts, document, path)
		}
		return
	}
	got, op, want := fmt.Sprint(follow(ts, document, args[0])), args[1], args[2]
	if op == "->" {
		ts.Setenv(want, got)
		return
	}
	order := strings.Compare(got, want)
	if x, y := sum(got), sum(want); x != nil && y != nil {
		order = x.Cmp(y)
	} else if op != "==" && op != "!=" {
		ts.Fatalf("%q and %q are not both numbers", got, want)
	}
	if !map[string]bool{"==": order == 0, "!=": order != 0, "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0}[op] {
		ts.Fatalf("%s is %s, want %s %s", args[0], got, op, want)
	}
}

func sum(text string) *big.Rat {
	total := new(big.Rat)
	for term := range strings.SplitSeq(text, "+") {
		value, ok := new(big.Rat).SetString(term)
		if !ok {
			return nil
		}
		total.Add(total, value)
	}
	return total
}

func follow(ts *testscript.TestScript, value any, path string) any {
	for step := range strings.SplitSeq(path, ".") {
		found := false
		switch node := value.(type) {
		case map[string]any:
			value, found = node[step]
		case []any:
			value, found = fromList(node, step)
		}
		if !found {
			ts.Fatalf("%s: there is no %q", path, step)
		}
	}
	return value
}

func fromList(list []any, step string) (any, bool) {
	if step == "#" {
		return len(list), true
	}
	if key, ok := strings.CutPrefix(step, "sum:"); ok {
		total := "0"
		for _, member := range list {
			if term, ok := member.(map[string]any)[key]; ok {
				total += fmt.Sprint("+", term)
			}
		}
		return total, true
	}
	if key, want, ok := strings.Cut(step, "="); ok {
		kept := []any{}
		for _, member := range list {
			if fmt.Sprint(member.(map[string]any)[key]) == want {
				kept = append(kept, member)
			}
		}
		return kept, true
	}
	index, err := strconv.Atoi(step)
	if err != nil || index >= len(list) {
		return nil, false
	}
	return list[index], true
}
