package guardrail

import (
	"errors"

	"github.com/tidwall/gjson"
)

// DifyPath is the path of the moderation extension for Dify.
const DifyPath = "/v1/guardrails/dify"

// difyDirectOutput is the action that makes Dify show the preset response. Dify also requires it in a response that is not flagged.
const difyDirectOutput = "direct_output"

type difyRequest struct {
	Point      string `json:"point"`
	Parameters struct {
		// Query is empty unless the application is a chat.
		Query string `json:"query"`
	} `json:"params"`
}

type difyResponse struct {
	Flagged        bool   `json:"flagged"`
	Action         string `json:"action"`
	PresetResponse string `json:"preset_response,omitempty"`
}

var difyPassResponse = difyResponse{Action: difyDirectOutput}

var difyFormat = format{
	gatewayName:  "Dify",
	path:         DifyPath,
	parseCall:    parseDifyCall,
	passResponse: difyPassResponse,
	buildRefusal: func(replyText string, _ bool) any {
		return difyResponse{Flagged: true, Action: difyDirectOutput, PresetResponse: replyText}
	},
}

// parseDifyCall converts the query to the first turn of a conversation, because Dify sends no history and no conversation ID.
func parseDifyCall(body []byte) (call, error) {
	var request difyRequest
	if err := decodeJSON(body, &request); err != nil {
		return call{}, err
	}
	switch request.Point {
	case "ping":
		return call{fixedResponse: map[string]string{"result": "pong"}}, nil
	case "app.moderation.output":
		return call{fixedResponse: difyPassResponse}, nil
	case "app.moderation.input":
		chatRequest := gjson.AppendJSONString([]byte(`{"messages":[{"role":"user","content":`), request.Parameters.Query)
		return call{chatRequest: append(chatRequest, "}]}"...)}, nil
	}
	return call{}, errors.New(`"point" must be "ping", "app.moderation.input" or "app.moderation.output"`)
}
