version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, nilerr, revive, testifylint, unconvert, unparam]
  settings:
    staticcheck:
      # The usual checks but the last: naming an embedded field, as in result.Series.String(), is often the clearer way.
      checks: [all, -ST1000, -ST1003, -ST1016, -ST1020, -ST1021, -ST1022, -QF1008]
  exclusions:
    generated: lax
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
