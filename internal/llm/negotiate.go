package llm

import (
	"context"
	"encoding/json"

	"github.com/scopegate/scopegate/internal/gate/prompt"
)

const (
	// minResponsesTokenLimit is the lowest limit that OpenAI's Responses API accepts. Gateways translate chat requests to that API.
	minResponsesTokenLimit = 16
	// statedAnswerTokenLimit is sufficient for a letter and a confidence, with labels such as "Answer:".
	statedAnswerTokenLimit = 32
)

// templateSwitch disables reasoning in the chat templates of llama.cpp and vLLM.
var templateSwitch = fields{"chat_template_kwargs": fields{"enable_thinking": false}}

// reasoningSwitchGroups lists the fields that disable reasoning. Each group holds alternatives, in order of preference.
// All groups are sent if they are accepted, because a server may accept a field and ignore it.
var reasoningSwitchGroups = [][]fields{
	{{"reasoning_effort": "none"}, {"reasoning_effort": "minimal"}, {"reasoning_effort": "low"}}, // OpenAI, Gemini, vLLM, Ollama
	{{"thinking": fields{"type": "disabled"}}},                                                   // Anthropic
	{templateSwitch},
}

// negotiation is the dialect that was selected for a server, and the way in which the model answered the probe prompt.
type negotiation struct {
	dialect
	method AnswerMethod
}

// probeResult is the reply to a probe request, or the server's rejection of it.
type probeResult struct {
	reply chatReply
	err   error
}

// negotiateDialect finds a dialect in which the server accepts the probe prompt and the model's answer can be read.
// It does not interpret error messages, because some servers do not name the field that they reject.
func (b *openAIBackend) negotiateDialect(ctx context.Context) (negotiation, error) {
	accepted := dialect{tokenLimitField: "max_tokens", acceptsTemperature: true, acceptsLogprobs: true, answerTokenLimit: 1}
	for _, group := range reasoningSwitchGroups {
		accepted.reasoningSwitches = mergeFields(accepted.reasoningSwitches, group[0])
	}
	_, err := b.sendProbe(ctx, accepted)
	if isRejection(err) {
		accepted, err = b.findAcceptedFields(ctx)
	}
	if err != nil {
		return negotiation{}, err
	}
	return b.selectAnswerMethod(ctx, accepted)
}

// findAcceptedFields starts from a minimal request, and adds each optional field that the server accepts.
// The reasoning switches come first, because OpenAI accepts a temperature and log probabilities only without reasoning.
func (b *openAIBackend) findAcceptedFields(ctx context.Context) (dialect, error) {
	// Ollama ignores max_completion_tokens, and a reasoning budget in --llm-options must be below the token limit.
	var minimalDialects []dialect
	for _, allowsReasoning := range []bool{false, true} {
		for _, name := range []string{"max_tokens", "max_completion_tokens"} {
			minimalDialects = append(minimalDialects,
				dialect{tokenLimitField: name, answerTokenLimit: statedAnswerTokenLimit, allowsReasoning: allowsReasoning})
		}
	}
	accepted, err := b.findFirstAccepted(ctx, minimalDialects)
	if err != nil {
		return dialect{}, err
	}
	for _, switches := range reasoningSwitchGroups {
		var alternatives []dialect
		for _, reasoningSwitch := range switches {
			alternative := accepted
			alternative.reasoningSwitches = mergeFields(accepted.reasoningSwitches, reasoningSwitch)
			alternatives = append(alternatives, alternative)
		}
		accepted, err = b.findFirstAccepted(ctx, append(alternatives, accepted))
		if err != nil {
			return dialect{}, err
		}
	}
	withTemperature := accepted
	withTemperature.acceptsTemperature = true
	accepted, err = b.findFirstAccepted(ctx, []dialect{withTemperature, accepted})
	if err != nil {
		return dialect{}, err
	}
	withLogprobs := accepted
	withLogprobs.acceptsLogprobs = true
	return b.findFirstAccepted(ctx, []dialect{withLogprobs, accepted})
}

// findFirstAccepted returns the first of candidates whose probe request the server does not reject, or else the last rejection.
func (b *openAIBackend) findFirstAccepted(ctx context.Context, candidates []dialect) (candidate dialect, err error) {
	for _, candidate = range candidates {
		_, err = b.sendProbe(ctx, candidate)
		if !isRejection(err) {
			break
		}
	}
	return candidate, err
}

