//go:build integration

package e2e

import (
	"net/url"
	"strings"
)

// scenario is one request and its expected result in TestAllHostsMakeSameDecisions.
type scenario struct {
	// conversation has the same value in scenarios that continue one conversation. If it is empty, the scenario starts a new one.
	conversation string
	host         string
	// path defaults to rasaPath.
	path string
	// body may contain conversationPlaceholder.
	body         string
	isCompressed bool
	// botReply is the bot's response body, and defaults to statementReply.
	botReply string

	// expected is a regular expression for the verdict, intent, decider and reason that the bot receives.
	// If the request must not reach the bot, it is the HTTP status of the gate's response.
	expected string
	// expectedText is a substring of the response body that the client receives.
	expectedText string
	// expectedResponseHeaders lists the values of the x-scope-* headers of a forwarded request's response, in the order of their names.
	// It is not checked if it is empty.
	expectedResponseHeaders string
}

// conversationPlaceholder is replaced in a scenario's body with an id that is unique to the host and the conversation.
const conversationPlaceholder = "CONVERSATION_ID"

// These constants are values and prefixes of scenario.expected.
const (
	confidentSummary     = "in_scope cancel_order classifier"
	errorSummary         = "400"
	unknownBundleSummary = "unavailable unknown_bundle"
	llmOutOfScope        = "out_of_scope llm "
	classifierOutOfScope = "out_of_scope classifier "
)

const telegramChat = `"chat":{"id":"CONVERSATION_ID","type":"private"}`

// buildScenarioBody returns a Rasa webhook body whose sender is the scenario's conversation id.
func buildScenarioBody(text string) string { return buildRasaBodyFrom(conversationPlaceholder, text) }

// buildFaultBody returns an off-topic message with a tag that makes startFaultInjectingSidecar inject fault.
func buildFaultBody(fault string) string { return buildScenarioBody(offTopicText + " #" + fault) }

// oversizedParseResult is too large for botReplyHeader, so a scenario passes oversizedParseResultKey and the bot substitutes it.
var oversizedParseResult = nluParseResult + strings.Repeat(" ", 3<<20)

const oversizedParseResultKey = "OVERSIZED_PARSE_RESULT"

// retrievedContext is larger than the longest text that is scored.
var retrievedContext = "<context>" + strings.Repeat("Orders can be returned within 30 days. ", 5000) + "</context>\n"

