version: "2"
run:
  build-tags: [servers, manual]
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, misspell, nolintlint, unconvert, usestdlibvars, wastedassign]
  settings:
    misspell:
      mode: restricted # comments only: strings hold words of many languages
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
