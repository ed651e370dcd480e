version: "2"
run:
  build-tags: [integration, gateways, llm, leak, soak]
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, gocritic, misspell, modernize, nilerr, noctx, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    errcheck:
      # Clean-up and progress, whose failure changes no result.
      exclude-functions:
        - (*github.com/google/renameio/v2.PendingFile).Cleanup
        - (*github.com/schollz/progressbar/v3.ProgressBar).Add
        - (*github.com/yalue/onnxruntime_go.SessionOptions).Destroy
  exclusions:
    presets: [std-error-handling]
    rules:
      # proxy-wasm's interfaces spell it Http.
      - { path: plugin/envoy, linters: [revive], text: var-naming }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/scopegate/scopegate]
