package llm

import (
	"slices"

	"github.com/scopegate/scopegate/sdk/api"
)

// dialect holds the request fields that a chat completions server accepts, and the way in which its model answers.
type dialect struct {
	// tokenLimitField is "max_tokens" or "max_completion_tokens".
	tokenLimitField string
	// reasoningSwitches holds the fields that disable or minimize reasoning.
	reasoningSwitches  fields
	acceptsTemperature bool
	acceptsLogprobs    bool

	// answerTokenLimit is the token limit of an answer to a prompt, excluding any reasoning.
	answerTokenLimit int
	// asksConfidence is true if prompts ask the model to state its confidence. Log probabilities are then not requested.
	asksConfidence bool
	// allowsReasoning is true if token limits include reasoningTokenAllowance.
	allowsReasoning bool
}

// buildAnswerPayload returns the body of a request for the answer to prompt. The question is never modified.
func (d dialect) buildAnswerPayload(prompt *api.Prompt) fields {
	task := GenerationRequest{Instruction: prompt.Instruction, Question: prompt.Question, MaxTokens: d.answerTokenLimit}
	if d.asksConfidence {
		task.Instruction += confidenceInstruction
	}
	payload := d.buildTextPayload(task)
	if d.acceptsLogprobs && !d.asksConfidence {
		payload["logprobs"] = true
		payload["top_logprobs"] = maxTopLogprobs
	}
	return payload
}

// buildTextPayload returns the body of a request for task.
func (d dialect) buildTextPayload(task GenerationRequest) fields {
	tokenLimit := task.MaxTokens
	if d.allowsReasoning {
		tokenLimit += reasoningTokenAllowance
	}
	payload := mergeFields(d.reasoningSwitches, fields{"messages": buildMessages(task), d.tokenLimitField: tokenLimit})
	if d.acceptsTemperature {
		payload["temperature"] = task.Temperature
	}
	return payload
}

// buildMessages returns a system message with the instruction of task, followed by alternating user and assistant messages.
func buildMessages(task GenerationRequest) []map[string]string {
	roles := [...]string{"user", "assistant"}
	messages := []map[string]string{{"role": "system", "content": task.Instruction}}
	for index, turn := range slices.Concat(task.FewShotMessages, []string{task.Question}) {
		messages = append(messages, map[string]string{"role": roles[index%len(roles)], "content": turn})
	}
	return messages
}
