package dataset

import (
	"archive/tar"
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/scopegate/scopegate/internal/testkit"
)

const (
	luisExport = `{"luis_schema_version": "7.0.0", "culture": "en-us", "intents": [{"name": "Rent"}, {"name": "None"}],
"closedLists": [{"name": "size", "subLists": [{"canonicalForm": "large", "list": ["big"]}]}],
"patterns": [{"pattern": "rent {size}", "intent": "Rent"}],
"utterances": [{"text": "rent a large bike", "intent": "Rent", "entities": [{"entity": "size", "startPos": 7, "endPos": 11}]},
  {"text": "sing", "intent": "None", "entities": []}]}`

	cluExport = `{"projectFileVersion": "2023-04-01", "metadata": {"projectKind": "Conversation", "language": "en-us"},
"assets": {"intents": [{"category": "Rent"}, {"category": "None"}], "utterances": [
  {"text": "rent a bike", "intent": "Rent", "language": "en-us", "dataset": "Train"},
  {"text": "louer un vélo", "intent": "Rent", "language": "fr-fr", "dataset": "Test"},
  {"text": "sing", "intent": "None"}]}}`

	watsonExport = `{"name": "bikes", "dialog_nodes": [{"title": "Welcome", "output": {"text": "Hello"}}],
"entities": [{"entity": "size", "values": [{"value": "large", "synonyms": ["big"]}]}],
"intents": [{"intent": "rent", "examples": [{"text": "a @size bike"}, {"text": "@size:(extra small), says a@size or @sam"}]},
  {"intent": "unused", "examples": []}],
"counterexamples": [{"text": "sing"}]}`

	alexaModel = `{"interactionModel": {"languageModel": {"invocationName": "bikes", "intents": [
  {"name": "AMAZON.StopIntent", "samples": []}, {"name": "AMAZON.HelpIntent", "samples": ["how does it work"]},
  {"name": "Rent", "samples": ["a {size} bike", "a {size} one on {pickUpDate}", "a {red|colour} bike"],
   "slots": [{"name": "size", "type": "Size", "samples": ["{size} please"]}, {"name": "pickUpDate", "type": "AMAZON.DATE"}]}],
  "types": [{"name": "Size", "values": [{"name": {"value": "large"}}, {"name": {"value": "small"}}]}]}}}`

	lexV1Export = `{"metadata": {"importType": "LEX"}, "resource": {"name": "Bikes", "locale": "en-US",
"intents": [{"name": "Rent", "sampleUtterances": ["a {Size} bike"],
  "slots": [{"name": "Size", "slotType": "Sizes", "sampleUtterances": ["{Size} please"]}]}],
"slotTypes": [{"name": "Sizes", "enumerationValues": [{"value": "large"}]}]}}`

	botpressIntent = `{"name": "rent", "contexts": ["global"], "slots": [],
"utterances": {"fr": ["un vélo à [Oslo](city)"], "vi": ["thuê xe đạp"], "en": []}}`

	botpressQuestion = `{"id": "k3_hours", "data": {"action": "text", "enabled": true,
"answers": {"fr": ["De 9 h à 17 h."]}, "questions": {"fr": ["quels horaires ?"]}}}`
)

// lexV2Files is a Lex V2 export with one locale.
var lexV2Files = map[string]string{
	"Manifest.json":                         `{"metaData": {"schemaVersion": "1", "fileFormat": "LexJson", "resourceType": "BOT"}}`,
	"Bikes/Bot.json":                        `{"name": "Bikes", "dataPrivacy": {"childDirected": false}}`,
	"Bikes/BotLocales/en_GB/BotLocale.json": `{"identifier": "en_GB"}`,
	"Bikes/BotLocales/en_GB/Intents/Rent/Intent.json": `{"name": "Rent", "parentIntentSignature": null,
		"sampleUtterances": [{"utterance": "a {Size} bike"}, {"utterance": "a {Size} one at {Start_Time}"}]}`,
	"Bikes/BotLocales/en_GB/Intents/Rent/Slots/Size/Slot.json": `{"name": "Size", "slotTypeName": "Sizes",
		"valueElicitationSetting": {"sampleUtterances": [{"utterance": "{Size} please"}]}}`,
	"Bikes/BotLocales/en_GB/Intents/Other/Intent.json": `{"name": "Other", "parentIntentSignature": "AMAZON.FallbackIntent",
		"sampleUtterances": null}`,
	"Bikes/BotLocales/en_GB/SlotTypes/Sizes/SlotType.json": `{"name": "Sizes",
		"slotTypeValues": [{"sampleValue": {"value": "large"}}, {"sampleValue": {"value": "small"}}]}`,
}

