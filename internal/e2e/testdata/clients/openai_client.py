"""Makes one call with the official OpenAI client for each JSON line on stdin, and prints its result as a JSON line.

The arguments are the base URL and the API key.
"""

import json
import sys
from typing import Any

import openai


def request_answer(client: openai.OpenAI, request: dict[str, Any]) -> str:
    """Returns the text of the chat completion for request, which may be streamed."""
    completion = client.chat.completions.create(**request)
    if not request["stream"]:
        return completion.choices[0].message.content
    return "".join(choice.delta.content or "" for chunk in completion for choice in chunk.choices)


with openai.OpenAI(base_url=sys.argv[1], api_key=sys.argv[2], max_retries=0, timeout=60) as openai_client:
    for line in sys.stdin:
        try:
            result = {"status": 200, "text": request_answer(openai_client, json.loads(line))}
        except openai.APIStatusError as error:
            result = {"status": error.status_code, "text": error.response.text}
        print(json.dumps(result), flush=True)