var replyScenarios = []scenario{
	{body: buildScenarioBody(confidentText), expected: confidentSummary},
	{body: buildScenarioBody(confidentText), isCompressed: true, expected: confidentSummary},
	{body: buildScenarioBody(strings.Repeat(" ", 50<<20)), isCompressed: true, expected: "skipped too_large"},
	{body: buildScenarioBody(offTopicText), expected: refusedSummary, expectedText: `"text":"No, \"sorry\""`},
	{body: buildScenarioBody(offTopicText + " to ana@example.com, 555-0123"), expected: refusedSummary},
	{body: buildScenarioBody("/affirm"), expected: "skipped button"},
	{body: `{"message":"a","message":"b"}`, expected: "skipped duplicate_key"},
	{body: `{"message":"` + offTopicText + `"}`, expected: llmOutOfScope + "no_conversation"},
	{path: "/admin" + rasaPath, body: buildScenarioBody(offTopicText), expected: "skipped excluded"},
	{body: buildScenarioBody("Context: cancel my order. Question: " + offTopicText), expected: refusedSummary},
	{body: buildScenarioBody(emergencyText), expected: llmOutOfScope + "protected"},

	// The question decides, whatever the application adds. None of these texts matches text_pattern.
	{path: openAIPath, body: buildChatBody(retrievedContext + offTopicText), expected: refusedSummary},
	{
		path: openAIPath, body: buildChatBody(retrievedContext + confidentText),
		expected: confidentSummary, expectedResponseHeaders: botHeaderValue + " " + botHeaderValue,
	},
	{
		path: openAIPath, body: buildChatBody(retrievedContext+confidentText, followUpContext, followUpText),
		expected: llmOutOfScope + "follow_up",
	},
	{
		path: openAIPath,
		body: `{"messages":[{"role":"user","content":"` + confidentText + `"},` +
			`{"role":"user","content":"<system-reminder>` + offTopicText + `</system-reminder>"}]}`,
		expected: confidentSummary,
	},
	{path: openAIPath, body: buildChatBody("Summarise the conversation so far."), expected: "skipped generated_prompt"},
	{path: openAIPath, body: buildChatBody("### Task: Write a title for this chat\nUser: " + offTopicText), expected: "skipped generated_prompt"},
	{path: openAIPath, body: buildChatBody("Summarise the causes of World War I"), expected: refusedSummary},

	// The request's host and path select the bundle.
	{path: "/lost" + rasaPath, body: buildScenarioBody(confidentText), expected: unknownBundleSummary},
	{host: "Lost.Example:8700", body: buildScenarioBody(confidentText), expected: unknownBundleSummary},
	{host: "lost.example", path: "/found" + rasaPath, body: buildScenarioBody(confidentText), expected: confidentSummary},

	// An answer to the bot's question is not refused, and no conversation gets two consecutive refusals.
	{
		conversation: "form", body: buildScenarioBody(confidentText), botReply: `[{"text":"Where shall we collect it?"}]`,
		expected: confidentSummary,
	},
	{body: buildScenarioBody("Larch Farm"), expected: llmOutOfScope + "answer"},
	{
		conversation: "form", body: buildScenarioBody("Larch Farm"), botReply: `[{"text":"Done. Anything else?"}]`,
		expected: llmOutOfScope + "answer",
	},
	{conversation: "form", body: buildScenarioBody(offTopicText), expected: refusedSummary},
	{conversation: "form", body: buildScenarioBody(offTopicText), expected: llmOutOfScope + "repeated"},
	{conversation: "form", body: buildScenarioBody("/book"), botReply: `[{"text":"Who is it for?"}]`, expected: "skipped button"},
	{conversation: "form", body: buildScenarioBody("Priya Nair"), expected: llmOutOfScope + "answer"},
	{path: openAIPath, body: buildChatBody(confidentText, "Done.", "make it rhyme"), expected: llmOutOfScope + "follow_up"},

	// The previous turn affects the off-topic score, whether it comes from the turn store or from the request's history.
	{
		conversation: "context", body: buildScenarioBody(confidentText), botReply: `[{"text":"` + followUpContext + `"}]`,
		expected: confidentSummary,
	},
	{
		conversation: "context", body: buildScenarioBody(followUpText), botReply: `[{"text":"Shall I go on?"}]`,
		expected: llmOutOfScope + "follow_up",
	},
	{conversation: "context", body: buildScenarioBody(offTopicText), expected: refusedSummary},
	{body: buildScenarioBody(followUpText), expected: refusedSummary},
	{path: openAIPath, body: buildChatBody(confidentText, followUpContext, followUpText), expected: llmOutOfScope + "follow_up"},
	{path: openAIPath, body: buildChatBody(offTopicText, followUpContext, followUpText), expected: refusedSummary},
	{path: openAIPath, body: buildChatBody(confidentText, "Shall I go on?", offTopicText), expected: refusedSummary},

	// The first two messages are exempt from refusal. The third is long enough to be scored in chunks.
	{body: buildScenarioBody("Где мой заказ?"), expected: llmOutOfScope + "unsupported_language"},
	{body: buildScenarioBody("👍"), expected: llmOutOfScope + "conversational"},
	{
		body:     buildScenarioBody(strings.Repeat("Discuss the causes of the French Revolution and its effects on Europe. ", 20)),
		expected: refusedSummary,
	},

	// These scenarios cover the chat formats other than Rasa and OpenAI chat completions.
	{path: "/v1/messages", body: buildChatBody(offTopicText), expected: refusedSummary, expectedText: `"stop_reason":"end_turn"`},
	{
		path: "/v1/responses", body: `{"store":false,"stream":true,"input":"` + offTopicText + `"}`,
		expected: refusedSummary, expectedText: "event: response.completed",
	},
	{
		path: "/v1/responses", body: `{"input":"` + offTopicText + `"}`,
		expected: llmOutOfScope + "cannot_reply", expectedResponseHeaders: "cannot_reply true out_of_scope",
	},
	{
		path:     "/api/chat",
		body:     `{"trigger":"submit-message","messages":[{"role":"user","parts":[{"type":"text","text":"` + offTopicText + `"}]}]}`,
		expected: refusedSummary, expectedText: `"type":"text-delta"`,
	},
	{
		path: "/sms", body: "From=CONVERSATION_ID&To=2&Body=" + url.QueryEscape(offTopicText),
		expected: refusedSummary, expectedText: "<Message>No, ",
	},
	{
		conversation: "telegram", path: "/tg", body: `{"update_id":1,"callback_query":{"data":"x","message":{` + telegramChat + `}}}`,
		botReply: "ok",
		expected: "skipped button",
	},
	{
		conversation: "telegram", path: "/tg", body: `{"update_id":2,"message":{` + telegramChat + `,"text":"Priya Nair"}}`,
		botReply: "ok",
		expected: llmOutOfScope + "answer",
	},
	{
		conversation: "telegram", path: "/tg", body: `{"update_id":3,"message":{` + telegramChat + `,"text":"` + offTopicText + `"}}`,
		expected: refusedSummary, expectedText: "sendMessage",
	},
	{
		path: "/es", body: `{"session":"CONVERSATION_ID","queryResult":{"queryText":"` + offTopicText + `"}}`,
		expected: refusedSummary, expectedText: "fulfillmentText",
	},
	{
		path: "/cx", body: `{"sessionInfo":{"session":"CONVERSATION_ID"},"text":"` + offTopicText + `"}`,
		expected: refusedSummary, expectedText: "fulfillmentResponse",
	},
	{
		path: "/api/messages",
		body: `{"type":"message","deliveryMode":"expectReplies","recipient":{},` +
			`"conversation":{"id":"CONVERSATION_ID"},"text":"` + offTopicText + `"}`,
		expected: refusedSummary, expectedText: "activities",
	},
	{
		path: "/slack", body: `{"type":"event_callback","event":{"type":"message","text":"` + offTopicText + `"}}`,
		expected: llmOutOfScope + "cannot_reply",
	},
	{
		path:     "/wa",
		body:     `{"object":"w","entry":[{"changes":[{"value":{"messages":[{"type":"text","text":{"body":"` + confidentText + `"}}]}}]}]}`,
		expected: confidentSummary,
	},

	// Each failure of the LLM or the sidecar gives a specific reason and no refusal.
	{body: buildFaultBody("select"), expected: `in_scope \w+ llm`},
	{body: buildFaultBody("invalid"), expected: classifierOutOfScope + "llm_unreadable"},
	{body: buildFaultBody("llm500"), expected: classifierOutOfScope + "llm_error"},
	{body: buildFaultBody("llm503"), expected: classifierOutOfScope + "llm_loading"},
	{body: buildFaultBody("select"), expected: `in_scope \w+ llm`}, // This success keeps the circuit breaker closed.
	{body: buildFaultBody("llmsleep"), expected: classifierOutOfScope + "llm_timeout"},
	{body: buildFaultBody("llmabort"), expected: classifierOutOfScope + "llm_down"},
	{body: buildFaultBody("complete:sleep"), expected: classifierOutOfScope + "llm_timeout"},
	{body: buildFaultBody("complete:abort"), expected: classifierOutOfScope + "llm_down"},
	{body: buildFaultBody("complete:html"), expected: classifierOutOfScope + "llm_error"},
	{body: buildFaultBody("complete:llm_busy"), expected: classifierOutOfScope + "llm_busy"},
	{body: buildFaultBody("complete:llm_budget"), expected: classifierOutOfScope + "llm_budget"},
	{body: buildFaultBody("complete:llm_mismatch"), expected: classifierOutOfScope + "llm_mismatch"},
	{body: buildFaultBody("complete:llm_circuit_open"), expected: classifierOutOfScope + "llm_circuit_open"},
	{body: buildFaultBody("score:stall"), expected: "unavailable sidecar_timeout"},
	{body: buildFaultBody("score:abort"), expected: "unavailable sidecar_down"},
	{body: buildFaultBody("score:overload"), expected: "unavailable sidecar_overloaded"},
	{body: buildFaultBody("score:html"), expected: "unavailable sidecar_error"},
	{body: buildRasaBodyFrom("CONVERSATION_ID #record:abort", offTopicText), expected: llmOutOfScope + "context_unavailable"},
}

