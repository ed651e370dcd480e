package testkit

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"slices"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/gate/prompt"
)

// Question is the parsed multiple-choice prompt that the router sends to an LLM.
type Question struct {
	// Text is the whole prompt, and Message is the user's message in it.
	Text, Message string
	// Intents are the options A, B and C, in that order.
	Intents []string
}

// NoneLetter is the reply that selects none of the intents.
const NoneLetter = "D"

// FindLetter returns the reply that selects intent, or NoneLetter if intent is not one of the options.
func (q Question) FindLetter(intent string) string {
	index := slices.Index(q.Intents, intent)
	if index < 0 {
		return NoneLetter
	}
	return string(rune('A' + index))
}

var (
	optionLinePattern  = regexp.MustCompile(`(?m)^[ABC]\. (.*?)(: |, as in |$)`)
	messageLinePattern = regexp.MustCompile(`(?m)^Message: "(.*)"$`)
)

// ParseQuestion extracts the message and the options from the text of a prompt.
func ParseQuestion(text string) Question {
	question := Question{Text: text}
	for _, match := range optionLinePattern.FindAllStringSubmatch(text, -1) {
		question.Intents = append(question.Intents, match[1])
	}
	if match := messageLinePattern.FindStringSubmatch(text); match != nil {
		question.Message = match[1]
	}
	return question
}

// NewMockLLM returns a handler for the OpenAI chat API that answers each prompt with the result of selectReply.
// It answers the client's probe prompt itself.
// It is for tests of routing and error handling, and indicates nothing about the accuracy of a real LLM.
func NewMockLLM(t TB, selectReply func(Question) string) http.Handler {
	return newChatHandler(t, func(question Question) map[string]any {
		reply := "A"
		if question.Message != prompt.ProbeMessage {
			reply = selectReply(question)
		}
		return map[string]any{"message": map[string]string{"content": reply}}
	})
}

// NewMockLLMWithProbabilities returns a mock with log probabilities. selectAnswer, which also receives the probe prompt,
// returns a letter and its probability, which must be below 1. The other letters share the remainder equally.
func NewMockLLMWithProbabilities(t TB, selectAnswer func(Question) (letter string, probability float64)) http.Handler {
	letters := []string{"A", "B", "C", NoneLetter}
	return newChatHandler(t, func(question Question) map[string]any {
		answer, probability := selectAnswer(question)
		alternatives := []map[string]any{{"token": answer, "logprob": math.Log(probability)}}
		otherProbability := (1 - probability) / float64(len(letters)-1)
		for _, letter := range letters {
			if letter != answer {
				alternatives = append(alternatives, map[string]any{"token": letter, "logprob": math.Log(otherProbability)})
			}
		}
		firstToken := map[string]any{"token": answer, "logprob": math.Log(probability), "top_logprobs": alternatives}
		return map[string]any{"message": map[string]string{"content": answer}, "logprobs": map[string]any{"content": []any{firstToken}}}
	})
}

// newChatHandler returns a handler for the OpenAI chat API whose response has the one choice that buildChoice returns.
func newChatHandler(t TB, buildChoice func(Question) map[string]any) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /v1/models", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"data":[{"id":"stand-in"}]}`)
	})
	mux.HandleFunc("POST /v1/chat/completions", func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Messages []struct{ Content string } }
		if !assert.NoError(t, json.NewDecoder(r.Body).Decode(&request)) {
			return
		}
		choice := buildChoice(ParseQuestion(request.Messages[1].Content))
		_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{choice}}) // The client may have disconnected.
	})
	return mux
}
