# llama.cpp on a GPU node, for the scorers of ../shared. docs/kubernetes.md says what it needs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [llama.yaml]
