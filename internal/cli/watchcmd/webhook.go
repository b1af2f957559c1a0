package watchcmd

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/safehttp"
)

const (
	// maxQueued bounds each queue of a webhook that is down. The oldest events go first.
	maxQueued = 10_000
	// defaultRetryAfter is the wait after a 429 that names none, and minRetryAfter the shortest.
	defaultRetryAfter = 5 * time.Second
	minRetryAfter     = 100 * time.Millisecond
)

// errRateLimited means that the webhook asked for a longer wait than there was time for.
var errRateLimited = errors.New("it is limiting requests")

// webhook delivers events in order, each until it is accepted. A nil one does nothing.
type webhook struct {
	url    string
	format format
	client *safehttp.Client
	// alerts go before reports, so that a run of fills never delays or displaces one.
	alerts, reports []event
	// notBefore is when its rate limit lifts.
	notBefore time.Time
}

func newWebhook(rawURL string, private bool) (*webhook, error) {
	if rawURL == "" {
		return nil, nil
	}
	target, err := url.Parse(rawURL)
	if err != nil || target.Host == "" {
		return nil, app.Usagef("the webhook must be a URL that begins with https:// or http://")
	}
	w := &webhook{url: rawURL}
	if w.format, err = formatFor(target); err != nil {
		return nil, err
	}
	w.client, err = safehttp.New(safehttp.Options{Allow: []string{target.Host}, PrivateNames: private, MaxResponseBytes: 64 << 10})
	if err == nil {
		err = w.client.Check(rawURL)
	}
	if err != nil {
		return nil, app.Usagef("the webhook: %w", err)
	}
	return w, nil
}

func (w *webhook) enqueue(e event) {
	if w == nil {
		return
	}
	queue := &w.reports
	if e.isAlert() {
		queue = &w.alerts
	}
	*queue = append((*queue)[max(len(*queue)+1-maxQueued, 0):], e)
}

// flush delivers what is queued, and waits out rate limits that lift before the deadline. It stops at the first
// event that is not accepted, and keeps it.
func (w *webhook) flush(ctx context.Context, deadline time.Time) error {
	for w != nil && len(w.alerts)+len(w.reports) > 0 {
		queue := &w.alerts
		if len(w.alerts) == 0 {
			queue = &w.reports
		}
		accepted, err := w.post(ctx, (*queue)[0], deadline)
		if err != nil {
			return app.Errorf(app.ExitNetwork, "the webhook has yet to take %s: %w", ui.Count(len(w.alerts)+len(w.reports), "message"), err)
		}
		if accepted {
			*queue = (*queue)[1:]
		}
	}
	return nil
}

func (w *webhook) post(ctx context.Context, e event, deadline time.Time) (accepted bool, err error) {
	if w.notBefore.After(deadline) {
		return false, fmt.Errorf("%w until %s", errRateLimited, ui.Time(w.notBefore))
	}
	if err := rpc.Sleep(ctx, time.Until(w.notBefore)); err != nil {
		return false, err
	}
	body, err := json.Marshal(w.format(e))
	if err != nil {
		return false, err
	}
	response, err := w.client.PostJSON(ctx, w.url, body)
	switch {
	case err != nil:
		return false, err
	case response.Status == http.StatusTooManyRequests:
		w.notBefore = time.Now().Add(max(retryAfter(response), minRetryAfter))
		return false, nil
	case response.Status >= http.StatusMultipleChoices:
		return false, fmt.Errorf("it answered %d %s", response.Status, http.StatusText(response.Status))
	}
	return true, nil
}

// retryAfter reads the wait from the standard header, or from the body as Discord and Telegram write it.
func retryAfter(response *safehttp.Response) time.Duration {
	header := response.Header.Get("Retry-After")
	if date, err := http.ParseTime(header); err == nil {
		return time.Until(date)
	}
	var body struct {
		RetryAfter json.Number `json:"retry_after"`
		Parameters struct {
			RetryAfter json.Number `json:"retry_after"`
		}
	}
	_ = json.Unmarshal(response.Body, &body) // any other body names no wait
	wait, err := time.ParseDuration(cmp.Or(header, body.RetryAfter.String(), body.Parameters.RetryAfter.String()) + "s")
	if err != nil {
		return defaultRetryAfter
	}
	return wait
}
