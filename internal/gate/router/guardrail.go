package router

import (
	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/sdk/api"
)

// guardrailChannel parses the argument of StartGuardrail. channel.New cannot fail for these constant arguments.
var guardrailChannel, _ = channel.New("openai", channel.Paths{})

// StartGuardrail begins the decision on a conversation that an AI gateway has already extracted from its client's request.
// chatRequest has the format of an OpenAI chat completion request, whatever Config.Channel is. The flow is the same as
// for that request, except that envelope selects the bundle.
func (r *Router) StartGuardrail(envelope api.Envelope, chatRequest []byte) (*Flow, Step) {
	if len(chatRequest) > r.config.MaxBodyBytes {
		return nil, Step{Outcome: NewSkippedOutcome(api.ReasonTooLarge)}
	}
	flow := &Flow{Router: r, envelope: envelope}
	flow.setMessage(guardrailChannel.ReadMessage(channel.Request{Body: chatRequest}))
	return flow, flow.scoreMessage()
}
