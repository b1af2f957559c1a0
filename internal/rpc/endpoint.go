package rpc

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	gethrpc "github.com/ethereum/go-ethereum/rpc"

	"github.com/vane/vane/internal/errs"
)

const (
	// checks is how many requests an exchange may add to a batch: for the node's head, and for its chain id.
	checks = 2
	// limitLife is how long a batch limit is believed, since a transient fault can look like one.
	limitLife = 10 * time.Minute
	// defaultRetryAfter is the wait after a rate limit that names none.
	defaultRetryAfter = time.Second
)

// busyCodes are the error codes with which nodes and their proxies ask for a retry.
var busyCodes = []int{-32005, -32603}

// errTooLarge means that an exchange must be split, now that the endpoint's batch limit is known.
var errTooLarge = errors.New("the batch is too large")

// staleError means that the node that answered lacks a block that has been seen.
type staleError struct{ head, floor uint64 }

func (e *staleError) Error() string {
	return fmt.Sprintf("it is behind the chain, and does not have block %d", e.floor)
}

// rateLimitError means that the endpoint turned a request away unread.
type rateLimitError struct{ wait time.Duration }

func (e *rateLimitError) Error() string {
	return fmt.Sprintf("its rate limit is reached, and it asks for a wait of %s", e.wait.Round(time.Second))
}

// endpoint is one URL, behind which there may be several nodes.
type endpoint struct {
	// name is shown in errors, so it holds no credentials.
	name    string
	client  *gethrpc.Client
	checked atomic.Bool

	mu         sync.Mutex
	limit      int // the largest batch to try, until limitUntil
	limitUntil time.Time
}

func dialEndpoint(raw string) (*endpoint, error) {
	parsed, err := url.Parse(raw)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, errs.BadInput("an RPC URL must begin with http:// or https:// and name a host")
	}
	client, err := gethrpc.DialOptions(context.Background(), raw, gethrpc.WithHTTPClient(httpClient))
	if err != nil {
		return nil, errs.BadInput("the RPC URL of %s cannot be used", parsed.Host)
	}
	return &endpoint{name: parsed.Host, client: client}, nil
}

var httpClient = func() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = headSamples
	return &http.Client{Transport: retryAfter{transport}}
}()

// retryAfter turns a rate limit into an error that keeps the Retry-After header, which go-ethereum's would drop.
type retryAfter struct{ http.RoundTripper }

func (t retryAfter) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.RoundTripper.RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusTooManyRequests && response.StatusCode != http.StatusServiceUnavailable {
		return response, err
	}
	var wait time.Duration
	header := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if at, err := http.ParseTime(header); err == nil {
		wait = time.Until(at)
	} else {
		return response, nil
	}
	return nil, errors.Join(&rateLimitError{max(wait, firstPause)}, response.Body.Close())
}

// capacity is how many requests fit in a batch beside the checks. Zero means that each must travel alone.
func (e *endpoint) capacity() int {
	e.mu.Lock()
	defer e.mu.Unlock()
	if time.Now().After(e.limitUntil) {
		return MaxBatch
	}
	return max(e.limit-checks, 0)
}

// refused lowers the limit after the endpoint has turned down a batch of a size, to the next that nodes commonly have.
func (e *endpoint) refused(size int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if time.Now().Before(e.limitUntil) {
		size = min(size, e.limit+1)
	}
	e.limit, e.limitUntil = 0, time.Now().Add(limitLife)
	for _, usual := range []int{3, 5, 10, 20, 50, 100} {
		if usual < size {
			e.limit = usual
		}
	}
}

// describe names the endpoint in an error, without the URL, which may hold an API key, or the node's error page.
func (e *endpoint) describe(err error) error {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	// A page may repeat the URL.
	if page, ok := errors.AsType[gethrpc.HTTPError](err); ok {
		err = fmt.Errorf("%d %s", page.StatusCode, http.StatusText(page.StatusCode))
	}
	return fmt.Errorf("%s: %w", e.name, shortened{err})
}

type shortened struct{ error }

func (e shortened) Error() string {
	return fmt.Sprintf("%.200s", errs.Printable(strings.Join(strings.Fields(e.error.Error()), " ")))
}

func (e shortened) Unwrap() error { return e.error }

// exchange is some requests on their way to a node.
type exchange struct {
	requests []gethrpc.BatchElem
	// floor is the oldest head that the answering node may have, unless the requests are stateless.
	floor     uint64
	stateless bool
	// pinned reads the block floor in place of the newest, which only a node that has it can do.
	pinned bool
	// repeated says that an attempt failed after it may have reached a node.
	repeated bool
}

