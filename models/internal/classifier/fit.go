package classifier

import (
	"slices"

	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/models/internal/nnk"
	"github.com/scopegate/scopegate/models/internal/vector"
)

const (
	maxAtomsPerIntent = 128
	// maxSharedAtoms limits the dictionary that all intents share, and also the out-of-scope dictionary.
	maxSharedAtoms = 350

	// NearDuplicateSimilarity is the minimum similarity at which two rows of the same intent are treated as duplicates.
	NearDuplicateSimilarity = 0.9
)

// Fit trains a Classifier. At least one of the examples must be in scope.
// If useSharedDictionary is set, it learns one dictionary for all intents instead of one for each.
func Fit(examples Examples, useSharedDictionary bool) (*Classifier, error) {
	vocabulary := fitVocabulary(examples.Messages, maxNGrams)
	rows := parallel.Map(examples.Messages, vocabulary.extractFeatures)

	intentCount := len(examples.Intents)
	dictionaryCount := intentCount
	maxAtoms := maxAtomsPerIntent
	if useSharedDictionary {
		dictionaryCount = 1
		maxAtoms = maxSharedAtoms
	}

	rowsByDictionary := make([][]vector.Vector, dictionaryCount)
	outOfScopeRows := []vector.Vector{} // This is not nil, so that a fitted classifier is deeply equal to its imported copy.
	labels := slices.Clone(examples.Labels)
	classCount := intentCount
	for i, label := range labels {
		if label == OutOfScope {
			labels[i] = intentCount
			classCount = intentCount + 1
			outOfScopeRows = append(outOfScopeRows, rows[i])
			continue
		}
		dictionaryIndex := label % dictionaryCount
		rowsByDictionary[dictionaryIndex] = append(rowsByDictionary[dictionaryIndex], rows[i])
	}

	head := fitHead(rows, labels, classCount, len(vocabulary.ngrams), true)
	outOfScopeDictionary, err := nnk.LearnDictionary(outOfScopeRows, maxSharedAtoms)
	if err != nil {
		return nil, err
	}
	fitted := &Classifier{intents: examples.Intents, vocabulary: vocabulary, head: head, outOfScopeDictionary: outOfScopeDictionary}
	err = fitted.learnDictionaries(rowsByDictionary, maxAtoms)
	return fitted, err
}

// learnDictionaries sets c.dictionaries and c.cohesions, processing the dictionaries in parallel.
func (c *Classifier) learnDictionaries(rowsByDictionary [][]vector.Vector, maxAtoms int) error {
	c.dictionaries = make([]*nnk.Dictionary, len(rowsByDictionary))
	c.cohesions = make([]float32, len(rowsByDictionary))
	return parallel.For(len(rowsByDictionary), func(i int) error {
		dictionary, err := nnk.LearnDictionary(rowsByDictionary[i], maxAtoms)
		if err != nil {
			return err
		}
		c.dictionaries[i] = dictionary
		c.cohesions[i] = computeCohesion(dictionary, rowsByDictionary[i])
		return nil
	})
}

// computeCohesion returns the mean of 1 minus the NNK error over an evenly spaced sample of the dictionary's training rows.
// Each row is reconstructed without the atoms that are near-duplicates of it, and is skipped if its error is 1.
// A mean of few rows is noisy, so it is smoothed with priorCount pseudo-observations of referenceCohesion.
func computeCohesion(dictionary *nnk.Dictionary, rows []vector.Vector) float32 {
	const (
		priorCount    = 3
		maxSampleSize = 48
	)
	sum := priorCount * referenceCohesion
	count := float64(priorCount)
	sampleSize := min(len(rows), maxSampleSize)
	for i := range sampleSize {
		row := rows[i*len(rows)/sampleSize]
		reconstructionError := dictionary.ComputeErrorExcludingSimilar(row, NearDuplicateSimilarity)
		if reconstructionError < 1 {
			sum = sum + 1 - reconstructionError
			count++
		}
	}
	return float32(sum / count)
}

// ExtractFeatures returns a feature vector for each message, using an n-gram vocabulary fitted to these messages only.
// The dot product of two of the vectors is the similarity of their messages.
func ExtractFeatures(messages []Message) []vector.Vector {
	vocabulary := fitVocabulary(messages, maxNGrams)
	return parallel.Map(messages, vocabulary.extractFeatures)
}
