package bindings

import "cmp"

// Members gives the members of one of the generated enums as values of a string type, in the enum's order.
// Those that users know by another name are given in renamed.
func Members[T ~string](enum []string, renamed map[string]T) []T {
	members := make([]T, len(enum))
	for i, name := range enum {
		members[i] = cmp.Or(renamed[name], T(name))
	}
	return members
}
