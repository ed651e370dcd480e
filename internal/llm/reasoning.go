package llm

import "strings"

// reasoningTokenAllowance is added to the token limit of a request if the model reasons before it answers.
const reasoningTokenAllowance = 4096

// The Harmony format of gpt-oss has no switch for reasoning. The model selects a channel at the start of its turn.
const (
	harmonyTurnStart   = "<|start|>assistant"
	harmonyFinalHeader = "<|channel|>final<|message|>"
)

// reasoningTags are the delimiters of a reasoning block in the chat formats of open models.
var reasoningTags = []struct {
	start string
	end   string
	// emptyBlockRest is the text that follows start in a block with no reasoning.
	emptyBlockRest string
}{
	{"<think>", "</think>", "\n\n</think>\n\n"},
	{"<thinking>", "</thinking>", "</thinking>"},
	{"<thought>", "</thought>", "\n</thought>\n"},
	{"<seed:think>", "</seed:think>", "</seed:think>"},
	{"[THINK]", "[/THINK]", "[/THINK]"},
	{"<|START_THINKING|>", "<|END_THINKING|>", "<|END_THINKING|>"},
	{"<|channel>thought", "<channel|>", "\n<channel|>"},
	{"<|channel|>analysis<|message|>", harmonyFinalHeader, "<|end|>" + harmonyTurnStart + harmonyFinalHeader},
}

// stripReasoning returns the part of reply that follows its reasoning, and whether there was any. A block may lack its start tag,
// which the chat template then supplied, or its end tag, if reply was truncated.
func stripReasoning(reply string) (answer string, hasReasoning bool) {
	answer = reply
	for _, tags := range reasoningTags {
		if endIndex := strings.LastIndex(answer, tags.end); endIndex >= 0 {
			answer = answer[endIndex+len(tags.end):]
		}
	}
	for _, tags := range reasoningTags {
		answer, _, _ = strings.Cut(answer, tags.start)
	}
	return answer, len(answer) < len(reply)
}

// hasReasoningEndTag reports whether text contains the end of a reasoning block.
func hasReasoningEndTag(text string) bool {
	for _, tags := range reasoningTags {
		if strings.Contains(text, tags.end) {
			return true
		}
	}
	return false
}

// closeReasoningBlock returns renderedPrompt, a rendered chat template, extended so that the model's next token begins its answer.
// It closes a reasoning block that the template has opened, and selects Harmony's final channel. Otherwise it changes nothing.
func closeReasoningBlock(renderedPrompt string) string {
	trimmedPrompt := strings.TrimRight(renderedPrompt, " \r\n")
	if strings.HasSuffix(trimmedPrompt, harmonyTurnStart) {
		return trimmedPrompt + harmonyFinalHeader
	}
	for _, tags := range reasoningTags {
		if strings.HasSuffix(trimmedPrompt, tags.start) {
			return trimmedPrompt + tags.emptyBlockRest
		}
	}
	return renderedPrompt
}
