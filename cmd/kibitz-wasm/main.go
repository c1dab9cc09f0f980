//go:build js

// Kibitz-wasm is the program inside the npm package. It runs in a worker, and exchanges messages with the page.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/kibitz/kibitz/internal/bridge"
)

func main() {
	// The live heap is a few megabytes, and the collector has no core of its own.
	debug.SetGCPercent(400)
	post := js.Global().Get("kibitzPost")
	b := bridge.New(func(message []byte) { post.Invoke(string(message)) })
	inbox := make(chan string, 1024)
	js.Global().Set("kibitzTake", js.FuncOf(func(_ js.Value, args []js.Value) any {
		inbox <- args[0].String()
		return nil
	}))
	for message := range inbox {
		b.Take([]byte(message))
	}
}
