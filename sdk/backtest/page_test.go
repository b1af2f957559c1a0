package backtest_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/backtest"
)

// onPhone scrolls the sweep's table to its end, and zooms the plots with a button and with a finger.
const onPhone = `(async () => {
	const picture = async () => {
		await new Promise(requestAnimationFrame);
		await new Promise(requestAnimationFrame);
		return document.querySelector("#price canvas").toDataURL();
	};
	const table = document.querySelector(".scroll");
	table.scrollLeft = table.scrollWidth;
	const whole = await picture();
	document.querySelector("[data-zoom='0.5']").click();
	const zoomed = await picture();
	const plot = document.querySelector("#equity .u-over"), {left} = plot.getBoundingClientRect();
	plot.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch", clientX: left + 10}));
	plot.dispatchEvent(new PointerEvent("pointerup", {pointerType: "touch", clientX: left + 100}));
	return {
		"the page fits": document.documentElement.scrollWidth <= 360,
		"the table scrolls": table.scrollLeft > 0,
		"its row names stay": table.querySelector("tbody th").getBoundingClientRect().left >= table.getBoundingClientRect().left,
		"the button zooms": zoomed !== whole,
		"a finger zooms": await picture() !== zoomed,
	};
})()`

func TestThePageWorksOnAPhone(t *testing.T) {
	browser := testenv.Program(t, "chromium")
	c, err := backtest.Sweep(t.Context(), onTape(t, edgeRows(upTo(24)...)), []backtest.Axis{{Name: "side", Values: []string{"up"}}})
	require.NoError(t, err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { assert.NoError(t, c.WriteHTML(w)) }))
	defer server.Close()

	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(browser), chromedp.DisableGPU, chromedp.StartTimeout(2*time.Minute), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	defer stop()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	require.NoError(t, chromedp.Do(ctx, chromedp.EmulateViewport(360, 740), chromedp.Navigate(server.URL)))
	checks, err := chromedp.Run(ctx, chromedp.Evaluate[map[string]bool](onPhone, chromedp.EvalAwaitPromise))
	require.NoError(t, err)
	require.Len(t, checks, 5)
	for check, holds := range checks {
		assert.True(t, holds, check)
	}
}
