# Scorers read this when they start.
apiVersion: v1
kind: ConfigMap
metadata:
  name: scopegate-llm
data:
  SCOPEGATE_LLM: http://scopegate-llm:8080
  SCOPEGATE_LLM_CONCURRENCY: "4" # for each scorer, so two of them fill the server's eight slots
---
apiVersion: v1
kind: Service
metadata:
  name: scopegate-llm
spec:
  selector: { app.kubernetes.io/name: scopegate-llm }
  ports: [{ name: http, port: 8080, targetPort: http }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scopegate-llm
spec:
  strategy: { type: Recreate } # a rolling update would wait for a second GPU
  selector:
    matchLabels: { app.kubernetes.io/name: scopegate-llm }
  template:
    metadata:
      labels: { app.kubernetes.io/name: scopegate-llm }
    spec:
      automountServiceAccountToken: false
      tolerations: [{ key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }]
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: llama
          image: ghcr.io/ggml-org/llama.cpp:server-cuda-b9191
          args: [
            --model, /models/model.gguf, # with an adapter, add: --lora, /models/adapter.gguf,
            --n-gpu-layers, all,
            --parallel, "8",
            --ctx-size, "16384", # divided among the slots
            --cache-ram, "0", # by default, old prompts may take 8 GiB
            --host, 0.0.0.0,
            --port, "8080",
          ]
          env:
            - name: LLAMA_API_KEY
              valueFrom: { secretKeyRef: { name: scopegate, key: llm-key } }
            - { name: CUDA_CACHE_PATH, value: /cache } # for kernels that the driver compiles
          ports: [{ name: http, containerPort: 8080 }]
          # /health needs no key, and answers 503 while the model loads.
          startupProbe: { httpGet: { path: /health, port: http }, periodSeconds: 5, failureThreshold: 120 }
          readinessProbe: { httpGet: { path: /health, port: http }, periodSeconds: 5, timeoutSeconds: 3 }
          livenessProbe: { httpGet: { path: /health, port: http }, timeoutSeconds: 5, failureThreshold: 6 }
          lifecycle:
            preStop: { sleep: { seconds: 5 } }
          resources: # an estimate for an 8B model in Q8_0, not a measurement
            requests: { cpu: "2", memory: 12Gi }
            limits: { memory: 12Gi, nvidia.com/gpu: 1 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: models, mountPath: /models, readOnly: true }
            - { name: cache, mountPath: /cache }
      volumes:
        - name: models
          persistentVolumeClaim: { claimName: scopegate-models, readOnly: true }
        - { name: cache, emptyDir: {} }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: scopegate-llm
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: scopegate-llm }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: http }]
      from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: scopegate }
