package gateway

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/vane/vane/internal/gateway/store"
)

// Clients and models write the same arguments in many ways. Each form that can mean only one thing is rewritten
// here into the one that a tool's argument type expects. Anything else is refused, and never dropped, since a
// misspelt guard would otherwise be no guard.

// placeholderArgument is what some clients send to a tool that takes no arguments.
const placeholderArgument = "random_string"

var (
	// emptyValues stand for an argument that was left out, which then takes its default.
	emptyValues = []string{"", "null", "undefined", "{}", "[]"}
	booleans    = synonyms(map[string]string{"true": "true yes 1", "false": "false no 0"})
	// nameStyle is what differs between market_id, marketId and market-id, apart from letter case.
	nameStyle = strings.NewReplacer("_", "", "-", "")
)

// decodeArguments fills in a tool's argument struct.
func decodeArguments(raw json.RawMessage, into any) error {
	switch {
	case len(raw) > maxBodyBytes:
		return tooLarge()
	case bytes.Contains(raw, []byte(store.TokenPrefix)):
		return credentialsInArguments()
	case isEmpty(raw):
		return nil
	}
	var given map[string]json.RawMessage
	if json.Unmarshal([]byte(unquote(raw)), &given) != nil {
		return refuse(reasonBadArguments, "the arguments must be one JSON object")
	}
	fields := argumentFields(into)
	known, seen := slices.Sorted(maps.Keys(fields)), map[int]bool{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := slices.IndexFunc(known, func(other string) bool { return strings.EqualFold(nameStyle.Replace(name), nameStyle.Replace(other)) })
		switch {
		case isEmpty(given[name]), name == placeholderArgument:
			continue
		case name == "api_key" || name == "current_api_key":
			return credentialsInArguments()
		case i < 0:
			return refuse(reasonBadArguments, "there is no argument %.40q: this tool takes %v", name, known)
		case seen[i]:
			return refuse(reasonBadArguments, "%s was given twice, in different spellings", known[i])
		}
		seen[i] = true
		field := fields[known[i]]
		err := json.Unmarshal(convert(given[name], field.Type()), field.Addr().Interface())
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return refuse(reasonBadArguments, "%s must be a %s, not a %s", known[i], wrong.Type.Kind(), wrong.Value)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func credentialsInArguments() *failure {
	return refuse("credentials_in_arguments", "an API key travels in the Authorization header, never as an argument; over stdio none is needed")
}

// argumentFields lists the fields of the struct that arguments points to, by their JSON names.
func argumentFields(arguments any) map[string]reflect.Value {
	fields, value := map[string]reflect.Value{}, reflect.ValueOf(arguments).Elem()
	for _, field := range reflect.VisibleFields(value.Type()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			fields[name] = value.FieldByIndex(field.Index)
		}
	}
	return fields
}

// unquote gives a string's contents, or the JSON text of any other value.
func unquote(value json.RawMessage) string {
	text := string(value)
	_ = json.Unmarshal(value, &text) // it leaves text as it is for anything but a string
	return strings.TrimSpace(text)
}

func isEmpty(value json.RawMessage) bool { return slices.Contains(emptyValues, unquote(value)) }

// convert rewrites a boolean or an object that was sent as text, and text that was sent as a number.
func convert(value json.RawMessage, to reflect.Type) json.RawMessage {
	text := unquote(value)
	switch {
	case to == reflect.TypeFor[bool]() || to == reflect.TypeFor[*bool]():
		if word, ok := booleans[normal(text)]; ok {
			return json.RawMessage(word)
		}
	case to.Kind() == reflect.String && isNumber(value):
		return json.RawMessage(`"` + text + `"`)
	case to.Kind() == reflect.Map || to == reflect.TypeFor[json.RawMessage]():
		if strings.HasPrefix(text, "{") && json.Valid([]byte(text)) {
			return json.RawMessage(text)
		}
	}
	return value
}

func isNumber(value json.RawMessage) bool { return bytes.ContainsAny(value[:1], "-0123456789") }
