package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/mask"
	"github.com/scopegate/scopegate/internal/testkit"
)

// scoredTopicCount is the number of leading topics that measureTopicDiscovery scores.
const scoredTopicCount = 10

// measureTopicDiscovery gives review a set's validation rows as traffic, and counts the first topics in which one left-out intent
// has over half of the messages. The sets label all those rows out_of_scope, so left-out-intents.json gives their intents.
// It is model-labelled, and lists row indexes from 0.
func measureTopicDiscovery(r *runContext) {
	var rowIndexesBySet map[string]map[string][]int
	readJSONFile(r, resolveTestdataFile(r, "left-out-intents.json"), &rowIndexesBySet)
	results := r.addTable("Set", "Left-out intents with 3 or more rows", "First topics that are mostly one of them", "Distinct intents found")
	var fractions []float64
	for _, name := range selectNames(r, slices.Sorted(maps.Keys(rowIndexesBySet))...) {
		set := dataSet{
			name:      name,
			trainPath: resolveDataFile(r, "intents/"+name+"/train.csv"),
			testPath:  resolveDataFile(r, "intents/"+name+"/validation.csv"),
		}
		foundIntents := findLeftOutIntents(r, set, rowIndexesBySet[name])
		fractions = append(fractions, float64(len(foundIntents))/scoredTopicCount)
		largeIntentCount := countMatches(slices.Collect(maps.Values(rowIndexesBySet[name])), func(indexes []int) bool { return len(indexes) >= 3 })
		distinctIntents := slices.Compact(slices.Sorted(slices.Values(foundIntents)))
		results.addRowf("%s | %d | %d of %d | %d", name, largeIntentCount, len(foundIntents), scoredTopicCount, len(distinctIntents))
	}
	meanFraction := computeMean(fractions, func(fraction float64) float64 { return fraction })
	r.checkAtLeast("mean fraction of the first topics that are mostly one left-out intent", meanFraction, 0.7)
}

// findLeftOutIntents returns the majority intent of each leading topic, if that is a key of rowIndexesByIntent.
func findLeftOutIntents(r *runContext, set dataSet, rowIndexesByIntent map[string][]int) (foundIntents []string) {
	rows := readRows(r, set.testPath)
	intentsByKey := map[string]string{}
	for intent, rowIndexes := range rowIndexesByIntent {
		for _, index := range rowIndexes {
			require.True(r, isOutOfScope(rows[index]), "row %d of %s is not out of scope", index, set.testPath)
			intentsByKey[computeTextKey(rows[index].text)] = intent
		}
	}
	labelsPath := filepath.Join(r.TempDir(), "labels.csv")
	review := testkit.StartScopegate(r, "review", set.testPath, "--bundle", set.trainBundle(r), "--labels", labelsPath)
	for topicID := 1; topicID <= scoredTopicCount; topicID++ {
		texts := listTopicTexts(r, review.URL(), topicID)
		textCountsByIntent := map[string]int{}
		for _, text := range texts {
			textCountsByIntent[intentsByKey[computeTextKey(text)]]++
		}
		for intent, textCount := range textCountsByIntent {
			if intent != "" && 2*textCount > len(texts) {
				foundIntents = append(foundIntents, intent)
			}
		}
	}
	return foundIntents
}

// computeTextKey returns a key that is equal for a row's text and the masked, normalized form that review displays.
func computeTextKey(text string) string {
	return strings.Join(strings.FieldsFunc(mask.Text(text), func(character rune) bool { return !unicode.IsLetter(character) }), "")
}

// listTopicTexts returns the texts of a topic, from all pages of the list of the review server at serverURL.
func listTopicTexts(r *runContext, serverURL string, topicID int) (texts []string) {
	for {
		body, err := json.Marshal(map[string]int{"topic": topicID, "offset": len(texts)})
		require.NoError(r, err)
		request, err := http.NewRequestWithContext(r.Context(), http.MethodPost, serverURL+"/api/messages", bytes.NewReader(body))
		require.NoError(r, err)
		response, err := http.DefaultClient.Do(request)
		require.NoError(r, err)
		var page struct{ Messages []struct{ Text string } }
		require.NoError(r, json.NewDecoder(response.Body).Decode(&page))
		require.NoError(r, response.Body.Close())
		require.Equal(r, http.StatusOK, response.StatusCode)
		if len(page.Messages) == 0 {
			return texts
		}
		for _, message := range page.Messages {
			texts = append(texts, message.Text)
		}
	}
}
