package dataset

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/scopegate/scopegate/internal/limit"
)

// QuestionNames and AnswerNames are the names of a FAQ table's columns or keys, in order of precedence.
var (
	QuestionNames = []string{"question", "questions", "q"}
	AnswerNames   = []string{"answer", "answers", "a", "response"}
)

// isAnswerName reports whether the intent column called name holds the answers of a FAQ.
func isAnswerName(name string) bool { return findName(AnswerNames, name) >= 0 }

// convertAnswersToIntents applies convertToIntentName to the Intent of each row, if intentColumn is the name of a FAQ's answers.
func convertAnswersToIntents(rows []Row, intentColumn string) error {
	if !isAnswerName(intentColumn) {
		return nil
	}
	// A merged cell repeats one answer in many rows, so the name is computed once for each run of equal answers.
	var answer, name string
	for i, row := range rows {
		if row.Intent == "" && row.Text != "" {
			return fmt.Errorf("%s: the question has no answer; add one, or delete the row", row.FormatLocation())
		}
		if row.Intent != answer {
			answer = row.Intent
			name = convertToIntentName(answer)
		}
		rows[i].Intent = name
	}
	return nil
}

// convertTableAnswers applies convertAnswersToIntents to rows, which were read from source.
func convertTableAnswers(source *table, rows []Row) error {
	return convertAnswersToIntents(rows, getOrEmpty(source.header, source.intentIndex))
}

// convertToIntentName returns text on one line. If that exceeds limit.MaxIntentRunes, it returns a prefix and a hash of the whole.
// The name depends only on text, so that an answer is the same intent in a training file and in a test file.
func convertToIntentName(text string) string {
	const (
		prefixRunes = 60
		hashBytes   = 4
	)
	var line strings.Builder
	for word := range strings.FieldsSeq(text) {
		line.WriteString(word + " ")
	}
	name := strings.TrimSuffix(line.String(), " ")
	if utf8.RuneCountInString(name) <= limit.MaxIntentRunes {
		return name
	}
	hash := sha256.Sum256([]byte(NormalizeIntent(name)))
	return fmt.Sprintf("%.*s... %x", prefixRunes, name, hash[:hashBytes])
}
