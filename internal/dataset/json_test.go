package dataset

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestReadJSONAcceptsCommonLayouts(t *testing.T) {
	for _, content := range []string{
		`[{"text": "hi", "intent": "greet"}, {"Intent": 7, "id": 2, "Text": 1.50}]`,
		"\ufeff{\"utterance\": \"hi\", \"label\": [\"greet\"]}\r\n\r\n{\"utterance\": \"1.50\", \"label\": \"7\"}",
		`[{"message": {"text": "hi"}, "intent": "greet"}, {"message": {"text": "1.50"}, "intent": "7"}]`,
		`{"intents": [{"name": "greet"}], "utterances": [{"text": "hi", "intent": "greet"}, {"text": "1.50", "intent": "7"}]}`,
		`{"intents": [{"tag": "greet", "patterns": ["hi"], "responses": ["Hello"]}, {"tag": "7", "patterns": ["1.50"]}]}`,
		`[{"intent": "greet", "examples": [{"text": "hi"}]}, {"intent": "7", "examples": ["1.50"]}, {"intent": "x", "examples": []}]`,
		`{"greet": ["hi"], "7": ["1.50"], "questions": []}`,
		`{"version": 1, "intents": {"greet": ["hi"], "7": ["1.50"]}}`,
		`{"greet": {"examples": ["hi"], "responses": ["Hello"]}, "7": {"examples": ["1.50"]}}`,
		`[["hi", "greet"], ["1.50", 7]]`,
		`[["intent", "text"], ["greet", "hi"], ["7", "1.50"]]`,
		`{"text": ["hi", "1.50"], "intent": ["greet", "7"]}`,
		`{"sentences": ["hi", "1.50"], "labels": ["greet", "7"]}`,
		`{"text": {"0": "hi", "1": "1.50"}, "intent": {"0": "greet", "1": "7"}}`,
		`{"columns": ["intent", "text"], "index": [0, 1], "data": [["greet", "hi"], ["7", "1.50"]]}`,
		`{"nlu": [{"intent": "greet", "examples": "- [hi](word)\n"}, {"intent": "7", "examples": "- 1.50\n"}]}`,
	} {
		assert.Equal(t, [][]string{{"hi", "greet"}, {"1.50", "7"}}, readPairs(t, content, Options{}), content)
	}
	actual := readPairs(t, `{"q": "hi", "a": "greet"}`, Options{TextColumn: "q", IntentColumn: "a"})
	assert.Equal(t, [][]string{{"hi", "greet"}}, actual)
}

func TestReadMessagesAcceptsJSONWithoutIntents(t *testing.T) {
	for _, content := range []string{
		`["a", "", "b"]`,
		`{"count": 2, "messages": ["a", "b"]}`,
		`{"message": "ok", "data": [{"text": "a"}, {"text": null}, {"text": "b"}]}`,
		`{"text": ["a", "b"], "id": [1, 2]}`,
		`{"x": ["a"], "y": [], "questions": ["b"]}`,
		`[{"text": "a", "intent": {"name": "x"}}, {"text": "b"}]`,
	} {
		texts, _ := readMessageTexts(t, testkit.WriteTempFile(t, "export", content))
		assert.Equal(t, []string{"a", "b"}, texts, content)
	}
}

func TestReadJSONMergesOnlySelectedParts(t *testing.T) {
	content := `{"train": [["a", "x"]], "test": [["b", "x"]], "oos_train": [["c", "oos"]]}`
	_, err := readContent(t, content, Options{})
	assert.ErrorContains(t, err, "bot.csv:1: the file has several lists of messages (train, test, oos_train)")
	_, err = readContent(t, content, Options{Parts: []string{"train", "tset"}})
	assert.ErrorContains(t, err, `there is no list "tset"`)
	set, err := readContent(t, content, Options{Parts: []string{"train", "oos_train"}})
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "c"}, set.ListTexts())
	assert.Contains(t, joinNotes(set), "bot.csv[test]: skipped")
}

func TestReadJSONReportsLineOfMalformedInput(t *testing.T) {
	const record = `{"text": "a", "intent": "x"}`
	for content, expected := range map[string]string{
		"[\n" + record + ",\n]":                                   "3: this is not valid JSON",
		"[\n" + record + ",\n{\"te":                               "3: this is not valid JSON",
		record + "\n{\"text\": \"b\"\n" + record:                  "2: this is not valid JSON",
		"[{'text': 'a'}]":                                         "1: this is not valid JSON",
		record + "\n" + `{"text": "caf` + "\xe9\"}":               "2: this is not UTF-8",
		record + "\n" + `{"text": "b"}`:                           "2: the message has no intent",
		record + "\n" + `{"text": "b", "intent": ["x", "y"]}`:     `2: "intent" is not a single name`,
		record + "\n" + `{"text": ["b", "c"], "intent": "x"}`:     "2: the message is a list",
		record + "\n" + `{"text": "b", "Text": "c", "intent": 1}`: `2: the key "Text" occurs twice`,
		record + "\n7":                                            "2: this is not an object",
		"[[\"a\", \"x\"],\n[\"b\"]]":                              "2: this is not a pair",
		`[["x", "a"], ["x", "b"]]`:                                "1: the pairs have more intents than texts",
		`{"text": ["a", "b"], "intent": ["x"]}`:                   `1: "intent" does not have one name for each`,
		`{"data": [{"text": "a", "class": "x"}]}`:                 "1: the JSON has no objects with a text key",
		"[" + encodeLogLine("hi") + "]":                           " it is a decision log",
	} {
		_, err := readContent(t, content, Options{})
		assert.ErrorContains(t, err, "bot.csv:"+expected, content)
	}
}
