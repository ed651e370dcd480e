//go:build integration

package console

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

const (
	browserTimeout = 10 * time.Minute
	pollInterval   = 20 * time.Millisecond
)

// browser controls one tab of a headless Chromium. The tab closes when the test ends.
type browser struct {
	t          testing.TB
	tabContext context.Context

	// mutex guards requestURLs and consoleMessages.
	mutex           sync.Mutex
	requestURLs     []string
	consoleMessages []string
}

// startChromium starts the executable in the CHROMIUM environment variable, and returns the context for openBrowserTab.
func startChromium(t testing.TB) context.Context {
	t.Helper()
	chromiumPath := os.Getenv("CHROMIUM")
	require.NotEmpty(t, chromiumPath, "CHROMIUM is not set; run the tests with make, or set it to the path of Chromium or Chrome")
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromiumPath),
		chromedp.WindowSize(1200, 800),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true))
	ctx, cancel := context.WithTimeout(context.Background(), browserTimeout)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	require.NoError(t, chromedp.Do(ctx, chromedp.Navigate("about:blank")))
	return ctx
}

// openBrowserTab loads url in a new tab, and records its requests and console messages.
func openBrowserTab(chromiumContext context.Context, t testing.TB, url string) *browser {
	t.Helper()
	ctx, cancel := chromedp.NewContext(chromiumContext)
	t.Cleanup(cancel)
	b := &browser{t: t, tabContext: ctx}

	consoleEvents := chromedp.Console(ctx)
	requestEvents := chromedp.Events(ctx, network.RequestWillBeSent)
	go func() {
		for event, err := range consoleEvents {
			if err == nil {
				b.appendLocked(&b.consoleMessages, event.String())
			}
		}
	}()
	go func() {
		for event, err := range requestEvents {
			if err == nil {
				b.appendLocked(&b.requestURLs, event.Request.URL)
			}
		}
	}()
	b.runActions(chromedp.Navigate(url))
	b.activateTab()
	return b
}

// activateTab brings the tab to the front, where it receives input and is rendered.
func (b *browser) activateTab() {
	b.t.Helper()
	_, err := chromedp.Call(b.tabContext, page.BringToFront, cdp.Empty{})
	require.NoError(b.t, err)
}

// emulateScreen sets the width of the viewport in pixels, and the color scheme, which is "light" or "dark".
func (b *browser) emulateScreen(width int64, colorScheme string) {
	b.t.Helper()
	b.runActions(chromedp.EmulateViewport(width, 800))
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: colorScheme}}
	_, err := chromedp.Call(b.tabContext, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	require.NoError(b.t, err)
}

// appendLocked acquires b.mutex and appends entry to list.
func (b *browser) appendLocked(list *[]string, entry string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	*list = append(*list, entry)
}

func (b *browser) listRequestURLs() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Clone(b.requestURLs)
}

func (b *browser) listConsoleMessages() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Clone(b.consoleMessages)
}

// runActions runs actions in the tab, and fails the test if one returns an error.
func (b *browser) runActions(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.tabContext, actions...))
}

// evaluateScript returns the value of a JavaScript expression as a string. If the value is a promise, it is awaited.
func (b *browser) evaluateScript(expression string) string {
	b.t.Helper()
	action := chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise)
	value, err := chromedp.Run(b.tabContext, action)
	require.NoError(b.t, err, expression)
	return value
}

// waitUntil waits until the JavaScript expression condition is true.
func (b *browser) waitUntil(condition string) {
	b.t.Helper()
	_, err := chromedp.Run(b.tabContext, chromedp.Poll[bool](condition, chromedp.WithPollingInterval(pollInterval)))
	if err != nil {
		pageText := strings.Join(strings.Fields(b.evaluateScript("document.body.innerText")), " ")
		require.NoError(b.t, err, "%s is false; the console has %q, and the page's text is:\n%s", condition, b.listConsoleMessages(), pageText)
	}
}

// waitForText waits until the first element that matches selector is visible and contains expectedText, and returns its whole text.
func (b *browser) waitForText(selector, expectedText string) string {
	b.t.Helper()
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	b.waitUntil(fmt.Sprintf("%[1]s?.checkVisibility() && %[1]s.innerText.includes(%[2]q)", element, expectedText))
	return b.evaluateScript(element + ".innerText")
}

// listTexts returns the text of each element that matches selector.
func (b *browser) listTexts(selector string) []string {
	b.t.Helper()
	var texts []string
	encoded := b.evaluateScript(fmt.Sprintf("JSON.stringify([...document.querySelectorAll(%q)].map(({innerText}) => innerText))", selector))
	require.NoError(b.t, json.Unmarshal([]byte(encoded), &texts))
	return texts
}

// findChild returns a selector for the first element that matches selector and contains text. It waits until there is one.
func (b *browser) findChild(selector, text string) string {
	b.t.Helper()
	element := fmt.Sprintf("[...document.querySelectorAll(%q)].find(({innerText}) => innerText.includes(%q))", selector, text)
	b.waitUntil(element + " !== undefined")
	position := b.evaluateScript(fmt.Sprintf("1 + [...%[1]s.parentElement.children].indexOf(%[1]s)", element))
	return selector + ":nth-child(" + position + ")"
}

// clickElement waits for an element that matches selector, and clicks it.
func (b *browser) clickElement(selector string) {
	b.t.Helper()
	b.clickElementWithCount(selector, 1)
}

// clickElementWithCount is clickElement for the clickCount-th click of a sequence, so 2 completes a double click.
func (b *browser) clickElementWithCount(selector string, clickCount int) {
	b.t.Helper()
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	b.waitUntil(element + "?.checkVisibility() === true")
	b.evaluateScript(element + ".scrollIntoView({block: 'center'})")
	var box struct{ X, Y, Width, Height float64 }
	require.NoError(b.t, json.Unmarshal([]byte(b.evaluateScript("JSON.stringify("+element+".getClientRects()[0])")), &box))
	b.runActions(chromedp.MouseClickXY(box.X+box.Width/2, box.Y+box.Height/2, chromedp.ClickCount(clickCount)))
}

// pasteText inserts text at the focus, with one input event.
func (b *browser) pasteText(text string) {
	b.t.Helper()
	_, err := chromedp.Call(b.tabContext, input.InsertText, input.InsertTextParams{Text: text})
	require.NoError(b.t, err)
}

// pressKeys dispatches a keydown event for each character of keys, with \r as Enter.
// As with a physical keyboard, a character is not inserted if the page cancels its event.
func (b *browser) pressKeys(keys string) {
	b.t.Helper()
	for _, key := range keys {
		event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: string(key), Text: string(key)}
		event.Key = strings.ReplaceAll(event.Key, "\r", "Enter")
		_, err := chromedp.Call(b.tabContext, input.DispatchKeyEvent, event)
		require.NoError(b.t, err)
	}
}

func (b *browser) clearConsoleMessages() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.consoleMessages = nil
}
