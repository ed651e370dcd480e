package encoder

import (
	"strings"

	"github.com/scopegate/scopegate/models/internal/vector"
)

// noiseTexts is a space-separated list of meaningless inputs: single letters and sequences of adjacent keyboard keys.
const noiseTexts = "b f h m r t v z ф ш β ب ㅁ ぬ gfhjk wrtzp aksjd mnbvc poiuz hdhdhd rrrrr lkasjf vbnmq ewrew " +
	"фывфыв олджэ прлрп شسيبل ασδφγ ㅁㄴㅇㄹ"

// computeNoiseDirection returns the mean direction of the embeddings of noiseTexts, as a unit vector.
//
// The multilingual encoder maps all meaningless input to nearly the same embedding, which is also close to those of short messages.
// If that direction were not projected out, a single random letter would be classified as a greeting.
func (e *Encoder) computeNoiseDirection() ([]float32, error) {
	var batch [][]int32
	for text := range strings.FieldsSeq(noiseTexts) {
		ids, _ := e.Tokenizer.EncodeText(text)
		batch = append(batch, ids)
	}
	embeddings, err := e.computePooledStates(batch)
	if err != nil {
		return nil, err
	}
	direction := vector.Vector{Dense: make([]float32, e.width)}
	for _, embedding := range embeddings {
		norm := vector.Vector{Dense: embedding}.ComputeNorm()
		vector.AddScaled(direction.Dense, 1/norm, embedding)
	}
	direction.ScaleValues(1 / direction.ComputeNorm())
	return direction.Dense, nil
}

// removeNoiseComponent subtracts from embedding its projection onto noiseDirection. It does nothing if noiseDirection is nil.
func (e *Encoder) removeNoiseComponent(embedding []float32) {
	projection := vector.ComputeDotProduct(embedding, e.noiseDirection)
	vector.AddScaled(embedding, -projection, e.noiseDirection)
}
