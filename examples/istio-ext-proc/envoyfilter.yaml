# docs/gateways.md explains the settings.
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: scopegate
spec:
  workloadSelector:
    labels: { scopegate: ext-proc }
  configPatches:
    # Last before the router, so that Istio has authenticated and authorised whoever is refused.
    - applyTo: HTTP_FILTER
      match:
        context: SIDECAR_INBOUND
        listener:
          portNumber: 5005 # the container's port, not the Service's
          filterChain:
            filter:
              name: envoy.filters.network.http_connection_manager
              subFilter: { name: envoy.filters.http.router }
      patch:
        operation: INSERT_BEFORE
        value:
          name: scopegate
          typed_config:
            "@type": type.googleapis.com/envoy.extensions.filters.http.ext_proc.v3.ExternalProcessor
            failure_mode_allow: true
            message_timeout: 2.5s # covers the score and the LLM
            allow_mode_override: true
            processing_mode: { request_header_mode: SEND, response_header_mode: SEND }
            grpc_service:
              envoy_grpc: { cluster_name: scopegate }
              initial_metadata: [{ key: authorization, value: "Bearer %ENVIRONMENT(SCOPEGATE_TOKEN)%" }]

    # The filters before ext_proc, such as an AuthorizationPolicy's, would otherwise see forged verdicts.
    - applyTo: NETWORK_FILTER
      match:
        context: SIDECAR_INBOUND
        listener:
          portNumber: 5005
          filterChain:
            filter: { name: envoy.filters.network.http_connection_manager }
      patch:
        operation: MERGE
        value:
          typed_config:
            "@type": type.googleapis.com/envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager
            early_header_mutation_extensions:
              - name: remove_forged_verdicts
                typed_config:
                  "@type": type.googleapis.com/envoy.extensions.http.early_header_mutation.header_mutation.v3.HeaderMutation
                  mutations:
                    - remove_on_match: { key_matcher: { safe_regex: { regex: "x[^a-z0-9]scope[^a-z0-9].*" } } }

    - applyTo: VIRTUAL_HOST
      match:
        context: SIDECAR_INBOUND
        routeConfiguration: { portNumber: 5005 }
      patch:
        operation: MERGE
        value: { request_body_buffer_limit: 4194304 }

    # Keeps one client's error and the bot's keep-alive timeout from failing other requests.
    # Istio already disables the circuit breakers and stream_idle_timeout.
    - applyTo: CLUSTER
      match:
        context: SIDECAR_INBOUND
        cluster: { portNumber: 5005 }
      patch:
        operation: MERGE
        value:
          connection_pool_per_downstream_connection: true
          typed_extension_protocol_options:
            envoy.extensions.upstreams.http.v3.HttpProtocolOptions:
              "@type": type.googleapis.com/envoy.extensions.upstreams.http.v3.HttpProtocolOptions
              common_http_protocol_options: { idle_timeout: 1s, max_requests_per_connection: 1 }
              explicit_http_config: { http_protocol_options: {} }

    - applyTo: CLUSTER
      match: { context: SIDECAR_INBOUND }
      patch:
        operation: ADD
        value:
          name: scopegate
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
