version: "2"
run:
  build-tags: [servers, manual]
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, lll, misspell, nolintlint, unconvert, usestdlibvars, wastedassign]
  exclusions:
    rules:
      - {path: _test\.go, linters: [lll]}
  settings:
    lll: {line-length: 140, tab-width: 4}
    misspell:
      mode: restricted # comments only: strings hold words of many languages
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
