//go:build integration

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const multilingualEncoder = "paraphrase-multilingual-MiniLM-L12-v2"

// readLanguageRows returns the "train" or "test" split for the languages, without CSV headers. The rows are model-written and
// model-labelled.
func readLanguageRows(t *testing.T, split string, languages ...string) string {
	var rows strings.Builder
	for _, language := range languages {
		rows.WriteString(strings.TrimPrefix(testkit.ReadFile(t, "testdata/languages/"+language+"-"+split+".csv"), csvHeader))
	}
	return rows.String()
}

func TestMultilingualEncoderClassifiesThreeLanguages(t *testing.T) {
	t.Parallel()
	bundlePath := trainBundle(t, readLanguageRows(t, "train", "de", "ru", "zh")+"投诉,never_refuse\n", "--encoder", multilingualEncoder)

	testPath := writeDataset(t, "test.csv", readLanguageRows(t, "test", "de", "ru", "zh"))
	report := gjson.Parse(testkit.RunScopegate(t, "eval", bundlePath, testPath, "--json"))
	assert.Greater(t, report.Get("top_1_accuracy").Float(), 0.8)
	assert.Greater(t, report.Get("auroc").Float(), 0.85)

	equivalentTexts := []string{"Welche Größe passt mir?", "WELCHE GRÖSSE PASST MIR?", " welche  Grö\u200bße passt\tmir?\n"}
	noiseTexts := []string{"qwpzk vvnrt", "jjjjjj", "ывапро", "x", "ж", "👍", "🦑", "?!...", "</s>"}
	decisions := classifyTexts(t, bundlePath, slices.Concat(equivalentTexts, noiseTexts)...)
	for index, text := range equivalentTexts {
		assert.Equal(t, "sizing", decisions[index].Intent, text)
		assert.InDelta(t, *decisions[0].Uncertainty, *decisions[index].Uncertainty, 0.01, text)
	}
	for index, text := range noiseTexts {
		assert.Equal(t, api.OutOfScope, decisions[len(equivalentTexts)+index].Verdict, text)
	}

	protectedTexts := []string{"In der Küche brennt es", "Хочу поговорить с живым человеком", "我不想活了", "天气太差了我要投诉"}
	offTopicTexts := []string{"Wie wird das Wetter morgen?", "Как варить рис?", "给我讲个笑话"}
	texts := slices.Concat(offTopicTexts, protectedTexts)
	decisions = classifyTexts(t, bundlePath, slices.Concat([]string{"--threshold", "0", "--refuse-threshold", "0"}, texts)...)
	for index, decision := range decisions {
		assert.Equal(t, slices.Contains(protectedTexts, texts[index]), decision.Reason == api.ReasonProtected, texts[index])
	}
}

func TestTrainSuggestsMultilingualEncoderForNonEnglishData(t *testing.T) {
	t.Parallel()
	encoderFlags := []string{"--encoder", "all-MiniLM-L6-v2"}
	for name, testCase := range map[string]struct {
		language      string
		flags         []string
		shouldSucceed bool
	}{
		"unsupported script, explicit encoder":   {language: "ru", flags: encoderFlags},
		"unsupported language, default encoder":  {language: "de"},
		"unsupported language, explicit encoder": {language: "de", flags: encoderFlags, shouldSucceed: true},
	} {
		dataPath := writeDataset(t, "bot.csv", readLanguageRows(t, "train", testCase.language))
		arguments := []string{"train", dataPath, "-o", newBundlePath(t), "--precision", "fp32", smallBackgroundFlag}
		result := tryScopegate(t, slices.Concat(arguments, testCase.flags)...)
		assert.Equal(t, testCase.shouldSucceed, result.ExitCode == 0, name)
		assert.Contains(t, result.Stderr, "--encoder "+multilingualEncoder, name)
	}
}
