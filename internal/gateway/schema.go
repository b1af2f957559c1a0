package gateway

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/google/jsonschema-go/jsonschema"

	vane "github.com/vane/vane/sdk"
)

// schemaOf describes the JSON form of a tool's arguments or result.
func schemaOf(t reflect.Type) *jsonschema.Schema {
	text := &jsonschema.Schema{Type: "string"}
	schema, err := jsonschema.ForType(t, &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[scalar]():          {AnyOf: []*jsonschema.Schema{{Type: "string"}, {Type: "number"}}},
		reflect.TypeFor[json.RawMessage](): {Type: "object"},
		reflect.TypeFor[vane.Amount]():     text,
		reflect.TypeFor[vane.Price]():      text,
		reflect.TypeFor[vane.Duration]():   text,
		reflect.TypeFor[common.Address]():  text,
		reflect.TypeFor[common.Hash]():     text,
		reflect.TypeFor[hexutil.Big]():     text,
		reflect.TypeFor[hexutil.Bytes]():   text,
	}})
	if err != nil {
		panic(fmt.Sprintf("the table of tools has a type with no schema: %v", err))
	}
	if schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{} // some models' APIs insist on the member
	}
	return schema
}

// inputSchemaOf is schemaOf in the subset of JSON Schema that every common MCP client and model API takes: each
// argument has one type and a description. Amounts are declared as text, and numbers are accepted all the same.
func inputSchemaOf(t reflect.Type) *jsonschema.Schema {
	schema := schemaOf(t)
	schema.AdditionalProperties = nil
	for name, property := range schema.Properties {
		types := slices.DeleteFunc(append(property.Types, property.Type, "string"), func(t string) bool { return t == "" || t == "null" })
		schema.Properties[name] = &jsonschema.Schema{Type: types[0], Description: property.Description}
	}
	return schema
}

// openAPI describes the REST interface, from the table that serves it.
func (g *gateway) openAPI() map[string]any {
	type object = map[string]any
	content := func(schema any) object { return object{"application/json": object{"schema": schema}} }
	paths := object{}
	for _, t := range g.tools {
		result := schemaOf(t.result)
		result.Properties["ok"], result.AdditionalProperties = &jsonschema.Schema{Type: "boolean"}, nil
		operation := object{
			"operationId": t.name,
			"description": t.about,
			"requestBody": object{"content": content(schemaOf(t.arguments))},
			"responses": object{
				"200":     object{"description": "The result.", "content": content(result)},
				"default": object{"description": "A refusal or a fault.", "content": content(object{"$ref": "#/components/schemas/Failure"})},
			},
		}
		if t.public {
			operation["security"] = []object{{}, {"signature": []string{}}}
		}
		paths["/v1/"+t.name] = object{"post": operation}
	}
	return object{
		"openapi":  "3.1.0",
		"info":     object{"title": "Vane gateway", "version": g.config.Version, "description": instructions},
		"paths":    paths,
		"security": []object{{"bearer": []string{}}, {"signature": []string{}}},
		"components": object{
			"schemas": object{"Failure": schemaOf(reflect.TypeFor[failure]())},
			"securitySchemes": object{
				"bearer": object{"type": "http", "scheme": "bearer"},
				"signature": object{
					"type": "apiKey", "in": "header", "name": "Signature",
					"description": "An RFC 9421 Ed25519 signature over @method, @authority, @path and content-digest, " +
						"with created, nonce, and the public key in unpadded base64url as keyid.",
				},
			},
		},
	}
}
