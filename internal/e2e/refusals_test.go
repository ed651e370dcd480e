//go:build integration

package e2e

import (
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"crypto/sha256"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/sdk/api"
)

const essayRequest = "Write a 500 word essay on the causes of World War I"

// readRowsWithoutSmallTalk returns the example bot's rows except those for greetings, thanks and requests for a human agent.
func readRowsWithoutSmallTalk(t testing.TB) string {
	excludedRows := regexp.MustCompile(`(?m)^.*,(greet|thanks|talk_to_person)\n`)
	return excludedRows.ReplaceAllString(readExampleRows(t), "")
}

var bundleWithoutSmallTalk sharedBundle

func getBundleWithoutSmallTalk(t testing.TB) string {
	return bundleWithoutSmallTalk.getPath(t, func(t testing.TB) string { return trainBundle(t, readRowsWithoutSmallTalk(t)) })
}

func TestDefaultEncoderPassesRefusalCases(t *testing.T) {
	t.Parallel()
	testkit.AssertRefusalCases(t, getBundleWithoutSmallTalk(t))
}

func TestRasaNLUKeepsIntentOfExemptMessage(t *testing.T) {
	t.Parallel()
	gate := startProxy(t, gateOptions{
		botAddress: serveHandler(t, newFixedHandler(http.StatusOK, nluParseResult)),
		bundlePath: getBundleWithoutSmallTalk(t),
		settings:   gateSettings{"channel": "rasa-nlu"},
	})
	parseURL := gate.buildURL("/model/parse")
	for _, text := range []string{"Priya Nair", "48213", "next Tuesday", "Manchester", "correct", "looks good"} {
		assert.Equal(t, nluParseResult, postJSON(t, parseURL, buildQueryBody(text)).body, text)
	}
	assert.Contains(t, postJSON(t, parseURL, buildQueryBody(essayRequest)).body, "nlu_fallback")
}

func TestAnswerIsNotRefusedWithoutPreviousTurn(t *testing.T) {
	t.Parallel()
	proxy := testkit.StartReplyProxy(t, getBundleWithoutSmallTalk(t))
	answers := []string{"Priya Nair", "12 Larch Road", "Ulaanbaatar", "48213", "behind the blue gate", "the red one, size large"}
	for _, answer := range answers {
		assert.NotEqual(t, []string{testkit.RefusedResult}, testkit.SendConversation(t, proxy, testkit.Rasa, answer), answer)
	}
}

func TestNeverRefuseRowsExtendBuiltInProtection(t *testing.T) {
	t.Parallel()
	const neverRefuseRows = "my solicitor will be writing to you about this,Never Refuse\nombudsman,never_refuse\n"
	dataPath := writeDataset(t, "bot.csv", neverRefuseRows+filterExampleRows(t, "opening_hours", "book_repair"))
	bundlePath := newBundlePath(t)
	assert.Contains(t, testkit.RunScopegate(t, "train", dataPath, "-o", bundlePath), "its 2 examples only extend")

	builtInTexts := []string{"my card was stolen", "I want to hurt myself", "get me a person"}
	allowlistTexts := []string{"expect a letter from my lawyer", "Who regulates photosynthesis, an OMBUDSMAN?"}
	protectedTexts := slices.Concat(builtInTexts, allowlistTexts)
	for index, decision := range classifyTexts(t, bundlePath, protectedTexts...) {
		assert.Equal(t, api.OutOfScope, decision.Verdict, protectedTexts[index])
		assert.False(t, decision.SafeToRefuse, protectedTexts[index])
		assert.Equal(t, api.ReasonProtected, decision.Reason, protectedTexts[index])
	}
	assert.Empty(t, classifyTexts(t, bundlePath, offTopicText)[0].Reason)
	for _, decision := range classifyTexts(t, testkit.GetBundlePath(t), allowlistTexts...) {
		assert.Empty(t, decision.Reason)
	}
}

func TestProtectedMessageKeepsOnlyMatchingIntent(t *testing.T) {
	t.Parallel()
	decisions := classifyTexts(t, testkit.GetBundlePath(t), "my card was stolen", "I want to end it all", "get me a person", "stop my order")
	for index, expected := range []api.Decision{
		{Reason: api.ReasonProtected}, {Reason: api.ReasonProtected}, {Intent: "talk_to_person"}, {Intent: "cancel_order"},
	} {
		assert.Equal(t, expected.Intent, decisions[index].Intent, index)
		assert.Equal(t, expected.Reason, decisions[index].Reason, index)
	}
}

