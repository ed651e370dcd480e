package classifier

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/models/internal/nnk"
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/vector"
)

// newTextMessages returns a message with a zero embedding for each text.
func newTextMessages(texts ...string) []Message {
	var messages []Message
	for _, text := range texts {
		messages = append(messages, NewMessage(text, []float32{0}))
	}
	return messages
}

// fitTestClassifier trains on three orthogonal embeddings of width 4: the intents "east" and "north", and an out-of-scope row.
func fitTestClassifier(t *testing.T, useSharedDictionary bool) *Classifier {
	examples := Examples{
		Intents: []string{"east", "north"},
		Messages: []Message{
			NewMessage("go east", []float32{1, 0, 0, 0}),
			NewMessage("go north", []float32{0, 1, 0, 0}),
			NewMessage("jump", []float32{0, 0, 1, 0}),
		},
		Labels: []int{0, 1, OutOfScope},
	}
	fitted, err := Fit(examples, useSharedDictionary)
	require.NoError(t, err)
	return fitted
}

// The expected values are from scikit-learn's LogisticRegression(C=30, class_weight="balanced", fit_intercept=False).
func TestFitHeadMatchesBalancedLogisticRegression(t *testing.T) {
	newRow := func(firstDense, secondDense, sparse float32) vector.Vector {
		return vector.Vector{Dense: []float32{firstDense, secondDense}, Sparse: []vector.Term{{ID: 0, Value: sparse}}}
	}
	rows := []vector.Vector{
		newRow(1, 0, .5), newRow(.9, .2, 0), newRow(.7, -.3, 0), newRow(.8, .1, .1),
		newRow(0, 1, 0), newRow(.2, .8, .5),
		newRow(-.6, -.6, 0),
	}
	head := fitHead(rows, []int{0, 0, 0, 0, 1, 1, 2}, 3, 1, true)
	assert.InDeltaSlice(t, []float32{0.5046, 0.4762, 0.0192}, applySoftmax(head.computeLogits(newRow(.5, .5, 0))), 0.01)
	assert.InDeltaSlice(t, []float32{0.4521, 0.1535, 0.3945}, applySoftmax(head.computeLogits(newRow(.1, -.3, .5))), 0.01)
}

func TestApproximateOmegaSatisfiesDefiningEquation(t *testing.T) {
	for y := float64(minOmegaArgument); y < 1e7; y += 0.0137 * max(1, y) {
		omega := getOmegaTable().approximateOmega(y)
		assert.InDelta(t, y, omega+math.Log(omega), 1e-4, y)
	}
}

// The expected values are from scikit-learn's TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 3), sublinear_tf=True, use_idf=False).
func TestExtractFeaturesUsesSublinearTermFrequency(t *testing.T) {
	messages := newTextMessages("cancel my order", "order status status", "où est ma commande")
	assert.Len(t, fitVocabulary(messages, maxNGrams).ngrams, 34)
	features := ExtractFeatures(messages)
	assert.InDeltaSlice(t, []float32{1, 0.29432, 0}, vector.NewIndex(features).ComputeDots(features[0]), 1e-5)
}

func TestOutOfVocabularyNGramsReduceFeatureNorm(t *testing.T) {
	vocabulary := fitVocabulary(newTextMessages("cancel my order"), maxNGrams)
	queries := newTextMessages("order", "order qwpzkv vnrtxj")
	assert.InDelta(t, 1, vocabulary.extractFeatures(queries[0]).ComputeNorm(), 1e-6)
	assert.InDelta(t, math.Sqrt(5.0/17), vocabulary.extractFeatures(queries[1]).ComputeNorm(), 1e-6)
}

func TestExportAndImportPreserveRanking(t *testing.T) {
	for _, useSharedDictionary := range []bool{false, true} {
		fitted := fitTestClassifier(t, useSharedDictionary)
		spec, tensors := fitted.Export()
		imported, err := Import(spec, tensors, 4)
		require.NoError(t, err)

		trainingMessage := NewMessage("go north", []float32{0, 1, 0, 0})
		actual, uncertainty := imported.RankIntents(trainingMessage, CandidateCount)
		require.Len(t, actual, 2, "the out-of-scope class must not be a candidate")
		assert.Equal(t, "north", actual[0].Intent)
		assert.InDelta(t, 1-actual[0].Score, uncertainty, 1e-9)
		assert.Less(t, uncertainty, 0.05)
		expected, _ := fitted.RankIntents(trainingMessage, CandidateCount)
		assert.Equal(t, expected, actual)

		_, uncertainty = imported.RankIntents(NewMessage("xyz", []float32{0, 0, 0, 1}), CandidateCount)
		assert.InDelta(t, 1, uncertainty, 1e-9)
	}
}

func TestSimilarityToOutOfScopeRowRaisesUncertainty(t *testing.T) {
	fitted := fitTestClassifier(t, false)
	_, orthogonalUncertainty := fitted.RankIntents(NewMessage("go north", []float32{0, 1, 0, 1}), 1)
	_, similarUncertainty := fitted.RankIntents(NewMessage("go north", []float32{0, 1, 1, 0}), 1)
	assert.Greater(t, similarUncertainty, orthogonalUncertainty+0.1)
}

