// Usage: node clients.js GATE_URL BOT_PORT OFF_TOPIC_TEXT
//
// Calls the gate with each platform's official SDK, and prints the refusal texts and errors that the SDKs parsed as JSON.
// It also runs the bot behind that gate on BOT_PORT, which verifies the signatures of Slack and Twilio webhooks.
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { text as readText } from "node:stream/consumers";

import Anthropic from "@anthropic-ai/sdk";
import bolt from "@slack/bolt";
import { AbstractChat, DefaultChatTransport } from "ai";
import OpenAI from "openai";
import twilio from "twilio";

const [gateURL, botPort, offTopicText] = process.argv.slice(2);
const SECRET = "not a real secret";

function verifySlackSignature({ headers }, body) {
  const signatureHeaders = {
    "x-slack-signature": headers["x-slack-signature"],
    "x-slack-request-timestamp": Number(headers["x-slack-request-timestamp"]),
  };
  return bolt.isValidSlackRequest({ signingSecret: SECRET, body, headers: signatureHeaders });
}

function verifyTwilioSignature({ headers, url }, body) {
  const publicURL = `${headers["x-forwarded-proto"]}://${headers.host}${url}`;
  const fields = Object.fromEntries(new URLSearchParams(body));
  return twilio.validateRequest(SECRET, headers["x-twilio-signature"], publicURL, fields);
}

// Responds with the result of the signature verification and the gate's verdict.
async function handleWebhook(webhookRequest, response) {
  const body = await readText(webhookRequest);
  const verifySignature = webhookRequest.url.startsWith("/slack") ? verifySlackSignature : verifyTwilioSignature;
  response.end(`${verifySignature(webhookRequest, body)} ${webhookRequest.headers["x-scope-verdict"]}`);
}

async function postToGate(path, headers, body) {
  const gateRequest = request(gateURL + path, { method: "POST", headers, agent: false });
  gateRequest.end(body);
  const [response] = await once(gateRequest, "response");
  return readText(response);
}

// unsignedSuffix is appended to the body after signing, so a non-empty value invalidates the signature.
function sendSlackWebhook(unsignedSuffix) {
  const body = `{"type": "event_callback",  "event": {"type": "message", "text": "cancel my order, caf\\u00e9 \\/ é"}}`;
  const timestamp = Math.floor(Date.now() / 1000);
  const signature = "v0=" + createHmac("sha256", SECRET).update(`v0:${timestamp}:${body}`).digest("hex");
  const headers = { "content-type": "application/json", "x-slack-request-timestamp": timestamp, "x-slack-signature": signature };
  return postToGate("/slack/events", headers, body + unsignedSuffix);
}

// unsignedSuffix is appended to the body after signing, so a non-empty value invalidates the signature.
function sendTwilioWebhook(unsignedSuffix) {
  const path = "/sms%20in?b=2&a=1";
  const fields = { From: "+15550100", To: "+15550199", Body: "cancel my order, café & co" };
  const headers = {
    "content-type": "application/x-www-form-urlencoded",
    "host": "bot.example",
    "x-forwarded-proto": "https",
    "x-twilio-signature": twilio.getExpectedTwilioSignature(SECRET, "https://bot.example" + path, fields),
  };
  return postToGate(path, headers, new URLSearchParams(fields) + unsignedSuffix);
}

async function concatenateDeltas(stream, extractDelta) {
  let text = "";
  for await (const event of await stream) {
    text += extractDelta(event) ?? "";
  }
  return text;
}

// Sends offTopicText as the useChat hook does, and returns the text of the assistant's message.
async function sendVercelAIMessage() {
  const state = {
    status: "ready",
    messages: [],
    pushMessage: (message) => state.messages.push(message),
    popMessage: () => state.messages.pop(),
    replaceMessage: (index, message) => state.messages.splice(index, 1, message),
    snapshot: (value) => structuredClone(value),
  };
  const chat = new AbstractChat({ state, transport: new DefaultChatTransport({ api: gateURL + "/api/chat" }) });
  await chat.sendMessage({ text: offTopicText });
  if (chat.error) throw chat.error;
  return chat.lastMessage.parts.map((part) => part.text).join("");
}

