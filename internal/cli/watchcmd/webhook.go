package watchcmd

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/safehttp"
)

const (
	// maxWaiting bounds the events kept for a webhook that is down. The oldest go first.
	maxWaiting = 1000
	// maxText is within what Discord takes.
	maxText = 1900
)

// webhook delivers events in order, each until it is accepted. A nil one does nothing.
type webhook struct {
	url     string
	client  *safehttp.Client
	waiting []event
}

func newWebhook(rawURL string, private bool) (*webhook, error) {
	if rawURL == "" {
		return nil, nil
	}
	target, err := url.Parse(rawURL)
	if err != nil || target.Host == "" {
		return nil, app.Usagef("the webhook must be a URL that begins with https:// or http://")
	}
	client, err := safehttp.New(safehttp.Options{Allow: []string{target.Host}, PrivateNames: private, MaxResponseBytes: 64 << 10})
	if err == nil {
		err = client.Check(rawURL)
	}
	if err != nil {
		return nil, app.Usagef("the webhook: %w", err)
	}
	return &webhook{url: rawURL, client: client}, nil
}

func (w *webhook) queue(e event) {
	if w != nil {
		w.waiting = append(w.waiting[max(len(w.waiting)+1-maxWaiting, 0):], e)
	}
}

// flush stops at the first event that is not accepted, and keeps it.
func (w *webhook) flush(ctx context.Context) error {
	for w != nil && len(w.waiting) > 0 {
		if err := w.post(ctx, w.waiting[0]); err != nil {
			return app.Errorf(app.ExitNetwork, "the webhook failed: %w", err).Hintf("check its URL")
		}
		w.waiting = w.waiting[1:]
	}
	return nil
}

// markup is what Slack would take for a mention or a link.
var markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func (w *webhook) post(ctx context.Context, e event) error {
	text := fmt.Sprintf("%.*s", maxText, ui.Safe(e.String()))
	body, err := json.Marshal(struct {
		event
		Slack    string     `json:"text"`
		Discord  string     `json:"content"`
		Mentions app.Object `json:"allowed_mentions"`
	}{e, markup.Replace(text), text, app.Object{"parse": []string{}}})
	if err != nil {
		return err
	}
	response, err := w.client.PostJSON(ctx, w.url, body)
	if err == nil && response.Status >= http.StatusMultipleChoices {
		err = fmt.Errorf("it answered %d %s", response.Status, http.StatusText(response.Status))
	}
	return err
}
