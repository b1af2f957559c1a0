package console_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patience bounds a wait that is expected to end at once.
const patience = 60 * time.Second

var stopBrowser = func() {}

// startBrowser starts one Chromium for all tests, which can resolve no name. chromedp turns the sandbox off
// only for root, and its defaults turn background networking off.
var startBrowser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU, chromedp.StartTimeout(patience),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator)
	stopBrowser = stop
	return browser, chromedp.Do(browser)
})

func TestMain(m *testing.M) {
	m.Run()
	stopBrowser()
}

func needBrowser(t *testing.T) context.Context {
	if _, err := exec.LookPath("chromium"); err != nil {
		require.NotEqual(t, "true", os.Getenv("CI"), "chromium is missing")
		t.Skip("chromium is missing")
	}
	browser, err := startBrowser()
	require.NoError(t, err)
	return browser
}

// tab is a page in the browser.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// newTab fails the test if its page throws, breaks its security policy, or asks for anything beyond the origins given.
func newTab(t *testing.T, origins ...string) *tab {
	ctx, closeTab := chromedp.NewContext(needBrowser(t))
	p := &tab{t, ctx}
	p.do(chromedp.EmulateViewport(1280, 900))
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	var watching sync.WaitGroup
	watching.Go(func() {
		for message, err := range messages {
			if err == nil && message.Source != "network" {
				assert.NotContains(t, []string{"error", string(chromedp.ConsoleException)}, string(message.Type), message.Text)
			}
		}
	})
	watching.Go(func() {
		for sent, err := range requests {
			if err == nil {
				assert.Regexp(t, "^("+strings.Join(origins, "|")+")/", sent.Request.URL)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		watching.Wait()
	})
	return p
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	require.NoError(p.t, chromedp.Do(p.ctx, steps...))
}

// inject runs a script before each page's own.
func (p *tab) inject(script string) {
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	require.NoError(p.t, err)
}

// evaluate runs JavaScript in which each %s stands for an argument, as a literal.
func evaluate[T any](p *tab, script string, args ...string) T {
	p.t.Helper()
	var literals []any
	for _, arg := range args {
		literal, err := json.Marshal(arg)
		require.NoError(p.t, err)
		literals = append(literals, literal)
	}
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(script, literals...)))
	require.NoError(p.t, err)
	return value
}

// text is what a reader sees in all that a selector matches, with single spaces.
func (p *tab) text(selector string) string {
	p.t.Helper()
	return strings.Join(strings.Fields(evaluate[string](p, `[...document.querySelectorAll(%s)].map(e => e.innerText).join(" ")`, selector)), " ")
}

func (p *tab) count(selector string) int {
	return evaluate[int](p, `document.querySelectorAll(%s).length`, selector)
}

func (p *tab) until(what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(40 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %s on a page that reads:\n%s", what, p.text("body"))
		}
	}
}

// shows waits for some text.
func (p *tab) shows(selector, want string) {
	p.t.Helper()
	p.until(fmt.Sprintf("%q in %s", want, selector), func() bool { return strings.Contains(p.text(selector), want) })
}

// press waits for a button or a link with some text, and clicks it.
func (p *tab) press(text string) {
	p.t.Helper()
	p.until("a button "+text, func() bool {
		return evaluate[bool](p, `(() => {
			const all = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled, a");
			const found = [...all].find(e => e.checkVisibility() && e.innerText === %s);
			found?.click();
			return !!found;
		})()`, text)
	})
}

// fill sets a field of the open dialog, or picks the option that has the text.
func (p *tab) fill(name, text string) {
	p.t.Helper()
	p.until("a field "+name+" that takes "+text, func() bool {
		return evaluate[bool](p, `((name, text) => {
			const field = document.querySelector("dialog[open] form")?.elements.namedItem(name);
			const value = field?.options ? [...field.options].find(o => o.text === text)?.value : text;
			if (!field || value === undefined) return false;
			field.value = value;
			return ["input", "change"].every(type => field.dispatchEvent(new Event(type)));
		})(%s, %s)`, name, text)
	})
}

// centre scrolls an element into view, and gives its place in the window.
func (p *tab) centre(selector string) (x, y float64) {
	p.t.Helper()
	point := evaluate[[2]float64](p, `((element) => {
		element.scrollIntoView({ block: "nearest" });
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(document.querySelector(%s))`, selector)
	return point[0], point[1]
}

func (p *tab) fitsItsWidth() {
	p.t.Helper()
	p.until("the page to fit its width", func() bool { return evaluate[bool](p, `document.documentElement.scrollWidth <= innerWidth`) })
}

func figure(label string) string { return fmt.Sprintf(`[data-label=%q]`, label) }
func card(title string) string   { return fmt.Sprintf(`section[aria-label=%q]`, title) }
