package llm

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/scopegate/scopegate/sdk/api"
)

// Error is a failed LLM call. Its message never includes the response body, which may echo the API key or a user's message.
type Error struct {
	Reason  api.Reason
	message string
	// status is the HTTP status, or 0 if there was no response.
	status int
	// isConfigError is true if only a change of settings can fix the failure.
	isConfigError bool
	// isRejection is true if the server may accept the request with other fields.
	isRejection bool
	// retryAfter is the delay that the server requested before the next call, or 0.
	retryAfter time.Duration
}

func (e *Error) Error() string { return e.message }

// ErrFiltered is returned, wrapped, if the server's content filter or the model rejects one prompt. A retry would fail again,
// but other prompts are unaffected, so a batch caller can test for it with errors.Is and skip that prompt.
var ErrFiltered error = &Error{Reason: api.ReasonLLMError, message: "the server's content filter rejected the prompt"}

var (
	errTimeout = &Error{Reason: api.ReasonLLMTimeout, message: "the request timed out; raise --llm-timeout"}
	// errTokenLimit is OpenAI's response if the token limit is reached before the reply has any content.
	errTokenLimit      = &Error{Reason: api.ReasonLLMUnreadable, message: "the model reached the token limit before it answered"}
	errUnreadableProbe = &Error{
		Reason: api.ReasonLLMUnreadable,
		message: "its reply to a test question was not an option letter; " +
			"choose a model that follows instructions, or turn its reasoning off with --llm-options",
	}
)

// unwrapError returns the Error in the chain of err. If there is none, it returns a configuration error with no status.
func unwrapError(err error) *Error {
	if llmErr, isLLMErr := errors.AsType[*Error](err); isLLMErr {
		return llmErr
	}
	return &Error{Reason: api.ReasonLLMError, isConfigError: true}
}

// GetFailureReason returns the reason that a decision reports for err.
func GetFailureReason(err error) api.Reason { return unwrapError(err).Reason }

// NewCompletion converts the return values of Completer.CompletePrompt to the form that the router reads.
func NewCompletion(tokens []api.Token, err error) api.Completion {
	if err != nil {
		return api.Completion{Failure: GetFailureReason(err)}
	}
	return api.Completion{Tokens: tokens}
}

// IsTransientError reports whether a call that failed with err may later succeed with the same settings.
func IsTransientError(err error) bool {
	llmErr := unwrapError(err)
	return !llmErr.isConfigError && llmErr.Reason != api.ReasonLLMMismatch
}

// isRetryableError reports whether err is a response with status 429 or 5xx.
func isRetryableError(err error) bool {
	status := unwrapError(err).status
	return status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
}

func isRejection(err error) bool { return unwrapError(err).isRejection }

// newUnreachableError reports a transport failure by its innermost cause.
func newUnreachableError(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return &Error{Reason: api.ReasonLLMDown, message: fmt.Sprintf("it cannot be reached (%v); check that it runs", err)}
}

func newInvalidResponseError(path string) error {
	return &Error{
		Reason:  api.ReasonLLMUnreadable,
		status:  http.StatusOK,
		message: "the response to " + path + " has an unexpected format; check that the server is llama.cpp or OpenAI-compatible",
	}
}

func newConfigError(message string) error {
	return &Error{Reason: api.ReasonLLMError, message: message, isConfigError: true}
}
