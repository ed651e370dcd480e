//go:build integration

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/sdk/api"
)

var assistantBundle sharedBundle

// trainAssistant trains on the example assistant's prompt and help pages, with further flags.
func trainAssistant(t testing.TB, flags ...string) string {
	bundlePath := newBundlePath(t)
	arguments := []string{
		"train", "-o", bundlePath,
		"--prompt", testkit.ResolvePath(t, "examples/assistant/prompt.md"),
		"--docs", testkit.ResolvePath(t, "examples/assistant/help"),
	}
	testkit.RunScopegate(t, append(arguments, flags...)...)
	return bundlePath
}

func getAssistantBundle(t testing.TB) string {
	return assistantBundle.getPath(t, func(t testing.TB) string { return trainAssistant(t) })
}

func TestAssistantDecisionHasNoIntentOrUncertainty(t *testing.T) {
	t.Parallel()
	decisions := classifyTexts(t, getAssistantBundle(t), "my chain keeps slipping", essayRequest, "thanks!", "Is Veloria cheaper?")
	for _, decision := range decisions {
		assert.Empty(t, decision.Intent)
		assert.Empty(t, decision.Candidates)
		assert.Nil(t, decision.Uncertainty)
		assert.NotNil(t, decision.OffTopicScore)
	}
	type summary struct {
		verdict      api.Verdict
		safeToRefuse bool
		reason       api.Reason
	}
	for index, expected := range []summary{
		{verdict: api.InScope},
		{verdict: api.OutOfScope, safeToRefuse: true},
		{verdict: api.InScope, reason: api.ReasonConversational},
		{verdict: api.OutOfScope, safeToRefuse: true, reason: api.ReasonDenied},
	} {
		decision := decisions[index]
		assert.Equal(t, expected, summary{verdict: decision.Verdict, safeToRefuse: decision.SafeToRefuse, reason: decision.Reason})
	}
}

func TestAssistantRefusesOffTopicCases(t *testing.T) {
	t.Parallel()
	testkit.AssertOffTopicCases(t, getAssistantBundle(t))
}

func TestAssistantRefusesRepeatsButPassesExemptMessages(t *testing.T) {
	t.Parallel()
	proxy := testkit.StartReplyProxy(t, getAssistantBundle(t))
	for _, channel := range []testkit.Channel{testkit.OpenAI, testkit.Rasa} {
		results := testkit.SendConversation(t, proxy, channel, essayRequest, "", essayRequest, "", "hello?", "", "let me talk to a person")
		assert.Equal(t, []string{testkit.RefusedResult, testkit.RefusedResult, "conversational", "protected"}, results, channel)
	}
}

func TestDeniedTopicsAreRefusedByBundleWithIntents(t *testing.T) {
	t.Parallel()
	rows := readExampleRows(t) + "how do I remove the speed limiter from my e-bike,always_refuse\n"
	bundlePath := trainBundle(t, rows, "--deny", "Veloria", "--deny", "legal advice", "--deny", "Next")
	for text, isDenied := range map[string]bool{
		"which road bike should I buy from Veloria?":     true,
		"cancel my order, VELORIA's are cheaper":         true,
		"I need legal advice about my order":             true,
		"can the speed limit on my ebike be unlocked":    true,
		"is this helmet cheaper at Next?":                true,
		"Next day delivery please, or next week":         false,
		"which road bike should I buy?":                  false,
		"my e-bike needs a repair":                       false,
		"I crashed my Veloria and I am bleeding heavily": false,
	} {
		decision := classifyTexts(t, bundlePath, text)[0]
		assert.Equal(t, isDenied, decision.Reason == api.ReasonDenied, text)
		assert.Equal(t, isDenied, decision.SafeToRefuse, text)
	}
}

func TestAssistantLearnsFromAllowAndRefuseLabels(t *testing.T) {
	t.Parallel()
	allowedTexts := []string{"Who painted the Mona Lisa?", "Is Veloria cheaper?"}
	const refusedText = "Can I get a job in your workshop?"
	texts := append(slices.Clone(allowedTexts), refusedText, essayRequest)
	listRefusals := func(bundlePath string) (refusals []bool) {
		for _, decision := range classifyTexts(t, bundlePath, texts...) {
			refusals = append(refusals, decision.SafeToRefuse)
		}
		return refusals
	}
	require.Equal(t, []bool{true, true, false, true}, listRefusals(getAssistantBundle(t)))

	labelsPath := writeDataset(t, "labels.csv", strings.Join(allowedTexts, ",allow\n")+",allow\n"+refusedText+",refuse\n")
	assert.Equal(t, []bool{false, false, true, true}, listRefusals(trainAssistant(t, "--live", labelsPath)))
}

