package dataset

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const faqTable = "Question,Answer\nWhen are you open?,From 9 to 5.\nDo you deliver?,\"Yes,\n daily.\"\nOpening hours?,From 9 to 5.\n"

func TestReadFAQMakesEachDistinctAnswerAnIntent(t *testing.T) {
	expected := []string{"From 9 to 5.: When are you open?", "From 9 to 5.: Opening hours?", "Yes, daily.: Do you deliver?"}
	cells := [][]any{
		{"Q", "A"}, {"When are you open?", "From 9 to 5."}, {"Opening hours?", "From 9 to 5."}, {"Do you deliver?", "Yes,\ndaily."},
	}
	for _, content := range []string{
		faqTable,
		encodeWorkbook(t, map[string][][]any{"Sheet1": cells}, nil),
		encodeJSON(cells),
		`{"qnaList": [{"id": 1, "questions": ["When are you open?", "Opening hours?"], "answer": "From 9 to 5."},
			{"id": 2, "questions": ["Do you deliver?"], "answer": "Yes,\ndaily."}]}`,
		`{"questions": ["When are you open?", "Opening hours?", "Do you deliver?"], "answers": ["From 9 to 5.", "From 9 to 5.", "Yes,\ndaily."]}`,
	} {
		set, err := readContent(t, content, Options{})
		require.NoError(t, err)
		assert.ElementsMatch(t, expected, formatRows(set))
	}
}

func TestReadFAQGivesLongAnswerSameShortNameInEveryFile(t *testing.T) {
	prefix := strings.Repeat("Très bien. ", 200)
	tablePairs := readPairs(t, "question,answer\na,"+prefix+"One\nb,"+prefix+"Two\n", Options{})
	assert.Regexp(t, `^Très bien\. .{49}\.\.\. [0-9a-f]{8}$`, tablePairs[0][1])
	assert.NotEqual(t, tablePairs[0][1], tablePairs[1][1])
	assert.Equal(t, tablePairs[1:], readPairs(t, `[{"question": "b", "answer": "`+prefix+`Two"}]`, Options{}))
}

func TestReadFAQPrefersIntentColumn(t *testing.T) {
	const table = "question,answer,category\na,b,c\n"
	assert.Equal(t, [][]string{{"a", "c"}}, readPairs(t, table, Options{}))
	assert.Equal(t, [][]string{{"a", "b"}}, readPairs(t, table, Options{IntentColumn: "answer"}))
	assert.Equal(t, [][]string{{"a", "c"}}, readPairs(t, `[{"questions": ["a"], "answer": "b", "tag": "c"}]`, Options{}))
}

func TestReadFAQRejectsMissingAnswerAndChatLog(t *testing.T) {
	_, err := readContent(t, "question,answer\na,b\nc,\n", Options{})
	assert.ErrorContains(t, err, "bot.csv:3: the question has no answer")
	_, err = readContent(t, "message,response\na,b\n", Options{})
	assert.Regexp(t, "no header row.*or the columns question and answer", err)
}
