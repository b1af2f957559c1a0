version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, nilerr, revive, testifylint, unconvert, unparam]
  exclusions:
    generated: lax
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
