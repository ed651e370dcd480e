//go:build integration

package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk"
	"github.com/scopegate/scopegate/sdk/api"
)

func (f *pageFixture) testTopicsRankMissingIntentsFirst(t *testing.T) {
	page := f.openPage(t, "#topics")
	page.waitForText("#uncovered-topics", "password")
	firstNames := strings.Join(page.listTexts("#uncovered-topics strong")[:5], "\n")
	for _, keyTerm := range []string{"rent", "gift", "password"} {
		assert.Contains(t, firstNames, keyTerm)
	}
	assert.Regexp(t, `answer\s+\[number\]`, page.waitForText("#neutral-topics", "answer"))
	page.waitForText("#off_topic-topics", "photosynthesis")
	assert.NotRegexp(t, `photosynthesis|\[number\]`, page.waitForText("#uncovered-topics", ""))
}

func (f *pageFixture) testTrafficEstimatesUncoveredRate(t *testing.T) {
	rows := slices.Concat(
		slices.Repeat([]dataset.Row{{Text: "hi", Intent: "greet"}}, 6),
		slices.Repeat([]dataset.Row{{Text: "do you rent bikes", Intent: "rent_bike"}, {Text: "tell me a joke"}}, 2),
		[]dataset.Row{{Text: "asdfgh", IsSelected: true}, {Text: "recipe for banana bread", IsModelLabeled: true}})
	page := f.openPage(t, "", rows...)
	assert.Regexp(t, `40.0%\s+95% interval: 16.8% to 68.7%, from 10 random labels`, page.waitForText("#estimate", "interval"))
	page.waitForText("#reason-counts", "such as a name or a number")

	page.clickElement(page.findChild("#confusions tr", "rent_bike") + " a")
	page.waitForText(".pager", "1 distinct message, sent 2 times")
	assert.Equal(t, []string{"do you rent bikes"}, page.listTexts(".messages .text"))
}

// labelExampleTraffic returns a random row for each line of the example traffic. The lines before the first about rental are valid.
func labelExampleTraffic(t *testing.T) (rows []dataset.Row) {
	intent := "greet"
	for line := range strings.Lines(testkit.ReadFile(t, getExampleTrafficPath(t))) {
		if strings.Contains(line, "rent") {
			intent = ""
		}
		rows = append(rows, dataset.Row{Text: dataset.NormalizeMessage(line), Intent: intent})
	}
	return rows
}

func (f *pageFixture) testPlotsMatchGate(t *testing.T) {
	rows := labelExampleTraffic(t)
	page := f.openPage(t, "#thresholds", rows...)
	for setting, value := range map[string]string{"threshold": "0.5", "off_topic_threshold": "0.2", "refuse_threshold": "0.4"} {
		page.clickElement(fmt.Sprintf("#thresholds-view button[value=%s]", setting))
		page.runActions(chromedp.SendKeys(chromedp.CSS("input[type=range]"), kb.Home))
		page.evaluateScript(fmt.Sprintf(`(() => {
			const slider = document.querySelector("input[type=range]");
			while (Number(document.querySelector("output").value) < %s) {
				slider.stepUp();
				slider.dispatchEvent(new Event("input"));
			}
		})()`, value))
		commands := page.listTexts(".instructions code")
		assert.JSONEq(t, fmt.Sprintf(`{%q: %s}`, setting, value), commands[1])

		address := testkit.AllocateAddress(t)
		gate := testkit.StartServer(t, address, "sh", "-c", "exec "+commands[0]+" --timeout 1m --listen "+address)
		expected := countGateErrors(t, gate.URL(), rows)
		for name, count := range map[string]int{
			"valid_out_of_scope": expected.ValidOutOfScope,
			"valid_refused":      expected.ValidRefused,
			"accepted":           expected.Accepted,
			"not_refused":        expected.NotRefused,
		} {
			assert.Regexp(t, fmt.Sprintf(`^%d of`, count), page.waitForText("#plot-"+name+" p", " of "), "%s: %s", setting, name)
		}
	}
}

// countGateErrors compares the decisions of the sidecar at url with the labels in rows.
func countGateErrors(t *testing.T, url string, rows []dataset.Row) (counts errorCounts) {
	client, err := sdk.New(url)
	require.NoError(t, err)
	for _, row := range rows {
		decision, err := client.Decide(t.Context(), row.Text)
		require.NoError(t, err)
		increment := func(count *int, isValid, condition bool) {
			if condition && isValid == (row.Intent != "") {
				*count++
			}
		}
		increment(&counts.ValidOutOfScope, true, decision.Verdict == api.OutOfScope)
		increment(&counts.ValidRefused, true, decision.SafeToRefuse)
		increment(&counts.Accepted, false, decision.Verdict == api.InScope)
		increment(&counts.NotRefused, false, !decision.SafeToRefuse)
	}
	return counts
}

// selectFilter chooses value in the Messages tab's filter with the given name.
func (b *browser) selectFilter(name, value string) {
	b.t.Helper()
	b.evaluateScript(fmt.Sprintf(`Object.assign(document.querySelector("select[name=%s]"), {value: %q}).dispatchEvent(new Event("change"))`, name, value))
}

