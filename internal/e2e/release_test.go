//go:build integration

package e2e

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/sdk/api"
)

// releaseScoreTolerance allows for rounding differences between CPUs.
const releaseScoreTolerance = 0.01

var releaseBundleNames = []string{"frozen", "frozen-llm", "frozen-live", "tuned", "tuned-llm"}

// releaseDecision is the output of the release's classify command for one text.
type releaseDecision struct {
	Text     string
	Decision api.Decision
}

// releaseResults is the content of a bundle's .expected.json file.
type releaseResults struct {
	TrainSummary string            `json:"train_summary"`
	Settings     json.RawMessage   `json:"settings"`
	Decisions    []releaseDecision `json:"decisions"`
	LLMDecisions []releaseDecision `json:"llm_decisions"`
}

func getReleasePath(t *testing.T, name string) string {
	return testkit.ResolvePath(t, "internal/e2e/testdata/release-c6553ec/"+name)
}

func readReleaseFile(t *testing.T, name string) string {
	return testkit.ReadFile(t, getReleasePath(t, name))
}

func readReleaseResults(t *testing.T, bundleName string) releaseResults {
	var results releaseResults
	content := readReleaseFile(t, bundleName+".expected.json")
	require.NoError(t, json.Unmarshal([]byte(content), &results))
	return results
}

// assertJSONSubset asserts that actual has each value in expected. Objects in actual may have additional keys.
func assertJSONSubset(t *testing.T, expected, actual gjson.Result, path string) {
	t.Helper()
	if !expected.IsObject() {
		assert.Equal(t, expected.Value(), actual.Value(), path)
		return
	}
	actualMembers := actual.Map()
	for key, value := range expected.Map() {
		assertJSONSubset(t, value, actualMembers[key], path+"."+key)
	}
}

// assertSameCandidates allows candidates whose scores are within the tolerance to change order.
func assertSameCandidates(t *testing.T, expected, actual []api.Candidate, text string) {
	t.Helper()
	require.Len(t, actual, len(expected), text)
	lowestScore := expected[len(expected)-1].Score
	for rank, candidate := range expected {
		assert.InDelta(t, candidate.Score, actual[rank].Score, releaseScoreTolerance, text)
		actualRank := slices.IndexFunc(actual, func(other api.Candidate) bool { return other.Intent == candidate.Intent })
		if actualRank >= 0 {
			assert.InDelta(t, candidate.Score, actual[actualRank].Score, releaseScoreTolerance, "%s: %s", text, candidate.Intent)
		} else {
			assert.InDelta(t, lowestScore, candidate.Score, releaseScoreTolerance, "%s: %s is missing", text, candidate.Intent)
		}
	}
}

// assertSameDecisions does not compare SafeToRefuse or Reason, which depend on the build's refusal rule.
func assertSameDecisions(t *testing.T, bundleName string, records []releaseDecision, flags ...string) {
	t.Helper()
	require.NotEmpty(t, records)
	arguments := slices.Clone(flags)
	for _, record := range records {
		arguments = append(arguments, record.Text)
	}
	decisions := classifyTexts(t, getReleasePath(t, bundleName+".bundle"), arguments...)
	require.Len(t, decisions, len(records))
	for index, record := range records {
		expected := record.Decision
		actual := decisions[index]
		assert.Equal(t, expected.Verdict, actual.Verdict, record.Text)
		assert.Equal(t, expected.Intent, actual.Intent, record.Text)
		assert.Equal(t, expected.DecidedBy, actual.DecidedBy, record.Text)
		assert.Equal(t, expected.Bundle, actual.Bundle, record.Text)
		require.NotNil(t, actual.Uncertainty, record.Text)
		assert.InDelta(t, *expected.Uncertainty, *actual.Uncertainty, releaseScoreTolerance, record.Text)
		assertSameCandidates(t, expected.Candidates, actual.Candidates, record.Text)
	}
}

