package redact_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/vane/vane/internal/redact"
)

func TestSecretsOfTheInputAreRemovedAndNothingElse(t *testing.T) {
	key, hash := "59c6995e998f97a5a0044966f0945389dc9e86dae88c7a8412f4603b6b78690d", strings.Repeat("ab12", 16)
	market := "0x" + strings.Repeat("0", 61) + "4d2"
	for _, c := range []struct{ input, text, want string }{
		{"--owner 0x" + key, `"0x` + key + `" is no address`, `"0x…" is no address`},
		{`{"asset":"vane_sk_` + key + `"}`, `not "vane_sk_` + key[:32] + `"`, `not "vane_sk_…"`},
		{key, "the transaction " + hash + " failed", "the transaction " + hash + " failed"},
		{market, "no market " + market, "no market " + market},
		{"-r https://a.example/v2/t0ken?k=1,http://b.example?key=x", `Post "https://a.example/v2/t0ken?k=1", then http://b.example?key=x`, `Post "https://a.example/…", then http://b.example?…`},
		{"https://me:pw@a.example/t0ken", "bad https://me:pw@a.example/t0ken", "bad https://…@a.example/…"},
		{"https://a.example/rpc", "see /rpc on https://a.example", "see /rpc on https://a.example"},
	} {
		assert.Equal(t, c.want, redact.Secrets(c.text, c.input))
	}
}
