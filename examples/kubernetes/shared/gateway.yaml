# Send the bot's traffic to this Service.
apiVersion: v1
kind: Service
metadata:
  name: scopegate-gateway
spec:
  selector: { app.kubernetes.io/name: scopegate-gateway }
  ports: [{ name: http, port: 80, targetPort: gate }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scopegate-gateway
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: scopegate-gateway }
  template:
    metadata:
      labels: { app.kubernetes.io/name: scopegate-gateway }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8702", prometheus.io/path: /stats/prometheus }
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
        # Each request opens a connection to the bot, whose local port then stays in TIME_WAIT for 60 s.
        sysctls: [{ name: net.ipv4.ip_local_port_range, value: "9000 65535" }]
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: scopegate-gateway }
      initContainers:
        - name: plugin
          image: scopegate
          command: [cp, /usr/local/lib/scopegate/scopegate-envoy.wasm, /plugin/]
          resources:
            requests: { cpu: 10m, memory: 32Mi }
            limits: { memory: 32Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts: [{ name: plugin, mountPath: /plugin }]
      containers:
        - name: envoy
          image: envoyproxy/envoy:v1.40.2
          command: [envoy]
          args: [--config-path, /etc/envoy/envoy.yaml, --concurrency, "2", --disable-hot-restart, --log-level, warn]
          env:
            - name: SCOPEGATE_TOKEN
              valueFrom: { secretKeyRef: { name: scopegate, key: token } }
          ports:
            - { name: gate, containerPort: 8700 }
            - { name: metrics, containerPort: 8702 }
          startupProbe: { httpGet: { path: /ready, port: metrics }, periodSeconds: 1, failureThreshold: 60 }
          readinessProbe: { httpGet: { path: /ready, port: metrics }, periodSeconds: 5, timeoutSeconds: 3 }
          livenessProbe: { tcpSocket: { port: gate }, timeoutSeconds: 5, failureThreshold: 6 }
          lifecycle:
            # SIGTERM ends Envoy at once. So first it closes each connection after its response, for 30 s.
            preStop:
              exec:
                command:
                  - bash
                  - -c
                  - |
                    exec 3<>/dev/tcp/127.0.0.1/8701
                    printf 'POST /healthcheck/fail HTTP/1.1\r\nHost: admin\r\nContent-Length: 0\r\n\r\n' >&3
                    exec sleep 30
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /etc/envoy, readOnly: true }
            - { name: plugin, mountPath: /plugin, readOnly: true }
      volumes:
        - { name: config, configMap: { name: scopegate-gateway } }
        - { name: plugin, emptyDir: {} }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: scopegate-gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: scopegate-gateway }
