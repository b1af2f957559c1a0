package gateway

import (
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/yaronf/httpsign"

	"github.com/vane/vane/internal/gateway/store"
	"github.com/vane/vane/sdk/rest"
)

const (
	// A signature may be this old, or this far ahead of the gateway's clock.
	maxSignatureAge = time.Minute
	clockSkew       = 5 * time.Second
	// nonceLifetime outlasts both, so a nonce is forgotten only once its signature is stale.
	nonceLifetime = 5 * time.Minute
	maxNonce      = 128
)

// authenticate fills in who a request's credentials prove it to be from. Having none is no failure.
// Bad ones are, and name the security event that they amount to.
func (s *Shared) authenticate(r *http.Request, who *caller) (event string, f *failure) {
	var err error
	switch header := r.Header.Get("Authorization"); {
	case header != "":
		scheme, token, _ := strings.Cut(header, " ")
		if !strings.EqualFold(scheme, "Bearer") {
			token = ""
		}
		who.account, err = s.config.Store.AccountByToken(r.Context(), strings.TrimSpace(token))
		if errors.Is(err, store.ErrBadToken) {
			return eventAuthFailed, refuse(reasonMalformedToken, "send `Authorization: Bearer <token>`, where %v", err)
		}
		if errors.Is(err, store.ErrNotFound) {
			return eventAuthFailed, refuse(reasonInvalidToken, "that API key belongs to no account: it may have been rotated")
		}
	case r.Header.Get("Signature-Input") != "" || r.Header.Get("Signature") != "":
		key, nonce, invalid := verify(r, s.config.Now())
		if invalid != nil {
			return eventSignatureFailed, refuse(reasonBadSignature, "%.200v", invalid)
		}
		if nonce == "" || len(nonce) > maxNonce {
			return eventSignatureFailed, refuse(reasonMissingNonce, "the signature needs a nonce of 1 to %d characters", maxNonce)
		}
		if who.account, err = s.config.Store.AccountByKey(r.Context(), key); errors.Is(err, store.ErrNotFound) {
			if r.URL.Path != "/v1/create_account" {
				return eventAuthFailed, refuse(reasonUnknownKey, "that key belongs to no account: a signed create_account registers it")
			}
			// It has no nonce to spend: once the key is registered, the same request can only be refused.
			who.newKey = key
			return "", nil
		}
		if err == nil {
			err = s.config.Store.SpendNonce(r.Context(), key, nonce, s.config.Now(), nonceLifetime)
		}
		if errors.Is(err, store.ErrExists) {
			return eventDuplicateNonce, refuse(reasonDuplicateNonce, "this key has already used that nonce")
		}
	}
	if err != nil {
		s.config.Log.ErrorContext(r.Context(), "credentials cannot be checked", "error", err)
		return "", internalFailure()
	}
	return "", nil
}

// verify checks a request's RFC 9421 signature, its age and the digest of its body.
func verify(r *http.Request, now time.Time) (key ed25519.PublicKey, nonce string, err error) {
	names, err := httpsign.RequestSignatureNames(r, false)
	if err != nil || len(names) != 1 {
		return nil, "", errors.New("the request needs exactly one RFC 9421 signature")
	}
	details, err := httpsign.RequestDetails(names[0], r)
	if err != nil {
		return nil, "", err
	}
	if key, err = base64.RawURLEncoding.DecodeString(details.KeyID); err != nil || len(key) != ed25519.PublicKeySize {
		return nil, "", errors.New("keyid must be an Ed25519 public key in unpadded base64url")
	}
	if made := details.Created; made == nil || now.Sub(*made) > maxSignatureAge || made.Sub(now) > clockSkew {
		return nil, "", fmt.Errorf("created must be within the last %.0f s, and it is now %d", maxSignatureAge.Seconds(), now.Unix())
	}
	config := httpsign.NewVerifyConfig().SetVerifyCreated(false) // checked above, by the gateway's own clock
	verifier, err := httpsign.NewEd25519Verifier(key, config, httpsign.Headers(rest.Components()...))
	if err == nil {
		err = httpsign.VerifyRequest(names[0], *verifier, r)
	}
	if err == nil {
		err = httpsign.ValidateContentDigestHeader(r.Header.Values("Content-Digest"), &r.Body, []string{httpsign.DigestSha256, httpsign.DigestSha512})
	}
	if details.Nonce != nil {
		nonce = *details.Nonce
	}
	return key, nonce, err
}
