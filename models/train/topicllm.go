package train

import (
	"context"
	"fmt"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/llmbatch"
	"github.com/scopegate/scopegate/internal/sampling"
	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// controlTextsPerSource limits the valid control messages from the documents, and those from the rows labeled "allow".
const controlTextsPerSource = 30

// TopicLLMEvaluation is the result of testing an LLM on the control questions of a bundle without intents.
type TopicLLMEvaluation struct {
	// Measurement is stored in the bundle. Its Fusion is zero, which routes no message, unless the LLM passed.
	llm.Measurement
	Control scorer.ControlResult
	Calls   llmbatch.Counts
	Band    api.TopicBand
}

// evaluateTopicLLM asks options.LLM the control questions of trained.
func evaluateTopicLLM(ctx context.Context, trained *bundle.Bundle, allowedRows []dataset.Row, options Options) (*TopicLLMEvaluation, error) {
	batch, identity, err := llmbatch.Connect(ctx, options.LLM, options.LLMLimits, options.BundlePath)
	if err != nil {
		return nil, err
	}
	opened, err := encoder.Open(trained.Encoder)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	control, err := scorer.New(trained, opened).AskControlQuestions(ctx, batch, options.LLMLimits, listValidControlTexts(allowedRows, options))
	if err != nil {
		return nil, fmt.Errorf("measuring the LLM: %w", err)
	}
	evaluation := &TopicLLMEvaluation{
		Identity:          identity,
		MaxRoutedFraction: options.MaxRouted,
		Control:           control,
		Calls:             batch.GetCounts(),
		Band:              trained.TopicStage.Band,
	}
	if control.IsPassed() && options.MaxRouted > 0 {
		evaluation.Fusion = api.Fusion{NoneConfidence: api.MinConfidence}
	}
	return evaluation, batch.RemoveCheckpoint()
}

// listValidControlTexts returns messages that a person labeled "allow", and questions about the texts of the domain.
func listValidControlTexts(allowedRows []dataset.Row, options Options) (texts []string) {
	for _, row := range allowedRows {
		if !row.IsModelLabeled {
			texts = append(texts, row.Text)
		}
	}
	texts = sampling.SelectEvenly(texts, controlTextsPerSource)
	// The first sentence of a prompt usually addresses the assistant, so a message that quotes it resembles an instruction override.
	// The pages are therefore preferred.
	definition := options.Scope
	if len(definition.Pages) > 0 {
		definition.Prompt.Scope = nil
	}
	for _, text := range sampling.SelectEvenly(definition.ListDomainTexts(), controlTextsPerSource) {
		texts = append(texts, "I have a question about this: "+text)
	}
	return texts
}
