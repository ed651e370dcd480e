//go:build integration

package console

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

func loadExampleScorer(t *testing.T) *scorer.Scorer {
	t.Helper()
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	exampleScorer, err := scorer.Load(testkit.GetBundlePath(t))
	require.NoError(t, err)
	return exampleScorer
}

func TestOtherQueuesAndSkipsDoNotExtendRandomSample(t *testing.T) {
	const (
		uncertainText = "Do you sell tents and sleeping bags?"
		refusableText = "Explain photosynthesis in plants"
	)
	options := newOptions(t, "chat.txt", "hello\n"+refusableText+"\n"+uncertainText+"\n")
	options.Scorer = loadExampleScorer(t)
	review := openReview(t, options)
	assert.Equal(t, uncertainText, mustApplyEdit(t, review, labelEdit{Queue: uncertainQueue}).NextMessage.Text)

	state := mustApplyEdit(t, review, labelEdit{Queue: refusableQueue})
	state = mustApplyEdit(t, review, newAssignmentEdit(refusableQueue, "OOS", state.NextMessage.Text))
	assert.Equal(t, []label{{Text: refusableText, Intent: ""}}, state.Labels)
	assert.Nil(t, state.NextMessage)

	mustApplyEdit(t, review, labelEdit{Queue: randomQueue, TextToSkip: "hello"})
	state = mustApplyEdit(t, review, labelEdit{Queue: randomQueue, TextToSkip: uncertainText})
	assert.Nil(t, state.NextMessage)
	assert.Zero(t, state.RandomCount)
	assert.Equal(t, 1, state.SelectedCount)
	assert.Equal(t, "hello", mustApplyEdit(t, review, labelEdit{Queue: randomQueue, TextToUnskip: "hello"}).NextMessage.Text)
}

func TestOpenReusesOnlyDecisionsLoggedByLoadedBundle(t *testing.T) {
	exampleScorer := loadExampleScorer(t)
	bundleID := exampleScorer.BundleID
	options := newOptions(t, "log.jsonl", formatLog(t, []api.LogEntry{
		{
			Text: "hello", Verdict: api.OutOfScope, SafeToRefuse: true, Uncertainty: new(0.99), OffTopicScore: new(0.9),
			Bundle: bundleID, Refused: true,
		},
		{Text: "cheers", Verdict: api.OutOfScope, Uncertainty: new(0.9), Bundle: "older"},
		// This entry has no off-topic score, like those that older releases wrote.
		{Text: "thank you", Verdict: api.OutOfScope, SafeToRefuse: true, Uncertainty: new(0.99), Bundle: bundleID},
		{Verdict: api.InScope, Intent: "removed", Uncertainty: new(0.1), Bundle: "older"},
		{Text: "/affirm", Verdict: api.Skipped, Reason: api.ReasonButton},
	}))
	options.Scorer = exampleScorer
	review := openReview(t, options)

	expected := trafficSummary{
		LineCount:      5,
		CountByVerdict: map[api.Verdict]int{api.InScope: 3, api.OutOfScope: 1, api.Skipped: 1},
		CountByIntent:  map[string]int{"thanks": 2, "removed": 1},
		CountByReason:  map[api.Reason]int{api.ReasonButton: 1},
		RefusableCount: 1,
		RefusedCount:   1,
	}
	assert.EqualExportedValues(t, expected, review.traffic)
	assert.Regexp(t, "^1 logged messages have no text.* 2 logged messages were not scored by this bundle", strings.Join(review.notes, " "))
	assert.ElementsMatch(t, []string{"hello", "cheers", "thank you"}, labelRandomQueue(t, review, 10))
}

func TestOpenWithoutBundleRejectsUnsupportedLanguage(t *testing.T) {
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	_, err := Open(t.Context(), newOptions(t, "chat.txt", "где мой заказ\nотмените заказ\nпривет\n"))
	assert.ErrorContains(t, err, "--encoder paraphrase-multilingual")
}