func TestReleaseBundlesGiveSameDecisions(t *testing.T) {
	t.Parallel()
	for _, name := range releaseBundleNames {
		t.Run(name, func(t *testing.T) {
			assertSameDecisions(t, name, readReleaseResults(t, name).Decisions)
		})
	}
}

func TestReleaseBundlesGiveSameDecisionsWithLLM(t *testing.T) {
	t.Parallel()
	llmURL := startConstantLLM(t, "A")
	for _, name := range []string{"frozen-llm", "tuned-llm"} {
		t.Run(name, func(t *testing.T) {
			assertSameDecisions(t, name, readReleaseResults(t, name).LLMDecisions, "--llm", llmURL, "--max-routed", "1")
		})
	}
}

func TestReleaseBundlesKeepSettings(t *testing.T) {
	t.Parallel()
	for _, name := range releaseBundleNames {
		releaseBundle, err := bundle.Read(getReleasePath(t, name+".bundle"))
		require.NoError(t, err, name)
		actual, err := json.Marshal(releaseBundle.Settings)
		require.NoError(t, err, name)
		expected := readReleaseResults(t, name).Settings
		for _, path := range []string{
			"recipe", "thresholds.out_of_scope", "live_rows", "llm.identity", "llm.max_routed", "llm.fusion.below", "llm.fusion.above",
		} {
			assertJSONSubset(t, gjson.GetBytes(expected, path), gjson.GetBytes(actual, path), name+": "+path)
		}
	}
}

func TestReviewReadsReleaseLogAndLabels(t *testing.T) {
	t.Parallel()
	labelsPath := testkit.WriteTempFile(t, "labels.csv", readReleaseFile(t, "labels.csv"))
	// Without --bundle, review shows each decision as it was logged.
	review := testkit.StartScopegate(t, "review", getReleasePath(t, "decisions.jsonl"),
		"--labels", labelsPath, "--encoder", getReleasePath(t, "encoder"))
	expected := gjson.Parse(readReleaseFile(t, "review.expected.json"))

	overview := gjson.Parse(postJSON(t, review.URL()+"/api/overview", "{}").body)
	assertJSONSubset(t, expected.Get("traffic"), overview.Get("traffic"), "traffic")

	labels := gjson.Parse(postJSON(t, review.URL()+"/api/labels", "{}").body)
	assertJSONSubset(t, expected.Get("labels"), labels, "labels")
}

func TestInspectReadsReleaseLabels(t *testing.T) {
	t.Parallel()
	labelsPath := getReleasePath(t, "labels.csv")
	output := testkit.RunScopegate(t, "inspect", labelsPath, "--json")
	actual := strings.ReplaceAll(output, labelsPath, "labels.csv")
	expected := readReleaseFile(t, "inspect.expected.json")
	assertJSONSubset(t, gjson.Parse(expected), gjson.Parse(actual), "inspect")
}

// parseSummaryCounts returns the integers on the line of a train summary that starts with heading.
func parseSummaryCounts(t *testing.T, summary, heading string) []string {
	t.Helper()
	line := regexp.MustCompile(`(?m)^` + heading + ` .*`).FindString(summary)
	require.NotEmpty(t, line, "the summary has no line %q:\n%s", heading, summary)
	return regexp.MustCompile(`\d+`).FindAllString(line, -1)
}

func TestTrainReadsReleaseLabels(t *testing.T) {
	t.Parallel()
	outputPath := newBundlePath(t)
	actual := testkit.RunScopegate(t, "train", getReleasePath(t, "messages.csv"), getReleasePath(t, "never-refuse.csv"),
		"--live", getReleasePath(t, "labels.csv"), "--max-refused", "0.05", "--encoder", getReleasePath(t, "encoder"), "-o", outputPath)
	expected := readReleaseResults(t, "frozen-live").TrainSummary
	for _, heading := range []string{"Intents", "Live messages"} {
		assert.Equal(t, parseSummaryCounts(t, expected, heading), parseSummaryCounts(t, actual, heading), heading)
	}
}
