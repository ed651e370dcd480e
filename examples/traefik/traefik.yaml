# Traefik in front of a bot on port 5005, with `scopegate serve` on port 8710. docs/forward-auth.md explains it.
# Run it from the repository's root: traefik --configFile examples/traefik/traefik.yaml
global: { checkNewVersion: false, sendAnonymousUsage: false }

entryPoints:
  web:
    address: 127.0.0.1:8700
  # Keep this one on loopback: its router adds the sidecar's token.
  scopegate:
    address: 127.0.0.1:8702
    forwardedHeaders: { trustedIPs: [127.0.0.1] }

ping: { manualRouting: true }

providers:
  file: { filename: examples/traefik/routes.yaml }
