//go:build integration

package cluster

import (
	"io"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/scorer"
)

func openDefaultEncoder(t *testing.T) scorer.FeatureExtractor {
	t.Helper()
	require.NoError(t, onnxruntime.LoadLibrary(testkit.GetRuntimePath(t)))
	extractor, err := OpenEncoder(t.Context(), "", io.Discard)
	require.NoError(t, err)
	return extractor
}

func TestGroupTextsClustersAndNamesTopics(t *testing.T) {
	groups, err := GroupTexts(openDefaultEncoder(t), []string{
		"is it going to rain in the morning", "is it possible to change the password", "what is the weather forecast",
		"I forgot my password and can't sign in", "is it ok to reset my password", "recipe for banana bread", "👍",
		"weather forecast for the morning",
	}, io.Discard)
	require.NoError(t, err)
	require.Len(t, groups, 2)
	slices.SortFunc(groups, func(left, right Group) int { return slices.Min(left.Indexes) - slices.Min(right.Indexes) })
	assert.ElementsMatch(t, []int{0, 2, 7}, groups[0].Indexes)
	assert.Equal(t, 7, groups[0].Indexes[0], "the text nearest to the centroid is first")
	assert.Subset(t, groups[0].KeyTerms, []string{"weather", "forecast"})
	assert.ElementsMatch(t, []int{1, 3, 4}, groups[1].Indexes)
	assert.Equal(t, []string{"password"}, groups[1].KeyTerms)
}

func TestConflictFinderFollowsChangesOfLabels(t *testing.T) {
	finder, err := NewConflictFinder(openDefaultEncoder(t))
	require.NoError(t, err)
	labeledTexts := []LabeledText{{Text: "i forgot my password"}, {Text: "tell me a joke"}, {Text: "where is my order", IsValid: true}}
	findConflicts := func() []Conflict {
		conflicts, err := finder.FindConflicts(labeledTexts)
		require.NoError(t, err)
		return conflicts
	}
	assert.Empty(t, findConflicts())

	labeledTexts = append(labeledTexts, LabeledText{Text: "I have forgotten my password", IsValid: true})
	assert.Equal(t, []Conflict{{InvalidIndex: 0, ValidIndex: 3}}, findConflicts())
	labeledTexts[0].IsValid = true
	assert.Empty(t, findConflicts())
}