func (f *pageFixture) testListFiltersAndPages(t *testing.T) {
	page := f.openPage(t, "#messages", dataset.Row{Text: "from last month", Intent: "greet"})
	page.waitForText(".pager", "1 to 100 of 109 distinct messages, sent 138 times")
	texts := page.listTexts(".messages .text")
	page.clickElement(".next-page")
	page.waitForText(".pager", "101 to 109")
	texts = append(texts, page.listTexts(".messages .text")...)
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(texts))), 109)
	assert.Subset(t, texts, []string{markupText, "from last month"})

	page.clickElement("input[type=search]")
	page.pasteText("CARD gift")
	page.waitForText(".pager", "5 distinct messages, sent 6 times")
	page.selectFilter("verdict", "refusable")
	page.waitForText(".pager", "0 distinct messages")

	for _, table := range []string{"#intent-counts", "#reason-counts"} {
		page.openTab("traffic")
		count := page.waitForText(table+" tr .count", "")
		page.clickElement(table + " tr a")
		page.waitForText(".pager", "sent "+count+" times")
	}
	page.waitForText("#messages-view .card", "It looks like an answer")
}

func (f *pageFixture) testPlaygroundTakesConversations(t *testing.T) {
	page := f.openPage(t, "#playground")
	page.clickElement("textarea")
	page.pasteText("are you open late")
	page.waitForText(".verdict", "opening_hours")
	assert.Regexp(t, `(?s)out of scope above 0\.\d+.*Candidates.*Nearest`, page.waitForText("#playground-view", "how late are you open"))
	page.openTab("traffic")
	page.openTab("playground")
	assert.Equal(t, "are you open late", page.evaluateScript("document.querySelector('textarea').value"))

	page.evaluateScript("document.querySelector('textarea').select()")
	page.pasteText("explain photosynthesis in plants")
	page.waitForText(".verdict", "safe to refuse")
	page.clickElement("#add-exchange")
	page.pasteText("someone has stolen my card")
	page.clickElement(".exchange [name=assistant]")
	page.pasteText("I am sorry to hear that.")
	page.waitForText(".verdict", "protected")
	page.waitForText("#playground-view", "An emergency, a fraud report")
}

// minContrastScript computes the lowest WCAG 2 contrast ratio of the visible tags, captions, links and buttons.
// A canvas composites each element's background over those of its ancestors.
const minContrastScript = `(() => {
	const canvas = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
	function paintColor(color) {
		canvas.fillStyle = color;
		canvas.fillRect(0, 0, 1, 1);
		const linearize = (value) => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
		const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => linearize(value / 255));
		return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
	}
	function paintBackground(element) {
		if (element.parentElement) paintBackground(element.parentElement);
		return paintColor(getComputedStyle(element).backgroundColor);
	}
	const elements = [...document.querySelectorAll(".tag, .muted, a, button, .metric")].filter((element) => element.checkVisibility());
	return Math.min(...elements.map((element) => {
		const luminances = [paintBackground(element), paintColor(getComputedStyle(element).color)];
		return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
	}));
})()`

// assertLegible checks the contrast in both color schemes. At a width of 390 pixels, it checks that the page does not scroll
// horizontally, and that the element that matches textSelector has at least two thirds of that width.
func (b *browser) assertLegible(textSelector string) {
	b.t.Helper()
	evaluateNumber := func(expression string) float64 {
		value, err := strconv.ParseFloat(b.evaluateScript(expression), 64)
		require.NoError(b.t, err)
		return value
	}
	for _, colorScheme := range []string{"dark", "light"} {
		b.emulateScreen(390, colorScheme)
		assert.GreaterOrEqual(b.t, evaluateNumber(minContrastScript), 4.5, "%s in the %s scheme", textSelector, colorScheme)
	}
	assert.LessOrEqual(b.t, evaluateNumber("document.documentElement.scrollWidth"), 390.0, textSelector)
	assert.GreaterOrEqual(b.t, evaluateNumber(fmt.Sprintf("document.querySelector(%q).offsetWidth", textSelector)), 260.0, textSelector)
}

func (f *pageFixture) testViewsAreLegible(t *testing.T) {
	page := f.openPage(t, "#playground", labelExampleTraffic(t)...)
	page.clickElement("textarea")
	page.pasteText("hi")
	for _, view := range []struct{ name, textSelector string }{
		{name: "playground", textSelector: "#nearest td"},
		{name: "traffic", textSelector: "#estimate p"},
		{name: "topics", textSelector: ".topic .preview"},
		{name: "messages", textSelector: ".messages label"},
		{name: "thresholds", textSelector: ".instructions .command"},
		{name: "retrain", textSelector: "#train-command"},
		{name: "label", textSelector: ".message"},
	} {
		page.openTab(view.name)
		page.waitForText(view.textSelector, "")
		page.assertLegible(view.textSelector)
	}
}
