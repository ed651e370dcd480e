package classifier

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/models/internal/nnk"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/sdk/api"
)

// UncertaintyMethod selects how a Tuned classifier computes its uncertainty, which ranges from 0 to 1.
type UncertaintyMethod string

const (
	// NNK is the reconstruction error of the embedding, using one dictionary for all intents.
	NNK UncertaintyMethod = "nnk"
	// Entropy is the normalized Shannon entropy of the head's probabilities: −Σ p·ln p / ln(number of classes).
	Entropy UncertaintyMethod = "entropy"
	// Energy is 1 / (1 + ln(1 + Σ exp(logit))), which increases with the energy score −ln Σ exp(logit).
	Energy UncertaintyMethod = "energy"
)

// UncertaintyMethods lists every valid UncertaintyMethod.
var UncertaintyMethods = []UncertaintyMethod{NNK, Entropy, Energy}

// Tuned is the Ranker for a fine-tuned encoder, as in the first stage of UDRIL (Zaera et al., "Efficient Out-of-Scope
// Detection in Dialogue Systems via Uncertainty-Driven LLM Routing"). A candidate's score is its probability under the head.
type Tuned struct {
	head   *TunedHead
	method UncertaintyMethod
	// dictionary has no atoms unless method is NNK.
	dictionary *nnk.Dictionary
}

// FitFineTunedClassifier combines head with an uncertainty method. For NNK, it learns the dictionary from messages,
// which must be in scope and must have been embedded by the encoder that head was trained with.
func FitFineTunedClassifier(head *TunedHead, method UncertaintyMethod, messages []Message) (*Tuned, error) {
	var rows []vector.Vector
	for _, message := range messages {
		if method == NNK && message.originalNorm > 0 {
			rows = append(rows, message.copyEmbedding(1))
		}
	}
	dictionary, err := nnk.LearnDictionary(rows, maxSharedAtoms)
	return &Tuned{head: head, method: method, dictionary: dictionary}, err
}

// Intents implements Ranker.
func (t *Tuned) Intents() []string {
	return slices.DeleteFunc(slices.Clone(t.head.Labels), func(label string) bool { return label == "" })
}

// RankIntents implements Ranker.
func (t *Tuned) RankIntents(message Message, maxCandidates int) (candidates []api.Candidate, uncertainty float64) {
	embedding := message.copyEmbedding(message.originalNorm)
	logits := t.head.computeLogits(embedding.Dense)
	logSumExp := floats.LogSumExp(logits)

	probabilities := make([]float64, len(logits))
	sortKeys := make([]float32, len(logits))
	outOfScopeProbability := 0.0
	for class, logit := range logits {
		probabilities[class] = math.Exp(logit - logSumExp)
		sortKeys[class] = float32(probabilities[class])
		if t.head.Labels[class] == "" {
			sortKeys[class] = -1 // An out-of-scope class ranks below every intent.
			outOfScopeProbability += probabilities[class]
		}
	}
	for _, class := range vector.SelectTopIndexes(sortKeys, maxCandidates) {
		if intent := t.head.Labels[class]; intent != "" {
			candidates = append(candidates, api.Candidate{Intent: intent, Score: roundScore(probabilities[class])})
		}
	}

	// A confident out-of-scope prediction has low entropy and energy, so its probability is a lower bound on the uncertainty.
	uncertainty = max(t.computeUncertainty(message, probabilities, logSumExp), outOfScopeProbability)
	return candidates, roundScore(uncertainty)
}

// computeUncertainty applies t.method. It returns 1 for a message with a zero embedding.
func (t *Tuned) computeUncertainty(message Message, probabilities []float64, logSumExp float64) float64 {
	switch {
	case message.originalNorm == 0:
		return 1
	case t.method == Entropy:
		return stat.Entropy(probabilities) / math.Log(float64(len(probabilities)))
	case t.method == Energy:
		return 1 / (1 + floats.LogSumExp([]float64{0, logSumExp}))
	default:
		return t.dictionary.ComputeError(message.copyEmbedding(1))
	}
}