// formatRows returns each row of set as "intent: text".
func formatRows(set *Set) (lines []string) {
	for _, row := range set.Rows {
		lines = append(lines, row.formatLabel()+": "+row.Text)
	}
	return lines
}

// readFiles writes files to a temporary directory and reads it.
func readFiles(t *testing.T, files map[string]string, options Options) (*Set, error) {
	return Read([]string{writeTempDirectory(t, files)}, options)
}

func TestReadJSONExports(t *testing.T) {
	for name, testCase := range map[string]struct {
		content        string
		options        Options
		expectedFormat string
		expectedRows   []string
	}{
		"LUIS": {content: luisExport, expectedFormat: "LUIS JSON", expectedRows: []string{"Rent: rent a large bike", "out_of_scope: sing"}},
		"CLU": {
			content: cluExport, expectedFormat: "Azure CLU",
			expectedRows: []string{"Rent: rent a bike", "Rent: louer un vélo", "out_of_scope: sing"},
		},
		"CLU in one language": {
			content: cluExport, options: Options{Language: "en"}, expectedFormat: "Azure CLU, en-us",
			expectedRows: []string{"Rent: rent a bike", "out_of_scope: sing"},
		},
		"CLU's test split": {
			content: cluExport, options: Options{Parts: []string{"test"}}, expectedFormat: "Azure CLU", expectedRows: []string{"Rent: louer un vélo"},
		},
		"Watson": {
			content: watsonExport, expectedFormat: "Watson Assistant",
			expectedRows: []string{"rent: a large bike", "rent: extra small, says a@size or @sam", "out_of_scope: sing"},
		},
		"Watson actions": {
			content:        `{"workspace_id": "1", "workspace": {"intents": [{"intent": "action_1", "examples": [{"text": "hi"}]}], "counterexamples": []}}`,
			expectedFormat: "Watson Assistant", expectedRows: []string{"action_1: hi"},
		},
		"Alexa": {
			content: alexaModel, expectedFormat: "Alexa",
			expectedRows: []string{"AMAZON.HelpIntent: how does it work", "Rent: a large bike", "Rent: a small one on pick up date", "Rent: a red bike"},
		},
		"older Alexa": {
			content:        `{"intents": [{"name": "AMAZON.StopIntent", "samples": []}, {"name": "Rent", "samples": ["a {size} bike"]}]}`,
			expectedFormat: "Alexa", expectedRows: []string{"Rent: a size bike"},
		},
		"Lex V1": {content: lexV1Export, expectedFormat: "Amazon Lex V1, en-us", expectedRows: []string{"Rent: a large bike"}},
		"Lex V1 intent": {
			content:        `{"metadata": {"importType": "LEX"}, "resource": {"name": "Rent", "sampleUtterances": ["a bike"]}}`,
			expectedFormat: "Amazon Lex V1", expectedRows: []string{"Rent: a bike"},
		},
		"Botpress": {
			content: botpressIntent, options: Options{Language: "FR"}, expectedFormat: "Botpress v12, fr", expectedRows: []string{"rent: un vélo à Oslo"},
		},
		"older Botpress": {
			content:        `{"name": "rent", "contexts": [], "utterances": ["in [Oslo](city)"]}` + "\n" + `{"name": "none", "contexts": [], "utterances": ["sing"]}`,
			expectedFormat: "Botpress v12", expectedRows: []string{"rent: in Oslo", "out_of_scope: sing"},
		},
		"Botpress Q&A": {
			content:        `{"qnas": [` + botpressQuestion + `, {"id": "old", "data": {"enabled": false, "questions": {"fr": ["a"]}}}], "contentElements": []}`,
			expectedFormat: "Botpress v12, fr", expectedRows: []string{"__qna__k3_hours: quels horaires ?"},
		},
	} {
		set, err := readContent(t, testCase.content, testCase.options)
		require.NoError(t, err, name)
		assert.Equal(t, testCase.expectedRows, formatRows(set), name)
		assert.Equal(t, testCase.expectedFormat, set.Sources[0].Format, name)
	}
}

