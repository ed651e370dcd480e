package testkit

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"

	"github.com/stretchr/testify/require"
)

// WriteSmallAdapter writes a LoRA adapter for SmallLLM with the given task name, and returns its path. It has rank 1 and
// seeded random weights in one layer, which change the model's output. Training a real adapter would need PyTorch.
func WriteSmallAdapter(t TB, taskName string) string {
	const (
		ggufVersion, stringType, float32TensorType = uint32(3), uint32(8), uint32(0)
		alignment                                  = 32
		hiddenSize                                 = 576
		tensorName                                 = "blk.0.attn_output.weight"
	)
	var file bytes.Buffer
	writeValues := func(values ...any) {
		for _, value := range values {
			if text, isString := value.(string); isString {
				file.Write(binary.LittleEndian.AppendUint64(nil, uint64(len(text))))
				value = []byte(text)
			}
			require.NoError(t, binary.Write(&file, binary.LittleEndian, value))
		}
	}
	metadata := [][2]string{
		{"general.architecture", "llama"}, {"general.type", "adapter"}, {"adapter.type", "lora"}, {"adapter.lora.task_name", taskName},
	}
	const tensorCount, dimensionCount = uint64(2), uint32(2)
	writeValues([]byte("GGUF"), ggufVersion, tensorCount, uint64(len(metadata)))
	for _, entry := range metadata {
		writeValues(entry[0], stringType, entry[1])
	}
	// Each tensor has a name, its dimensions, a type and the offset of its data.
	writeValues(tensorName+".lora_a", dimensionCount, []uint64{hiddenSize, 1}, float32TensorType, uint64(0))
	writeValues(tensorName+".lora_b", dimensionCount, []uint64{1, hiddenSize}, float32TensorType, uint64(4*hiddenSize))
	writeValues(make([]byte, (alignment-file.Len()%alignment)%alignment))
	random := rand.New(rand.NewPCG(1, 2))
	for range tensorCount * hiddenSize {
		writeValues(float32(random.NormFloat64()))
	}
	return WriteTempFile(t, "adapter.gguf", file.String())
}
