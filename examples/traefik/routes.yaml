http:
  routers:
    bot:
      entryPoints: [web]
      rule: PathPrefix(`/`)
      middlewares: [scopegate]
      service: bot
    # forwardAuth has no fail-open setting, so it calls the sidecar through this router.
    scopegate:
      entryPoints: [scopegate]
      rule: Path(`/v1/forward-auth`)
      middlewares: [fail-open, add-token] # remove fail-open if the sidecar has --fail-closed
      service: scopegate

  middlewares:
    scopegate:
      forwardAuth:
        address: http://127.0.0.1:8702/v1/forward-auth
        forwardBody: true
        preserveRequestMethod: true
        trustForwardHeader: false
        authRequestHeaders: [Content-Type, Content-Encoding, Origin, X-Request-Id, Traceparent, Tracestate, B3]
        # Copies the verdict to the request, and removes forged verdicts in any spelling.
        authResponseHeadersRegex: (?i)^x[^a-z0-9]scope[^a-z0-9]
    fail-open:
      errors:
        status: [500-599]
        statusRewrites: { 500-599: 200 }
        service: ping@internal
    add-token:
      headers:
        customRequestHeaders:
          Authorization: 'Bearer {{ env "SCOPEGATE_TOKEN" }}'

  services:
    bot:
      loadBalancer:
        servers: [{ url: "http://127.0.0.1:5005" }]
    scopegate:
      loadBalancer:
        servers: [{ url: "http://127.0.0.1:8710" }]
        serversTransport: scopegate

  serversTransports:
    scopegate:
      forwardingTimeouts: { dialTimeout: 1s, responseHeaderTimeout: 2.5s } # covers the score and the LLM
