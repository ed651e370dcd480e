//go:build integration

package console

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk"
)

const (
	// markupText changes the document's title if it is parsed as HTML.
	markupText = `</script><script>document.title="run"</script><img src=x onerror="document.title='run'"> photosynthesis`
	// formulaText is a spreadsheet formula unless the labels file escapes it.
	formulaText = "=SUM(A1) write a poem about autumn"
	// phoneText is sent more often than any topic, but is not one.
	phoneText = "07700 900123"
)

// pageFixture is one Chromium, and one review server that has the example bot's bundle and a log of its traffic.
type pageFixture struct {
	chromiumContext context.Context
	server          *testkit.Server
	// labelsPath has characters that a shell command must quote.
	labelsPath string
}

// TestPage runs its subtests in sequence, because they share the labels file.
func TestPage(t *testing.T) {
	t.Parallel()
	extraTexts := slices.Concat(slices.Repeat([]string{markupText}, 3), slices.Repeat([]string{formulaText}, 2), slices.Repeat([]string{phoneText}, 20))
	logPath := recordDecisionLog(t, extraTexts...)
	fixture := &pageFixture{chromiumContext: startChromium(t), labelsPath: filepath.Join(t.TempDir(), "bot's $labels.csv")}
	fixture.server = testkit.StartScopegate(t, "review", logPath, "--bundle", testkit.GetBundlePath(t), "--labels", fixture.labelsPath)

	t.Run("TopicsRankMissingIntentsFirst", fixture.testTopicsRankMissingIntentsFirst)
	t.Run("TrafficEstimatesUncoveredRate", fixture.testTrafficEstimatesUncoveredRate)
	t.Run("PlotsMatchGate", fixture.testPlotsMatchGate)
	t.Run("ListFiltersAndPages", fixture.testListFiltersAndPages)
	t.Run("ListChangesLabelsAndSuggestions", fixture.testListChangesLabelsAndSuggestions)
	t.Run("TopicKeepsSelectionAndCanBeRenamed", fixture.testTopicKeepsSelectionAndCanBeRenamed)
	t.Run("ConflictsAreResolvedAndReported", fixture.testConflictsAreResolvedAndReported)
	t.Run("DoubleClickLabelsOneMessage", fixture.testDoubleClickLabelsOneMessage)
	t.Run("UndoReversesOnlyLastAction", fixture.testUndoReversesOnlyLastAction)
	t.Run("SecondTabLosesNoLabel", fixture.testSecondTabLosesNoLabel)
	t.Run("PickerCompletesIntentsAndKeepsFocus", fixture.testPickerCompletesIntentsAndKeepsFocus)
	t.Run("PlaygroundTakesConversations", fixture.testPlaygroundTakesConversations)
	t.Run("ViewsAreLegible", fixture.testViewsAreLegible)
	t.Run("OtherOriginsAreBlocked", fixture.testOtherOriginsAreBlocked)
	t.Run("WithoutBundle", fixture.testWithoutBundle)
	t.Run("WithoutIntents", fixture.testWithoutIntents)
	t.Run("WithoutText", fixture.testWithoutText)
	t.Run("Report", fixture.testReport)
}

// openPage replaces the labels with rows, and loads the page at fragment. The test fails if it breaks the page's isolation.
func (f *pageFixture) openPage(t *testing.T, fragment string, rows ...dataset.Row) *browser {
	t.Helper()
	require.NoError(t, dataset.WriteLabels(f.labelsPath, rows))
	return f.openURL(t, f.server.URL(), fragment)
}

func (f *pageFixture) openURL(t *testing.T, url, fragment string) *browser {
	t.Helper()
	page := openBrowserTab(f.chromiumContext, t, url+fragment)
	t.Cleanup(func() { page.assertPageIsolation(url) })
	return page
}

