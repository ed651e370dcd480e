//go:build integration

package console

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
)

const messageRowSelector = ".messages > li"

func (f *pageFixture) testListChangesLabelsAndSuggestions(t *testing.T) {
	page := f.openPage(t, "#messages?label=is:suggested",
		dataset.Row{Text: "hi", Intent: "thanks"},
		dataset.Row{Text: "hello", Intent: "greet", IsModelLabeled: true},
		dataset.Row{Text: "is cash ok", Intent: "greet", IsModelLabeled: true},
		dataset.Row{Text: "agent please", Intent: "talk_to_person", IsModelLabeled: true},
		dataset.Row{Text: formulaText, IsModelLabeled: true})
	page.clickElement(page.findChild(messageRowSelector, "hello") + " .accept")
	page.waitForStatus("“hello” as greet")
	page.clickElement(page.findChild(messageRowSelector, "is cash ok") + " .change")
	page.pressKeys("pay\r")
	page.waitForStatus("“is cash ok” as payment_options")
	page.clickElement("#select-all")
	page.clickElement(".bulk .accept")
	page.waitForStatus("Labelled 2 messages")

	page.selectFilter("label", "as:thanks")
	page.clickElement(page.findChild(messageRowSelector, "thanks") + " .change")
	page.clickElement(page.findChild(".messages [role=option]", "greet"))
	page.waitForStatus("“hi” as greet")
	page.selectFilter("label", "is:labeled")
	page.clickElement(page.findChild(messageRowSelector, "hello") + " .remove")
	page.waitForStatus("Removed the label of “hello”")
	assert.ElementsMatch(t, []dataset.Row{
		{Text: "hi", Intent: "greet"},
		{Text: "is cash ok", Intent: "payment_options", IsSelected: true},
		{Text: "agent please", Intent: "talk_to_person", IsSelected: true},
		{Text: formulaText, IsSelected: true},
	}, readRows(t, f.labelsPath))
	assert.Contains(t, testkit.ReadFile(t, f.labelsPath), "\n'"+formulaText+",out_of_scope,")
}

func (f *pageFixture) testTopicKeepsSelectionAndCanBeRenamed(t *testing.T) {
	const deselectedText = "can a gift card be sent by email"
	page := f.openPage(t, "")
	page.openTopic("gift")
	textCount := len(page.listTexts(messageRowSelector))
	page.clickElement(page.findChild(messageRowSelector, deselectedText) + " input")
	page.labelSelection("presents")
	page.waitForStatus(fmt.Sprintf("Labelled %d messages as presents", textCount-1))
	page.waitForText(".bulk", fmt.Sprint(textCount-1, " selected"))

	page.pressKeys("gift_cards\r")
	page.clickElement("dialog .replace")
	page.waitForStatus("as gift_cards")
	labels := f.mapLabels(t)
	assert.Len(t, labels, textCount-1)
	assert.NotContains(t, labels, deselectedText)
	assert.NotContains(t, testkit.ReadFile(t, f.labelsPath), "presents")

	page.clickElement("#select-all")
	page.waitForText(".bulk", fmt.Sprint(textCount, " selected"))
	page.clickElement("#select-all")
	page.labelSelection("gift_cards")
	page.waitForStatus("no message is selected")
}

func (f *pageFixture) testConflictsAreResolvedAndReported(t *testing.T) {
	const conflictingText = "i forgot my password"
	rows := append(slices.Repeat([]dataset.Row{{Text: "wheres my order", Intent: "order_status"}}, 19), dataset.Row{Text: conflictingText})
	page := f.openPage(t, "", rows...)
	page.openTopic("password")
	page.labelSelection("log_in")
	page.waitForText("dialog", conflictingText)
	page.clickElement("dialog .cancel")
	page.waitForStatus("Nothing changed")
	assert.Equal(t, rows, readRows(t, f.labelsPath))

	page.labelSelection("log_in")
	page.clickElement("dialog .keep")
	page.waitForStatus("Resolve 1 conflicting label")
	page.openTab("retrain")
	page.waitForText("#train-command code", "--max-refused 0.05")
	output, bundlePath := page.runTrainCommand()
	assert.Contains(t, output, "95% upper limit")
	assert.Regexp(t, `"i forgot my password" is labelled "out_of_scope", but ".*password.*" is labelled "log_in"`, output)
	assert.Contains(t, testkit.RunScopegate(t, "classify", bundlePath, "I can't log in"), `in_scope "log_in"`)

	page.clickElement("#retrain-view .conflicts")
	page.waitForText(".pager", "1 distinct message")
	page.clickElement(page.findChild(".conflict > button", "log_in"))
	page.waitForText(".pager", "0 distinct messages")
	assert.Contains(t, readRows(t, f.labelsPath), dataset.Row{Text: conflictingText, Intent: "log_in"})
}

