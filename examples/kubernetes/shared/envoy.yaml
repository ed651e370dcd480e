# The gateway's config. docs/envoy.md explains the settings that it shares with examples/envoy/envoy.yaml.
admin:
  address: { socket_address: { address: 127.0.0.1, port_value: 8701 } }

static_resources:
  listeners:
    - address: { socket_address: { address: 0.0.0.0, port_value: 8700 } }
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
                      request_body_buffer_limit: 4194304
                      routes:
                        - match: { prefix: / }
                          route: { cluster: bot, timeout: 0s }
                http_filters:
                  - name: scopegate
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.wasm.v3.Wasm
                      config:
                        allow_on_headers_stop_iteration: true
                        failure_policy: FAIL_RELOAD
                        vm_config:
                          runtime: envoy.wasm.runtime.v8
                          code: { local: { filename: /plugin/scopegate-envoy.wasm } }
                          environment_variables: { host_env_keys: [SCOPEGATE_TOKEN] }
                        configuration:
                          "@type": type.googleapis.com/google.protobuf.StringValue
                          value: |
                            {"mode": "annotate", "remember": true}
                  - &router
                    name: envoy.filters.http.router
                    typed_config:
                      "@type": type.googleapis.com/envoy.extensions.filters.http.router.v3.Router

    # For probes and Prometheus. The rest of the admin interface can stop Envoy, so it stays on loopback.
    - address: { socket_address: { address: 0.0.0.0, port_value: 8702 } }
      filter_chains:
        - filters:
            - name: envoy.filters.network.http_connection_manager
              typed_config:
                "@type": type.googleapis.com/envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager
                stat_prefix: status
                route_config:
                  virtual_hosts:
                    - name: status
                      domains: ["*"]
                      routes:
                        - { match: { path: /ready }, route: { cluster: admin } }
                        - { match: { path: /stats/prometheus }, route: { cluster: admin } }
                http_filters: [*router]

  clusters:
    - name: bot
      type: STRICT_DNS
      # Keeps one client's error, the bot's keep-alive timeout and slow replies from failing other requests.
      connection_pool_per_downstream_connection: true
      connect_timeout: 30s
      circuit_breakers:
        thresholds: [{ max_connections: 1000000, max_pending_requests: 1000000, max_requests: 1000000 }]
      typed_extension_protocol_options:
        envoy.extensions.upstreams.http.v3.HttpProtocolOptions:
          "@type": type.googleapis.com/envoy.extensions.upstreams.http.v3.HttpProtocolOptions
          common_http_protocol_options: { idle_timeout: 1s, max_requests_per_connection: 1 }
          explicit_http_config: { http_protocol_options: {} }
      load_assignment:
        cluster_name: bot
        endpoints:
          - lb_endpoints:
              - endpoint: { address: { socket_address: { address: bot, port_value: 5005 } } }

    - name: scopegate
      # In a burst, calls wait for a connection until their timeout. By default Envoy drops those beyond 1,024.
      circuit_breakers: { thresholds: [{ max_pending_requests: 1000000, max_requests: 1000000 }] }
      type: STRICT_DNS
      lb_policy: LEAST_REQUEST
      load_assignment: &scorers
        cluster_name: scopegate
        endpoints:
          - lb_endpoints:
              - endpoint: { address: { socket_address: { address: scopegate, port_value: 8710 } } }
      # DNS can list a replica for half a minute after it has gone. This notices a drain within a second.
      health_checks: &readiness
        - http_health_check: { path: /readyz }
          interval: 1s
          no_traffic_interval: 1s
          timeout: 3s
          healthy_threshold: 1
          unhealthy_threshold: 2
      # By default Envoy ignores health once fewer than half are healthy, as they are after scaling down.
      common_lb_config: &never_panic { healthy_panic_threshold: { value: 0 } }

    - name: scopegate_llm
      circuit_breakers: { thresholds: [{ max_pending_requests: 1000000, max_requests: 1000000 }] }
      type: STRICT_DNS
      lb_policy: LEAST_REQUEST
      load_assignment: *scorers
      health_checks: *readiness
      common_lb_config: *never_panic

    - name: admin
      load_assignment:
        cluster_name: admin
        endpoints:
          - lb_endpoints:
              - endpoint: { address: { socket_address: { address: 127.0.0.1, port_value: 8701 } } }
