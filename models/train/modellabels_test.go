//go:build integration

package train

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/models/internal/calibrate"
)

func TestPersonsLabelOverridesModelLabelAndOnlyPeopleSetBound(t *testing.T) {
	var liveRows strings.Builder
	liveRows.WriteString("Will it rain,opening_hours,model\nwill it rain,oos,picked\nis it windy,oos,model\n")
	for day := range strings.FieldsSeq("monday tuesday wednesday thursday friday") {
		fmt.Fprintf(&liveRows, "are you open next %s,opening_hours,model\n", day)
	}
	bundleScorer, summary := trainAndLoad(t, readDataWithLiveRows(t, liveRows.String()), 0.5)

	assert.Empty(t, summary.Conflicts)
	assert.Equal(t, 2, summary.OutOfScopeCount)
	assert.Equal(t, 7, bundleScorer.LiveRowCount)
	assert.InDelta(t, 1, bundleScorer.Thresholds.Refuse, 0, "one valid message from a person would set it")
	assert.Contains(t, summary.String(), "6 live messages, which are learned from and set no refusal bound")
	assert.Contains(t, summary.String(), "1 model-labelled rows were ignored")
}

func TestDraftedRowsAreHeldOutOnlyIfPeopleWroteTooFew(t *testing.T) {
	for personRowCount, expectedNote := range map[int]string{
		0:  "the accuracy and the thresholds come from a model's text",
		20: "were not held out and set no threshold",
	} {
		data := readExampleData(t, "")
		for i := personRowCount; i < len(data.Rows); i++ {
			data.Rows[i].IsModelLabeled = true
		}
		validator, results := crossValidateData(t, data)
		scores := slices.DeleteFunc(results.exampleScores, func(score calibrate.HeldOutScore) bool { return !score.IsScored() })
		expectedCount := personRowCount
		if personRowCount == 0 {
			expectedCount = len(data.Rows)
		}
		assert.Len(t, scores, expectedCount)
		require.Len(t, validator.corpus.Notes, 1)
		assert.Contains(t, validator.corpus.Notes[0], expectedNote)
	}
}
