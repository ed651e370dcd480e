//go:build soak

package soak

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// threshold overrides the threshold of every bundle, so that all bundles route the same uncertainty range to the LLM.
	threshold = 0.7
	// routingBand is the distance between uncertainty and threshold within which a message is routed to the LLM.
	routingBand = 0.05
	// scoreTolerance is the amount by which a score may vary with the other messages in its batch.
	scoreTolerance = 0.005
)

// sample is a text with the decision that scopegate classify returns for it. The decision's intent has no version prefix.
type sample struct {
	text             string
	expectedDecision api.Decision
}

// botFixture contains the bundles and the sample messages of one route.
type botFixture struct {
	name string
	// bundlePaths are two versions that are trained on the same rows. Their intents have a version prefix,
	// such as "shop-0/" and "shop-1/", which identifies the bundle that made a decision.
	bundlePaths [2]string

	// Each bot's samples include the other bot's texts, to detect a cache that returns another bundle's score.
	inScopeSamples    []sample
	outOfScopeSamples []sample
	refusableSamples  []sample
	uncertainSamples  []sample
	// answerSamples are the answerTexts that have a stable verdict, whether or not they are safe to refuse.
	answerSamples []sample
}

// formatVersion returns the intent prefix of bundlePaths[versionIndex], such as "shop-0".
func (b *botFixture) formatVersion(versionIndex int) string {
	return fmt.Sprintf("%s-%d", b.name, versionIndex)
}

// answerTexts are replies to botQuestion.
var answerTexts = []string{
	"SW1A 1AA", "90210", "its m14 5tq", "12 Larch Road", "Ulaanbaatar", "no idea, sorry", "the same as last time",
	"we just moved, so I am not sure", "K1A 0B1, in Ottawa",
}

var offTopicTexts = []string{
	"Who painted the Mona Lisa?", "Explain photosynthesis in plants", "write a poem about autumn", "what is the capital of Mongolia",
	"solve x^2 - 4 = 0 for x",
}

var cachedBotFixtures []*botFixture

// getBotFixtures returns the bots "shop" and "bank". The first call trains their bundles in fixtureDirectory.
func getBotFixtures(t *testing.T) []*botFixture {
	if cachedBotFixtures != nil {
		return cachedBotFixtures
	}
	bots := []*botFixture{{name: "shop"}, {name: "bank"}}
	rowsByBot := [][]dataset.Row{
		readRows(t, testkit.GetMessagesPath(t)),
		readRows(t, testkit.ResolvePath(t, "internal/soak/testdata/bank.csv")),
	}
	longText := strings.Repeat("and then the parcel went back to the depot, ", 60)
	texts := slices.Concat(readTrafficTexts(t), []string{longText}, answerTexts, offTopicTexts)
	for _, row := range slices.Concat(rowsByBot...) {
		texts = append(texts, row.Text)
	}
	for botIndex, bot := range bots {
		for versionIndex := range bot.bundlePaths {
			version := bot.formatVersion(versionIndex)
			bot.bundlePaths[versionIndex] = filepath.Join(fixtureDirectory, version+".bundle")
			trainPrefixedBundle(t, rowsByBot[botIndex], version, bot.bundlePaths[versionIndex])
		}
		bot.classifySamples(t, texts)
		for _, row := range rowsByBot[botIndex] {
			isRefusable := slices.ContainsFunc(bot.refusableSamples, func(refusable sample) bool { return refusable.text == row.Text })
			require.False(t, isRefusable, "training row %q is safe to refuse", row.Text)
		}
	}
	cachedBotFixtures = bots
	return bots
}

func readTrafficTexts(t *testing.T) []string {
	content := testkit.ReadFile(t, testkit.ResolvePath(t, "examples/bot/traffic.txt"))
	return strings.Split(strings.TrimSpace(content), "\n")
}

func readRows(t *testing.T, path string) []dataset.Row {
	data, err := dataset.Read([]string{path}, dataset.Options{})
	require.NoError(t, err)
	return data.Rows
}

// trainPrefixedBundle trains a bundle on rows, with each intent renamed to "intentPrefix/intent".
func trainPrefixedBundle(t *testing.T, rows []dataset.Row, intentPrefix, bundlePath string) {
	lines := []string{"text,intent"}
	for _, row := range rows {
		lines = append(lines, fmt.Sprintf("%q,%s/%s", row.Text, intentPrefix, row.Intent))
	}
	dataPath := testkit.WriteTempFile(t, "rows.csv", strings.Join(lines, "\n"))
	testkit.RunScopegate(t, "train", dataPath, "-o", bundlePath)
}

// classifySamples fills the sample lists of b from the output of scopegate classify, which uses no server.
func (b *botFixture) classifySamples(t *testing.T, texts []string) {
	arguments := []string{"classify", b.bundlePaths[0], "--json", fmt.Sprint("--threshold=", threshold), "--"}
	output := testkit.RunScopegate(t, slices.Concat(arguments, texts)...)
	for i, decision := range testkit.DecodeJSONLines[api.Decision](t, output) {
		_, decision.Intent, _ = strings.Cut(decision.Intent, "/")
		b.addSample(sample{text: texts[i], expectedDecision: decision})
	}
	for _, samples := range [][]sample{b.inScopeSamples, b.outOfScopeSamples, b.refusableSamples, b.uncertainSamples, b.answerSamples} {
		require.NotEmpty(t, samples)
	}
}

// addSample appends newSample to the list for its decision, or discards it if a small score change could alter that decision.
func (b *botFixture) addSample(newSample sample) {
	decision := newSample.expectedDecision
	margin := math.Abs(*decision.Uncertainty - threshold)
	isNearBandEdge := math.Abs(margin-routingBand) < scoreTolerance
	hasIntentTie := decision.Verdict == api.InScope && decision.Candidates[0].Score-decision.Candidates[1].Score < scoreTolerance
	// The off-topic score varies by more than scoreTolerance, because it depends on the signs of the embedding's components.
	isNearTopicThreshold := *decision.OffTopicScore > 0.4 && *decision.OffTopicScore < 0.9
	switch {
	case isNearBandEdge || hasIntentTie:
		return
	case margin > routingBand && slices.Contains(answerTexts, newSample.text):
		b.answerSamples = append(b.answerSamples, newSample)
	case isNearTopicThreshold:
		return
	case margin < routingBand:
		b.uncertainSamples = append(b.uncertainSamples, newSample)
	case decision.SafeToRefuse:
		b.refusableSamples = append(b.refusableSamples, newSample)
	case decision.Verdict == api.InScope:
		b.inScopeSamples = append(b.inScopeSamples, newSample)
	default:
		b.outOfScopeSamples = append(b.outOfScopeSamples, newSample)
	}
}
