# Envoy 1.38 or later, in front of a bot on port 5005, with `scopegate serve` on port 8710.
# Run it from the repository's root: envoy -c examples/envoy/envoy.yaml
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
                http_protocol_options: { accept_http_10: true } # as nginx sends by default
                upgrade_configs: [{ upgrade_type: websocket }]
                stream_idle_timeout: 0s # the default closes an idle WebSocket or stream after 5 minutes
                request_headers_timeout: 30s

                # The plugin removes forged verdicts too, but this holds before the first route is
                # chosen, and when the plugin is not running.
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
                      # One read can take a body past max_body_bytes before the plugin stops buffering it.
                      # With a lower limit, the client would get 413.
                      request_body_buffer_limit: 4194304
                      routes:
                        # Envoy routes again once the verdict is set, so a route placed here can match x-scope-verdict.
                        - match: { prefix: / }
                          route: { cluster: bot, timeout: 0s } # no limit, for bots that stream

                http_filters:
                  - name: scopegate
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.wasm.v3.Wasm
                      config:
                        # Lets the plugin hold the headers while it reads the body.
                        allow_on_headers_stop_iteration: true
                        # After a crash, start a new plugin; by default every later request would fail.
                        failure_policy: FAIL_RELOAD
                        vm_config:
                          runtime: envoy.wasm.runtime.v8
                          code: { local: { filename: bin/scopegate-envoy.wasm } }
                        configuration:
                          "@type": type.googleapis.com/google.protobuf.StringValue
                          value: |
                            {"mode": "annotate"}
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
    # The same sidecar, for calls that wait on its LLM. In one cluster they could exhaust the connections for scores.
    - name: scopegate_llm
      circuit_breakers: { thresholds: [{ max_pending_requests: 1000000, max_requests: 1000000 }] }
      load_assignment:
        cluster_name: scopegate_llm
        endpoints:
          - lb_endpoints: [{ endpoint: { address: { socket_address: { address: 127.0.0.1, port_value: 8710 } } } }]
