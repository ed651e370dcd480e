package dataset

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

const colangRails = `# Rails of a bike shop
"""
define user old
  "removed"
"""
define user ask  price:  # common
  "how much is bike #4?"  # "quoted"
	"is the \"Swift\" cheap?",
  "two
   lines"
  ...

define bot inform price
  "It depends."

define user ask politics
  "who should I vote for?"

define flow politics
  user ask politics
  bot refuse to respond
`

func TestReadColang(t *testing.T) {
	set, err := readContent(t, colangRails, Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"ask price: how much is bike #4?", `ask price: is the "Swift" cheap?`, "ask price: two\nlines"}, formatRows(set))
	assert.Equal(t, []string{"who should I vote for?"}, set.AlwaysRefuseTexts)
	assert.Regexp(t, `(?s)bot.csv:17: "ask politics" is a denied topic.*bot.csv:11: skipped`, joinNotes(set))
	assert.Contains(t, set.BuildInspection().String(), "Out of scope: 0. Always refused: 1.\n")
	assert.Contains(t, FormatJSONLine(set.BuildInspection()), `"always_refuse":1,`)

	set, err = readContent(t, colangRails, Options{KeptIntents: []string{"ask politics"}})
	require.NoError(t, err)
	assert.Equal(t, []string{"ask politics", "ask price"}, set.ListIntents())
}

func TestReadColangDeniesOnlyIntentsThatEveryFlowRefuses(t *testing.T) {
	// Each flow is in another file than its intent. A vertical bar stands for a newline.
	for flows, isDenied := range map[string]bool{
		"define flow|  user ask x|  bot refuse to respond about x|  stop":                                 true,
		"define extension flow a|  priority 2|  user ask x|  bot inform cannot answer":                    true,
		"define flow|  user ask x|  bot explain cant off topic":                                           true,
		"define flow|  user ask y or|    user ask x|  bot decline_x":                                      true,
		"define flow|  when user ask y|    bot answer y|  else when user ask x|    bot refuse":            true,
		`define flow|  user ask x|  bot "Sorry, I can't discuss that."`:                                   true,
		`define flow|  user ask x|  bot answer x|define bot answer x|  "I sell bikes, I don't talk of x"`: true,
		`define flow|  user ask x|  bot answer x|define bot answer x|  "Sorry I can't talk about x!"`:     true,

		"define flow|  user ask x|  bot inform cannot find order":                                      false,
		"define flow|  user ask x|  bot inform card declined":                                          false,
		"define flow|  user ask x|  if not $allowed|    bot refuse|  else|    bot answer x":            false,
		"define flow|  user ask x|  bot answer x|  bot refuse to advise":                               false,
		"define flow|  user ask y|  bot ask why|  user ask x|  bot refuse":                             false,
		"define flow|  user ask y|  when user ask z|    stop|  else when user ask x|    bot refuse":    false,
		"define subflow a|  user ask x|  bot refuse":                                                   false,
		"define flow|  user ask x|  bot refuse|define flow|  user ask y|  bot ask|  user ask x":        false,
		"define flow|  user ask x y|  bot refuse":                                                      false,
		`define flow|  user ask x|  bot greet|define bot greet|  "Hello! If I can't help, call us."`:   false,
		`define flow|  user ask x|  bot reply|define bot reply|  "It is 5."|  "I cannot answer that."`: false,
	} {
		files := map[string]string{"a.co": "define user ask x\n  \"x\"\n", "b.co": strings.ReplaceAll(flows, "|", "\n")}
		set, err := readFiles(t, files, Options{})
		require.NoError(t, err, flows)
		assert.Equal(t, isDenied, len(set.AlwaysRefuseTexts) == 1, flows)
		assert.Equal(t, isDenied, len(set.Rows) == 0, flows)
	}
}

func TestReadColangIgnoresFilesThatOnlyResembleIt(t *testing.T) {
	set, err := readFiles(t, map[string]string{"README.md": "# Rails\nLike so:\n" + colangRails, "a.csv": "text,intent\na,b\n"}, Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"b: a"}, formatRows(set))
	texts, _ := readMessageTexts(t, testkit.WriteTempFile(t, "export", "define user experience\nthanks\n"))
	assert.Equal(t, []string{"define user experience", "thanks"}, texts)
}

func TestReadColangRejectsMalformedInput(t *testing.T) {
	for content, expected := range map[string]string{
		"define user a\n  \"b\n  \"c\"\n":                                 "2: the quote or statement that starts here is not closed",
		"define user a\n  \"b\ndefine user c\n  d\"\n":                    "2: the quote",
		"define user a\n  \"b\"\n\"\"\"\n":                                "3: the quote",
		"define user a\n  \"" + strings.Repeat("b", maxRecordBytes) + `"`: "2: the statement is over the limit of 1 MiB",
		"define user a\n  \"caf\xe9\"":                                    "2: this is not UTF-8",
		"import core\n\nflow main\n  user said \"hi\"\n":                  "3: it is in Colang 2",
	} {
		_, err := Read([]string{testkit.WriteTempFile(t, "rails.co", content)}, Options{})
		assert.ErrorContains(t, err, "rails.co:"+expected)
	}
}
