# The gate with no wasm: Envoy's ext_proc filter passes each request, and the response of the bot on port 5005, to
# `scopegate serve --ext-proc-listen 127.0.0.1:8711`. The settings are serve's. docs/gateways.md explains it.
# Run it with: envoy -c examples/envoy/ext_proc.yaml
admin:
  address: { socket_address: { address: 127.0.0.1, port_value: 8701 } }

static_resources:
  listeners:
    - address: { socket_address: { address: 127.0.0.1, port_value: 8700 } }
      tcp_keepalive: {} # detects dead clients, since streams have no idle timeout
      filter_chains:
        - filters:
            - name: envoy.filters.network.http_connection_manager
              typed_config:
                "@type": type.googleapis.com/envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager
                stat_prefix: bot
                http_protocol_options: { accept_http_10: true }
                upgrade_configs: [{ upgrade_type: websocket }]
                stream_idle_timeout: 0s # the default closes an idle WebSocket or stream after 5 minutes
                request_headers_timeout: 30s

                # While the sidecar is down, nothing else would remove a forged verdict.
                early_header_mutation_extensions:
                  - name: remove_forged_verdicts
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.http.early_header_mutation.header_mutation.v3.HeaderMutation
                      mutations:
                        - remove_on_match: { key_matcher: { safe_regex: { regex: "x[^a-z0-9]scope[^a-z0-9].*" } } }

                route_config:
                  virtual_hosts:
                    - name: bot
                      domains: ["*"]
                      # It must exceed max_body_bytes, or a larger message would get 413.
                      request_body_buffer_limit: 4194304
                      routes:
                        - match: { prefix: / }
                          route: { cluster: bot, timeout: 0s }

                http_filters:
                  - name: scopegate
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.ext_proc.v3.ExternalProcessor
                      failure_mode_allow: true
                      message_timeout: 2.5s # covers the score and the LLM
                      # The sidecar requests only the bodies that it needs, so uploads and streams are not delayed.
                      allow_mode_override: true
                      processing_mode: { request_header_mode: SEND, response_header_mode: SEND }
                      grpc_service:
                        envoy_grpc: { cluster_name: scopegate }
                        initial_metadata: [{ key: authorization, value: "Bearer %ENVIRONMENT(SCOPEGATE_TOKEN)%" }]
                  - name: envoy.filters.http.router
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.router.v3.Router

  clusters:
    - name: bot
      # Keeps one client's error, the bot's keep-alive timeout and slow replies from failing other requests.
      connection_pool_per_downstream_connection: true
      connect_timeout: 30s
      circuit_breakers:
        thresholds: [{ max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000 }]
      typed_extension_protocol_options:
        envoy.extensions.upstreams.http.v3.HttpProtocolOptions:
          "@type": type.googleapis.com/envoy.extensions.upstreams.http.v3.HttpProtocolOptions
          common_http_protocol_options:
            idle_timeout: 1s
            max_requests_per_connection: 1 # for a bot on another host, see docs/operations.md
          explicit_http_config: { http_protocol_options: {} }
      load_assignment:
        cluster_name: bot
        endpoints:
          - lb_endpoints: [{ endpoint: { address: { socket_address: { address: 127.0.0.1, port_value: 5005 } } } }]
    - name: scopegate
      # Each request in progress can hold one stream. By default Envoy drops those beyond 1,024.
      circuit_breakers: { thresholds: [{ max_pending_requests: 1000000, max_requests: 1000000 }] }
      typed_extension_protocol_options:
        envoy.extensions.upstreams.http.v3.HttpProtocolOptions:
          "@type": type.googleapis.com/envoy.extensions.upstreams.http.v3.HttpProtocolOptions
          explicit_http_config: { http2_protocol_options: {} }
      load_assignment:
        cluster_name: scopegate
        endpoints:
          - lb_endpoints: [{ endpoint: { address: { socket_address: { address: 127.0.0.1, port_value: 8711 } } } }]