func TestReadExportsReportsSkippedInput(t *testing.T) {
	for content, expected := range map[string]string{
		luisExport:   "bot.csv:3: skipped because it is a template",
		watsonExport: "bot.csv:4: skipped because the intent has no examples",
		alexaModel:   "bot.csv:2: skipped because the intent has no examples",
	} {
		set, err := readContent(t, content, Options{})
		require.NoError(t, err)
		assert.Contains(t, joinNotes(set), expected)
	}
}

func TestReadLexV2FromDirectoryAndZip(t *testing.T) {
	root := writeTempDirectory(t, lexV2Files)
	zipPath := testkit.WriteTempFile(t, "bot.zip", encodeZip(t, "", lexV2Files))
	for _, path := range []string{root, root + "/Bikes", root + "/Bikes/BotLocales/en_GB", zipPath} {
		set, err := Read([]string{path}, Options{})
		require.NoError(t, err, path)
		assert.Equal(t, []string{"Rent: a large bike", "Rent: a small one at start time"}, formatRows(set), path)
		assert.Equal(t, "Amazon Lex V2, en-gb", set.Sources[0].Format)
	}
	_, err := Read([]string{root + "/Manifest.json"}, Options{})
	assert.ErrorContains(t, err, "settings of an Amazon Lex V2 bot; pass the export's directory")
}

func TestReadExportsSelectsOneLanguageForAllFiles(t *testing.T) {
	lexFiles := maps.Clone(lexV2Files)
	lexFiles["Bikes/BotLocales/fr_CA/Intents/Rent/Intent.json"] = `{"name": "Rent", "sampleUtterances": [{"utterance": "un vélo"}]}`
	for name, files := range map[string]map[string]string{
		"Amazon Lex V2": lexFiles,
		"Alexa": {
			"en-GB.json": alexaModel,
			"fr-CA.json": `{"languageModel": {"intents": [{"name": "Rent", "samples": ["un vélo"]}]}}`,
		},
		"Botpress v12": {
			"a.json": `{"name": "Rent", "contexts": [], "utterances": {"en-gb": ["a bike"], "fr-ca": ["un vélo"]}}`,
			"b.json": `{"name": "Buy", "contexts": [], "utterances": {"en-gb": ["buy it"]}}`,
		},
		"LUIS .lu": {"en-gb/main.en-gb.lu": "# Rent\n- a bike", "fr-ca/main.fr-ca.lu": "# Rent\n- un vélo"},
	} {
		_, err := readFiles(t, files, Options{})
		assert.ErrorContains(t, err, "the "+name+" export has several languages and no default; set --language to one of en-gb, fr-ca")
		_, err = readFiles(t, files, Options{Language: "de"})
		assert.ErrorContains(t, err, `no training phrases in the language "de"`)
		for _, language := range []string{"fr", "fr_CA"} {
			set, err := readFiles(t, files, Options{Language: language})
			require.NoError(t, err, name)
			assert.Equal(t, []string{"Rent: un vélo"}, formatRows(set), name)
			assert.Contains(t, joinNotes(set), "its language is en-gb and not fr-ca")
		}
	}
}

func TestReadBotpressBotUsesDefaultLanguageAndReadsQuestionsOnce(t *testing.T) {
	files := map[string]string{
		"bot.config.json":    `{"defaultLanguage": "fr", "languages": ["fr", "vi"]}`,
		"intents/rent.json":  botpressIntent,
		"qna/k3_hours.json":  botpressQuestion,
		"entities/city.json": `{"name": "city", "examples": ["Oslo"]}`,
	}
	expected := []string{"rent: un vélo à Oslo", "__qna__k3_hours: quels horaires ?"}
	set, err := readFiles(t, files, Options{})
	require.NoError(t, err)
	assert.Equal(t, expected, formatRows(set))

	files["intents/__qna__k3_hours.json"] = `{"name": "__qna__k3_hours", "contexts": [], "utterances": {"fr": ["quels horaires ?"]}}`
	set, err = readFiles(t, files, Options{})
	require.NoError(t, err)
	assert.ElementsMatch(t, expected, formatRows(set))
}