// selectAnswerMethod returns the cheapest variant of accepted that yields a probability for the answer: log probabilities,
// or else a stated confidence. A model that answers but states no confidence keeps the unmodified prompt, because it may be
// an adapter that was trained on that prompt. If no answer is readable and the model does not reason,
// the result is the first variant that the server accepts.
func (b *openAIBackend) selectAnswerMethod(ctx context.Context, accepted dialect) (negotiation, error) {
	var fallback *negotiation
	for _, tokenLimit := range []int{1, minResponsesTokenLimit} {
		candidate := accepted
		candidate.answerTokenLimit = tokenLimit
		result, _, err := b.testDialect(ctx, candidate)
		if isRejection(err) {
			continue
		}
		if err != nil || result.method == AnswerWithLogprobs {
			return result, err
		}
		if fallback == nil || result.method == AnswerWithLetter {
			fallback = &result
		}
		if result.method == AnswerWithLetter {
			break
		}
	}

	// A truncated reply may be reasoning whose start tag is in the chat template, so any truncation justifies a second attempt.
	result, err := b.testStatedConfidence(ctx, accepted, func(reply chatReply) bool { return reply.IsTruncated })
	if err != nil && !isRejection(err) {
		return negotiation{}, err
	}
	hasConfidence := result.method == AnswerWithConfidence || result.method == AnswerAfterReasoning
	isUsable := err == nil && (result.method == AnswerWithLetter || result.allowsReasoning)
	if fallback == nil || hasConfidence || isUsable && fallback.method == AnswerUnreadable {
		return result, err
	}
	return *fallback, nil
}

// testStatedConfidence sends the probe prompt with a request for a confidence. If the reply is unreadable and mayNeedMoreTokens
// is true for it, or if its reasoning was truncated, it sends the prompt again with reasoningTokenAllowance.
func (b *openAIBackend) testStatedConfidence(
	ctx context.Context, candidate dialect, mayNeedMoreTokens func(chatReply) bool,
) (negotiation, error) {
	candidate.asksConfidence = true
	candidate.answerTokenLimit = statedAnswerTokenLimit
	result, reply, err := b.testDialect(ctx, candidate)
	needsMoreTokens := reply.isTruncatedByReasoning() || result.method == AnswerUnreadable && mayNeedMoreTokens(reply)
	if err == nil && needsMoreTokens {
		candidate.allowsReasoning = true
		result, reply, err = b.testDialect(ctx, candidate)
	}
	// A complete, unreadable reply with no reasoning shows that the allowance does not help.
	needsAllowance := result.allowsReasoning && (result.method != AnswerUnreadable || reply.IsTruncated)
	result.allowsReasoning = needsAllowance || reply.hasReasoning
	if result.method == AnswerWithConfidence && result.allowsReasoning {
		result.method = AnswerAfterReasoning
	}
	// If the model ignores the request, the absence of a confidence must not count as a low one.
	result.asksConfidence = result.method != AnswerWithLetter
	result.acceptsLogprobs = false
	return result, err
}

// testDialect sends the probe prompt in candidate, and classifies the reply. Any option is a readable answer, even an incorrect one.
func (b *openAIBackend) testDialect(ctx context.Context, candidate dialect) (negotiation, chatReply, error) {
	reply, err := b.sendProbe(ctx, candidate)
	probe := prompt.BuildProbe()
	tokens := reply.extractAnswerTokens(probe.Answers, candidate.asksConfidence)
	answer, _ := parseTextAnswer(reply.Text, probe.Answers)
	result := negotiation{dialect: candidate}
	switch {
	case err != nil || prompt.ParseAnswer(probe, tokens) == nil:
		result.method = AnswerUnreadable
	case candidate.asksConfidence && answer.hasConfidence:
		result.method = AnswerWithConfidence
	case !candidate.asksConfidence && reply.topTokens != nil:
		result.method = AnswerWithLogprobs
	default:
		result.method = AnswerWithLetter
	}
	return result, reply, err
}

// sendProbe sends the probe prompt in candidate. It caches replies and rejections, so a negotiation that a rate limit
// or a timeout interrupted resumes at the request that failed.
func (b *openAIBackend) sendProbe(ctx context.Context, candidate dialect) (chatReply, error) {
	payload := candidate.buildAnswerPayload(prompt.BuildProbe())
	encodedPayload, _ := json.Marshal(mergeFields(payload, b.options)) // Encoding cannot fail, and sorts the keys.
	cacheKey := string(encodedPayload)
	if cached, isFound := b.probeResults.Load(cacheKey); isFound {
		return cached.(probeResult).reply, cached.(probeResult).err
	}
	reply, err := b.sendChatRequest(ctx, candidate, payload)
	if err == nil || isRejection(err) {
		b.probeResults.Store(cacheKey, probeResult{reply: reply, err: err})
	}
	return reply, err
}
