"""A LiteLLM guardrail that returns scopegate's refusal as a normal chat answer, streamed or not.

It takes the settings of LiteLLM's generic_guardrail_api, which returns a refusal as an error with status 400.
"""

import re
from typing import Any, Literal, override

from litellm.exceptions import GuardrailRaisedException
from litellm.proxy.guardrails.guardrail_hooks.generic_guardrail_api import GenericGuardrailAPI
from litellm.types.utils import GenericGuardrailAPIInputs

VERDICT_HEADER_PATTERN = re.compile(r"x[^a-z0-9]scope[^a-z0-9]", re.IGNORECASE)
# With --refuse-with-error, this starts the refusal of a request that accepts no text answer.
ERROR_REASON_PREFIX = "out_of_scope: "


class ScopegateGuardrail(GenericGuardrailAPI):
    """Calls the sidecar before the model, and answers in the model's place if the sidecar blocks the message."""

    @override
    async def apply_guardrail(
        self,
        inputs: GenericGuardrailAPIInputs,
        request_data: dict[str, Any],
        input_type: Literal["request", "response"],
        logging_obj: object = None,
    ) -> GenericGuardrailAPIInputs:
        remove_verdict_headers(request_data)
        try:
            return await super().apply_guardrail(inputs, request_data, input_type, logging_obj)
        except GuardrailRaisedException as refusal:
            if not refusal.message.startswith(ERROR_REASON_PREFIX):
                self.raise_passthrough_exception(violation_message=refusal.message, request_data=request_data)
            raise

    @override
    def get_guardrail_dynamic_request_body_params(self, request_data: dict[str, Any]) -> dict[str, Any]:
        """Returns the options from which the sidecar detects a client that cannot read a text answer.

        The base method returns parameters from the client, with which it could choose another bundle.
        """
        options = {name: request_data.get(name) for name in ("tool_choice", "function_call", "n", "audio")}
        options["response_format"] = find_output_format(request_data)
        return {"output_options": options}


def find_output_format(request_data: dict[str, Any]) -> object:
    """Returns the output format of a Chat Completions, Responses or Anthropic request, or None."""
    for name in ("text", "output_config"):
        setting = request_data.get(name)
        if isinstance(setting, dict) and setting.get("format"):
            return setting["format"]
    return request_data.get("response_format") or request_data.get("output_format")


def remove_verdict_headers(fields: object) -> None:
    """Removes x-scope-* from the headers that fields, a request or a part of it, asks LiteLLM to send to the model."""
    if isinstance(fields, list | tuple):
        for item in fields:
            remove_verdict_headers(item)
    elif isinstance(fields, dict):
        remove_verdict_headers(fields.get("provider_specific_header"))
        for key in ("extra_headers", "headers"):
            headers = fields.get(key)
            if isinstance(headers, dict):
                fields[key] = {name: value for name, value in headers.items() if not VERDICT_HEADER_PATTERN.match(name)}