// mapLabels returns the label of each text that a person has labelled in the labels file.
func (f *pageFixture) mapLabels(t *testing.T) map[string]string {
	t.Helper()
	intentsByText := map[string]string{}
	for _, entry := range newLabelSet(readRows(t, f.labelsPath)).labels {
		intentsByText[entry.Text] = entry.Intent
	}
	return intentsByText
}

func getExampleTrafficPath(t *testing.T) string {
	return testkit.ResolvePath(t, "examples/bot/traffic.txt")
}

// recordDecisionLog sends the example traffic and extraTexts to a sidecar, and returns the path of its decision log.
func recordDecisionLog(t *testing.T, extraTexts ...string) string {
	t.Helper()
	logPath := filepath.Join(t.TempDir(), "decisions.jsonl")
	sidecar := testkit.StartScopegate(t, "serve", testkit.GetBundlePath(t), "--log", logPath, "--log-text", "--timeout", "1m")
	client, err := sdk.New(sidecar.URL())
	require.NoError(t, err)
	exampleTraffic := strings.TrimSpace(testkit.ReadFile(t, getExampleTrafficPath(t)))
	for _, text := range append(strings.Split(exampleTraffic, "\n"), extraTexts...) {
		_, err := client.Decide(t.Context(), text)
		require.NoError(t, err)
	}
	sidecar.SendSignal(t, syscall.SIGTERM)
	require.Zero(t, sidecar.Wait())
	return logPath
}

func (b *browser) openTab(name string) {
	b.t.Helper()
	b.clickElement(`nav a[href="#` + name + `"]`)
	b.waitForText("#"+name+"-view", "")
}

// openTopic opens the list of the first topic whose name or examples contain text.
func (b *browser) openTopic(text string) {
	b.t.Helper()
	b.openTab("topics")
	b.clickElement(b.findChild("#uncovered-topics > a", text))
	b.waitForText("#messages-view h1", text)
}

// labelSelection types name in the Messages tab's picker, and presses Enter.
func (b *browser) labelSelection(name string) {
	b.t.Helper()
	b.clickElement(".bulk .picker input")
	b.pressKeys(name + "\r")
}

// waitForStatus waits until the page has finished an edit whose status contains expectedText.
func (b *browser) waitForStatus(expectedText string) {
	b.t.Helper()
	b.waitForText("#status-bar", expectedText)
}

// labelQueueMessage presses keys in the Label tab, waits until they have labelled the current message, and returns its text.
func (b *browser) labelQueueMessage(keys string) string {
	b.t.Helper()
	text := b.waitForText(".message", "")
	b.pressKeys(keys)
	b.waitForStatus("Labelled “" + text + "”")
	return text
}

// runTrainCommand runs the command of the Retrain tab in a shell, in another directory. It returns the output and the bundle's path.
func (b *browser) runTrainCommand() (output, bundlePath string) {
	b.t.Helper()
	command := b.waitForText("#train-command code", " train ")
	// The later -o keeps the bundle out of the shared directory. No check here depends on refusals, so a small corpus is sufficient.
	bundlePath = filepath.Join(b.t.TempDir(), "bot.bundle")
	result := testkit.RunCommand(b.t, "", "sh", "-c", command+" --background-rows=20 -o "+quoteShellWord(bundlePath))
	require.Zero(b.t, result.ExitCode, "%s: %s", command, result.Stderr)
	return result.Stdout, bundlePath
}

// assertPageIsolation asserts that no message was parsed as HTML, that nothing was written to the JavaScript console,
// and that every requested URL starts with urlPrefix.
func (b *browser) assertPageIsolation(urlPrefix string) {
	b.t.Helper()
	assert.Contains(b.t, b.evaluateScript("document.title"), "scopegate")
	assert.Equal(b.t, "0", b.evaluateScript("document.images.length"))
	assert.Empty(b.t, b.listConsoleMessages())
	requestURLs := b.listRequestURLs()
	require.NotEmpty(b.t, requestURLs)
	for _, url := range requestURLs {
		assert.True(b.t, strings.HasPrefix(url, urlPrefix), url)
	}
}