func (f *pageFixture) testDoubleClickLabelsOneMessage(t *testing.T) {
	page := f.openPage(t, "#label")
	text := page.waitForText(".message", "")
	page.clickElement("button[value=o]")
	page.waitForStatus("“" + text + "”")
	page.clickElementWithCount("button[value=o]", 2)
	page.openTab("traffic")
	assert.Equal(t, map[string]string{text: ""}, f.mapLabels(t))
}

func (f *pageFixture) testUndoReversesOnlyLastAction(t *testing.T) {
	page := f.openPage(t, "#label")
	page.labelQueueMessage("1")
	rowsAfterFirstLabel := readRows(t, f.labelsPath)
	page.openTopic("password")
	page.labelSelection("log_in")
	page.waitForStatus("as log_in")
	page.openTab("label")
	page.pressKeys("u")
	page.waitForStatus("Undone")
	assert.Equal(t, rowsAfterFirstLabel, readRows(t, f.labelsPath))

	// Removing a random label and undoing that from another queue must restore its sample.
	page.openTab("messages")
	page.selectFilter("label", "is:labeled")
	page.waitForText(".pager", "1 distinct message")
	page.clickElement(".messages .remove")
	page.waitForStatus("Removed")
	page.openTab("label")
	page.clickElement("button[value=refused]")
	page.waitForText(".message", markupText)
	page.pressKeys("u")
	page.waitForStatus("Undone: Removed")
	assert.Equal(t, rowsAfterFirstLabel, readRows(t, f.labelsPath))
	assert.True(t, isRandomRow(rowsAfterFirstLabel[0]))
}

func (f *pageFixture) testSecondTabLosesNoLabel(t *testing.T) {
	secondPage := f.openPage(t, "#label")
	secondPage.waitForText(".message", "")
	firstPage := f.openPage(t, "#label")
	text := firstPage.labelQueueMessage("/greet\r")

	secondPage.activateTab()
	secondPage.pressKeys("o")
	assert.Contains(t, secondPage.waitForText("dialog", text), "greet")
	secondPage.clickElement("dialog .replace")
	secondPage.waitForStatus("as out of scope")

	firstPage.activateTab()
	firstPage.clickElement("#status-bar .undo")
	firstPage.waitForText("#error-banner", "nothing was undone")
	assert.Equal(t, map[string]string{text: ""}, f.mapLabels(t))
	secondPage.activateTab()
	secondPage.pressKeys("u")
	secondPage.waitForStatus("Undone")
	assert.Equal(t, map[string]string{text: "greet"}, f.mapLabels(t))
	firstPage.clearConsoleMessages() // Chromium logs the status of the rejected request.
}

func (f *pageFixture) testPickerCompletesIntentsAndKeepsFocus(t *testing.T) {
	page := f.openPage(t, "#label")
	assert.Equal(t, "o", page.waitForText("button[value=o] kbd", ""), "a capital O resembles a zero")
	expected := map[string]string{}
	for _, step := range []struct{ keys, intent string }{
		{keys: "/canc\r", intent: "cancel_order"},
		{keys: "order status\r", intent: "order_status"},
		{keys: "/offers\r", intent: "offers"},
		{keys: "out\r", intent: ""},
	} {
		expected[page.labelQueueMessage(step.keys)] = step.intent
	}
	assert.Equal(t, expected, f.mapLabels(t))
}
