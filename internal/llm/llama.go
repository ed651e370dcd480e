package llm

import (
	"context"
	"net/http"
	"slices"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// answerLogitBias is added to the logit of every answer token. An equal bias preserves the ratios of the answers' probabilities,
	// and reduces those of all other tokens to almost zero. A grammar, or any sampler other than temperature, would distort the ratios.
	answerLogitBias = 100
	// probeTokenCount is the number of most likely tokens that the probe prompt requests.
	probeTokenCount = 20
	// templateCacheSize is the number of cached templates. There is one for each instruction and list of answers.
	templateCacheSize = 64
)

// llamaChatDialect is the dialect of llama.cpp's chat completions API.
var llamaChatDialect = dialect{tokenLimitField: "max_tokens", reasoningSwitches: templateSwitch, acceptsTemperature: true}

// llamaBackend uses llama.cpp's native API, which returns the exact probability distribution over a prompt's answers.
type llamaBackend struct {
	endpoint
	hasTrainedAdapter bool
	// answerBackend answers prompts if the model's reasoning cannot be disabled.
	answerBackend *openAIBackend
	// textBackend generates text. Its options disable the adapters.
	textBackend *openAIBackend
	templates   *lru.Cache[string, *promptTemplate]
	// method is nil until the model has answered the probe prompt.
	method atomic.Pointer[AnswerMethod]
}

func newLlamaBackend(serverEndpoint endpoint, adapters []loraAdapter) *llamaBackend {
	chatEndpoint := serverEndpoint
	chatEndpoint.baseURL += "/v1"
	backend := &llamaBackend{
		endpoint:          serverEndpoint,
		hasTrainedAdapter: hasTrainedAdapter(adapters),
		answerBackend:     &openAIBackend{endpoint: chatEndpoint},
		textBackend:       &openAIBackend{endpoint: chatEndpoint},
	}
	backend.templates, _ = lru.New[string, *promptTemplate](templateCacheSize) // It fails only if the size is not positive.
	backend.textBackend.negotiated.Store(&negotiation{dialect: llamaChatDialect})
	var disabledAdapters []fields
	for _, adapter := range adapters {
		disabledAdapters = append(disabledAdapters, fields{"id": adapter.ID, "scale": 0})
	}
	if disabledAdapters != nil {
		backend.textBackend.options = mergeFields(serverEndpoint.options, fields{"lora": disabledAdapters})
	}
	return backend
}

func (b *llamaBackend) getAnswerMethod(ctx context.Context) (AnswerMethod, error) {
	if cached := b.method.Load(); cached != nil {
		return *cached, nil
	}
	method, err := b.selectAnswerMethod(ctx)
	if err == nil {
		b.method.Store(&method)
	}
	return method, err
}

// selectAnswerMethod tests whether the model begins its reply with a letter when it is not constrained to one. If it does not,
// a constrained token might be the first token of its reasoning, so a model that reasons is allowed to finish.
func (b *llamaBackend) selectAnswerMethod(ctx context.Context) (AnswerMethod, error) {
	probe := prompt.BuildProbe()
	template, err := b.getTemplate(ctx, probe)
	if err != nil {
		return AnswerUnreadable, err
	}
	tokens, err := b.requestFirstTokens(ctx, probe, template, fields{"n_probs": probeTokenCount})
	if err != nil {
		return AnswerUnreadable, err
	}
	nativeMethod := AnswerWithForcedLetter
	if prompt.ParseAnswer(probe, tokens) != nil {
		nativeMethod = AnswerWithExactProbabilities
	}
	mayReason := nativeMethod == AnswerWithForcedLetter || b.isReasoningRequested()
	if !mayReason || template.isAfterReasoning || b.hasTrainedAdapter {
		return nativeMethod, nil
	}
	result, err := b.answerBackend.testStatedConfidence(ctx, llamaChatDialect, chatReply.isTruncatedByReasoning)
	// The chat API responds with status 500 if the reply does not follow the template's format. A retry would not change that.
	if IsTransientError(err) && unwrapError(err).status != http.StatusInternalServerError {
		return AnswerUnreadable, err
	}
	doesReason := err == nil && result.allowsReasoning
	if !doesReason {
		return nativeMethod, nil
	}
	b.answerBackend.negotiated.Store(&result)
	return result.method, nil
}

