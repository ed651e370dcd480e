package document

import (
	"errors"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
)

var errNoQuestions = errors.New("it has neither questions nor tool definitions; name a table's columns question and answer")

// parseFAQ parses a table of questions and answers, in any format that package dataset reads. The answers are optional.
func parseFAQ(fileName string, content []byte) (Page, error) {
	questions, err := dataset.ReadColumn(fileName, content, dataset.QuestionNames)
	if err != nil {
		return Page{}, err
	}
	answers, err := dataset.ReadColumn(fileName, content, dataset.AnswerNames)
	if err != nil {
		return Page{}, err
	}
	// A JSON array of strings has no keys, and so matches both lists of names.
	if len(questions) == 0 || slices.Equal(questions, answers) {
		return Page{}, errNoQuestions
	}
	page := Page{Format: formatFAQ}
	for index := range max(len(questions), len(answers)) {
		heading := ""
		if index < len(questions) {
			question := normalizeText(questions[index])
			heading = truncateText(question)
			page.addPassages(heading, splitLongText(question)...)
		}
		// Empty cells are omitted, so the indexes correspond only if the counts are equal.
		if len(questions) != len(answers) {
			heading = ""
		}
		if index < len(answers) {
			page.addBlocks(heading, parseFieldBlocks(answers[index]))
		}
	}
	return page, nil
}
