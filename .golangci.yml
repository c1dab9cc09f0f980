version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - copyloopvar
    - errchkjson
    - errorlint
    - forcetypeassert
    - gocognit
    - intrange
    - lll
    - misspell
    - nilerr
    - nilnil
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - thelper
    - unconvert
    - unparam
  settings:
    gocognit:
      min-complexity: 32
    lll:
      line-length: 140
      tab-width: 4
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [unparam], path: engine/internal/lang/|bundle/types\.go, text: is always nil} # they are passed as values of that type
      - {linters: [lll], path: _test\.go, source: "`|^[^\t]"} # quoted files, messages and scripts stay whole

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
