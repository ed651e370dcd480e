package console

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestUndoRestoresEveryRowAfterRandomEdits(t *testing.T) {
	t.Parallel()
	texts := generateTexts("text", 6)
	options := newInScopeLogOptions(t, slices.Concat(texts, texts[:3], texts[:1])...)
	require.NoError(t, dataset.WriteLabels(options.LabelsPath, []dataset.Row{{Text: texts[0], Intent: "a", IsModelLabeled: true}}))
	review := openReview(t, options)
	random := rand.New(rand.NewPCG(5, 6))
	intents := []*string{nil, new(""), new("a"), new("b")}
	queues := []queueName{"", randomQueue, uncertainQueue}

	var snapshots [][]dataset.Row
	var undos [][]rowChange
	for range 25 {
		snapshots = append(snapshots, readRows(t, options.LabelsPath))
		change := assignment{Text: texts[random.IntN(len(texts))], Intent: intents[random.IntN(len(intents))], ReplacedIntents: []string{"", "a", "b"}}
		result := mustApplyEdit(t, review, labelEdit{Queue: queues[random.IntN(len(queues))], Assignments: []assignment{change}})
		undos = append(undos, result.Undo)
	}
	for i, undo := range slices.Backward(undos) {
		mustApplyEdit(t, review, labelEdit{Queue: randomQueue, Undo: undo})
		require.ElementsMatch(t, snapshots[i], readRows(t, options.LabelsPath), "edit %d", i)
	}
}

func TestEditSavesNothingIfOneReplacementIsUnconfirmed(t *testing.T) {
	t.Parallel()
	options := newInScopeLogOptions(t, "a", "b")
	review := openReview(t, options)
	mustApplyEdit(t, review, newAssignmentEdit("", "", "a"))
	result := mustApplyEdit(t, review, newAssignmentEdit("", "greet", "a", "b"))
	assert.Equal(t, []label{{Text: "a"}}, result.Unconfirmed)
	assert.Equal(t, []dataset.Row{{Text: "a", IsSelected: true}}, readRows(t, options.LabelsPath))
	assert.Empty(t, mustApplyEdit(t, review, newAssignmentEdit("", "", "a")).Undo, "repeating a label leaves nothing to undo")
}

func TestSuggestionsAreNotLabels(t *testing.T) {
	t.Parallel()
	options := newInScopeLogOptions(t, "a", "b")
	suggestions := []dataset.Row{{Text: "a", Intent: "greet", IsModelLabeled: true}, {Text: "b", IsModelLabeled: true}}
	require.NoError(t, dataset.WriteLabels(options.LabelsPath, suggestions))
	review := openReview(t, options)
	state := mustApplyEdit(t, review, labelEdit{Queue: randomQueue})
	assert.Empty(t, state.Labels)
	assert.Zero(t, state.sampleCounts)
	assert.Nil(t, state.UncoveredRate)
	assert.NotNil(t, state.NextMessage.Suggestion)

	labeledText := labelRandomQueue(t, review, 1)[0]
	remainingSuggestions := slices.DeleteFunc(suggestions, func(row dataset.Row) bool { return row.Text == labeledText })
	assert.ElementsMatch(t, append(remainingSuggestions, dataset.Row{Text: labeledText, Intent: "greet"}), readRows(t, options.LabelsPath))
}

func TestResolveNameUsesExistingSpelling(t *testing.T) {
	t.Parallel()
	entry := api.LogEntry{Text: "a", Verdict: api.InScope, Intent: "order_status", Uncertainty: new(0.1)}
	review := openReview(t, newOptions(t, "log.jsonl", formatLog(t, []api.LogEntry{entry})))
	resolver := review.newIntentResolver(newLabelSet([]dataset.Row{{Text: "b", Intent: "Gift cards"}}))
	for name, expected := range map[string]string{
		"Order  Status": "order_status", "order-status.": "order_status", "gift_cards": "Gift cards", "Out of scope": "", "new one": "new one",
	} {
		actual, err := resolver.resolveName(name)
		require.NoError(t, err)
		assert.Equal(t, expected, actual, name)
	}
}

func TestLogWithoutIntentsTakesOnlyAllowAndRefuse(t *testing.T) {
	t.Parallel()
	review := openReview(t, newOptions(t, "log.jsonl", formatLog(t, []api.LogEntry{{Text: "a", Verdict: api.InScope, OffTopicScore: new(0.1)}})))
	_, err := review.applyEdit(t.Context(), newAssignmentEdit(randomQueue, "greet", "a"))
	require.ErrorContains(t, err, "must be allow or refuse")
	result := mustApplyEdit(t, review, newAssignmentEdit(randomQueue, "", "a"))
	assert.Equal(t, []label{{Text: "a", Intent: "refuse"}}, result.Labels)
	assert.Equal(t, []confusion{{Label: "refuse", Decided: "allow", TextCount: 1}}, result.Confusions)
	assert.Zero(t, result.ValidRandomCount)
}

func TestEstimateRateGivesWilsonInterval(t *testing.T) {
	t.Parallel()
	for _, testCase := range []struct {
		count, sampleSize int
		low, high         float64
	}{{81, 263, 0.2553, 0.3662}, {0, 20, 0, 0.1611}, {1, 29, 0.0061, 0.1718}} {
		estimate := estimateRate(testCase.count, testCase.sampleSize)
		assert.InDeltaSlice(t, []float64{testCase.low, testCase.high}, []float64{estimate.Low, estimate.High}, 1e-4)
	}
}