func TestComputeUncertaintyWithoutExcludesIntent(t *testing.T) {
	message := NewMessage("go north", []float32{0, 1, 0, 0})
	fitted := fitTestClassifier(t, false)
	uncertainty, ok := fitted.ComputeUncertaintyWithout(message, "north")
	assert.True(t, ok)
	assert.Greater(t, uncertainty, 0.9)
	uncertainty, _ = fitted.ComputeUncertaintyWithout(message, "east")
	assert.Less(t, uncertainty, 0.05)
	_, ok = fitTestClassifier(t, true).ComputeUncertaintyWithout(message, "north")
	assert.False(t, ok, "an intent's atoms cannot be excluded from a shared dictionary")
}

func TestComputeUncertaintyWithoutExcludesNearestIntentFrom100Intents(t *testing.T) {
	// Each intent has one example. The embeddings are orthogonal, except that the second is similar to the first.
	computeUncertaintyWithoutFirstIntent := func(intentCount int) float64 {
		var examples Examples
		for i := range intentCount {
			embedding := make([]float32, intentCount)
			embedding[i] = 1
			if i == 1 {
				embedding[0] = 2
			}
			intent := string(rune('一' + i))
			examples.Intents = append(examples.Intents, intent)
			examples.Labels = append(examples.Labels, i)
			examples.Messages = append(examples.Messages, NewMessage(intent, embedding))
		}
		fitted, err := Fit(examples, false)
		require.NoError(t, err)
		uncertainty, _ := fitted.ComputeUncertaintyWithout(examples.Messages[0], examples.Intents[0])
		return uncertainty
	}
	assert.Less(t, computeUncertaintyWithoutFirstIntent(99), 0.9)
	assert.InDelta(t, 1, computeUncertaintyWithoutFirstIntent(100), 0)
}

// For two unit vectors with the cosine c, the explained fraction of each is c². The prior adds three observations of 0.5.
func TestComputeCohesionExcludesNearDuplicates(t *testing.T) {
	for cosine, expected := range map[float32]float64{0.2: (1.5 + 2*0.04) / 5, 0.8: (1.5 + 2*0.64) / 5, 0.95: 0.5} {
		sine := float32(math.Sqrt(float64(1 - cosine*cosine)))
		rows := []vector.Vector{{Dense: []float32{1, 0}}, {Dense: []float32{cosine, sine}}}
		assert.InDelta(t, expected, computeCohesion(nnk.NewDictionary(rows), rows), 1e-4, cosine)
	}
}

func TestLongMessageAndLowCohesionReduceUncertainty(t *testing.T) {
	fitted := fitTestClassifier(t, false)
	computeUncertainty := func(text string) float64 {
		_, uncertainty := fitted.RankIntents(NewMessage(text, []float32{0, 1, 0, 1}), 1)
		return uncertainty
	}
	baseline := computeUncertainty("xyz")
	assert.Less(t, computeUncertainty("many words which have all been left unseen by it"), baseline-0.05)
	fitted.cohesions[1] = 0.25
	assert.Less(t, computeUncertainty("xyz"), baseline-0.05)
}

func TestImportRejectsInconsistentSizes(t *testing.T) {
	for name, corruptExport := range map[string]func(*Spec, safetensors.Set){
		"extra intents": func(spec *Spec, _ safetensors.Set) { spec.Intents = []string{"a", "b", "c", "d"} },
		"no intents":    func(spec *Spec, _ safetensors.Set) { spec.Intents = nil },
		"extra n-gram":  func(spec *Spec, _ safetensors.Set) { spec.NGrams = append(spec.NGrams, "new") },
		"extra atom": func(_ *Spec, tensors safetensors.Set) {
			tensors["atoms.counts"] = safetensors.NewIntTensor([]int32{1, 2, 1})
		},
		"negative size": func(_ *Spec, tensors safetensors.Set) {
			tensors["atoms.term_counts"] = safetensors.NewIntTensor([]int32{-1, 2})
		},
		"missing head": func(_ *Spec, tensors safetensors.Set) { delete(tensors, "head.dense") },
	} {
		spec, tensors := fitTestClassifier(t, false).Export()
		corruptExport(&spec, tensors)
		_, err := Import(spec, tensors, 4)
		assert.Error(t, err, name)
	}
}

func TestValidateAtomsCountsDistinctTermsPerDictionary(t *testing.T) {
	atom := vector.Vector{Sparse: make([]vector.Term, maxNGrams)}
	for id := range atom.Sparse {
		atom.Sparse[id].ID = int32(id)
	}
	const atomCount = maxDistinctTerms/maxNGrams + 1
	singleDictionary := [][]vector.Vector{slices.Repeat([]vector.Vector{atom}, atomCount)}
	require.NoError(t, validateAtoms(singleDictionary, maxNGrams))
	separateDictionaries := slices.Repeat([][]vector.Vector{{atom}}, atomCount)
	assert.ErrorIs(t, validateAtoms(separateDictionaries, maxNGrams), errTooManyTerms)
}
