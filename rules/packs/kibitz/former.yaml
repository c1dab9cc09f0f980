# What stored rule files may name, and no rule uses now.
format: 1

verify:
  - {id: error, before: contradiction}

params:
  verifyDoubt: {value: 0.04, min: 0, max: 1, doc: But only if the closer look has changed its loss by this many.}