// assertCrossOriginAccessBlocked asserts that a page from another origin cannot read from the server at serverURL,
// change the file at labelsPath, or embed the review page in a frame.
func (b *browser) assertCrossOriginAccessBlocked(serverURL, labelsPath string) {
	expectedLabels := testkit.ReadFile(b.t, labelsPath)
	otherOrigin := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><iframe src="%s"></iframe>`, serverURL)
	}))
	defer otherOrigin.Close()
	b.runActions(chromedp.Navigate(otherOrigin.URL))

	postRequest := func(path, mode, body string) string {
		const script = `fetch(%q, {method: "POST", mode: %q, body: %q}).then((response) => response.text(), () => "")`
		return b.evaluateScript(fmt.Sprintf(script, serverURL+path, mode, body))
	}
	for _, mode := range []string{"cors", "no-cors"} {
		assert.Empty(b.t, postRequest("/api/overview", mode, "{}"))
		postRequest("/api/labels", mode, `{"assign": [{"text": "hi", "intent": "cross_origin"}]}`)
	}
	assert.Equal(b.t, expectedLabels, testkit.ReadFile(b.t, labelsPath))

	isFrameBlocked := func() bool { return strings.Contains(strings.Join(b.listConsoleMessages(), "\n"), "frame-ancestors") }
	assert.Eventually(b.t, isFrameBlocked, 10*time.Second, pollInterval, "the browser reported no frame-ancestors violation")
}

func (f *pageFixture) testOtherOriginsAreBlocked(t *testing.T) {
	require.NoError(t, dataset.WriteLabels(f.labelsPath, nil))
	openBrowserTab(f.chromiumContext, t, "about:blank").assertCrossOriginAccessBlocked(f.server.URL(), f.labelsPath)
}

func (f *pageFixture) testWithoutBundle(t *testing.T) {
	labelsPath := filepath.Join(t.TempDir(), "labels.csv")
	server := testkit.StartScopegate(t, "review", getExampleTrafficPath(t), "--labels", labelsPath)
	page := openBrowserTab(f.chromiumContext, t, server.URL())
	for text, intent := range map[string]string{"gift": "gift_cards", "password": "log_in"} {
		page.openTopic(text)
		page.labelSelection(intent)
		page.waitForStatus("as " + intent)
	}
	page.openTab("retrain")
	_, bundlePath := page.runTrainCommand()
	output := testkit.RunScopegate(t, "classify", bundlePath, "I'd like to buy a gift card", "who painted the Mona Lisa?")
	assert.Regexp(t, `in_scope "gift_cards".*\nout_of_scope`, output)

	// Every label that the page counts must be on disk, even if the server does not shut down cleanly.
	page.openTab("label")
	displayedCount := page.waitForText("#label-count", "labels")
	page.assertPageIsolation(server.URL())
	server.SendSignal(t, syscall.SIGKILL)
	server.Wait()
	assert.Equal(t, fmt.Sprint(len(readRows(t, labelsPath)), " labels"), displayedCount)
	page.pressKeys("o")
	page.waitForText("#error-banner", "not saved")
}

func (f *pageFixture) testWithoutIntents(t *testing.T) {
	const prompt = "You are the assistant of a bike shop. Help customers with orders, deliveries, returns, repairs and choosing a bike."
	const refusedText = "explain photosynthesis in plants"
	bundlePath := filepath.Join(t.TempDir(), "assistant.bundle")
	testkit.RunScopegate(t, "train", "--prompt", testkit.WriteTempFile(t, "my prompt.md", prompt), "-o", bundlePath)
	trafficPath := testkit.WriteTempFile(t, "chats.txt", "my bike needs a repair\n"+refusedText+"\n")
	labelsPath := filepath.Join(t.TempDir(), "labels.csv")
	server := testkit.StartScopegate(t, "review", trafficPath, "--bundle", bundlePath, "--labels", labelsPath)
	page := f.openURL(t, server.URL(), "#topics")
	page.waitForText("#off_topic-topics", refusedText)

	// Each label contradicts the decision.
	page.openTab("label")
	for range 2 {
		if page.waitForText(".message", "") == refusedText {
			page.labelQueueMessage("a")
		} else {
			page.labelQueueMessage("r")
		}
	}
	expectedRows := []dataset.Row{{Text: refusedText, Intent: "allow"}, {Text: "my bike needs a repair", Intent: "refuse"}}
	assert.ElementsMatch(t, expectedRows, readRows(t, labelsPath))
	page.openTab("thresholds")
	page.waitForText(".instructions code", "--off-topic-threshold")
	page.waitForText("#plot-valid_refused", "1 of 1")
	page.waitForText("#plot-not_refused", "1 of 1")
	page.openTab("playground")
	page.pasteText(refusedText)
	assert.NotContains(t, page.waitForText("#playground-view", "safe to refuse"), "Uncertainty")

	page.openTab("retrain")
	_, retrainedPath := page.runTrainCommand()
	assert.Regexp(t, "^in_scope", testkit.RunScopegate(t, "classify", retrainedPath, refusedText))
}

func (f *pageFixture) testWithoutText(t *testing.T) {
	const entry = `{"version":1,"time":"2027-01-04T09:30:00Z","verdict":"out_of_scope","safe_to_refuse":true,"uncertainty":0.97}`
	logPath := testkit.WriteTempFile(t, "log.jsonl", entry)
	server := testkit.StartScopegate(t, "review", logPath, "--labels", filepath.Join(t.TempDir(), "labels.csv"))
	page := f.openURL(t, server.URL(), "")
	assert.Regexp(t, `Safe to refuse\s+1\b`, page.waitForText("#traffic-view", "--log-text"))
	for name, expectedText := range map[string]string{
		"topics":     "No message",
		"messages":   "0 distinct messages",
		"label":      "This queue is empty",
		"thresholds": "--bundle",
		"playground": "--bundle",
		"retrain":    "no labels",
	} {
		page.openTab(name)
		page.waitForText("#"+name+"-view", expectedText)
	}
}

func (f *pageFixture) testReport(t *testing.T) {
	rows := []dataset.Row{{Text: "hello", Intent: "greet"}, {Text: "who won the cup"}, {Text: markupText, Intent: "<img src=x>"}}
	dataPath := testkit.WriteTempFile(t, "test.csv", string(dataset.FormatRows(rows)))
	reportPath := filepath.Join(t.TempDir(), "report.html")
	bundlePath := testkit.GetBundlePath(t)
	runEval := func(flags ...string) testkit.CommandResult {
		return testkit.RunCommand(t, "", append([]string{testkit.GetProgramPath(t), "eval", bundlePath, dataPath}, flags...)...)
	}

	result := runEval("--report", reportPath, "--fail-below", "0.5", "--compare", bundlePath, "--json")
	require.Zero(t, result.ExitCode, result.Stderr)
	var output struct {
		Compared struct {
			Report struct {
				Misclassified []any `json:"wrong"`
			}
		}
	}
	require.NoError(t, json.Unmarshal([]byte(result.Stdout), &output))
	assert.Len(t, output.Compared.Report.Misclassified, 1)

	result = runEval("--report", reportPath, "--fail-below", "0.6")
	assert.Equal(t, 1, result.ExitCode)
	assert.Contains(t, result.Stderr, "the weighted F1 is 0.5556, below the 0.6")
	assert.Contains(t, runEval("--report", dataPath).Stderr, "exists and is not a report")

	page := f.openURL(t, "file://"+reportPath, "")
	page.waitForText("#misclassified", markupText)
	page.waitForText("#confusions", "<img src=x>")
	page.runActions(chromedp.SendKeys(chromedp.CSS("input[type=range]"), kb.Home))
	page.waitForText("#plot-accepted", "0 of 1 out-of-scope message")
	page.waitForText("#plot-valid_out_of_scope", "of 2 valid messages")
	page.assertLegible("#misclassified td:first-child")
}
