// Package redact keeps secrets that were given in the wrong place out of errors and logs.
package redact

import (
	"regexp"
	"strings"
)

// Ellipsis stands where a secret was.
const Ellipsis = "…"

// minMatch is how much of a secret's start must appear for the text to count as a quotation of it.
const minMatch = 12

// A secret is the second group of a pattern, and the first is what must come before it.
var patterns = []*regexp.Regexp{
	regexp.MustCompile(`()([0-9a-fA-F]{60,})`),                            // a private key, a master key or an API token
	regexp.MustCompile(`(\w://)([^\s/"]+)@`),                              // a URL's credentials
	regexp.MustCompile(`(\w://(?:[^\s/"]+@)?[^\s/?#",]+[/?#])([^\s",]+)`), // its path and query, where providers put tokens
}

// Secrets removes from a text whatever it quotes, in whole or in part, of the secrets in some input.
func Secrets(text, input string) string {
	for i := len(patterns) - 1; i >= 0; i-- { // paths go first, since their pattern needs the credentials
		for _, match := range patterns[i].FindAllStringSubmatch(input, -1) {
			// A small number that is padded to 32 bytes, such as a market's id, is no key.
			if !strings.HasPrefix(match[2], "0000000000000000") {
				text = hide(text, match[1], match[2])
			}
		}
	}
	return text
}

func hide(text, before, secret string) string {
	start := secret[:min(len(secret), minMatch)]
	parts := regexp.MustCompile("(?i)"+regexp.QuoteMeta(strings.ToValidUTF8(before+start, ""))).Split(text, -1)
	for i := 1; i < len(parts); i++ {
		for rest := secret[len(start):]; rest != "" && parts[i] != "" && strings.EqualFold(parts[i][:1], rest[:1]); rest = rest[1:] {
			parts[i] = parts[i][1:]
		}
	}
	return strings.Join(parts, before+Ellipsis)
}
