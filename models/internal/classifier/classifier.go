package classifier

import (
	"cmp"
	"math"
	"slices"

	"github.com/scopegate/scopegate/models/internal/nnk"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/sdk/api"
)

// The NNK reconstruction error is higher for long messages and for intents with diverse examples.
// The exponent γ in the score (see Classifier.RankIntents) compensates for both effects:
//
//	γ = (cohesion / referenceCohesion)^cohesionExponent ×
//	    ((referenceNGramCount + ngramCountOffset) / (n + ngramCountOffset))^lengthExponent
//
// Here n is the message's number of distinct n-grams, capped at maxCountedNGrams. At the reference values, γ is 1.
const (
	referenceCohesion   = 0.5
	cohesionExponent    = 0.7
	referenceNGramCount = 30
	lengthExponent      = 0.2
	ngramCountOffset    = 8   // This is about one word.
	maxCountedNGrams    = 120 // This is about 25 words.
)

// Classifier is the Ranker for a frozen encoder. A logistic regression head selects the candidate intents, and
// non-negative kernel regression (NNK) measures how well each candidate's examples reconstruct the message.
type Classifier struct {
	intents    []string
	vocabulary *ngramVocabulary
	// head has one class for each intent, followed by an out-of-scope class if the training set had such rows.
	head *logisticHead
	// dictionaries holds one dictionary for each intent, or a single dictionary that all intents share.
	dictionaries []*nnk.Dictionary
	// cohesions holds the result of computeCohesion for each dictionary.
	cohesions []float32
	// outOfScopeDictionary has no atoms if the training set had no out-of-scope rows.
	outOfScopeDictionary *nnk.Dictionary
}

// Intents implements Ranker.
func (c *Classifier) Intents() []string { return c.intents }

// RankIntents implements Ranker. An intent's score is S = E^γ × √P, where E is 1 minus the NNK error of its dictionary and P is
// its probability. If there is an out-of-scope dictionary, with the NNK error U, the score is (S × U)^⅔ instead.
// The uncertainty is 1 minus the highest score.
func (c *Classifier) RankIntents(message Message, maxCandidates int) (candidates []api.Candidate, uncertainty float64) {
	features := c.vocabulary.extractFeatures(message)
	logits := c.head.computeLogits(features)
	return c.scoreCandidates(features, len(message.ngrams), logits, maxCandidates)
}

// ComputeUncertaintyWithout approximates the uncertainty that message would have if intent were absent from the training set.
// A bot with many intents already covers the subjects nearest to each intent, so an unknown intent would be farther away.
// To model that, one more intent is excluded for every intentsPerExclusion intents, in descending order of probability.
// If there is only one intent or a shared dictionary, the intent's atoms cannot be excluded, and ok is false.
func (c *Classifier) ComputeUncertaintyWithout(message Message, intent string) (uncertainty float64, ok bool) {
	const intentsPerExclusion = 100
	if len(c.dictionaries) == 1 {
		return 0, false
	}
	features := c.vocabulary.extractFeatures(message)
	logits := c.head.computeLogits(features)
	negativeInfinity := float32(math.Inf(-1))
	logits[slices.Index(c.intents, intent)] = negativeInfinity
	exclusionCount := len(c.intents) / intentsPerExclusion
	for _, intentIndex := range vector.SelectTopIndexes(logits[:len(c.intents)], exclusionCount) {
		logits[intentIndex] = negativeInfinity
	}
	_, uncertainty = c.scoreCandidates(features, len(message.ngrams), logits, CandidateCount)
	return uncertainty, true
}

// scoreCandidates scores the maxCandidates intents with the highest logits, by the formula of RankIntents. It overwrites logits.
func (c *Classifier) scoreCandidates(
	features vector.Vector, ngramCount int, logits []float32, maxCandidates int,
) (candidates []api.Candidate, uncertainty float64) {
	probabilities := applySoftmax(logits)[:len(c.intents)]
	lengthRatio := (referenceNGramCount + ngramCountOffset) / float64(min(ngramCount, maxCountedNGrams)+ngramCountOffset)
	lengthFactor := math.Pow(lengthRatio, lengthExponent)

	outOfScopeError := 1.0
	scoreExponent := 1.0
	if len(c.outOfScopeDictionary.Atoms) > 0 {
		outOfScopeError = c.outOfScopeDictionary.ComputeError(features)
		scoreExponent = 2.0 / 3
	}

	var reconstructionScore float64
	for rank, intentIndex := range vector.SelectTopIndexes(probabilities, maxCandidates) {
		// A shared dictionary gives every intent the same reconstruction score, so that is computed only once.
		if rank == 0 || len(c.dictionaries) > 1 {
			reconstructionScore = c.computeReconstructionScore(features, intentIndex, lengthFactor)
		}
		intentScore := reconstructionScore * math.Sqrt(float64(probabilities[intentIndex]))
		score := math.Pow(intentScore*outOfScopeError, scoreExponent)
		candidates = append(candidates, api.Candidate{Intent: c.intents[intentIndex], Score: roundScore(score)})
	}
	slices.SortStableFunc(candidates, func(a, b api.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates, roundScore(1 - candidates[0].Score)
}

// computeReconstructionScore returns E^γ for one intent. lengthFactor is the factor of γ that depends on the message's length.
func (c *Classifier) computeReconstructionScore(features vector.Vector, intentIndex int, lengthFactor float64) float64 {
	dictionaryIndex := intentIndex % len(c.dictionaries)
	explainedFraction := 1 - c.dictionaries[dictionaryIndex].ComputeError(features)
	cohesionFactor := math.Pow(float64(c.cohesions[dictionaryIndex])/referenceCohesion, cohesionExponent)
	return math.Pow(explainedFraction, lengthFactor*cohesionFactor)
}
