# The gate in a bot's Istio sidecar, for Istio 1.30 or later. docs/kubernetes.md says what it needs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [bot.yaml, envoyfilter.yaml]
images:
  - { name: scopegate, newName: registry.example.com/scopegate, newTag: dev }
  - { name: bot, newName: registry.example.com/bot, newTag: dev }
