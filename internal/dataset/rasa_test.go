package dataset

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const rasaYAML = `# Our bot
version: "3.1"
nlu:
- intent: book
  metadata: {team: travel}
  examples: |
    # the first draft
    - to [Oslo](city) or [NYC](city:New York)

    - from [Bern]{"entity": "city", "role": "start"} on flight #7
    - [Rome][{"entity": "city"}, {"entity": "stop"}] [sic] (please)
    a line with no hyphen
- intent: no
  examples:
  - text: |
      off
    metadata: {sentiment: bad}
  - 007
  - &plain null
- synonym: New York
  examples: |
    - NYC
- intent: unused
---
nlu:
- intent: faq/hours
  examples: |
    - when are you open
- intent: out_of_scope/other
  examples: |
    - sing
`

func TestReadRasaYAMLStripsMarkupAndKeepsScalarsAsText(t *testing.T) {
	expected := [][]string{
		{"to Oslo or NYC", "book"}, {"from Bern on flight #7", "book"}, {"Rome [sic] (please)", "book"},
		{"off", "no"}, {"007", "no"}, {"null", "no"}, {"when are you open", "faq/hours"}, {"sing", ""},
	}
	assert.Equal(t, expected, readPairs(t, rasaYAML, Options{}))
	set, err := readContent(t, "\ufeff"+strings.ReplaceAll(rasaYAML, "\n", "\r\n"), Options{})
	require.NoError(t, err)
	assert.Equal(t, []int{8, 10, 15}, []int{set.Rows[0].Line, set.Rows[1].Line, set.Rows[3].Line})
	assert.Regexp(t, `(?s):12: .*hyphen.*:20: .*synonym.*:23: .*no examples`, joinNotes(set))
}

func TestReadRasaYAMLResolvesAliases(t *testing.T) {
	content := "nlu:\n- &a\n  intent: a\n  examples: &hi |\n    - hi\n- intent: b\n  examples: *hi\n- <<: *a\n  intent: c\n"
	assert.Equal(t, [][]string{{"hi", "a"}, {"hi", "b"}, {"hi", "c"}}, readPairs(t, content, Options{}))
}

func TestReadRasaProjectReadsOnlyTrainingExamples(t *testing.T) {
	formatNLU := func(text string) string { return "nlu:\n- intent: greet\n  examples: |\n    - " + text + "\n" }
	for _, dataPrefix := range []string{"data/", ""} {
		root := writeTempDirectory(t, map[string]string{
			"config.yml":                     "language: en\npipeline: []\n",
			"domain.yml":                     "intents:\n- greet\n",
			"endpoints.yml":                  "nlu:\n  url: x\n",
			"tests/nlu.yml":                  formatNLU("test"),
			"train_test_split/test_data.yml": formatNLU("split"),
			"models/a.tar.gz":                "\x1f\x8b",
			"actions/a.csv":                  validCSV,
			dataPrefix + "nlu.yml":           formatNLU("hi"),
			dataPrefix + "nlu.yml.bak":       formatNLU("old"),
			dataPrefix + "faq/nlu.yaml": "nlu:\n- intent: faq/hours\n  examples: |\n    - open?\n" +
				"responses:\n  utter_faq/hours:\n  - text: Always\n",
			dataPrefix + "stories.yml":  "stories:\n- story: a\n  steps:\n  - intent: greet\n    user: hello\n",
			dataPrefix + "rules.yml":    "rules:\n- rule: a\n  steps:\n  - intent: greet\n",
			dataPrefix + "entities.yml": "nlu:\n- lookup: city\n  examples: |\n    - Oslo\n- regex: zip\n  examples: |\n    - \\d{5}\n",
			dataPrefix + "cities.csv":   "Oslo\n",
			dataPrefix + "cities.json":  `{"city": ["Oslo"]}`,
			dataPrefix + "old.json": `{"rasa_nlu_data": {"common_examples": [{"text": "hey [you](x)", "intent": "greet"}, {"text": "Oslo"}],` +
				`"regex_features": [{"name": "zip"}]}}`,
		})
		set, err := Read([]string{root}, Options{})
		require.NoError(t, err)
		assert.Equal(t, []string{"hi", "hey [you](x)", "open?"}, set.ListTexts())
		for _, expectedLocation := range []string{"entities.yml:2", "old.json:1", "tests", "stories.yml"} {
			assert.Contains(t, encodeJSON(set.Skipped), expectedLocation)
		}
	}
}

func TestReadDirectoryFindsExamplesInPartialRasaLayouts(t *testing.T) {
	const nlu = "nlu:\n- intent: greet\n  examples: |\n    - hi\n"
	for _, files := range []map[string]string{
		{"config.yml": "language: en\n", "train.csv": "text,intent\nhi,greet\n"},
		{"domain.yml": "intents: []\n", "nlu.yml": nlu, "data/products.csv": "sku\n1\n"},
		{"stories.yml": "stories: []\n", "nlu.yml": nlu, "lookup/cities.csv": "Oslo\n"},
	} {
		set, err := Read([]string{writeTempDirectory(t, files)}, Options{})
		require.NoError(t, err)
		assert.Equal(t, []string{"hi"}, set.ListTexts())
	}
}

func TestReadRasaYAMLReportsLineOfMalformedInput(t *testing.T) {
	for content, expected := range map[string]string{
		"nlu:\n- intent: a\n  examples: |\n\t- hi\n":             "3: this is not valid YAML.*a tab",
		"nlu:\n- intent: a\nnlu:\n- intent: b\n":                 "3: .*already defined",
		"nlu:\n- intent: a\n  examples: >\n    - hi\n    - yo\n": "3: the examples are not one per line",
		"nlu:\n- intent: a\n  examples:\n  - note: this\n":       "4: the example is not plain text",
		"nlu:\n- intnet: a\n  examples: |\n    - hi\n":           "2: the entry has no intent",
		"nlu:\n  url: x\n": "1: it has no Rasa training examples",
		"nlu:\n  intent: refund\n  examples: |\n    - refund me\n": "2: the entries under nlu are not a list",
	} {
		_, err := readContent(t, content, Options{})
		assert.Regexp(t, "bot.csv:"+expected, err)
	}
}

func FuzzStripEntityMarkup(f *testing.F) {
	f.Add("fly to ", "Oslo", " (soon)")
	f.Add("$1", "a) {b}", "]")
	f.Fuzz(func(t *testing.T, before, entity, after string) {
		removeBrackets := strings.NewReplacer("[", "", "]", "").Replace
		before = removeBrackets(before)
		entity = removeBrackets(entity) + "x"
		after = removeBrackets(after)
		for _, annotation := range []string{"(city)", "(city:a b)", `{"entity": "city"}`, `[{"entity": "a"}, {"entity": "b"}]`} {
			annotatedText := before + "[" + entity + "]" + annotation + after
			assert.Equal(t, strings.Repeat(before+entity+after, 2), stripEntityMarkup(strings.Repeat(annotatedText, 2)))
		}
	})
}