func (b *llamaBackend) completePrompt(ctx context.Context, question *api.Prompt) ([]api.Token, error) {
	method, err := b.getAnswerMethod(ctx)
	if err != nil {
		return nil, err
	}
	if method != AnswerWithExactProbabilities && method != AnswerWithForcedLetter {
		return b.answerBackend.completePrompt(ctx, question)
	}
	template, err := b.getTemplate(ctx, question)
	if err != nil {
		return nil, err
	}
	var logitBiases [][2]int
	for _, tokenID := range template.answerTokenIDs {
		logitBiases = append(logitBiases, [2]int{tokenID, answerLogitBias})
	}
	return b.requestFirstTokens(ctx, question, template, fields{"n_probs": len(question.Answers), "logit_bias": logitBiases})
}

// requestFirstTokens returns the most likely first tokens of the reply to question. samplingFields must include n_probs, their number.
// The fields that determine the probabilities take precedence over --llm-options.
func (b *llamaBackend) requestFirstTokens(
	ctx context.Context, question *api.Prompt, template *promptTemplate, samplingFields fields,
) ([]api.Token, error) {
	questionTokenIDs, err := b.tokenizeText(ctx, question.Question, tokenizeOptions{})
	if err != nil {
		return nil, err
	}
	payload := mergeFields(samplingFields, fields{
		"prompt":              slices.Concat(template.prefixTokenIDs, questionTokenIDs, template.suffixTokenIDs),
		"n_predict":           1,
		"samplers":            []string{"temperature"},
		"temperature":         1,
		"post_sampling_probs": true,
		"response_fields":     []string{"completion_probabilities"},
	})
	var response struct {
		Positions []struct {
			TopTokens []struct {
				ID          int
				Token       string
				Probability float64 `json:"prob"`
			} `json:"top_probs"`
		} `json:"completion_probabilities"`
	}
	if err := b.sendRequest(ctx, "/completion", mergeFields(b.options, payload), &response); err != nil {
		return nil, err
	}
	if len(response.Positions) == 0 {
		return nil, newInvalidResponseError("/completion")
	}
	topTokens := response.Positions[0].TopTokens
	var tokens []api.Token
	for _, topToken := range topTokens[:min(len(topTokens), probeTokenCount)] {
		text := topToken.Token
		if answerIndex := slices.Index(template.answerTokenIDs, topToken.ID); answerIndex >= 0 {
			text = question.Answers[answerIndex]
		}
		tokens = append(tokens, newToken(text, topToken.Probability))
	}
	return tokens, nil
}

// generateText uses the chat API, which separates any reasoning from the reply, unless the chat template opens a reasoning block.
// Only the native API accepts a prompt in which that block is closed.
func (b *llamaBackend) generateText(ctx context.Context, task GenerationRequest) (Reply, error) {
	renderedPrompt, isClosed, err := b.renderPrompt(ctx, task, true)
	if err != nil {
		return Reply{}, err
	}
	if !isClosed {
		return b.textBackend.generateText(ctx, task)
	}
	payload := fields{"prompt": renderedPrompt, "max_tokens": task.MaxTokens, "temperature": task.Temperature}
	var response struct {
		Content  string
		StopType string `json:"stop_type"`
	}
	if err := b.sendRequest(ctx, "/completion", mergeFields(payload, b.textBackend.options), &response); err != nil {
		return Reply{}, err
	}
	text, _ := stripReasoning(response.Content)
	return Reply{Text: text, IsTruncated: response.StopType == "limit"}, nil
}
