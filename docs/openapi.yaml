openapi: 3.0.3
info:
  title: scopegate sidecar
  version: "1"
  description: >-
    What `scopegate serve` answers. It also has /v1/score, /v1/complete, /v1/record and /v1/log, which
    are for the plugins of the same release and may change.
  license: { name: Apache-2.0 }
servers:
  - url: http://127.0.0.1:8710
security: [{}, { token: [] }]

paths:
  /v1/decide:
    post:
      operationId: decide
      summary: Decide on one message
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Query" } } }
      responses:
        "200":
          description: The decision. A blank text is skipped.
          content: { application/json: { schema: { $ref: "#/components/schemas/Decision" } } }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/NoToken" }
        "404":
          description: There is no bundle of that name.
          content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }
        "413": { $ref: "#/components/responses/TooLarge" }
        "429": { $ref: "#/components/responses/Full" }
        "503":
          description: A decision with the verdict unavailable.
          content: { application/json: { schema: { $ref: "#/components/schemas/Decision" } } }

  /v1/decide/batch:
    post:
      operationId: decideBatch
      summary: Decide on several messages
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [queries]
              properties:
                queries: { type: array, maxItems: 256, items: { $ref: "#/components/schemas/Query" } }
      responses:
        "200":
          description: A decision for each query, in order. Any of them may be unavailable.
          content:
            application/json:
              schema:
                type: object
                required: [decisions]
                additionalProperties: false
                properties:
                  decisions: { type: array, items: { $ref: "#/components/schemas/Decision" } }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/NoToken" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "429": { $ref: "#/components/responses/Full" }

  /v1/check/{path}:
    post:
      operationId: check
      summary: Decide on a request for Envoy's ext_authz filter
      description: >-
        Any method is accepted, and all but POST are skipped.
        A request with both X-Forwarded-Method and X-Forwarded-Uri is answered as by /v1/forward-auth.
        With the setting refuse_with_error, both endpoints may also refuse with the status 400 and the LLM API's own error.
      parameters:
        - { name: path, in: path, required: true, description: "The client's path, which may have slashes and a query.", schema: { type: string } }
      requestBody:
        description: The client's body, with its Content-Type, Content-Encoding and Origin.
        content: { "*/*": {} }
      responses:
        "200":
          description: Forward the request, with these headers. In shadow mode there are none.
          headers: &verdictHeaders
            x-scope-verdict: { schema: { $ref: "#/components/schemas/Verdict" } }
            x-scope-intent: { description: Percent-encoded., schema: { type: string } }
            x-scope-uncertainty: { schema: { $ref: "#/components/schemas/Fraction" } }
            x-scope-off-topic-score: { schema: { $ref: "#/components/schemas/Fraction" } }
            x-scope-decided-by: { schema: { $ref: "#/components/schemas/DecidedBy" } }
            x-scope-safe-to-refuse: { schema: { type: boolean } }
            x-scope-reason: { schema: { $ref: "#/components/schemas/Reason" } }
        "203":
          description: A refusal in the channel's format. Send it to the client, with the status 200.
          content: { "*/*": {} }
        "503":
          description: >-
            The token is wrong, the body is over 2 MiB or the buffers are full, or there was no score and the gate fails closed.
            A gateway that fails open forwards the request.
          content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }

  /v1/forward-auth:
    post:
      operationId: forwardAuth
      summary: Decide on a request for a forward-auth gateway, such as Traefik or APISIX
      description: Any method is accepted. A request is skipped unless the client's method is POST.
      parameters:
        - { name: X-Forwarded-Method, in: header, description: "The client's method. The default is this request's.", schema: { type: string } }
        - { name: X-Forwarded-Host, in: header, description: "The client's Host, for routes.", schema: { type: string } }
        - { name: X-Forwarded-Uri, in: header, description: "The client's path and query.", schema: { type: string } }
      requestBody:
        description: The client's body, with its Content-Type, Content-Encoding and Origin.
        content: { "*/*": {} }
      responses:
        "200":
          description: >-
            Forward the request to the bot, with these headers. In shadow mode there are none.
            After a wrong token or an oversized body, the verdict is unavailable or skipped.
          headers: *verdictHeaders
        "403":
          description: A refusal in the channel's format. Send it to the client.
          content: { "*/*": {} }
        "503":
          description: The gate fails closed, and the token is wrong or there was no score.
          content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }

  /beta/litellm_basic_guardrail_api:
    post:
      operationId: checkLiteLLMCall
      summary: LiteLLM's generic guardrail API
      description: The token may also be sent in x-api-key. A body over a limit passes unscored.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [input_type]
              properties:
                input_type: { type: string, enum: [request, response], description: A response always passes. }
                structured_messages: { type: array, nullable: true, items: { $ref: "#/components/schemas/Message" } }
                additional_provider_specific_params: { type: object, nullable: true, properties: { bundle: { type: string } } }
      responses:
        "200":
          description: BLOCKED is a refusal in reply mode.
          content:
            application/json:
              schema:
                type: object
                required: [action]
                properties: { action: { type: string, enum: [NONE, BLOCKED] }, blocked_reason: { type: string } }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/NoToken" }
        "503": &failedClosed
          description: The gate fails closed, and there was no score.
          content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }

  /v1/guardrails/dify:
    post:
      operationId: moderateDifyInput
      summary: Dify's moderation extension
      description: A body over a limit passes unscored.
      parameters:
        - { name: bundle, in: query, description: A bundle's name., schema: { type: string } }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [point]
              properties:
                point: { type: string, enum: [ping, app.moderation.input, app.moderation.output], description: An output always passes. }
                params: { type: object, properties: { query: { type: string, nullable: true } } }
      responses:
        "200":
          description: A ping gets only result. A flagged input is a refusal in reply mode.
          content:
            application/json:
              schema:
                type: object
                properties:
                  result: { type: string, enum: [pong] }
                  flagged: { type: boolean }
                  action: { type: string, enum: [direct_output] }
                  preset_response: { type: string }
        "400": { $ref: "#/components/responses/Unreadable" }
        "401": { $ref: "#/components/responses/NoToken" }
        "503": *failedClosed

  /healthz:
    get:
      operationId: health
      summary: Liveness probe
      responses:
        "200": { description: The process is serving., content: { text/plain: {} } }

  /readyz:
    get:
      operationId: ready
      summary: Readiness probe
      responses:
        "200": { description: The sidecar is ready., content: { text/plain: {} } }
        "503":
          description: The sidecar is shutting down.
          content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }

  /metrics:
    get:
      operationId: metrics
      summary: Prometheus metrics
      responses:
        "200": { description: The metrics., content: { text/plain: {} } }