// Makes the calls that accept no text response, with the SDKs' default retries. Describes the error that each one throws.
async function collectErrors() {
  let requestCount = 0;
  const countingFetch = (...parameters) => {
    requestCount++;
    return fetch(...parameters);
  };
  const openai = new OpenAI({ baseURL: gateURL + "/v1", apiKey: SECRET, fetch: countingFetch });
  const anthropic = new Anthropic({ baseURL: gateURL, apiKey: SECRET, fetch: countingFetch });
  const chatRequest = { model: "m", max_tokens: 99, messages: [{ role: "user", content: offTopicText }] };
  const calls = {
    "chat, JSON": () => openai.chat.completions.create({ ...chatRequest, response_format: { type: "json_object" } }),
    "chat, streamed tool call": () => openai.chat.completions.create({ ...chatRequest, tool_choice: "required", stream: true }),
    "chat, choices": () => openai.chat.completions.create({ ...chatRequest, n: 2 }),
    "responses, stored": () => openai.responses.create({ model: "m", input: offTopicText }),
    "responses, continued": () => openai.responses.create({ model: "m", input: offTopicText, previous_response_id: "resp_1" }),
    "messages, tool call": () => anthropic.messages.create({ ...chatRequest, tool_choice: { type: "any" } }),
    "messages, streamed tool call": () => anthropic.messages.create({ ...chatRequest, tool_choice: { type: "any" }, stream: true }),
  };
  const summaries = {};
  for (const [name, makeCall] of Object.entries(calls)) {
    requestCount = 0;
    const error = await makeCall().catch((thrown) => thrown);
    const details = error.error?.error ?? error.error; // Anthropic's SDK keeps the whole body.
    summaries[name] = `${error.constructor.name} after ${requestCount} request: ${details?.message}`;
  }
  return summaries;
}

async function collectRefusals() {
  const openai = new OpenAI({ baseURL: gateURL + "/v1", apiKey: SECRET, maxRetries: 0 });
  const anthropic = new Anthropic({ baseURL: gateURL, apiKey: SECRET, maxRetries: 0 });
  const chatRequest = { model: "m", max_tokens: 99, messages: [{ role: "user", content: offTopicText }] };
  const streamingChatRequest = { ...chatRequest, stream: true };
  const responsesRequest = { model: "m", store: false, input: offTopicText };
  return {
    "chat": (await openai.chat.completions.create(chatRequest)).choices[0].message.content,
    "chat events": await concatenateDeltas(openai.chat.completions.create(streamingChatRequest), (chunk) => chunk.choices[0].delta.content),
    "chat stream": await openai.chat.completions.stream({ ...chatRequest, stream_options: { include_usage: true } }).finalContent(),
    "responses": (await openai.responses.create(responsesRequest)).output_text,
    "responses events": await concatenateDeltas(openai.responses.create({ ...responsesRequest, stream: true }), (event) => event.delta),
    "responses stream": (await openai.responses.stream(responsesRequest).finalResponse()).output[0].content[0].text,
    "messages": (await anthropic.messages.create(chatRequest)).content[0].text,
    "messages events": await concatenateDeltas(anthropic.messages.create(streamingChatRequest), (event) => event.delta?.text),
    "messages stream": await anthropic.messages.stream(chatRequest).finalText(),
    "vercel-ai": await sendVercelAIMessage(),
  };
}

const bot = createServer(handleWebhook).listen(botPort, "127.0.0.1");
await once(bot, "listening");

const refusals = await collectRefusals();
const errors = await collectErrors();
const signatures = {
  "slack": await sendSlackWebhook(""),
  "slack, altered": await sendSlackWebhook(" "),
  "twilio": await sendTwilioWebhook(""),
  "twilio, altered": await sendTwilioWebhook("%21"),
};
console.log(JSON.stringify({ refusals, errors, signatures }));
bot.close();
bot.closeAllConnections();
