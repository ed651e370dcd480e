package dataset

import (
	"encoding/csv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestReadCSVAcceptsEncodingAndLayoutVariants(t *testing.T) {
	utf16CSV, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(validCSV)
	require.NoError(t, err)
	expected := [][]string{{"hi, café", "greet"}, {`a 5" screen`, "buy"}, {"007", "no"}, {"hello", "greet"}}
	for name, content := range map[string]string{
		"unmodified":         validCSV,
		"BOM and CRLF":       "\ufeff" + strings.ReplaceAll(validCSV, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(validCSV, "\n", "\r"),
		"UTF-16":             utf16CSV,
		"title rows":         "Our \"best\" intents, 2027\n,\nsep=,\n" + validCSV,
		"empty rows":         strings.ReplaceAll(validCSV, "\n", "\n\n , \n"),
		"no final newline":   strings.TrimSpace(validCSV),
		"semicolons":         "Sentence;LABEL\nhi, café;greet\na 5\" screen;buy\n007;no\nhello;greet\n",
		"tabs":               "id\tintent\tutterance\n\tgreet\thi, café\n2\tbuy\ta 5\" screen\n3\tno\t007\n4\tgreet\thello\n",
		"spaces":             " text , intent \n \"hi, café\", greet\na 5\" screen ,buy\u00a0\n007, no\nhello,greet,,\n",
		"unnamed column":     "text,intent,\n\"hi, café\",greet,check this\n\"a 5\"\" screen\",buy,\n007,no,\nhello,greet,\n",
		"concatenated files": strings.Replace(validCSV, "007", "\ufeff\"text\",\"intent\"\n007", 1),
		"trailing period":    strings.Replace(validCSV, "hello,greet", "hello,greet.", 1),
		"full-width label":   strings.Replace(validCSV, "hello,greet", "hello,ｇｒｅｅｔ", 1),
	} {
		assert.Equal(t, expected, readPairs(t, content, Options{}), name)
	}
}

func TestReadCSVReportsLineOfMalformedInput(t *testing.T) {
	for content, expected := range map[string]string{
		"":                                     "no labelled messages",
		"text,intent\n":                        "no labelled messages",
		"hello,greet\nbye,leave\n":             "bot.csv:1: no header row",
		"text,intent\nhi,greet\nyes, ok,ok\n":  "bot.csv:3: the row has 3 cells",
		"text,intent\n\"hi,greet\nbye,end\n":   "bot.csv:2: a quoted cell is not closed",
		"text,intent,\nyes, ok,ok\nhi,greet\n": "bot.csv:2: the row has 3 cells",
		"text,intent\nhi,greet\nbye\n":         "bot.csv:3: the message has no intent",
		"text,intent\nhi,greet\ncaf\xe9,x\n":   "bot.csv:3: this is not UTF-8",
		"text,intent,Text\nhi,greet,salut\n":   "bot.csv:1: two columns",
		"text,intent\nhi,#N/A\n":               "bot.csv:2: the intent is #N/A",

		"text,intent\n" + strings.Repeat("a", api.MaxTextBytes+1) + ",x": "bot.csv:2: the message is over the limit",
	} {
		_, err := readContent(t, content, Options{})
		assert.ErrorContains(t, err, expected)
	}
}

func TestReadCSVRejectsAmbiguousInput(t *testing.T) {
	for content, expected := range map[string]string{
		"text\tintent\n\"hi\tgreet\nhey\tgreet\nsize 15\"\tbuy\nyo\tgreet\n":          "bot.csv:2: a quoted cell is not closed",
		"text,intent\nhi,greet\n\"track it,order_status\nmy tv is 55\",product\n":     "bot.csv:3: a quoted cell is not closed",
		"text,intent\n\"track it,orders\nwhere is it,orders\nmy tv is 55\",product\n": "bot.csv:2: a quoted cell is not closed",
		"text,intent,notes\nhello, is anyone there,greet\nhi,greet\n":                 "bot.csv:2: the message appears to continue",
		"intent,text,notes\ngreet,hi\ngreet,hello, is anyone there\n":                 "bot.csv:3: the message appears to continue",
		"intent,example,Example 2\ngreet,hi,hello\n":                                  "several columns of messages",
	} {
		_, err := readContent(t, content, Options{})
		assert.ErrorContains(t, err, expected)
	}
}

func TestReadCSVKeepsLiteralQuotes(t *testing.T) {
	actual := readPairs(t, "text\tintent\n\n\"Express\" is late\ta\nb\tc\n", Options{})
	assert.Equal(t, [][]string{{`"Express" is late`, "a"}, {"b", "c"}}, actual)
}

func TestReadCSVAppliesColumnAndOutOfScopeLabelOptions(t *testing.T) {
	content := "Frage,Thema,text\na,OOS,\nb,Out of-Scope,\nc,no_nodes_detected,\nd,nlu_fallback,\ne,Other,\nf,greet,\n"
	actual := readPairs(t, content, Options{TextColumn: "frage", IntentColumn: "Thema", OutOfScopeLabels: []string{"other"}})
	assert.Equal(t, [][]string{{"a", ""}, {"b", ""}, {"c", ""}, {"d", ""}, {"e", ""}, {"f", "greet"}}, actual)
}

func TestReadPrefersIntentNameColumnToCategoryAndLabelID(t *testing.T) {
	for _, content := range []string{
		"Category,Intent Name,Utterance\nSmall talk,greet,hi\n",
		"text,label,label_text\nhi,3,greet\n",
		"text, intent, notes\nhi, greet, short\nhi, greet\n",
		`{"intents": [{"intent": "greet", "text": ["hi"], "responses": ["Hello"]}]}`,
	} {
		assert.Equal(t, []string{"hi", "greet"}, readPairs(t, content, Options{})[0], content)
	}
	set, err := readContent(t, "id,text,label,label_text\n1,hi,3,greet\n", Options{})
	require.NoError(t, err)
	assert.Contains(t, set.BuildInspection().String(), "(CSV, from the columns text, label_text; not from id, label)")
}

func TestReadCSVRoundTripsStandardLibraryOutput(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var records [][]string
		for range 1 + random.IntN(5) {
			text := "<" + generateText(random, "a", "é", ",", ";", "\t", "|", `"`, "\n", " ", "'") + ">"
			records = append(records, []string{text, "x"})
		}
		var content strings.Builder
		writer := csv.NewWriter(&content)
		writer.Comma = csvDelimiters[random.IntN(len(csvDelimiters))]
		writer.UseCRLF = random.IntN(2) == 0
		require.NoError(t, writer.WriteAll(append([][]string{{"text", "intent"}}, records...)))
		require.Equal(t, records, readPairs(t, content.String(), Options{}), content.String())
	}
}

func TestFormatRowsEscapesFormulasAndRoundTrips(t *testing.T) {
	rows := []Row{{Text: "=1+1", Intent: "-sum"}, {Text: "a \"b\",\nc", Intent: "x"}, {Text: "odd;@x"}}
	content := string(FormatRows(rows))
	assert.Equal(t, "\ufefftext,intent\n'=1+1,'-sum\n\"a \"\"b\"\",\nc\",x\n\"odd;@x\",out_of_scope\n", content)
	set, err := readContent(t, content, Options{})
	require.NoError(t, err)
	assert.Equal(t, rows, clearLocations(set.Rows))
}

func FuzzParseCSV(f *testing.F) {
	f.Add([]byte(validCSV))
	f.Add([]byte("title\ntext;intent\na\"b;\"c\n"))
	f.Fuzz(func(t *testing.T, content []byte) {
		rows, err := parseCSV(newFile("f", slices.Clone(content)), newLabeledColumnSpec(Options{}))
		if err != nil {
			assert.Regexp(t, `^f:\d+: `, err.Error())
		}
		for _, row := range rows {
			assert.Greater(t, row.Line, 1)
		}
	})
}
