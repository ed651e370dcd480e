package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/scopegate/scopegate/sdk/api"
)

const chatPath = "/chat/completions"

// openAIBackend uses the OpenAI chat completions API.
type openAIBackend struct {
	endpoint
	// negotiated is nil until a negotiation has finished.
	negotiated atomic.Pointer[negotiation]
	// probeResults maps the body of a probe request to its probeResult.
	probeResults sync.Map
}

// modelList is the response to /v1/models.
type modelList struct {
	Data []struct {
		ID string
		// Meta is a llama.cpp extension.
		Meta struct{ Size int64 }
	}
}

// resolveModel returns model unless that is empty, and otherwise the ID of the server's only model.
// It returns an error if it needs the server's list of models, and that does not have exactly one.
func resolveModel(ctx context.Context, serverEndpoint endpoint, model string) (string, error) {
	if model != "" {
		return model, nil
	}
	var models modelList
	if err := serverEndpoint.sendRequest(ctx, "/models", nil, &models); err != nil {
		return "", err
	}
	if len(models.Data) != 1 {
		return "", newConfigError(fmt.Sprintf("the server lists %d models; select one with --llm-model", len(models.Data)))
	}
	return models.Data[0].ID, nil
}

// connectOpenAI returns a connection for model. If model is empty, the server must list exactly one.
func connectOpenAI(ctx context.Context, serverEndpoint endpoint, model string) (*connection, error) {
	model, err := resolveModel(ctx, serverEndpoint, model)
	if err != nil {
		return nil, err
	}
	serverEndpoint.model = model
	return &connection{backend: &openAIBackend{endpoint: serverEndpoint}, identity: Identity{Model: model}}, nil
}

// getNegotiation returns the cached result of negotiateDialect. Concurrent first calls each negotiate, with equal results.
func (b *openAIBackend) getNegotiation(ctx context.Context) (negotiation, error) {
	if cached := b.negotiated.Load(); cached != nil {
		return *cached, nil
	}
	result, err := b.negotiateDialect(ctx)
	if err == nil {
		b.negotiated.Store(&result)
	}
	return result, err
}

func (b *openAIBackend) getAnswerMethod(ctx context.Context) (AnswerMethod, error) {
	result, err := b.getNegotiation(ctx)
	return result.method, err
}

func (b *openAIBackend) completePrompt(ctx context.Context, prompt *api.Prompt) ([]api.Token, error) {
	current, err := b.getNegotiation(ctx)
	if err != nil {
		return nil, err
	}
	reply, err := b.requestReply(ctx, current, func(d dialect) fields { return d.buildAnswerPayload(prompt) })
	if err != nil {
		return nil, err
	}
	return reply.extractAnswerTokens(prompt.Answers, current.asksConfidence), nil
}

func (b *openAIBackend) generateText(ctx context.Context, task GenerationRequest) (Reply, error) {
	current, err := b.getNegotiation(ctx)
	if err != nil {
		return Reply{}, err
	}
	reply, err := b.requestReply(ctx, current, func(d dialect) fields { return d.buildTextPayload(task) })
	return reply.Reply, err
}

// requestReply sends the result of buildPayload. Some models reason only about difficult questions, so if reasoning uses up
// the token limit, it repeats the request with reasoningTokenAllowance, and keeps that allowance for later requests.
func (b *openAIBackend) requestReply(ctx context.Context, current negotiation, buildPayload func(dialect) fields) (chatReply, error) {
	reply, err := b.sendChatRequest(ctx, current.dialect, buildPayload(current.dialect))
	if err != nil || current.allowsReasoning || !reply.isTruncatedByReasoning() {
		return reply, err
	}
	current.allowsReasoning = true
	b.negotiated.Store(&current)
	return b.sendChatRequest(ctx, current.dialect, buildPayload(current.dialect))
}

// sendChatRequest posts payload, which is in requestDialect, with the fields of --llm-options merged into it.
func (b *openAIBackend) sendChatRequest(ctx context.Context, requestDialect dialect, payload fields) (chatReply, error) {
	var body json.RawMessage
	err := b.sendRequest(ctx, chatPath, mergeFields(payload, b.options), &body)
	if errors.Is(err, errTokenLimit) {
		return chatReply{IsTruncated: true}, nil
	}
	if err != nil {
		return chatReply{}, err
	}
	reply, err := parseChatReply(body)
	if requestDialect.allowsReasoning && reply.IsTruncated && !reply.hasReasoning {
		// The text may be unfinished reasoning whose start tag is in the chat template.
		reply.Text = ""
	}
	return reply, err
}
