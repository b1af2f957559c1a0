package gateway_test

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/rest"
)

func (w *fixture) signingClient() *rest.Client {
	_, key, err := ed25519.GenerateKey(nil)
	require.NoError(w.TB, err)
	return &rest.Client{URL: w.url, Key: key}
}

// byHand signs a request as RFC 9421 spells it out, with no library.
func (w *fixture) byHand(key ed25519.PrivateKey, tool, body, components, parameters string) *http.Request {
	request, err := http.NewRequest(http.MethodPost, w.url+"/v1/"+tool, strings.NewReader(body))
	require.NoError(w.TB, err)
	sum := sha256.Sum256([]byte(body))
	digest := "sha-256=:" + base64.StdEncoding.EncodeToString(sum[:]) + ":"
	values := map[string]string{`"@method"`: "POST", `"@authority"`: request.Host, `"@path"`: request.URL.Path, `"content-digest"`: digest}
	var base strings.Builder
	for name := range strings.FieldsSeq(components) {
		fmt.Fprintf(&base, "%s: %s\n", name, values[name])
	}
	input := fmt.Sprintf("(%s);%s", components, parameters)
	request.Header.Set("Content-Digest", digest)
	request.Header.Set("Signature-Input", "sig1="+input)
	request.Header.Set("Signature", "sig1=:"+base64.StdEncoding.EncodeToString(ed25519.Sign(key, []byte(base.String()+`"@signature-params": `+input)))+":")
	return request
}

const whole = `"@method" "@authority" "@path" "content-digest"`

func (w *fixture) parameters(key ed25519.PrivateKey, age time.Duration, nonce string) string {
	return fmt.Sprintf(`created=%d;nonce=%q;keyid=%q`, w.config.Now().Add(-age).Unix(), nonce, rest.KeyID(key.Public().(ed25519.PublicKey)))
}

func TestASigningClientRegistersAndTrades(t *testing.T) {
	w := newFixture(t)
	client := w.signingClient()
	var refusal *rest.Error
	require.ErrorAs(t, client.Call(t.Context(), "list_accounts", nil, nil), &refusal)
	require.Equal(t, "account_not_found", refusal.Reason)

	require.NoError(t, client.Register(t.Context(), "signer"))
	require.ErrorAs(t, client.Register(t.Context(), "second"), &refusal)
	require.Equal(t, "account_already_exists", refusal.Reason)
	require.NoError(t, client.Call(t.Context(), "generate_wallet", nil, nil))
	var order struct{ Fill struct{ FilledUnits string } }
	require.NoError(t, client.Call(t.Context(), "place_order", buy("YES", 2), &order))
	require.Equal(t, "2", order.Fill.FilledUnits)
}

func TestASignatureMustProveItsKeyAndCoverTheWholeRequest(t *testing.T) {
	w := newFixture(t)
	key, other := w.signingClient().Key, w.signingClient().Key
	const body = `{"session_id":"signer"}`
	signed := func(change func(*http.Request)) *http.Request {
		request := w.byHand(key, "create_account", body, whole, w.parameters(key, 0, "n"))
		change(request)
		return request
	}
	forgeries := map[string]*http.Request{
		"another's key":    w.byHand(other, "create_account", body, whole, w.parameters(key, 0, "n")),
		"no digest":        w.byHand(key, "create_account", body, `"@method" "@authority" "@path"`, w.parameters(key, 0, "n")),
		"no authority":     w.byHand(key, "create_account", body, `"@method" "@path" "content-digest"`, w.parameters(key, 0, "n")),
		"too old":          w.byHand(key, "create_account", body, whole, w.parameters(key, 62*time.Second, "n")),
		"too new":          w.byHand(key, "create_account", body, whole, w.parameters(key, -7*time.Second, "n")),
		"another body":     signed(func(r *http.Request) { r.Body = io.NopCloser(strings.NewReader(`{"session_id":"forger"}`)) }),
		"another tool":     signed(func(r *http.Request) { r.URL.Path = "/v1/rotate_api_key" }),
		"another gateway":  signed(func(r *http.Request) { r.Host = "localhost:1" }),
		"no signature":     signed(func(r *http.Request) { r.Header.Del("Signature") }),
		"a garbled header": signed(func(r *http.Request) { r.Header.Set("Signature-Input", "sig1=((") }),
	}
	for name, request := range forgeries {
		require.Equal(t, "INVALID_SIGNATURE", w.do(request).text("reason"), name)
	}
	require.Equal(t, "MISSING_NONCE", w.do(w.byHand(key, "create_account", body, whole, w.parameters(key, 0, ""))).text("reason"))
	require.Equal(t, strings.Fields(strings.Repeat("signature_failed ", len(forgeries)+1)), w.events())

	created := w.do(signed(func(*http.Request) {}))
	require.Equal(t, true, created.get("created"), created.raw)
	require.Nil(t, created.get("apiKey"))
}

func TestASignedRequestRunsOnce(t *testing.T) {
	w := newFixture(t)
	client := w.signingClient()
	require.NoError(t, client.Register(t.Context(), "signer"))
	send := func(parameters string) reply {
		return w.do(w.byHand(client.Key, "list_accounts", "{}", whole, parameters))
	}

	first := w.parameters(client.Key, 0, "once")
	require.Equal(t, http.StatusOK, send(first).status)
	require.Equal(t, http.StatusConflict, send(first).status, "sent again")
	w.skew.Store(int64(59 * time.Second))
	w.start()
	require.Equal(t, "DUPLICATE_NONCE", send(first).text("reason"), "at the end of its window, after a restart")

	w.skew.Store(int64(6 * time.Minute))
	require.Equal(t, http.StatusOK, send(w.parameters(client.Key, 0, "purges")).status)
	require.Equal(t, "INVALID_SIGNATURE", send(first).text("reason"), "once its nonce is forgotten")
	require.Equal(t, []string{"duplicate_nonce", "duplicate_nonce", "signature_failed"}, w.events())

	racing := w.parameters(client.Key, 0, "racing")
	require.Equal(t, map[string]int{"": 1, "DUPLICATE_NONCE": 19}, together(20, func(int) reply { return send(racing) }))
}
