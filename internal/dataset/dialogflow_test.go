package dataset

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

var (
	esAgent = map[string]string{
		"agent.json":                           `{"language": "pt-BR", "supportedLanguages": ["en"]}`,
		"entities/size_entries_en.json":        `[{"value": "big", "synonyms": ["large"]}]`,
		"intents/Fallback.json":                `{"name": "Fallback", "fallbackIntent": true}`,
		"intents/Fallback_usersays_pt-br.json": `[{"data": [{"text": "cante"}]}]`,
		"intents/buy_it.json":                  `{"name": "buy/it", "priority": 500000}`,
		"intents/buy_it_usersays_en.json":      `[{"data": [{"text": "buy"}]}]`,
		"intents/buy_it_usersays_pt-br.json": `[{"data": [{"text": "quero "}, {"text": "2", "meta": "@sys.number"}, {"text": "kg"}]},
			{"data": [{"text": "@size:size"}], "isTemplate": true}]`,
		"intents/off.json":                 `{"name": "off", "priority": -1}`,
		"intents/off_usersays_pt-br.json":  `[{"data": [{"text": "velho"}]}]`,
		"intents/welcome.json":             `{"name": "welcome"}`,
		"intents/unrelated.txt":            "call Ana",
		"intents/unrelated.json":           `["x"]`,
		"intents/gone_usersays_pt-br.json": `[{"data": [{"text": "foi"}]}]`,
	}
	cxAgent = map[string]string{
		"agent.json":                                  `{"defaultLanguageCode": "pt-br"}`,
		"flows/Start/Start.json":                      `{"displayName": "Start"}`,
		"intents/Negative/Negative.json":              `{"displayName": "Negative", "isFallback": true}`,
		"intents/Negative/trainingPhrases/pt-br.json": `{"trainingPhrases": [{"parts": [{"text": "cante"}]}]}`,
		"intents/buy%2Fit/buy%2Fit.json":              `{"displayName": "buy/it"}`,
		"intents/buy%2Fit/trainingPhrases/en.json":    `{"trainingPhrases": [{"parts": [{"text": "buy"}]}]}`,
		"intents/buy%2Fit/trainingPhrases/pt-br.json": `{"trainingPhrases": [
			{"parts": [{"text": "quero "}, {"text": "2", "parameterId": "n"}, {"text": "kg"}], "repeatCount": 3}]}`,
		"intents/welcome/welcome.json": `{"displayName": "welcome"}`,
		"intents/unrelated.txt":        "call Ana",
	}
)

func TestReadDialogflowAcceptsDirectoryAndZipVariants(t *testing.T) {
	for _, agent := range []map[string]string{esAgent, cxAgent} {
		macOSFiles := map[string]string{}
		windowsFiles := map[string]string{}
		for name, content := range agent {
			macOSFiles["My [bot]/"+name] = content
			macOSFiles["__MACOSX/My [bot]/"+name] = "\x00\x05"
			windowsFiles["caf\x82\\"+strings.ReplaceAll(name, "/", `\`)] = "\ufeff" + content
		}
		paths := []string{writeTempDirectory(t, agent)}
		for _, files := range []map[string]string{agent, macOSFiles, windowsFiles} {
			paths = append(paths, testkit.WriteTempFile(t, "agent", encodeZip(t, "", files)))
		}
		for _, path := range paths {
			set, err := Read([]string{path}, Options{})
			require.NoError(t, err)
			assert.Equal(t, []Row{{Text: "cante"}, {Text: "quero 2kg", Intent: "buy/it"}}, clearLocations(set.Rows))
			for _, expectedNote := range []string{
				"unrelated.txt", "en.json: skipped because its language is en and not pt-br (--language", "welcome.json: skipped",
			} {
				assert.Contains(t, joinNotes(set), expectedNote)
			}
		}
	}
}

func TestReadDialogflowUsesLanguageOption(t *testing.T) {
	for _, agent := range []map[string]string{esAgent, cxAgent} {
		content := encodeZip(t, "", agent)
		assert.Equal(t, [][]string{{"buy", "buy/it"}}, readPairs(t, content, Options{Language: "EN"}))
		_, err := readContent(t, content, Options{Language: "fr"})
		assert.ErrorContains(t, err, `no training phrases in the language "fr"; set --language to one of en, pt-br`)
	}
}

func TestReadDialogflowReportsLocationOfMalformedFile(t *testing.T) {
	for _, testCase := range []struct{ name, content, expected string }{
		{name: "intents/buy_it_usersays_pt-br.json", content: "[\n{\"data\": ]", expected: ":2: this is not valid JSON"},
		{name: "intents/buy_it_usersays_pt-br.json", content: `{"data": []}`, expected: ":1: this is not a single list"},
		{name: "intents/buy_it.json", content: "{}", expected: ":1: the intent has no name"},
		{name: "agent.json", content: "", expected: ":1: this is not valid JSON"},
	} {
		agent := maps.Clone(esAgent)
		agent[testCase.name] = testCase.content
		_, err := Read([]string{writeTempDirectory(t, agent)}, Options{})
		assert.ErrorContains(t, err, testCase.name+testCase.expected)
	}
}
