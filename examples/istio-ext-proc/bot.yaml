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
        scopegate: ext-proc # chooses the EnvoyFilter
    spec:
      terminationGracePeriodSeconds: 35
      securityContext:
        seccompProfile: { type: RuntimeDefault }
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
            - --mode=annotate
            - --ext-proc-listen=127.0.0.1:8711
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
      volumes:
        - name: bundles
          persistentVolumeClaim: { claimName: scopegate-bundles, readOnly: true }
