apiVersion: v1
kind: Service
metadata:
  name: scopegate
spec:
  selector: { app.kubernetes.io/name: scopegate }
  ports: [{ name: ext-proc, appProtocol: kubernetes.io/h2c, port: 8711, targetPort: ext-proc }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scopegate
spec:
  replicas: 1 # several replicas need a shared Valkey, as in ../kubernetes/shared
  selector:
    matchLabels: { app.kubernetes.io/name: scopegate }
  template:
    metadata:
      labels: { app.kubernetes.io/name: scopegate }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # they would add SCOPEGATE_ variables, which is how flags are set
      terminationGracePeriodSeconds: 35 # the drain delay, then 20 s for requests in progress
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: scopegate
          image: scopegate
          args:
            - serve
            - /bundles/bot.bundle
            - --mode=annotate
            - --ext-proc-listen=0.0.0.0:8711
            - --listen=0.0.0.0:8710 # for the probes
            - --allow-open # an EnvoyExtensionPolicy cannot send a token, so the NetworkPolicy restricts access
            - --threads=2
            - --drain-delay=10s
            - --log-format=json
          ports: [{ name: ext-proc, containerPort: 8711 }, { name: http, containerPort: 8710 }]
          startupProbe: { httpGet: { path: /readyz, port: http }, periodSeconds: 1, failureThreshold: 60 }
          readinessProbe: { httpGet: { path: /readyz, port: http }, periodSeconds: 5, timeoutSeconds: 3 }
          livenessProbe: { httpGet: { path: /healthz, port: http }, timeoutSeconds: 5, failureThreshold: 6 }
          resources:
            requests: { cpu: "1", memory: 256Mi }
            limits: { memory: 768Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: bundles, mountPath: /bundles, readOnly: true } # a subPath would never see a new file
      volumes:
        - name: bundles
          persistentVolumeClaim: { claimName: scopegate-bundles, readOnly: true }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: scopegate
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: scopegate }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: ext-proc }]
      from:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: envoy-gateway-system }
    # Prometheus, for /metrics.
    - ports: [{ port: http }]
      from:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: monitoring }
