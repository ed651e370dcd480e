# The gate for an existing Gateway named gateway and HTTPRoute named bot, in Envoy Gateway 1.10. docs/gateways.md explains it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [policies.yaml, scopegate.yaml]
images:
  - { name: scopegate, newName: registry.example.com/scopegate, newTag: dev }
