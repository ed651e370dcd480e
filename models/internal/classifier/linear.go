package classifier

import (
	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/models/internal/safetensors"
)

// Linear is a multinomial logistic regression over a message's embedding and trigrams.
// It is safe for concurrent use.
type Linear struct {
	vocabulary *ngramVocabulary
	head       *logisticHead
}

// FitLinear trains a Linear without class balancing. There must be at least one message, and every label must be
// below classCount. The vocabulary is limited to the maxVocabularySize most frequent trigrams.
func FitLinear(messages []Message, labels []int, classCount, maxVocabularySize int) *Linear {
	vocabulary := fitVocabulary(messages, maxVocabularySize)
	rows := parallel.Map(messages, vocabulary.extractFeatures)
	head := fitHead(rows, labels, classCount, len(vocabulary.ngrams), false)
	return &Linear{vocabulary: vocabulary, head: head}
}

// ComputeProbabilities returns the probability of each class.
func (l *Linear) ComputeProbabilities(message Message) []float32 {
	features := l.vocabulary.extractFeatures(message)
	return applySoftmax(l.head.computeLogits(features))
}

// Export returns the vocabulary and the weights, in the form that ImportLinear accepts.
func (l *Linear) Export() (trigrams []string, tensors safetensors.Set) {
	tensors = safetensors.Set{}
	l.head.exportWeights(tensors)
	return l.vocabulary.ngrams, tensors
}

// ImportLinear is the inverse of Linear.Export, for embeddings of the given width.
func ImportLinear(trigrams []string, tensors safetensors.Set, classCount, width int) (*Linear, error) {
	if err := validateVocabularySize(trigrams); err != nil {
		return nil, err
	}
	reader := &safetensors.Reader{Set: tensors}
	head := importHead(reader, classCount, width, len(trigrams))
	return &Linear{vocabulary: newVocabulary(trigrams), head: head}, reader.Err
}
