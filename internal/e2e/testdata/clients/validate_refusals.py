"""Requests each refusal format from the URL in argv[1] with strict response validation. Prints the texts as JSON."""

import json
import sys

import anthropic
import openai

url = sys.argv[1]
openai_client = openai.OpenAI(base_url=f"{url}/v1", api_key="test", max_retries=0, _strict_response_validation=True)
anthropic_client = anthropic.Anthropic(base_url=url, api_key="test", max_retries=0, _strict_response_validation=True)
chat_request = {"model": "m", "max_tokens": 99, "messages": [{"role": "user", "content": "hi"}]}
responses_request = {"model": "m", "store": False, "input": "hi"}

chunks = list(
    openai_client.chat.completions.create(**chat_request, stream=True, stream_options={"include_usage": True})
)
response_events = list(openai_client.responses.create(**responses_request, stream=True))
with anthropic_client.messages.stream(**chat_request) as message_stream:
    streamed_message_text = message_stream.get_final_text()

texts_by_call = {
    "chat": openai_client.chat.completions.create(**chat_request).choices[0].message.content,
    "chat stream": chunks[0].choices[0].delta.content,
    "responses": openai_client.responses.create(**responses_request).output_text,
    "responses stream": response_events[-1].response.output_text,
    "messages": anthropic_client.messages.create(**chat_request).content[0].text,
    "messages stream": streamed_message_text,
}
try:
    openai_client.responses.create(model="m", input="hi")
except openai.BadRequestError as error:
    texts_by_call["responses error"] = error.response.json()["error"]["message"] if error.code == "out_of_scope" else ""
try:
    anthropic_client.messages.create(**chat_request, tool_choice={"type": "any"})
except anthropic.BadRequestError as error:
    texts_by_call["messages error"] = anthropic.types.ErrorResponse.model_validate(error.body).error.message
print(json.dumps(texts_by_call))
