package llm

import (
	"math"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// maxTopLogprobs is the largest value of top_logprobs that every server accepts.
	maxTopLogprobs = 5
	maxTokenBytes  = 64
)

// chatReply is the first choice of a chat completion.
type chatReply struct {
	// Reply holds the text without any reasoning.
	Reply
	// hasReasoning is true if the response contains reasoning or reports reasoning tokens.
	hasReasoning bool
	// topTokens holds the most likely tokens at the start of the answer. It is nil if there are no log probabilities, or if
	// there is reasoning: the first tokens then belong to the reasoning, and a letter that follows it has a probability near 1.
	topTokens []api.Token
}

// parseChatReply parses the body of a chat completion. It returns ErrFiltered if the reply was filtered or is a refusal.
func parseChatReply(body []byte) (chatReply, error) {
	response := gjson.ParseBytes(body)
	choice := response.Get("choices.0")
	if !choice.IsObject() {
		return chatReply{}, newInvalidResponseError(chatPath)
	}
	message := choice.Get("message")
	finishReason := choice.Get("finish_reason").Str
	if strings.HasPrefix(finishReason, "content_filter") || finishReason == "refusal" || message.Get("refusal").Str != "" {
		return chatReply{}, ErrFiltered
	}
	var reply chatReply
	reply.IsTruncated = finishReason == "length"
	reply.Text, reply.hasReasoning = stripReasoning(joinTextParts(message.Get("content")))
	reply.hasReasoning = reply.hasReasoning ||
		strings.TrimSpace(message.Get("reasoning_content").Str+message.Get("reasoning").Str) != "" ||
		message.Get(`content.#(type=="thinking")`).Exists() ||
		response.Get("usage.completion_tokens_details.reasoning_tokens").Int() > 0
	if !reply.hasReasoning {
		reply.topTokens = extractTopTokens(choice.Get("logprobs.content").Array())
	}
	return reply, nil
}

// joinTextParts returns content if it is a string, and otherwise the concatenation of its parts of the type "text".
func joinTextParts(content gjson.Result) string {
	if !content.IsArray() {
		return content.Str
	}
	var text strings.Builder
	for _, part := range content.Get(`#(type=="text")#.text`).Array() {
		text.WriteString(part.Str)
	}
	return text.String()
}

// extractTopTokens returns the alternatives at the first of positions whose token is not white space or Markdown emphasis.
// If there is no such position, it uses the first.
func extractTopTokens(positions []gjson.Result) []api.Token {
	if len(positions) == 0 {
		return nil
	}
	answerPosition := positions[0]
	for _, position := range positions {
		if strings.Trim(position.Get("token").Str, " \t\r\n*`\"(") != "" {
			answerPosition = position
			break
		}
	}
	alternatives := answerPosition.Get("top_logprobs").Array()
	var tokens []api.Token
	for _, alternative := range alternatives[:min(len(alternatives), maxTopLogprobs)] {
		probability := math.Exp(min(alternative.Get("logprob").Float(), 0))
		tokens = append(tokens, newToken(alternative.Get("token").Str, probability))
	}
	return tokens
}

// newToken truncates text to maxTokenBytes, and removes any invalid UTF-8 from it.
func newToken(text string, probability float64) api.Token {
	truncatedText := text[:min(len(text), maxTokenBytes)]
	return api.Token{Text: strings.ToValidUTF8(truncatedText, ""), Probability: probability}
}

// isTruncatedByReasoning reports whether reasoning, which a server may hide, has used up the token limit.
func (r chatReply) isTruncatedByReasoning() bool {
	return r.IsTruncated && (r.hasReasoning || r.Text == "" && r.topTokens == nil)
}

// extractAnswerTokens returns the distribution over the first token of the answer. Without log probabilities, a stated answer has
// its confidence if asksConfidence is true, and otherwise probability 1. Text that is not an answer is returned as one token.
func (r chatReply) extractAnswerTokens(answers []string, asksConfidence bool) []api.Token {
	if r.topTokens != nil && !asksConfidence {
		return r.topTokens
	}
	answer, isFound := parseTextAnswer(r.Text, answers)
	if !isFound {
		// The prefix keeps prompt.ParseAnswer from accepting the first line of a reply that has several answers.
		return []api.Token{newToken("text: "+r.Text, 1)}
	}
	if !asksConfidence {
		answer.confidence = 1
	}
	return answer.buildTokens(answers)
}
