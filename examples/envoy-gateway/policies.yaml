apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyExtensionPolicy
metadata:
  name: scopegate
spec:
  targetRefs: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, name: bot }]
  extProc:
    - backendRefs: [{ name: scopegate, port: 8711 }]
      failOpen: true
      messageTimeout: 2500ms # covers the score and the LLM; the default is 200ms
      # The sidecar requests only the bodies that it needs, so uploads and streams are not delayed.
      processingMode: { allowModeOverride: true, request: {}, response: {} }
      backendSettings:
        circuitBreaker: { maxParallelRequests: 1000000, maxPendingRequests: 1000000 } # each request in progress can hold one stream
---
# A Gateway has only one of these, so merge it into yours if there is one.
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: ClientTrafficPolicy
metadata:
  name: scopegate
spec:
  targetRefs: [{ group: gateway.networking.k8s.io, kind: Gateway, name: gateway }]
  connection:
    bufferLimit: 2Mi # it must exceed max_body_bytes; with the default, a message over 32 KiB would get 413
  headers:
    earlyRequestHeaders:
      # While the sidecar is down, nothing else would remove a forged verdict.
      removeOnMatch: [{ type: RegularExpression, value: "x[^a-z0-9]scope[^a-z0-9].*" }]