func TestReadRejectsMalformedExports(t *testing.T) {
	var tarContent bytes.Buffer
	tarWriter := tar.NewWriter(&tarContent)
	require.NoError(t, tarWriter.WriteHeader(&tar.Header{Name: "bot.config.json"}))
	require.NoError(t, tarWriter.Close())
	lexIntentPath := "en_GB/Intents/Rent/Intent.json"
	for content, expected := range map[string]string{
		luisExport[:200]: "this is not valid JSON",
		`{"luis_schema_version": 1, "utterances": {"text": "a"}}`:                         ":1: this is not a list",
		`{"luis_schema_version": 1, "utterances": [{"text": "a"}]}`:                       ":1: the message has no intent",
		`{"assets": {"utterances": [{"intent": "a"}]}}`:                                   ":1: the example has no text",
		`{"counterexamples": [], "intents": [{"intent": "a", "examples": "hi"}]}`:         ":1: this is not a list",
		`{"languageModel": {"intents": [{"name": "a", "samples": [["hi"]]}]}}`:            ":1: the example has no text",
		luisExport + "\n" + `{"text": "a", "intent": "b"}`:                                ":6: this is not in the format of LUIS JSON",
		encodeGzip(t, tarContent.String()):                                                "Botpress v12 bot; extract it with tar",
		encodeZip(t, "", map[string]string{lexIntentPath: "[]"}):                          "Intent.json:1: this is not a single JSON object",
		encodeZip(t, "", map[string]string{lexIntentPath: `{"name": "Re`}):                "Intent.json:1: this is not valid JSON",
		encodeZip(t, "", map[string]string{lexIntentPath: `{"sampleUtterances": ["a"]}`}): "Intent.json:1: the message has no intent",
	} {
		_, err := readContent(t, content, Options{})
		assert.ErrorContains(t, err, expected)
	}
}

func TestAddRowLimitsTotalSizeOfExpandedExamples(t *testing.T) {
	export := newReader(Options{}, newLabeledColumnSpec(Options{})).newExport("bot", "Alexa")
	row := Row{Text: strings.Repeat("a", 1<<14)}
	for range maxFileBytes >> 14 {
		require.NoError(t, export.addRow(row, anyLanguage))
	}
	assert.ErrorContains(t, export.addRow(row, anyLanguage), fmt.Sprintf("bot: the examples are over the limit of %d MiB", maxFileBytes>>20))
}

// listExportSamples returns one valid file of each single-file format.
func listExportSamples() []string {
	return []string{
		luisExport, cluExport, watsonExport, alexaModel, lexV1Export, botpressQuestion, faqTable, luModel, colangRails, rasaMarkdown,
		strings.Replace(botpressIntent, `"vi": ["thuê xe đạp"], `, "", 1), lexV2Files["Bikes/BotLocales/en_GB/Intents/Rent/Intent.json"],
	}
}

func TestReadExportsGivesSameRowsAfterResaving(t *testing.T) {
	for _, content := range listExportSamples() {
		utf16Content, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content)
		require.NoError(t, err)
		expected := readPairs(t, content, Options{})
		for _, variant := range []string{
			utf16Content, byteOrderMark + "\n" + content, strings.ReplaceAll(content, "\n", "\r\n"), encodeGzip(t, content),
		} {
			assert.Equal(t, expected, readPairs(t, variant, Options{}), content)
		}
	}
}

// assertExportReadIsValid applies assertReadIsValid to content, also under the extensions that select a format.
func assertExportReadIsValid(t *testing.T, content string) {
	for _, name := range []string{"f", "f.lu", "f.co"} {
		assertReadIsValid(t, newFile(name, []byte(content)), newLabeledColumnSpec(Options{}))
	}
}

func TestReadMutatedExportsGivesValidRowsOrLocatedError(t *testing.T) {
	// Replacing a string with another JSON value keeps the syntax valid, so the mutation reaches the format's reader.
	tokenPattern := regexp.MustCompile(`"[^"]*"|\[[^\[\]]*\]|\n.*`)
	replacements := []string{`null`, `7`, `""`, `[]`, `{}`, `[["a"]]`, `{"text": {}}`, `"\u001b{"`, `"`, "\n", "\n#", "\n- {", "\ndefine "}
	random := rand.New(rand.NewPCG(7, 8))
	for _, content := range listExportSamples() {
		spans := tokenPattern.FindAllStringIndex(content, -1)
		for range 40 {
			span := spans[random.IntN(len(spans))]
			assertExportReadIsValid(t, content[:span[0]]+replacements[random.IntN(len(replacements))]+content[span[1]:])
		}
	}
}

func FuzzReadExport(f *testing.F) {
	for _, content := range listExportSamples() {
		f.Add(content)
	}
	f.Fuzz(assertExportReadIsValid)
}
