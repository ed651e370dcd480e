# The gate as a proxy in the bot's own pod. docs/kubernetes.md says what it needs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [bot.yaml]
images:
  - { name: scopegate, newName: registry.example.com/scopegate, newTag: dev }
  - { name: bot, newName: registry.example.com/bot, newTag: dev }
