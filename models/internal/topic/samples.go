package topic

// SampleOffTopicTexts returns at most maxCount evenly spaced off-topic texts of the corpus.
func SampleOffTopicTexts(maxCount int) (offTopicTexts []string) {
	texts, labels := readCorpus(true, maxCount)
	for index, text := range texts {
		if labels[index] == offTopicClass {
			offTopicTexts = append(offTopicTexts, text)
		}
	}
	return offTopicTexts
}
