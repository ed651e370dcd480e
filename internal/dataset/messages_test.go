package dataset

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestReadMessagesKeepsLogEntriesAndSkipsTruncatedLines(t *testing.T) {
	completeLine := encodeLogLine("é")
	truncated := completeLine[:len(completeLine)-4]
	content := `{"vers` + "\n" + encodeLogLine(" hi ") + truncated + "\n" + encodeLogLine("") + truncated + encodeLogLine("next") + truncated
	messages, notes, err := ReadMessages([]string{testkit.WriteTempFile(t, "gate.log", content)}, Options{})
	require.NoError(t, err)
	require.Len(t, messages, 3)
	assert.Equal(t, []string{"hi", "", "next"}, []string{messages[0].Text, messages[1].Text, messages[2].Text})
	assert.Equal(t, "greet", messages[1].LogEntry.Intent)
	require.Len(t, notes, 1)
	assert.Regexp(t, `gate.log:1: skipped.*crash.*gate.log:3, .*gate.log:5, .*gate.log:6$`, notes[0])
}

func TestReadMessagesReadsDirectoryOfRotatedLogs(t *testing.T) {
	root := writeTempDirectory(t, map[string]string{
		"gate.jsonl":      "",
		"gate.jsonl.1":    encodeLogLine("a"),
		"gate.jsonl.2.gz": encodeGzip(t, encodeLogLine("b")),
		"gate.jsonl.3":    encodeLogLine("c")[:30],
		"README.md":       "Our logs",
		"labels.csv":      labelsHeaderLine + "a,greet,random,1\n",
		"more.txt":        "d\n",
	})
	texts, notes := readMessageTexts(t, root)
	assert.Equal(t, []string{"a", "b", "d"}, texts)
	assert.Regexp(t, `(?s)README.md: skipped.*gate.jsonl.3:1: skipped.*labels.csv: skipped`, notes)
}

func TestReadRejectsDecisionLogAsTrainingData(t *testing.T) {
	_, err := readContent(t, encodeLogLine("hi"), Options{})
	assert.Regexp(t, "bot.csv: it is a decision log.*scopegate review", err)
}

func TestReadMessagesRequiresOnlyTextColumn(t *testing.T) {
	oversizedText := strings.Repeat("x", api.MaxTextBytes+1)
	for name, content := range map[string]string{
		"plain text": "hi, you\r\n\r\n" + oversizedText + "\r\nquestion\r\n",
		"one column": "Message\nhi, you\n" + oversizedText + "\n\"question\"\n",
		"title row":  "Chats\n\nMessage\nhi, you\n" + oversizedText + "\nquestion\n",
		"CSV":        "Chats\nid;text;intent\n1;hi, you;\n2;;x\n3;" + oversizedText + ";\n4;question;y\n",
	} {
		texts, notes := readMessageTexts(t, testkit.WriteTempFile(t, "export", content))
		assert.Equal(t, []string{"hi, you", "question"}, texts, name)
		assert.Contains(t, notes, "over the limit", name)
	}
}

func TestReadMessagesDetectsProseAsPlainText(t *testing.T) {
	for _, content := range []string{
		"hello\nhi, question\nbye",
		"yes, please\nno, thanks\nok, bye",
		"\"hi\nthere",
		"a\x00\nnlu: [\n" + encodeLogLine("b") + "c",
	} {
		texts, _ := readMessageTexts(t, testkit.WriteTempFile(t, "export", content))
		assert.Equal(t, strings.Split(content, "\n"), texts)
	}
}

func TestReadMessagesRejectsMalformedInputWithRemediation(t *testing.T) {
	logLine := encodeLogLine("a")
	invalidTimeLine := `{"version":1,"time":"noon","verdict":"in_scope"}` + "\n"
	for content, expected := range map[string]string{
		"id,body\n1,hi\n2,bye\n":                      "export:1: no header row.*--text-column",
		logLine + `{"version":2,"verdict":{"is":1}}`:  "export:2: .*upgrade scopegate",
		`{"time":7,"version":2,"verdict":"in_scope"}`: "export:1: .*upgrade scopegate",
		strings.Repeat(invalidTimeLine, 2):            "export:1: no line is a complete log entry",
		"hi\ncaf\xe9\n":                               "export:2: this is not UTF-8",
		encodeGzip(t, logLine)[:30]:                   "export: it cannot be read",
		encodeGzip(t, encodeGzip(t, logLine)):         "export: it is nested in another archive",
	} {
		_, _, err := ReadMessages([]string{testkit.WriteTempFile(t, "export", content)}, Options{})
		assert.Regexp(t, expected, err)
	}
}
