// Package safehttp makes outbound HTTP requests that reach only the hosts that an operator has listed.
//
// A request, and each redirect that it follows, must name a listed host and port. The name is resolved
// once, every address in the answer is checked, and the connection goes to one of those addresses, so a
// name cannot be pointed at the inside of a network. Proxy variables are ignored.
package safehttp

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"time"
)

// The ways in which a request is refused. Test for them with errors.Is.
var (
	ErrForbidden = errors.New("destination not allowed")
	ErrRedirect  = errors.New("redirect not followed")
	ErrTooLarge  = errors.New("body too large")
)

// Resolver looks up names, as *net.Resolver does.
type Resolver interface {
	LookupNetIP(ctx context.Context, network, host string) ([]netip.Addr, error)
}

// Options sets up a client. A limit of zero takes its default.
type Options struct {
	// Allow lists the destinations: "host" (ports 80 and 443), "host:port" or "host:*". A name must
	// resolve to public addresses. A loopback or private one is reached by listing the address itself,
	// or "localhost". Link-local addresses and cloud metadata services are never reached.
	Allow []string
	// PrivateNames lets listed names resolve to loopback and private addresses too.
	PrivateNames bool
	// Resolver is the system's by default.
	Resolver Resolver
	// Dial connects to an address that has passed every check. The default is a net.Dialer's.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	// Timeout covers a whole request, with its redirects and body. The default is 5 seconds.
	Timeout time.Duration
	// MaxRequestBytes and MaxResponseBytes bound the bodies. The defaults are 64 KiB and 1 MiB.
	MaxRequestBytes, MaxResponseBytes int64
	// MaxRedirects is how many redirects are followed, each checked again. The default is none.
	MaxRedirects int
}

// Client is safe for concurrent use.
type Client struct {
	options Options
	allowed []destination
	http    *http.Client
}

// Response is an answer of any status, read in full.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

// New returns a client. With an empty list it refuses everything.
func New(options Options) (*Client, error) {
	options.Timeout = cmp.Or(options.Timeout, 5*time.Second)
	options.MaxRequestBytes = cmp.Or(options.MaxRequestBytes, 64<<10)
	options.MaxResponseBytes = cmp.Or(options.MaxResponseBytes, 1<<20)
	if options.Resolver == nil {
		options.Resolver = net.DefaultResolver
	}
	if options.Dial == nil {
		options.Dial = new(net.Dialer).DialContext
	}
	if options.Timeout < 0 || options.MaxRequestBytes < 0 || options.MaxResponseBytes < 0 {
		return nil, errors.New("a limit is negative")
	}
	c := &Client{options: options}
	for _, entry := range options.Allow {
		allowed, err := parseDestination(entry)
		if err != nil {
			return nil, err
		}
		c.allowed = append(c.allowed, allowed)
	}
	c.http = &http.Client{
		Timeout:       options.Timeout,
		CheckRedirect: c.checkRedirect,
		Transport:     &http.Transport{DialContext: c.dial, DisableKeepAlives: true, MaxResponseHeaderBytes: 64 << 10},
	}
	return c, nil
}

// Check says whether a URL is listed, without resolving or sending anything.
func (c *Client) Check(rawURL string) error {
	target, err := url.Parse(rawURL)
	if err != nil {
		return fmt.Errorf("%w: not a URL", ErrForbidden)
	}
	return c.check(target)
}

// Do sends a request. Its errors leave out the URL's path and query, which often hold a secret.
func (c *Client) Do(ctx context.Context, method, rawURL string, header http.Header, body []byte) (*Response, error) {
	if err := c.Check(rawURL); err != nil {
		return nil, err
	}
	if int64(len(body)) > c.options.MaxRequestBytes {
		return nil, fmt.Errorf("%w: the request is over %d bytes", ErrTooLarge, c.options.MaxRequestBytes)
	}
	request, err := http.NewRequestWithContext(ctx, method, rawURL, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if header != nil {
		request.Header = header.Clone()
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", request.URL.Host, errors.Unwrap(err))
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, c.options.MaxResponseBytes+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", request.URL.Host, err)
	}
	if int64(len(answer)) > c.options.MaxResponseBytes {
		return nil, fmt.Errorf("%w: the response is over %d bytes", ErrTooLarge, c.options.MaxResponseBytes)
	}
	return &Response{Status: response.StatusCode, Header: response.Header, Body: answer}, nil
}

// PostJSON sends a JSON body.
func (c *Client) PostJSON(ctx context.Context, rawURL string, body []byte) (*Response, error) {
	return c.Do(ctx, http.MethodPost, rawURL, http.Header{"Content-Type": {"application/json"}}, body)
}

func (c *Client) checkRedirect(next *http.Request, earlier []*http.Request) error {
	if len(earlier) > c.options.MaxRedirects {
		return fmt.Errorf("%w: the limit is %d", ErrRedirect, c.options.MaxRedirects)
	}
	if earlier[len(earlier)-1].URL.Scheme == "https" && next.URL.Scheme != "https" {
		return fmt.Errorf("%w: it leaves https", ErrRedirect)
	}
	next.Header.Del("Referer")
	return c.check(next.URL)
}

func (c *Client) dial(ctx context.Context, network, address string) (net.Conn, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	addresses, err := c.resolve(ctx, canonical(host))
	if err != nil {
		return nil, err
	}
	err = fmt.Errorf("%s has no address", host)
	for _, ip := range addresses {
		// Each address gets its share of the time, so that a dead one leaves time for the next.
		share, cancel := context.WithTimeout(ctx, c.options.Timeout/time.Duration(len(addresses)))
		var conn net.Conn
		conn, err = c.options.Dial(share, network, net.JoinHostPort(ip.Unmap().String(), port))
		cancel()
		if err == nil {
			return conn, nil
		}
	}
	return nil, err
}