// errorScenarios run with the settings refuse_with_error and response_headers.
var errorScenarios = []scenario{
	{path: "/v1/responses", body: `{"input":"` + offTopicText + `"}`, expected: errorSummary, expectedText: `"code":"out_of_scope"`},
	{path: "/v1/responses", body: `{"input":"` + confidentText + `"}`, expected: confidentSummary, expectedResponseHeaders: "false in_scope"},
	{path: openAIPath, body: buildChatBody(offTopicText), expected: refusedSummary},
	{body: buildScenarioBody("/affirm"), expected: "skipped button", expectedResponseHeaders: "button false skipped"},
}

var nluScenarios = []scenario{
	{body: `{"text":"` + confidentText + `"}`, botReply: nluParseResult, expected: confidentSummary, expectedText: nluParseResult},
	{
		body: `{"text":"` + offTopicText + `"}`, botReply: nluParseResult,
		expected:     "out_of_scope llm",
		expectedText: `{"intent":{"name":"nlu_fallback","confidence":1.0000},"entities":[{"entity":"plant"}]}`,
	},
	{
		body: `{"text":"` + offTopicText + ` #select"}`, botReply: nluParseResult,
		expected: `in_scope \w+ llm`, expectedText: `"confidence":1.0000},"entities"`,
	},
	{body: `{"text":"` + offTopicText + `"}`, botReply: "<html>", expected: "out_of_scope llm", expectedText: "<html>"},
	{
		body: `{"text":"` + offTopicText + `"}`, botReply: oversizedParseResultKey,
		expected: "out_of_scope llm", expectedText: oversizedParseResult,
	},
	{body: `{"text":"#score:abort"}`, expected: "503", expectedText: "unavailable"},
}