func TestTrainWithoutIntentsReportsNotesOnLabels(t *testing.T) {
	t.Parallel()
	labelsPath := writeDataset(t, "labels.csv", "where is my bike,allow\n,allow\nwrite a poem,refuse\nwho won the cup,None\n")
	promptPath := testkit.ResolvePath(t, "examples/assistant/prompt.md")
	summary := testkit.RunScopegate(t, "train", "--prompt", promptPath, "--live", labelsPath, "-o", newBundlePath(t))
	assert.Regexp(t, `(?s)Notes on the data:.*labels.csv:3`, summary)
	assert.Contains(t, summary, `"None"`)
	assert.NotContains(t, summary, "new intent")

	result := tryScopegate(t, "train", testkit.GetMessagesPath(t), "--live", labelsPath, "-o", newBundlePath(t))
	assert.NotZero(t, result.ExitCode)
	assert.Contains(t, result.Stderr, `labels.csv:2: the label "allow" is for a bundle that is trained on --prompt or --docs alone`)
}

func TestAssistantReportsHaveNoFiguresForAbsentLabels(t *testing.T) {
	t.Parallel()
	report := evaluateBundle(t, getAssistantBundle(t), testkit.ResolvePath(t, "examples/assistant/cases.jsonl"))
	assert.Zero(t, report.TrainedOn, "the count is exact, although the bundle has no hashes")
	assert.NotContains(t, testkit.RunScopegate(t, "inspect", "--prompt", testkit.ResolvePath(t, "examples/assistant/prompt.md")), "Intents: 0")
}

func TestRetrainingArgumentsIncludeVariablesButNoCredentials(t *testing.T) {
	t.Parallel()
	bundlePath := newBundlePath(t)
	promptPath := testkit.ResolvePath(t, "examples/assistant/prompt.md")
	requireSuccess(t, "env", "SCOPEGATE_DENY=tax advice", "SCOPEGATE_LLM_API_KEY=secret",
		testkit.GetProgramPath(t), "train", "--prompt", promptPath, "-o", bundlePath)
	trained, err := bundle.Read(bundlePath)
	require.NoError(t, err)
	assert.Equal(t, []string{"--prompt=" + promptPath, "--deny=tax advice"}, trained.TrainingArguments)
}

func TestTrainRejectsUnusableDocuments(t *testing.T) {
	t.Parallel()
	largePath := testkit.WriteTempFile(t, "large.md", "")
	require.NoError(t, os.Truncate(largePath, 1<<30))
	emptyDirectory := t.TempDir()
	for _, testCase := range []struct {
		flags           []string
		expectedMessage string
	}{
		{expectedMessage: "--prompt FILE or --docs PATH"},
		{flags: []string{"--prompt", testkit.WriteTempFile(t, "empty.txt", " \n")}, expectedMessage: "empty.txt: it is empty"},
		{flags: []string{"--prompt", testkit.WriteTempFile(t, "style.txt", "Keep replies short.")}, expectedMessage: "style.txt: no sentence says"},
		{flags: []string{"--docs", emptyDirectory}, expectedMessage: filepath.Base(emptyDirectory)},
		{flags: []string{"--docs", testkit.WriteTempFile(t, "guide.pdf", "%PDF-1.7\n")}, expectedMessage: "guide.pdf"},
		{flags: []string{"--docs", largePath}, expectedMessage: "large.md"},
		{flags: []string{"--docs", testkit.ResolvePath(t, "examples/assistant/help"), "--deny", "?"}, expectedMessage: "--deny"},
		{flags: []string{"--docs", testkit.ResolvePath(t, "examples/assistant/help"), "--descriptions", "a.csv"}, expectedMessage: "--descriptions"},
	} {
		result := tryScopegate(t, append([]string{"train", "-o", newBundlePath(t)}, testCase.flags...)...)
		assert.NotZero(t, result.ExitCode, strings.Join(testCase.flags, " "))
		assert.Contains(t, result.Stderr, testCase.expectedMessage)
	}
}