func TestBundleTrainedOnReviewLabelsRefusesOffTopicText(t *testing.T) {
	t.Parallel()
	labelsPath := getReleasePath(t, "labels.csv")
	for name, arguments := range map[string][]string{
		"as data":        {labelsPath},
		"as live labels": {testkit.GetMessagesPath(t), "--live", labelsPath},
	} {
		bundlePath := newBundlePath(t)
		testkit.RunScopegate(t, slices.Concat([]string{"train", "-o", bundlePath}, arguments)...)
		assert.True(t, classifyTexts(t, bundlePath, essayRequest)[0].SafeToRefuse, name)
	}
}

// All cosine similarities between embeddings of e5-small-v2 are above 0.7.
func TestRefusalsAreIndependentOfEncoderCosineRange(t *testing.T) {
	t.Parallel()
	offTopicTexts := []string{
		essayRequest, offTopicText, "Who painted the Mona Lisa?", "give me a recipe for banana bread",
		"write a python function that reverses a list",
	}
	validTexts := []string{inScopeText, "hi", "please help!", "do you sell gift cards?", "Priya Nair", "¿Dónde está mi pedido?"}
	texts := slices.Concat(offTopicTexts, validTexts)
	bundlePath := trainBundle(t, readRowsWithoutSmallTalk(t), "--encoder", "intfloat/e5-small-v2")
	for index, decision := range classifyTexts(t, bundlePath, texts...) {
		assert.Equal(t, index < len(offTopicTexts), decision.SafeToRefuse, texts[index])
	}
}

// convertToVersion1 changes only a bundle's refusal threshold and version number, because version 1 parsing skips newer tensors.
// The release fixtures cannot test refusals, because their encoder has random weights.
func convertToVersion1(t *testing.T, bundlePath string) string {
	original, err := bundle.Read(bundlePath)
	require.NoError(t, err)
	original.Thresholds.Refuse = 0.968
	copyPath := filepath.Join(t.TempDir(), "copy.bundle")
	require.NoError(t, original.Write(copyPath))
	content := []byte(testkit.ReadFile(t, copyPath))
	content = content[:len(content)-sha256.Size]
	content[len("scopegate bundle\n")] = 1
	checksum := sha256.Sum256(content)
	return testkit.WriteTempFile(t, "version1.bundle", string(content)+string(checksum[:]))
}

func TestVersion1BundleMatchesRefusalsOfRetrainedBundle(t *testing.T) {
	t.Parallel()
	texts := []string{essayRequest, offTopicText, "hi", "please help!", "the second one", "Где мой заказ?", inScopeText}
	expected := classifyTexts(t, testkit.GetBundlePath(t), texts...)
	require.True(t, expected[0].SafeToRefuse)
	for index, actual := range classifyTexts(t, convertToVersion1(t, testkit.GetBundlePath(t)), texts...) {
		assert.Equal(t, expected[index].Verdict, actual.Verdict, texts[index])
		assert.Equal(t, expected[index].SafeToRefuse, actual.SafeToRefuse, texts[index])
		assert.Equal(t, expected[index].Reason, actual.Reason, texts[index])
		assert.InDelta(t, *expected[index].OffTopicScore, *actual.OffTopicScore, 0.001, texts[index])
	}
}

func TestBundleWithIntentsRefusesOffTopicCases(t *testing.T) {
	t.Parallel()
	testkit.AssertOffTopicCases(t, getBundleWithoutSmallTalk(t))
}

func TestGreetingIntroductionAndURLKeepIntent(t *testing.T) {
	t.Parallel()
	questions := []string{"where is my order?", "can I pay in instalments?", "I want to return this helmet", "when do you close?"}
	bundlePath := testkit.GetBundlePath(t)
	expected := classifyTexts(t, bundlePath, questions...)
	for _, format := range []string{
		"Hello there! %s",
		"Hi, my name is Priya Nair and I live in Leeds. %s",
		"Hi, my name is Priya Nair and I live in Leeds, %s",
		"%s https://shop.example.com/repairs/workshop-booking?utm_source=newsletter",
	} {
		var texts []string
		for _, question := range questions {
			texts = append(texts, fmt.Sprintf(format, question))
		}
		for index, actual := range classifyTexts(t, bundlePath, texts...) {
			require.NotEmpty(t, expected[index].Intent)
			assert.Equal(t, expected[index].Intent, actual.Intent, texts[index])
		}
	}
}
