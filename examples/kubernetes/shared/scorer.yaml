apiVersion: v1
kind: Service
metadata:
  name: scopegate
spec:
  # DNS lists every replica, and Envoy chooses one for each call. Behind a cluster IP, each of its
  # long-lived connections would stay with one replica, and a new replica would sit idle.
  clusterIP: None
  selector: { app.kubernetes.io/name: scopegate }
  ports: [{ name: http, port: 8710, targetPort: http }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scopegate
spec:
  minReadySeconds: 40 # an old replica stays until cached DNS answers list the new one
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 50% }
  selector:
    matchLabels: { app.kubernetes.io/name: scopegate }
  template:
    metadata:
      labels: { app.kubernetes.io/name: scopegate }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8710" }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # they would add SCOPEGATE_ variables, which is how flags are set
      terminationGracePeriodSeconds: 35 # the drain delay, then 20 s for requests in progress
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: scopegate }
      containers:
        - name: scopegate
          image: scopegate
          args:
            - serve
            - /bundles/bot.bundle
            - --listen=0.0.0.0:8710
            - --threads=2 # twice the request, for bursts that come faster than new replicas
            - --drain-delay=10s
            - --log-format=json
          env:
            - name: SCOPEGATE_TOKEN
              valueFrom: { secretKeyRef: { name: scopegate, key: token } }
            - name: VALKEY_PASSWORD
              valueFrom: { secretKeyRef: { name: scopegate, key: valkey-password } }
            - name: SCOPEGATE_VALKEY
              value: redis://:$(VALKEY_PASSWORD)@scopegate-valkey:6379
            - name: SCOPEGATE_LLM_API_KEY
              valueFrom: { secretKeyRef: { name: scopegate, key: llm-key, optional: true } }
          envFrom:
            - configMapRef: { name: scopegate-llm, optional: true } # from ../llm
          ports: [{ name: http, containerPort: 8710 }]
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
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: scopegate
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: scopegate }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 60 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: scopegate
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: scopegate }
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
    - ports: [{ port: http }]
      from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: scopegate-gateway }
        # Prometheus. /metrics shares the port, and the token protects the other paths.
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: monitoring }
