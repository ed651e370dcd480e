package classifier

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/sdk/api"
)

// newIdentityRanker returns a Tuned classifier whose logits are ReLU(embedding), after a round trip through Export and Import.
func newIdentityRanker(t *testing.T, method UncertaintyMethod, labels ...string) Ranker {
	identity := linearLayer{weight: []float32{1, 0, 0, 0, 1, 0, 0, 0, 1}, bias: []float32{0, 0, 0}}
	head := &TunedHead{Labels: labels, hiddenLayer: identity, outputLayer: identity}
	messages := []Message{NewMessage("", []float32{5, 0, 0}), NewMessage("", []float32{0, 0, 0})}
	fitted, err := FitFineTunedClassifier(head, method, messages)
	require.NoError(t, err)
	spec, tensors := fitted.Export()
	imported, err := Import(spec, tensors, 3)
	require.NoError(t, err)
	return imported
}

func TestTunedUncertaintyMatchesFormula(t *testing.T) {
	// With a third logit of 0, the probabilities are 0.6, 0.3 and 0.1.
	logitX := math.Log(6)
	logitY := math.Log(3)
	for method, expected := range map[UncertaintyMethod]float64{
		NNK:     1 - logitX*logitX/(logitX*logitX+logitY*logitY+4),
		Entropy: -(0.6*math.Log(0.6) + 0.3*math.Log(0.3) + 0.1*math.Log(0.1)) / math.Log(3),
		Energy:  1 / (1 + math.Log(11)),
	} {
		ranker := newIdentityRanker(t, method, "x", "y", "z")
		candidates, uncertainty := ranker.RankIntents(NewMessage("", []float32{float32(logitX), float32(logitY), -2}), 2)
		assert.Equal(t, []api.Candidate{{Intent: "x", Score: 0.6}, {Intent: "y", Score: 0.3}}, candidates)
		assert.InDelta(t, expected, uncertainty, 2e-4, method)

		_, uncertainty = ranker.RankIntents(NewMessage("🦑", []float32{0, 0, 0}), 2)
		assert.InDelta(t, 1, uncertainty, 0, method)
	}
}

func TestTunedOutOfScopeClassRaisesUncertaintyAndIsNotRanked(t *testing.T) {
	ranker := newIdentityRanker(t, Entropy, "x", "", "z")
	candidates, uncertainty := ranker.RankIntents(NewMessage("", []float32{0, 20, 1}), CandidateCount)
	assert.Equal(t, []api.Candidate{{Intent: "z"}, {Intent: "x"}}, candidates)
	assert.InDelta(t, 1, uncertainty, 0)
	assert.Equal(t, []string{"x", "z"}, ranker.Intents())
}
