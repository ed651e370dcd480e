apiVersion: v1
kind: Service
metadata:
  name: bot
spec:
  selector: { app.kubernetes.io/name: bot }
  ports: [{ name: http, appProtocol: http, port: 80, targetPort: bot }] # a TCP port would get no HTTP filters
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bot
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: bot }
  template:
    metadata:
      labels:
        app.kubernetes.io/name: bot
        sidecar.istio.io/inject: "true"
        scopegate: enabled # chooses the EnvoyFilter
      annotations:
        # A native sidecar starts before the init container below, and would never find the plugin.
        sidecar.istio.io/nativeSidecar: "false"
        # Istio keeps the plugin's own counters, but no cluster's timings unless asked.
        proxy.istio.io/config: |
          proxyStatsMatcher:
            inclusionPrefixes: [cluster.scopegate]
        # Istio serves these metrics together with Envoy's.
        prometheus.io/scrape: "true"
        prometheus.io/port: "8710"
        prometheus.io/path: /metrics
    spec:
      terminationGracePeriodSeconds: 35
      securityContext:
        seccompProfile: { type: RuntimeDefault }
      initContainers:
        - name: plugin
          image: scopegate
          command: [cp, /usr/local/lib/scopegate/scopegate-envoy.wasm, /plugin/]
          resources:
            requests: { cpu: 10m, memory: 32Mi }
            limits: { memory: 32Mi }
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts: [{ name: plugin, mountPath: /plugin }]
      containers:
        - name: bot
          image: bot
          ports: [{ name: bot, containerPort: 5005 }]
          lifecycle:
            preStop: { sleep: { seconds: 10 } } # longer than Istio's proxy drains, 5 s by default
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }

        - name: scopegate
          image: scopegate
          args:
            - serve
            - /bundles/bot.bundle
            - --listen=0.0.0.0:8710 # probes come to the pod's address, and so could other pods: hence the token
            - --threads=2 # with no CPU limit, the default is every core of the node
            - --drain-delay=10s
            - --log-format=json
          env:
            - name: SCOPEGATE_TOKEN
              valueFrom: { secretKeyRef: { name: scopegate, key: token } }
          ports: [{ name: scopegate, containerPort: 8710 }]
          startupProbe: { httpGet: { path: /readyz, port: scopegate }, periodSeconds: 1, failureThreshold: 60 }
          readinessProbe: { httpGet: { path: /readyz, port: scopegate }, periodSeconds: 5, timeoutSeconds: 3 }
          livenessProbe: { httpGet: { path: /healthz, port: scopegate }, timeoutSeconds: 5, failureThreshold: 6 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 768Mi }
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: bundles, mountPath: /bundles, readOnly: true } # a subPath would never see a new file

        # Istio merges this into the container that it injects.
        - name: istio-proxy
          image: auto
          env:
            - name: SCOPEGATE_TOKEN
              valueFrom: { secretKeyRef: { name: scopegate, key: token } }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { cpu: "2", memory: 1Gi }
          volumeMounts: [{ name: plugin, mountPath: /plugin, readOnly: true }]
      volumes:
        - name: bundles
          persistentVolumeClaim: { claimName: scopegate-bundles, readOnly: true }
        - { name: plugin, emptyDir: {} }
