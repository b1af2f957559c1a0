// Package rest calls the tools of a Vane gateway over HTTP, and signs each request with an
// Ed25519 key as RFC 9421 describes. The key never leaves the caller, and a request cannot be replayed.
package rest

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/yaronf/httpsign"
)

const mostReplyBytes = 8 << 20

// Components are the parts of a request that its signature must cover.
func Components() []string { return []string{"@method", "@authority", "@path", "content-digest"} }

// KeyID is how a signature names its key: the public key itself, in unpadded base64url.
func KeyID(key ed25519.PublicKey) string { return base64.RawURLEncoding.EncodeToString(key) }

// Client calls one gateway as one account. It is safe for concurrent use.
type Client struct {
	// URL is the gateway's, such as https://vane.example.com.
	URL string
	Key ed25519.PrivateKey
	// HTTP is http.DefaultClient unless set.
	HTTP *http.Client
}

// Error is a gateway's answer that a call did not succeed.
type Error struct {
	Status int `json:"-"`
	// Reason is stable, and Detail is for people.
	Reason string `json:"reason"`
	Detail string `json:"detail"`
	// Refused says that the call changed nothing. Otherwise an order should be repeated with the same
	// idempotency key, to learn what became of it.
	Refused bool `json:"refused"`
}

func (e *Error) Error() string { return e.Reason + ": " + e.Detail }

// Register creates an account for the client's key. The signature proves that the caller holds it.
func (c *Client) Register(ctx context.Context, name string) error {
	return c.Call(ctx, "create_account", map[string]string{"session_id": name}, nil)
}

// Call runs a tool and decodes its reply into result. Either of arguments and result may be nil.
// If the gateway says no, the error is an [*Error].
func (c *Client) Call(ctx context.Context, tool string, arguments, result any) error {
	request, err := c.NewRequest(ctx, tool, arguments)
	if err != nil {
		return err
	}
	client := c.HTTP
	if client == nil {
		client = http.DefaultClient
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	reply := json.NewDecoder(io.LimitReader(response.Body, mostReplyBytes))
	if response.StatusCode != http.StatusOK {
		failure := &Error{Status: response.StatusCode}
		if reply.Decode(failure) != nil || failure.Reason == "" {
			return fmt.Errorf("%s answered %s, and not as a gateway does", request.URL.Host, response.Status)
		}
		return failure
	}
	if result == nil {
		result = new(json.RawMessage)
	}
	return reply.Decode(result)
}

// NewRequest returns the signed request that Call would send. It is good once, for a minute.
func (c *Client) NewRequest(ctx context.Context, tool string, arguments any) (*http.Request, error) {
	if len(c.Key) != ed25519.PrivateKeySize {
		return nil, errors.New("the client has no Ed25519 private key")
	}
	if arguments == nil {
		arguments = struct{}{}
	}
	body, err := json.Marshal(arguments)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, strings.TrimSuffix(c.URL, "/")+"/v1/"+url.PathEscape(tool), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	digest, err := httpsign.GenerateContentDigestHeader(&request.Body, []string{httpsign.DigestSha256})
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Content-Digest", digest)

	config := httpsign.NewSignConfig().SetKeyID(KeyID(c.Key.Public().(ed25519.PublicKey))).SetNonce(rand.Text())
	signer, err := httpsign.NewEd25519Signer(c.Key, config, httpsign.Headers(Components()...))
	if err != nil {
		return nil, err
	}
	input, signature, err := httpsign.SignRequest("vane", *signer, request)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Signature-Input", input)
	request.Header.Set("Signature", signature)
	return request, nil
}
