// Package engine is the rules engine: it loads a rule file, checks and compiles
// it, and judges moves by it.
//
// A verdict is a pure function of [Rules] and [Evidence]. The package starts no
// process and holds no opinion: every label, threshold and sentence comes from
// the rule file. Facts are worked out when a rule first reads them, so a search
// is asked for only if a verdict depends on it. A fact that the evidence cannot
// supply is unknown, and is never guessed.
//
// The rule format is described in docs/rule-files.md.
package engine
