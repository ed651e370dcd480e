# LiteLLM in front of a model on port 5005, with `scopegate serve bot.bundle --mode reply` on port 8710.
# docs/gateways.md explains it. Set LITELLM_MASTER_KEY, and run:
# litellm --config examples/litellm/config.yaml --host 127.0.0.1 --port 8700
model_list:
  # A refusal is a normal chat answer. This needs scopegate_guardrail.py in the directory of this file.
  - model_name: bot
    litellm_params: { model: openai/bot, api_base: "http://127.0.0.1:5005/v1", api_key: unused, guardrails: [scopegate] }
  # A refusal is an error with status 400. This needs no Python file.
  - model_name: bot-with-errors
    litellm_params: { model: openai/bot, api_base: "http://127.0.0.1:5005/v1", api_key: unused, guardrails: [scopegate-generic] }

# To check the calls of every model, set default_on: true on one guardrail instead of listing it above.
guardrails:
  - guardrail_name: scopegate
    litellm_params:
      guardrail: scopegate_guardrail.ScopegateGuardrail
      <<: &sidecar
        mode: pre_call
        api_base: http://127.0.0.1:8710
        api_key: os.environ/SCOPEGATE_TOKEN
        additional_provider_specific_params: { bundle: bot }
        extra_headers: [x-request-id, traceparent, tracestate]
        timeout: 2.5 # seconds; covers the score and the LLM
        # The message passes if the sidecar is down, slow, or has another token. Remove both if it has --fail-closed.
        unreachable_fallback: fail_open
        fail_on_error: false
  - guardrail_name: scopegate-generic
    litellm_params:
      guardrail: generic_guardrail_api
      <<: *sidecar
