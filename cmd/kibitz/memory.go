package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector keeps the garbage between two collections near a fixed size. The live
// heap is usually a few games, at which the collector would run almost without pause.
// With a huge game it is large, and must not be doubled.
//
// To see the need, set GOGC=100, which turns this off: BenchmarkCPU then takes 1.4 times as long.
func paceCollector() {
	const garbage, leastPercent, mostPercent = 32 << 20, 15, 800
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(max(leastPercent, min(100*garbage/(live[0].Value.Uint64()+1), mostPercent))))
	// The next collection finds this object dead, and so calls again.
	runtime.AddCleanup(new([2]*int), func(struct{}) { paceCollector() }, struct{}{})
}