// attempt sends an exchange to one endpoint once. It fills in the requests' results only if it returns nil.
func (c *Conn) attempt(ctx context.Context, e *endpoint, x *exchange) error {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	var head, chainID hexutil.Uint64
	sent, at := slices.Clone(x.requests), 0
	checkHead, checkChain := !x.stateless && !x.pinned, !e.checked.Load()
	if checkHead {
		sent, at = slices.Insert(sent, 0, gethrpc.BatchElem{Method: "eth_blockNumber", Result: &head}), 1
	}
	if checkChain {
		sent = append(sent, gethrpc.BatchElem{Method: "eth_chainId", Result: &chainID})
	}
	if x.pinned {
		sent[0].Args = pin(sent[0], x.floor)
	}
	if checkHead && len(x.requests) > e.capacity() {
		return errTooLarge
	}
	if err := e.send(ctx, sent); errors.Is(err, errTooLarge) && (!checkHead || len(x.requests) == 0) {
		return c.attempt(ctx, e, x)
	} else if err != nil {
		return err
	}
	if checkChain {
		if err := c.trust(e, uint64(chainID), sent[len(sent)-1].Error); err != nil {
			return err
		}
	}
	switch {
	case checkHead && sent[0].Error != nil:
		return fmt.Errorf("eth_blockNumber: %w", sent[0].Error)
	case checkHead && uint64(head) < x.floor, x.pinned && lacksBlock(sent[0]):
		return &staleError{uint64(head), x.floor}
	}
	if x.pinned {
		if err := e.complete(ctx, sent[0], x.floor); err != nil {
			return err
		}
	}
	c.Saw(uint64(head))
	for i := range x.requests {
		x.requests[i].Error = sent[at+i].Error
	}
	return nil
}

// trust accepts an endpoint that has shown the right chain id.
func (c *Conn) trust(e *endpoint, chainID uint64, failure error) error {
	if failure != nil {
		return fmt.Errorf("eth_chainId: %w", failure)
	}
	c.chainID.CompareAndSwap(0, chainID)
	if want := c.ChainID(); chainID != want {
		return fmt.Errorf("it serves chain %d, not %d", chainID, want)
	}
	e.checked.Store(true)
	return nil
}

// send delivers requests, and returns an error unless the node answered each with a result or an error of its own.
func (e *endpoint) send(ctx context.Context, requests []gethrpc.BatchElem) error {
	if e.capacity() == 0 {
		for i, r := range requests {
			requests[i].Error = e.client.CallContext(ctx, r.Result, r.Method, r.Args...)
		}
	} else if err := e.client.BatchCallContext(ctx, requests); refusesBatch(err, requests) {
		e.refused(len(requests))
		return errTooLarge
	} else if err != nil {
		return unanswered(err)
	}
	for _, r := range requests {
		if err := unanswered(r.Error); err != nil {
			return err
		}
	}
	return nil
}

// refusesBatch recognises the ways in which nodes turn a batch down: one error object in place of a list,
// a status that blames the request, or errors about the batch in place of its answers.
func refusesBatch(err error, requests []gethrpc.BatchElem) bool {
	if status, ok := errors.AsType[gethrpc.HTTPError](err); ok {
		return status.StatusCode == http.StatusRequestEntityTooLarge || status.StatusCode/100 == 4 && bytes.Contains(bytes.ToLower(status.Body), []byte("batch"))
	}
	if err != nil {
		_, notAList := errors.AsType[*json.UnmarshalTypeError](err)
		return notAList
	}
	return slices.ContainsFunc(requests, func(r gethrpc.BatchElem) bool {
		_, reverted := ErrorData(r.Error)
		return r.Error != nil && !reverted && strings.Contains(strings.ToLower(r.Error.Error()), "batch")
	})
}

// unanswered is nil for a result, and for an error that is the node's answer.
func unanswered(err error) error {
	status, _ := errors.AsType[gethrpc.HTTPError](err)
	reply, answered := errors.AsType[gethrpc.Error](err)
	switch {
	case status.StatusCode == http.StatusTooManyRequests, answered && reply.ErrorCode() == http.StatusTooManyRequests:
		return &rateLimitError{defaultRetryAfter}
	case answered && !slices.Contains(busyCodes, reply.ErrorCode()):
		return nil
	}
	return err
}
