package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/dataset"
)

// workloadSize describes one synthetic bot and its traffic.
type workloadSize struct {
	intentCount, wordCount, trainRowCount, messageCount int
	// pageCount is the number of help pages of a bot that is trained on documents. It is 0 for a bot with intents.
	pageCount int
}

var workloadSizes = []workloadSize{
	{intentCount: 5, wordCount: 3, trainRowCount: 1000, messageCount: 1500},
	{intentCount: 500, wordCount: 3, trainRowCount: 2000, messageCount: 1500},
	{intentCount: 5, wordCount: 60, trainRowCount: 200, messageCount: 100},
	{intentCount: 5, wordCount: 300, trainRowCount: 200, messageCount: 64},
	{intentCount: 5, wordCount: 10, pageCount: 500, messageCount: 500},
}

func (s workloadSize) String() string {
	if s.pageCount > 0 {
		return fmt.Sprintf("%d-pages-%d-words", s.pageCount, s.wordCount)
	}
	return fmt.Sprintf("%d-intents-%d-words", s.intentCount, s.wordCount)
}

// generateSyntheticRows returns rowCount distinct rows of size.wordCount words. Each row starts with a keyword that is unique to
// its intent, and continues with words from that intent's partition of corpus. A long row ends with an email signature to mask.
func generateSyntheticRows(corpus []string, size workloadSize, rowCount int) (rows []dataset.Row) {
	signature := strings.Fields("Ana, ana@example.com, 020 7946 0958")
	vocabulary := strings.Fields(strings.ToLower(strings.Join(corpus, " ")))
	slices.Sort(vocabulary)
	vocabulary = slices.Compact(vocabulary)
	partitionSize := len(corpus) / size.intentCount
	random := rand.New(rand.NewPCG(1, 2))
	seenTexts := map[string]bool{}
	for len(rows) < rowCount {
		intentIndex := len(rows) % size.intentCount
		var words []string
		for len(words) < size.wordCount {
			message := corpus[intentIndex*partitionSize+random.IntN(partitionSize)]
			words = append(words, strings.Fields(message)...)
		}
		offset := random.IntN(len(words) - size.wordCount + 1)
		words = words[offset : offset+size.wordCount]
		words[0] = vocabulary[intentIndex*len(vocabulary)/size.intentCount]
		if size.wordCount > 100 {
			copy(words[size.wordCount-len(signature):], signature)
		}
		text := strings.Join(words, " ")
		if !seenTexts[text] {
			seenTexts[text] = true
			rows = append(rows, dataset.Row{Text: text, Intent: fmt.Sprint("intent", intentIndex)})
		}
	}
	return rows
}
