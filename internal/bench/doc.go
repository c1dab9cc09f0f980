// Package bench holds the benchmarks behind docs/performance.md and
// docs/accuracy.md. Each reports peak memory, or ratios that it measures within one run.
package bench
