apiVersion: v1
kind: Service
metadata:
  name: bot
spec:
  selector: { app.kubernetes.io/name: bot }
  ports: [{ name: http, port: 80, targetPort: gate }]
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
      labels: { app.kubernetes.io/name: bot }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8701" }
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 35 # the drain delay, then 20 s for requests in progress
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: bot
          image: bot
          ports: [{ name: bot, containerPort: 5005 }]
          readinessProbe: { tcpSocket: { port: bot } } # the gate's probes do not check the bot
          lifecycle:
            preStop: { sleep: { seconds: 12 } } # longer than the gate keeps accepting requests
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }

        - name: scopegate
          image: scopegate
          args:
            - proxy
            - /bundles/bot.bundle
            - --upstream=http://127.0.0.1:5005
            - --listen=0.0.0.0:8700
            - --admin-listen=0.0.0.0:8701
            - --mode=annotate
            - --threads=2 # with no CPU limit, the default is every core of the node
            - --drain-delay=10s
            - --log-format=json
          ports:
            - { name: gate, containerPort: 8700 }
            - { name: metrics, containerPort: 8701 }
          startupProbe: { httpGet: { path: /readyz, port: metrics }, periodSeconds: 1, failureThreshold: 60 }
          readinessProbe: { httpGet: { path: /readyz, port: metrics }, periodSeconds: 5, timeoutSeconds: 3 }
          livenessProbe: { httpGet: { path: /healthz, port: metrics }, timeoutSeconds: 5, failureThreshold: 6 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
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
