package intentindex

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestDescribeCandidatesUsesDescriptionOrNearestExamples(t *testing.T) {
	longText := strings.Repeat("é", maxExampleBytes)
	examples := []Example{
		{Intent: "go", Text: "west", Embedding: []float32{-1, 0}},
		{Intent: "go", Text: "north", Embedding: []float32{0, 1}},
		{Intent: "go", Text: longText, Embedding: []float32{1, 0}},
		{Intent: "stop", Text: "halt", Embedding: []float32{1, 0}},
	}
	index := New(examples, map[string]string{"stop": "Wants to stop."})
	candidates := []api.Candidate{{Intent: "stop"}, {Intent: "go"}}
	query := []float32{1, 0}

	expected := []api.Description{{Text: "Wants to stop."}, {Examples: []string{longText[:156] + "...", "north"}}}
	assert.Equal(t, expected, index.DescribeCandidates(candidates, query, ""))
	assert.Equal(t, []string{"north", "west"}, index.DescribeCandidates(candidates, query, longText)[1].Examples)
}

func TestNewSamplesExamplesEvenly(t *testing.T) {
	var examples []Example
	for i := range 10 * maxStoredExamples {
		examples = append(examples, Example{Intent: "a", Text: fmt.Sprint(i), Embedding: []float32{1}})
	}
	spec, _ := New(examples, nil).Export()
	assert.Len(t, spec.Examples, maxStoredExamples)
	assert.Equal(t, "230", spec.Examples[maxStoredExamples-1].Text)
}
