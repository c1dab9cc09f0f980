// Package bench holds the benchmarks behind docs/performance.md, docs/accuracy.md and
// docs/tactics.md. Each reports peak memory, or ratios that it measures within one run.
package bench
