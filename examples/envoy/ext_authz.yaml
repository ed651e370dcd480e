# The gate with no wasm: Envoy's ext_authz filter asks `scopegate serve` on port 8710 about each request
# to a bot on port 5005. The settings are serve's. Run it with: envoy -c examples/envoy/ext_authz.yaml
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

                # When the check fails, nothing else would remove a forged verdict.
                early_header_mutation_extensions:
                  - name: remove_forged_verdicts
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.http.early_header_mutation.header_mutation.v3.HeaderMutation
                      mutations:
                        - remove_on_match: { key_matcher: { safe_regex: { regex: "x[^a-z0-9]scope[^a-z0-9].*" } } }

                # ext_authz treats 200 as allow, so a refusal arrives as 203. Chat platforms expect 200.
                local_reply_config:
                  mappers:
                    - filter: { status_code_filter: { comparison: { op: EQ, value: { default_value: 203 } } } }
                      status_code: 200

                route_config:
                  virtual_hosts:
                    - name: bot
                      domains: ["*"]
                      request_body_buffer_limit: 4194304
                      routes:
                        - match: { prefix: / }
                          route: { cluster: bot, timeout: 0s }

                http_filters:
                  - name: scopegate
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.ext_authz.v3.ExtAuthz
                      failure_mode_allow: true
                      clear_route_cache: true # so that routes can match the verdict
                      # One more than max_body_bytes: Envoy does not always mark a truncated body.
                      with_request_body: { max_request_bytes: 1048577, allow_partial_message: true }
                      allowed_headers:
                        patterns: [{ safe_regex: { regex: "content-(type|encoding)|origin|x-request-id|trace(parent|state)|b3|x-b3-.*" } }]
                      http_service:
                        # The timeout covers the score and the LLM.
                        server_uri: { uri: http://scopegate, cluster: scopegate, timeout: 2.5s }
                        path_prefix: /v1/check
                        authorization_response:
                          allowed_upstream_headers: { patterns: [{ prefix: x-scope- }] }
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
      # In a burst, calls wait for a connection until their timeout. By default Envoy drops those beyond 1,024.
      circuit_breakers: { thresholds: [{ max_pending_requests: 1000000, max_requests: 1000000 }] }
      load_assignment:
        cluster_name: scopegate
        endpoints:
          - lb_endpoints: [{ endpoint: { address: { socket_address: { address: 127.0.0.1, port_value: 8710 } } } }]