components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: "If the sidecar has a token, it is required everywhere except the health checks and /metrics." }

  responses:
    NoToken:
      description: The token is missing or wrong.
      content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Full:
      description: The body is over 16 KiB, and the sidecar already holds 64 MiB of others.
      content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Unreadable:
      description: The body is not JSON of this shape, is nested over 256 levels, or is not UTF-8.
      content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TooLarge:
      description: A text is over 32 KiB, a batch over 256 queries, or the body over 2 MiB.
      content: { application/json: { schema: { $ref: "#/components/schemas/Problem" } } }

  schemas:
    Query:
      type: object
      description: Has either text or messages.
      anyOf: [{ required: [text] }, { required: [messages] }]
      properties:
        text: { type: string, description: "At most 32 KiB of UTF-8, not counting retrieved context in a recognised wrapper.", example: has my parcel been sent yet? }
        messages:
          type: array
          nullable: true
          description: >-
            A conversation, oldest turn first. Its last user turn is decided, with the earlier turns as context.
            The verdict is skipped if an assistant turn follows it.
          items: { $ref: "#/components/schemas/Message" }
        bundle: { type: string, nullable: true, description: "The name of one of the sidecar's bundles. The default is its first." }
        candidates:
          type: array
          nullable: true
          description: Those of the caller's own classifier. The best three replace the bundle's.
          items: { $ref: "#/components/schemas/Candidate" }

    Message:
      type: object
      required: [role]
      properties:
        role: { type: string, enum: [user, assistant, system, developer, tool, function], description: Only user and assistant turns are read. }
        content: { nullable: true, description: "A string, or a list of OpenAI content parts. A user turn must have it." }

    Decision:
      type: object
      required: [verdict, safe_to_refuse]
      additionalProperties: false
      properties:
        verdict: { $ref: "#/components/schemas/Verdict" }
        intent: { type: string, description: "Only with in_scope, if the bundle has intents." }
        safe_to_refuse: { type: boolean, description: "Out of scope, with evidence of another topic and no exemption." }
        uncertainty: { $ref: "#/components/schemas/Fraction" }
        off_topic_score: { $ref: "#/components/schemas/Fraction" }
        decided_by: { $ref: "#/components/schemas/DecidedBy" }
        candidates: { type: array, maxItems: 3, description: Best first., items: { $ref: "#/components/schemas/Candidate" } }
        bundle: { type: string, description: The start of the bundle's checksum. }
        reason: { $ref: "#/components/schemas/Reason" }

    Candidate:
      type: object
      required: [intent, score]
      properties:
        intent: { type: string, minLength: 1 }
        score: { $ref: "#/components/schemas/Fraction" }

    Verdict: { type: string, enum: [in_scope, out_of_scope, skipped, unavailable] }
    DecidedBy: { type: string, enum: [classifier, llm] }
    Fraction: { type: number, minimum: 0, maximum: 1 }
    Reason: { type: string, pattern: "^[a-z0-9_]+$", description: "Why something was skipped, exempt or degraded. Later releases may add codes." }

    Problem:
      type: object
      required: [error]
      additionalProperties: false
      properties:
        error: { type: string }
