package policy

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/vane/vane/internal/errs"
)

// lexemes finds a TOML file's comments, its strings, and each other character that is not ASCII.
var lexemes = regexp.MustCompile(`#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[[:^ascii:]]`)

// refuseLookAlikes names the first character that a web page or a word processor may have put in place of a plain
// one. Only comments and an artifact's path may hold any character, and other strings a non-breaking space.
func refuseLookAlikes(text string) error {
	for _, span := range lexemes.FindAllStringIndex(text, -1) {
		lexeme := text[span[0]:span[1]]
		unquoted := strings.Trim(lexeme, `"'`)
		at := strings.IndexFunc(lexeme, func(r rune) bool { return r >= utf8.RuneSelf && (r != '\u00a0' || unquoted == lexeme) })
		if at < 0 || lexeme[0] == '#' || IsArtifact(strings.TrimSpace(unquoted)) {
			continue
		}
		lines := strings.Split(text[:span[0]+at], "\n")
		found, _ := utf8.DecodeRuneInString(lexeme[at:])
		return errs.BadInput("line %d, column %d: %s is not plain ASCII: type it again",
			len(lines), utf8.RuneCountInString(lines[len(lines)-1])+1, errs.Character(found))
	}
	return nil
}
