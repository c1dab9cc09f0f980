// Package browser starts a real browser for a test.
package browser

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kibitz/kibitz/internal/dev/testenv"
)

// Start returns the context of a tab. The test fails if its page logs an error, or asks anything of a host that is not loopback.
func Start(t *testing.T) context.Context {
	t.Helper()
	program := testenv.Program(t, "chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopTimer := context.WithTimeout(context.Background(), 4*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	require.NoError(t, chromedp.Do(ctx, chromedp.EmulateViewport(1280, 800)))
	var watching sync.WaitGroup
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watching.Go(func() {
		for message, err := range messages {
			switch {
			case err != nil:
			case strings.Contains(fmt.Sprint(message), "Failed to load resource"):
				t.Logf("the console says: %v", message) // no error of the page's, but it may explain one of the test's
			default:
				t.Errorf("the console says: %v", message)
			}
		}
	})
	watching.Go(func() {
		for event, err := range requests {
			if err == nil {
				address, _ := url.Parse(event.Request.URL)
				assert.Contains(t, []string{"", "127.0.0.1"}, address.Hostname(), "a request left loopback")
			}
		}
	})
	t.Cleanup(func() { closeTab(); stopBrowser(); stopTimer(); watching.Wait() })
	return ctx
}
