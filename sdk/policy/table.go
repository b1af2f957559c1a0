package policy

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

// Key describes one setting, for a front end that offers it as a flag, a form field or a row of a table.
type Key struct {
	// Name is the key in a policy file and in JSON.
	Name string `json:"name"`
	// Placeholder names the kind of value, such as AMOUNT or PRICE.
	Placeholder string `json:"placeholder"`
	// Help is a sentence without its full stop. It and Default put other keys and values in backquotes.
	Help string `json:"help"`
	// Default says in words what a policy that leaves the key out gets. It is empty if there is none.
	Default  string `json:"default,omitempty"`
	Required bool   `json:"required,omitempty"`
}

// row is a key with the functions that read and write its field of a T.
type row[T any] struct {
	Key
	// get gives the empty string for a field that is not set.
	get   func(*T) string
	set   func(*T, string) error
	unset func(*T)
	check func(*T) error
	// fill gives a field that is not set its default. With nil facts, it leaves alone one whose default needs them.
	fill func(*T, *Facts)
	// follows marks a limit that [Policy.Unpinned] returns to its default.
	follows bool
}

type table[T any] []row[T]

func (t table[T]) find(name string) (row[T], bool) {
	i := slices.IndexFunc(t, func(r row[T]) bool { return r.Name == name })
	if i < 0 {
		return row[T]{}, false
	}
	return t[i], true
}

func (t table[T]) keys() (keys []Key) {
	for _, r := range t {
		keys = append(keys, r.Key)
	}
	return keys
}

func (t table[T]) names() (names []string) {
	for _, r := range t {
		names = append(names, r.Name)
	}
	return names
}

func (t table[T]) check(value *T) error {
	for _, r := range t {
		if err := r.check(value); err != nil {
			return err
		}
	}
	return nil
}

// builder makes the row for a field of type V in a T.
type builder[T any, V comparable] struct {
	key       Key
	at        func(*T) *V
	parse     func(string) (V, error)
	valid     func(V) error
	fallback  func(*T, *Facts) V
	following bool
}

func field[T any, V comparable](name, placeholder, help string, at func(*T) *V, parse func(string) (V, error)) builder[T, V] {
	return builder[T, V]{key: Key{Name: name, Placeholder: placeholder, Help: help}, at: at, parse: parse}
}

func (b builder[T, V]) required() builder[T, V] {
	b.key.Required = true
	return b
}

// checked gives the test that a value must pass, whether it came from text or from a program.
func (b builder[T, V]) checked(valid func(V) error) builder[T, V] {
	b.valid = valid
	return b
}

func (b builder[T, V]) follows() builder[T, V] {
	b.following = true
	return b
}

// defaultsTo gives the key a constant default.
func (b builder[T, V]) defaultsTo(value V) builder[T, V] {
	return b.derives(fmt.Sprint(value), func(*T) V { return value })
}

// otherwise says in words what happens if the key is left out, where no value stands for that.
func (b builder[T, V]) otherwise(words string) builder[T, V] {
	b.key.Default = words
	return b
}

// derives gives the key a default that follows from other keys.
func (b builder[T, V]) derives(words string, from func(*T) V) builder[T, V] {
	b.key.Default, b.fallback = words, func(t *T, _ *Facts) V { return from(t) }
	return b
}

// resolvesTo gives the key a default that needs facts from the chain.
func (b builder[T, V]) resolvesTo(words string, from func(*T, *Facts) V) builder[T, V] {
	b.key.Default, b.fallback = words, func(t *T, facts *Facts) (value V) {
		if facts != nil {
			value = from(t, facts)
		}
		return value
	}
	return b
}

func (b builder[T, V]) row() row[T] {
	var zero V
	return row[T]{
		Key: b.key, follows: b.following,
		get: func(t *T) string {
			if *b.at(t) == zero {
				return ""
			}
			if when, ok := any(*b.at(t)).(time.Time); ok {
				return amount.Stamp(when)
			}
			return fmt.Sprint(*b.at(t))
		},
		set: func(t *T, text string) error {
			value, err := b.parse(strings.TrimSpace(text))
			if err != nil {
				return errs.BadInput("%s: %v", b.key.Name, err)
			}
			*b.at(t) = value
			return nil
		},
		unset: func(t *T) { *b.at(t) = zero },
		check: func(t *T) error {
			if b.valid == nil || *b.at(t) == zero && !b.key.Required {
				return nil
			}
			if err := b.valid(*b.at(t)); err != nil {
				return errs.BadInput("%s %v", b.key.Name, err)
			}
			return nil
		},
		fill: func(t *T, facts *Facts) {
			if b.fallback != nil && *b.at(t) == zero {
				*b.at(t) = b.fallback(t, facts)
			}
		},
	}
}
