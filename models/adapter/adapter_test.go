//go:build llm

package adapter

import (
	"io"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/finetune"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestAdapterProbabilitiesMatchBetweenLlamaServerAndPyTorch(t *testing.T) {
	const probeCount = 8
	data, bundleScorer := trainExampleBundle(t, nil)
	examples := buildAllExamples(t, bundleScorer, data, NearestNegatives)
	var probes []*api.Prompt
	for _, example := range examples[len(examples)-probeCount:] {
		probes = append(probes, example.Prompt)
	}
	adapterPath := testkit.WriteTempFile(t, "adapter.gguf", "")
	expected, err := Train(t.Context(), bundleScorer, data, adapterPath, Options{
		Model:     testkit.SmallLLM,
		Negatives: NearestNegatives,
		Probes:    probes,
		Optimizer: finetune.OptimizerOptions{MaxSteps: 10},
		Progress:  io.Discard,
	})
	require.NoError(t, err)

	measureMaxDifference := func(serverFlags ...string) float64 {
		server := testkit.StartLlama(t, testkit.AllocateAddress(t), testkit.GetSmallGGUFPath(t), serverFlags...)
		client, err := llm.New(llm.ServerConfig{URL: server.URL()})
		require.NoError(t, err)
		maxDifference := 0.0
		for i, probe := range probes {
			tokens, err := client.CompletePrompt(t.Context(), probe)
			require.NoError(t, err)
			for answerIndex, actual := range prompt.ParseAnswer(probe, tokens) {
				maxDifference = max(maxDifference, math.Abs(actual-expected[i][answerIndex]))
			}
		}
		t.Logf("maximum difference with the flags %v: %.3f", serverFlags, maxDifference)
		return maxDifference
	}
	assert.Less(t, measureMaxDifference("--lora", adapterPath), 0.05)
	assert.Greater(t, measureMaxDifference(), 0.15, "without the adapter, the probabilities differ")
}
