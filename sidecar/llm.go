package sidecar

import (
	"cmp"
	"context"
	"time"

	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/sdk/api"
)

// Complete sends prompt to the bundle's LLM, and returns within the LLM timeout. An LLM failure is reported in the completion's
// Failure field, and not as an error. It uses neither the queue nor the workers of Score.
func (s *Sidecar) Complete(ctx context.Context, envelope api.Envelope, prompt *api.Prompt) (api.Completion, error) {
	bundle := s.findBundle(envelope.Bundle)
	if bundle == nil {
		return api.Completion{}, api.ErrUnknownBundle
	}
	startTime := time.Now()
	completion := requestCompletion(ctx, bundle, envelope.Trace, prompt)
	resultLabel := cmp.Or(string(completion.Failure), "answered")
	s.metrics.llmCalls.WithLabelValues(bundle.Name, resultLabel).Inc()
	if completion.Failure == "" {
		s.metrics.llmSeconds.Observe(time.Since(startTime).Seconds())
	}
	return completion, nil
}

func requestCompletion(ctx context.Context, bundle *servedBundle, trace api.Trace, prompt *api.Prompt) api.Completion {
	llmStage := bundle.scorer.Load().LLM
	if llmStage == nil {
		return api.Completion{Failure: api.ReasonLLMDown}
	}
	isWithinBudget := llmStage.Budget.TryAcquire(prompt)
	if !isWithinBudget {
		return api.Completion{Failure: api.ReasonLLMBudget}
	}
	tokens, err := llmStage.CompletePrompt(llm.WithTrace(ctx, trace), prompt)
	logCall(ctx, "called the LLM", bundle, trace, err)
	return llm.NewCompletion(tokens, err)
}
