package llm

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/scopegate/scopegate/sdk/api"
)

const keyRemediation = "set SCOPEGATE_LLM_API_KEY to the server's API key"

// These patterns classify the body of an error response.
var (
	// filterPattern matches the error codes of Azure and OpenAI, and the name of LiteLLM's exception.
	filterPattern = regexp.MustCompile(
		`"code"\s*:\s*"(content_filter|content_policy_violation|invalid_prompt)"|litellm\.ContentPolicyViolationError`)
	tokenLimitPattern = regexp.MustCompile(`max_tokens or model output limit was reached`)
	// invalidKeyPattern matches Gemini's response to an incorrect key, which has status 400.
	invalidKeyPattern = regexp.MustCompile(`API_KEY_INVALID|API key not valid|valid API key`)
)

// newResponseError returns the error for a response whose status is not 200. payload is the request's body, and body the response's.
func newResponseError(path string, payload fields, response *http.Response, body []byte) error {
	status := response.StatusCode
	isBadRequest := status == http.StatusBadRequest || status == http.StatusUnprocessableEntity
	fieldNames := findMentionedFields(payload, body)
	llmErr := &Error{Reason: api.ReasonLLMError, status: status}
	remediation := "see the server's log"
	switch {
	case isBadRequest && filterPattern.Match(body):
		return ErrFiltered
	case isBadRequest && tokenLimitPattern.Match(body):
		return errTokenLimit
	case status == http.StatusServiceUnavailable:
		llmErr.Reason = api.ReasonLLMLoading
		llmErr.retryAfter = parseRetryAfter(response.Header)
		remediation = "wait until the server has loaded its model"
	case status == http.StatusTooManyRequests:
		llmErr.Reason = api.ReasonLLMBusy
		llmErr.retryAfter = parseRetryAfter(response.Header)
		remediation = "lower --llm-concurrency, or check the account's quota"
	case len(fieldNames) > 0 && (isBadRequest || status == http.StatusForbidden || status == http.StatusInternalServerError):
		// OpenAI rejects logprobs with status 403, and some gateways relay a rejected field with status 500.
		llmErr.isConfigError = status != http.StatusInternalServerError
		llmErr.isRejection = true
		remediation = "the error names " + strings.Join(fieldNames, " and ") + ", so check --llm-options"
	case status == http.StatusUnauthorized || status == http.StatusForbidden || isBadRequest && invalidKeyPattern.Match(body):
		llmErr.isConfigError = true
		remediation = keyRemediation
	case isBadRequest:
		llmErr.isConfigError = true
		llmErr.isRejection = true
		remediation = "check --llm-model and --llm-options, and that the prompt fits in the model's context"
	case status == http.StatusNotFound:
		llmErr.isConfigError = true
		remediation = "check --llm and --llm-model"
	}
	if llmErr.retryAfter > 0 {
		remediation = fmt.Sprintf("it allows a retry after %s; %s", llmErr.retryAfter.Round(time.Millisecond), remediation)
	}
	llmErr.message = fmt.Sprintf("%s returned %d %s; %s", path, status, http.StatusText(status), remediation)
	return llmErr
}

// findMentionedFields returns the sorted names of the optional fields of payload that occur in body.
func findMentionedFields(payload fields, body []byte) []string {
	text := string(body)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(payload)), func(name string) bool {
		return slices.Contains(reservedFields, name) || !regexp.MustCompile(`\b`+regexp.QuoteMeta(name)+`\b`).MatchString(text)
	})
}

// parseRetryAfter returns the delay in Retry-After-Ms, an extension of OpenAI and Azure, or else in Retry-After,
// which holds seconds or an HTTP date. It returns 0 if there is no valid, positive delay.
func parseRetryAfter(header http.Header) time.Duration {
	if delay := parseDelay(header.Get("Retry-After-Ms"), time.Millisecond); delay > 0 {
		return delay
	}
	value := header.Get("Retry-After")
	if retryTime, err := http.ParseTime(value); err == nil {
		return max(time.Until(retryTime), 0)
	}
	return parseDelay(value, time.Second)
}

// parseDelay returns the duration of text, a decimal number of units, or 0 if text is not a positive number.
func parseDelay(text string, unit time.Duration) time.Duration {
	const maxUnitCount = 1e9 // This prevents overflow.
	unitCount, err := strconv.ParseFloat(text, 64)
	isPositive := unitCount > 0 // This is false for NaN.
	if err != nil || !isPositive {
		return 0
	}
	return time.Duration(min(unitCount, maxUnitCount) * float64(unit))
}
