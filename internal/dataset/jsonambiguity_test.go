package dataset

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReadJSONRejectsAmbiguousShapesAndNamesFlags(t *testing.T) {
	for content, expected := range map[string]string{
		`{"fr": ["salut"], "vi": ["chào"]}`:                                             "its keys may be languages",
		`{"id": 1, "data": {"en-US": ["hi"], "pt_BR": ["oi"]}}`:                         "its keys may be languages",
		`{"train": ["a"], "test": ["b"]}`:                                               "its keys may be splits",
		`{"X": ["a", "b", "c", "d"], "y": ["p", "p", "q", "q"]}`:                        "its keys may be fields",
		`{"text": ["a", "b"], "class": ["p", "q"]}`:                                     "its keys may be fields",
		`{"X": ["a", "b"], "y": [0, 1]}`:                                                "its keys may be fields",
		`{"patterns": ["a", "b"], "responses": ["c"]}`:                                  "its keys may be fields",
		`{"name": "app", "lint": {"*.js": ["eslint"], "*.css": ["stylelint"]}}`:         `pass --part "lint"`,
		`{"skills": [{"id": 1}], "entities": [{"name": "city", "examples": ["Oslo"]}]}`: `pass --part "entities"`,
		`{"topics": ["greeting"], "conversations": [["hi", "hello"]]}`:                  `pass --part "conversations"`,
		`{"name": "greet", "utterances": {"fr": ["salut"], "vi": ["chào"]}}`:            "the message is a list or an object",
	} {
		_, err := readContent(t, content, Options{})
		assert.ErrorContains(t, err, expected, content)
		assert.ErrorContains(t, err, "--text-column", content)
	}
}

func TestReadJSONAcceptsAmbiguousShapeWithNamedFlag(t *testing.T) {
	expected := [][]string{{"a", "hi"}, {"b", "no"}}
	assert.Equal(t, expected, readPairs(t, `{"hi": ["a"], "no": ["b"]}`, Options{KeptIntents: []string{"hi"}}))
	assert.Equal(t, expected, readPairs(t, `{"name": "bot", "pairs": [["a", "hi"], ["b", "no"]]}`, Options{Parts: []string{"pairs"}}))
	assert.Equal(t, expected, readPairs(t, `{"X": ["a", "b"], "y": ["hi", "no"]}`, Options{TextColumn: "X", IntentColumn: "y"}))
}

func TestReadDirectorySkipsAmbiguousJSON(t *testing.T) {
	set, err := readFiles(t, map[string]string{
		"a.json":       `{"name": "bot", "languages": {"en": ["US"], "fr": ["FR"]}, "rows": [{"text": "a", "intent": "b"}]}`,
		"package.json": `{"name": "app", "lint": {"*.js": ["eslint"], "*.css": ["stylelint"]}}`,
	}, Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"b: a"}, formatRows(set))
	assert.Contains(t, joinNotes(set), "package.json: skipped because the JSON is ambiguous")
}
