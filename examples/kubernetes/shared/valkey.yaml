# The scorers' conversation memory. While it is down nobody is refused, so one replica with no disk is sufficient.
apiVersion: v1
kind: Service
metadata:
  name: scopegate-valkey
spec:
  selector: { app.kubernetes.io/name: scopegate-valkey }
  ports: [{ name: tcp-valkey, port: 6379, targetPort: valkey }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scopegate-valkey
spec:
  strategy: { type: Recreate } # two at once would each hold half of a conversation
  selector:
    matchLabels: { app.kubernetes.io/name: scopegate-valkey }
  template:
    metadata:
      labels: { app.kubernetes.io/name: scopegate-valkey }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: valkey
          image: valkey/valkey:9.1.0
          command: [valkey-server]
          args: [
            --bind, 0.0.0.0,
            --port, "6379",
            --requirepass, $(VALKEY_PASSWORD),
            --save, "",
            --maxmemory, 128mb,
            --maxmemory-policy, allkeys-lru,
          ]
          env:
            - name: VALKEY_PASSWORD
              valueFrom: { secretKeyRef: { name: scopegate, key: valkey-password } }
          ports: [{ name: valkey, containerPort: 6379 }]
          readinessProbe: { tcpSocket: { port: valkey }, periodSeconds: 2 }
          resources:
            requests: { cpu: 100m, memory: 160Mi }
            limits: { memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: scopegate-valkey
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: scopegate-valkey }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: valkey }]
      from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: scopegate }
