package gateway

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vane/vane/internal/gateway/ratelimit"
)

// statuses gives a failure its HTTP status. Any other is 422.
var statuses = map[string]int{
	reasonBadArguments:   http.StatusBadRequest,
	reasonMissingNonce:   http.StatusBadRequest,
	reasonNoCredentials:  http.StatusUnauthorized,
	reasonMalformedToken: http.StatusUnauthorized,
	reasonInvalidToken:   http.StatusUnauthorized,
	reasonBadSignature:   http.StatusUnauthorized,
	reasonUnknownKey:     http.StatusUnauthorized,
	reasonForbidden:      http.StatusForbidden,
	reasonUnknownTool:    http.StatusNotFound,
	reasonDuplicateNonce: http.StatusConflict,
	reasonTooLarge:       http.StatusRequestEntityTooLarge,
	reasonRateLimited:    http.StatusTooManyRequests,
	reasonInternal:       http.StatusInternalServerError,
	reasonNetwork:        http.StatusBadGateway,
	reasonUnknownOutcome: http.StatusGatewayTimeout,
}

// Site says how the gateway is reached.
type Site struct {
	// Hosts are the names that it answers to, besides loopback's. Refusing others defeats DNS rebinding,
	// and a signature that was made for another gateway.
	Hosts []string
	// Proxies are the peers whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
}

// Handler serves MCP at /mcp, each tool at /v1/<tool>, /openapi.json and /health.
func (s *Shared) Handler(site Site) (http.Handler, error) {
	description, err := json.Marshal(s.openAPI())
	if err != nil {
		return nil, err
	}
	server := s.mcpServer()
	routes := http.NewServeMux()
	routes.Handle("/mcp", mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server },
		&mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true, DisableLocalhostProtection: true})) // Site.Serves does that
	routes.HandleFunc("POST /v1/{tool}", s.serveTool)
	routes.HandleFunc("GET /openapi.json", func(w http.ResponseWriter, _ *http.Request) { write(w, http.StatusOK, description) })

	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !site.Serves(r.Host) || origins.Check(r) != nil {
			writeReply(w, refuse(reasonForbidden, "this gateway does not answer to that host name, or to other sites' pages; --host adds a name").reply())
			return
		}
		if r.URL.Path == "/health" && (r.Method == http.MethodGet || r.Method == http.MethodHead) {
			s.serveHealth(w, r)
			return
		}
		who, f := s.receive(w, r, site)
		if f != nil {
			writeReply(w, f.reply())
			return
		}
		routes.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, who)))
	}), nil
}

// Serves reports whether the gateway answers to a host, with or without a port.
func (site Site) Serves(authority string) bool {
	host := (&url.URL{Host: authority}).Hostname()
	address, err := netip.ParseAddr(host)
	return err == nil && address.IsLoopback() || strings.EqualFold(host, "localhost") ||
		slices.ContainsFunc(site.Hosts, func(name string) bool { return strings.EqualFold(name, host) })
}

// receive reads a request's body into memory, finds who sent it and counts it. A request without valid
// credentials is counted by address, so that it cannot use up an account's allowance.
func (s *Shared) receive(w http.ResponseWriter, r *http.Request, site Site) (who caller, f *failure) {
	var known bool
	if who.source, known = ratelimit.Source(r, site.Proxies); !known {
		return who, refuse("rate_limiter_error", "the request's address cannot be told, so it cannot be counted")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return who, tooLarge()
	} else if err != nil {
		return who, refuse(reasonBadArguments, "the request's body was cut short")
	}
	r.Body = io.NopCloser(bytes.NewReader(body))

	event, f := s.authenticate(r, &who)
	var limited *failure
	if f == nil && who.account != nil {
		limited = throttle(s.requests, who.account.ID, s.config.Now())
	} else {
		limited = throttle(s.anonymous, who.source, s.config.Now())
	}
	if limited == nil && event != "" {
		s.event(r.Context(), event, who, "reason", f.Reason)
	}
	return who, cmp.Or(limited, f)
}

func (s *Shared) serveTool(w http.ResponseWriter, r *http.Request) {
	i := slices.IndexFunc(s.tools, func(t *tool) bool { return t.name == r.PathValue("tool") })
	if i < 0 {
		writeReply(w, refuse(reasonUnknownTool, "there is no such tool: /openapi.json lists them").reply())
		return
	}
	arguments, _ := io.ReadAll(r.Body) // receive has put it in memory
	writeReply(w, s.invoke(r.Context(), r.Context().Value(callerKey{}).(caller), s.tools[i], arguments))
}

func writeReply(w http.ResponseWriter, r reply) {
	status := http.StatusOK
	if f := r.failure; f != nil {
		status = cmp.Or(statuses[f.Reason], http.StatusUnprocessableEntity)
		if status == http.StatusUnauthorized {
			w.Header().Set("WWW-Authenticate", `Bearer realm="vane"`)
		}
		if f.RetryAfterSeconds > 0 {
			w.Header().Set("Retry-After", strconv.FormatInt(f.RetryAfterSeconds, 10))
		}
	}
	write(w, status, r.body)
}

func write(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_, _ = w.Write(body) // a caller that has hung up cannot be told
}
