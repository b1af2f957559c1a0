package watchcmd

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
)

// maxText is within what Discord takes, which is the least of the three.
const maxText = 1900

// format gives the body of the request that delivers an event.
type format func(event) any

// formatFor recognises Telegram's Bot API by its method's name. Any other URL gets the general format.
func formatFor(target *url.URL) (format, error) {
	if !strings.HasSuffix(strings.ToLower(target.Path), "/sendmessage") {
		return generalFormat, nil
	}
	chat := target.Query().Get("chat_id")
	if chat == "" {
		return nil, app.Usagef("a Telegram webhook needs its chat").Hintf("end the URL with /sendMessage?chat_id=CHAT")
	}
	// Without a parse_mode, Telegram shows the text as it is.
	return func(e event) any { return app.Object{"chat_id": chat, "text": chatText(e)} }, nil
}

// slackMarkup is what Slack would take for a mention or a link.
var slackMarkup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// generalFormat is the event's own JSON, with the members that Slack and Discord read.
func generalFormat(e event) any {
	text := chatText(e)
	return struct {
		event
		Slack    string     `json:"text"`
		Discord  string     `json:"content"`
		Mentions app.Object `json:"allowed_mentions"`
	}{e, slackMarkup.Replace(text), text, app.Object{"parse": []string{}}}
}

func chatText(e event) string { return fmt.Sprintf("%.*s", maxText, ui.Safe(e.String())) }
