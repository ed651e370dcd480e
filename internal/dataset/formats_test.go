package dataset

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// encodeInEveryFormat returns a file for each training format, keyed by its Source.Format. Each has texts as examples of the intent x.
func encodeInEveryFormat(t testing.TB, texts []string) map[string]string {
	var (
		rows                          []Row
		records, esPhrases, cxPhrases []any
		jsonLines, yamlExamples       strings.Builder
	)
	sheetRows := [][]any{{"text", "intent"}}
	for _, text := range texts {
		record := map[string]string{"text": text, "intent": "x"}
		segments := []any{map[string]string{"text": text}}
		rows = append(rows, Row{Text: text, Intent: "x"})
		records = append(records, record)
		sheetRows = append(sheetRows, []any{text, "x"})
		esPhrases = append(esPhrases, map[string]any{"data": segments})
		cxPhrases = append(cxPhrases, map[string]any{"parts": segments})
		jsonLines.WriteString(strings.ReplaceAll(encodeJSON(record), "\n", "") + "\n")
		yamlExamples.WriteString("  - text: " + encodeJSON(text) + "\n")
	}
	return map[string]string{
		"CSV":        string(FormatRows(rows)),
		"JSON":       encodeJSON(records),
		"JSON Lines": jsonLines.String(),
		"xlsx":       encodeWorkbook(t, map[string][][]any{"Sheet1": sheetRows}, nil),
		"Rasa YAML":  "nlu:\n- intent: x\n  examples:\n" + yamlExamples.String(),
		"Rasa JSON":  encodeJSON(map[string]any{"rasa_nlu_data": map[string]any{"common_examples": records}}),
		"LUIS JSON":  encodeJSON(map[string]any{"luis_schema_version": "7.0.0", "utterances": records}),
		"Azure CLU":  encodeJSON(map[string]any{"assets": map[string]any{"utterances": records}}),
		"Watson Assistant": encodeJSON(map[string]any{
			"intents": []any{map[string]any{"intent": "x", "examples": records}}, "counterexamples": nil,
		}),
		"Botpress v12, en": encodeJSON(map[string]any{"name": "x", "contexts": []any{}, "utterances": map[string]any{"en": texts}}),
		"Amazon Lex V2, en-us": encodeZip(t, "bot/BotLocales/en_US/Intents/x/", map[string]string{
			"Intent.json": encodeJSON(map[string]any{"name": "x", "sampleUtterances": records}),
		}),
		"Dialogflow ES, en": encodeZip(t, "intents/", map[string]string{
			"x.json":             `{"name":"x"}`,
			"x_usersays_en.json": encodeJSON(esPhrases),
		}),
		"Dialogflow CX, en": encodeZip(t, "intents/x/", map[string]string{
			"x.json":                  `{"displayName":"x"}`,
			"trainingPhrases/en.json": encodeJSON(map[string]any{"trainingPhrases": cxPhrases}),
		}),
	}
}

func TestReadDetectsEveryFormatByContentAndPreservesText(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	fragments := []string{"é", "🦑", ",", ";", "\t", "\n", `"`, `\`, "'", " ", "#", ": ", "- ", "{", "<", "nlu:"}
	for range 20 {
		texts := []string{"007", "no"}
		for range 10 {
			texts = append(texts, "a"+generateText(random, fragments...)+"z")
		}
		for formatName, content := range encodeInEveryFormat(t, texts) {
			path := testkit.WriteTempFile(t, "misnamed.txt", content)
			set, err := Read([]string{path}, Options{})
			require.NoError(t, err, formatName)
			require.Equal(t, texts, set.ListTexts(), formatName)
			require.Equal(t, formatName, set.Sources[0].Format)
			messageTexts, _ := readMessageTexts(t, path)
			require.Equal(t, texts, messageTexts, formatName)
		}
	}
}

func TestReadGroupsSkippedRowsIntoOneNote(t *testing.T) {
	set, err := readContent(t, "text,intent\nhi,greet\n"+strings.Repeat(",greet\n", 1000), Options{})
	require.NoError(t, err)
	assert.Regexp(t, `^\S+:3: skipped because it has no text; also (\S+ ){5}and 994 more$`, joinNotes(set))
	assert.Len(t, set.Skipped[0].Locations, 1000)
}

func TestReadRejectsUnsupportedFormatsWithRemediation(t *testing.T) {
	openDocument := encodeZip(t, "", map[string]string{"mimetype": "x", "content.xml": "x"})
	for content, expected := range map[string]string{
		"\n\x8e\x01\x12\x03bot\x1a\x02en*\x10":     "Dialogflow CX agent with the data format JSON",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00": "as xlsx with no password",
		"```csv\n" + validCSV + "```\n":            "bot.csv:1: .*Markdown code block",
		"PK\x03\x04truncated":                      "bot.csv: it cannot be read",
		openDocument:                               "save it as xlsx or CSV",
	} {
		_, err := readContent(t, content, Options{})
		assert.Regexp(t, expected, err)
	}
}

// FuzzReadFile applies assertReadIsValid to any content.
func FuzzReadFile(f *testing.F) {
	for _, content := range encodeInEveryFormat(f, []string{"hi", "[a](b)"}) {
		f.Add([]byte(content), true)
	}
	for _, content := range []string{
		encodeLogLine("a"), "a\nb", "a\n\ntext\nb", labelsHeaderLine + "a,b,c,1",
		`{"a":["b"]}`, `{"a":[["b","c"]]}`, `{"text":{"0":"a"},"intent":{"0":"b"}}`,
	} {
		f.Add([]byte(content), true)
		f.Add([]byte(content), false)
	}
	f.Fuzz(func(t *testing.T, content []byte, isLabeled bool) {
		columns := newUnlabeledColumnSpec(Options{})
		if isLabeled {
			columns = newLabeledColumnSpec(Options{})
		}
		assertReadIsValid(t, newFile("f", slices.Clone(content)), columns)
	})
}

// assertReadIsValid asserts that input yields valid rows, or an error that starts with its name and has no control characters.
func assertReadIsValid(t *testing.T, input *file, columns columnSpec) {
	fileReader := newReader(Options{}, columns)
	err := fileReader.readFile(input)
	if err == nil {
		err = fileReader.finishExports()
	}
	if err != nil {
		assert.Regexp(t, `^`+input.name+`[:/\[]\P{Cc}+$`, err.Error())
	}
	for row := range fileReader.rows.iterateRows() {
		assert.NoError(t, row.validateLabeled())
		assert.Positive(t, row.Line)
	}
	for _, message := range fileReader.messages {
		assert.Equal(t, normalizeText(message.Text), message.Text)
	}
}
