# Envoy in front of the Service bot, asking an autoscaled scorer. docs/kubernetes.md says what it needs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [scorer.yaml, valkey.yaml, gateway.yaml]
configMapGenerator: # its name ends in a hash, so an edit replaces the gateway's pods
  - { name: scopegate-gateway, files: [envoy.yaml] }
images:
  - { name: scopegate, newName: registry.example.com/scopegate, newTag: dev }
