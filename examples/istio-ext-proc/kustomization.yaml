# The gate for a bot's Istio sidecar, over ext_proc, for Istio 1.30 or later. docs/gateways.md explains it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [bot.yaml, envoyfilter.yaml]
images:
  - { name: scopegate, newName: registry.example.com/scopegate, newTag: dev }
  - { name: bot, newName: registry.example.com/bot, newTag: dev }
