// Package bench holds the benchmarks behind docs/performance.md and
// docs/accuracy.md. Each reports ratios that it measures within one run.
package bench
