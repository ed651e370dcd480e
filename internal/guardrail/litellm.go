package guardrail

import (
	"cmp"
	"encoding/json/jsontext"
	"errors"
	"slices"

	"github.com/scopegate/scopegate/sdk/api"
)

// LiteLLMPath is the path that LiteLLM's generic_guardrail_api appends to its api_base.
const LiteLLMPath = "/beta/litellm_basic_guardrail_api"

// redactedHeaderValue replaces the value of each header that the guardrail's extra_headers setting does not list.
const redactedHeaderValue = "[present]"

// errorReasonPrefix tells the class in examples/litellm not to convert a refusal to a chat answer.
// LiteLLM passes no other part of the response to it.
const errorReasonPrefix = "out_of_scope: "

type liteLLMRequest struct {
	InputType string `json:"input_type"`
	CallID    string `json:"litellm_call_id"`
	// Messages is absent unless the call is a chat. The field "texts" is no substitute: it mixes all roles, and it is
	// also set for an embedding, which must not be refused.
	Messages   jsontext.Value    `json:"structured_messages"`
	Headers    map[string]string `json:"request_headers"`
	Parameters struct {
		Bundle string `json:"bundle"`
		// OutputOptions holds the members of the client's request that may rule out a text answer, such as "response_format".
		// Only the class in examples/litellm sends it.
		OutputOptions map[string]jsontext.Value `json:"output_options"`
	} `json:"additional_provider_specific_params"`
}

type liteLLMResponse struct {
	Action        string `json:"action"`
	BlockedReason string `json:"blocked_reason,omitempty"`
}

var liteLLMPassResponse = liteLLMResponse{Action: "NONE"}

var liteLLMFormat = format{
	gatewayName:  "LiteLLM",
	path:         LiteLLMPath,
	tokenHeader:  "X-Api-Key",
	parseCall:    parseLiteLLMCall,
	passResponse: liteLLMPassResponse,
	buildRefusal: buildLiteLLMRefusal,
}

func buildLiteLLMRefusal(replyText string, isError bool) any {
	if isError {
		replyText = errorReasonPrefix + replyText
	}
	return liteLLMResponse{Action: "BLOCKED", BlockedReason: replyText}
}

func parseLiteLLMCall(body []byte) (call, error) {
	var request liteLLMRequest
	if err := decodeJSON(body, &request); err != nil {
		return call{}, err
	}
	if len(request.Messages) == 0 || request.Messages.Kind() == jsontext.KindNull {
		request.Messages = jsontext.Value("[]")
	}
	switch {
	case request.InputType == "response":
		return call{fixedResponse: liteLLMPassResponse}, nil
	case request.InputType != "request":
		return call{}, errors.New(`"input_type" must be "request" or "response"`)
	case request.Messages.Kind() != jsontext.KindBeginArray:
		return call{}, errors.New(`"structured_messages" must be an array`)
	}
	return call{chatRequest: request.buildChatRequest(), bundleName: request.Parameters.Bundle, trace: api.ReadTrace(request.getHeader)}, nil
}

func (r *liteLLMRequest) buildChatRequest() []byte {
	chatRequest := slices.Concat([]byte(`{"messages":`), r.Messages)
	for name, value := range r.Parameters.OutputOptions {
		chatRequest = append(chatRequest, ',')
		chatRequest, _ = jsontext.AppendQuote(chatRequest, name) // For invalid UTF-8, it still appends a valid string.
		chatRequest = append(chatRequest, ':')
		chatRequest = append(chatRequest, value...)
	}
	return append(chatRequest, '}')
}

// getHeader returns a header of the client's request, or "". The request ID defaults to the ID of LiteLLM's call.
func (r *liteLLMRequest) getHeader(name string) string {
	value := r.Headers[name]
	if value == redactedHeaderValue {
		value = ""
	}
	if name == "x-request-id" {
		return cmp.Or(value, r.CallID)
	}
	return value
}
