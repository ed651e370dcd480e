package diagnostics

import (
	"context"
	"fmt"
	"time"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// llmLoadTimeout is how long CheckLLM waits for a server that loads its model on the first request.
const llmLoadTimeout = time.Minute

// CheckLLM sends the probe prompt to the LLM, and reports whether its answer was readable.
// Unlike serve, it treats an unreachable LLM and an unreadable answer as failures.
func (r *Report) CheckLLM(ctx context.Context, client *llm.Client, limits llm.Limits) bool {
	ctx, cancel := context.WithTimeout(ctx, max(llmLoadTimeout, limits.Timeout))
	defer cancel()
	result, err := probeLLM(ctx, client)
	if llm.IsTransientError(err) {
		err = fmt.Errorf("%w; until it answers, decisions use only the first stage", err)
	}
	if !r.AddResult("llm", fmt.Sprintf("%s runs %s, and answers %s", client.URL(), result.identity, result.method), err) {
		return false
	}
	if !result.isCorrect {
		r.AddWarning("llm", "it answered an easy test question incorrectly; a stronger model is more likely to help")
	}
	if result.latency > limits.Timeout {
		r.AddWarning("llm", fmt.Sprintf("the response took %s, but the timeout is %s; use a faster model or a GPU, or raise --llm-timeout",
			result.latency.Round(time.Millisecond), limits.Timeout))
	}
	return true
}

// llmProbeResult describes an LLM and its answer to the probe prompt.
type llmProbeResult struct {
	identity  llm.Identity
	method    llm.AnswerMethod
	isCorrect bool
	// latency excludes loading the model and negotiating the request fields.
	latency time.Duration
}

func probeLLM(ctx context.Context, client *llm.Client) (result llmProbeResult, err error) {
	result.identity, err = client.CheckServer(ctx)
	if err != nil {
		return result, err
	}
	result.method, err = client.GetAnswerMethod(ctx)
	if err != nil {
		return result, err
	}
	probe := prompt.BuildProbe()
	startTime := time.Now()
	tokens, err := client.CompletePrompt(ctx, probe)
	result.latency = time.Since(startTime)
	answer := prompt.ParseAnswer(probe, tokens)
	result.isCorrect = answer != nil && answer.SelectTopAnswer() == prompt.ProbeAnswerIndex
	return result, err
}

// CheckLLMPairing reports whether the bundle at path matches the configured LLM.
// attachErr is the result of attaching the LLM to bundleScorer, and didLLMRespond is the result of CheckLLM.
func (r *Report) CheckLLMPairing(path string, bundleScorer *scorer.Scorer, attachErr error, didLLMRespond bool) {
	measurement := bundleScorer.LLMMeasurement
	switch {
	case attachErr != nil:
		r.AddFailure("llm", fmt.Errorf("for %s: %w", path, attachErr))
	case bundleScorer.LLM == nil && measurement != nil && measurement.Fusion != (api.Fusion{}):
		r.AddWarning("llm", fmt.Sprintf("%s was measured to benefit from %s; to use it, add --llm URL", path, measurement.Identity))
	case didLLMRespond && bundleScorer.LLM.Routing == api.RouteMeasured:
		r.AddResult("llm", "it is the one that "+path+" was measured with", nil)
	}
}
