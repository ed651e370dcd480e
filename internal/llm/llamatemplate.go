package llm

import (
	"context"
	"fmt"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

// promptTemplate is the tokenized chat template for one instruction and list of answers.
type promptTemplate struct {
	// prefixTokenIDs precede the question, and suffixTokenIDs follow it.
	prefixTokenIDs []int
	suffixTokenIDs []int
	// answerTokenIDs has one token for each answer.
	answerTokenIDs []int
	// isAfterReasoning is true if the template ends with the end tag of a reasoning block.
	isAfterReasoning bool
}

// getTemplate returns the template for prompt, from the cache if possible.
func (b *llamaBackend) getTemplate(ctx context.Context, prompt *api.Prompt) (*promptTemplate, error) {
	cacheKey := fmt.Sprintf("%q %q", prompt.Instruction, prompt.Answers)
	if template, isFound := b.templates.Get(cacheKey); isFound {
		return template, nil
	}
	template, err := b.buildTemplate(ctx, prompt)
	if err != nil {
		return nil, err
	}
	b.templates.Add(cacheKey, template)
	return template, nil
}

// buildTemplate has the server render its chat template around a placeholder question, and tokenizes the text on each side.
func (b *llamaBackend) buildTemplate(ctx context.Context, prompt *api.Prompt) (*promptTemplate, error) {
	const placeholder = "QUESTION-GOES-HERE"
	task := GenerationRequest{Instruction: prompt.Instruction, Question: placeholder}
	// An adapter is trained on the template's default output, whether or not that opens a reasoning block.
	renderedPrompt, _, err := b.renderPrompt(ctx, task, !b.hasTrainedAdapter)
	if err != nil {
		return nil, err
	}
	prefix, suffix, hasPlaceholder := strings.Cut(renderedPrompt, placeholder)
	if !hasPlaceholder {
		return nil, newInvalidResponseError("/apply-template")
	}
	template := &promptTemplate{isAfterReasoning: hasReasoningEndTag(suffix)}
	// The server omits the start token from the rendered template if its tokenizer adds one.
	template.prefixTokenIDs, err = b.tokenizeText(ctx, prefix, tokenizeOptions{addStartToken: true, parseControlTokens: true})
	if err != nil {
		return nil, err
	}
	template.suffixTokenIDs, err = b.tokenizeText(ctx, suffix, tokenizeOptions{parseControlTokens: true})
	if err != nil {
		return nil, err
	}
	for _, answer := range prompt.Answers {
		tokenIDs, err := b.tokenizeText(ctx, answer, tokenizeOptions{})
		if err != nil {
			return nil, err
		}
		if len(tokenIDs) != 1 {
			return nil, newConfigError("the model has no single token for an answer letter; add /v1 to --llm")
		}
		template.answerTokenIDs = append(template.answerTokenIDs, tokenIDs[0])
	}
	return template, nil
}

// renderPrompt applies the server's chat template to task. If disablesReasoning is true, it sets the template's switch,
// and closes any reasoning block that is open nevertheless; isClosed reports whether there was one.
func (b *llamaBackend) renderPrompt(
	ctx context.Context, task GenerationRequest, disablesReasoning bool,
) (renderedPrompt string, isClosed bool, err error) {
	payload := fields{"messages": buildMessages(task)}
	if disablesReasoning {
		payload = mergeFields(payload, templateSwitch)
	}
	var response struct{ Prompt string }
	if err := b.sendRequest(ctx, "/apply-template", mergeFields(payload, b.options), &response); err != nil {
		return "", false, err
	}
	renderedPrompt = response.Prompt
	if disablesReasoning && !b.isReasoningRequested() {
		renderedPrompt = closeReasoningBlock(renderedPrompt)
	}
	return renderedPrompt, renderedPrompt != response.Prompt, nil
}

// isReasoningRequested reports whether --llm-options enables the chat template's reasoning.
func (b *llamaBackend) isReasoningRequested() bool {
	templateArguments, _ := b.options["chat_template_kwargs"].(fields)
	return templateArguments["enable_thinking"] == true
}

// tokenizeOptions configures tokenizeText. With the zero value, control tokens in the text are tokenized as plain text.
type tokenizeOptions struct {
	addStartToken      bool
	parseControlTokens bool
}

func (b *llamaBackend) tokenizeText(ctx context.Context, text string, options tokenizeOptions) ([]int, error) {
	payload := fields{"content": text, "add_special": options.addStartToken, "parse_special": options.parseControlTokens}
	var response struct{ Tokens []int }
	if err := b.sendRequest(ctx, "/tokenize", payload, &response); err != nil {
		return nil, err
	}
	if response.Tokens == nil {
		return nil, newInvalidResponseError("/tokenize")
	}
	return response.Tokens, nil
}
